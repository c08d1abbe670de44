/* The clues of a classic puzzle are its givens; those of any other are the candidates that it does
 * not start with. A clue is spare if the solution is still unique without it, and a puzzle with no
 * spare clue is truly minimal.
 *
 * Everything here fails with PM_ERROR_INVALID unless the puzzle has exactly one solution. */
#pragma once

#include "engine/generate/generator.h"

#define PM_MINIMIZE_METHOD "minimize"

enum {
  PM_MINIMIZE_VERSION = 1,
};

/* A truly minimal puzzle with the same solution. Progress is the clues tried. */
PmRecord *pm_minimize(const PmPuzzle *puzzle, const PmGeneration *generation, GError **error);

/* The same in place, as a stage of another generator: it draws on `random`, and reports no finish.
 */
bool pm_drop_spare_clues(PmPuzzle *puzzle, PmRandom *random, const PmGeneration *generation,
                         GError **error);

/* The same, but the clues of the cells in `kept` stay. */
bool pm_drop_spare_clues_outside(PmPuzzle *puzzle, PmCellSet kept, PmRandom *random,
                                 const PmGeneration *generation, GError **error);

/* The clues that could each go alone. A given counts as its candidate. */
bool pm_find_spare_clues(const PmPuzzle *puzzle, PmSolver solver, const PmLimit *limit,
                         PmGrid *spare, GError **error);

/* Stops at the first spare clue. The result says whether `minimal` was set. */
bool pm_check_minimal(const PmPuzzle *puzzle, PmSolver solver, const PmLimit *limit, bool *minimal,
                      GError **error);
