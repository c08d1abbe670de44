/* Puzzles generated for a booklet, such as "24 puzzles, easy to hard". */
#pragma once

#include "engine/generate/style.h"
#include "ui/preparation/preparation.h"

enum {
  PM_LONGEST_SERIES = 1000
};

typedef struct {
  int count;
  PmLevel first; /* The levels from this one to the last, up or down, share the puzzles evenly. */
  PmLevel last;
  PmWantedRules rules;
  guint64 seed;
  PmStyle style; /* Clue cells have rotational symmetry. A level too low for them gets scatter. */
} PmSeries;

/* Records. Number k is the graded generator's puzzle k of the seed, at its level. The time
 * limit does not apply: a series is whole or it is an error. */
GPtrArray *pm_series_generate(const PmSeries *series, const PmPreparation *preparation,
                              GError **error);
