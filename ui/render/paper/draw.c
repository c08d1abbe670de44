/* Draws a page as it was planned. */
#include <glib/gi18n-lib.h>

#include "engine/generate/layout-analysis.h"
#include "ui/render/painter.h"
#include "ui/render/paper/plan.h"
#include "ui/render/words.h"

typedef struct {
  const PmBooklet *booklet;
  cairo_t *cr;
  PangoContext *context;
  double scale; /* Of text. */
} Pen;

typedef struct {
  const char *words;
  PmTypeStyle style;
} Words;

/* The first takes what it needs of the line, up to `share` of it, and the second has the rest. */
static void draw_pair(const Pen *pen, Words first, Words second, double share, PmBox line) {
  const double taken = pm_type_show_line(pen->cr, pen->context, first.words, first.style,
                                         (PmPoint){line.x, line.y}, share * line.width);
  const double used = taken > 0 ? taken + first.style.size : 0;
  pm_type_show_line(pen->cr, pen->context, second.words, second.style,
                    (PmPoint){line.x + used, line.y}, line.width - used);
}

static void draw_board(const Pen *pen, const PmScene *scene, PmBox box) {
  const PmFrame frame = pm_sheet_frame(box);
  pm_paint_scene(pen->cr, scene, PM_PALETTE_PRINT, &frame);
}

/* The title, unless the head of the page has it already, and the author. */
static char *credit_of(const Pen *pen, const PmRecord *record) {
  g_autofree char *title = pm_type_one_line(record->title ? record->title : "");
  g_autofree char *author = pm_type_one_line(record->author ? record->author : "");
  if (g_str_equal(title, pen->booklet->title))
    *title = '\0';
  return g_strconcat(title, *title && *author ? " · " : "", author, NULL);
}

static char *rules_of(const Pen *pen, const PmPrintEntry *entry) {
  const PmPuzzle *puzzle = &entry->record->puzzle;
  g_autofree char *rules = pm_variants_describe(puzzle->variants);
  if (!pm_print_entry_shows_layout(entry, &pen->booklet->options))
    return g_steal_pointer(&rules);
  const int anomalies = pm_layout_count_anomalies(&puzzle->givens);
  /* Translators: the rules, and the number of givens that break a diagonal layout */
  return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%1$s · Layout with %2$d anomaly",
                                     "%1$s · Layout with %2$d anomalies", anomalies),
                         rules, anomalies);
}

static void draw_caption(const Pen *pen, const PmPiece *piece, const PmPrintEntry *entry) {
  const PmRecord *record = entry->record;
  const double room = pm_sheet_puzzle_tiling(&pen->booklet->options).caption;
  const PmTypeStyle strong = {0.37 * room, .bold = true};
  const PmTypeStyle left = {0.29 * room, .quiet = true};
  const PmTypeStyle right = {left.size, .quiet = true, .alignment = PANGO_ALIGN_RIGHT};
  g_autofree char *description = pm_print_entry_describe(entry);
  g_autofree char *name = g_strdup_printf("%u.  %s", piece->entry + 1, description);
  g_autofree char *rules = rules_of(pen, entry);
  g_autofree char *origin = record->origin.method ? pm_label_origin(&record->origin) : g_strdup("");
  g_autofree char *seed = pm_type_one_line(origin);
  g_autofree char *credit = credit_of(pen, record);

  PmBox line = {piece->box.x, piece->box.y + piece->box.height + 0.5 * room, piece->box.width};
  draw_pair(pen, (Words){name, strong}, (Words){rules, right}, 0.6, line);
  line.y += 0.4 * room;
  draw_pair(pen, (Words){seed, left}, (Words){credit, right}, 1, line);
}

static void draw_puzzle(const Pen *pen, const PmPiece *piece, const PmPrintEntry *entry) {
  PmPrintOptions options = pen->booklet->options;
  options.fresh |= piece->kind == PM_PIECE_ORNAMENT;
  PmScene scene;
  pm_print_entry_compose(entry, &options, &scene);
  draw_board(pen, &scene, piece->box);
  if (piece->kind == PM_PIECE_PUZZLE)
    draw_caption(pen, piece, entry);
}

static void draw_solution(const Pen *pen, const PmPiece *piece, const PmPrintEntry *entry) {
  const PmPuzzle *puzzle = &entry->record->puzzle;
  const PmVerdict verdict = entry->outcome.verdict;
  const bool found = verdict == PM_VERDICT_UNIQUE || verdict == PM_VERDICT_MULTIPLE;
  PmScene scene;
  pm_scene_init(&scene, pm_puzzle_rules(puzzle), &(PmGrid){0});
  for (int cell = 0; cell < PM_CELLS && found; cell++)
    pm_scene_set_value(&scene, cell, entry->outcome.solutions[0].cells[cell],
                       puzzle->givens.cells[cell]);
  draw_board(pen, &scene, piece->box);

  g_autofree char *number = g_strdup_printf("%u.", piece->entry + 1);
  g_autofree char *remark = verdict == PM_VERDICT_UNIQUE     ? g_strdup("")
                            : verdict == PM_VERDICT_MULTIPLE ? g_strdup(_("One of several"))
                                                             : pm_print_entry_describe(entry);
  const PmBox box = piece->box;
  draw_pair(pen, (Words){number, {8.5 * pen->scale, .bold = true}},
            (Words){remark, {7.5 * pen->scale, .alignment = PANGO_ALIGN_RIGHT}}, 1,
            (PmBox){box.x, box.y + box.height + 11 * pen->scale, box.width});
}

static void draw_figure(const Pen *pen, const PmPiece *piece, const PmPrintEntry *entry) {
  const PmPoint start = {piece->box.x, piece->box.y - 0.5 * piece->style.size};
  pm_type_show_line(pen->cr, pen->context, piece->figure->heading, piece->style, start,
                    piece->box.width);
  PmScene scene;
  pm_figure_compose(piece->figure, &entry->record->puzzle, &scene);
  draw_board(pen, &scene, piece->box);
}

static void draw_text(const Pen *pen, const PmPiece *piece, const PmPrintEntry *unused) {
  g_autoptr(PangoLayout) layout =
      pm_type_paragraph(pen->context, piece->text, piece->style, piece->box);
  pm_type_show(pen->cr, layout, piece->style, (PmPoint){piece->box.x, piece->box.y});
}

static void draw_head(const Pen *pen, const PmSheet *sheet) {
  const PmPrintOptions *options = &pen->booklet->options;
  const PmBox head = pm_sheet_head(options);
  const PmTypeStyle quiet = {9 * pen->scale, .quiet = true, .alignment = PANGO_ALIGN_RIGHT};
  const bool divided = options->solutions || options->worked;
  draw_pair(pen, (Words){pen->booklet->title, {13 * pen->scale, .bold = true}},
            (Words){divided ? sheet->section : "", quiet}, divided ? 0.78 : 1,
            (PmBox){head.x, head.y + 13 * pen->scale, head.width});
  pm_set_source_ink(pen->cr, PM_PALETTE_PRINT, PM_INK_THIN_LINE, 1);
  cairo_rectangle(pen->cr, head.x, head.y + 19 * pen->scale, head.width, 0.4);
  cairo_fill(pen->cr);
}

static void draw_foot(const Pen *pen, int page) {
  const PmBox foot = pm_sheet_foot(&pen->booklet->options);
  const PmTypeStyle style = {8 * pen->scale, .quiet = true, .alignment = PANGO_ALIGN_CENTER};
  g_autofree char *words =
      g_strdup_printf(_("Page %1$d of %2$d"), page + 1, pm_booklet_count_pages(pen->booklet));
  pm_type_show_line(pen->cr, pen->context, words, style,
                    (PmPoint){foot.x, foot.y + foot.height - 0.3 * style.size}, foot.width);
}

void pm_booklet_draw_page(const PmBooklet *booklet, int page, cairo_t *cr) {
  static void (*const draw[])(const Pen *, const PmPiece *, const PmPrintEntry *) = {
      [PM_PIECE_TEXT] = draw_text,         [PM_PIECE_PUZZLE] = draw_puzzle,
      [PM_PIECE_SOLUTION] = draw_solution, [PM_PIECE_FIGURE] = draw_figure,
      [PM_PIECE_ORNAMENT] = draw_puzzle,
  };
  const PmSheet *sheet = &g_array_index(booklet->sheets, PmSheet, page);
  PangoContext *context = pm_type_context_new();
  const Pen pen = {booklet, cr, context, pm_sheet_text_scale(&booklet->options)};
  cairo_save(cr);
  if (sheet->section)
    draw_head(&pen, sheet);
  for (guint i = 0; i < sheet->pieces->len; i++) {
    const PmPiece *piece = &g_array_index(sheet->pieces, PmPiece, i);
    draw[piece->kind](&pen, piece, booklet->entries->pdata[piece->entry]);
  }
  if (sheet->section)
    draw_foot(&pen, page);
  cairo_restore(cr);
  g_object_unref(context);
}
