/* The places that people send a puzzle to, each with the form that works there. */
#pragma once

#include "engine/formats/writer.h"

typedef struct {
  const char *name;   /* Both untranslated. */
  const char *advice; /* What to do with the text. */
  const char *form;   /* A writer's id. */
  const char *before; /* Around the writer's text; either may be NULL. */
  const char *after;
  bool opens;               /* The text is an address for a browser. */
  const char *classic_form; /* If not NULL, in place of `form` where it loses no candidates. */
} PmDestination;

const PmDestination *pm_destinations(int *count);

/* What would not arrive there. */
PmLosses pm_destination_losses(const PmDestination *destination, const PmRecord *record);

/* Whether the same puzzle would arrive there: the form has room for its candidates and its rules.
 */
bool pm_destination_takes(const PmDestination *destination, const PmRecord *record);

/* Some search for the solution, so this belongs on a worker. */
char *pm_destination_write(const PmDestination *destination, const PmRecord *record);
