/* How a puzzle's difficulty is spread through its solve. A stall is a point where nothing below the
 * puzzle's level applies. Stalls with next to no placements between them count as one; but forcing
 * chains are each a labour, so at their levels a long run of steps counts as several. */
#pragma once

#include "engine/logic/level.h"
#include "engine/logic/step-collector.h"

enum {
  PM_SPREAD_STALLS = 3,  /* A well-spread solve stalls this often, */
  PM_SPREAD_FILLED = 16, /* and still does with this many cells filled. */
  PM_SPREAD_ENOUGH = PM_SPREAD_STALLS * PM_SPREAD_FILLED + PM_SPREAD_FILLED,
};

/* It starts as `(PmSpread){level}`. */
typedef struct {
  PmLevel level;
  int head_start; /* Counts as filled. */
  int stalls;
  int run;          /* Steps since the latest stall that counted. */
  int filled;       /* Cells filled at the latest stall, */
  int filled_apart; /* and at the latest that counted. */
} PmSpread;

void pm_spread_add_stall(PmSpread *spread, const PmBoard *board);

/* From 0 to PM_SPREAD_ENOUGH, for a search to climb. */
int pm_spread_score(const PmSpread *spread);

/* Follows the explained path until its spread is enough, or it ends. */
PmSpread pm_measure_spread(const PmBoard *board, PmLevel level, const PmLimit *limit);
