/* Finds a board's nine rows among lines that look like rows: borders, labels and the rows of the
 * next board look much the same. */
#pragma once

#include "engine/formats/lines.h"
#include "engine/formats/row.h"

enum {
  PM_MOST_BLOCK_ROWS = 45
};

typedef struct {
  PmInputLine *line;
  const char *text; /* Its `plain`, less a label. */
  int ahead;        /* Its place in the lookahead. */
  bool after_gap;   /* A blank line comes before it. */
  PmRow row;
} PmBlockRow;

typedef struct {
  int count;
  PmBlockRow rows[PM_MOST_BLOCK_ROWS];
} PmBlock;

/* The rows from `start` on, which is in the current line. */
void pm_block_gather(PmBlock *block, PmInputLines *lines, const char *start);

/* Copies the gathered rows as `split` reads them, less those that can only be borders. */
void pm_block_split(PmBlock *block, const PmBlock *gathered, PmSplit split);

typedef struct {
  PmBlockRow rows[PM_DIGITS];
  int lines_used;
  bool padded;  /* Short rows of a spreadsheet were filled with empty cells. */
  bool guessed; /* Empty rows were passed over that could as well be the board's. */
  bool crowded; /* More rows follow at once, too many to tell that they make whole boards. */
} PmBoardRows;

/* Picks nine rows of nine cells, starting at row `first`, if they leave no doubt. */
bool pm_block_pick(const PmBlock *block, int first, PmBoardRows *board);

/* How many rows come before the first blank line that cannot be inside a board. */
int pm_block_extent(const PmBlock *block);
