/* Every choice about how puzzles are printed, as one value that can be stored. The same settings
 * and the same puzzles give the same pages. */
#pragma once

#include <json-glib/json-glib.h>

#include "ui/render/paper/paper-size.h"

typedef enum {
  PM_PRINT_SHEETS,
  PM_PRINT_BOOK,    /* Facing pages, front matter, and a chapter for each level. */
  PM_PRINT_HANDOUT, /* A page for each puzzle, with its rules. */
} PmPrintFormat;

/* What may stand under a puzzle. */
typedef enum {
  PM_CAPTION_NONE = 0,
  PM_CAPTION_NUMBER = 1 << 0,
  PM_CAPTION_TITLE = 1 << 1, /* With its author. */
  PM_CAPTION_LEVEL = 1 << 2,
  PM_CAPTION_RATING = 1 << 3,
  PM_CAPTION_RULES = 1 << 4,
  PM_CAPTION_SEED = 1 << 5,
  PM_CAPTION_ALL = (1 << 6) - 1,
} PmCaption;

enum {
  PM_N_CAPTION_PARTS = 6
};

typedef struct {
  PmPaper paper;
  int per_page; /* 1, 2, 4 or 6. A handout has 1, whatever this says. */
  PmPrintFormat format;
  bool own_caption; /* Otherwise the format has its usual one. */
  PmCaption caption;
  bool large_print;
  bool fresh;        /* Leave out what has been played and drawn. */
  bool pencilled;    /* Show candidates in a classic puzzle and in blank cells, too. */
  bool arrangements; /* Show how the givens stand as a diagonal layout. */
  bool cover;        /* A book has a title page, whatever this says. */
  bool solutions;
  bool worked;
  bool key_steps; /* Work only the turning points. A handout always does. */
  bool easiest;   /* Work them by the easiest path, and not by a short one. */
} PmPrintOptions;

/* Each string is plain text, and is NULL or empty when it has not been chosen. */
typedef struct {
  char *title;
  char *author;
  char *typeface; /* A font family. */
  PmPrintOptions options;
} PmPrintSettings;

/* Sheets of the locale's paper, one puzzle to a page. */
PmPrintSettings *pm_print_settings_new(void);
PmPrintSettings *pm_print_settings_copy(const PmPrintSettings *settings);
void pm_print_settings_free(PmPrintSettings *settings);

/* Reading never fails: a member that is absent or not understood takes its default. */
JsonObject *pm_print_settings_to_json(const PmPrintSettings *settings);
PmPrintSettings *pm_print_settings_from_json(JsonObject *object);

/* The caption that was chosen, or else the format's usual one. */
PmCaption pm_print_options_caption(const PmPrintOptions *options);

/* From ids with commas, such as "number,level", or "none". */
bool pm_caption_from_text(const char *text, PmCaption *caption);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmPrintSettings, pm_print_settings_free)
