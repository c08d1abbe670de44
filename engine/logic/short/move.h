/* A step that can be tried on other boards than the one it was found on. It holds wherever the
 * constraints that it rests on have the same members. Constant, and counted by reference. */
#pragma once

#include "engine/logic/short/net.h"

typedef struct {
  PmStep *step; /* Of a named technique; or else */
  PmNet *net;
  int size;
  int cost;       /* What it asks of a reader. A short path has the least in all. */
  PmGrid settles; /* What it removes, and the candidates of the cells that it fills. */
  PmGrid watched; /* The candidates whose presence matters, */
  PmGrid present; /* and those of them that must be present. */
} PmMove;

PmMove *pm_move_from_step(const PmStep *step, const PmBoard *board);
PmMove *pm_move_from_net(const PmNet *net, const PmBoard *board);
PmMove *pm_move_ref(PmMove *move);
void pm_move_unref(PmMove *move);

/* An array that owns its moves. */
GPtrArray *pm_moves_new(void);

/* Whether it has anything left to do on the board. */
bool pm_move_matters(const PmMove *move, const PmBoard *board);
bool pm_move_holds(const PmMove *move, const PmBoard *board);
void pm_move_carry_out(const PmMove *move, PmBoard *board);

/* The move as a step on a board where it holds. */
PmStep *pm_move_to_step(const PmMove *move, const PmConstraintGraph *graph, const PmBoard *board);

/* The length of the longest net that costs no more than this. */
int pm_longest_net(int cost);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmMove, pm_move_unref)
