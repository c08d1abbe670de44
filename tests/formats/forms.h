/* Our sample puzzles, written out in the forms that people use. */
#pragma once

#include "engine/core/puzzle.h"

extern PmValues solution;
extern PmPuzzle classic, pencilmark; /* Both have that solution. */
extern PmValues other_solution;
extern PmPuzzle other_classic;

void choose_samples(guint64 seed);

/* In a layout, these stand for the next cell of a board:
 *   %c, %d, %s  the classic puzzle, the other one, the solution
 *   %t          the pencilmark puzzle's candidates; %3 is three of its slots, for a tall table
 *   %{5|-}      the classic puzzle, with "5" replaced by a given, or else what follows the bar
 * and these for a whole one:
 *   %L, %P, %S  the lines of the two puzzles and the solution
 *   %M, %T      the lines of the other puzzle and its solution
 *   %E, %G, %K, %O, %W  the classic puzzle as Sudoku Exchange, GNOME Sudoku, KSudoku, Solo and
 *                       SudokuWiki's older links pack it
 * %n counts from 1, and %r is the next cell's row and column, from 0. */
char *fill(const char *layout, char blank);

#define THRICE(text) text text text
#define NINE(text) THRICE(THRICE(text))
#define EIGHT(text) THRICE(text) THRICE(text) text text
#define BANDS(row, rule)                                                                           \
  THRICE(row) rule THRICE(row)                                                                     \
  rule THRICE(row)
#define ROW NINE("%c") "\n"
#define TABLE_ROW "| %t %t %t | %t %t %t | %t %t %t |\n"
#define TABLE ".---.---.\n" BANDS(TABLE_ROW, ":---+---:\n") "'---'---'\n"
#define SHEET_ROW(separator) EIGHT("%c" separator) "%c\n"

#define SPACED_ROW "| %c %c %c | %c %c %c | %c %c %c |\n"
#define RULE "+-------+-------+-------+\n"
#define SOLVED NINE(NINE("%s") "\n")
#define ARRAY(cell) "[" EIGHT(cell ", ") cell "]"
#define ARRAYS(cell, gap) "[" EIGHT(ARRAY(cell) "," gap) ARRAY(cell) "]"

typedef struct {
  const char *layout;
  char blank;
} Form;

/* Each gives the classic puzzle or the pencilmark puzzle, and no problem. */
extern const Form forms[];
extern const gsize n_forms;

bool holds_candidates(const Form *form);
