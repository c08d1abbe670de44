/* One climb of a hunt. The seed, its number and its start decide its whole course. */
#pragma once

#include "engine/generate/generator.h"
#include "engine/generate/hunt/trade-eliminations.h"
#include "engine/logic/depth.h"
#include "engine/logic/rating.h"

typedef struct PmClimb PmClimb;

struct PmClimb {
  PmGeneration generation;
  PmRandom random;

  /* Gets what may be a new best. `rating` is NULL in a hunt for candidates. */
  void (*offer)(const PmClimb *climb, const PmPuzzle *puzzle, const PmRating *rating);
  void (*offer_depth)(const PmClimb *climb, const PmPuzzle *puzzle, PmDepth depth);
  void *data;
  PmProgress *tried;
};

void pm_climb_for_candidates(PmClimb *climb, const PmSolved *start);
void pm_climb_for_rating(PmClimb *climb, const PmSolved *start);
void pm_climb_for_depth(PmClimb *climb, const PmSolved *start);
