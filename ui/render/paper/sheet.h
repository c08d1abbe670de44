/* Where things stand on a page. Lengths are in points.
 *
 * Everything is laid out for a right-hand page of a size between A6 and A4. A left-hand page is the
 * same, shifted, and smaller or larger paper is the same, zoomed. */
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

/* Boards in rows and columns that share the body evenly, each with a caption under it. */
typedef struct {
  int columns;
  int rows;
  double side;
  double caption;
  double drop; /* From the top of a row to its boards. */
} PmTiling;

PmBox pm_paper_box(PmPaper paper);

/* From the layout to the paper. */
double pm_sheet_zoom(const PmPrintOptions *options);
double pm_sheet_shift(const PmPrintOptions *options, int page);

/* Pages count from 0, and a book opens on the right. */
bool pm_sheet_is_left(const PmPrintOptions *options, int page);

/* All that is inside the margins, and its parts from the top down. */
PmBox pm_sheet_page(const PmPrintOptions *options);
PmBox pm_sheet_head(const PmPrintOptions *options);
PmBox pm_sheet_body(const PmPrintOptions *options);
PmBox pm_sheet_foot(const PmPrintOptions *options);

/* By how much large print enlarges the text. */
double pm_sheet_text_scale(const PmPrintOptions *options);

PmTiling pm_sheet_puzzle_tiling(const PmPrintOptions *options);

/* The largest boards that need no more pages than the smallest would. */
PmTiling pm_sheet_solution_tiling(const PmPrintOptions *options, guint count);

/* The square of one of a page's `count` boards, from 0 in reading order. A row that is not full is
 * centred. */
PmBox pm_sheet_board(const PmPrintOptions *options, PmTiling tiling, int index, int count);
PmFrame pm_sheet_frame(PmBox board);

/* The font size of the puzzles' candidates on the paper, rounded down to a tenth. */
double pm_sheet_candidate_size(const PmPrintOptions *options);
