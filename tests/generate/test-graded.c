#include "engine/core/error.h"
#include "engine/generate/graded.h"
#include "engine/generate/request.h"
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

static int check_level(const PmRecord *record, const PmBoard *board, PmLevel level) {
  const PmRating rating = pm_rate(board, pm_level_highest(PM_LEVEL_MASTER), NULL);
  g_assert_cmpint(pm_level_of(rating.er), ==, level);
  g_autofree char *text = pm_rating_to_string(&rating);
  g_assert_cmpstr(record->rating, ==, text);
  return rating.er;
}

/* What the explained path shows, up to its third step of the level with 16 cells filled. */
typedef struct {
  PmLevel level;
  PmStep opening;
  int steps;            /* Of the level. */
  int filled;           /* At the last of them. */
  int filled_at_expert; /* At the first step from expert up; -1 until then. */
  PmValues placed;      /* Before the first of them. */
} Solve;

static bool lacks_spread(const PmStep *step, const PmBoard *before, gpointer data) {
  Solve *solve = data;
  if (!solve->opening.rating)
    solve->opening = (PmStep){.technique = step->technique, .rating = step->rating};
  if (solve->filled_at_expert < 0 && pm_level_of(step->rating) >= PM_LEVEL_EXPERT)
    solve->filled_at_expert = pm_values_count(&before->values);
  if (pm_level_of(step->rating) >= solve->level) {
    if (!solve->steps++)
      solve->placed = before->values;
    solve->filled = pm_values_count(&before->values);
  }
  return solve->steps < 3 || solve->filled < 16;
}

static PmVerdict verdict_under(PmVariants variants, const PmGrid *grid) {
  return pm_solve(pm_rules_get(variants), grid, PM_SOLVER_AUTO, NULL).verdict;
}

typedef struct {
  guint checksum;
  int rating;
  PmTechnique opening;
  bool is_worthy; /* A true pencilmark puzzle, with its difficulty spread. */
} Made;

static Made check_graded(PmGradedOptions options, guint64 index) {
  g_autoptr(PmRecord) record = generate(&options, index);
  const PmBoard board = unique_board(record);
  check_shape(record, &options);
  const int rating = check_level(record, &board, options.level);
  if (!pm_variants_are_standard(options.variants))
    g_assert_cmpint(verdict_under(PM_STANDARD_RULES, &board.start), ==, PM_VERDICT_MULTIPLE);
  g_autofree char *line = pm_grid_to_line(&record->puzzle.offered);
  if (options.min_size == PM_GRADED_HIGHEST_SIZE)
    return (Made){g_str_hash(line), rating};

  Solve solve = {options.level, .filled_at_expert = -1};
  const bool is_spread = !pm_explain(&board, lacks_spread, &solve, NULL) &&
                         (options.level < PM_LEVEL_MASTER || solve.filled_at_expert < 16);
  const PmPuzzle classic = pm_puzzle_from_givens(options.variants, &solve.placed);
  const PmGrid as_givens = pm_puzzle_candidates(&classic);
  return (Made){g_str_hash(line), rating, solve.opening.technique,
                is_spread && verdict_under(options.variants, &as_givens) == PM_VERDICT_MULTIPLE};
}

/* A quarter of a book rates below `low`, and a quarter at `high` or above. */
static void check_book(PmLevel level, int count, int low, int high) {
  int worthy = 0, lows = 0, highs = 0, pointing = 0;
  for (int index = 0; index < count; index++) {
    const Made made = check_graded((PmGradedOptions){.level = level}, index);
    worthy += made.is_worthy;
    lows += made.rating < low;
    highs += made.rating >= high;
    pointing += made.opening == PM_TECHNIQUE_DIRECT_POINTING ||
                made.opening == PM_TECHNIQUE_POINTING || made.opening == PM_TECHNIQUE_CLAIMING;
  }
  g_assert_cmpint(10 * worthy, >=, 9 * count);
  g_assert_cmpint(4 * lows, >=, count);
  g_assert_cmpint(4 * highs, >=, count);
  g_assert_cmpint(4 * pointing, <=, 3 * count);
}

static void test_books_are_true_and_varied(void) {
  const bool slow = g_test_slow();
  check_book(PM_LEVEL_EASY, 20, 17, pm_technique_lowest_rating(PM_TECHNIQUE_NAKED_SINGLE));
  check_book(PM_LEVEL_MEDIUM, slow ? 60 : 12, 32, 32);
  check_book(PM_LEVEL_HARD, slow ? 60 : 8, 42, 42);
  check_book(PM_LEVEL_EXPERT, slow ? 60 : 8, 66, 66);
  if (slow)
    check_book(PM_LEVEL_MASTER, 60, 84, 84);
}

/* If these change, so must PM_GRADED_VERSION: people share seeds, and the daily puzzle is one. */
static void test_each_level_keeps_its_seed(void) {
  static const guint checksums[PM_N_LEVELS] = {0xc96216ae, 0x707dc808, 0xfcf3c2c5,
                                               0x2fdc9069, 0xd678e265, 0x505c327c};
  for (PmLevel level = 0; level < PM_N_LEVELS; level++) {
    const Made made = check_graded((PmGradedOptions){.level = level}, 0);
    g_assert_cmphex(made.checksum, ==, checksums[level]);
    g_assert_true(made.is_worthy || level == PM_LEVEL_EASY);
  }
}

static void test_a_request_of_the_first_version_is_not_followed(void) {
  PmRequest request;
  char text[] = "--method graded --seed 1 --skip 0";
  PmOrigin origin = {.version = 1, .request = text};
  g_assert_false(pm_request_of_origin(&origin, &request));
  origin.version = 2;
  g_assert_true(pm_request_of_origin(&origin, &request));
}

static void test_rule_sets(void) {
  for (PmVariantFlags flags = 1; flags <= PM_VARIANT_ALL; flags++)
    for (PmLevel level = 0; level < PM_N_LEVELS; level++)
      if (g_test_slow() || level <= PM_LEVEL_MEDIUM ||
          (flags == PM_VARIANT_X && level == PM_LEVEL_HARD))
        check_graded((PmGradedOptions){pm_variants_of(flags), level}, 0);
  for (PmChessMoves moves = 1; moves <= PM_ALL_CHESS_MOVES; moves++)
    check_graded((PmGradedOptions){{.chess_moves = moves},
                                   moves == PM_ALL_CHESS_MOVES ? PM_LEVEL_EASY : PM_LEVEL_MEDIUM},
                 0);

  /* Two boxes trade a cell, so every solution is a standard one too. */
  PmVariants regions = {0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    regions.regions[cell] = 1 + pm_cell_box(cell);
  regions.regions[pm_cell_at(0, 2)] = 2;
  regions.regions[pm_cell_at(2, 3)] = 1;
  check_graded((PmGradedOptions){regions, PM_LEVEL_MEDIUM}, 0);
}

static void test_every_method_needs_its_rules(void) {
  for (PmMethod method = 0; method <= PM_METHOD_DIAGONAL; method++) {
    PmRequest request = pm_request_new(method), again;
    request.variants = pm_variants_of(PM_VARIANT_X);
    request.level = method == PM_METHOD_DIAGONAL ? PM_ANY_LEVEL : PM_LEVEL_EASY;
    for (; request.index < (method <= PM_METHOD_CLASSIC ? 30 : 1); request.index++) {
      g_autoptr(PmRecord) record = pm_request_run(&request, (PmGeneration){0}, NULL);
      g_assert_true(pm_request_of_origin(&record->origin, &again));
      g_assert_cmpint(record->origin.version, ==, 2);
      record->puzzle.variants = PM_STANDARD_RULES;
      const PmGrid grid = pm_puzzle_candidates(&record->puzzle);
      g_assert_cmpint(verdict_under(PM_STANDARD_RULES, &grid), ==, PM_VERDICT_MULTIPLE);
    }
  }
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
      {{.at_step = true}, PM_ERROR_INVALID},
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
  g_test_add_func("/graded/books-are-true-and-varied", test_books_are_true_and_varied);
  g_test_add_func("/graded/first-version", test_a_request_of_the_first_version_is_not_followed);
  g_test_add_func("/graded/levels-of-a-seed-are-unrelated", test_levels_of_a_seed_are_unrelated);
  g_test_add_func("/graded/solvers-agree", test_solvers_agree);
  g_test_add_func("/graded/refusals", test_refusals);
  g_test_add_func("/graded/a-hopeless-request-ends", test_a_hopeless_request_ends_at_its_limit);
  g_test_add_func("/graded/rule-sets", test_rule_sets);
  g_test_add_func("/graded/every-method-needs-its-rules", test_every_method_needs_its_rules);
  return g_test_run();
}
