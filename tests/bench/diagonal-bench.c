/* Times the diagonal generator beside blind sampling, on one thread and the same solver. */
#include <stdio.h>
#include <time.h>

#include "engine/generate/diagonal.h"

enum {
  SECONDS_EACH = 3,
  FILLINGS_OF_LAYOUT = 1000,
};

typedef void (*Method)(guint64 index);

/* Deals each box's three digits to its three cells. */
static PmPuzzle fill_blindly(const PmLayout *layout, const PmGrid *permitted, PmRandom *random) {
  PmValues givens = {0};
  for (int box = 0; box < PM_DIGITS; box++) {
    PmDigits left = PM_ALL_DIGITS;
    PM_FOR_EACH_BIT (slot, pm_arrangement_slots(layout->arrangements[box])) {
      const int cell = pm_box_cell(box, slot);
      PmDigits digits = left & permitted->cells[cell];
      for (int skip = pm_random_below(random, pm_digits_count(digits)); skip > 0; skip--)
        digits &= digits - 1;
      givens.cells[cell] = pm_digits_first(digits);
      left &= ~pm_digit_bit(givens.cells[cell]);
    }
  }
  return pm_puzzle_from_givens(PM_STANDARD_RULES, &givens);
}

static void sample_blindly(guint64 index) {
  g_autoptr(PmSearcher) searcher = pm_searcher_new(pm_rules_get(PM_STANDARD_RULES), PM_SOLVER_AUTO);
  PmRandom random = pm_random_new(1, index);
  for (;;) {
    PmLayout layout = {0};
    pm_layout_shuffle(&layout, 0, &random);
    const PmGrid permitted = pm_layout_permitted(&layout);
    for (int i = 0; i < FILLINGS_OF_LAYOUT && pm_grid_count(&permitted) == PM_CELLS; i++) {
      const PmPuzzle puzzle = fill_blindly(&layout, &permitted, &random);
      const PmGrid grid = pm_puzzle_candidates(&puzzle);
      if (pm_searcher_solve(searcher, &grid, NULL).verdict == PM_VERDICT_UNIQUE)
        return;
    }
  }
}

static void generate(const PmDiagonalOptions *options, guint64 index) {
  g_autoptr(GError) error = NULL;
  g_autoptr(PmRecord) record = pm_diagonal(options, &(PmGeneration){1, index}, &error);
  if (!record)
    g_error("%s", error->message);
}

static void walk_pure(guint64 index) {
  generate(&(PmDiagonalOptions){0}, index);
}

static void walk_on_fixed_layout(guint64 index) {
  PmDiagonalOptions options = {0};
  PmRandom random = pm_random_new(2, index);
  pm_layout_shuffle(&options.layout, 0, &random);
  generate(&options, index);
}

static void walk_with_anomalies(guint64 index) {
  generate(&PM_DIAGONAL_DEFAULTS, index);
}

static double milliseconds_each(Method method) {
  const clock_t start = clock();
  guint64 count = 0;
  while (clock() - start < SECONDS_EACH * CLOCKS_PER_SEC)
    method(count++);
  return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC / (double)count;
}

int main(void) {
  static const struct {
    const char *name;
    Method method;
  } walks[] = {
      {"walk, pure", walk_pure},
      {"walk, pure, every arrangement fixed", walk_on_fixed_layout},
      {"walk, up to two anomalies", walk_with_anomalies},
  };
  const double blind = milliseconds_each(sample_blindly);
  printf("%-36s %8.2f ms\n", "blind filling of balanced layouts", blind);
  for (gsize i = 0; i < G_N_ELEMENTS(walks); i++) {
    const double walk = milliseconds_each(walks[i].method);
    printf("%-36s %8.2f ms %6.0fx\n", walks[i].name, walk, blind / walk);
  }
  return 0;
}
