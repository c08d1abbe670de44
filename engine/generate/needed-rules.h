/* A variant must matter: its puzzle is not to be solvable as a standard one. */
#pragma once

#include "engine/generate/growth.h"

/* For a puzzle with one solution. It must not be unique under the standard rules, nor a jigsaw with
 * further rules by its regions alone. Always true under the standard rules. */
bool pm_needs_its_rules(const PmPuzzle *puzzle, const PmLimit *limit);

/* A method's version under these rules. No method saw to a variant's rules in its first version,
 * so there a variant's puzzles count as the second, and the standard ones keep their seeds. */
int pm_version_under(PmVariants variants, int version);

/* Gives a growing puzzle a second solution under the standard rules, and where it can, one for each
 * of its rules that only that rule keeps out. Returns whether the puzzle needs its rules. */
bool pm_growth_plant_rivals(PmGrowth *growth);
