/* A puzzle with all that travels beside it: what readers and generators give, and writers take. */
#pragma once

#include "engine/core/position.h"

/* Where a generated puzzle came from. */
typedef struct {
  char *method; /* The generator's id; NULL when the origin is not known. */
  int version;  /* A seed holds within one version of its generator. */
  guint64 seed;
  guint64 index;

  /* All that was asked for, as generate/request.h writes it. NULL if the puzzle was stored without
   * it, or was made from another puzzle. */
  char *request;
} PmOrigin;

typedef struct {
  PmPuzzle puzzle;
  PmPosition position;
  bool rules_stated; /* False for a bare line, whose rules the user may choose. */

  /* Plain UTF-8 text, never markup. NULL when absent. */
  char *title;
  char *author;
  char *rating; /* As its source wrote it, such as "7.2/2.6/1.2". */
  PmOrigin origin;
} PmRecord;

PmRecord *pm_record_new(const PmPuzzle *puzzle);
PmRecord *pm_record_copy(const PmRecord *record);
void pm_record_free(PmRecord *record);

/* For every edit, and every change of rules. Another puzzle has neither the old one's rating nor
 * its origin; it keeps the title and the author. */
void pm_record_set_puzzle(PmRecord *record, const PmPuzzle *puzzle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmRecord, pm_record_free)
