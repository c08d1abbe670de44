/* A puzzle to be printed, with what has been found out about it. Whatever has not been found out
 * is printed as unknown, so a booklet can be drawn at any stage. */
#pragma once

#include "engine/core/record.h"
#include "engine/game/annotations.h"
#include "engine/library/grade.h"
#include "engine/logic/level.h"
#include "ui/render/paper/sheet.h"
#include "ui/render/paper/worked-solution.h"

typedef struct {
  PmRecord *record;
  PmAnnotations *annotations; /* May be NULL. */
  PmGrade grade;
  PmOutcome outcome;        /* For its solutions, which a grade does not hold. */
  PmWorkedSolution *worked; /* NULL until it is explained. */
} PmPrintEntry;

/* An array of PmPrintEntry, for copies of the records. The annotations, if any, go with the first.
 */
GPtrArray *pm_print_entries_new(const GPtrArray *records, const PmAnnotations *annotations);
GPtrArray *pm_print_entries_copy(const GPtrArray *entries);

/* Whether the first few are all diagonal layouts, by their origin or by having next to no
 * anomalies. */
bool pm_print_entries_are_layouts(const GPtrArray *entries);

/* The puzzle's board, as the options would have it. */
void pm_print_entry_compose(const PmPrintEntry *entry, const PmPrintOptions *options,
                            PmScene *scene);

/* PM_N_LEVELS unless it is certain. */
PmLevel pm_print_entry_level(const PmPrintEntry *entry);

/* Whether anything has been played or drawn. */
bool pm_print_entry_is_played(const PmPrintEntry *entry);

/* Whether it has givens, and they say everything. */
bool pm_print_entry_is_classic(const PmPrintEntry *entry);
bool pm_print_entry_shows_layout(const PmPrintEntry *entry, const PmPrintOptions *options);
