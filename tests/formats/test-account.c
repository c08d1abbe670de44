/* What the reader makes of a whole text: which puzzles, and what it says of the rest. */
#include "engine/generate/layout-comparison.h"
#include "tests/formats/forms.h"
#include "tests/formats/support.h"

static char letter_of(const PmRecord *record) {
  const PmValues *givens = &record->puzzle.givens;
  if (pm_values_equal(givens, &solution) || pm_values_equal(givens, &other_solution))
    return pm_values_equal(givens, &solution) ? 'S' : 'T';
  if (pm_values_equal(givens, &classic.givens))
    return 'L';
  return pm_values_equal(givens, &other_classic.givens) ? 'M' : '?';
}

/* A letter for each puzzle, as in layouts, and each remark in brackets, after "!" for a problem. */
static char *account_of(const char *text) {
  g_autoptr(GInputStream) stream =
      g_memory_input_stream_new_from_data(text, (gssize)strlen(text), NULL);
  g_autoptr(PmReader) reader = pm_reader_new(stream, PM_STANDARD_RULES, NULL);
  GString *account = g_string_new(NULL);
  for (PmItem *item; (item = pm_reader_next(reader, NULL)); pm_item_free(item))
    if (item->record)
      g_string_append_c(account, letter_of(item->record));
    else
      g_string_append_printf(account, "%s[%d %s]", item->kind == PM_ITEM_PROBLEM ? "!" : "",
                             (int)item->line, item->message);
  return g_string_free(account, FALSE);
}

/* In `wanted`, "*" stands for some words of one remark. */
static void expect(const char *layout, char blank, const char *wanted) {
  g_autofree char *text = fill(layout, blank);
  g_autofree char *account = account_of(text);
  g_autofree char *escaped = g_regex_escape_string(wanted, -1);
  g_autofree char *words = replace_all(escaped, "\\*", "[^]]*");
  g_autofree char *pattern = g_strconcat("^", words, "$", NULL);
  if (!g_regex_match_simple(pattern, account, 0, 0)) {
    g_printerr("Expected %s, got %s, for:\n%s\n", wanted, account, text);
    g_test_fail();
  }
}

#define OTHER_SHEET NINE(EIGHT("%d,") "%d\n")
#define FLAT_LINE NINE(NINE("%c,")) "\n"

static void test_several_puzzles(void) {
  expect("%L\n%L\n%M", '.', "LLM");
  expect("%S\n%T", '.', "ST");
  expect("%L\n%S\n%M\n%T", '.', "L[2 *solution*]M");
  expect("%L\n%M\n%S\n%T", '.', "LM[3 *solution*]");
  expect("%L\n%T", '.', "L[2 *solves no puzzle*]T");
  expect(NINE(SHEET_ROW(",")) ",,,,,,,,\n" OTHER_SHEET, '\0', "LM");
  expect("[" ARRAYS("%c", "") ", " ARRAYS("%d", "") "]", '0', "LM");
  expect(NINE(FLAT_LINE), '0', "LLLLLLLLL");
  expect("title,puzzle\nx,\"" NINE(ROW) "\"\nx,\"" NINE(NINE("%d") "\n") "\"", '.', "LM");
}

static void test_unused_text(void) {
  expect("%L 123 456 789", '.', "L[1 “123 456 789” looks like part*]");
  expect("%L extra=%M", '.', "L![1 *looks like part*]");
  expect("%L,%T", '.', "L[1 *not its solution]");
  expect("#%L\n%M", '.', "[1 *in a comment]M");
  expect("%M\n\nSee\n" NINE("%c"), '.', "M[4 *looks like part*]");
  expect("%M\n\n" NINE("Row: " NINE("%s") " end\nand\n"), '.',
         "M![3 The text from * to line 19 *]");
  expect(NINE(NINE(" %{*5| .}") "\n"), 0, "[* Signs and letters*]L");
  expect("{\"grid\": \"%L\", \"variant\": \"chaos\"}", '0', "L[1 “variant” looks like part*]");
  expect("{\"grid\": \"%L\", \"cages\": [[1, 2]]}", '0', "![1 *“cages”*]");
  expect("https://www.sudokuwiki.org/Jigsaw.aspx?bd=%L", '0', "![1 *“jigsaw”*]");
  expect(THRICE(SHEET_ROW(",")) "1,,#DIV/0!,,,,,,\n" THRICE(SHEET_ROW(",")) SHEET_ROW(",")
             SHEET_ROW(","),
         '0', "![4 r4c3 has “#DIV/0!”*]");
  expect(EIGHT(SHEET_ROW(",")) "1,,n/a,,,,,,", '\0', "![9 r9c3 has “n/a”*]");
  expect("3x3k:%O", 0, "![1 *“3x3k”*]");
  expect(NINE(NINE("%c") "   " NINE("%d") "\n"), '.', "![1 *side by side*]");
}

static void test_no_solution_stands_in(void) {
  expect("%L.\n%S\n%M\n%T", '.', "![1 *82 cells*][2 Skipped a full grid*]M[4 *solution*]");
  expect(NINE(ROW) "\n" SOLVED, '#', "![*][11 Skipped a full grid*]");
  expect(NINE("<tr>" NINE("<td>%c</td>") "</tr>\n") "%S", '\0',
         "![1 *not known][10 Skipped a full grid*]");
  expect("{\"cells\": [" NINE(NINE("{\"v\": %c},")) "0], \"full\": \"%S\"}", '0',
         "![1 *not known][1 Skipped a full grid*]");
  expect("quizzes,solutions\n4.3E+78,%S", '0', "![2 *rounded the puzzle to “4.3E+78”*]");
  expect("puzzle,solution\n,%S\n%M,", '0', "![2 *field is empty]M");
}

static void test_errors_come_once(void) {
  expect("[" NINE(NINE("{\"value\": %c},\n")) "{}]", '0', "![1 The JSON has no valid*]");
  expect("{\"a\": 1}\n{\"a\": 2}", '0', "![1 The JSON*]![2 The JSON*]");
  expect(NINE(NINE("%{5|10} ") "\n"), 0, "![1 *]");
  expect(NINE(EIGHT("%c\n")), '0', "![1 *72 cells*]");
}

static void test_deleted_candidates(void) {
  const PmGrid start = pm_puzzle_candidates(&classic);
  int open = 0;
  while (pm_digits_count(start.cells[open]) < 2)
    open++;
  const int wrong = pm_digits_first(start.cells[open] & ~pm_digit_bit(solution.cells[open]));
  g_autofree char *line = fill("%L", '.');
  g_autofree char *deleted =
      g_strdup_printf("%s:%d%d%d", line, wrong, pm_cell_row(open) + 1, pm_cell_column(open) + 1);
  g_autoptr(PmRecord) struck = read_one(deleted);
  g_assert_true(pm_puzzle_equal(&struck->puzzle, &classic));
  g_assert_cmpint(pm_grid_count(&struck->position.struck), ==, 1);
  g_assert_true(pm_grid_has(&struck->position.struck, open, wrong));

  g_autofree char *signed_line =
      g_strdup_printf("%.*s+%d%s", open, line, solution.cells[open], line + open + 1);
  g_autoptr(PmRecord) placed = read_one(signed_line);
  g_assert_true(pm_puzzle_equal(&placed->puzzle, &classic));
  g_assert_cmpint(placed->position.placed.cells[open], ==, solution.cells[open]);

  g_autofree char *list = g_strjoin("\n", signed_line, deleted, "%M", NULL);
  expect(list, '.', "LLM");
}

static void test_stated_rules(void) {
  static const char *const layouts[] = {
      "3x3x:%O",
      "https://www.sudokuwiki.org/SudokuX.aspx?bd=%L",
      "X9B" NINE(NINE("0%c")),
      "<ksudoku><graph specific-type=\"XSudoku\"/><values>%K</values></ksudoku>",
      "puzzle,rules\n%L,x",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(layouts); i++) {
    g_autofree char *text = fill(layouts[i], '0');
    g_autoptr(PmRecord) record = read_one(text);
    g_assert_true(pm_values_equal(&record->puzzle.givens, &classic.givens));
    g_assert_true(pm_variants_equal(record->puzzle.variants, pm_variants_of(PM_VARIANT_X)));
  }
  expect("puzzle,rules\n%L,x\n%M,", '.', "LM");
}

/* Two maps make the rules longer than a title may be. */
static void test_long_rules(void) {
  PmVariants rules = {.flags = PM_VARIANT_X, .chess_moves = PM_ALL_CHESS_MOVES};
  for (int cell = 0; cell < PM_CELLS; cell++) {
    rules.regions[cell] = 1 + pm_cell_row((cell + 1) % PM_CELLS);
    rules.extra_regions[cell] = 1 + pm_cell_row((cell + 2) % PM_CELLS);
  }
  g_autofree char *list = pm_variants_to_string(rules), *line = fill("%L", '.');
  g_autofree char *comment = g_strdup_printf("# rules: %s\n%s", list, line);
  g_autofree char *sheet = g_strdup_printf("puzzle,rules\n%s,\"%s\"", line, list);
  for (int i = 0; i < 2; i++) {
    g_autoptr(PmRecord) record = read_one(i ? sheet : comment);
    g_assert_true(pm_variants_equal(record->puzzle.variants, rules));
  }
}

static void test_field_with_line_break(void) {
  static const char *const layouts[] = {
      "puzzle,title\n%L,\"First, \"\"half\"\"\nsecond\"\n",
      "title;puzzle\r\n\"First, \"\"half\"\"\r\nsecond\";%L\r\n",
      "%L,\"First, \"\"half\"\"\nsecond\"\n",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(layouts); i++) {
    g_autofree char *text = fill(layouts[i], '.');
    g_autoptr(PmRecord) record = read_one(text);
    g_assert_cmpstr(record->title, ==, "First, \"half\" second");
  }
}

/* In Windows-1252, these are a middle dot, a dash, a no-break space and a broken bar. */
static void test_other_encodings(void) {
  expect("# title: Caf\xe9\n%L", '.', "[1 *not UTF-8*]L");
  expect("%L", '\xb7', "L[1 *not UTF-8*]");
  expect(NINE(NINE("%c ") "\n"), '\x96', "[3 *dashes*][1 *not UTF-8*]L");
  expect(NINE(EIGHT("%c\xa0") "%c\n"), '.', "[1 *not UTF-8*]L");
  expect(NINE("%c%c%c\xa6%c%c%c\xa6%c%c%c\n"), '.', "[1 *not UTF-8*]L");
}

static void test_experiment_csv(void) {
  const PmLayoutSample sample = {.kind = PM_LAYOUT_KIND_PURE, .index = 7, .puzzle = classic};
  g_autoptr(PmRecord) record = pm_layout_sample_to_record(&sample, G_MAXINT64, 0);
  g_autofree char *row = pm_layout_sample_to_csv(&sample, record);
  g_autofree char *text = g_strconcat(PM_LAYOUT_CSV_LONG_HEADER, row, NULL);
  g_autoptr(PmRecord) again = read_one(text);
  g_assert_true(pm_puzzle_equal(&again->puzzle, &classic));
  g_assert_cmpstr(again->title, ==, record->title);
  g_assert_cmpstr(again->origin.method, ==, record->origin.method);
  g_assert_cmpstr(again->origin.request, ==, record->origin.request);
  g_assert_cmpint(again->origin.version, ==, record->origin.version);
  g_assert_cmpuint(again->origin.seed, ==, record->origin.seed);
  g_assert_cmpuint(again->origin.index, ==, record->origin.index);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_set_nonfatal_assertions();
  choose_samples(1);
  g_test_add_func("/account/several-puzzles", test_several_puzzles);
  g_test_add_func("/account/unused-text", test_unused_text);
  g_test_add_func("/account/no-solution-stands-in", test_no_solution_stands_in);
  g_test_add_func("/account/errors-come-once", test_errors_come_once);
  g_test_add_func("/account/deleted-candidates", test_deleted_candidates);
  g_test_add_func("/account/stated-rules", test_stated_rules);
  g_test_add_func("/account/long-rules", test_long_rules);
  g_test_add_func("/account/field-with-line-break", test_field_with_line_break);
  g_test_add_func("/account/other-encodings", test_other_encodings);
  g_test_add_func("/account/experiment-csv", test_experiment_csv);
  return g_test_run();
}
