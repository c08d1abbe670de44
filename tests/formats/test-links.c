#include "engine/core/error.h"
#include "engine/formats/destinations.h"
#include "engine/formats/links/iss.h"
#include "engine/formats/links/link-board.h"
#include "engine/formats/links/link-json.h"
#include "engine/formats/links/packing.h"
#include "engine/search/solve.h"
#include "tests/formats/support.h"
#include "tests/fuzz/properties.h"
#include "tests/support/rule-samples.h"

#define FPUZZLES "https://www.f-puzzles.com/?load="
#define SCL "https://sudokupad.app/scl"

static const char *const sites[] = {"fpuzzles", "sudokupad", "coach", "iss"};

static PmVariants rules_of(const char *list) {
  PmVariants variants;
  g_assert_true(pm_variants_from_string(list, &variants, NULL));
  return variants;
}

static char *pack(const char *start, const char *json) {
  g_autofree char *packed =
      g_str_has_prefix(start, "SCv") ? pm_zlib_base32_pack(json) : pm_lz_string_pack(json);
  return g_strconcat(start, packed, NULL);
}

/* Nine rows of cells, each `given` with its digit for the "#", or else `blank`. */
static char *rows_of(const PmValues *values, const char *given, const char *blank) {
  GString *rows = g_string_new("[[");
  for (int cell = 0; cell < PM_CELLS; cell++) {
    g_autofree char *entry = g_strdup(values->cells[cell] ? given : blank);
    g_string_append(rows, !cell ? "" : pm_cell_column(cell) ? "," : "],[");
    g_string_append(rows, g_strdelimit(entry, "#", '0' + values->cells[cell]));
  }
  return g_string_free(g_string_append(rows, "]]"), FALSE);
}

static char *fpuzzles_link(const PmValues *givens, const char *blank, const char *more) {
  g_autofree char *grid = rows_of(givens, "{\"value\":#,\"given\":true}", blank);
  g_autofree char *json = g_strdup_printf("{\"size\":9,\"grid\":%s%s}", grid, more);
  return pack(FPUZZLES, json);
}

/* In SudokuPad's shorthand. */
static char *scl_link(const PmValues *givens, const char *blank, const char *more) {
  g_autofree char *cells = rows_of(givens, "{v:#}", blank);
  g_autoptr(GString) json = g_string_new(NULL);
  g_string_printf(json, "{id:'own',cs:50,ce:%s,re:[", cells);
  for (int i = 0; i < PM_CELLS; i++)
    g_string_append_printf(json, "%s[%d,%d]",
                           !i      ? "["
                           : i % 9 ? ","
                                   : "],[",
                           i / 27 * 3 + i % 9 / 3, i / 9 % 3 * 3 + i % 3);
  g_string_append_printf(json, "]]%s}", more);
  return pack(SCL, json->str);
}

static JsonNode *unpack_fpuzzles(const PmRecord *record) {
  g_autofree char *link = pm_writer_find("fpuzzles")->write(record);
  g_autofree char *json = pm_lz_string_unpack(link + strlen(FPUZZLES), NULL);
  return pm_link_json_parse(json, NULL);
}

/* Takes `text`. */
static void assert_refused(char *text, const char *cause) {
  g_autofree char *owned = text;
  g_autoptr(GError) error = NULL;
  g_assert_null(try_to_read(owned, -1, &error));
  if (!strstr(error->message, cause))
    g_error("“%s” does not name “%s”", error->message, cause);
}

/* Takes `text`. There is one notice, which has `notice` in it, or with NULL none. */
static PmRecord *read_with_notice(char *text, const char *notice) {
  g_autofree char *owned = text;
  g_autoptr(PmReading) reading = try_to_read(owned, -1, NULL);
  g_assert_nonnull(reading);
  g_assert_cmpuint(reading->records->len, ==, 1);
  g_assert_cmpuint(reading->remarks->len, ==, notice != NULL);
  if (notice) {
    const PmItem *remark = reading->remarks->pdata[0];
    g_assert_cmpint(remark->kind, ==, PM_ITEM_NOTICE);
    g_assert_nonnull(strstr(remark->message, notice));
  }
  return pm_record_copy(reading->records->pdata[0]);
}

static void assert_reads_as(char *text, const PmPuzzle *puzzle, const char *notice) {
  g_autoptr(PmRecord) record = read_with_notice(text, notice);
  g_assert_true(pm_puzzle_equal(&record->puzzle, puzzle));
  g_assert_true(pm_position_equal(&record->position, &(PmPosition){0}));
}

/* The packed texts are those that lz-string itself gives. */
static void test_lz_string(void) {
  static const char *const pairs[][2] = {
      {"aaaaaaaaaaaaabababab", "IY10EbFNA==="},
      {"{\"title\":\"Größe ♞ 🙂\"}", "N4IgLglmA2CmIC4QHEBOA3g+7ABIPTIdBeDcCE9kAXyA"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
    g_autofree char *packed = pm_lz_string_pack(pairs[i][0]);
    g_autofree char *text = pm_lz_string_unpack(pairs[i][1], NULL);
    g_assert_cmpstr(packed, ==, pairs[i][1]);
    g_assert_cmpstr(text, ==, pairs[i][0]);
  }
}

static void test_limit(void) {
  char *(*const unpackers[])(const char *, GError **) = {pm_lz_string_unpack,
                                                         pm_zlib_base32_unpack};
  for (int over = 0; over <= 1; over++) {
    g_autofree char *text = g_strnfill(PM_MAX_UNPACKED_BYTES + over, ' ');
    for (int zlib = 0; zlib <= 1; zlib++) {
      g_autofree char *packed = zlib ? pm_zlib_base32_pack(text) : pm_lz_string_pack(text);
      g_autoptr(GError) error = NULL;
      g_autofree char *again = unpackers[zlib](packed, &error);
      g_assert_cmpint(g_error_matches(error, PM_ERROR, PM_ERROR_TOO_LARGE), ==, over);
      g_assert_true(over || g_str_equal(again, text));
    }
  }
}

static void test_rules_come_back(void) {
  static const char *const lists[] = {"", "x", "rising-diagonal", "falling-diagonal,anti-king",
                                      "x,windoku,disjoint"};
  for (gsize i = 0; i < G_N_ELEMENTS(lists) + N_SAMPLE_VARIANTS; i++)
    for (gsize site = 0; site < G_N_ELEMENTS(sites); site++) {
      PmValues solution;
      PmRecord record = {pencilmark_sample(i, &solution)};
      record.puzzle.variants =
          i < N_SAMPLE_VARIANTS ? sample_variants((int)i) : rules_of(lists[i - N_SAMPLE_VARIANTS]);
      assert_reads_as(pm_writer_find(sites[site])->write(&record), &record.puzzle, NULL);
    }
}

static void test_table_has_boxes_unless_jigsaw(void) {
  for (int i = 0; i < N_SAMPLE_VARIANTS; i++) {
    PmValues solution;
    PmRecord record = {pencilmark_sample(i, &solution)};
    record.puzzle.variants = sample_variants(i);
    char *table = pm_writer_find("table")->write(&record);
    g_assert_cmpint(!strstr(table, "-+-"), ==, pm_variants_have_regions(record.puzzle.variants));
    assert_reads_as(table, &record.puzzle, NULL);
  }
}

static void test_clue_cells_and_solution(void) {
  PmValues solution;
  const PmPuzzle classic = classic_sample(1, &solution);
  PmRecord record = {{.offered = pm_grid_from_values(&classic.givens)}};
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (!classic.givens.cells[cell])
      record.puzzle.offered.cells[cell] = PM_ALL_DIGITS;
  g_autoptr(JsonNode) root = unpack_fpuzzles(&record);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    JsonNode *entry = pm_node_element(
        pm_node_element(pm_node_member(root, "grid"), pm_cell_row(cell)), pm_cell_column(cell));
    const bool clue = classic.givens.cells[cell];
    g_assert_cmpint(pm_node_is_set(entry), ==, clue);
    g_assert_cmpint(pm_node_has(entry, "centerPencilMarks"), ==, clue);
    g_assert_cmpint(pm_node_has(entry, "givenPencilMarks"), ==, clue);
    g_assert_cmpint(pm_node_number(pm_node_element(pm_node_member(root, "solution"), cell), 9), ==,
                    solution.cells[cell]);
  }
  g_assert_nonnull(strstr(pm_node_text(pm_node_member(root, "ruleset")), "small digits"));

  int open_cells[PM_CELLS], n_open = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (!classic.givens.cells[cell])
      open_cells[n_open++] = cell;
  PmRecord played = record;
  played.position.placed.cells[open_cells[0]] = solution.cells[open_cells[0]];
  pm_grid_add(&played.position.struck, open_cells[1], solution.cells[open_cells[1]] % 9 + 1);
  const PmGrid marks = pm_link_marks(&played);
  for (int i = 1; i < n_open; i++)
    g_assert_cmpint(marks.cells[open_cells[i]] == PM_ALL_DIGITS, ==, i > 1);

  record.puzzle = (PmPuzzle){rules_of("anti-knight"), pm_grid_full()};
  g_autoptr(JsonNode) open = unpack_fpuzzles(&record);
  g_assert_false(pm_node_has(open, "solution"));
  g_assert_nonnull(strstr(pm_node_text(pm_node_member(open, "ruleset")), "knight’s move"));
}

static void test_links_among_words(void) {
  PmValues solution;
  const PmRecord record = {classic_sample(2, &solution)};
  g_autofree char *link = pm_writer_find("sudokupad")->write(&record);
  g_autofree char *escaped = g_uri_escape_string(strstr(link, "N4I"), NULL, FALSE);
  g_autofree char *coach = pm_writer_find("coach")->write(&record);
  g_autofree char *iss = pm_writer_find("iss")->write(&record);
  g_autofree char *table = pm_writer_find("table")->write(&record);
  char *const texts[] = {
      g_strdup_printf("> Try [this](%s?setting-nogrid=1).", link),
      g_strdup_printf("[url=%s]Play[/url]", link),
      g_strdup_printf("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuz%s", escaped),
      g_strdup_printf("f-puzzles.com/?load=%s&solve", escaped),
      g_strdup(strstr(link, "N4I")),
      g_strdup_printf("Import “%s”.", coach),
      g_strdup_printf("题%s题", coach),
      g_strdup_printf("题%s题", iss),
      g_strdup_printf("See " PM_ISS_ADDRESS "%s.", iss),
      g_strdup_printf("`%s`", iss),
      g_strdup_printf("%s\n\n%s", link, table),
  };
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
    assert_reads_as(texts[i], &record.puzzle, NULL);
}

static void test_short_links(void) {
  assert_refused(g_strdup("Here: https://sudokupad.app/sclx12abcd"), "SudokuPad link holds only");
  assert_refused(g_strdup("https://f-puzzles.com/?id=abcd1234"), "f-puzzles link holds only");
  assert_refused(g_strdup("https://sudoku.coach/en/s/Ab12"), "coach link holds only");
  PmValues solution;
  const PmPuzzle puzzle = classic_sample(3, &solution);
  g_autofree char *line = pm_puzzle_to_line(&puzzle);
  assert_reads_as(g_strconcat("https://sudokupad.app/x12abcd\n", line, NULL), &puzzle,
                  "only an id");
}

static void test_foreign_constraints(void) {
  static const char *const fpuzzles[][2] = {
      {",\"thermometer\":[{\"lines\":[[\"R1C1\",\"R1C2\"]]}],\"line\":[{}]", "with: thermometer"},
      {",\"nonconsecutive\":true,\"novel\":[1]", "nonconsecutive, novel"},
      {",\"negative\":[\"xv\"]", "negative xv"},
      {",\"circle\":[{}],\"ruleset\":\"Circles are prime.\"", "circle. Its rules begin: “Circles"},
      {",\"extraregion\":[{\"cells\":[\"R1C1\",\"R9C9\"]}]", "not of nine cells"},
      {",\"extraregion\":[{\"cells\":[\"R0C1\"]}]", "no valid “extraregion”"},
  };
  static const char *const scl[][2] = {
      {",ca:[{ce:[[0,0],[0,1]],v:10,unique:t}]", "killer cages"},
      {",l:[{wp:[[0.5,0.5],[0.5,2.5]],c:CFCFCF}]", "lines"},
      {",u:[{ct:[0.5,0.5],w:0.7,h:0.7,r:t}]", "underlays"},
      {",global:['nonconsecutive']", "nonconsecutive"},
  };
  PmValues solution;
  const PmValues givens = classic_sample(4, &solution).givens;
  for (gsize i = 0; i < G_N_ELEMENTS(fpuzzles); i++)
    assert_refused(fpuzzles_link(&givens, "{}", fpuzzles[i][0]), fpuzzles[i][1]);
  for (gsize i = 0; i < G_N_ELEMENTS(scl); i++)
    assert_refused(scl_link(&givens, "", scl[i][0]), scl[i][1]);
  assert_refused(fpuzzles_link(&givens, "{\"region\":null}", ""), "regions");
  assert_refused(fpuzzles_link(&givens, "{\"givenPencilMarks\":[1,10]}", ""), "givenPencilMarks");
  assert_refused(pack(FPUZZLES, "{\"size\":2,\"grid\":[[{},{}],[{},{}]],\"xv\":[1]}"), "2×2, xv");
  assert_refused(pack("SCv7_32_", "{\"gridSize\":9,\"givenConstraints\":[{\"type\":\"renban\"}]}"),
                 "renban");
  assert_refused(pack("SCv7_32_", "{\"gridSize\":9,\"regions\":[]}"), "regions");
  assert_refused(g_strdup("SCv5_abc"), "only SCv7");
  assert_refused(g_strdup(".~R1C1_5.Cage~10~R2C1~R2C2"), "Cage");
  assert_refused(g_strdup(".Doppelganger\n# A remark\n.~R1C1_5"), "Doppelganger");
  assert_refused(g_strdup(".Shape~16x16.~RaCa_12"), "16x16");
  assert_refused(g_strdup(".NoBoxes.~R1C1_5"), "NoBoxes");
  assert_refused(g_strdup(".~R1C1_5~R1C"), "no valid “Given”");
  assert_refused(g_strdup(".AllDifferent~R1C1~R1C2~R1C3~R1C4~R1C5~R1C6~R1C7~R1C8~R2C1"
                          ".AllDifferent~R1C1~R1C2~R1C3~R1C4~R1C5~R1C6~R1C7~R1C8~R2C2"),
                 "overlap");
}

static void test_shorthand(void) {
  PmValues solution;
  PmPuzzle puzzle = classic_sample(5, &solution);
  g_autoptr(PmRecord) record = read_with_notice(
      scl_link(&puzzle.givens, "",
               ",ca:[{v:'author: O\\'Own'}],metadata:{t:'a:b, [c]',rules:['Normal','rules']}"),
      NULL);
  g_assert_true(pm_puzzle_equal(&record->puzzle, &puzzle));
  g_assert_cmpstr(record->title, ==, "a:b, [c]");
  g_assert_cmpstr(record->author, ==, "O'Own");

  puzzle = (PmPuzzle){rules_of("rising-diagonal,anti-king")};
  for (int cell = 0; cell < PM_CELLS; cell++)
    puzzle.offered.cells[cell] = pm_digit_bit(2) | pm_digit_bit(9);
  assert_reads_as(scl_link(&(PmValues){0}, "{centremarks:[2,'9']}",
                           ",l:[{c:34BBE6,th:2,wp:[[9,0],[0,9]]}],global:['antiking']"),
                  &puzzle, NULL);
}

/* With the fewest givens that leave it one solution under its rules. */
static PmPuzzle anti_knight_sample(void) {
  const PmValues solution = sample_variant_solution();
  PmPuzzle puzzle = pm_puzzle_from_givens(rules_of("anti-knight"), &solution);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    puzzle.givens.cells[cell] = 0;
    const PmGrid start = pm_puzzle_candidates(&puzzle);
    if (pm_solve(pm_puzzle_rules(&puzzle), &start, PM_SOLVER_AUTO, NULL).verdict !=
        PM_VERDICT_UNIQUE)
      puzzle.givens.cells[cell] = solution.cells[cell];
  }
  return puzzle;
}

static void test_rules_only_in_words(void) {
  const PmPuzzle knight = anti_knight_sample();
  assert_reads_as(
      scl_link(&knight.givens, "", ",metadata:{rules:'No repeat a Knight\\'s move away'}"), &knight,
      "Anti-knight");
  assert_refused(fpuzzles_link(&knight.givens, "{}", ",\"ruleset\":\"It is non-consecutive.\""),
                 "“non-consecutive” only in words");
  assert_refused(fpuzzles_link(&knight.givens, "{\"c\":\"#FF0000\"}", ""), "colours");
  const PmPuzzle open = pm_puzzle_from_givens(PM_STANDARD_RULES, &knight.givens);
  assert_reads_as(fpuzzles_link(&open.givens, "{}", ",\"ruleset\":\"Primes never touch.\""), &open,
                  "Primes never touch");

  PmValues solution;
  const PmPuzzle classic = classic_sample(6, &solution);
  assert_reads_as(
      fpuzzles_link(&classic.givens, "{}", ",\"ruleset\":\"Normal rules.\",\"arrow\":[]"), &classic,
      NULL);
  assert_reads_as(fpuzzles_link(&classic.givens, "{\"c\":\"#FF0000\"}", ""), &classic, "colours");
  g_autofree char *line = pm_values_to_line(&solution);
  g_autofree char *other = g_strdup_printf(",\"solution\":\"%s\"", line);
  assert_refused(fpuzzles_link(&knight.givens, "{}", other), "solution does not fit");
}

static void test_entered_solution_is_no_progress(void) {
  PmValues solution;
  const PmPuzzle puzzle = classic_sample(7, &solution);
  g_autoptr(GString) json = g_string_new("{\"size\":9,\"grid\":[[");
  for (int cell = 0; cell < PM_CELLS; cell++)
    g_string_append_printf(json, "%s{\"value\":%d,\"given\":%s}",
                           !cell                  ? ""
                           : pm_cell_column(cell) ? ","
                                                  : "],[",
                           solution.cells[cell], puzzle.givens.cells[cell] ? "true" : "false");
  assert_reads_as(pack(FPUZZLES, g_string_append(json, "]]}")->str), &puzzle, NULL);
}

static void test_full_grid_of_givens_states_no_solution(void) {
  PmRecord record = {{.offered = pm_grid_full()}};
  classic_sample(7, &record.puzzle.givens);
  record.puzzle.givens.cells[0] = record.puzzle.givens.cells[1];
  assert_reads_as(pm_write_iss(&record), &record.puzzle, NULL);
  assert_reads_as(fpuzzles_link(&record.puzzle.givens, "{}", ""), &record.puzzle, NULL);
}

static void test_iss_over_lines(void) {
  PmValues solution;
  const PmRecord first = {classic_sample(8, &solution)}, second = {classic_sample(9, &solution)};
  g_autofree char *one = pm_write_iss(&first), *two = pm_write_iss(&second);
  g_autofree char *text = g_strdup_printf(
      "# title: One\n.AntiKing\n%s\n\n.Diagonal~1\n\n# title: Two\n.Windoku\n%s\n%s\n", one, two,
      one);
  g_autoptr(PmReading) reading = try_to_read(text, -1, NULL);
  static const char *const expected[][2] = {
      {"rising-diagonal,anti-king", "One"}, {"windoku", "Two"}, {"", NULL}};
  g_assert_cmpuint(reading->remarks->len, ==, 0);
  g_assert_cmpuint(reading->records->len, ==, G_N_ELEMENTS(expected));
  for (guint i = 0; i < reading->records->len; i++) {
    const PmRecord *record = reading->records->pdata[i];
    g_assert_true(pm_variants_equal(record->puzzle.variants, rules_of(expected[i][0])));
    g_assert_true(
        pm_values_equal(&record->puzzle.givens, &(i == 1 ? &second : &first)->puzzle.givens));
    g_assert_cmpstr(record->title, ==, expected[i][1]);
  }
  assert_refused(g_strconcat(one, "\n\n.Thermo~R1C1~R1C2\n", NULL), "Thermo");
}

static void test_cut_short(void) {
  PmValues solution;
  const PmRecord record = {classic_sample(10, &solution)};
  for (gsize site = 0; site < 3; site++) {
    g_autofree char *link = pm_writer_find(sites[site])->write(&record);
    for (gsize length = 80; length + 6 < strlen(link); length += 7)
      assert_refused(g_strndup(link, length), "cut short");
  }
}

static void test_damaged_json(void) {
  PmValues solution;
  const PmRecord record = {classic_sample(11, &solution)};
  g_autofree char *link = pm_writer_find("fpuzzles")->write(&record);
  g_autofree char *json = pm_lz_string_unpack(link + strlen(FPUZZLES), NULL);
  for (gsize at = 0; at < strlen(json); at += 13) {
    g_autofree char *damaged = g_strdup(json);
    damaged[at] = "0,[}'\\t:"[at % 8];
    check_links((const guint8 *)damaged, strlen(damaged));
  }
}

static char *list_destinations(const PmRecord *record) {
  int count = 0;
  const PmDestination *destinations = pm_destinations(&count);
  GString *list = g_string_new(NULL);
  for (int i = 0; i < count; i++) {
    if (!pm_destination_takes(&destinations[i], record))
      continue;
    g_string_append_printf(list, "%s ", destinations[i].form);
    assert_reads_as(pm_destination_write(&destinations[i], record), &record->puzzle, NULL);
  }
  return g_string_free(list, FALSE);
}

static void test_destinations(void) {
  PmValues solution;
  PmRecord record = {pencilmark_sample(12, &solution)};
  g_autofree char *all = list_destinations(&record);
  g_assert_cmpstr(all, ==, "sudokupad fpuzzles coach table hodoku candidates sudokuwiki iss ");
  record.puzzle.variants = rules_of("anti-knight");
  g_autofree char *some = list_destinations(&record);
  g_assert_cmpstr(some, ==, "sudokupad fpuzzles coach table iss ");

  record.puzzle = classic_sample(12, &solution);
  g_autofree char *classic = list_destinations(&record);
  g_assert_cmpstr(classic, ==, all);
  const PmDestination *explainer = &pm_destinations(&(int){0})[5];
  g_autofree char *line = pm_destination_write(explainer, &record);
  g_assert_cmpuint(strlen(line), ==, PM_CELLS);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/links/lz-string", test_lz_string);
  g_test_add_func("/links/limit", test_limit);
  g_test_add_func("/links/rules", test_rules_come_back);
  g_test_add_func("/links/table", test_table_has_boxes_unless_jigsaw);
  g_test_add_func("/links/clue-cells", test_clue_cells_and_solution);
  g_test_add_func("/links/among-words", test_links_among_words);
  g_test_add_func("/links/short", test_short_links);
  g_test_add_func("/links/foreign", test_foreign_constraints);
  g_test_add_func("/links/shorthand", test_shorthand);
  g_test_add_func("/links/rules-in-words", test_rules_only_in_words);
  g_test_add_func("/links/entered-solution", test_entered_solution_is_no_progress);
  g_test_add_func("/links/full-grid", test_full_grid_of_givens_states_no_solution);
  g_test_add_func("/links/iss-lines", test_iss_over_lines);
  g_test_add_func("/links/cut-short", test_cut_short);
  g_test_add_func("/links/damaged", test_damaged_json);
  g_test_add_func("/links/destinations", test_destinations);
  return g_test_run();
}
