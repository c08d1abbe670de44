/* What a booklet is made of: pieces that have their places on pages. Private to this folder. */
#pragma once

#include "ui/render/paper/booklet.h"
#include "ui/render/paper/survey.h"
#include "ui/render/paper/typeset.h"

#define PM_FIGURE_ROW_GAP 12.0

typedef enum {
  PM_PIECE_TEXT,
  PM_PIECE_PUZZLE, /* This and the next have a caption under their box. */
  PM_PIECE_SOLUTION,
  PM_PIECE_FIGURE,  /* Its heading stands above its box. */
  PM_PIECE_EXAMPLE, /* Stage `number` of the example that goes with the rules. */
  PM_PIECE_RULE,    /* A line along the top of its box. */
  PM_PIECE_LEADER,  /* Likewise, of dots. */
  PM_PIECE_LEVEL,   /* A dot for each level, with `number` of them filled. */
  PM_PIECE_EMBLEM,
} PmPieceKind;

typedef struct {
  PmPieceKind kind;
  PmBox box;
  guint entry; /* An index into the booklet's entries. */
  const PmFigure *figure;
  PmText *text;
  PmTextStyle style;
  int number;
} PmPiece;

typedef struct {
  const char *section; /* For the running head. With NULL the page has neither head nor foot. */
  GArray *pieces;
  bool headed; /* It begins with a heading, and so goes without the running head. */
} PmSheet;

typedef struct {
  char *name;
  int page;
  bool section; /* Otherwise it belongs to the section before it. */
} PmOutlineItem;

/* Where a puzzle and its solution are, so that each can point to the other. */
typedef struct {
  int puzzle;
  int solution;
} PmEntryPages;

struct PmBooklet {
  GPtrArray *given;   /* Owns the entries. */
  GPtrArray *entries; /* In the order of the pages. */
  PmSurvey survey;
  char *title;
  char *author;   /* May be empty. */
  char *typeface; /* A list of families. */
  PmPrintOptions options;
  GArray *sheets;
  GArray *outline;
  PmEntryPages *pages; /* By entry. */
  GPtrArray *figures;  /* Those that were made for these pages, and belong to no entry. */
};

/* It has no pages yet. The arguments are as for pm_booklet_new(). */
PmBooklet *pm_booklet_new_blank(GPtrArray *entries, const PmPrintSettings *settings);

/* A booklet in the making. */
typedef struct {
  PmBooklet *booklet;
  PangoContext *context;
  const PmLimit *limit;
  const char *section;
  PmBox body;
  int page; /* Where pieces go. */
  double y; /* Where the next text or row goes. */
} PmPlan;

PmPlan pm_plan_start(PmBooklet *booklet, const PmLimit *limit);
void pm_plan_clear(PmPlan *plan);

void pm_plan_turn_page(PmPlan *plan);
PmSheet *pm_plan_sheet(const PmPlan *plan);
double pm_plan_room_left(const PmPlan *plan);

/* Turns the page unless there is this much room left, or the page is empty. */
void pm_plan_need(PmPlan *plan, double height);

/* Takes back all but the first `n_pieces` of `page`, and every page after it. */
void pm_plan_take_back(PmPlan *plan, int page, guint n_pieces);

void pm_plan_add(PmPlan *plan, PmPiece piece);

/* Takes `name`, and bookmarks the present page with it. */
void pm_plan_bookmark(PmPlan *plan, char *name, bool section);

/* Turns to the first page of a section, and bookmarks it. */
void pm_plan_begin_section(PmPlan *plan, const char *name);

/* The size, as large print would have it. */
PmTextStyle pm_plan_style(const PmPlan *plan, double size, bool bold);

double pm_plan_measure(const PmPlan *plan, const PmText *text, PmTextStyle style, PmBox box);
double pm_plan_width_of(const PmPlan *plan, const char *words, PmTextStyle style);

/* Set text in a box, no taller than that if it has a height. They return the height that it took.
 */
double pm_plan_set_text(PmPlan *plan, const PmText *text, PmTextStyle style, PmBox box);
double pm_plan_set_words(PmPlan *plan, const char *words, PmTextStyle style, PmBox box);

/* Sets text across the body at `y`, over as many pages as it takes, and moves `y` below it. */
void pm_plan_flow(PmPlan *plan, const char *words, PmTextStyle style, double space_after);

/* "Puzzle 3", with its title if it has one. */
char *pm_plan_name_puzzle(const PmPlan *plan, guint index);

/* plan-boards.c. Each begins on the present page. */
void pm_plan_puzzles(PmPlan *plan, guint first, guint end);
void pm_plan_notes(PmPlan *plan);
void pm_plan_solutions(PmPlan *plan);

/* plan-rules.c. The rules of some of the entries flow from `y`, without a heading. */
double pm_plan_measure_rules(const PmPlan *plan, guint first, guint end, PmTextStyle style);
void pm_plan_rules(PmPlan *plan, guint first, guint end, PmTextStyle style);
void pm_plan_example(PmPlan *plan);

typedef enum {
  PM_FIGURES_MIXED, /* Large where there is a proof. */
  PM_FIGURES_LARGE,
  PM_FIGURES_SMALL,
  PM_FIGURES_PAIRED, /* Small, in two columns. Only for a trial: it stops where the page turns. */
} PmFigureSize;

/* plan-figures.c. They flow from `y`. */
void pm_plan_figures(PmPlan *plan, guint entry, const GPtrArray *figures, PmFigureSize size);

/* plan-worked.c. Each begins on the present page, and the second also ends there. */
void pm_plan_worked_solutions(PmPlan *plan);
void pm_plan_key_steps_page(PmPlan *plan, guint entry);

/* plan-key-steps.c. They flow from `y`, or are made to fit between that and the foot of the body.
 */
void pm_plan_key_steps(PmPlan *plan, guint entry);
void pm_plan_fit_key_steps(PmPlan *plan, guint entry);

/* plan-cover.c, plan-book.c and plan-handout.c. Each begins a new page. */
void pm_plan_cover(PmPlan *plan);
void pm_plan_title_page(PmPlan *plan);
void pm_plan_book(PmPlan *plan);
void pm_plan_handouts(PmPlan *plan);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmPlan, pm_plan_clear)
