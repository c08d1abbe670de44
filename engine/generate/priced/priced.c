#include "engine/generate/priced/priced.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/generate/needed-rules.h"
#include "engine/generate/priced/pricing.h"
#include "engine/generate/solution.h"

enum {
  MAX_ATTEMPTS = 300,
};

bool pm_priced_check_options(const PmPricedOptions *options, GError **error) {
  if (options->min_size < PM_PRICED_LOWEST_SIZE || options->min_size > PM_PRICED_HIGHEST_SIZE) {
    g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
                _("The priced method needs a minimum size from %1$d to %2$d"),
                PM_PRICED_LOWEST_SIZE, PM_PRICED_HIGHEST_SIZE);
    return false;
  }
  if (options->variants.chess_moves) {
    g_set_error_literal(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                        _("Prices count digits in houses, so a priced puzzle would never need the "
                          "anti-knight or anti-king rule"));
    return false;
  }
  if (options->min_size > PM_PRICED_HIGHEST_STANDARD_SIZE &&
      pm_variants_are_standard(options->variants)) {
    g_set_error_literal(
        error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
        _("Prices reach a minimum size of 6 only under a variant, such as Windoku"));
    return false;
  }
  return true;
}

/* The proof itself, which trusts nothing of the search: the prices remove all but the solution. */
static bool prove(PmPrices *prices, const PmPuzzle *puzzle, const PmValues *solution) {
  const PmGrid dear = pm_prices_settle(prices, pm_puzzle_rules(puzzle), &puzzle->offered);
  const PmGrid left = pm_grid_difference(&puzzle->offered, &dear);
  const PmGrid wanted = pm_grid_from_values(solution);
  return pm_grid_equal(&left, &wanted);
}

static bool attempt(const PmPricedOptions *options, const PmGeneration *generation,
                    PmRandom *random, PmPuzzle *puzzle, PmPrices *prices) {
  const PmRules *rules = pm_rules_get(options->variants);
  const PmGrid all = pm_grid_full();
  PmValues solution;
  PmGrid offer;
  if (!pm_random_solution(rules, &all, random, generation, &solution) ||
      !pm_price_solution(rules, &solution, options->min_size, random, generation, prices, &offer))
    return false;
  *puzzle = pm_puzzle_from_candidates(options->variants, &offer);
  return prove(prices, puzzle, &solution) && pm_needs_its_rules(puzzle, generation->limit);
}

PmRecord *pm_priced(const PmPricedOptions *options, const PmGeneration *generation,
                    GError **error) {
  if (!pm_priced_check_options(options, error))
    return NULL;
  PmRandom random = pm_generation_random(generation);
  for (int count = 0; count < MAX_ATTEMPTS; count++) {
    PmPuzzle puzzle;
    PmPrices prices;
    const bool found = attempt(options, generation, &random, &puzzle, &prices);
    if (pm_limit_set_error_if_reached(generation->limit, error))
      return NULL;
    if (found) {
      if (generation->proof)
        *generation->proof = prices;
      return pm_generation_finish(generation, &puzzle, PM_PRICED_METHOD,
                                  pm_version_under(options->variants, PM_PRICED_VERSION));
    }
    pm_progress_restart(generation->progress);
  }
  g_set_error_literal(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                      _("No prices were found for these rules: try a lower minimum size"));
  return NULL;
}
