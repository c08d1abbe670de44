#include "tests/support/rule-samples.h"
#include "ui/render/painter.h"
#include "ui/render/scene-rules.h"

static PmScene full_scene(void) {
  const PmGrid full = pm_grid_full();
  PmScene scene;
  pm_scene_init(&scene, pm_rules_get(PM_STANDARD_RULES), &full);
  return scene;
}

static void test_text_inks_are_legible(void) {
  static const PmInk inks[] = {PM_INK_CANDIDATE, PM_INK_GIVEN,   PM_INK_PLACED,
                               PM_INK_FIRST,     PM_INK_SECOND,  PM_INK_THIRD,
                               PM_INK_KEY,       PM_INK_SUCCESS, PM_INK_ERROR};
  for (PmPalette palette = 0; palette < PM_PALETTE_PRINT; palette++) {
    const double least = palette >= PM_PALETTE_LIGHT_CONTRAST ? 7 : 4.5;
    for (gsize i = 0; i < G_N_ELEMENTS(inks); i++)
      g_assert_cmpfloat(
          pm_rgb_contrast(pm_palette_rgb(palette, inks[i]), pm_palette_rgb(palette, PM_INK_PAPER)),
          >=, least);
  }
}

static void test_colours_differ_without_hue(void) {
  for (PmPalette palette = 0; palette < PM_N_PALETTES; palette++)
    for (PmInk first = PM_INK_COLOURS; first < PM_N_INKS; first++)
      for (PmInk second = first + 1; second < PM_N_INKS; second++) {
        const double contrast =
            pm_rgb_contrast(pm_palette_rgb(palette, first), pm_palette_rgb(palette, second));
        g_assert_true(pm_ink_shape(first) != pm_ink_shape(second) || contrast >= 2.5);
      }
}

static void test_points_find_their_candidates(void) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    for (int digit = 1; digit <= PM_DIGITS; digit++) {
      const PmSpot found = pm_spot_at(pm_spot_centre((PmSpot){cell, digit}));
      g_assert_cmpint(pm_candidate(found.cell, found.digit), ==, pm_candidate(cell, digit));
    }
  g_assert_cmpint(pm_spot_at((PmPoint){-0.01, 3}).cell, ==, -1);
}

static void test_links_bend_around_marks(void) {
  PmScene scene = full_scene();
  const PmGrid marked = {.cells = {[38] = 0x10, [40] = 0x10, [42] = 0x10}};
  pm_scene_add_line(&scene, (PmSceneLine){{38, 5}, {42, 5}, PM_INK_THIRD, .drawn = 1}, &marked);
  const PmPoint middle = pm_arc_point(pm_spot_centre((PmSpot){38, 5}),
                                      pm_spot_centre((PmSpot){42, 5}), scene.lines[0].bend, 0.5);
  g_assert_cmpfloat(pm_point_distance(middle, pm_spot_centre((PmSpot){40, 5})), >, 0.17);
}

/* A blurred line would leave pixels between the three inks. */
static void assert_crisp(int size, int scale) {
  cairo_surface_t *image =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, size * scale, size * scale);
  cairo_surface_set_device_scale(image, scale, scale);
  cairo_t *cr = cairo_create(image);
  pm_set_source_ink(cr, PM_PALETTE_LIGHT, PM_INK_PAPER, 1);
  cairo_paint(cr);
  PmScene scene = full_scene();
  scene.candidates = (PmGrid){0};
  const PmFrame frame = pm_frame_fit(0, 0, size, size, 1.0 / scale);
  pm_paint_scene(cr, &scene, PM_PALETTE_LIGHT, &frame);
  cairo_destroy(cr);
  cairo_surface_flush(image);

  const guint32 *row = (const guint32 *)cairo_image_surface_get_data(image) +
                       (size * scale / 2) * cairo_image_surface_get_stride(image) / 4;
  const guint32 paper = pm_palette_rgb(PM_PALETTE_LIGHT, PM_INK_PAPER);
  int lines = 0;
  for (int x = 0; x < size * scale; x++) {
    const guint32 rgb = row[x] & 0xffffff;
    g_assert_true(rgb == paper || rgb == pm_palette_rgb(PM_PALETTE_LIGHT, PM_INK_THIN_LINE) ||
                  rgb == pm_palette_rgb(PM_PALETTE_LIGHT, PM_INK_THICK_LINE));
    lines += rgb != paper && (x == 0 || (row[x - 1] & 0xffffff) == paper);
  }
  g_assert_cmpint(lines, ==, PM_DIGITS + 1);
  cairo_surface_destroy(image);
}

static void test_lines_are_crisp(void) {
  for (int size = 180; size < 1100; size += 151)
    for (int scale = 1; scale <= 2; scale++)
      assert_crisp(size, scale);
}

static guint32 rgb_at(cairo_surface_t *image, const PmFrame *frame, PmPoint board) {
  const PmPoint user = pm_frame_to_user(frame, board);
  const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(image);
  return pixels[(int)user.y * cairo_image_surface_get_stride(image) / 4 + (int)user.x] & 0xffffff;
}

static void test_borders_follow_regions(void) {
  const guint32 inks[] = {pm_palette_rgb(PM_PALETTE_LIGHT, PM_INK_THIN_LINE),
                          pm_palette_rgb(PM_PALETTE_LIGHT, PM_INK_THICK_LINE)};
  for (int sample = SAMPLE_JIGSAW; sample <= SAMPLE_ANTI_KNIGHT; sample++) {
    const PmRules *rules = pm_rules_get(sample_variants(sample));
    PmScene scene;
    pm_scene_init(&scene, rules, &(PmGrid){0});
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 600, 600);
    cairo_t *cr = cairo_create(image);
    const PmFrame frame = pm_frame_fit(0, 0, 600, 600, 1);
    pm_paint_scene(cr, &scene, PM_PALETTE_LIGHT, &frame);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    for (int cell = 0; cell < PM_CELLS; cell++) {
      const int x = pm_cell_column(cell), y = pm_cell_row(cell);
      const int region = pm_rules_region(rules, cell);
      if (x > 0)
        g_assert_cmphex(rgb_at(image, &frame, (PmPoint){x, y + 0.5}), ==,
                        inks[region != pm_rules_region(rules, cell - 1)]);
      if (y > 0)
        g_assert_cmphex(rgb_at(image, &frame, (PmPoint){x + 0.5, y}), ==,
                        inks[region != pm_rules_region(rules, cell - PM_DIGITS)]);
    }
    cairo_surface_destroy(image);
  }
}

static PmCellSet reach_of(int sample, PmCellSet selection) {
  PmScene scene;
  pm_scene_init(&scene, pm_rules_get(sample_variants(sample)), &(PmGrid){0});
  scene.selection = selection;
  return pm_scene_reached_cells(&scene);
}

static void test_the_selection_reaches_by_chess_moves(void) {
  const PmCellSet corner = pm_cells_of(0), centre = pm_cells_of(40);
  g_assert_true(pm_cells_equal(reach_of(SAMPLE_ANTI_KNIGHT, corner),
                               pm_cells_or(pm_cells_of(11), pm_cells_of(19))));
  g_assert_true(pm_cells_equal(reach_of(SAMPLE_ANTI_KING, corner), pm_cells_of(10)));
  g_assert_cmpint(pm_cells_count(reach_of(SAMPLE_KNIGHT_AND_KING, centre)), ==, 12);
  g_assert_true(pm_cells_empty(reach_of(SAMPLE_JIGSAW, centre)));
  /* Of the moves from r1c1 and r5c5, none ends where the other cell looks. */
  g_assert_true(pm_cells_empty(reach_of(SAMPLE_ANTI_KNIGHT, pm_cells_or(corner, centre))));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/painter/text-inks-are-legible", test_text_inks_are_legible);
  g_test_add_func("/painter/colours-differ-without-hue", test_colours_differ_without_hue);
  g_test_add_func("/painter/points-find-their-candidates", test_points_find_their_candidates);
  g_test_add_func("/painter/links-bend-around-marks", test_links_bend_around_marks);
  g_test_add_func("/painter/lines-are-crisp", test_lines_are_crisp);
  g_test_add_func("/painter/borders-follow-regions", test_borders_follow_regions);
  g_test_add_func("/painter/chess-reach", test_the_selection_reaches_by_chess_moves);
  return g_test_run();
}
