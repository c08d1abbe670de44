/* What a booklet is made of: pieces that have their places on pages. Private to this folder. */
#pragma once

#include "ui/render/paper/booklet.h"
#include "ui/render/paper/typeset.h"

typedef enum {
  PM_PIECE_TEXT,
  PM_PIECE_PUZZLE, /* This and the next have a caption under their box. */
  PM_PIECE_SOLUTION,
  PM_PIECE_FIGURE,
  PM_PIECE_COVER_BOARD, /* The puzzle alone, fresh. */
} PmPieceKind;

typedef struct {
  PmPieceKind kind;
  PmBox box;
  guint entry; /* An index into the booklet's entries. */
  const PmFigure *figure;
  PmText *text;
  PmTextStyle style;
} PmPiece;

typedef struct {
  const char *section; /* For the running head; NULL on the cover, which has none. */
  GArray *pieces;
} PmSheet;

typedef struct {
  char *name;
  int page;
  bool section; /* Otherwise it belongs to the section before it. */
} PmOutlineItem;

struct PmBooklet {
  GPtrArray *entries;
  char *title;
  PmPrintOptions options;
  GArray *sheets;
  GArray *outline;
};

/* A booklet in the making. Pieces go on its last page. */
typedef struct {
  PmBooklet *booklet;
  PangoContext *context;
  const PmLimit *limit;
  const char *section;
  PmBox body;
  double y; /* Where the next text or row goes. */
} PmPlan;

void pm_plan_turn_page(PmPlan *plan);

/* Turns the page unless there is this much room left, or the page is empty. */
void pm_plan_need(PmPlan *plan, double height);

void pm_plan_add(PmPlan *plan, PmPiece piece);

/* Takes `name`, and bookmarks the present page with it. */
void pm_plan_bookmark(PmPlan *plan, char *name, bool section);

/* Turns to the first page of a section, and bookmarks it. */
void pm_plan_begin_section(PmPlan *plan, const char *name);

/* The size, as large print would have it. */
PmTextStyle pm_plan_style(const PmPlan *plan, double size, bool bold);

double pm_plan_measure(const PmPlan *plan, const PmText *text, PmTextStyle style, PmBox box);

/* Sets text in a box, no taller than that if it has a height. Returns the height that it took. */
double pm_plan_set_text(PmPlan *plan, const PmText *text, PmTextStyle style, PmBox box);

/* Sets text across the body at `y`, over as many pages as it takes, and moves `y` below it. */
void pm_plan_flow(PmPlan *plan, const char *words, PmTextStyle style, double space_after);

/* "Puzzle 3", with its title if it has one. */
char *pm_plan_name_puzzle(const PmPlan *plan, guint index);

/* The parts that have files of their own. */
void pm_plan_cover(PmPlan *plan);
void pm_plan_worked_solutions(PmPlan *plan);
