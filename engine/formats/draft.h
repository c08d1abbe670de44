/* A board as its text states it, before it is told apart into a puzzle and a player's progress. */
#pragma once

#include <gio/gio.h>

#include "engine/core/record.h"

typedef enum {
  PM_SHAPE_LINE,     /* One of a list, perhaps. */
  PM_SHAPE_GRID,     /* Nine rows of digits and blanks. */
  PM_SHAPE_TABLE,    /* Candidates, where one digit may or may not be a given. */
  PM_SHAPE_DOCUMENT, /* From JSON or XML, where the text around it means nothing. */
} PmShape;

/* What is known of a puzzle beside its board. Each may be NULL. */
typedef struct {
  char *title;
  char *author;
  char *rating;
} PmDetails;

typedef struct {
  PmShape shape;
  gint64 line;
  PmValues givens;
  PmValues placed;
  PmGrid candidates; /* Full where the text says nothing. */
  PmDetails details;
} PmDraft;

PmDraft pm_draft_new(PmShape shape, gint64 line);
void pm_draft_clear(PmDraft *draft);

/* The candidates that the draft's digits leave under the standard rules. */
PmGrid pm_draft_candidates(const PmDraft *draft);

/* Whether every cell has just one digit. */
bool pm_draft_is_filled(const PmDraft *draft);

/* A classic game in progress if the givens alone have one solution; else the missing candidates
 * belong to the puzzle. Placements that the puzzle rules out are left off, and put in `refused`. */
PmRecord *pm_draft_settle(const PmDraft *draft, PmVariants variants, GCancellable *cancellable,
                          PmCellSet *refused);

/* Sets a detail to `length` bytes of `text` (-1 for all), as one short line without controls. */
void pm_detail_set(char **detail, const char *text, gssize length);

/* Copies the details that `details` lacks. */
void pm_details_fill(PmDetails *details, const PmDetails *from);
void pm_details_clear(PmDetails *details);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmDraft, pm_draft_clear)
