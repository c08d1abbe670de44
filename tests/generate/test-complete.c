#include "engine/core/error.h"
#include "engine/generate/complete.h"
#include "engine/logic/path.h"
#include "engine/logic/rating.h"

static PmCompleteOptions blank_options(PmStyle style, PmSymmetry symmetry, PmLevel level) {
  const PmGrid all = pm_grid_full();
  return (PmCompleteOptions){pm_puzzle_from_candidates(PM_STANDARD_RULES, &all), .style = style,
                             .symmetry = symmetry, .level = level};
}

static void lock(PmCompleteOptions *options, int cell, PmDigits digits) {
  options->puzzle.offered.cells[cell] = digits;
  pm_cells_add(&options->locked, cell);
}

/* 123, 234, 345 and so on. */
static void lock_diagonal(PmCompleteOptions *options, int length) {
  for (int i = 0; i < length; i++)
    lock(options, pm_cell_at(i, i), 0x7 << i);
}

static PmPuzzle check_completed(const PmCompleteOptions *options, guint64 index) {
  g_autoptr(GError) error = NULL;
  g_autoptr(PmRecord) record =
      pm_complete(options, &(PmGeneration){.seed = 1, .index = index}, &error);
  g_assert_no_error(error);
  const PmPuzzle puzzle = record->puzzle;
  PmCellSet clues = pm_clue_cells(&puzzle.offered);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const PmDigits offered = puzzle.offered.cells[cell];
    if (pm_cells_has(options->locked, cell)) {
      g_assert_cmpint(offered, ==, options->puzzle.offered.cells[cell]);
      g_assert_cmpint(puzzle.givens.cells[cell], ==, options->puzzle.givens.cells[cell]);
    } else {
      g_assert_true(offered == PM_ALL_DIGITS || pm_style_allows_clue(options->style, offered));
      g_assert_cmpint(puzzle.givens.cells[cell], ==, 0);
    }
    if (puzzle.givens.cells[cell])
      pm_cells_add(&clues, cell);
  }
  g_assert_true(pm_cells_equal(clues, pm_symmetry_complete(options->symmetry, clues)));

  PmBoard board;
  g_assert_cmpint(pm_board_prepare(&board, &puzzle, NULL, NULL), ==, PM_VERDICT_UNIQUE);
  const PmRating rating = pm_rate(&board, pm_level_highest(PM_LEVEL_MASTER), NULL);
  g_assert_cmpint(pm_level_of(rating.er), ==, options->level);
  g_autofree char *text = pm_rating_to_string(&rating);
  g_assert_cmpstr(record->rating, ==, text);
  return puzzle;
}

static void check_refused(const PmCompleteOptions *options, const char *reason) {
  g_autoptr(GError) error = NULL;
  g_assert_null(pm_complete(options, &(PmGeneration){.seed = 1}, &error));
  g_assert_error(error, PM_ERROR, PM_ERROR_IMPOSSIBLE);
  g_assert_nonnull(strstr(error->message, reason));
}

static void test_runs_down_the_diagonal(void) {
  for (PmStyle style = 0; style < PM_N_STYLES; style++)
    for (int length = 3; length <= 7; length += 4) {
      PmCompleteOptions options = blank_options(style, PM_SYMMETRY_ROTATIONAL, PM_LEVEL_HARD);
      lock_diagonal(&options, length);
      const PmPuzzle first = check_completed(&options, 0), second = check_completed(&options, 1);
      g_assert_false(pm_puzzle_equal(&first, &second));
      if (style != PM_STYLE_SCATTER)
        g_assert_cmpint(pm_cells_count(pm_clue_cells(&first.offered)), <=, PM_MOST_CLUE_CELLS);
    }
}

static void test_every_level(void) {
  const PmLevel last = g_test_slow() ? PM_LEVEL_EXTREME : PM_LEVEL_HARD;
  for (PmStyle style = 0; style < PM_N_STYLES; style++)
    for (PmLevel level = pm_style_lowest_level(style); level <= last; level++) {
      PmCompleteOptions options = blank_options(style, PM_SYMMETRY_MIRROR, level);
      lock_diagonal(&options, 3);
      lock(&options, pm_cell_at(4, 1), PM_ALL_DIGITS);
      check_completed(&options, 0);
    }
}

static void test_givens_and_unlocked_cells(void) {
  for (PmLevel level = PM_LEVEL_EASY; level <= PM_LEVEL_HARD; level++) {
    PmCompleteOptions options = blank_options(PM_STYLE_CELLS, PM_SYMMETRY_ROTATIONAL, level);
    for (int column = 0; column < 4; column++) {
      options.puzzle.givens.cells[column] = column + 1;
      pm_cells_add(&options.locked, column);
    }
    options.puzzle.givens.cells[8] = 1; /* These would leave no solution, but are not locked. */
    options.puzzle.offered.cells[40] = 0;
    check_completed(&options, 0);
  }
}

static void test_variant(void) {
  PmCompleteOptions options = blank_options(PM_STYLE_RUNS, PM_SYMMETRY_NONE, PM_LEVEL_MEDIUM);
  options.puzzle.variants = pm_variants_of(PM_VARIANT_X);
  lock_diagonal(&options, 3);
  g_assert_true(pm_variants_equal(check_completed(&options, 0).variants, options.puzzle.variants));
}

static void test_finished_puzzle(void) {
  PmCompleteOptions options = blank_options(PM_STYLE_CELLS, PM_SYMMETRY_NONE, PM_LEVEL_MEDIUM);
  options.puzzle = check_completed(&options, 0);
  options.locked = pm_clue_cells(&options.puzzle.offered);
  const PmPuzzle again = check_completed(&options, 1);
  g_assert_true(pm_puzzle_equal(&again, &options.puzzle));
  options.level = PM_LEVEL_HARD;
  check_refused(&options, "cannot make it harder");
}

static void test_impossible(void) {
  PmCompleteOptions options = blank_options(PM_STYLE_RUNS, PM_SYMMETRY_NONE, PM_LEVEL_EASY);
  check_refused(&options, "starts at the level");

  options.level = PM_LEVEL_HARD;
  for (int cell = 0; cell < 3; cell++)
    lock(&options, cell, 0x3);
  check_refused(&options, "no solution");

  options = blank_options(PM_STYLE_RUNS, PM_SYMMETRY_ROTATIONAL, PM_LEVEL_HARD);
  lock(&options, 0, 0x7);
  lock(&options, PM_CELLS - 1, PM_ALL_DIGITS);
  check_refused(&options, "r1c1 with r9c9");

  options = blank_options(PM_STYLE_CELLS, PM_SYMMETRY_NONE, PM_LEVEL_HARD);
  for (int cell = 0; cell < 2 * PM_DIGITS; cell++)
    lock(&options, cell, PM_ALL_DIGITS);
  check_refused(&options, "two lines");

  options = blank_options(PM_STYLE_CELLS, PM_SYMMETRY_NONE, PM_LEVEL_HARD);
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (pm_cell_row(cell) != pm_cell_column(cell))
      lock(&options, cell, PM_ALL_DIGITS);
  check_refused(&options, "unlock some");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/complete/runs-down-the-diagonal", test_runs_down_the_diagonal);
  g_test_add_func("/complete/every-level", test_every_level);
  g_test_add_func("/complete/givens-and-unlocked-cells", test_givens_and_unlocked_cells);
  g_test_add_func("/complete/variant", test_variant);
  g_test_add_func("/complete/finished-puzzle", test_finished_puzzle);
  g_test_add_func("/complete/impossible", test_impossible);
  return g_test_run();
}
