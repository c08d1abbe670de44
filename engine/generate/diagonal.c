#include "engine/generate/diagonal.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/generate/levels.h"
#include "engine/generate/minimize.h"
#include "engine/generate/needed-rules.h"

enum {
  FEWEST_GIVENS = 17, /* Under the standard rules (McGuire, Tugemann and Civario, 2012). */
  PATIENCE = 100,
  MAX_FAILED_WALKS = 1000, /* In a row. */
  MAX_ATTEMPTS = 100000,
};

static PmGrid permitted_givens(const PmDiagonalOptions *options) {
  PmGrid permitted = pm_layout_permitted(&options->layout);
  PM_FOR_EACH_CELL (cell, options->blank)
    permitted.cells[cell] = 0;
  return permitted;
}

/* The most of the slots that one arrangement covers. */
static int most_on_one_arrangement(PmSquare slots) {
  int most = 0;
  for (int arrangement = 1; arrangement <= PM_ARRANGEMENTS; arrangement++)
    most = MAX(most, pm_digits_count(slots & pm_arrangement_slots(arrangement)));
  return most;
}

/* No puzzle that keeps to the options has more givens than this. */
static int count_room(const PmDiagonalOptions *options) {
  const PmGrid permitted = permitted_givens(options);
  int room = options->max_anomalies;
  for (int box = 0; box < PM_DIGITS; box++) {
    PmSquare slots = 0;
    PmDigits digits = 0;
    for (int slot = 0; slot < PM_DIGITS; slot++) {
      const PmDigits here = permitted.cells[pm_box_cell(box, slot)];
      slots |= (here != 0) << slot;
      digits |= here;
    }
    const int n_cells = options->waived & PM_LAYOUT_CELL_RULE ? pm_digits_count(slots)
                                                              : most_on_one_arrangement(slots);
    room += MIN(n_cells, pm_digits_count(digits));
  }
  return MIN(room, PM_CELLS - pm_cells_count(options->blank));
}

bool pm_diagonal_check_options(const PmDiagonalOptions *options, GError **error) {
  if (options->max_anomalies < 0 || options->max_anomalies > PM_DIAGONAL_MOST_ANOMALIES) {
    g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
                _("The number of anomalies must be from 0 to %d"), PM_DIAGONAL_MOST_ANOMALIES);
    return false;
  }
  const int room = count_room(options);
  if (pm_variants_are_standard(options->variants) && room < FEWEST_GIVENS) {
    g_set_error(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                ngettext("This layout has room for %1$d given, and a puzzle needs at least %2$d",
                         "This layout has room for %1$d givens, and a puzzle needs at least %2$d",
                         room),
                room, FEWEST_GIVENS);
    return false;
  }
  return true;
}

static bool has_level(const PmPuzzle *puzzle, PmLevel level, const PmLimit *limit) {
  PmBoard board;
  pm_board_init(&board, puzzle, NULL);
  board.unique = true;
  PmRating rating;
  return pm_rate_for_level(&board, level, limit, &rating);
}

PmWalk pm_diagonal_walk(const PmDiagonalOptions *options, PmSearcher *searcher, PmRandom *random,
                        const PmLimit *limit) {
  return (PmWalk){
      .variants = options->variants,
      .rules = PM_LAYOUT_PURE & ~options->waived,
      .permitted = permitted_givens(options),
      .max_strays = options->max_anomalies,
      .stray_cells = pm_cells_minus(pm_cells_all(), options->blank),
      .searcher = searcher,
      .random = random,
      .limit = limit,
  };
}

bool pm_diagonal_find(const PmDiagonalOptions *options, PmRandom *random,
                      const PmGeneration *generation, PmPuzzle *puzzle, GError **error) {
  if (!pm_diagonal_check_options(options, error))
    return false;
  g_autoptr(PmSearcher) searcher =
      pm_generation_new_searcher(generation, pm_rules_get(options->variants));
  const PmWalk walk = pm_diagonal_walk(options, searcher, random, generation->limit);

  int n_failed_walks = 0;
  for (int i = 0; i < MAX_ATTEMPTS && n_failed_walks < MAX_FAILED_WALKS; i++) {
    *puzzle = pm_puzzle_from_givens(options->variants, &(PmValues){0});
    if (pm_walk_to_unique(&walk, PATIENCE, &puzzle->givens)) {
      n_failed_walks = 0;
      if (!pm_drop_spare_clues(puzzle, random, generation, error))
        return false;
      if (pm_needs_its_rules(puzzle, generation->limit) &&
          (!options->has_level || has_level(puzzle, options->level, generation->limit)))
        return true;
    } else {
      n_failed_walks++;
    }
    if (pm_limit_set_error_if_reached(generation->limit, error))
      return false;
    pm_progress_restart(generation->progress);
    pm_generation_report(generation, PM_GENERATOR_RESTARTED, -1, puzzle);
  }
  g_set_error_literal(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                      _("No such puzzle was found on this layout: allow more anomalies or more "
                        "cells"));
  return false;
}

PmRecord *pm_diagonal(const PmDiagonalOptions *options, const PmGeneration *generation,
                      GError **error) {
  PmRandom random = pm_generation_random(generation);
  PmPuzzle puzzle;
  if (!pm_diagonal_find(options, &random, generation, &puzzle, error))
    return NULL;
  return pm_generation_finish(generation, &puzzle, PM_DIAGONAL_METHOD,
                              pm_version_under(options->variants, PM_DIAGONAL_VERSION));
}
