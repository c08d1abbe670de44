#include "engine/core/grid.h"

#include <string.h>

PmGrid pm_grid_full(void) {
  static const PmGrid full = {{[0 ... PM_CELLS - 1] = PM_ALL_DIGITS}};
  return full;
}

PmGrid pm_grid_from_values(const PmValues *values) {
  PmGrid grid;
  for (int cell = 0; cell < PM_CELLS; cell++)
    grid.cells[cell] = pm_digit_bit(values->cells[cell]);
  return grid;
}

PmGrid pm_grid_union(const PmGrid *a, const PmGrid *b) {
  PmGrid grid;
  for (int cell = 0; cell < PM_CELLS; cell++)
    grid.cells[cell] = a->cells[cell] | b->cells[cell];
  return grid;
}

PmGrid pm_grid_intersection(const PmGrid *a, const PmGrid *b) {
  PmGrid grid;
  for (int cell = 0; cell < PM_CELLS; cell++)
    grid.cells[cell] = a->cells[cell] & b->cells[cell];
  return grid;
}

PmGrid pm_grid_difference(const PmGrid *a, const PmGrid *b) {
  PmGrid grid;
  for (int cell = 0; cell < PM_CELLS; cell++)
    grid.cells[cell] = a->cells[cell] & ~b->cells[cell];
  return grid;
}

int pm_grid_count(const PmGrid *grid) {
  int count = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    count += pm_digits_count(grid->cells[cell]);
  return count;
}

bool pm_grid_equal(const PmGrid *a, const PmGrid *b) {
  return memcmp(a->cells, b->cells, sizeof a->cells) == 0;
}

int pm_values_count(const PmValues *values) {
  int count = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    count += values->cells[cell] != 0;
  return count;
}

bool pm_values_equal(const PmValues *a, const PmValues *b) {
  return memcmp(a->cells, b->cells, sizeof a->cells) == 0;
}

char *pm_grid_to_line(const PmGrid *grid) {
  char *line = g_strnfill(PM_CANDIDATES, '.');
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, grid->cells[cell])
      line[pm_candidate(cell, digit)] = (char)('0' + digit);
  return line;
}

char *pm_values_to_line(const PmValues *values) {
  char *line = g_strnfill(PM_CELLS, '.');
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (values->cells[cell])
      line[cell] = (char)('0' + values->cells[cell]);
  return line;
}

bool pm_grid_from_line(const char *line, PmGrid *grid) {
  if (strlen(line) != PM_CANDIDATES)
    return false;
  *grid = (PmGrid){0};
  for (int candidate = 0; candidate < PM_CANDIDATES; candidate++) {
    const int digit = pm_candidate_digit(candidate);
    if (line[candidate] == '0' + digit)
      pm_grid_add(grid, pm_candidate_cell(candidate), digit);
    else if (line[candidate] != '.')
      return false;
  }
  return true;
}

bool pm_values_from_line(const char *line, PmValues *values) {
  if (strlen(line) != PM_CELLS || strspn(line, ".123456789") != PM_CELLS)
    return false;
  for (int cell = 0; cell < PM_CELLS; cell++)
    values->cells[cell] = line[cell] == '.' ? 0 : line[cell] - '0';
  return true;
}
