#include "ui/render/paper/sheet.h"

#include <math.h>

/* Half an inch: printers leave up to a quarter at the sides, and some nearly half at the foot. */
#define MARGIN 36.0
#define HEAD_HEIGHT 28.0
#define FOOT_HEIGHT 16.0
#define COLUMN_GAP 22.0
#define ROW_GAP 11.0
#define LARGEST_DROP 26.0

PmBox pm_paper_box(PmPaper paper) {
  const PmPaper size = pm_paper_measure(paper);
  return (PmBox){0, 0, size.width * PM_POINTS_PER_MM, size.height * PM_POINTS_PER_MM};
}

double pm_sheet_text_scale(const PmPrintOptions *options) {
  return options->large_print ? 1.5 : 1;
}

PmBox pm_sheet_head(const PmPrintOptions *options) {
  return (PmBox){MARGIN, MARGIN, pm_paper_box(options->paper).width - 2 * MARGIN,
                 HEAD_HEIGHT * pm_sheet_text_scale(options)};
}

PmBox pm_sheet_foot(const PmPrintOptions *options) {
  const PmBox paper = pm_paper_box(options->paper);
  const double height = FOOT_HEIGHT * pm_sheet_text_scale(options);
  return (PmBox){MARGIN, paper.height - MARGIN - height, paper.width - 2 * MARGIN, height};
}

PmBox pm_sheet_body(const PmPrintOptions *options) {
  const PmBox head = pm_sheet_head(options);
  const double top = head.y + head.height;
  return (PmBox){head.x, top, head.width, pm_sheet_foot(options).y - top};
}

PmTiling pm_sheet_puzzle_tiling(const PmPrintOptions *options) {
  const int columns = options->per_page > 2 ? 2 : 1;
  const double caption = options->per_page == 1 ? 36 : options->per_page == 6 ? 24 : 28;
  return (PmTiling){columns, options->per_page / columns, caption * pm_sheet_text_scale(options)};
}

PmTiling pm_sheet_solution_tiling(const PmPrintOptions *options, guint count) {
  if (options->large_print)
    return (PmTiling){2, 3, 24};
  return count <= 12 ? (PmTiling){3, 4, 16} : (PmTiling){4, 5, 16};
}

PmBox pm_sheet_board(const PmPrintOptions *options, PmTiling tiling, int index) {
  const PmBox body = pm_sheet_body(options);
  const double width = (body.width + COLUMN_GAP) / tiling.columns - COLUMN_GAP;
  const double height = (body.height + ROW_GAP) / tiling.rows - ROW_GAP;
  const double side = MIN(width, height - tiling.caption);
  const double drop = MIN((height - tiling.caption - side) / 2, LARGEST_DROP);
  const int row = index / tiling.columns;
  const int column = index % tiling.columns;
  return (PmBox){body.x + column * (width + COLUMN_GAP) + (width - side) / 2,
                 body.y + row * (height + ROW_GAP) + drop, side, side};
}

PmFrame pm_sheet_frame(PmBox board) {
  PmFrame frame = pm_frame_fit(board.x, board.y, board.width, board.height, 0);
  /* Finer lines break up on a laser printer. */
  frame.thin_line = MAX(frame.thin_line, 0.3);
  frame.thick_line = 0.5 + board.width / 280;
  return frame;
}

double pm_sheet_candidate_size(const PmPrintOptions *options) {
  const PmFrame frame = pm_sheet_frame(pm_sheet_board(options, pm_sheet_puzzle_tiling(options), 0));
  const double share = options->large_print ? PM_LARGE_CANDIDATE_FONT_SIZE : PM_CANDIDATE_FONT_SIZE;
  return floor(10 * share * frame.cell) / 10;
}
