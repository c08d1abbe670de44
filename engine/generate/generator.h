/* What every generator takes and reports. Each has the form
 *
 *   PmRecord *pm_NAME(const PmNameOptions *, const PmGeneration *, GError **);
 *
 * The options, the seed and the index decide the puzzle. Nothing else in a PmGeneration does.
 * A puzzle that a user will see is asked for through request.h, so that it says how it was made. */
#pragma once

#include "engine/core/random.h"
#include "engine/core/record.h"
#include "engine/jobs/progress.h"
#include "engine/logic/prices.h"
#include "engine/search/encoder.h"
#include "engine/search/solve.h"

typedef enum {
  PM_GENERATOR_REMOVED,   /* The candidate is gone. */
  PM_GENERATOR_GUARDED,   /* It stays, because `constraint` is down to the size limit. */
  PM_GENERATOR_RETURNED,  /* It stays, because no solution would be left without it. */
  PM_GENERATOR_RESTORED,  /* The clue was spare: the candidate is put back, or the given erased. */
  PM_GENERATOR_NEEDED,    /* The clue stays, because it keeps out a second solution. */
  PM_GENERATOR_RESTARTED, /* The attempt failed, and the next one begins. */
  PM_GENERATOR_FINISHED,
} PmGeneratorEventKind;

/* A plain value, which an observer may copy and keep. */
typedef struct {
  PmGeneratorEventKind kind;
  int candidate;           /* A given counts as its candidate. -1 for a restart or the finish. */
  PmConstraint constraint; /* Only when guarded. */
  PmPuzzle puzzle;         /* As it stands after the event. */
} PmGeneratorEvent;

/* Runs on the generator's thread, which waits for it. */
typedef void (*PmGeneratorObserver)(const PmGeneratorEvent *event, void *data);

/* Asks for puzzle `index` of `seed`. The other fields may be left zero. */
typedef struct {
  guint64 seed;
  guint64 index;
  PmSolver solver;
  const PmLimit *limit; /* Reaching it is an error: G_IO_ERROR_CANCELLED or PM_ERROR_TIMED_OUT. */
  PmProgress *progress;
  PmGeneratorObserver observer;
  void *observer_data;
  PmPrices *proof; /* The priced method leaves the prices that prove its puzzle here. */
} PmGeneration;

/* The rest is for the generators themselves. */

PmRandom pm_generation_random(const PmGeneration *generation);

/* A watched run is on Dancing Links, whatever solver it asks for. */
PmSearcher *pm_generation_new_searcher(const PmGeneration *generation, const PmRules *rules);

/* Tells the observer, if there is one. */
void pm_generation_report(const PmGeneration *generation, PmGeneratorEventKind kind, int candidate,
                          const PmPuzzle *puzzle);

/* Reports the finish, and returns the puzzle with its origin. */
PmRecord *pm_generation_finish(const PmGeneration *generation, const PmPuzzle *puzzle,
                               const char *method, int version);
