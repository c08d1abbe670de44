#include "engine/generate/complete.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/generate/clue-search.h"
#include "engine/generate/levels.h"

enum {
  VERSION = 1,
};

static PmCluePlan plan_of(const PmCompleteOptions *options) {
  const PmGrid all = pm_grid_full();
  PmCluePlan plan = {pm_puzzle_from_candidates(options->puzzle.variants, &all), options->locked,
                     .style = options->style, .symmetry = options->symmetry};
  PM_FOR_EACH_CELL (cell, options->locked) {
    const PmDigits offered = plan.puzzle.offered.cells[cell] = options->puzzle.offered.cells[cell];
    const int given = plan.puzzle.givens.cells[cell] = options->puzzle.givens.cells[cell];
    pm_cells_add(given || offered != PM_ALL_DIGITS ? &plan.clues : &plan.open, cell);
  }
  plan.clues = pm_symmetry_complete(plan.symmetry, plan.clues);
  plan.open = pm_symmetry_complete(plan.symmetry, plan.open);
  return plan;
}

static bool check_symmetry(const PmCluePlan *plan, GError **error) {
  const int cell = pm_cells_first(pm_cells_and(plan->clues, plan->open));
  if (cell < 0)
    return true;
  const int partner = pm_symmetry_partner(plan->symmetry, cell);
  g_set_error(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
              _("The symmetry pairs r%1$dc%2$d with r%3$dc%4$d, but one is locked as a clue and "
                "the other as open"),
              pm_cell_row(cell) + 1, pm_cell_column(cell) + 1, pm_cell_row(partner) + 1,
              pm_cell_column(partner) + 1);
  return false;
}

bool pm_complete_check_options(const PmCompleteOptions *options, GError **error) {
  const PmCluePlan plan = plan_of(options);
  const PmGrid locked = pm_puzzle_candidates(&plan.puzzle);
  /* A single among the locked cells may be the opening that an easy puzzle needs. */
  const bool has_single = pm_rules_min_size(pm_puzzle_rules(&plan.puzzle), &locked) < 2;
  return check_symmetry(&plan, error) &&
         (has_single || pm_style_check_level(options->style, options->level, error)) &&
         pm_check_blank_lines(plan.puzzle.variants, pm_cells_minus(pm_cells_all(), plan.open),
                              error);
}

/* Locked cells that have one solution are a puzzle already, and further clues only ease it. */
static bool check_solved(const PmCluePlan *plan, PmLevel level, const PmLimit *limit,
                         PmRating *rating, bool *finished, GError **error) {
  PmBoard board;
  pm_board_init(&board, &plan->puzzle, NULL);
  board.unique = true;
  const bool of_level = pm_rate_for_level(&board, level, limit, rating);
  *finished = of_level && pm_cells_within(plan->clues, plan->locked);
  if (pm_limit_set_error_if_reached(limit, error))
    return false;
  if (of_level || rating->kind != PM_RATING_EXACT)
    return true;
  g_set_error(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
              _("The locked cells alone make a puzzle of the level “%s”, and more clues cannot "
                "make it harder: unlock some"),
              pm_level_name(pm_level_of(rating->er)));
  return false;
}

static bool complete(const PmCompleteOptions *options, const PmGeneration *generation,
                     PmPuzzle *puzzle, PmRating *rating, GError **error) {
  PmClueGoal goal = {plan_of(options),
                     pm_aim_of_seed(generation, options->puzzle.variants, options->level),
                     .min_size = options->level == PM_LEVEL_EASY ? 1 : 2, .lenient = true};
  if (options->style == PM_STYLE_SCATTER)
    goal.density = pm_graded_density(&(PmGradedOptions){.level = options->level});
  *puzzle = goal.plan.puzzle;

  const PmGrid locked = pm_puzzle_candidates(puzzle);
  const PmVerdict verdict =
      pm_solve(pm_puzzle_rules(puzzle), &locked, generation->solver, generation->limit).verdict;
  if (pm_limit_set_error_if_reached(generation->limit, error))
    return false;
  if (verdict == PM_VERDICT_NONE) {
    g_set_error_literal(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                        _("The locked cells have no solution"));
    return false;
  }
  bool finished = false;
  if (verdict == PM_VERDICT_UNIQUE &&
      !check_solved(&goal.plan, options->level, generation->limit, rating, &finished, error))
    return false;
  return finished ||
         pm_clue_search(&goal, generation,
                        _("No puzzle of this level was found around the locked cells: unlock "
                          "some, or try another level or style"),
                        puzzle, rating, error);
}

PmRecord *pm_complete(const PmCompleteOptions *options, const PmGeneration *generation,
                      GError **error) {
  PmPuzzle puzzle;
  PmRating rating;
  if (!pm_complete_check_options(options, error) ||
      !complete(options, generation, &puzzle, &rating, error))
    return NULL;
  PmRecord *record = pm_generation_finish(generation, &puzzle, "complete", VERSION);
  record->rating = pm_rating_to_string(&rating);
  return record;
}
