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
} PmDeduction;

PmDeduction *pm_deduction_from_step(const PmStep *step, const PmBoard *board);
PmDeduction *pm_deduction_from_net(const PmNet *net, const PmBoard *board);
PmDeduction *pm_deduction_ref(PmDeduction *deduction);
void pm_deduction_unref(PmDeduction *deduction);

/* An array that owns its deductions. */
GPtrArray *pm_deductions_new(void);

/* Whether it has anything left to do on the board. */
bool pm_deduction_matters(const PmDeduction *deduction, const PmBoard *board);
bool pm_deduction_holds(const PmDeduction *deduction, const PmBoard *board);
void pm_deduction_apply(const PmDeduction *deduction, PmBoard *board);

/* The deduction as a step on a board where it holds. */
PmStep *pm_deduction_to_step(const PmDeduction *deduction, const PmConstraintGraph *graph,
                             const PmBoard *board);

/* The length of the longest net that costs no more than this. */
int pm_longest_net(int cost);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmDeduction, pm_deduction_unref)
