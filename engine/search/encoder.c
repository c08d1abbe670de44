#include "engine/search/encoder.h"

static int house_column(int house, int digit) {
  return PM_CELLS + house * PM_DIGITS + digit - 1;
}

PmConstraint pm_encoder_constraint(int column) {
  if (column < PM_CELLS)
    return (PmConstraint){.cell = column, .house = -1};
  const int offset = column - PM_CELLS;
  return (PmConstraint){.cell = -1, .house = offset / PM_DIGITS, .digit = offset % PM_DIGITS + 1};
}

int pm_encoder_columns(const PmRules *rules, int candidate,
                       int columns[PM_MAX_CONSTRAINTS_OF_CANDIDATE]) {
  const int cell = pm_candidate_cell(candidate), digit = pm_candidate_digit(candidate);
  int count = 0;
  columns[count++] = cell;
  PM_FOR_EACH_BIT (house, rules->houses_of[cell])
    columns[count++] = house_column(house, digit);
  return count;
}

/* The secondary columns for the digit 1 that each cell meets. Those of the other digits follow. */
typedef struct {
  int n_pairs;
  int counts[PM_CELLS];
  int columns[PM_CELLS][PM_MAX_LOOSE_PEERS];
} LoosePairs;

static void number_loose_pairs(const PmRules *rules, int first_column, LoosePairs *pairs) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_CELL (peer, rules->loose_peers[cell]) {
      if (peer < cell)
        continue;
      const int column = first_column + PM_DIGITS * pairs->n_pairs++;
      pairs->columns[cell][pairs->counts[cell]++] = column;
      pairs->columns[peer][pairs->counts[peer]++] = column;
    }
}

PmDlx *pm_encoder_new_problem(const PmRules *rules, const PmGrid *grid) {
  const int n_primary = PM_CELLS + rules->n_houses * PM_DIGITS;
  LoosePairs pairs = {0};
  number_loose_pairs(rules, n_primary, &pairs);
  const int n_secondary = pairs.n_pairs * PM_DIGITS;
  PmDlx *dlx = pm_dlx_new(n_primary, n_secondary, n_primary * PM_DIGITS + n_secondary * 2);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    int columns[PM_MAX_CONSTRAINTS_OF_CANDIDATE + PM_MAX_LOOSE_PEERS];
    int count = pm_encoder_columns(rules, pm_candidate(cell, 1), columns);
    for (int i = 0; i < pairs.counts[cell]; i++)
      columns[count++] = pairs.columns[cell][i];
    for (int digit = 1; digit <= PM_DIGITS; digit++) {
      pm_dlx_add_row(dlx, columns, count, pm_grid_has(grid, cell, digit));
      for (int i = 1; i < count; i++)
        columns[i]++; /* The same house or pair, and the next digit. */
    }
  }
  return dlx;
}

void pm_encoder_update(PmDlx *dlx, const PmGrid *before, const PmGrid *after) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, before->cells[cell] ^ after->cells[cell])
      pm_dlx_set_enabled(dlx, pm_candidate(cell, digit), pm_grid_has(after, cell, digit));
}

PmValues pm_encoder_values(const int *rows, int n_rows) {
  PmValues values = {0};
  for (int i = 0; i < n_rows; i++)
    values.cells[pm_candidate_cell(rows[i])] = pm_candidate_digit(rows[i]);
  return values;
}
