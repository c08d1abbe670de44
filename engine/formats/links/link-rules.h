/* Rules as sites state them: by switches, by a label for each cell's region, and by sets of cells
 * that may not repeat a digit. */
#pragma once

#include "engine/core/rules.h"

/* Whether the labels, which may be any numbers, make nine regions of nine cells. */
bool pm_link_set_regions(PmVariants *variants, const int *labels);

/* Adds to `houses` (PmCellSet) the cells that have the same place in reading order in each region.
 */
void pm_link_add_disjoint_groups(PmVariants variants, GArray *houses);

/* Makes rules of sets of nine cells, by name where they have one. False if the others overlap. */
bool pm_link_add_houses(PmVariants *variants, const GArray *houses);

/* The houses (PmHouse) that a site must be given cell by cell. `kinds` has a bit for each
 * PmHouseKind, beside the extra regions, that it has no switch for. */
GArray *pm_link_list_houses(PmVariants variants, guint kinds);
