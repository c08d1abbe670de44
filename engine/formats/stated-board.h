/* A board as its text states it, before it is told apart into a puzzle and a player's progress. */
#pragma once

#include <gio/gio.h>

#include "engine/core/record.h"

enum {
  PM_FEWEST_CLASSIC_GIVENS = 17 /* For one solution under the standard rules. */
};

typedef enum {
  PM_FORM_LINE,     /* One of a list, perhaps. */
  PM_FORM_GRID,     /* Nine rows of digits and blanks. */
  PM_FORM_TABLE,    /* Candidates, where one digit may or may not be a given. */
  PM_FORM_DOCUMENT, /* From JSON or XML, where the text around it means nothing. */
} PmTextForm;

/* What is known of a puzzle beside its board. Each may be NULL. */
typedef struct {
  char *title;
  char *author;
  char *rating;
  PmOrigin origin;
} PmDetails;

typedef struct {
  PmTextForm form;
  gint64 line;
  PmValues givens;
  PmValues placed;
  PmGrid candidates; /* Full where the text says nothing. */
  PmDetails details;
  bool has_rules_field; /* As a spreadsheet's row may, where an empty one is no oversight. */
} PmStatedBoard;

PmStatedBoard pm_stated_board_new(PmTextForm form, gint64 line);
void pm_stated_board_clear(PmStatedBoard *stated);

/* The candidates that the board's digits leave under the standard rules. */
PmGrid pm_stated_board_candidates(const PmStatedBoard *stated);

/* Whether every cell has just one digit. */
bool pm_stated_board_is_filled(const PmStatedBoard *stated);

/* A classic game in progress if the givens alone have one solution; else the missing candidates
 * belong to the puzzle. Placements that the puzzle rules out are left off, and put in `refused`. */
PmRecord *pm_stated_board_to_record(const PmStatedBoard *stated, PmVariants variants,
                                    GCancellable *cancellable, PmCellSet *refused);

/* Sets a detail to `length` bytes of `text` (-1 for all), as one short line without controls. */
void pm_detail_set(char **detail, const char *text, gssize length);

/* Copies the details that `details` lacks. */
void pm_details_fill(PmDetails *details, const PmDetails *from);
void pm_details_clear(PmDetails *details);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmStatedBoard, pm_stated_board_clear)
