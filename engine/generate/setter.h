/* What a setter's editor does to a puzzle at the press of a button. */
#pragma once

#include "engine/generate/generator.h"

/* Keeps one of the solutions, chosen at random, and rules out the others: with more givens if the
 * puzzle is a classic that has some, and otherwise by eliminating candidates. Fails with
 * PM_ERROR_INVALID if there is no solution. */
bool pm_make_unique(PmPuzzle *puzzle, const PmGeneration *generation, GError **error);

/* Hides the givens: the result has the same solution and two or more candidates in every cell, and
 * is of the same level if that can be had. Fails with PM_ERROR_INVALID unless the puzzle is unique.
 */
bool pm_make_pencilmark(PmPuzzle *puzzle, const PmGeneration *generation, GError **error);
