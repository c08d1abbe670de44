/* What a graded puzzle aims at: a level, and the part of its band that the seed has chosen. */
#pragma once

#include "engine/generate/generator.h"
#include "engine/logic/level.h"

typedef struct {
  PmLevel level;
  int lowest; /* Ratings in tenths, with both ends included. */
  int highest;
  int head_start; /* So many more cells count as filled at a stall: see pm_head_start(). */
} PmAim;

PmAim pm_aim_at_level(PmLevel level);

/* A solve should still stall when it is well under way. Under strict rules a dozen digits settle
 * the rest, so there each round of failures lets an earlier stall pass for a late one. */
int pm_head_start(const PmRules *rules, int failed_rounds);

/* Each level has four parts. The puzzles of a seed take them in fours, each four in its own order,
 * so that even a short book covers the band. */
PmAim pm_aim_of_seed(const PmGeneration *generation, PmVariants variants, PmLevel level);
