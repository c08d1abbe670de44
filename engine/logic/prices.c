#include "engine/logic/prices.h"

int pm_prices_cost(const PmPrices *prices, const PmRules *rules, int cell, int digit) {
  int cost = 0;
  PM_FOR_EACH_BIT (house, rules->houses_of[cell])
    cost += prices->houses[house][digit - 1];
  return cost;
}

static void free_absent_digits(PmPrices *prices, const PmRules *rules, const PmGrid *grid) {
  for (int house = 0; house < PM_MAX_HOUSES; house++) {
    PmDigits present = 0;
    for (int i = 0; house < rules->n_houses && i < PM_DIGITS; i++)
      present |= grid->cells[rules->houses[house].cells[i]];
    PM_FOR_EACH_DIGIT (digit, PM_ALL_DIGITS & ~present)
      prices->houses[house][digit - 1] = 0;
  }
}

PmGrid pm_prices_settle(PmPrices *prices, const PmRules *rules, const PmGrid *grid) {
  free_absent_digits(prices, rules, grid);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    int cheapest = grid->cells[cell] ? G_MAXINT16 : 0;
    PM_FOR_EACH_DIGIT (digit, grid->cells[cell])
      cheapest = MIN(cheapest, pm_prices_cost(prices, rules, cell, digit));
    prices->cells[cell] = (gint16)cheapest;
  }
  const int slack = pm_prices_slack(prices);
  PmGrid dear = {0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, grid->cells[cell])
      if (pm_prices_cost(prices, rules, cell, digit) - prices->cells[cell] > slack)
        pm_grid_add(&dear, cell, digit);
  return dear;
}

int pm_prices_total(const PmPrices *prices) {
  int total = 0;
  for (int house = 0; house < PM_MAX_HOUSES; house++)
    for (int i = 0; i < PM_DIGITS; i++)
      total += prices->houses[house][i];
  return total;
}

int pm_prices_slack(const PmPrices *prices) {
  int slack = pm_prices_total(prices);
  for (int cell = 0; cell < PM_CELLS; cell++)
    slack -= prices->cells[cell];
  return slack;
}

static void find_range(const PmPrices *prices, int *lowest, int *highest) {
  *lowest = *highest = 0;
  for (int i = 0; i < PM_CELLS + PM_MAX_HOUSES * PM_DIGITS; i++) {
    const int price =
        i < PM_CELLS ? prices->cells[i] : prices->houses[(i - PM_CELLS) / PM_DIGITS][i % PM_DIGITS];
    *lowest = MIN(*lowest, price);
    *highest = MAX(*highest, price);
  }
}

int pm_prices_largest(const PmPrices *prices) {
  int lowest, highest;
  find_range(prices, &lowest, &highest);
  return MAX(-lowest, highest);
}

bool pm_prices_are_plain(const PmPrices *prices) {
  int lowest, highest;
  find_range(prices, &lowest, &highest);
  return lowest == 0 && highest <= 1;
}

PmDigits pm_prices_digits_at(const PmPrices *prices, int house, int price) {
  PmDigits digits = 0;
  for (int digit = 1; digit <= PM_DIGITS; digit++)
    if (prices->houses[house][digit - 1] == price)
      digits |= pm_digit_bit(digit);
  return digits;
}

PmCellSet pm_prices_cells_at(const PmPrices *prices, int price) {
  PmCellSet cells = {0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (prices->cells[cell] == price)
      pm_cells_add(&cells, cell);
  return cells;
}
