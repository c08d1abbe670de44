/* Patterns that chance would never make, planted in a given solution. */
#pragma once

#include "engine/core/random.h"
#include "engine/logic/board.h"

/* Leaves in `grid` all the candidates that the technique's pattern allows, the solution's among
 * them. Returns false if this solution has no room for the pattern that was drawn. */
bool plant_pattern(PmTechnique technique, const PmRules *rules, const PmValues *solution,
                   PmRandom *random, PmGrid *grid);
