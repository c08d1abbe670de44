/* One cause of a position that plainly cannot be finished. A wrong move often leaves several faults
 * and each later move adds more, so this names the oldest, and the move that made it. */
#pragma once

#include "engine/game/game.h"

typedef enum {
  PM_DEAD_END_NONE,
  PM_DEAD_END_CLASH,      /* Two of `cells` hold `digit`. */
  PM_DEAD_END_EMPTY_CELL, /* The one cell of `cells` has no candidate. */
  PM_DEAD_END_NO_PLACE,   /* `house`, whose cells they are, has no place for `digit`. */
} PmDeadEndKind;

typedef struct {
  PmDeadEndKind kind;
  PmCellSet cells;
  int digit;
  int house;
  int last;      /* The last candidate that the cell or house had, or -1 if that is not known. */
  int placement; /* The candidate whose placing removed it, or -1 if it was struck. */
} PmDeadEnd;

PmDeadEnd pm_dead_end_find(const PmGame *game);
