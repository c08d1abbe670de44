/* The elimination method (Ruud, 2006): remove candidates in random order, keeping every constraint
 * at or above a size limit, until one solution is left. */
#pragma once

#include "engine/generate/generator.h"

#define PM_ELIMINATE_METHOD "eliminate"

enum {
  PM_ELIMINATE_VERSION = 1,
  PM_ELIMINATE_LOWEST_SIZE = 2,
  PM_ELIMINATE_HIGHEST_SIZE = 4,
  PM_ELIMINATE_WARM_UP = 200,
};

typedef struct {
  PmVariants variants;
  int min_size; /* The size limit. */
  int warm_up;  /* How many candidates go before the solver is first asked. */
  bool minimal; /* Go on to a truly minimal puzzle. */
} PmEliminateOptions;

#define PM_ELIMINATE_DEFAULTS                                                                      \
  ((PmEliminateOptions){.min_size = PM_ELIMINATE_LOWEST_SIZE, .warm_up = PM_ELIMINATE_WARM_UP})

/* Sets PM_ERROR_INVALID for a number out of range. */
bool pm_eliminate_check_options(const PmEliminateOptions *options, GError **error);

/* Also fails, with PM_ERROR_IMPOSSIBLE, once so many attempts have failed that the options are
 * evidently hopeless. Progress is the candidates tried in this attempt, then the minimizer's. */
PmRecord *pm_eliminate(const PmEliminateOptions *options, const PmGeneration *generation,
                       GError **error);
