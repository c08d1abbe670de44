/* The finders of every technique but the chains. Each is a PmFinder; `size` is explained where it
 * is used. */
#pragma once

#include "engine/logic/step-collector.h"

void pm_find_hidden_singles(const PmBoard *board, int size, PmStepCollector *collector);
void pm_find_naked_singles(const PmBoard *board, int size, PmStepCollector *collector);

void pm_find_direct_intersections(const PmBoard *board, int size, PmStepCollector *collector);
void pm_find_intersections(const PmBoard *board, int size, PmStepCollector *collector);

/* Pointing at cells that see all of a digit's places in a house, with no one house to show it. Only
 * under rules that have loose peers. */
void pm_find_common_peers(const PmBoard *board, int rating, PmStepCollector *collector);

/* Of `size` cells or lines: 2 to 4, and for the direct ones 2 or 3. */
void pm_find_naked_subsets(const PmBoard *board, int size, PmStepCollector *collector);
void pm_find_hidden_subsets(const PmBoard *board, int size, PmStepCollector *collector);
void pm_find_direct_subsets(const PmBoard *board, int size, PmStepCollector *collector);
void pm_find_fish(const PmBoard *board, int size, PmStepCollector *collector);
void pm_find_finned_fish(const PmBoard *board, int size, PmStepCollector *collector);

/* `technique` is franken-fish or mutant-fish. Of two to four houses; and of five or six. */
void pm_find_complex_fish(const PmBoard *board, int technique, PmStepCollector *collector);
void pm_find_large_complex_fish(const PmBoard *board, int technique, PmStepCollector *collector);

/* Chains of `size` strong links on one digit, 2 to 4. */
void pm_find_strong_links(const PmBoard *board, int size, PmStepCollector *collector);
void pm_find_variant_links(const PmBoard *board, int size, PmStepCollector *collector);

void pm_find_simple_colouring(const PmBoard *board, int size, PmStepCollector *collector);
void pm_find_multi_colouring(const PmBoard *board, int size, PmStepCollector *collector);
void pm_find_remote_pairs(const PmBoard *board, int size, PmStepCollector *collector);

/* With a pivot of `size` candidates: 2 for XY-wings, 3 for XYZ-wings. */
void pm_find_pivot_wings(const PmBoard *board, int size, PmStepCollector *collector);
void pm_find_w_wings(const PmBoard *board, int size, PmStepCollector *collector);

/* With both digits still in every cell; and the rectangles that the scale lacks. */
void pm_find_unique_loops(const PmBoard *board, int size, PmStepCollector *collector);
void pm_find_loose_rectangles(const PmBoard *board, int size, PmStepCollector *collector);
void pm_find_hidden_rectangles(const PmBoard *board, int size, PmStepCollector *collector);
void pm_find_avoidable_rectangles(const PmBoard *board, int size, PmStepCollector *collector);
void pm_find_bugs(const PmBoard *board, int size, PmStepCollector *collector);

/* Of `size` cells: 2 or 3. */
void pm_find_aligned_exclusions(const PmBoard *board, int size, PmStepCollector *collector);

void pm_find_sue_de_coq(const PmBoard *board, int size, PmStepCollector *collector);

/* Of `size` cells: 4 to 7. */
void pm_find_large_wings(const PmBoard *board, int size, PmStepCollector *collector);
void pm_find_als_xz(const PmBoard *board, int size, PmStepCollector *collector);
void pm_find_als_xy_wings(const PmBoard *board, int size, PmStepCollector *collector);
void pm_find_death_blossoms(const PmBoard *board, int size, PmStepCollector *collector);

void pm_find_trial(const PmBoard *board, int size, PmStepCollector *collector);
