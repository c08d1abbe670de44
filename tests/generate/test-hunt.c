#include "engine/core/error.h"
#include "engine/generate/diagonal.h"
#include "engine/generate/hunt/builtin-finds.h"
#include "engine/generate/hunt/climb.h"
#include "engine/generate/hunt/hunt.h"
#include "engine/generate/hunt/move-givens.h"
#include "engine/generate/hunt/resistance.h"
#include "engine/generate/hunt/trade-eliminations.h"
#include "engine/generate/minimize.h"
#include "engine/logic/rating.h"
#include "engine/search/solve.h"

enum {
  AMPLE_BUDGET = 1 << 24,
};

typedef struct {
  PmHuntGoal goal;
  int target;
  PmVariants variants;
  PmSolver solver;
  int n_threads;
  GPtrArray *starts;
  GPtrArray *finds;
} Quest;

static PmRecord *generate(const PmGeneration *generation, void *data, GError **error) {
  const Quest *quest = data;
  PmDiagonalOptions options = PM_DIAGONAL_DEFAULTS;
  options.variants = quest->variants;
  return pm_diagonal(&options, generation, error);
}

static PmSolved solve(const PmPuzzle *puzzle) {
  const PmGrid grid = pm_puzzle_candidates(puzzle);
  const PmOutcome outcome = pm_solve(pm_puzzle_rules(puzzle), &grid, PM_SOLVER_AUTO, NULL);
  g_assert_cmpint(outcome.verdict, ==, PM_VERDICT_UNIQUE);
  return (PmSolved){*puzzle, outcome.solutions[0]};
}

static const PmRecord *last_of(const GPtrArray *records) {
  return records->pdata[records->len - 1];
}

static bool check_find(const PmRecord *record, int score, void *data) {
  const Quest *quest = data;
  solve(&record->puzzle);
  g_assert_true(pm_variants_equal(record->puzzle.variants, quest->variants));
  g_assert_cmpint(score, ==, pm_hunt_stated_score(quest->goal, record));
  if (quest->goal == PM_HUNT_RATING)
    g_assert_cmpint(score, ==, pm_rate_unique(&record->puzzle, PM_NO_CEILING, NULL).er);
  if (quest->goal == PM_HUNT_DEPTH)
    g_assert_cmpint(score, ==, pm_depth_of_puzzle(&record->puzzle, NULL).levels);
  if (quest->finds->len > 0)
    g_assert_cmpint(score, >, pm_hunt_stated_score(quest->goal, last_of(quest->finds)));
  g_ptr_array_add(quest->finds, pm_record_copy(record));
  return score < quest->target;
}

static GPtrArray *pursue(Quest quest) {
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  quest.finds = g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free);
  const PmHunt hunt = {
      quest.goal,   quest.starts, generate, check_find, &quest, 1, MAX(quest.n_threads, 1),
      quest.solver, {cancellable}};
  g_assert_true(pm_hunt_run(&hunt, NULL));
  g_assert_cmpint(pm_hunt_stated_score(quest.goal, last_of(quest.finds)), >=, quest.target);
  return quest.finds;
}

static void test_candidates(void) {
  g_autoptr(GPtrArray) first = pursue((Quest){PM_HUNT_CANDIDATES, 630});
  g_autoptr(GPtrArray) again = pursue((Quest){PM_HUNT_CANDIDATES, 630});
  g_assert_cmpuint(first->len, ==, again->len);
  g_assert_true(pm_puzzle_equal(&last_of(first)->puzzle, &last_of(again)->puzzle));
  g_ptr_array_unref(pursue((Quest){PM_HUNT_CANDIDATES, 620, .n_threads = 3}));
  g_ptr_array_unref(pursue((Quest){PM_HUNT_CANDIDATES, 560, .solver = PM_SOLVER_DLX}));
  g_ptr_array_unref(pursue((Quest){PM_HUNT_CANDIDATES, 560, pm_variants_of(PM_VARIANT_X)}));
}

static void test_resuming(void) {
  g_autoptr(GPtrArray) before = pursue((Quest){PM_HUNT_CANDIDATES, 600});
  g_autoptr(GPtrArray) after =
      pursue((Quest){PM_HUNT_CANDIDATES, 625, .n_threads = 2, .starts = before});
  const PmRecord *resumed = after->pdata[0];
  g_assert_true(pm_puzzle_equal(&resumed->puzzle, &last_of(before)->puzzle));
}

static void test_rating(void) {
  g_autoptr(GPtrArray) finds = pursue((Quest){PM_HUNT_RATING, g_test_slow() ? 100 : 91});
  g_assert_cmpuint(finds->len, >, 1);
  g_assert_true(pm_puzzle_is_classic(&last_of(finds)->puzzle));

  /* What a start claims decides its turn, and is never taken for its score. */
  PmRecord *liar = finds->pdata[0];
  g_free(liar->rating);
  liar->rating = g_strdup("11.9");
  g_autoptr(GPtrArray) resumed = pursue((Quest){PM_HUNT_RATING, 1, .starts = finds});
  g_assert_true(pm_puzzle_equal(&last_of(resumed)->puzzle, &liar->puzzle));
}

static void test_depth(void) {
  g_autoptr(GPtrArray) finds = pursue((Quest){PM_HUNT_DEPTH, g_test_slow() ? 2 : 1});
  g_assert_true(pm_puzzle_is_classic(&last_of(finds)->puzzle));
  g_autoptr(GPtrArray) resumed = pursue((Quest){PM_HUNT_DEPTH, 1, .starts = finds});
  g_assert_true(pm_puzzle_equal(&last_of(resumed)->puzzle, &last_of(finds)->puzzle));
}

static PmRecord *fail(const PmGeneration *generation, void *data, GError **error) {
  g_set_error_literal(error, PM_ERROR, PM_ERROR_IMPOSSIBLE, "No start");
  return NULL;
}

static void keep_depth(const PmClimb *climb, const PmPuzzle *puzzle, PmDepth depth) {
  *(PmDepth *)climb->data = depth;
}

static void test_stopping_leaves_a_classic_depth_exact(void) {
  const PmBuiltinFind *find = pm_builtin_finds;
  while (find->goal != PM_HUNT_DEPTH)
    find++;
  g_autoptr(PmRecord) record = pm_builtin_find_to_record(find);
  g_assert_true(pm_puzzle_is_classic(&record->puzzle));
  const PmSolved start = solve(&record->puzzle);
  g_autoptr(GCancellable) stopped = g_cancellable_new();
  g_cancellable_cancel(stopped);
  PmDepth depth = {0};
  PmClimb climb = {
      .generation.limit = &(PmLimit){stopped}, .offer_depth = keep_depth, .data = &depth};
  pm_climb_for_depth(&climb, &start);
  g_assert_true(depth.exact);
  g_assert_cmpint(depth.levels, ==, 2);
}

static void test_failing_method(void) {
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;
  g_assert_false(
      pm_hunt_run(&(PmHunt){.generate = fail, .n_threads = 3, .limit = {cancellable}}, &error));
  g_assert_error(error, PM_ERROR, PM_ERROR_IMPOSSIBLE);
}

static PmPuzzle make_classic(void) {
  g_autoptr(PmRecord) record = generate(&(PmGeneration){2}, &(Quest){0}, NULL);
  return record->puzzle;
}

static void assert_minimal(const PmPuzzle *puzzle) {
  bool minimal = false;
  g_assert_true(pm_check_minimal(puzzle, PM_SOLVER_AUTO, NULL, &minimal, NULL));
  g_assert_true(minimal);
}

static void test_neighbours(void) {
  PmRandom random = pm_random_new(3, 0);
  g_autoptr(PmSearcher) searcher = pm_searcher_new(pm_rules_get(PM_STANDARD_RULES), PM_SOLVER_AUTO);
  pm_searcher_set_budget(searcher, AMPLE_BUDGET);
  const PmPuzzle classic = make_classic();
  for (int found = 0; found < 20;) {
    PmPuzzle child = classic;
    if (!pm_move_givens(searcher, &random, &child))
      continue;
    found++;
    g_assert_false(pm_puzzle_equal(&child, &classic));
    assert_minimal(&child);
  }

  g_autoptr(GPtrArray) finds = pursue((Quest){PM_HUNT_CANDIDATES, 630});
  g_autoptr(PmTrader) trader = pm_trader_new(searcher, &random);
  PmSolved current = solve(&last_of(finds)->puzzle);
  for (int moved = 0; moved < 10;) {
    const PmPuzzle before = current.puzzle;
    const bool stepped = pm_trader_step(trader, &current, 2);
    g_assert_cmpint(stepped, !=, pm_puzzle_equal(&before, &current.puzzle));
    if (!stepped)
      continue;
    moved++;
    const PmSolved checked = solve(&current.puzzle);
    g_assert_true(pm_values_equal(&checked.solution, &current.solution));
    assert_minimal(&current.puzzle);
  }
}

static void test_search_gives_up(void) {
  const PmPuzzle classic = make_classic();
  const PmGrid grid = pm_puzzle_candidates(&classic);
  for (PmSolver solver = PM_SOLVER_AUTO; solver <= PM_SOLVER_DLX; solver++) {
    g_autoptr(PmSearcher) hasty = pm_searcher_new(pm_rules_get(PM_STANDARD_RULES), solver);
    pm_searcher_set_budget(hasty, 1);
    g_autoptr(PmSearcher) patient = pm_searcher_new(pm_rules_get(PM_STANDARD_RULES), solver);
    pm_searcher_set_budget(patient, AMPLE_BUDGET);
    g_assert_true(pm_searcher_count(hasty, &grid, 2, NULL).interrupted);
    const PmTally tally = pm_searcher_count(patient, &grid, 2, NULL);
    g_assert_false(tally.interrupted);
    g_assert_cmpuint(tally.count, ==, 1);
  }
}

static void test_resistance(void) {
  const PmPuzzle classic = make_classic();
  PmPuzzle turned = classic, solved = classic;
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const int digit = classic.givens.cells[pm_cell_at(pm_cell_column(cell), pm_cell_row(cell))];
    turned.givens.cells[cell] = digit ? digit % PM_DIGITS + 1 : 0;
  }
  solved.givens = solve(&classic).solution;
  g_assert_cmpint(pm_resistance(&classic), >, 0);
  g_assert_cmpint(pm_resistance(&classic), ==, pm_resistance(&turned));
  g_assert_cmpint(pm_resistance(&solved), ==, 0);
}

/* A pencilmark puzzle's rating takes minutes, so its quick check is only for the highest level. */
static void check_rating(const PmRecord *record) {
  const int stated = pm_hunt_stated_score(PM_HUNT_RATING, record);
  if ((g_test_slow() || pm_puzzle_is_classic(&record->puzzle)) &&
      !g_str_has_suffix(record->rating, "+")) {
    const PmRating rating = pm_rate_unique(&record->puzzle, PM_NO_CEILING, NULL);
    g_autofree char *text = pm_rating_to_string(&rating);
    g_assert_cmpstr(text, ==, record->rating);
    return;
  }
  const int ceiling = (g_test_slow() ? stated : pm_level_lowest(PM_LEVEL_EXTREME)) - 1;
  g_assert_cmpint(pm_rate_unique(&record->puzzle, ceiling, NULL).kind, ==, PM_RATING_ABOVE_CEILING);
}

static void check_depth(const PmRecord *record) {
  const PmDepth stated = pm_hunt_stated_depth(record);
  g_assert_true(stated.exact);
  g_assert_cmpint(pm_depth_of_puzzle(&record->puzzle, NULL).levels, ==, stated.levels);
}

static void test_trophies(void) {
  int most_candidates = 0;
  for (const PmBuiltinFind *find = pm_builtin_finds; find->line; find++) {
    g_autoptr(PmRecord) record = pm_builtin_find_to_record(find);
    solve(&record->puzzle);
    if (find->goal == PM_HUNT_RATING)
      check_rating(record);
    else if (find->goal == PM_HUNT_DEPTH)
      check_depth(record);
    else
      most_candidates = MAX(most_candidates, pm_hunt_stated_score(find->goal, record));
  }
  g_assert_cmpint(most_candidates, ==, 643);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/hunt/candidates", test_candidates);
  g_test_add_func("/hunt/resuming", test_resuming);
  g_test_add_func("/hunt/rating", test_rating);
  g_test_add_func("/hunt/depth", test_depth);
  g_test_add_func("/hunt/stopped-depth", test_stopping_leaves_a_classic_depth_exact);
  g_test_add_func("/hunt/failing-method", test_failing_method);
  g_test_add_func("/hunt/neighbours", test_neighbours);
  g_test_add_func("/hunt/search-gives-up", test_search_gives_up);
  g_test_add_func("/hunt/resistance", test_resistance);
  g_test_add_func("/hunt/trophies", test_trophies);
  return g_test_run();
}
