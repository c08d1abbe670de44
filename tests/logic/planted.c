#include "tests/logic/planted.h"

#include <string.h>

typedef struct {
  const PmRules *rules;
  const PmValues *solution;
  PmRandom *random;
  PmGrid *grid;
} Plot;

static PmDigits random_digits(PmRandom *random, int count) {
  PmDigits digits = 0;
  while (pm_digits_count(digits) < count)
    digits |= pm_digit_bit(1 + pm_random_below(random, PM_DIGITS));
  return digits;
}

static PmDigits true_digit(const Plot *plot, int cell) {
  return pm_digit_bit(plot->solution->cells[cell]);
}

/* Two lines in different bands, or stacks. */
static void random_lines(PmRandom *random, int lines[2]) {
  lines[0] = pm_random_below(random, PM_DIGITS);
  lines[1] = (lines[0] / 3 + 1) % 3 * 3 + pm_random_below(random, 3);
}

/* Drops what is cheaper than the true digit of its cell, which leaves the prices no slack. */
static void keep_to_prices(const Plot *plot, const PmPrices *prices) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    for (int digit = 1; digit <= PM_DIGITS; digit++)
      if (pm_prices_cost(prices, plot->rules, cell, digit) <
          pm_prices_cost(prices, plot->rules, cell, plot->solution->cells[cell]))
        pm_grid_remove(plot->grid, cell, digit);
}

static void plant_counting(const Plot *plot) {
  PmPrices prices = {0};
  const PmDigits digits = random_digits(plot->random, 4);
  for (int house = 0; house < plot->rules->n_houses; house++) {
    static const int choices[] = {1, 0, 0, 0, -1};
    const int price = choices[pm_random_below(plot->random, G_N_ELEMENTS(choices))];
    PM_FOR_EACH_BIT (i, digits)
      prices.houses[house][i] = (gint16)price;
  }
  keep_to_prices(plot, &prices);
}

static void plant_msls(const Plot *plot) {
  PmPrices prices = {0};
  const PmDigits rows = random_digits(plot->random, 4), columns = random_digits(plot->random, 4);
  const PmDigits by_row = random_digits(plot->random, 4);
  PM_FOR_EACH_BIT (row, rows)
    PM_FOR_EACH_BIT (column, columns) {
      const int cell = pm_cell_at(row, column);
      const int house = true_digit(plot, cell) & by_row ? row : PM_FIRST_COLUMN + column;
      prices.houses[house][plot->solution->cells[cell] - 1] = 1;
    }
  keep_to_prices(plot, &prices);
}

static void plant_sk_loop(const Plot *plot) {
  PmPrices prices = {0};
  int rows[2], columns[2];
  random_lines(plot->random, rows);
  random_lines(plot->random, columns);
  for (int arm = 0; arm < 8; arm++) {
    const int corner = pm_cell_at(rows[arm & 1], columns[arm >> 1 & 1]);
    const int region = PM_FIRST_REGION + pm_rules_region(plot->rules, corner);
    const int line = arm < 4 ? pm_cell_row(corner) : PM_FIRST_COLUMN + pm_cell_column(corner);
    PmCellSet cells = pm_cells_and(plot->rules->houses[region].set, plot->rules->houses[line].set);
    pm_cells_remove(&cells, corner);
    int turn = pm_random_below(plot->random, 2);
    PM_FOR_EACH_CELL (cell, cells)
      prices.houses[turn++ % 2 ? line : region][plot->solution->cells[cell] - 1] = 1;
  }
  keep_to_prices(plot, &prices);
}

/* Keeps the digit, in the cross lines and out of the base's sight, to the targets and two rows. */
static bool confine(const Plot *plot, int digit, PmCellSet elsewhere) {
  PmSlots rows = 0;
  PM_FOR_EACH_CELL (cell, elsewhere)
    if (plot->solution->cells[cell] == digit)
      rows |= 1U << pm_cell_row(cell);
  PM_FOR_EACH_CELL (cell, elsewhere)
    if (!(rows >> pm_cell_row(cell) & 1))
      pm_grid_remove(plot->grid, cell, digit);
  return pm_count_nine(rows) <= 2;
}

static bool plant_exocet(const Plot *plot) {
  const int row = pm_random_below(plot->random, 3), shift = pm_random_below(plot->random, 3);
  const int base[] = {pm_cell_at(row, (shift + 1) % 3), pm_cell_at(row, (shift + 2) % 3)};
  const int targets[] = {pm_cell_at((row + 1) % 3, 3 + pm_random_below(plot->random, 3)),
                         pm_cell_at((row + 2) % 3, 6 + pm_random_below(plot->random, 3))};
  PmCellSet elsewhere = plot->rules->houses[PM_FIRST_COLUMN + shift].set;
  for (int i = 0; i < 2; i++) {
    const PmHouse *line = &plot->rules->houses[PM_FIRST_COLUMN + pm_cell_column(targets[i])];
    elsewhere = pm_cells_or(elsewhere, pm_cells_minus(line->set, pm_cells_of(targets[i])));
  }
  elsewhere = pm_cells_minus(
      elsewhere, pm_cells_and(plot->rules->peers[base[0]], plot->rules->peers[base[1]]));
  const PmDigits digits =
      true_digit(plot, base[0]) | true_digit(plot, base[1]) | random_digits(plot->random, 2);
  plot->grid->cells[base[0]] = plot->grid->cells[base[1]] = digits;
  PM_FOR_EACH_DIGIT (digit, digits)
    if (!confine(plot, digit, elsewhere))
      return false;
  return true;
}

/* Of a box's three diagonals with this slant, the one with most of the digits in the solution. */
static void choose_trio(const Plot *plot, int top_left, int slant, PmDigits digits, int trio[3]) {
  for (int shift = 3, most = -1; shift < 6; shift++) {
    int cells[3], count = 0;
    for (int i = 0; i < 3; i++) {
      cells[i] = top_left + i * PM_DIGITS + (shift + slant * i) % 3;
      count += (true_digit(plot, cells[i]) & digits) != 0;
    }
    if (count > most)
      memcpy(trio, cells, sizeof cells);
    most = MAX(most, count);
  }
}

/* One diagonal slants against three others, and their true digits are mostly the same three. */
static bool plant_tridagon(const Plot *plot, int n_spares) {
  int rows[2], columns[2], cells[12];
  random_lines(plot->random, rows);
  random_lines(plot->random, columns);
  const PmDigits digits = random_digits(plot->random, 3);
  const int odd = pm_random_below(plot->random, 4);
  const int slant = pm_random_below(plot->random, 2) ? 1 : -1;
  for (int corner = 0, *trio = cells; corner < 4; corner++, trio += 3)
    choose_trio(plot, pm_cell_at(rows[corner / 2] / 3 * 3, columns[corner % 2] / 3 * 3),
                corner == odd ? -slant : slant, digits, trio);
  for (gsize i = 0; i < G_N_ELEMENTS(cells); i++) {
    plot->grid->cells[cells[i]] = digits | true_digit(plot, cells[i]);
    n_spares -= !(digits & true_digit(plot, cells[i]));
  }
  for (int i = 0; i < n_spares; i++)
    plot->grid->cells[cells[pm_random_below(plot->random, 12)]] |= random_digits(plot->random, 1);
  return n_spares >= 0;
}

bool plant_pattern(PmTechnique technique, const PmRules *rules, const PmValues *solution,
                   PmRandom *random, PmGrid *grid) {
  const Plot plot = {rules, solution, random, grid};
  *grid = pm_grid_full();
  switch (technique) {
  case PM_TECHNIQUE_TRIDAGON:
    return plant_tridagon(&plot, 1);
  case PM_TECHNIQUE_TRIDAGON_CHAIN:
    return plant_tridagon(&plot, 3);
  case PM_TECHNIQUE_EXOCET:
    return plant_exocet(&plot);
  case PM_TECHNIQUE_SK_LOOP:
    plant_sk_loop(&plot);
    return true;
  case PM_TECHNIQUE_MSLS:
    plant_msls(&plot);
    return true;
  default:
    plant_counting(&plot);
    return true;
  }
}
