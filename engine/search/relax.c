/* Put any price on each digit in each house, and let a candidate cost the prices of its digit in
 * its cell's houses. A solution pays every price exactly once, so its cost is known beforehand. A
 * candidate is ruled out if it costs too much even with the cheapest one in every other cell.
 *
 * Good prices come from iterative scaling (Sinkhorn): give each candidate a share, and scale the
 * shares of one constraint after another to add up to 1. Shares that cannot be kept drain away, and
 * the logarithms of the latest scalings are prices that show why. Floating point only suggests the
 * prices. The argument is made in integers, and holds whatever they are. It leaves aside the peers
 * that share no house, which can only remove further solutions. */
#include "engine/search/relax.h"

#include <math.h>

enum {
  FIRST_STAGE = 16,
  LONGEST_STAGE = 512,
};

#define PRICE_UNIT 1e6
#define HIGHEST_PRICE 1e12
#define SMALLEST_SUM 1e-100

/* Digits are indices from 0 here. */
typedef struct {
  const PmRules *rules;
  PmGrid *grid;
  double shares[PM_CELLS][PM_DIGITS];
  double scalings[PM_MAX_HOUSES][PM_DIGITS]; /* The product of the factors of this stage. */
} Relaxation;

static double factor_for(double sum) {
  return 1 / MAX(sum, SMALLEST_SUM);
}

static void scale_cell(double shares[PM_DIGITS]) {
  double sum = 0;
  for (int digit = 0; digit < PM_DIGITS; digit++)
    sum += shares[digit];
  const double factor = factor_for(sum);
  for (int digit = 0; digit < PM_DIGITS; digit++)
    shares[digit] *= factor;
}

static void scale_house(Relaxation *relaxation, int house) {
  const guint8 *cells = relaxation->rules->houses[house].cells;
  double sums[PM_DIGITS] = {0}, factors[PM_DIGITS];
  for (int i = 0; i < PM_DIGITS; i++)
#pragma GCC unroll 9
    for (int digit = 0; digit < PM_DIGITS; digit++)
      sums[digit] += relaxation->shares[cells[i]][digit];
  for (int digit = 0; digit < PM_DIGITS; digit++) {
    factors[digit] = factor_for(sums[digit]);
    relaxation->scalings[house][digit] *= factors[digit];
  }
  for (int i = 0; i < PM_DIGITS; i++)
#pragma GCC unroll 9
    for (int digit = 0; digit < PM_DIGITS; digit++)
      relaxation->shares[cells[i]][digit] *= factors[digit];
}

static void run_stage(Relaxation *relaxation, int rounds) {
  const int n_houses = relaxation->rules->n_houses;
  for (int house = 0; house < n_houses; house++)
    for (int digit = 0; digit < PM_DIGITS; digit++)
      relaxation->scalings[house][digit] = 1;
  for (int round = 0; round < rounds; round++) {
    for (int cell = 0; cell < PM_CELLS; cell++)
      scale_cell(relaxation->shares[cell]);
    for (int house = 0; house < n_houses; house++)
      scale_house(relaxation, house);
  }
}

static gint64 price_for(double scaling) {
  const double price = -log(scaling) * PRICE_UNIT;
  return fabs(price) < HIGHEST_PRICE ? (gint64)price : 0;
}

/* Adds up each candidate's cost, and returns that of a solution. */
static gint64 charge(const Relaxation *relaxation, gint64 costs[PM_CELLS][PM_DIGITS]) {
  gint64 total = 0;
  for (int house = 0; house < relaxation->rules->n_houses; house++)
    for (int digit = 0; digit < PM_DIGITS; digit++) {
      const gint64 price = price_for(relaxation->scalings[house][digit]);
      total += price;
      for (int i = 0; i < PM_DIGITS; i++)
        costs[relaxation->rules->houses[house].cells[i]][digit] += price;
    }
  return total;
}

/* Returns false if that leaves no solution. */
static bool remove_costly_candidates(Relaxation *relaxation) {
  PmGrid *grid = relaxation->grid;
  gint64 costs[PM_CELLS][PM_DIGITS] = {0}, cheapest[PM_CELLS];
  gint64 slack = charge(relaxation, costs);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    if (!grid->cells[cell])
      return false;
    cheapest[cell] = G_MAXINT64;
    PM_FOR_EACH_BIT (digit, grid->cells[cell])
      cheapest[cell] = MIN(cheapest[cell], costs[cell][digit]);
    slack -= cheapest[cell];
  }
  for (int cell = 0; cell < PM_CELLS; cell++)
    for (int digit = 0; digit < PM_DIGITS; digit++)
      if (costs[cell][digit] - cheapest[cell] > slack) {
        pm_grid_remove(grid, cell, digit + 1);
        relaxation->shares[cell][digit] = 0;
      }
  return slack >= 0;
}

void pm_relax(const PmRules *rules, PmGrid *grid, int rounds) {
  Relaxation relaxation = {rules, grid};
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_BIT (digit, grid->cells[cell])
      relaxation.shares[cell][digit] = 1.0 / pm_digits_count(grid->cells[cell]);

  for (int done = 0; done < rounds;) {
    const int stage = CLAMP(done, FIRST_STAGE, LONGEST_STAGE);
    run_stage(&relaxation, stage);
    done += stage;
    if (!remove_costly_candidates(&relaxation)) {
      *grid = (PmGrid){0};
      return;
    }
  }
}
