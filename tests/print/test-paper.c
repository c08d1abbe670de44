/* What the PDFs themselves do not show: geometry, inks, and stopping. */
#include "tests/support/samples.h"
#include "ui/preparation/series.h"
#include "ui/render/grade-words.h"
#include "ui/render/paper/document.h"

static bool contains(PmBox outer, PmBox inner) {
  const double slack = 1e-6;
  return inner.x > outer.x - slack && inner.x + inner.width < outer.x + outer.width + slack &&
         inner.y > outer.y - slack && inner.y + inner.height < outer.y + outer.height + slack;
}

static void check_tiling(const PmPrintOptions *options, PmTiling tiling) {
  g_assert_cmpfloat(tiling.side, >, 40);
  for (int i = 0; i < tiling.columns * tiling.rows; i++) {
    PmBox box = pm_sheet_board(options, tiling, i, tiling.columns * tiling.rows);
    box.height += tiling.caption;
    g_assert_true(contains(pm_sheet_body(options), box));
    for (int j = i + 1; j < tiling.columns * tiling.rows; j++) {
      const PmBox later = pm_sheet_board(options, tiling, j, tiling.columns * tiling.rows);
      g_assert_true(later.x > box.x + box.width || later.y > box.y + box.height);
    }
  }
}

static void test_boards_fit_and_keep_apart(void) {
  static const int counts[] = {1, 2, 4, 6};
  static const PmPaper papers[] = {{PM_PAPER_A4},
                                   {PM_PAPER_LETTER},
                                   {PM_PAPER_A5},
                                   {PM_PAPER_6X9},
                                   {PM_PAPER_CUSTOM, 70, 70},
                                   {PM_PAPER_CUSTOM, 70, 1200},
                                   {PM_PAPER_CUSTOM, 1200, 70},
                                   {PM_PAPER_CUSTOM, 1200, 1200}};
  for (gsize i = 0; i < 16 * G_N_ELEMENTS(papers); i++) {
    const PmPrintOptions options = {papers[i / 16], counts[i / 4 % 4],
                                    i % 2 ? PM_PRINT_BOOK : PM_PRINT_SHEETS,
                                    .large_print = i / 2 % 2};
    check_tiling(&options, pm_sheet_puzzle_tiling(&options));
    check_tiling(&options, pm_sheet_solution_tiling(&options, 1));
    check_tiling(&options, pm_sheet_solution_tiling(&options, 100));
  }
}

static void test_inks_are_legible_greys(void) {
  for (PmInk ink = PM_INK_PAPER; ink < PM_N_INKS; ink++) {
    const guint32 badge = pm_palette_badge_rgb(PM_PALETTE_PRINT, ink);
    g_assert_cmpfloat(pm_rgb_contrast(badge, pm_palette_rgb_on(PM_PALETTE_PRINT, ink)), >=, 4.5);
    if (ink < PM_INK_COLOURS)
      g_assert_cmphex(pm_palette_rgb(PM_PALETTE_PRINT, ink) % 0x010101, ==, 0);
  }
  /* Dark enough to read, and light enough for a black pen to show over it. */
  const guint32 candidate = pm_palette_rgb(PM_PALETTE_PRINT, PM_INK_CANDIDATE);
  g_assert_cmpfloat(pm_rgb_contrast(candidate, 0xffffff), >=, 7);
  g_assert_cmpfloat(pm_rgb_contrast(candidate, 0x000000), >=, 2.5);
}

static GPtrArray *sample_entries(const PmAnnotations *annotations) {
  PmRandom random = pm_random_new(1, 0);
  const PmValues solution = sample_solution(&random);
  const PmGrid candidates = sample_candidates(&random, &solution, 10);
  const PmPuzzle puzzle = pm_puzzle_from_candidates(PM_STANDARD_RULES, &candidates);
  g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free);
  g_ptr_array_add(records, pm_record_new(&puzzle));
  return pm_print_entries_new(records, annotations);
}

static void test_long_notes_run_over_pages(void) {
  g_autoptr(GString) note = g_string_new(NULL);
  for (int line = 0; line < 100; line++)
    g_string_append_printf(note, "Line %d\n", line);
  g_autoptr(PmAnnotations) annotations = pm_annotations_new();
  pm_annotations_set_note(annotations, PM_GAME_NOTE, note->str);
  g_autoptr(GPtrArray) entries = sample_entries(annotations);
  g_autoptr(PmBooklet) played =
      pm_booklet_new(entries, &(PmPrintSettings){.options.per_page = 1}, NULL, NULL);
  g_autoptr(PmBooklet) fresh = pm_booklet_new(
      entries, &(PmPrintSettings){.options = {.per_page = 1, .fresh = true}}, NULL, NULL);
  g_assert_cmpint(pm_booklet_count_pages(played), >=, 3);
  g_assert_cmpint(pm_booklet_count_pages(fresh), ==, 1);
}

static void test_a_series_runs_through_its_levels(void) {
  const PmSeries series = {3, PM_LEVEL_MEDIUM, PM_LEVEL_EASY, .seed = 1};
  PmProgress progress = {0};
  const PmPreparation preparation = {.progress = &progress};
  g_autoptr(GPtrArray) records = pm_series_generate(&series, &preparation, NULL);
  g_assert_cmpuint(pm_progress_read(&progress).done, ==, 3);
  g_autoptr(GPtrArray) entries = pm_print_entries_new(records, NULL);
  pm_print_entries_prepare(entries, PM_PREPARE_SOLVE, &preparation);
  pm_print_entries_prepare(entries, PM_PREPARE_RATE, &preparation);
  for (guint i = 0; i < 3; i++) {
    const PmPrintEntry *entry = entries->pdata[i];
    g_assert_true(pm_grade_is_rated(&entry->grade));
    g_assert_cmpint(pm_level_of(entry->grade.rating.er), ==,
                    i < 2 ? PM_LEVEL_MEDIUM : PM_LEVEL_EASY);
  }
}

static void test_settings_come_back_from_json(void) {
  g_autoptr(JsonNode) stored = json_from_string(
      "{'title': 'T', 'author': 'A', 'typeface': 'Serif', 'format': 'book', 'paper': '127x203.2mm',"
      " 'caption': 'number,seed', 'per-page': 4, 'large-print': true, 'fresh': false,"
      " 'candidates': true, 'arrangements': false, 'cover': true, 'solutions': false,"
      " 'worked': true, 'key-steps': true, 'easiest': false}",
      NULL);
  g_autoptr(PmPrintSettings) settings = pm_print_settings_from_json(json_node_get_object(stored));
  g_assert_cmpint(settings->options.format, ==, PM_PRINT_BOOK);
  g_assert_cmpint(pm_print_options_caption(&settings->options), ==,
                  PM_CAPTION_NUMBER | PM_CAPTION_SEED);
  g_autoptr(JsonObject) again = pm_print_settings_to_json(settings);
  g_assert_true(json_object_equal(again, json_node_get_object(stored)));

  g_autoptr(JsonNode) strange =
      json_from_string("{'format': 7, 'per-page': 5, 'cover': 'yes'}", NULL);
  g_autoptr(PmPrintSettings) usual = pm_print_settings_from_json(json_node_get_object(strange));
  g_assert_cmpint(usual->options.format, ==, PM_PRINT_SHEETS);
  g_assert_cmpint(usual->options.per_page, ==, 1);
  g_assert_false(usual->options.cover);
}

static void test_cancelling(void) {
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);
  const PmPreparation preparation = {{.cancellable = cancellable}};
  g_autoptr(GError) error = NULL;
  g_assert_null(pm_series_generate(&(PmSeries){PM_LONGEST_SERIES}, &preparation, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_clear_error(&error);

  g_autoptr(GPtrArray) entries = sample_entries(NULL);
  pm_print_entries_prepare(entries, PM_PREPARE_SOLVE, &preparation);
  g_autofree char *description = pm_label_grade(&((const PmPrintEntry *)entries->pdata[0])->grade);
  g_assert_cmpstr(description, ==, "Not checked");

  g_autoptr(PmBooklet) booklet =
      pm_booklet_new(entries, &(PmPrintSettings){.options.per_page = 1}, NULL, NULL);
  const PmLimit limit = pm_limit_new(cancellable, 0);
  g_assert_null(pm_document_write(booklet, PM_DOCUMENT_PDF, &limit, NULL, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/paper/boards-fit-and-keep-apart", test_boards_fit_and_keep_apart);
  g_test_add_func("/paper/inks-are-legible-greys", test_inks_are_legible_greys);
  g_test_add_func("/paper/long-notes-run-over-pages", test_long_notes_run_over_pages);
  g_test_add_func("/paper/series-levels", test_a_series_runs_through_its_levels);
  g_test_add_func("/paper/settings-json", test_settings_come_back_from_json);
  g_test_add_func("/paper/cancelling", test_cancelling);
  return g_test_run();
}
