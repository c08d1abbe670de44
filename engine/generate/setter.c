#include "engine/generate/setter.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/generate/scorers.h"

#include "engine/generate/solution.h"
#include "engine/logic/rating.h"

enum {
  ATTEMPTS_AT_A_LEVEL = 5,
};

static bool refuse(const char *reason, const PmLimit *limit, GError **error) {
  if (!pm_limit_set_error_if_reached(limit, error))
    g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID, reason);
  return false;
}

/* Of the cells where the two differ, one with the most candidates, which leaves no new single. */
static int choose_cell(const PmGrid *grid, const PmValues *kept, const PmValues *rival,
                       PmRandom *random) {
  int order[PM_CELLS];
  pm_random_order(random, order, PM_CELLS);
  int chosen = 0, most = 0;
  for (int i = 0; i < PM_CELLS; i++) {
    const int cell = order[i], count = pm_digits_count(grid->cells[cell]);
    if (kept->cells[cell] != rival->cells[cell] && count > most) {
      chosen = cell;
      most = count;
    }
  }
  return chosen;
}

bool pm_make_unique(PmPuzzle *puzzle, const PmGeneration *generation, GError **error) {
  const PmRules *rules = pm_puzzle_rules(puzzle);
  const bool by_givens = pm_puzzle_is_classic(puzzle) && pm_values_count(&puzzle->givens) > 0;
  g_autoptr(PmSearcher) searcher = pm_searcher_new(rules, generation->solver);
  PmRandom random = pm_generation_random(generation);
  PmGrid grid = pm_puzzle_candidates(puzzle);
  PmValues kept;
  if (!pm_searcher_count(searcher, &grid, 1, generation->limit).count ||
      !pm_random_solution(rules, &grid, &random, generation, &kept))
    return refuse(_("The puzzle has no solution"), generation->limit, error);

  PmPuzzle changed = *puzzle;
  PmOutcome outcome;
  while ((outcome = pm_searcher_solve(searcher, &grid, generation->limit)).verdict ==
             PM_VERDICT_MULTIPLE &&
         !pm_limit_reached(generation->limit)) {
    const PmValues *rival = &outcome.solutions[pm_values_equal(&outcome.solutions[0], &kept)];
    const int cell = choose_cell(&grid, &kept, rival, &random);
    if (by_givens)
      changed.givens.cells[cell] = kept.cells[cell];
    else
      pm_grid_remove(&changed.offered, cell, rival->cells[cell]);
    grid = pm_puzzle_candidates(&changed);
  }
  if (pm_limit_set_error_if_reached(generation->limit, error))
    return false;
  *puzzle = changed;
  return true;
}

static bool hide_givens(PmGrowth *growth, const PmScoring *scoring) {
  const PmScorer scorer = scoring->level >= PM_LEVEL_EXPERT ? pm_score_opening : pm_score_solvable;
  for (int i = 0; i < ATTEMPTS_AT_A_LEVEL; i++) {
    pm_growth_begin(growth, &scoring->core);
    if (pm_growth_set_scorer(growth, scorer, scoring) && pm_growth_raise_sizes(growth))
      return true;
  }
  return false;
}

bool pm_make_pencilmark(PmPuzzle *puzzle, const PmGeneration *generation, GError **error) {
  const PmRules *rules = pm_puzzle_rules(puzzle);
  g_autoptr(PmSearcher) searcher = pm_searcher_new(rules, generation->solver);
  PmScoring scoring = {rules, generation->limit, searcher, .core = pm_puzzle_candidates(puzzle)};
  const PmOutcome outcome = pm_searcher_solve(searcher, &scoring.core, generation->limit);
  if (outcome.verdict != PM_VERDICT_UNIQUE)
    return refuse(_("The puzzle must have exactly one solution"), generation->limit, error);

  PmBoard board;
  pm_board_init(&board, puzzle, NULL);
  board.unique = true;
  const PmRating rating = pm_rate(&board, pm_level_highest(PM_LEVEL_HARD), generation->limit);
  PmRandom random = pm_generation_random(generation);
  PmGrowth growth = {rules, &random, generation->limit, outcome.solutions[0], .min_size = 1};
  for (scoring.level = pm_level_of(rating.er); scoring.level < PM_N_LEVELS; scoring.level++)
    if (hide_givens(&growth, &scoring)) {
      *puzzle = pm_puzzle_from_candidates(puzzle->variants, &growth.current.grid);
      return true;
    }
  return refuse(_("No way was found to give every cell a second candidate"), generation->limit,
                error);
}
