/* One line of a grid or a table, split into cells. */
#pragma once

#include "engine/core/grid.h"

/* How a table writes a cell without any candidate. */
#define PM_DEAD_CELL "()"

/* A line alone cannot say which of these it means, so a block tries each. */
typedef enum {
  PM_SPLIT_CHARACTERS, /* 53.|.7.|... */
  PM_SPLIT_TOKENS,     /* 12 345 | *67 */
  PM_SPLIT_FIELDS,     /* 5,3,,,7,,,, */
  PM_SPLITS,
} PmSplit;

typedef struct {
  PmDigits digits;
  PmDigits before_fall; /* The digits before the first that is not larger than the last. */
  PmDigits after_fall;
  guint8 length;  /* How many digits are written. */
  char blank;     /* The character of an empty cell (a space for an empty field), or 0. */
  bool placed;    /* Written "u5". */
  bool label;     /* A letter in a first field, which may be a margin. */
  bool minus_one; /* Written "-1", which programs use for a blank. */
} PmCellText;

typedef struct {
  int width;       /* Cells beyond the 81st are counted but not kept. */
  int letters;     /* Lone letters, which are the digits of larger boards. */
  const char *end; /* Of the cells, in the text. A remark may follow. */
  char mark[16];   /* The first cell with a sign or a letter beside it, or word that is no cell. */
  PmCellText cells[PM_CELLS];
} PmRow;

/* Whether the line could be a row of cells, however many. */
bool pm_is_row(const char *text);

/* Whether the line is only a border. Ask after pm_is_row(), as nine dashes may be either. */
bool pm_is_border(const char *text);

/* What follows a label such as `board = ` if that is a row, or NULL. */
const char *pm_row_after_label(const char *text);

void pm_row_split(PmRow *row, const char *text, PmSplit split);

/* The blank that fills the row, or 0 if it holds a digit. */
char pm_row_blank(const PmRow *row);

/* The number from 0 to 9 that is written, or -1. */
int pm_cell_text_number(const PmCellText *cell);

/* Whether it counts from 1 to 9 or from 0 to 8, as the labels of columns do. */
bool pm_row_is_ruler(const PmRow *row);

void pm_row_drop_first(PmRow *row, int count);
