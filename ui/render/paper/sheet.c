#include "ui/render/paper/sheet.h"

#include <math.h>

/* Half an inch: printers leave up to a quarter at the sides, and some nearly half at the foot. */
#define MARGIN 36.0

/* With the margin it makes three quarters of an inch, which a thick glued book needs. */
#define GUTTER 18.0

#define COLUMN_GAP 22.0
#define LARGEST_DROP 26.0
#define LARGEST_SOLUTION 300.0

/* Boards that are centred by measure look as if they had sunk. */
#define OPTICAL_CENTRE 0.42

static bool is_book(const PmPrintOptions *options) {
  return options->format == PM_PRINT_BOOK;
}

PmBox pm_paper_box(PmPaper paper) {
  const PmPaper size = pm_paper_measure(paper);
  return (PmBox){0, 0, size.width * PM_POINTS_PER_MM, size.height * PM_POINTS_PER_MM};
}

double pm_sheet_zoom(const PmPrintOptions *options) {
  const PmBox paper = pm_paper_box(options->paper);
  const double of_smallest = MIN(paper.width / 297, paper.height / 419);
  const double of_largest = MIN(paper.width / 612, paper.height / 842);
  return of_smallest < 1 ? of_smallest : MAX(of_largest, 1);
}

bool pm_sheet_is_left(const PmPrintOptions *options, int page) {
  return is_book(options) && page % 2 == 1;
}

double pm_sheet_shift(const PmPrintOptions *options, int page) {
  return pm_sheet_is_left(options, page) ? -GUTTER : 0;
}

double pm_sheet_text_scale(const PmPrintOptions *options) {
  return options->large_print ? 1.5 : 1;
}

PmBox pm_sheet_page(const PmPrintOptions *options) {
  const PmBox paper = pm_paper_box(options->paper);
  const double zoom = pm_sheet_zoom(options);
  const double left = MARGIN + (is_book(options) ? GUTTER : 0);
  return (PmBox){left, MARGIN, paper.width / zoom - left - MARGIN,
                 paper.height / zoom - 2 * MARGIN};
}

PmBox pm_sheet_head(const PmPrintOptions *options) {
  PmBox head = pm_sheet_page(options);
  head.height = (is_book(options) ? 22 : 28) * pm_sheet_text_scale(options);
  return head;
}

PmBox pm_sheet_foot(const PmPrintOptions *options) {
  const PmBox page = pm_sheet_page(options);
  const double height = (is_book(options) ? 20 : 16) * pm_sheet_text_scale(options);
  return (PmBox){page.x, page.y + page.height - height, page.width, height};
}

PmBox pm_sheet_body(const PmPrintOptions *options) {
  const PmBox head = pm_sheet_head(options);
  const double top = head.y + head.height;
  return (PmBox){head.x, top, head.width, pm_sheet_foot(options).y - top};
}

static double column_gap(const PmPrintOptions *options) {
  return is_book(options) ? 0.7 * COLUMN_GAP : COLUMN_GAP;
}

/* What a board asks of its place. */
typedef struct {
  double caption;
  double air; /* Above the board and below its caption, together. */
  double largest;
} Needs;

/* Of all ways to put `count` boards on a page, that with the largest, or one with nearly as large
 * that fills the width better. */
static PmTiling tile(const PmPrintOptions *options, int count, Needs needs) {
  const PmBox body = pm_sheet_body(options);
  const double gap = column_gap(options);
  PmTiling best = {.side = -G_MAXDOUBLE};
  for (int columns = 1; columns <= count; columns++) {
    const int rows = (count + columns - 1) / columns;
    const double height = body.height / rows - needs.caption;
    const double width = (body.width + gap) / columns - gap;
    const double side = MIN(MIN(width, height - needs.air), needs.largest);
    if (side > best.side || (rows < best.rows && side > 0.93 * best.side))
      best = (PmTiling){columns, rows, side, needs.caption, OPTICAL_CENTRE * (height - side)};
  }
  return best;
}

static double caption_room(const PmPrintOptions *options, int per_page) {
  if (pm_print_options_caption(options) == PM_CAPTION_NONE)
    return 0;
  if (options->format != PM_PRINT_SHEETS)
    return per_page == 1 ? 32 : 24;
  return per_page == 1 ? 36 : per_page == 6 ? 24 : 28;
}

PmTiling pm_sheet_puzzle_tiling(const PmPrintOptions *options) {
  const int per_page = options->format == PM_PRINT_HANDOUT ? 1 : options->per_page;
  const Needs needs = {caption_room(options, per_page) * pm_sheet_text_scale(options),
                       per_page == 6 || is_book(options) ? 10 : 30, G_MAXDOUBLE};
  PmTiling tiling = tile(options, per_page, needs);
  /* A loose sheet keeps its spare room below the puzzle, for notes. */
  if (!is_book(options))
    tiling.drop = MIN(tiling.drop, LARGEST_DROP);
  return tiling;
}

PmTiling pm_sheet_solution_tiling(const PmPrintOptions *options, guint count) {
  const PmBox body = pm_sheet_body(options);
  const double gap = column_gap(options);
  const Needs needs = {16 * pm_sheet_text_scale(options), 10, LARGEST_SOLUTION};
  const double smallest = options->large_print ? 170 : is_book(options) ? 96 : 104;
  const guint columns = MAX((guint)((body.width + gap) / (smallest + gap)), 1);
  const guint rows = MAX((guint)(body.height / (smallest + needs.caption + needs.air)), 1);
  const guint pages = (count + columns * rows - 1) / (columns * rows);
  return tile(options, (int)((count + pages - 1) / pages), needs);
}

PmBox pm_sheet_board(const PmPrintOptions *options, PmTiling tiling, int index, int count) {
  const PmBox body = pm_sheet_body(options);
  const double gap = column_gap(options);
  const double pitch = (body.width + gap) / tiling.columns;
  const int row = index / tiling.columns;
  const int missing = MAX((row + 1) * tiling.columns - count, 0);
  const double column = index % tiling.columns + missing / 2.0;
  return (PmBox){body.x + column * pitch + (pitch - gap - tiling.side) / 2,
                 body.y + row * body.height / tiling.rows + tiling.drop, tiling.side, tiling.side};
}

PmFrame pm_sheet_frame(PmBox board) {
  PmFrame frame = pm_frame_fit(board.x, board.y, board.width, board.height, 0);
  /* Finer lines break up on a laser printer. */
  frame.thin_line = MAX(frame.thin_line, 0.3);
  frame.thick_line = 0.5 + board.width / 280;
  return frame;
}

double pm_sheet_candidate_size(const PmPrintOptions *options) {
  const double side = pm_sheet_puzzle_tiling(options).side;
  const PmFrame frame = pm_sheet_frame((PmBox){0, 0, side, side});
  const double share = options->large_print ? PM_LARGE_CANDIDATE_FONT_SIZE : PM_CANDIDATE_FONT_SIZE;
  return floor(10 * share * frame.cell * pm_sheet_zoom(options)) / 10;
}
