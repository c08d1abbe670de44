/* Each constraint wants enough of its rivals to have a surcharge: see rivals.h.
 *
 * Let each constraint keep its own copy of its rivals' surcharges. Two things are then easy: to
 * content every constraint, by raising its highest copies; and to make the copies agree, by fitting
 * prices to them. Doing these in turn soon gets stuck. The difference map (Elser's relaxed
 * reflect-reflect) instead moves the copies by half the difference of the two results, so that it
 * comes to rest only where both hold.
 *
 * Prices of zero nearly content everything, and draw the search in. A steady growth of the
 * surcharges keeps it away from them, and is what lets it succeed on almost any solution.
 *
 * The search is chaotic, and one rounding error would lead it to another puzzle. All of it is
 * therefore in fixed point. */
#include "engine/generate/priced/pricing.h"

#include <stdlib.h>

#include "engine/generate/priced/rounding.h"

enum {
  FALSE_CANDIDATES = PM_CELLS * PM_RIVALS,
  ONE = 1024,
  LARGEST_COPY = 512 * ONE, /* Keeps every sum within an int. */
  SWEEPS = 2,
  GROWTH = 64,           /* Surcharges grow by one part in so many at each step, */
  GROWN_MEAN = 15 * ONE, /* until they are this far from 0 on average. */
  STEPS_BETWEEN_CHECKS = 16,
  MOST_STEPS = 4096,
};

typedef struct {
  const PmRivals *rivals;
  int min_size;
  int stiffness[PM_MAX_CONSTRAINTS]; /* How many copies a price bears on. */

  int copies[PM_RIVALS][PM_MAX_CONSTRAINTS];
  int contented[PM_RIVALS][PM_MAX_CONSTRAINTS];
  int surcharges[PM_CANDIDATES]; /* Those of the fitted prices, which need not be kept. */
} Search;

static void start(Search *search, PmRandom *random) {
  const PmRivals *rivals = search->rivals;
  for (int constraint = 0; constraint < rivals->n_constraints; constraint++)
    for (int i = 0; i < PM_RIVALS; i++) {
      search->copies[i][constraint] = pm_random_below(random, 2 * ONE) - ONE;
      search->stiffness[constraint] +=
          rivals->meets[rivals->of[constraint][i]].count +
          rivals->meets[pm_rivals_lowered_by(rivals, constraint)[i]].count;
    }
}

/* The least change that contents each constraint. */
static void content_constraints(Search *search) {
  for (int constraint = 0; constraint < search->rivals->n_constraints; constraint++)
    for (int i = 0; i < PM_RIVALS; i++) {
      const int copy = search->copies[i][constraint];
      int rank = 0;
      if (copy < ONE)
#pragma GCC unroll 8
        for (int j = 0; j < PM_RIVALS; j++)
          rank += search->copies[j][constraint] + (j < i) > copy;
      search->contented[i][constraint] = rank < search->min_size - 1 ? MAX(copy, ONE) : copy;
    }
}

static void fit_price(Search *search, int constraint, int misfits[PM_CANDIDATES]) {
  const guint16 *raised = search->rivals->of[constraint];
  const guint16 *lowered = pm_rivals_lowered_by(search->rivals, constraint);
  int pull = 0;
  for (int i = 0; i < PM_RIVALS; i++)
    pull += misfits[raised[i]] - misfits[lowered[i]];
  const int change = pull / search->stiffness[constraint];
  for (int i = 0; i < PM_RIVALS; i++) {
    search->surcharges[raised[i]] += change;
    search->surcharges[lowered[i]] -= change;
    misfits[raised[i]] -= change * search->rivals->meets[raised[i]].count;
    misfits[lowered[i]] += change * search->rivals->meets[lowered[i]].count;
  }
}

/* Least squares to the copies as reflected in the contented ones. The prices of the last step are
 * so near that it is enough to adjust them one by one. */
static void fit_prices(Search *search) {
  int misfits[PM_CANDIDATES] = {0};
  for (int constraint = 0; constraint < search->rivals->n_constraints; constraint++)
    for (int i = 0; i < PM_RIVALS; i++) {
      const int rival = search->rivals->of[constraint][i];
      misfits[rival] += 2 * search->contented[i][constraint] - search->copies[i][constraint] -
                        search->surcharges[rival];
    }
  for (int sweep = 0; sweep < SWEEPS; sweep++)
    for (int constraint = PM_CELLS; constraint < search->rivals->n_constraints; constraint++)
      fit_price(search, constraint, misfits);
}

static void move_copies(Search *search) {
  gint64 total = 0;
  for (int candidate = 0; candidate < PM_CANDIDATES; candidate++)
    total += abs(search->surcharges[candidate]);
  const bool growing = total < (gint64)GROWN_MEAN * FALSE_CANDIDATES;
  for (int constraint = 0; constraint < search->rivals->n_constraints; constraint++)
    for (int i = 0; i < PM_RIVALS; i++) {
      const int surcharge = search->surcharges[search->rivals->of[constraint][i]];
      const int agreed = surcharge + (growing ? surcharge / GROWTH : 0);
      int *copy = &search->copies[i][constraint];
      *copy += (agreed - search->contented[i][constraint]) / 2;
      *copy = CLAMP(*copy, -LARGEST_COPY, LARGEST_COPY);
    }
}

static bool prices_content_all(const Search *search) {
  for (int constraint = 0; constraint < search->rivals->n_constraints; constraint++) {
    int size = 1;
    for (int i = 0; i < PM_RIVALS; i++)
      size += search->surcharges[search->rivals->of[constraint][i]] > 0;
    if (size < search->min_size)
      return false;
  }
  return true;
}

bool pm_price_solution(const PmRules *rules, const PmValues *solution, int min_size,
                       PmRandom *random, const PmGeneration *generation, PmPrices *prices,
                       PmGrid *offer) {
  g_autofree PmRivals *rivals = pm_rivals_new(rules, solution);
  g_autofree Search *search = g_new(Search, 1);
  *search = (Search){rivals, min_size};
  start(search, random);
  for (int step = 0; step < MOST_STEPS && !pm_limit_reached(generation->limit); step++) {
    pm_progress_set(generation->progress, step, MOST_STEPS);
    content_constraints(search);
    fit_prices(search);
    move_copies(search);
    if (step % STEPS_BETWEEN_CHECKS == 0 && prices_content_all(search) &&
        pm_round_prices(rivals, search->surcharges, min_size, random, prices, offer))
      return true;
  }
  return false;
}
