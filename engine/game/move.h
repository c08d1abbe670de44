/* A move is data, and makes a new state from an old one. No move leaves the puzzle's own
 * candidates. Those that toggle set all their cells alike: on, unless it is on in all of them.
 * Placing or striking a digit erases the pencilmarks that this rules out. */
#pragma once

#include "engine/game/state.h"

typedef enum {
  PM_MOVE_PLACE,             /* cells, digit */
  PM_MOVE_STRIKE,            /* cells, digit; toggles */
  PM_MOVE_TAKE_BACK,         /* cells */
  PM_MOVE_PENCIL,            /* cells, digit; toggles, or with digit 0 erases */
  PM_MOVE_COLOUR_CELLS,      /* cells, colour; toggles */
  PM_MOVE_COLOUR_CANDIDATES, /* cells, digit, colour; toggles */
  PM_MOVE_CIRCLE,            /* cells, digit; toggles */
  PM_MOVE_CROSS,             /* cells, digit; toggles */
  PM_MOVE_LINK,              /* link; toggles */
  PM_MOVE_WIPE,              /* cells: their colours, circles, crosses and links */
  PM_MOVE_NOTE,              /* text, on cells or with none on the game */
  PM_MOVE_SET_POSITION,      /* position */
  PM_MOVE_RESTART,
} PmMoveKind;

typedef struct {
  PmMoveKind kind;
  PmCellSet cells;
  int digit;
  int colour;
  PmDrawnLink link;
  const char *text;
  const PmPosition *position;
} PmMove;

/* A move that can do nothing gives an equal state. */
PmState pm_move_apply(const PmMove *move, const PmState *before, const PmPuzzle *puzzle);
