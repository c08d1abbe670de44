/* The simplex method, on the dual programme. That gives each demand an amount of 0 or more, and
 * each weight a load: the sum of its terms times the amounts. It seeks the greatest sum of bounds
 * times amounts that keeps every load between -1 and 1. Amounts of 0 are a valid start. At the best
 * corner, a weight is what one more unit of its load would gain.
 *
 * The table writes each row's variable as a sum of the columns' variables, which rest at a bound.
 * A pivot moves the column that gains most steeply until some row meets a bound, and swaps the two.
 * The loads' bounds differ by a little, so that no two rows tie and the method cannot circle. */
#include "engine/logic/counting/simplex.h"

#include <math.h>

#include "engine/logic/wide.h"

enum {
  PIVOTS_PER_WEIGHT = 40, /* Far more than it takes, unless rounding has spoilt the table. */
  PIVOTS_BETWEEN_POLLS = 64,
};

#define TINY 1e-7

typedef struct {
  int weight; /* Whose load it is, or -1 for an amount. */
  double value;
  double lowest;
  double highest;
} Variable;

typedef struct {
  int height;
  int width;
  double *entries;
  double *gains;
  double *lengths; /* Of the columns, squared. */
  Variable *rows;
  Variable *columns;
} Table;

PmProgramme *pm_programme_new(int n_weights, int n_demands) {
  const PmProgramme programme = {n_weights, n_demands, g_new0(double, (gsize)n_weights *n_demands),
                                 g_new0(double, n_demands)};
  return g_memdup2(&programme, sizeof programme);
}

void pm_programme_free(PmProgramme *programme) {
  g_free(programme->terms);
  g_free(programme->bounds);
  g_free(programme);
}

static double *row_at(const Table *table, int row) {
  return table->entries + (gsize)row * table->width;
}

/* -1 if none gains. */
static int steepest_column(const Table *table) {
  int best = -1;
  double steepest = 0;
  for (int column = 0; column < table->width; column++) {
    const Variable *variable = &table->columns[column];
    const double gain = table->gains[column] * (variable->value == variable->lowest ? 1 : -1);
    if (gain > TINY && gain * gain > steepest * (1 + table->lengths[column])) {
      steepest = gain * gain / (1 + table->lengths[column]);
      best = column;
    }
  }
  return best;
}

/* Lowers `distance` to how far the column can move. Returns the row that stops it, or -1. */
static int blocking_row(const Table *table, int column, double direction, double *distance) {
  int best = -1;
  for (int row = 0; row < table->height; row++) {
    const Variable *variable = &table->rows[row];
    const double rate = row_at(table, row)[column] * direction;
    if (fabs(rate) < TINY)
      continue;
    const double room =
        ((rate > 0 ? variable->highest : variable->lowest) - variable->value) / rate;
    if (room < *distance) {
      *distance = room;
      best = row;
    }
  }
  return best;
}

typedef double Four __attribute__((vector_size(4 * sizeof(double)), aligned(8), may_alias));

/* Rewrites a row with the solved pivot row. Nearly all the time goes here. */
PM_WIDE_INLINE void substitute(int width, double *restrict row, const double *restrict solved,
                               int column, double *restrict lengths) {
  const double factor = row[column];
  row[column] = 0;
  int i = 0;
  for (; i + 4 <= width; i += 4) {
    const Four entries = *(Four *)&row[i] += factor * *(const Four *)&solved[i];
    *(Four *)&lengths[i] += entries * entries;
  }
  for (; i < width; i++) {
    row[i] += factor * solved[i];
    lengths[i] += row[i] * row[i];
  }
}

PM_WIDE_INLINE void swap(Table *table, int row, int column) {
  double *solved = row_at(table, row);
  const double pivot = solved[column];
  solved[column] = -1;
  for (int i = 0; i < table->width; i++)
    solved[i] /= -pivot;
  substitute(table->width, table->gains, solved, column, table->lengths);
  for (int i = 0; i < table->width; i++)
    table->lengths[i] = solved[i] * solved[i];
  for (int other = 0; other < table->height; other++)
    if (other != row)
      substitute(table->width, row_at(table, other), solved, column, table->lengths);

  const Variable leaving = table->rows[row];
  table->rows[row] = table->columns[column];
  table->columns[column] = leaving;
}

PM_WIDE static void swap_wide(Table *table, int row, int column) {
  swap(table, row, column);
}

static void rest_at_bound(Variable *variable) {
  variable->value = variable->highest - variable->value < variable->value - variable->lowest
                        ? variable->highest
                        : variable->lowest;
}

/* Returns false if nothing stops the column: then the demands cannot be met. */
static bool move(Table *table, int column) {
  Variable *variable = &table->columns[column];
  const double direction = table->gains[column] > 0 ? 1 : -1;
  double distance = variable->highest - variable->lowest;
  const int row = blocking_row(table, column, direction, &distance);
  if (isinf(distance))
    return false;
  variable->value += direction * distance;
  for (int each = 0; each < table->height; each++)
    table->rows[each].value += row_at(table, each)[column] * direction * distance;
  if (row >= 0 && pm_has_wide_vectors())
    swap_wide(table, row, column);
  else if (row >= 0)
    swap(table, row, column);
  rest_at_bound(variable);
  return true;
}

static bool climb(Table *table, const PmLimit *limit) {
  for (int pivots = 0; pivots < PIVOTS_PER_WEIGHT * table->height; pivots++) {
    const int column = steepest_column(table);
    if (column < 0)
      return true;
    if (!move(table, column) || (pivots % PIVOTS_BETWEEN_POLLS == 0 && pm_limit_reached(limit)))
      break;
  }
  return false;
}

bool pm_programme_solve(PmProgramme *programme, double *weights, const PmLimit *limit) {
  g_autofree double *lengths = g_new0(double, programme->n_demands);
  g_autofree Variable *rows = g_new(Variable, programme->n_weights);
  g_autofree Variable *columns = g_new(Variable, programme->n_demands);
  for (int i = 0; i < programme->n_weights; i++) {
    const double bound = 1 + i * i * 7919 % 10007 * 1e-6;
    rows[i] = (Variable){i, 0, -bound, bound};
    weights[i] = 0;
  }
  for (int i = 0; i < programme->n_demands; i++)
    columns[i] = (Variable){-1, 0, 0, INFINITY};

  Table table = {programme->n_weights,
                 programme->n_demands,
                 programme->terms,
                 programme->bounds,
                 lengths,
                 rows,
                 columns};
  if (!climb(&table, limit))
    return false;
  for (int i = 0; i < table.width; i++)
    if (columns[i].weight >= 0)
      weights[columns[i].weight] = table.gains[i];
  return true;
}
