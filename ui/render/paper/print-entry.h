/* A puzzle to be printed, with what has been found out about it. Whatever has not been found out
 * is printed as unknown, so a booklet can be drawn at any stage. */
#pragma once

#include "engine/core/record.h"
#include "engine/game/annotations.h"
#include "engine/jobs/progress.h"
#include "engine/logic/rating.h"
#include "engine/search/solve.h"
#include "ui/render/paper/sheet.h"
#include "ui/render/paper/working.h"

typedef struct {
  PmRecord *record;
  PmAnnotations *annotations; /* May be NULL. */
  PmOutcome outcome;
  bool rated;
  PmRating rating;
  PmWorking *working; /* NULL until it is explained. */
} PmPrintEntry;

/* An array of PmPrintEntry, for copies of the records. The annotations, if any, go with the first.
 */
GPtrArray *pm_print_entries_new(const GPtrArray *records, const PmAnnotations *annotations);
GPtrArray *pm_print_entries_copy(const GPtrArray *entries);

/* Whether the first few are all diagonal layouts, by their origin or by having next to no
 * anomalies. */
bool pm_print_entries_are_layouts(const GPtrArray *entries);

/* In the order that they must be taken. The last two pass over a puzzle without one solution. */
typedef enum {
  PM_STAGE_SOLVE,
  PM_STAGE_RATE, /* A record's own rating is believed, if it is in the form ER/EP/ED. */
  PM_STAGE_EXPLAIN,
} PmStage;

typedef struct {
  double seconds; /* For each puzzle; 0 for the stage's usual limit. */
  int n_threads;  /* 0 for one a core. */
  PmSolver solver;
  GCancellable *cancellable; /* May be NULL, as may `progress`. */
  PmProgress *progress;
} PmStudy;

void pm_print_entries_study(GPtrArray *entries, PmStage stage, const PmStudy *study);

/* The level and the rating, or else what is wrong with the puzzle or unknown about it. */
char *pm_print_entry_describe(const PmPrintEntry *entry);

/* The puzzle's board, as the options would have it. */
void pm_print_entry_compose(const PmPrintEntry *entry, const PmPrintOptions *options,
                            PmScene *scene);

/* Whether anything has been played or drawn. */
bool pm_print_entry_is_played(const PmPrintEntry *entry);

/* Whether it has givens, and they say everything. */
bool pm_print_entry_is_classic(const PmPrintEntry *entry);
bool pm_print_entry_shows_layout(const PmPrintEntry *entry, const PmPrintOptions *options);
