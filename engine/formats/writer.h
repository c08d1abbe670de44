/* Writes a record's position in the text forms that other programs read. */
#pragma once

#include "engine/core/record.h"

/* What a form cannot hold. */
typedef enum {
  PM_LOSS_NONE = 0,
  PM_LOSS_CANDIDATES = 1 << 0, /* Eliminations, without which it may be another puzzle. */
  PM_LOSS_RULES = 1 << 1,
  PM_LOSS_GIVENS = 1 << 2,  /* Which digits were given. */
  PM_LOSS_STRIKES = 1 << 3, /* Which eliminations are the player's. */
  PM_LOSS_DETAILS = 1 << 4, /* Title, author, rating. */
  PM_LOSS_RATING = 1 << 5,  /* Of those, only the rating. */
} PmLosses;

typedef struct {
  const char *id;        /* As `convert --to` takes it. */
  const char *name;      /* Untranslated: see pm_writer_name(). */
  const char *extension; /* Without the dot. */
  bool multiline;        /* Several in one file need a blank line between them. */

  /* The text has no final newline. */
  char *(*write)(const PmRecord *record);
  PmLosses (*losses)(const PmRecord *record);

  bool digits_only; /* It has no room for candidates. */
  bool for_site;    /* It is long, and may wait for a search: the window offers it under Share. */
} PmWriter;

/* All of them, in the order for a menu. */
const PmWriter *pm_writers(int *count);

/* NULL for an unknown id. */
const PmWriter *pm_writer_find(const char *id);

const char *pm_writer_name(const PmWriter *writer);

/* False where the text would be a blank board, such as 81 dots for a pencilmark puzzle. */
bool pm_writer_holds_something(const PmWriter *writer, const PmRecord *record);

/* Whole translated sentences, the gravest loss first; NULL for none. */
char *pm_losses_describe(PmLosses losses);

/* The puzzle itself: 81 characters for a classic one, and 729 for any other. */
char *pm_puzzle_to_line(const PmPuzzle *puzzle);
