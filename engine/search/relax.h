/* Counting arguments from the linear relaxation, for the grids on which a search is hopeless. */
#pragma once

#include "engine/core/rules.h"

/* Removes candidates that it proves to be in no solution, and all of them if it proves that there
 * is none. More rounds find more; one takes about two microseconds. */
void pm_relax(const PmRules *rules, PmGrid *grid, int rounds);
