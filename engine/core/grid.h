/* The board's plain values.
 *
 * Digits are 1 to 9. Cells are 0 to 80 in reading order; rows, columns and boxes are 0 to 8.
 * A candidate is a digit in a cell, numbered 0 to 728. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
  PM_DIGITS = 9,
  PM_CELLS = 81,
  PM_CANDIDATES = 729,
  PM_ALL_DIGITS = 0x1ff,
};

/* A set of digits: bit 0 is digit 1. */
typedef guint16 PmDigits;

/* A set of candidates. */
typedef struct {
  PmDigits cells[PM_CELLS];
} PmGrid;

/* At most one digit a cell, 0 for none: givens, placements or a solution. */
typedef struct {
  guint8 cells[PM_CELLS];
} PmValues;

/* Runs the statement that follows for the index of each set bit, lowest first. */
#define PM_FOR_EACH_BIT(index, bits)                                                               \
  for (int(index) = pm_next_bit((bits), -1); (index) >= 0; (index) = pm_next_bit((bits), (index)))

#define PM_FOR_EACH_DIGIT(digit, digits) PM_FOR_EACH_BIT (digit, (guint64)(digits) << 1)

/* The lowest set bit above `index`, or -1. Bit 63 must be clear. */
static inline int pm_next_bit(guint64 bits, int index) {
  const guint64 rest = index < 0 ? bits : bits & ((G_MAXUINT64 - 1) << index);
  return rest ? __builtin_ctzll(rest) : -1;
}

static inline PmDigits pm_digit_bit(int digit) {
  return (PmDigits)((1U << digit) >> 1);
}

static inline int pm_digits_count(PmDigits digits) {
  return __builtin_popcount(digits);
}

/* The lowest digit, or 0 for the empty set. */
static inline int pm_digits_first(PmDigits digits) {
  return __builtin_ffs(digits);
}

static inline int pm_cell_at(int row, int column) {
  return row * PM_DIGITS + column;
}

static inline int pm_cell_row(int cell) {
  return cell / PM_DIGITS;
}

static inline int pm_cell_column(int cell) {
  return cell % PM_DIGITS;
}

static inline int pm_cell_box(int cell) {
  return pm_cell_row(cell) / 3 * 3 + pm_cell_column(cell) / 3;
}

static inline int pm_candidate(int cell, int digit) {
  return cell * PM_DIGITS + digit - 1;
}

static inline int pm_candidate_cell(int candidate) {
  return candidate / PM_DIGITS;
}

static inline int pm_candidate_digit(int candidate) {
  return candidate % PM_DIGITS + 1;
}

static inline bool pm_grid_has(const PmGrid *grid, int cell, int digit) {
  return grid->cells[cell] & pm_digit_bit(digit);
}

static inline void pm_grid_add(PmGrid *grid, int cell, int digit) {
  grid->cells[cell] |= pm_digit_bit(digit);
}

static inline void pm_grid_remove(PmGrid *grid, int cell, int digit) {
  grid->cells[cell] &= (PmDigits)~pm_digit_bit(digit);
}

PmGrid pm_grid_full(void);
PmGrid pm_grid_from_values(const PmValues *values);
PmGrid pm_grid_union(const PmGrid *a, const PmGrid *b);
PmGrid pm_grid_intersection(const PmGrid *a, const PmGrid *b);
PmGrid pm_grid_difference(const PmGrid *a, const PmGrid *b);
int pm_grid_count(const PmGrid *grid);
bool pm_grid_equal(const PmGrid *a, const PmGrid *b);

int pm_values_count(const PmValues *values);
bool pm_values_equal(const PmValues *a, const PmValues *b);

/* The line forms: 729 and 81 characters, with a dot for what is absent. */
char *pm_grid_to_line(const PmGrid *grid);
char *pm_values_to_line(const PmValues *values);

/* Read exactly what the two functions above write. Text from people goes through formats/. */
bool pm_grid_from_line(const char *line, PmGrid *grid);
bool pm_values_from_line(const char *line, PmValues *values);
