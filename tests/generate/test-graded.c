#include "engine/core/error.h"
#include "engine/generate/graded.h"
#include "engine/logic/path.h"
#include "engine/logic/rating.h"

static PmRecord *generate(const PmGradedOptions *options, guint64 index) {
  g_autoptr(GError) error = NULL;
  PmRecord *record = pm_graded(options, &(PmGeneration){.seed = 1, .index = index}, &error);
  g_assert_no_error(error);
  return record;
}

static PmBoard unique_board(const PmRecord *record) {
  PmBoard board;
  g_assert_cmpint(pm_board_prepare(&board, &record->puzzle, NULL, NULL), ==, PM_VERDICT_UNIQUE);
  return board;
}

static void check_shape(const PmRecord *record, const PmGradedOptions *options) {
  const PmPuzzle *puzzle = &record->puzzle;
  const PmDensity density = pm_graded_density(options);
  g_assert_true(record->rules_stated);
  g_assert_true(pm_variants_equal(puzzle->variants, options->variants));
  g_assert_cmpint(pm_values_count(&puzzle->givens), ==, 0);
  g_assert_cmpint(pm_grid_count(&puzzle->offered), >=, density.fewest);
  g_assert_cmpint(pm_grid_count(&puzzle->offered), <=, density.most);
  for (int cell = 0; cell < PM_CELLS; cell++)
    g_assert_cmpint(pm_digits_count(puzzle->offered.cells[cell]), >=, 2);
  g_assert_cmpint(pm_rules_min_size(pm_puzzle_rules(puzzle), &puzzle->offered), >=,
                  MAX(options->min_size, options->level == PM_LEVEL_EASY ? 1 : 2));
}

static void check_level(const PmRecord *record, const PmBoard *board, PmLevel level) {
  const PmRating rating = pm_rate(board, pm_level_highest(PM_LEVEL_MASTER), NULL);
  g_assert_cmpint(pm_level_of(rating.er), ==, level);
  g_autofree char *text = pm_rating_to_string(&rating);
  g_assert_cmpstr(record->rating, ==, text);
}

typedef struct {
  PmLevel level;
  int steps;  /* Of the level. */
  int filled; /* At the last of them. */
} Count;

static bool lacks_spread(const PmStep *step, const PmBoard *before, gpointer data) {
  Count *count = data;
  if (pm_level_of(step->rating) >= count->level) {
    count->steps++;
    count->filled = pm_values_count(&before->values);
  }
  return count->steps < 3 || count->filled < 16;
}

/* Returns a checksum of the puzzle. */
static guint check_graded(PmGradedOptions options, guint64 index) {
  g_autoptr(PmRecord) record = generate(&options, index);
  const PmBoard board = unique_board(record);
  check_shape(record, &options);
  check_level(record, &board, options.level);
  if (options.min_size < PM_GRADED_HIGHEST_SIZE)
    g_assert_false(pm_explain(&board, lacks_spread, &(Count){options.level}, NULL));
  g_autofree char *line = pm_grid_to_line(&record->puzzle.offered);
  return g_str_hash(line);
}

/* If these change, so must PM_GRADED_VERSION: people share seeds, and the daily puzzle is one. */
static void test_each_level_keeps_its_seed(void) {
  static const guint checksums[PM_N_LEVELS] = {0xe85f97f7, 0x09672695, 0xed4d3845,
                                               0x87f2d06c, 0x3a99ad47, 0x9f4a8663};
  for (PmLevel level = 0; level < PM_N_LEVELS; level++)
    g_assert_cmpuint(check_graded((PmGradedOptions){.level = level}, 0), ==, checksums[level]);
}

static void test_rule_sets(void) {
  for (PmVariantFlags flags = 1; flags <= PM_VARIANT_ALL; flags++)
    for (PmLevel level = 0; level < PM_N_LEVELS; level++)
      if (g_test_slow() || level <= PM_LEVEL_MEDIUM ||
          (flags == PM_VARIANT_X && level != PM_LEVEL_MASTER))
        check_graded((PmGradedOptions){pm_variants_of(flags), level}, 0);
}

static void test_densities_and_sizes(void) {
  check_graded((PmGradedOptions){.level = PM_LEVEL_EASY, .density = {162, 180}}, 0);
  check_graded((PmGradedOptions){.level = PM_LEVEL_EASY, .min_size = 2}, 0);
  check_graded((PmGradedOptions){.level = PM_LEVEL_MEDIUM, .density = {333, 333}}, 0);
  check_graded((PmGradedOptions){.level = PM_LEVEL_MEDIUM, .min_size = 3}, 0);
  check_graded((PmGradedOptions){.level = PM_LEVEL_EXPERT, .density = {230, 280}}, 0);
  for (PmLevel level = 0; level <= (g_test_slow() ? PM_LEVEL_EXTREME : PM_LEVEL_MEDIUM); level++)
    check_graded((PmGradedOptions){.level = level, .density = {581, PM_CANDIDATES}}, 0);
  if (g_test_slow())
    check_graded((PmGradedOptions){.level = PM_LEVEL_EXTREME, .min_size = 4}, 0);
}

static void check_practice(PmTechnique technique, PmLevel level, bool any_level) {
  const PmGradedOptions options = {
      .level = level, .practice = true, .technique = technique, .any_level = any_level};
  g_autoptr(PmRecord) record = generate(&options, 0);
  const PmBoard board = unique_board(record);
  check_shape(record, &options);
  check_level(record, &board, level);
  g_assert_cmpint(pm_summarize_path(&board, NULL).uses[technique], >, 0);
}

static void test_practice(void) {
  check_practice(PM_TECHNIQUE_NAKED_SINGLE, PM_LEVEL_EASY, true);
  check_practice(PM_TECHNIQUE_X_WING, PM_LEVEL_MEDIUM, true);
  check_practice(PM_TECHNIQUE_JELLYFISH, PM_LEVEL_HARD, true);
  check_practice(PM_TECHNIQUE_HIDDEN_QUAD, PM_LEVEL_HARD, true);
  check_practice(PM_TECHNIQUE_X_WING, PM_LEVEL_HARD, false);
  check_practice(PM_TECHNIQUE_AIC, PM_LEVEL_EXPERT, false);
}

static PmValues solution_of(const PmRecord *record) {
  const PmPuzzle *puzzle = &record->puzzle;
  return pm_solve(pm_puzzle_rules(puzzle), &puzzle->offered, PM_SOLVER_AUTO, NULL).solutions[0];
}

/* Or solving the day's easy puzzle would give the medium one away. */
static void test_levels_of_a_seed_are_unrelated(void) {
  g_autoptr(PmRecord) easy = generate(&(PmGradedOptions){.level = PM_LEVEL_EASY}, 0);
  g_autoptr(PmRecord) medium = generate(&(PmGradedOptions){.level = PM_LEVEL_MEDIUM}, 0);
  const PmValues first = solution_of(easy), second = solution_of(medium);
  g_assert_false(pm_values_equal(&first, &second));
}

static void test_solvers_agree(void) {
  for (PmLevel level = PM_LEVEL_MEDIUM; level <= PM_LEVEL_EXPERT; level += 2) {
    const PmGradedOptions options = {.level = level};
    g_autoptr(PmRecord) usual = generate(&options, 1);
    g_autoptr(PmRecord) by_dlx = pm_graded(&options, &(PmGeneration){1, 1, PM_SOLVER_DLX}, NULL);
    g_assert_true(pm_puzzle_equal(&usual->puzzle, &by_dlx->puzzle));
  }
}

static void test_refusals(void) {
  static const struct {
    PmGradedOptions options;
    PmError code;
  } cases[] = {
      {{.min_size = 5}, PM_ERROR_INVALID},
      {{.density = {400, 300}}, PM_ERROR_INVALID},
      {{.density = {100, 161}}, PM_ERROR_IMPOSSIBLE},
      {{.density = {200, 242}, .min_size = 3}, PM_ERROR_IMPOSSIBLE},
      {{.density = {644, 729}}, PM_ERROR_IMPOSSIBLE},
      {{.level = PM_LEVEL_MASTER, .min_size = 4}, PM_ERROR_IMPOSSIBLE},
      {{.level = PM_LEVEL_MEDIUM, .practice = true, .technique = PM_TECHNIQUE_HIDDEN_QUAD},
       PM_ERROR_IMPOSSIBLE},
      {{.practice = true, .technique = PM_TECHNIQUE_VWXYZ_WING, .any_level = true},
       PM_ERROR_IMPOSSIBLE},
      {{.practice = true, .technique = PM_TECHNIQUE_TRIAL, .any_level = true}, PM_ERROR_IMPOSSIBLE},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(pm_graded(&cases[i].options, &(PmGeneration){0}, &error));
    g_assert_error(error, PM_ERROR, (int)cases[i].code);
  }
}

static void test_a_hopeless_request_ends_at_its_limit(void) {
  for (PmLevel level = 0; level < PM_N_LEVELS; level++) {
    const PmLimit limit = pm_limit_new(NULL, 0.05);
    g_autoptr(GError) error = NULL;
    g_assert_null(pm_graded(&(PmGradedOptions){.level = level, .density = {643, 643}},
                            &(PmGeneration){.limit = &limit}, &error));
    g_assert_error(error, PM_ERROR, PM_ERROR_TIMED_OUT);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/graded/each-level-keeps-its-seed", test_each_level_keeps_its_seed);
  g_test_add_func("/graded/densities-and-sizes", test_densities_and_sizes);
  g_test_add_func("/graded/practice", test_practice);
  g_test_add_func("/graded/levels-of-a-seed-are-unrelated", test_levels_of_a_seed_are_unrelated);
  g_test_add_func("/graded/solvers-agree", test_solvers_agree);
  g_test_add_func("/graded/refusals", test_refusals);
  g_test_add_func("/graded/a-hopeless-request-ends", test_a_hopeless_request_ends_at_its_limit);
  g_test_add_func("/graded/rule-sets", test_rule_sets);
  return g_test_run();
}
