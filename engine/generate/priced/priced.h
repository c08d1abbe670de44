/* Puzzles that are unique by counting: under some prices, every false candidate costs more than the
 * true digit of its cell. That reaches a minimum size that eliminating and searching cannot. */
#pragma once

#include "engine/generate/generator.h"

#define PM_PRICED_METHOD "priced"

enum {
  PM_PRICED_VERSION = 1,
  PM_PRICED_LOWEST_SIZE = 2,
  PM_PRICED_HIGHEST_STANDARD_SIZE = 5,
  PM_PRICED_HIGHEST_SIZE = 6, /* Further houses, or irregular ones, give more prices to choose. */
};

typedef struct {
  PmVariants variants;
  int min_size;
} PmPricedOptions;

/* Sets PM_ERROR_INVALID for a size out of range, and PM_ERROR_IMPOSSIBLE for one that the rules do
 * not allow and for the chess rules. */
bool pm_priced_check_options(const PmPricedOptions *options, GError **error);

/* Also fails, with PM_ERROR_IMPOSSIBLE, once so many solutions have been tried that the options are
 * evidently hopeless. Progress is the steps spent on this solution. */
PmRecord *pm_priced(const PmPricedOptions *options, const PmGeneration *generation, GError **error);
