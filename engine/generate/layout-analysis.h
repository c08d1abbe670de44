/* How far any classic puzzle is from a pure diagonal layout. */
#pragma once

#include "engine/generate/layout.h"

/* The givens that each given clashes with, under either rule. */
typedef struct {
  PmCellSet givens;
  PmCellSet with[PM_CELLS];
} PmClashes;

typedef struct {
  PmClashes clashes;
  int n_clashes; /* Pairs of givens. */

  /* The fewest givens whose removal leaves no clash; of several such sets, the first in reading
   * order. */
  PmCellSet anomalies;

  /* For each square, the arrangements that fit once the anomalies are set aside. Never empty. */
  PmArrangementSet fitting[PM_LAYOUT_SQUARES];
} PmLayoutAnalysis;

PmClashes pm_layout_find_clashes(const PmValues *givens);

/* Exact for any digits at all, up to a full board. */
PmLayoutAnalysis pm_layout_analyse(const PmValues *givens);

/* The number alone, for less work. */
int pm_layout_count_anomalies(const PmValues *givens);

/* The rules that the given in `cell` breaks with those in `others`. */
PmLayoutRules pm_layout_broken_rules(const PmValues *givens, int cell, PmCellSet others);
