/* A stand-in for the rating that still tells apart the puzzles above 9.0. */
#pragma once

#include "engine/core/puzzle.h"

/* Each candidate is assumed in turn and followed through singles and line-box interactions. This
 * adds up the candidates that the assumptions leave open, over a few rounds, between which those
 * that failed are removed; later rounds weigh more. A variant gets its toughness instead. The
 * puzzle must have a solution. */
int pm_resistance(const PmPuzzle *puzzle);
