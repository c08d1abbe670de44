/* Holds every way of solving to a counter that knows the rules only as they are worded, and so
 * shares no table with the engine. Every combination that has solutions is tried. */
#include "engine/core/rule-set.h"
#include "engine/generate/jigsaw.h"
#include "engine/search/relax.h"
#include "engine/search/solvable.h"
#include "engine/search/templates.h"
#include "engine/search/trace.h"
#include "tests/support/samples.h"

typedef struct {
  bool differ[PM_CELLS][PM_CELLS];
  guint64 count;
  PmGrid used; /* The candidates of all the solutions. */
} Counter;

static bool in_window(int line) {
  return line != 0 && line != 4 && line != 8;
}

static bool must_differ(const PmVariants *rules, int a, int b) {
  const int r = a / 9, c = a % 9, s = b / 9, d = b % 9, down = ABS(r - s), across = ABS(c - d);
  const bool x = rules->flags & PM_VARIANT_X;
  const bool cases[] = {
      r == s || c == d,
      rules->regions[0] ? rules->regions[a] == rules->regions[b] : r / 3 == s / 3 && c / 3 == d / 3,
      (x || rules->lone_diagonal == PM_FALLING_DIAGONAL) && r == c && s == d,
      (x || rules->lone_diagonal == PM_RISING_DIAGONAL) && r + c == 8 && s + d == 8,
      rules->flags & PM_VARIANT_WINDOKU && in_window(r) && in_window(c) && in_window(s) &&
          in_window(d) && (r < 4) == (s < 4) && (c < 4) == (d < 4),
      rules->flags & PM_VARIANT_DISJOINT && down % 3 == 0 && across % 3 == 0,
      rules->chess_moves & PM_MOVE_OF_KNIGHT && MIN(down, across) == 1 && MAX(down, across) == 2,
      rules->chess_moves & PM_MOVE_OF_KING && down == 1 && across == 1,
      rules->extra_regions[a] && rules->extra_regions[a] == rules->extra_regions[b],
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    if (cases[i])
      return a != b;
  return false;
}

static void count_from(Counter *counter, const PmGrid *grid, PmCellSet open) {
  int cell = pm_cells_first(open);
  if (cell < 0) {
    counter->count++;
    counter->used = pm_grid_union(&counter->used, grid);
    return;
  }
  PM_FOR_EACH_CELL (other, open)
    if (pm_digits_count(grid->cells[other]) < pm_digits_count(grid->cells[cell]))
      cell = other;
  pm_cells_remove(&open, cell);
  PM_FOR_EACH_DIGIT (digit, grid->cells[cell]) {
    PmGrid next = *grid;
    next.cells[cell] = pm_digit_bit(digit);
    PM_FOR_EACH_CELL (other, open)
      if (counter->differ[cell][other])
        pm_grid_remove(&next, other, digit);
    count_from(counter, &next, open);
  }
}

static void count_solutions(Counter *counter, const PmGrid *grid) {
  counter->count = 0;
  counter->used = (PmGrid){0};
  count_from(counter, grid, pm_cells_all());
}

static void assert_verdict(const PmOutcome *outcome, const Counter *counter) {
  g_assert_cmpint(outcome->verdict, ==, PM_VERDICT_NONE + MIN(counter->count, 2));
  for (int cell = 0; counter->count && cell < PM_CELLS; cell++)
    g_assert_true(pm_grid_has(&counter->used, cell, outcome->solutions[0].cells[cell]));
}

static void compare_solvers(const PmRules *rules, const PmGrid *grid, const Counter *counter) {
  for (PmSolver solver = PM_SOLVER_AUTO; solver <= PM_SOLVER_DLX; solver++) {
    g_autoptr(PmSearcher) searcher = pm_searcher_new(rules, solver);
    g_assert_cmpuint(pm_searcher_count(searcher, grid, 0, NULL).count, ==, counter->count);
    pm_searcher_set_budget(searcher, 1000 * 1000);
    g_assert_cmpuint(pm_searcher_count(searcher, grid, 0, NULL).count, ==, counter->count);
    const PmOutcome outcome = pm_solve_on_threads(rules, grid, solver, 2, NULL);
    assert_verdict(&outcome, counter);
  }
  g_autoptr(PmTrace) trace = pm_trace_record(rules, grid, G_MAXINT, NULL);
  assert_verdict(&trace->outcome, counter);
  PmGrid relaxed = *grid;
  pm_relax(rules, &relaxed, 50);
  const PmGrid lost = pm_grid_difference(&counter->used, &relaxed);
  g_assert_cmpint(pm_grid_count(&lost), ==, 0);
}

/* Noise around the solution. In turn it has a twin with two digits traded, or lacks a true
 * candidate, or has a solution of the standard rules as a decoy. */
static PmGrid varied_grid(PmRandom *random, const PmValues *solution, int round) {
  PmGrid grid = sample_candidates(random, solution, 5 + pm_random_below(random, 20));
  const int lacking = pm_random_below(random, PM_CELLS);
  const PmValues decoy = sample_solution(random);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    if (round % 3 == 0 && solution->cells[cell] <= 2)
      grid.cells[cell] |= pm_digit_bit(1) | pm_digit_bit(2);
    else if (round % 3 == 1 && cell == lacking)
      grid.cells[cell] ^= pm_digit_bit(solution->cells[cell]);
    else if (round % 3 == 2)
      pm_grid_add(&grid, cell, decoy.cells[cell]);
  }
  return grid;
}

static void add_extra_regions(PmVariants *variants, const PmValues *solution, PmRandom *random) {
  int order[PM_CELLS], uses[PM_DIGITS + 1] = {0};
  pm_random_order(random, order, PM_CELLS);
  for (int i = 0; i < PM_CELLS; i++) {
    const int region = ++uses[solution->cells[order[i]]];
    variants->extra_regions[order[i]] = region <= 2 ? region : 0;
  }
}

static void compare_under(PmRuleSet set, int seen[3]) {
  PmRandom random = pm_random_new(set, 0);
  PmVariants variants = pm_wanted_rules_of(set).variants;
  if (set & 1 << PM_RULE_JIGSAW)
    g_assert_true(pm_draw_jigsaw(&variants, &random, NULL, NULL));
  PmRules rules;
  pm_rules_init(&rules, variants);
  PmValues solution;
  g_assert_cmpint(pm_fill_empty_board(&rules, &(PmCoverSearch){&random}, &solution), ==,
                  PM_COVER_FOUND);
  if (set & 1 << PM_RULE_EXTRA_REGIONS)
    add_extra_regions(&variants, &solution, &random);
  pm_rules_init(&rules, variants);

  Counter counter;
  for (int a = 0; a < PM_CELLS; a++)
    for (int b = 0; b < PM_CELLS; b++)
      counter.differ[a][b] = must_differ(&variants, a, b);
  const PmGrid solved = pm_grid_from_values(&solution);
  count_solutions(&counter, &solved);
  g_assert_cmpuint(counter.count, ==, 1);
  for (int round = 0; round < (g_test_thorough() ? 300 : 6); round++) {
    const PmGrid grid = varied_grid(&random, &solution, round);
    count_solutions(&counter, &grid);
    seen[MIN(counter.count, 2)]++;
    compare_solvers(&rules, &grid, &counter);
  }
}

static void test_every_combination(void) {
  int seen[3] = {0};
  for (PmRuleSet set = 0; set < 1 << PM_N_RULES; set++) {
    const int n_diagonal_rules = __builtin_popcount(
        set & (1 << PM_RULE_X | 1 << PM_RULE_FALLING_DIAGONAL | 1 << PM_RULE_RISING_DIAGONAL));
    const bool usual = set < 1 << PM_RULE_FALLING_DIAGONAL || __builtin_popcount(set) <= 2;
    if (n_diagonal_rules <= 1 && (usual || g_test_thorough()) &&
        pm_check_solvable(pm_wanted_rules_of(set), NULL))
      compare_under(set, seen);
  }
  for (int count = 0; count <= 2; count++)
    g_assert_cmpint(seen[count], >, 50);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/every-rule/solvers-agree-with-brute-force", test_every_combination);
  return g_test_run();
}
