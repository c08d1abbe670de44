#include "engine/logic/sweep.h"
#include "tests/logic/fixtures.h"

#define UNIQUENESS (FIXTURE_BIT(UNIQUE_RECTANGLE) | FIXTURE_BIT(UNIQUE_LOOP) | FIXTURE_BIT(BUG))

typedef struct {
  Fixture fixture;
  PmPosition position;
} Replay;

/* The path is what a player gets by asking for one hint after another. */
static bool replay_step(const PmStep *step, const PmBoard *before, gpointer data) {
  Replay *replay = data;
  assert_step_sound(step, before, &replay->fixture.solution);
  PmBoard board;
  pm_board_init(&board, &replay->fixture.puzzle, &replay->position);
  board.unique = true;
  g_assert_true(pm_grid_equal(&board.grid, &before->grid));
  g_assert_cmpmem(board.slots, sizeof board.slots, before->slots, sizeof before->slots);

  if (step->rating > 23 && step->rating < 54) {
    g_autoptr(GPtrArray) all = pm_all_steps(
        &board, PATTERN_TECHNIQUES & ~FIXTURE_BIT(X_CHAIN) & ~FIXTURE_BIT(ALS_XY_WING), NULL);
    g_assert_cmpint(((PmStep *)all->pdata[0])->rating, ==, step->rating);
  }
  pm_step_apply(step, &replay->position);
  return true;
}

static void test_explain(void) {
  for (int seed = 0; seed < 24; seed++) {
    Replay replay = {seed % 3 ? fixture_pencilmark(pm_variants_of(seed % 8), seed, 28)
                              : fixture_classic(PM_STANDARD_RULES, seed)};
    g_assert_true(pm_explain(&replay.fixture.board, replay_step, &replay, NULL));
    const PmValues values = pm_position_values(&replay.position, &replay.fixture.puzzle);
    g_assert_true(pm_values_equal(&values, &replay.fixture.solution));
  }
}

static bool cancel_at_once(const PmStep *step, const PmBoard *before, gpointer cancellable) {
  g_assert_false(g_cancellable_is_cancelled(cancellable));
  g_cancellable_cancel(cancellable);
  return true;
}

static void test_cancel(void) {
  const Fixture fixture = fixture_classic(PM_STANDARD_RULES, 1);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  const PmLimit limit = pm_limit_new(cancellable, 0);
  g_assert_false(pm_explain(&fixture.board, cancel_at_once, cancellable, &limit));
  g_autoptr(GPtrArray) steps = pm_all_steps(&fixture.board, PM_ALL_TECHNIQUES, &limit);
  g_assert_cmpuint(steps->len, ==, 0);
}

static void test_verdicts(void) {
  const Fixture fixture = fixture_pencilmark(PM_STANDARD_RULES, 1, 20);
  PmBoard board;
  g_assert_cmpint(pm_board_prepare(&board, &fixture.puzzle, NULL, NULL), ==, PM_VERDICT_UNIQUE);
  g_assert_true(board.unique);

  PmPosition mistaken = {0};
  pm_grid_add(&mistaken.struck, 40, fixture.solution.cells[40]);
  g_assert_cmpint(pm_board_prepare(&board, &fixture.puzzle, &mistaken, NULL), ==, PM_VERDICT_NONE);

  PmPuzzle puzzle = fixture.puzzle;
  pm_grid_remove(&puzzle.offered, 40, fixture.solution.cells[40]);
  g_assert_cmpint(pm_board_prepare(&board, &puzzle, NULL, NULL), ==, PM_VERDICT_NONE);

  puzzle.offered = pm_grid_full();
  g_assert_cmpint(pm_board_prepare(&board, &puzzle, NULL, NULL), ==, PM_VERDICT_MULTIPLE);
  g_assert_false(board.unique);
}

static void test_full_board(void) {
  const Fixture fixture = fixture_classic(PM_STANDARD_RULES, 1);
  PmBoard board;
  pm_board_init(&board, &fixture.puzzle, &(PmPosition){.placed = fixture.solution});
  g_assert_null(pm_next_step(&board, NULL));
  const PmPathSummary summary = pm_summarize_path(&board, NULL);
  g_assert_true(summary.solved);
  g_assert_cmpint(summary.effort, ==, 0);
}

static void test_effort(void) {
  g_assert_cmpint(pm_effort_of(10), ==, 1);
  g_assert_cmpint(pm_effort_of(30), ==, 4);
  g_assert_cmpint(pm_effort_of(90), ==, 256);
}

static void test_no_duplicates(void) {
  const Fixture fixture = fixture_pencilmark(PM_STANDARD_RULES, 3, 30);
  g_autoptr(GPtrArray) steps = pm_all_steps(&fixture.board, PATTERN_TECHNIQUES, NULL);
  g_assert_cmpuint(steps->len, >, 20);
  for (guint i = 1; i < steps->len; i++) {
    const PmStep *step = steps->pdata[i];
    for (guint j = 0; j < i; j++) {
      const PmStep *earlier = steps->pdata[j];
      g_assert_cmpint(earlier->rating, <=, step->rating);
      g_assert_false(
          earlier->technique == step->technique &&
          pm_grid_equal(&earlier->candidates[PM_ROLE_PLACE], &step->candidates[PM_ROLE_PLACE]) &&
          pm_grid_equal(&earlier->candidates[PM_ROLE_REMOVE], &step->candidates[PM_ROLE_REMOVE]));
    }
  }
}

static guint count_steps(const PmBoard *board, PmTechniqueSet techniques) {
  g_autoptr(GPtrArray) steps = pm_all_steps(board, techniques, NULL);
  return steps->len;
}

static void test_trial(void) {
  const Fixture fixture = fixture_pencilmark(pm_variants_of(PM_VARIANT_X), 1, 15);
  g_autoptr(GPtrArray) steps = pm_all_steps(&fixture.board, FIXTURE_BIT(TRIAL), NULL);
  g_assert_cmpint(steps->len, ==, pm_grid_count(&fixture.board.grid) - PM_CELLS);
  for (guint i = 0; i < steps->len; i++)
    assert_step_sound(steps->pdata[i], &fixture.board, &fixture.solution);
  assert_step_worded(steps->pdata[0]);
}

static void test_uniqueness_needs_verdict(void) {
  guint found = 0;
  for (int seed = 0; seed < 40; seed++) {
    PmBoard board = fixture_classic(PM_STANDARD_RULES, seed).board;
    pm_sweep(&board, PM_SCALE_TECHNIQUES, 34, NULL);
    found += count_steps(&board, UNIQUENESS);
    board.unique = false;
    g_assert_cmpuint(count_steps(&board, UNIQUENESS), ==, 0);
  }
  g_assert_cmpuint(found, >, 0);
}

/* Four cells whose digits could be swapped under the standard rules, the first among `firsts`. */
static bool find_rectangle(const PmValues *solution, PmCellSet firsts, int corners[4]) {
  PM_FOR_EACH_CELL (first, firsts)
    for (int far = 0; far < PM_CELLS; far++) {
      corners[0] = first;
      corners[1] = pm_cell_at(pm_cell_row(first), pm_cell_column(far));
      corners[2] = far;
      corners[3] = pm_cell_at(pm_cell_row(far), pm_cell_column(first));
      if (far != first && pm_cell_row(far) / 3 == pm_cell_row(first) / 3 &&
          solution->cells[first] == solution->cells[far] &&
          solution->cells[corners[1]] == solution->cells[corners[3]])
        return true;
    }
  return false;
}

/* Three corners have just the pair, and the first has a third digit too: type 1 would take the
 * true digit from it. The puzzle is unique since its first corner never had the other digit of the
 * pair, or since the swap breaks a diagonal. */
static void test_guard(gconstpointer data) {
  const PmVariants variants = pm_variants_of(GPOINTER_TO_INT(data));
  const PmRules *rules = pm_rules_get(variants);
  const PmCellSet firsts = !pm_variants_are_standard(variants)
                               ? rules->houses[PM_FIRST_VARIANT_HOUSE].set
                               : pm_cells_all();
  int traps = 0;
  for (int seed = 0; seed < 20; seed++) {
    const PmValues solution = fixture_pencilmark(variants, seed, 0).solution;
    int corners[4];
    if (!find_rectangle(&solution, firsts, corners))
      continue;
    PmGrid grid = pm_grid_from_values(&solution);
    const PmDigits pair = grid.cells[corners[0]] | grid.cells[corners[1]];
    for (int i = !pm_variants_are_standard(variants) ? 0 : 1; i < 4; i++)
      grid.cells[corners[i]] = pair;
    pm_grid_add(&grid, corners[0], pm_digits_first(PM_ALL_DIGITS & ~pair));

    const PmPuzzle puzzle = pm_puzzle_from_candidates(variants, &grid);
    PmBoard board;
    if (pm_board_prepare(&board, &puzzle, NULL, NULL) != PM_VERDICT_UNIQUE)
      continue;
    g_assert_cmpuint(count_steps(&board, UNIQUENESS), ==, 0);

    /* Without what the guard knows, the trap springs. */
    pm_board_init_grid(&board, pm_rules_get(PM_STANDARD_RULES), &grid);
    board.start = pm_grid_full();
    board.unique = true;
    g_assert_cmpuint(count_steps(&board, UNIQUENESS), >, 0);
    traps++;
  }
  g_assert_cmpint(traps, >, 3);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/path/explain", test_explain);
  g_test_add_func("/path/cancel", test_cancel);
  g_test_add_func("/path/verdicts", test_verdicts);
  g_test_add_func("/path/full-board", test_full_board);
  g_test_add_func("/path/effort", test_effort);
  g_test_add_func("/path/no-duplicates", test_no_duplicates);
  g_test_add_func("/path/trial", test_trial);
  g_test_add_func("/path/uniqueness/needs-verdict", test_uniqueness_needs_verdict);
  g_test_add_data_func("/path/uniqueness/starting-candidates", GINT_TO_POINTER(PM_VARIANT_NONE),
                       test_guard);
  g_test_add_data_func("/path/uniqueness/every-house", GINT_TO_POINTER(PM_VARIANT_X), test_guard);
  return g_test_run();
}
