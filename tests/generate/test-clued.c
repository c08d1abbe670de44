#include "engine/core/error.h"
#include "engine/generate/clue-patterns.h"
#include "engine/generate/request.h"
#include "engine/logic/path.h"
#include "engine/logic/rating.h"

static PmRequest request_of(const char *options) {
  g_autofree char *text = g_strconcat("--method graded --seed 1 ", options, NULL);
  PmRequest request;
  g_assert_true(pm_request_from_text(text, &request, NULL));
  return request;
}

static void check_look(const PmPuzzle *puzzle, const PmRequest *request) {
  const PmCellSet clues = pm_clue_cells(&puzzle->offered);
  PM_FOR_EACH_CELL (cell, clues) {
    const PmDigits digits = puzzle->offered.cells[cell];
    const int count = pm_digits_count(digits);
    g_assert_true(count >= 2 && count <= 5);
    if (request->style == PM_STYLE_RUNS)
      g_assert_cmpint(pm_digits_count(digits & digits >> 1), ==, count - 1);
  }
  g_assert_true(pm_cells_equal(clues, pm_symmetry_complete(request->symmetry, clues)));
  if (pm_cells_empty(request->clues))
    g_assert_cmpint(pm_cells_count(clues), <=, 40);
  else
    g_assert_true(pm_cells_equal(clues, pm_symmetry_complete(request->symmetry, request->clues)));
  g_assert_cmpint(pm_values_count(&puzzle->givens), ==, 0);
  g_assert_cmpint(pm_rules_min_size(pm_puzzle_rules(puzzle), &puzzle->offered), >=,
                  MAX(request->min_size, 2));
}

static PmVerdict verdict_of(const PmPuzzle *puzzle) {
  const PmGrid grid = pm_puzzle_candidates(puzzle);
  return pm_solve(pm_puzzle_rules(puzzle), &grid, PM_SOLVER_AUTO, NULL).verdict;
}

/* Checks what holds of every puzzle, and returns its board. */
static PmBoard generate(const PmRequest *request, int *er) {
  g_autoptr(GError) error = NULL;
  g_autoptr(PmRecord) record = pm_request_run(request, (PmGeneration){0}, &error);
  g_assert_no_error(error);
  check_look(&record->puzzle, request);
  PmBoard board;
  g_assert_cmpint(pm_board_prepare(&board, &record->puzzle, NULL, NULL), ==, PM_VERDICT_UNIQUE);
  const int rated = pm_rate(&board, pm_level_highest(PM_LEVEL_MASTER), NULL).er;
  if (request->level != PM_ANY_LEVEL)
    g_assert_cmpint(pm_level_of(rated), ==, request->level);
  if (er)
    *er = rated;
  return board;
}

typedef struct {
  PmLevel level;
  PmTechnique opening;
  int n_steps;
  bool met_level;
  bool is_true;
  int hard_steps;
  int filled; /* At the last hard step. */
} Solve;

static bool follow(const PmStep *step, const PmBoard *before, gpointer data) {
  Solve *solve = data;
  if (!solve->n_steps++)
    solve->opening = step->technique;
  if (pm_level_of(step->rating) >= solve->level && !solve->met_level) {
    const PmPuzzle classic = pm_puzzle_from_givens(before->rules->variants, &before->values);
    solve->is_true = verdict_of(&classic) == PM_VERDICT_MULTIPLE;
    solve->met_level = true;
  }
  if (pm_level_of(step->rating) >= MIN(solve->level, PM_LEVEL_EXPERT)) {
    solve->hard_steps++;
    solve->filled = pm_values_count(&before->values);
  }
  return !solve->met_level || solve->hard_steps < 3 || solve->filled < 16;
}

static void check_level(PmLevel level, int count) {
  int n_worthy = 0, n_low = 0, n_high = 0, n_openings = 0;
  bool opens[PM_N_TECHNIQUES] = {0};
  for (int i = 0; i < count; i++) {
    PmRequest request = request_of(i % 2 ? "--style runs" : "--style cells");
    request.level = level;
    request.symmetry = i % PM_N_SYMMETRIES;
    request.index = i;
    int er;
    const PmBoard board = generate(&request, &er);
    Solve solve = {level};
    pm_explain(&board, follow, &solve, NULL);
    n_worthy += solve.is_true && solve.hard_steps >= 3 && solve.filled >= 16;
    static const int cuts[PM_N_LEVELS] = {0, 31, 42, 66, 84};
    n_low += er < cuts[level];
    n_high += er >= cuts[level];
    n_openings += !opens[solve.opening];
    opens[solve.opening] = true;
  }
  g_assert_cmpint(n_worthy, >=, count * 9 / 10);
  g_assert_cmpint(n_high, >=, count / 4);
  g_assert_cmpint(n_low, >=, level == PM_LEVEL_EXTREME ? 0 : count / 4);
  g_assert_cmpint(n_openings, >=, count >= 12 ? 3 : 1);
}

static void test_levels(void) {
  static const int quick[PM_N_LEVELS] = {0, 12, 12, 4, 0, 0};
  for (PmLevel level = PM_LEVEL_MEDIUM; level < PM_N_LEVELS; level++)
    if (g_test_slow() || quick[level])
      check_level(level, g_test_slow() ? 20 : quick[level]);
}

static void test_extreme(void) {
  const PmRequest request = request_of("--style cells --symmetry rotational --level extreme");
  generate(&request, NULL);
}

static void test_patterns(void) {
  for (int pattern = 0; pattern < PM_N_CLUE_PATTERNS; pattern++) {
    PmRequest request = request_of(pattern % 2 ? "--style runs" : "--style cells");
    g_assert_true(pm_request_set(&request, "pattern", pm_clue_pattern_id(pattern), NULL));
    g_assert_cmpint(pm_clue_pattern_find(request.clues), ==, pattern);
    g_assert_cmpint(pm_cells_count(request.clues), <=, 40);
    generate(&request, NULL);
  }
  PmRequest request = request_of("--style cells --symmetry rotational --pattern heart");
  generate(&request, NULL);
  g_autofree char *everywhere = g_strnfill(PM_CELLS, 'x');
  g_assert_true(pm_request_set(&request, "pattern", everywhere, NULL));
  g_assert_cmpint(pm_cells_count(request.clues), ==, PM_CELLS);
  generate(&request, NULL);
}

static void test_variants_are_needed(void) {
  PmVariants knights = PM_STANDARD_RULES;
  knights.chess_moves = 1;
  const PmVariants variants[] = {pm_variants_of(PM_VARIANT_X), pm_variants_of(PM_VARIANT_WINDOKU),
                                 pm_variants_of(PM_VARIANT_DISJOINT), knights};
  for (gsize i = 0; i < 2 * G_N_ELEMENTS(variants); i++) {
    PmRequest request = request_of(i % 2 ? "--style runs" : "--style cells");
    request.variants = variants[i / 2];
    const PmBoard board = generate(&request, NULL);
    const PmPuzzle standard = pm_puzzle_from_candidates(PM_STANDARD_RULES, &board.start);
    g_assert_cmpint(verdict_of(&standard), ==, PM_VERDICT_MULTIPLE);
  }
}

static void test_requires(void) {
  static const PmTechnique techniques[] = {PM_TECHNIQUE_X_WING, PM_TECHNIQUE_XY_WING,
                                           PM_TECHNIQUE_NAKED_QUAD, PM_TECHNIQUE_ALS_XZ};
  for (gsize i = 0; i < G_N_ELEMENTS(techniques); i++) {
    PmRequest request = request_of(i % 2 ? "--style runs" : "--style cells");
    request.technique = techniques[i];
    const PmBoard board = generate(&request, NULL);
    g_assert_cmpint(pm_summarize_path(&board, NULL).uses[techniques[i]], >, 0);
  }
}

static void test_candidates(void) {
  const PmRequest request = request_of("--style cells --candidates 530-540");
  const PmBoard board = generate(&request, NULL);
  g_assert_true(pm_grid_count(&board.start) >= 530 && pm_grid_count(&board.start) <= 540);
}

static void test_seed_decides(void) {
  PmRequest request = request_of("--style runs --symmetry mirror");
  g_autoptr(PmRecord) first = pm_request_run(&request, (PmGeneration){0}, NULL);
  g_autoptr(PmRecord) same =
      pm_request_run(&request, (PmGeneration){.solver = PM_SOLVER_DLX}, NULL);
  request.index++;
  g_autoptr(PmRecord) next = pm_request_run(&request, (PmGeneration){0}, NULL);
  g_assert_true(pm_puzzle_equal(&first->puzzle, &same->puzzle));
  g_assert_false(pm_puzzle_equal(&first->puzzle, &next->puzzle));
}

static void check_refused(PmRequest request, int code) {
  g_autoptr(GError) error = NULL;
  g_assert_false(pm_request_check(&request, &error));
  g_assert_error(error, PM_ERROR, code);
}

static void test_refusals(void) {
  check_refused(request_of("--symmetry mirror"), PM_ERROR_INVALID);
  check_refused(request_of("--pattern ring"), PM_ERROR_INVALID);
  check_refused(request_of("--style runs --level easy"), PM_ERROR_IMPOSSIBLE);
  check_refused(request_of("--style cells --candidates 300-400"), PM_ERROR_IMPOSSIBLE);
  check_refused(request_of("--style cells --level extreme --min-size 4"), PM_ERROR_IMPOSSIBLE);
  PmRequest request = request_of("--style cells");
  for (int cell = 0; cell < PM_CELLS; cell += 10)
    pm_cells_add(&request.clues, cell);
  check_refused(request, PM_ERROR_IMPOSSIBLE);
  request.clues = (PmCellSet){.low = G_MAXUINT64 >> 1}; /* The last two rows are blank. */
  check_refused(request, PM_ERROR_IMPOSSIBLE);
  g_autofree char *nowhere = g_strnfill(PM_CELLS, '.');
  g_assert_false(pm_request_set(&request, "pattern", nowhere, NULL));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/clued/patterns", test_patterns);
  g_test_add_func("/clued/variants-are-needed", test_variants_are_needed);
  g_test_add_func("/clued/requires", test_requires);
  g_test_add_func("/clued/candidates", test_candidates);
  g_test_add_func("/clued/seed-decides", test_seed_decides);
  g_test_add_func("/clued/refusals", test_refusals);
  g_test_add_func("/clued/levels", test_levels);
  g_test_add_func("/clued/extreme", test_extreme);
  return g_test_run();
}
