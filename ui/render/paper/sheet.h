/* What is to be printed, and where things stand on a sheet of paper. Lengths are in points. */
#pragma once

#include "ui/render/geometry.h"

/* Candidates below this size are hard to read and to cross out. */
#define PM_SMALLEST_GOOD_CANDIDATE 6.0

typedef enum {
  PM_PAPER_A4,
  PM_PAPER_LETTER,
} PmPaper;

typedef struct {
  PmPaper paper;
  int per_page; /* 1, 2, 4 or 6. */
  bool large_print;
  bool fresh;        /* Leave out what has been played and drawn. */
  bool pencilled;    /* Show candidates in a classic puzzle and in blank cells, too. */
  bool arrangements; /* Show how the givens stand as a diagonal layout. */
  bool cover;
  bool solutions;
  bool worked;
  bool easiest; /* Work them by the easiest path, and not by a short one. */
} PmPrintOptions;

typedef struct {
  double x;
  double y;
  double width;
  double height;
} PmBox;

/* Boards in rows and columns, each with room for a caption under it. */
typedef struct {
  int columns;
  int rows;
  double caption;
} PmTiling;

/* The paper of the country that the locale names. */
PmPaper pm_paper_of_locale(void);

/* "a4" or "letter". */
const char *pm_paper_id(PmPaper paper);
bool pm_paper_from_id(const char *id, PmPaper *paper);

PmBox pm_paper_box(PmPaper paper);

/* Inside the margins, from the top down. */
PmBox pm_sheet_head(const PmPrintOptions *options);
PmBox pm_sheet_body(const PmPrintOptions *options);
PmBox pm_sheet_foot(const PmPrintOptions *options);

/* By how much large print enlarges the text. */
double pm_sheet_text_scale(const PmPrintOptions *options);

PmTiling pm_sheet_puzzle_tiling(const PmPrintOptions *options);
PmTiling pm_sheet_solution_tiling(const PmPrintOptions *options, guint count);

/* The square of a page's board, counted from 0 in reading order. */
PmBox pm_sheet_board(const PmPrintOptions *options, PmTiling tiling, int index);
PmFrame pm_sheet_frame(PmBox board);

/* The font size of the puzzles' candidates, rounded down to a tenth. */
double pm_sheet_candidate_size(const PmPrintOptions *options);
