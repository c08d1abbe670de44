/* A false candidate's surcharge is what it costs more than the true digit of its cell. Each
 * constraint has eight false candidates, its rivals, and wants enough of them to have a surcharge.
 *
 * Let each constraint keep its own copy of its rivals' surcharges. Two things are then easy: to
 * content every constraint, by raising its highest copies; and to make the copies agree, by fitting
 * prices to them. Doing these in turn soon gets stuck. The difference map (Elser's relaxed
 * reflect-reflect) instead moves the copies by half the difference of the two results, so that it comes
 * to rest only where both hold.
 *
 * Prices of zero nearly content everything, and draw the search in. A steady growth of the
 * surcharges keeps it away from them, and is what lets it succeed on almost any solution.
 *
 * The search is chaotic, and one rounding error would lead it to another puzzle. All of it is
 * therefore in fixed point. */
#include "engine/generate/pricing.h"

#include <stdlib.h>

#include "engine/logic/counting/price-search.h"
#include "engine/search/encoder.h"

enum {
  RIVALS = PM_DIGITS - 1,
  FALSE_CANDIDATES = PM_CELLS * RIVALS,
  ONE = 1024,
  LARGEST_COPY = 1024 * ONE, /* Keeps every sum within an int. */
  SWEEPS = 2,
  GROWTH = 64,          /* Surcharges grow by one part in so many at each step, */
  GROWN_MEAN = 15 * ONE, /* until they are this far from 0 on average. */
  STEPS_BETWEEN_CHECKS = 32,
  MOST_STEPS = 4096,
};

/* The first PM_CELLS constraints are the cells. Each of the others has a price. */
typedef struct {
  const PmRules *rules;
  const PmValues *solution;
  int min_size;
  int n_constraints;
  guint16 rivals[PM_MAX_CONSTRAINTS][RIVALS];
  guint8 true_cell[PM_MAX_CONSTRAINTS];
  int n_copies[PM_CANDIDATES];
  int stiffness[PM_MAX_CONSTRAINTS]; /* How many copies a price bears on. */

  int copies[RIVALS][PM_MAX_CONSTRAINTS];
  int contented[RIVALS][PM_MAX_CONSTRAINTS];
  int prices[PM_MAX_CONSTRAINTS];
  int surcharges[PM_CANDIDATES];
} Search;

PmGrid pm_prices_offer(const PmPrices *prices, const PmRules *rules, const PmValues *solution) {
  PmGrid offer = pm_grid_from_values(solution);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const int true_cost = pm_prices_cost(prices, rules, cell, solution->cells[cell]);
    for (int digit = 1; digit <= PM_DIGITS; digit++)
      if (pm_prices_cost(prices, rules, cell, digit) > true_cost)
        pm_grid_add(&offer, cell, digit);
  }
  return offer;
}

static void list_rivals(Search *search) {
  int n_rivals[PM_MAX_CONSTRAINTS] = {0};
  for (int candidate = 0; candidate < PM_CANDIDATES; candidate++) {
    const int cell = pm_candidate_cell(candidate);
    int constraints[PM_MAX_CONSTRAINTS_OF_CANDIDATE];
    search->n_copies[candidate] = pm_encoder_columns(search->rules, candidate, constraints);
    for (int i = 0; i < search->n_copies[candidate]; i++) {
      const int constraint = constraints[i];
      if (search->solution->cells[cell] == pm_candidate_digit(candidate)) {
        search->true_cell[constraint] = (guint8)cell;
        search->stiffness[constraint] += RIVALS * search->n_copies[candidate];
      } else {
        search->rivals[constraint][n_rivals[constraint]++] = (guint16)candidate;
        search->stiffness[constraint] += search->n_copies[candidate];
      }
    }
  }
}

/* The least change that contents each constraint. */
static void content_constraints(Search *search) {
  for (int constraint = 0; constraint < search->n_constraints; constraint++)
    for (int i = 0; i < RIVALS; i++) {
      const int copy = search->copies[i][constraint];
      int rank = 0;
      if (copy < ONE)
#pragma GCC unroll 8
        for (int j = 0; j < RIVALS; j++)
          rank += search->copies[j][constraint] + (j < i) > copy;
      search->contented[i][constraint] = rank < search->min_size - 1 ? MAX(copy, ONE) : copy;
    }
}

/* A price raises the surcharges of its own rivals, and lowers those in its true digit's cell. */
static void fit_price(Search *search, int constraint, int misfits[PM_CANDIDATES]) {
  const guint16 *raised = search->rivals[constraint];
  const guint16 *lowered = search->rivals[search->true_cell[constraint]];
  int pull = 0;
  for (int i = 0; i < RIVALS; i++)
    pull += misfits[raised[i]] - misfits[lowered[i]];
  const int change = pull / search->stiffness[constraint];
  search->prices[constraint] += change;
  for (int i = 0; i < RIVALS; i++) {
    search->surcharges[raised[i]] += change;
    search->surcharges[lowered[i]] -= change;
    misfits[raised[i]] -= change * search->n_copies[raised[i]];
    misfits[lowered[i]] += change * search->n_copies[lowered[i]];
  }
}

/* Least squares to the copies as reflected in the contented ones. The prices of the last step are
 * so near that it is enough to adjust them one by one. */
static void fit_prices(Search *search) {
  int misfits[PM_CANDIDATES] = {0};
  for (int constraint = 0; constraint < search->n_constraints; constraint++)
    for (int i = 0; i < RIVALS; i++) {
      const int rival = search->rivals[constraint][i];
      misfits[rival] += 2 * search->contented[i][constraint] - search->copies[i][constraint] -
                        search->surcharges[rival];
    }
  for (int sweep = 0; sweep < SWEEPS; sweep++)
    for (int constraint = PM_CELLS; constraint < search->n_constraints; constraint++)
      fit_price(search, constraint, misfits);
}

static void move_copies(Search *search) {
  gint64 total = 0;
  for (int candidate = 0; candidate < PM_CANDIDATES; candidate++)
    total += abs(search->surcharges[candidate]);
  const bool growing = total < (gint64)GROWN_MEAN * FALSE_CANDIDATES;
  for (int constraint = 0; constraint < search->n_constraints; constraint++)
    for (int i = 0; i < RIVALS; i++) {
      const int surcharge = search->surcharges[search->rivals[constraint][i]];
      const int agreed = surcharge + (growing ? surcharge / GROWTH : 0);
      int *copy = &search->copies[i][constraint];
      *copy += (agreed - search->contented[i][constraint]) / 2;
      *copy = CLAMP(*copy, -LARGEST_COPY, LARGEST_COPY);
    }
}

static bool prices_content_all(const Search *search) {
  for (int constraint = 0; constraint < search->n_constraints; constraint++) {
    int size = 1;
    for (int i = 0; i < RIVALS; i++)
      size += search->surcharges[search->rivals[constraint][i]] > 0;
    if (size < search->min_size)
      return false;
  }
  return true;
}

/* To the nearest. */
static gint16 rescale(int price, int from, int to) {
  return (gint16)(((gint64)price * to + (price < 0 ? -from : from) / 2) / from);
}

/* Takes the smallest scale at which whole numbers do as well. */
static bool round_prices(const Search *search, PmPrices *prices) {
  int largest = 1;
  for (int constraint = PM_CELLS; constraint < search->n_constraints; constraint++)
    largest = MAX(largest, abs(search->prices[constraint]));
  for (int scale = 1; scale <= PM_LARGEST_PRICE; scale++) {
    *prices = (PmPrices){0};
    for (int constraint = PM_CELLS; constraint < search->n_constraints; constraint++) {
      const PmConstraint priced = pm_encoder_constraint(constraint);
      prices->houses[priced.house][priced.digit - 1] =
          rescale(search->prices[constraint], largest, scale);
    }
    const PmGrid offer = pm_prices_offer(prices, search->rules, search->solution);
    if (pm_rules_min_size(search->rules, &offer) >= search->min_size) {
      pm_prices_settle(prices, search->rules, &offer);
      return pm_prices_largest(prices) <= PM_LARGEST_PRICE;
    }
  }
  return false;
}

bool pm_price_solution(const PmRules *rules, const PmValues *solution, int min_size,
                       PmRandom *random, const PmLimit *limit, PmProgress *progress,
                       PmPrices *prices) {
  g_autofree Search *search = g_new(Search, 1);
  *search = (Search){rules, solution, min_size, PM_CELLS + rules->n_houses * PM_DIGITS};
  list_rivals(search);
  for (int constraint = 0; constraint < search->n_constraints; constraint++)
    for (int i = 0; i < RIVALS; i++)
      search->copies[i][constraint] = pm_random_below(random, 2 * ONE) - ONE;
  for (int step = 0; step < MOST_STEPS && !pm_limit_reached(limit); step += STEPS_BETWEEN_CHECKS) {
    pm_progress_set(progress, step, MOST_STEPS);
    for (int i = 0; i < STEPS_BETWEEN_CHECKS; i++) {
      content_constraints(search);
      fit_prices(search);
      move_copies(search);
    }
    if (prices_content_all(search) && round_prices(search, prices))
      return true;
  }
  return false;
}
