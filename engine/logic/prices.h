/* The data of a counting argument, and its check in exact integers.
 *
 * Each digit has a price in each house, and a candidate costs its digit's prices in the houses of
 * its cell. A solution pays every price exactly once. It also pays, in each cell, at least the cost
 * of the cheapest candidate. What is left over is the slack, and a candidate is false if it costs
 * more than the slack above the cheapest of its cell. That holds for any prices and any rules. */
#pragma once

#include "engine/core/rules.h"

typedef struct {
  gint16 houses[PM_MAX_HOUSES][PM_DIGITS]; /* By digit less one. */
  gint16 cells[PM_CELLS];                  /* The cost of the cheapest candidate. */
} PmPrices;

/* Makes the prices fit the grid: a digit with no place in a house is free there, and the cells get
 * theirs from the houses'. Returns the candidates that are too dear. */
PmGrid pm_prices_settle(PmPrices *prices, const PmRules *rules, const PmGrid *grid);

int pm_prices_cost(const PmPrices *prices, const PmRules *rules, int cell, int digit);

/* What a solution pays, and how much of that is left after the cheapest candidates. */
int pm_prices_total(const PmPrices *prices);
int pm_prices_slack(const PmPrices *prices);

/* The largest price of a house or a cell, without its sign. */
int pm_prices_largest(const PmPrices *prices);

/* The digits that have this price in a house, and the cells that have it. */
PmDigits pm_prices_digits_at(const PmPrices *prices, int house, int price);
PmCellSet pm_prices_cells_at(const PmPrices *prices, int price);

/* Whether every price is 0 or 1, so that the argument only counts cells and digits. */
bool pm_prices_are_plain(const PmPrices *prices);
