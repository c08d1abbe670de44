/* Where things stand on a board. In board units a cell is 1 wide and the origin is r1c1's corner.
 */
#pragma once

#include "engine/core/grid.h"

/* The distance between neighbouring candidates, and their font size, in board units. */
#define PM_SLOT_PITCH 0.285
#define PM_CANDIDATE_FONT_SIZE 0.265
#define PM_LARGE_CANDIDATE_FONT_SIZE 0.31

/* The font size of a clue that is written as one group, and the room for labels beside the grid. */
#define PM_GROUP_FONT_SIZE 0.34
#define PM_SMALL_GROUP_SCALE 0.78
#define PM_LABEL_MARGIN 0.3

typedef struct {
  double x;
  double y;
} PmPoint;

/* A candidate's place, or with digit 0 the middle of the cell. */
typedef struct {
  int cell;
  int digit;
} PmSpot;

/* A board fitted into a square of user space. */
typedef struct {
  PmPoint origin;
  double cell;
  double pixel; /* The size of a device pixel; 0 for vector output, where nothing is snapped. */
  double thin_line;
  double thick_line;
} PmFrame;

/* Centres the board in the rectangle. Cells and lines come out as whole numbers of pixels. */
PmFrame pm_frame_fit(double x, double y, double width, double height, double pixel);

/* The same, with room for labels above the grid and to its left. */
PmFrame pm_frame_fit_labelled(double x, double y, double width, double height, double pixel);

double pm_frame_snap(const PmFrame *frame, double length);
PmPoint pm_frame_to_user(const PmFrame *frame, PmPoint board);
PmPoint pm_frame_to_board(const PmFrame *frame, PmPoint user);

/* Both in board units. Off the board, the spot's cell is -1. */
PmPoint pm_spot_centre(PmSpot spot);
PmSpot pm_spot_at(PmPoint point);

/* A digit's place when the digits of `group` are written side by side in the middle of the cell. */
PmPoint pm_group_spot_centre(PmSpot spot, PmDigits group);

/* The same in smaller type along the top of the cell. */
PmPoint pm_top_group_spot_centre(PmSpot spot, PmDigits group);

/* The point `along` (0 to 1) an arc whose middle lies `bend` units beside the straight line. */
PmPoint pm_arc_point(PmPoint from, PmPoint to, double bend, double along);

double pm_point_distance(PmPoint a, PmPoint b);
