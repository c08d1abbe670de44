/* Many sets of prices give the same surcharges, so the first task is to find the smallest. They are
 * then scaled down and rounded. That loses some surcharges that were only just above 0, and a
 * random walk, one price and one unit at a time, wins them back. */
#include "engine/generate/priced/rounding.h"

#include <stdlib.h>

#include "engine/logic/counting/price-search.h"

enum {
  SHRINKING_SWEEPS = 100,
  MENDING_MOVES = 30000,
  MOST_TO_MEND = 60,
};

typedef struct {
  const PmRivals *rivals;
  int min_size;
  int prices[PM_MAX_CONSTRAINTS];
  int surcharges[PM_CANDIDATES];
  int sizes[PM_MAX_CONSTRAINTS];
  int shortfall; /* The candidates that the constraints lack between them. */
} Rounded;

/* Kaczmarz's method: spread each candidate's error evenly over its constraints, the cell included.
 * From 0, that leads to the prices with the least sum of squares. Returns the largest. */
static int find_smallest(const PmRivals *rivals, const int surcharges[PM_CANDIDATES],
                         int prices[PM_MAX_CONSTRAINTS]) {
  for (int sweep = 0; sweep < SHRINKING_SWEEPS; sweep++)
    for (int candidate = 0; candidate < PM_CANDIDATES; candidate++) {
      const int count = rivals->meets[candidate].count;
      const int *constraints = rivals->meets[candidate].constraints;
      int error = surcharges[candidate];
      for (int i = 0; i < count; i++)
        error -= prices[constraints[i]];
      for (int i = 0; i < count; i++)
        prices[constraints[i]] += error / count;
    }
  int largest = 1;
  for (int constraint = 0; constraint < rivals->n_constraints; constraint++)
    largest = MAX(largest, abs(prices[constraint]));
  return largest;
}

static void add_surcharge(Rounded *rounded, int candidate, int change) {
  const int before = rounded->surcharges[candidate];
  rounded->surcharges[candidate] += change;
  const int gain = (before + change > 0) - (before > 0);
  for (int i = 0; gain && i < rounded->rivals->meets[candidate].count; i++) {
    int *size = &rounded->sizes[rounded->rivals->meets[candidate].constraints[i]];
    if (MIN(*size, *size + gain) < rounded->min_size)
      rounded->shortfall -= gain;
    *size += gain;
  }
}

static void add_price(Rounded *rounded, int constraint, int change) {
  rounded->prices[constraint] += change;
  for (int i = 0; i < PM_RIVALS; i++) {
    add_surcharge(rounded, rounded->rivals->of[constraint][i], change);
    add_surcharge(rounded, pm_rivals_lowered_by(rounded->rivals, constraint)[i], -change);
  }
}

/* Scales by `to` / `from`, to the nearest whole number. */
static void start(Rounded *rounded, const int exact[PM_MAX_CONSTRAINTS], gint64 from, gint64 to) {
  const int n_constraints = rounded->rivals->n_constraints;
  rounded->shortfall = n_constraints * (rounded->min_size - 1);
  for (int constraint = 0; constraint < n_constraints; constraint++)
    rounded->sizes[constraint] = 1;
  for (int constraint = PM_CELLS; constraint < n_constraints; constraint++) {
    const gint64 half = (exact[constraint] < 0 ? -from : from) / 2;
    add_price(rounded, constraint, (int)((exact[constraint] * to + half) / from));
  }
}

static bool mend(Rounded *rounded, int largest, PmRandom *random) {
  if (rounded->shortfall > MOST_TO_MEND)
    return false;
  for (int move = 0; rounded->shortfall && move < MENDING_MOVES; move++) {
    const int constraint =
        PM_CELLS + pm_random_below(random, rounded->rivals->n_constraints - PM_CELLS);
    const int change = pm_random_below(random, 2) ? 1 : -1, before = rounded->shortfall;
    add_price(rounded, constraint, change);
    if (rounded->shortfall > before || abs(rounded->prices[constraint]) > largest)
      add_price(rounded, constraint, -change);
  }
  return rounded->shortfall == 0;
}

static void write_out(const Rounded *rounded, PmPrices *prices, PmGrid *offer) {
  const PmRivals *rivals = rounded->rivals;
  *offer = pm_grid_from_values(&rivals->solution);
  for (int candidate = 0; candidate < PM_CANDIDATES; candidate++)
    if (rounded->surcharges[candidate] > 0)
      pm_grid_add(offer, pm_candidate_cell(candidate), pm_candidate_digit(candidate));
  *prices = (PmPrices){0};
  for (int constraint = PM_CELLS; constraint < rivals->n_constraints; constraint++) {
    const PmConstraint priced = rivals->named[constraint];
    prices->houses[priced.house][priced.digit - 1] = (gint16)rounded->prices[constraint];
  }
  pm_prices_settle(prices, rivals->rules, offer);
}

bool pm_round_prices(const PmRivals *rivals, const int surcharges[PM_CANDIDATES], int min_size,
                     PmRandom *random, PmPrices *prices, PmGrid *offer) {
  static const int scales[] = {2, 3, 5, 9, 14, 20, 30, 45, 65, 90};
  int exact[PM_MAX_CONSTRAINTS] = {0};
  const int largest = find_smallest(rivals, surcharges, exact);
  for (gsize i = 0; i < G_N_ELEMENTS(scales); i++) {
    Rounded rounded = {rivals, min_size};
    start(&rounded, exact, largest, scales[i]);
    if (mend(&rounded, scales[i], random)) {
      write_out(&rounded, prices, offer);
      return pm_prices_largest(prices) <= PM_LARGEST_PRICE;
    }
  }
  return false;
}
