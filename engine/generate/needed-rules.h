/* A variant must matter: its puzzle is not to be solvable as a standard one. */
#pragma once

#include "engine/generate/generator.h"

/* For a puzzle with one solution. Always true under the standard rules. */
bool pm_needs_its_rules(const PmPuzzle *puzzle, const PmLimit *limit);
