#include "engine/generate/jigsaw.h"
#include "engine/search/kernel.h"
#include "engine/search/solve.h"
#include "tests/search/brute-force.h"
#include "tests/support/rule-samples.h"
#include "tests/support/samples.h"

/* Rules with one of their solutions. */
typedef struct {
  const PmRules *rules;
  PmValues solution;
} Sample;

/* Extra regions that repeat the boxes keep the solutions, and make the widest board. */
static PmVariants most_houses(void) {
  PmVariants variants = pm_variants_of(PM_VARIANT_ALL);
  for (int cell = 0; cell < PM_CELLS; cell++)
    variants.extra_regions[cell] = 1 + pm_cell_box(cell);
  return variants;
}

static PmVariants lone_diagonal(void) {
  return (PmVariants){.lone_diagonal = PM_RISING_DIAGONAL};
}

/* Compact regions have small leftovers. */
static PmVariants compact_jigsaw(void) {
  PmVariants variants = PM_STANDARD_RULES;
  PmRandom random = pm_random_new(1, 0);
  g_assert_true(pm_draw_jigsaw(&variants, &random, NULL, NULL));
  return variants;
}

static PmVariants (*const further_rules[])(void) = {most_houses, lone_diagonal, compact_jigsaw};

enum {
  FIRST_SAMPLE = PM_VARIANT_ALL + 1,
  FIRST_FURTHER = FIRST_SAMPLE + N_SAMPLE_VARIANTS,
  N_RULES = FIRST_FURTHER + G_N_ELEMENTS(further_rules),
};

/* The standard rules come first. */
static Sample new_sample(int index) {
  if (index >= FIRST_SAMPLE && index < FIRST_FURTHER)
    return (Sample){pm_rules_get(sample_variants(index - FIRST_SAMPLE)), sample_variant_solution()};
  const PmRules *rules = pm_rules_get(
      index < FIRST_SAMPLE ? pm_variants_of(index) : further_rules[index - FIRST_FURTHER]());
  const PmGrid full = pm_grid_full();
  return (Sample){rules, pm_count_solutions(rules, &full, 1, PM_SOLVER_AUTO, NULL).solutions[0]};
}

/* Noise around the solution, in which two digits can trade places. */
static PmGrid sample_grid(const Sample *sample, int seed, int percent) {
  PmRandom random = pm_random_new(seed, 0);
  PmGrid grid = sample_candidates(&random, &sample->solution, percent + seed % 16);
  for (int cell = 0; seed % 2 == 0 && cell < PM_CELLS; cell++)
    if (sample->solution.cells[cell] <= 2)
      grid.cells[cell] |= pm_digit_bit(1) | pm_digit_bit(2);
  if (seed % 3 == 0)
    pm_grid_remove(&grid, seed % PM_CELLS, sample->solution.cells[seed % PM_CELLS]);
  return grid;
}

/* With just enough noise for a search of some dozens of nodes. */
static PmGrid branching_grid(const Sample *sample, int seed) {
  g_autoptr(PmSearcher) searcher = pm_searcher_new(sample->rules, PM_SOLVER_AUTO);
  pm_searcher_set_budget(searcher, 40);
  for (int percent = 30;; percent += 3) {
    const PmGrid grid = sample_grid(sample, seed, percent);
    if (pm_searcher_count(searcher, &grid, 0, NULL).interrupted)
      return grid;
  }
}

static PmTally count(PmKernel *kernel, const PmGrid *grid, guint64 cap) {
  PmTally tally = {0};
  pm_kernel_start(kernel, grid);
  while (pm_kernel_count_slice(kernel, cap, &tally))
    continue;
  return tally;
}

static void test_board_round_trip(void) {
  const Sample sample = new_sample(0);
  const PmGrid grid = sample_grid(&sample, 1, 35);
  const PmKernelBoard board = pm_kernel_board_from_grid(&grid);
  const PmGrid back = pm_kernel_board_to_grid(&board);
  g_assert_true(pm_grid_equal(&back, &grid));
}

static void test_leftovers_hold_equal_digits(void) {
  const Sample sample = new_sample(N_RULES - 1);
  PmLeftover leftovers[PM_MAX_LEFTOVERS];
  const int n_leftovers = pm_find_leftovers(sample.rules, leftovers);
  g_assert_cmpint(n_leftovers, >=, 8);
  for (int i = 0; i < n_leftovers; i++) {
    PmDigits digits[2] = {0};
    for (int side = 0; side < 2; side++)
      for (int member = 0; member < PM_LEFTOVER_CELLS; member++)
        digits[side] |= pm_digit_bit(sample.solution.cells[leftovers[i].sides[side][member]]);
    g_assert_cmpuint(digits[0], ==, digits[1]);
  }
}

static void portable_agrees_with_brute_force(const Sample *sample, PmKernel *kernel) {
  kernel->run = pm_kernel_run_portable;
  int seen[3] = {0};
  for (int seed = 0; seed < (g_test_thorough() ? 2000 : 32); seed++) {
    const PmGrid grid = sample_grid(sample, seed, 20);
    const PmTally tally = count(kernel, &grid, 0);
    g_assert_cmpuint(tally.count, ==, brute_force_count(sample->rules, &grid));
    for (guint64 i = 0; i < MIN(tally.count, 2); i++)
      assert_solves(sample->rules, &grid, &tally.solutions[i]);
    seen[MIN(tally.count, 2)]++;
  }
  g_assert_true(seen[0] && seen[1] && seen[2]);
}

/* These grids take more guesses than brute force could afford. */
static void agrees_with_dlx(const Sample *sample, PmKernel *kernel) {
  for (int seed = 0; seed < (g_test_thorough() ? 2000 : 8); seed++) {
    const PmGrid grid = branching_grid(sample, seed);
    g_assert_cmpuint(count(kernel, &grid, 500).count, ==,
                     pm_count_solutions(sample->rules, &grid, 500, PM_SOLVER_DLX, NULL).count);
  }
}

/* Equal weights at the end mean equal dead ends on the way. */
static void fastest_agrees_with_portable(const Sample *sample, PmKernel *kernel) {
  PmKernel portable;
  pm_kernel_copy(kernel, &portable);
  portable.run = pm_kernel_run_portable;
  g_assert_cmpint(kernel->run != portable.run, ==, pm_kernel_find_avx2() != NULL);
  for (int seed = 0; seed < (pm_variants_are_standard(sample->rules->variants) ? 400 : 12);
       seed++) {
    const PmGrid grid = branching_grid(sample, seed);
    const PmTally first = count(kernel, &grid, 500), second = count(&portable, &grid, 500);
    g_assert_cmpuint(first.count, ==, second.count);
    g_assert_cmpmem(first.solutions, sizeof first.solutions, second.solutions,
                    sizeof second.solutions);
  }
  g_assert_cmpmem(&kernel->weights, sizeof(PmKernelBoard), &portable.weights,
                  sizeof(PmKernelBoard));
  if (kernel->general)
    g_assert_cmpmem(&kernel->general->weights, sizeof(PmGeneralBoard), &portable.general->weights,
                    sizeof(PmGeneralBoard));
  pm_kernel_clear(&portable);
}

static void pausing_loses_nothing(const Sample *sample, PmKernel *kernel) {
  guint64 pauses = 0;
  for (int seed = 8; seed < 16; seed += 2) {
    const PmGrid grid = branching_grid(sample, seed);
    const guint64 expected = count(kernel, &grid, 0).count;
    guint64 found = 0;
    pm_kernel_start(kernel, &grid);
    for (PmKernelStop stop; (stop = kernel->run(kernel, &(int){1})) != PM_KERNEL_EXHAUSTED;) {
      found += stop == PM_KERNEL_SOLUTION;
      pauses += stop == PM_KERNEL_PAUSED;
    }
    g_assert_cmpuint(found, ==, expected);
  }
  g_assert_cmpuint(pauses, >, 0);
}

static void hand_over_loses_nothing(const Sample *sample, PmKernel *kernel) {
  int handed_over = 0;
  for (int seed = 8; seed < 16; seed += 2) {
    const PmGrid grid = branching_grid(sample, seed);
    const guint64 expected = count(kernel, &grid, 0).count;
    PmTally tally = {0};
    pm_kernel_start(kernel, &grid);
    while (kernel->n_pending > 0) {
      tally.count += kernel->run(kernel, &(int){1}) == PM_KERNEL_SOLUTION;
      if (kernel->n_pending < 2)
        continue;
      PmKernel other;
      pm_kernel_hand_over(kernel, &other);
      handed_over++;
      while (pm_kernel_count_slice(&other, 0, &tally))
        continue;
      pm_kernel_clear(&other);
    }
    g_assert_cmpuint(tally.count, ==, expected);
  }
  g_assert_cmpint(handed_over, >, 0);
}

/* The search is made to look long, so that its pending branches are relaxed between slices. */
static void relaxing_loses_nothing(const Sample *sample, PmKernel *kernel) {
  const PmGrid grid = branching_grid(sample, 14);
  const guint64 expected = count(kernel, &grid, 0).count;
  PmTally tally = {0};
  pm_kernel_start(kernel, &grid);
  tally.count += kernel->run(kernel, &(int){1}) == PM_KERNEL_SOLUTION;
  kernel->n_slices = 8;
  while (pm_kernel_count_slice(kernel, 0, &tally))
    continue;
  g_assert_cmpuint(tally.count, ==, expected);
}

static void preferred_digits_come_first(const Sample *sample, PmKernel *kernel) {
  PmValues wanted = sample->solution;
  for (int cell = 0; cell < PM_CELLS; cell++)
    wanted.cells[cell] = wanted.cells[cell] % PM_DIGITS + 1;
  const PmGrid full = pm_grid_full(), preferred = pm_grid_from_values(&wanted);
  kernel->preferred = pm_kernel_board_from_grid(&preferred);
  const PmTally tally = count(kernel, &full, 1);
  g_assert_true(pm_values_equal(&tally.solutions[0], &wanted));
}

typedef struct {
  const char *path;
  void (*check)(const Sample *sample, PmKernel *kernel);
} Property;

static void test_under_every_rule(const void *data) {
  const Property *property = data;
  for (int index = 0; index < N_RULES; index++) {
    const Sample sample = new_sample(index);
    PmKernel kernel;
    pm_kernel_init(&kernel, sample.rules);
    property->check(&sample, &kernel);
    pm_kernel_clear(&kernel);
  }
}

int main(int argc, char **argv) {
  static const Property properties[] = {
      {"/kernel/portable-agrees-with-brute-force", portable_agrees_with_brute_force},
      {"/kernel/agrees-with-dlx", agrees_with_dlx},
      {"/kernel/fastest-agrees-with-portable", fastest_agrees_with_portable},
      {"/kernel/pausing-loses-nothing", pausing_loses_nothing},
      {"/kernel/hand-over-loses-nothing", hand_over_loses_nothing},
      {"/kernel/relaxing-loses-nothing", relaxing_loses_nothing},
      {"/kernel/preferred-digits-come-first", preferred_digits_come_first},
  };
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/kernel/board-round-trip", test_board_round_trip);
  g_test_add_func("/kernel/leftovers-hold-equal-digits", test_leftovers_hold_equal_digits);
  for (gsize i = 0; i < G_N_ELEMENTS(properties); i++)
    g_test_add_data_func(properties[i].path, &properties[i], test_under_every_rule);
  return g_test_run();
}
