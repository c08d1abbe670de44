/* What is to be printed, and where things stand on a sheet of paper. Lengths are in points. */
#pragma once

#include "ui/render/geometry.h"
#include "ui/render/paper/print-settings.h"

/* Candidates below this size are hard to read and to cross out. */
#define PM_SMALLEST_GOOD_CANDIDATE 6.0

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
