#include "engine/formats/writer.h"
#include "tests/formats/forms.h"
#include "tests/formats/support.h"

static void test_forms_in_every_encoding(void) {
  static const char *const line_ends[] = {"\n", "\r\n", "\r"};
  static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"};
  for (gsize i = 0; i < n_forms; i++) {
    const bool candidates = holds_candidates(&forms[i]);
    g_autofree char *text = fill(forms[i].layout, forms[i].blank);
    g_autoptr(PmRecord) record = read_one(text);
    g_assert_true(pm_puzzle_equal(&record->puzzle, candidates ? &pencilmark : &classic));

    g_autofree char *marked = g_strconcat("\ufeff", text, NULL);
    for (gsize j = 0; j < G_N_ELEMENTS(line_ends) * G_N_ELEMENTS(encodings); j++) {
      gsize length = 0;
      g_autofree char *ended = replace_all(marked, "\n", line_ends[j % 3]);
      g_autofree char *bytes = g_convert(ended, -1, encodings[j / 3], "UTF-8", NULL, &length, NULL);
      g_autoptr(PmReading) reading = try_to_read(bytes, (gssize)length, NULL);
      g_assert_nonnull(reading);
      g_assert_cmpuint(reading->records->len, ==, 1);
      g_assert_true(
          pm_puzzle_equal(&((PmRecord *)reading->records->pdata[0])->puzzle, &record->puzzle));
    }
  }
}

static void test_wrapped_candidates(void) {
  g_autofree char *line = fill("%P", '.');
  for (int width = PM_DIGITS; width <= 100; width++) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int at = 0; at < PM_CANDIDATES; at += width)
      g_string_append_printf(text, "%.*s\n", width, line + at);
    g_autoptr(PmRecord) record = read_one(text->str);
    g_assert_true(pm_puzzle_equal(&record->puzzle, &pencilmark));
  }
}

static void test_refusals(void) {
  static const char *const cases[][2] = {
      {"%L1", "Line 1: The puzzle has 82 cells"},
      {"%L1 %S", "82 cells"},
      {"Title\n" EIGHT(NINE("%c")) EIGHT("%c") "\nSolution:\n%S",
       "Line 2: The puzzle has 80 cells"},
      {"%P.", "730 characters"},
      {THRICE(ROW ROW) EIGHT("%c") "\n" ROW ROW, "Line 7: The grid’s row 7 has 8 cells"},
      {EIGHT(ROW), "8 rows"},
      {NINE(ROW) ROW, "10 rows"},
      {EIGHT(TABLE_ROW) EIGHT("%t "), "row 9 has 8 cells"},
      {EIGHT(TABLE_ROW) EIGHT("%t ") ".", "no candidates for r9c9"},
      {EIGHT(TABLE_ROW) EIGHT("%t ") "1233", "twice in r9c9"},
      {"1 . . 4\n. 4 1 .\n2 . . 3\n. 3 2 .", "4×4"},
      {":0000:x:%L:112 3", "cut short"},
      {":0000:x:%L:112 30::", "“30”"},
      {"https://www.sudokuwiki.org/sudoku.htm?bd=K9B0102", "“K9B”"},
      {"https://www.sudokuwiki.org/sudoku.htm?bd=S9B0102", "not 162"},
      {"{\"puzzle\": \"%L\", \"rules\": \"killer\"}", "killer"},
      {"{\"puzzle\": \"%L\"", "cut short"},
      {"{\"a\":" NINE(NINE("[")), "limit of 32"},
      {"<opensudoku>" NINE(NINE("<a>")), "limit of 32"},
      {"Only words.", "No puzzle found"},
      {NINE(NINE("-")), "No puzzle found"},
      {" \n", "empty"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = fill(cases[i][0], '.');
    g_autoptr(GError) error = NULL;
    g_autoptr(PmReading) reading = try_to_read(text, -1, &error);
    if (reading || !strstr(error->message, cases[i][1]))
      g_error("Expected %s, got %s", cases[i][1], error ? error->message : "a puzzle");
  }
}

static void test_limits(void) {
  g_autofree char *long_line = g_strnfill(PM_MAX_LINE_BYTES + 100000, '1');
  g_autofree char *after = fill("\n%L", '.');
  g_autofree char *text = g_strconcat(long_line, after, NULL);
  g_autoptr(PmReading) reading = try_to_read(text, -1, NULL);
  g_assert_cmpuint(reading->records->len, ==, 1);
  g_assert_cmpuint(reading->remarks->len, ==, 1);
  g_assert_nonnull(strstr(((PmItem *)reading->remarks->pdata[0])->message, "4 MiB"));

  g_autoptr(GError) error = NULL;
  g_assert_null(try_to_read("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16, &error));
  g_assert_nonnull(strstr(error->message, "not text"));
}

static void test_list_with_bad_lines(void) {
  g_autofree char *text = fill("%L\n%L5\nnonsense\n\n%P\n", '.');
  g_autoptr(PmReading) reading = try_to_read(text, -1, NULL);
  const PmItem *const *remarks = (const PmItem *const *)reading->remarks->pdata;
  g_assert_cmpuint(reading->records->len, ==, 2);
  g_assert_cmpuint(reading->remarks->len, ==, 2);
  g_assert_true(remarks[0]->kind == PM_ITEM_PROBLEM && remarks[0]->line == 2);
  g_assert_true(remarks[1]->kind == PM_ITEM_NOTICE && remarks[1]->line == 3);
}

static void test_parted_row(void) {
  g_autofree char *text = fill(SHEET_ROW(",") "Words\n,,,,,,,,\n" EIGHT(SHEET_ROW(",")), '\0');
  g_autoptr(PmReading) reading = try_to_read(text, -1, NULL);
  const PmItem *const *remarks = (const PmItem *const *)reading->remarks->pdata;
  g_assert_cmpuint(reading->remarks->len, ==, 2);
  g_assert_true(remarks[0]->line == 3 && strstr(remarks[0]->message, "margin"));
  g_assert_true(remarks[1]->line == 1 && strstr(remarks[1]->message, "not used"));
}

static void test_details(void) {
  static const char *const layouts[] = {
      "#AAnn\n#D<b>One</b>\n#B03-08-2006\n#L7.2\n" NINE(ROW),
      "# author: Ann\n# title: <b>One</b>\n%L ED=7.2",
      "rating,puzzle,author,title\n7.2,%L,Ann,\"<b>One</b>\"",
      ("<opensudoku>\n<name>&lt;b>One&lt;/b></name><author>Ann</author><level>7.2</level>\n"
       "<game data=\"%L\"/></opensudoku>"),
  };
  for (gsize i = 0; i < G_N_ELEMENTS(layouts); i++) {
    g_autofree char *text = fill(layouts[i], '0');
    g_autoptr(PmRecord) record = read_one(text);
    g_assert_cmpstr(record->title, ==, "<b>One</b>");
    g_assert_cmpstr(record->author, ==, "Ann");
    g_assert_cmpstr(record->rating, ==, "7.2");
  }
}

static void assert_progress(const char *text, const PmPosition *position) {
  g_autoptr(PmRecord) record = read_one(text);
  g_assert_true(pm_puzzle_equal(&record->puzzle, &classic));
  g_assert_true(pm_position_equal(&record->position, position));
}

static void test_progress(void) {
  const int cell =
      (int)((const guint8 *)memchr(classic.givens.cells, 0, PM_CELLS) - classic.givens.cells);
  PmRecord played = {.puzzle = classic};
  played.position.placed.cells[cell] = solution.cells[cell];

  g_autofree char *grid = fill(NINE(ROW), '.');
  g_autofree char *moves = g_strdup_printf("%s\nI%02d%d\n", grid, cell, solution.cells[cell]);
  assert_progress(moves, &played.position);

  g_autofree char *values = pm_writer_find("sdk")->write(&played);
  g_autofree char *table = pm_writer_find("table")->write(&played);
  g_autofree char *three_grids = g_strjoin("\n\n", grid, values, table, NULL);
  assert_progress(three_grids, &played.position);

  g_autoptr(GString) xml = g_string_new("<opensudoku version=\"2\"><game data=\"version: 2&#10;");
  for (int i = 0; i < PM_CELLS; i++)
    g_string_append_printf(xml, "%d|28||%d|",
                           i == cell ? solution.cells[i] : classic.givens.cells[i],
                           !classic.givens.cells[i]);
  assert_progress(g_string_append(xml, "\"/></opensudoku>")->str, &played.position);
}

static void test_cancellation(void) {
  g_autofree char *text = fill("%L", '.');
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;
  g_cancellable_cancel(cancellable);
  g_assert_null(pm_read_bytes(bytes, PM_STANDARD_RULES, cancellable, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  choose_samples(1);
  g_test_add_func("/read/forms", test_forms_in_every_encoding);
  g_test_add_func("/read/wrapped", test_wrapped_candidates);
  g_test_add_func("/read/refusals", test_refusals);
  g_test_add_func("/read/limits", test_limits);
  g_test_add_func("/read/bad-lines", test_list_with_bad_lines);
  g_test_add_func("/read/parted-row", test_parted_row);
  g_test_add_func("/read/details", test_details);
  g_test_add_func("/read/progress", test_progress);
  g_test_add_func("/read/cancellation", test_cancellation);
  return g_test_run();
}
