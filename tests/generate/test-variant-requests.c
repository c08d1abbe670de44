/* Requests under jigsaw and chess rules, in every combination with the others. */
#include <string.h>

#include "engine/core/error.h"
#include "engine/core/region-map.h"
#include "engine/core/rule-set.h"
#include "engine/formats/stored-row.h"
#include "engine/generate/jigsaw.h"
#include "engine/generate/request.h"
#include "engine/search/solvable.h"

enum {
  N_COMBINATIONS = 2 << PM_RULE_JIGSAW,
};

static PmRecord *make(const char *text) {
  g_autoptr(GError) error = NULL;
  PmRequest request;
  g_assert_true(pm_request_from_text(text, &request, NULL));
  PmRecord *record = pm_request_run(&request, (PmGeneration){0}, &error);
  g_assert_no_error(error);
  return record;
}

static PmVerdict verdict_under(PmPuzzle puzzle, PmVariants variants) {
  puzzle.variants = variants;
  const PmGrid grid = pm_puzzle_candidates(&puzzle);
  return pm_solve(pm_puzzle_rules(&puzzle), &grid, PM_SOLVER_AUTO, NULL).verdict;
}

static void assert_unique_by_its_rules(const PmPuzzle *puzzle) {
  const PmVariants bare = pm_variants_with_rule_set(puzzle->variants, 1 << PM_RULE_JIGSAW);
  g_assert_cmpint(verdict_under(*puzzle, puzzle->variants), ==, PM_VERDICT_UNIQUE);
  g_assert_cmpint(verdict_under(*puzzle, PM_STANDARD_RULES), !=, PM_VERDICT_UNIQUE);
  if (!pm_variants_equal(bare, puzzle->variants))
    g_assert_cmpint(verdict_under(*puzzle, bare), ==, PM_VERDICT_MULTIPLE);
}

/* The digits' names are free, so the middle row may be taken as 1 to 9. */
static void assert_no_solution(PmVariants variants) {
  PmValues row = {0};
  for (int column = 0; column < PM_DIGITS; column++)
    row.cells[pm_cell_at(4, column)] = column + 1;
  g_assert_cmpint(verdict_under(pm_puzzle_from_givens(variants, &row), variants), ==,
                  PM_VERDICT_NONE);
}

static void test_every_combination_is_made_or_refused(void) {
  int n_refused = 0;
  for (PmRuleSet rules = 1; rules < N_COMBINATIONS; rules++) {
    PmRequest request = pm_request_new(PM_METHOD_GRADED);
    request.level = PM_LEVEL_EASY;
    pm_request_set_rules(&request, pm_wanted_rules_of(rules));
    g_autoptr(GError) error = NULL;
    g_autoptr(PmRecord) record = pm_request_run(&request, (PmGeneration){0}, &error);
    g_assert_cmpint(pm_request_check(&request, NULL), ==, record != NULL);
    if (record) {
      g_assert_cmpuint(pm_variants_rule_set(record->puzzle.variants), ==, rules);
      assert_unique_by_its_rules(&record->puzzle);
      continue;
    }
    n_refused++;
    g_assert_error(error, PM_ERROR, PM_ERROR_IMPOSSIBLE);
    if (!request.draws_regions)
      assert_no_solution(request.variants);
    else if (g_test_slow())
      assert_no_solution(pm_variants_without_regions(request.variants));
  }
  g_assert_cmpint(n_refused, ==, 16);
}

static void assert_refused(const char *list, const char *reason) {
  g_autoptr(GError) error = NULL;
  PmWantedRules wanted;
  g_assert_true(pm_wanted_rules_from_string(list, &wanted, NULL));
  g_assert_false(pm_check_solvable(wanted, &error));
  g_assert_nonnull(strstr(error->message, reason));
}

static void test_a_refusal_names_the_rules_at_fault(void) {
  assert_refused("x,disjoint,anti-knight,anti-king,jigsaw", ": Sudoku X, Anti-knight, Anti-king");
  /* Region 1 is row 1 but for r1c9, whose digit it would need in r2c9, in the same column. */
  assert_refused("x,jigsaw=111111112222222221333333333444444444555555555666666666777777777"
                 "888888888999999999",
                 "These regions have no solution");
}

static int count_joints(PmCellSet cells) {
  int joints = 0;
  PM_FOR_EACH_CELL (cell, cells)
    joints += (pm_cell_column(cell) > 0 && pm_cells_has(cells, cell - 1)) +
              (pm_cell_row(cell) > 0 && pm_cells_has(cells, cell - PM_DIGITS));
  return joints;
}

static void test_regions_are_compact_and_varied(void) {
  g_autoptr(GHashTable) maps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (int seed = 0; seed < 12; seed++) {
    PmVariants variants = PM_STANDARD_RULES;
    PmRandom random = pm_random_new(seed, 0);
    g_assert_true(pm_draw_jigsaw(&variants, &random, NULL, NULL));
    g_assert_true(pm_variants_are_valid(variants));
    g_assert_true(g_hash_table_add(maps, pm_variants_to_string(variants)));
    for (int region = 1; region <= PM_DIGITS; region++) {
      const PmCellSet cells = pm_map_cells(variants.regions, region);
      g_assert_cmpint(pm_cells_count(pm_cells_piece_starts(cells)), ==, 1);
      g_assert_cmpint(count_joints(cells), >=, 10);
    }
  }
}

static void test_every_method_and_style(const void *rules) {
  static const char *const options[] = {
      "--method graded --level medium",
      "--method graded --level medium --style cells --symmetry rotational",
      "--method graded --level medium --style runs",
      "--method graded --requires naked-pair",
      "--method eliminate",
      "--method classic",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(options); i++) {
    g_autofree char *text = g_strdup_printf("%s --rules %s", options[i], (const char *)rules);
    g_autoptr(PmRecord) record = make(text);
    assert_unique_by_its_rules(&record->puzzle);
  }
}

/* A dozen digits settle such a board, so no solve stalls as late as under the standard rules. */
static void test_strict_rules_reach_hard(void) {
  g_autoptr(PmRecord) record =
      make("--method graded --level hard --rules anti-knight,anti-king --seed 3");
  assert_unique_by_its_rules(&record->puzzle);
  const double rating = g_ascii_strtod(record->rating, NULL);
  g_assert_true(rating > 3.5 && rating < 5.5);
}

static void test_a_map_that_adds_nothing_is_not_needed(void) {
  PmRequest request = pm_request_new(PM_METHOD_GRADED);
  request.level = PM_LEVEL_EASY;
  for (int cell = 0; cell < PM_CELLS; cell++) {
    request.variants.regions[cell] = 1 + pm_cell_box(cell);
    request.variants.extra_regions[cell] = pm_cell_row(cell) == 0;
  }
  g_autoptr(PmRecord) record = pm_request_run(&request, (PmGeneration){0}, NULL);
  g_assert_cmpint(verdict_under(record->puzzle, request.variants), ==, PM_VERDICT_UNIQUE);
}

static void test_a_stated_map_gives_the_same_puzzle(void) {
  g_autoptr(PmRecord) drawn = make("--method graded --level easy --rules jigsaw --seed 4");
  g_autoptr(PmRecord) again = make(drawn->origin.request);
  g_autofree char *rules = pm_variants_to_string(drawn->puzzle.variants);
  g_autofree char *text =
      g_strconcat("--method graded --level easy --seed 4 --rules ", rules, NULL);
  g_autoptr(PmRecord) stated = make(text);
  g_assert_true(pm_puzzle_equal(&drawn->puzzle, &again->puzzle));
  g_assert_true(pm_puzzle_equal(&drawn->puzzle, &stated->puzzle));
}

static void test_a_collection_row_needs_version_2(void) {
  g_autoptr(PmRecord) record = make("--method graded --level easy --rules jigsaw,anti-king");
  g_clear_pointer(&record->origin.request, g_free);
  g_assert_cmpint(pm_stored_row_version(record), ==, 2);
  g_autoptr(GString) row = g_string_new(NULL);
  pm_stored_row_write(row, 1, record);
  guint number;
  g_autoptr(PmRecord) read = pm_stored_row_read(g_strdelimit(row->str, "\n", '\0'), &number);
  g_assert_true(pm_puzzle_equal(&read->puzzle, &record->puzzle));
  record->puzzle.variants = pm_variants_of(PM_VARIANT_ALL);
  g_assert_cmpint(pm_stored_row_version(record), ==, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/variants/every-combination", test_every_combination_is_made_or_refused);
  g_test_add_func("/variants/refusals", test_a_refusal_names_the_rules_at_fault);
  g_test_add_func("/variants/regions", test_regions_are_compact_and_varied);
  g_test_add_data_func("/variants/methods/jigsaw", "jigsaw", test_every_method_and_style);
  g_test_add_data_func("/variants/methods/knight", "anti-knight", test_every_method_and_style);
  g_test_add_data_func("/variants/methods/king", "anti-king", test_every_method_and_style);
  g_test_add_func("/variants/strict-rules", test_strict_rules_reach_hard);
  g_test_add_func("/variants/idle-map", test_a_map_that_adds_nothing_is_not_needed);
  g_test_add_func("/variants/stated-map", test_a_stated_map_gives_the_same_puzzle);
  g_test_add_func("/variants/collection-row", test_a_collection_row_needs_version_2);
  return g_test_run();
}
