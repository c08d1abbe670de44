/* The finders of every technique but the chains. Each is a PmFinder; `size` is explained where it
 * is used. */
#pragma once

#include "engine/logic/harvest.h"

void pm_find_hidden_singles(const PmBoard *board, int size, PmHarvest *harvest);
void pm_find_naked_singles(const PmBoard *board, int size, PmHarvest *harvest);

void pm_find_direct_intersections(const PmBoard *board, int size, PmHarvest *harvest);
void pm_find_intersections(const PmBoard *board, int size, PmHarvest *harvest);

/* Of `size` cells or lines: 2 to 4, and for the direct ones 2 or 3. */
void pm_find_naked_subsets(const PmBoard *board, int size, PmHarvest *harvest);
void pm_find_hidden_subsets(const PmBoard *board, int size, PmHarvest *harvest);
void pm_find_direct_subsets(const PmBoard *board, int size, PmHarvest *harvest);
void pm_find_fish(const PmBoard *board, int size, PmHarvest *harvest);
void pm_find_finned_fish(const PmBoard *board, int size, PmHarvest *harvest);

void pm_find_trial(const PmBoard *board, int size, PmHarvest *harvest);
