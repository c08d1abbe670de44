#include "engine/logic/finders.h"

#include "engine/logic/patterns/patterns.h"

#define ONLY(name) PM_TECHNIQUE_BIT(PM_TECHNIQUE_##name)

const PmFinderRow pm_finders[] = {
    {pm_find_hidden_singles, 0, 10, ONLY(HIDDEN_SINGLE)},
    {pm_find_direct_intersections, 0, 17, ONLY(DIRECT_POINTING) | ONLY(DIRECT_CLAIMING)},
    {pm_find_direct_subsets, 2, 20, ONLY(DIRECT_HIDDEN_PAIR)},
    {pm_find_naked_singles, 0, 23, ONLY(NAKED_SINGLE)},
    {pm_find_direct_subsets, 3, 25, ONLY(DIRECT_HIDDEN_TRIPLE)},
    {pm_find_intersections, 0, 26, ONLY(POINTING) | ONLY(CLAIMING)},
    {pm_find_naked_subsets, 2, 30, ONLY(NAKED_PAIR)},
    {pm_find_fish, 2, 32, ONLY(X_WING)},
    {pm_find_hidden_subsets, 2, 34, ONLY(HIDDEN_PAIR)},
    {pm_find_naked_subsets, 3, 36, ONLY(NAKED_TRIPLE)},
    {pm_find_fish, 3, 38, ONLY(SWORDFISH)},
    {pm_find_hidden_subsets, 3, 40, ONLY(HIDDEN_TRIPLE)},
    {pm_find_finned_fish, 2, 43, ONLY(FINNED_FISH)},
    {pm_find_finned_fish, 3, 48, ONLY(FINNED_FISH)},
    {pm_find_naked_subsets, 4, 50, ONLY(NAKED_QUAD)},
    {pm_find_fish, 4, 52, ONLY(JELLYFISH)},
    {pm_find_hidden_subsets, 4, 54, ONLY(HIDDEN_QUAD)},
    {pm_find_finned_fish, 4, 56, ONLY(FINNED_FISH)},
    {pm_find_trial, 0, 120, ONLY(TRIAL)},
    {NULL},
};
