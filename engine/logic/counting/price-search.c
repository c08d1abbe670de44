/* Prices are the weights of a linear programme, with one for each cell and each digit in a house. A
 * candidate's excess is the sum of its weights. The demands are that no excess is negative, that a
 * solution has none in all, and that some chosen candidates have one between them. The least
 * weights that meet them are a corner, and a corner is nearly always small whole numbers times some
 * factor. So they are scaled up until their rounding is an argument, which prices.c checks exactly.
 *
 * The first choice is all candidates, which gives the most removals for the prices. If those prices
 * are not all 1, each digit is tried alone, since less may be proved with smaller ones. */
#include "engine/logic/counting/price-search.h"

#include <math.h>

#include "engine/jobs/batch.h"
#include "engine/logic/chains/constraint-graph.h"
#include "engine/logic/counting/simplex.h"

enum {
  FEWEST_REMOVALS_WITH_SLACK = 20,
};

/* The constraints that still have candidates, and the weight of each. */
typedef struct {
  const PmRules *rules;
  const PmGrid *grid;
  int n_weights;
  int weight_of[PM_MAX_CONSTRAINTS]; /* -1 for none. */
} Unknowns;

typedef struct {
  PmPrices prices;
  int largest;  /* 0 while there are no prices. */
  bool blunt;   /* Rounding has left a slack, which spares most of the dear candidates. */
  double yield; /* Removals for each price that is not 0. */
} Argument;

/* The search among the digits, which threads may share. */
typedef struct {
  const Unknowns *unknowns;
  const PmLimit *limit;
  int n_digits_taken;
  Argument best;
} Search;

typedef struct {
  PmGrid chosen;
  Argument argument;
} Choice;

static void number_weights(Unknowns *unknowns) {
  for (int constraint = 0; constraint < PM_MAX_CONSTRAINTS; constraint++) {
    const int house = pm_constraint_house(constraint);
    const bool open =
        pm_constraint_is_cell(constraint)
            ? unknowns->grid->cells[constraint] != 0
            : house < unknowns->rules->n_houses &&
                  !pm_cells_empty(pm_house_places(&unknowns->rules->houses[house], unknowns->grid,
                                                  pm_constraint_digit(constraint)));
    unknowns->weight_of[constraint] = open ? unknowns->n_weights++ : -1;
  }
}

static void add_excess(const Unknowns *unknowns, PmProgramme *programme, int demand, int cell,
                       int digit) {
  double *terms = programme->terms + demand;
  const gsize stride = programme->n_demands;
  terms[unknowns->weight_of[cell] * stride] += 1;
  PM_FOR_EACH_BIT (house, unknowns->rules->houses_of[cell])
    terms[unknowns->weight_of[pm_house_constraint(house, digit)] * stride] += 1;
}

static PmProgramme *state_demands(const Unknowns *unknowns, const PmGrid *chosen) {
  const int of_solution = pm_grid_count(unknowns->grid), of_chosen = of_solution + 1;
  PmProgramme *programme = pm_programme_new(unknowns->n_weights, of_chosen + 1);
  int demand = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, unknowns->grid->cells[cell]) {
      add_excess(unknowns, programme, demand++, cell, digit);
      if (pm_grid_has(chosen, cell, digit))
        add_excess(unknowns, programme, of_chosen, cell, digit);
    }
  for (int i = 0; i < unknowns->n_weights; i++)
    programme->terms[i * programme->n_demands + of_solution] = -1;
  programme->bounds[of_chosen] = pm_grid_count(chosen);
  return programme;
}

static int count_prices(const PmPrices *prices) {
  int count = PM_CELLS - pm_cells_count(pm_prices_cells_at(prices, 0));
  for (int house = 0; house < PM_MAX_HOUSES; house++)
    count += PM_DIGITS - pm_digits_count(pm_prices_digits_at(prices, house, 0));
  return count;
}

static bool is_better(const Argument *a, const Argument *b) {
  if (!b->largest || a->blunt != b->blunt)
    return !b->largest || b->blunt;
  return a->largest != b->largest ? a->largest < b->largest : a->yield > b->yield;
}

static void try_scale(const Unknowns *unknowns, const double *weights, double scale,
                      Argument *best) {
  Argument next = {0};
  for (int house = 0; house < unknowns->rules->n_houses; house++)
    for (int digit = 1; digit <= PM_DIGITS; digit++) {
      const int weight = unknowns->weight_of[pm_house_constraint(house, digit)];
      /* Halves go up even when they are a hair short, so that equal weights stay equal. */
      if (weight >= 0)
        next.prices.houses[house][digit - 1] = (gint16)floor(weights[weight] * scale + 0.501);
    }
  const PmGrid dear = pm_prices_settle(&next.prices, unknowns->rules, unknowns->grid);
  const int removals = pm_grid_count(&dear), slack = pm_prices_slack(&next.prices);
  next.largest = pm_prices_largest(&next.prices);
  if (!removals || slack < 0 || next.largest > PM_LARGEST_PRICE)
    return;
  next.blunt = slack > 0 && removals < FEWEST_REMOVALS_WITH_SLACK;
  next.yield = (double)removals / count_prices(&next.prices);
  if (is_better(&next, best))
    *best = next;
}

static void try_choice(const Unknowns *unknowns, const PmGrid *chosen, Argument *best,
                       const PmLimit *limit) {
  g_autoptr(PmProgramme) programme = state_demands(unknowns, chosen);
  double weights[PM_MAX_CONSTRAINTS];
  if (!pm_programme_solve(programme, weights, limit))
    return;
  double heaviest = 0;
  for (int i = 0; i < unknowns->n_weights; i++)
    heaviest = MAX(heaviest, fabs(weights[i]));
  for (int top = 1; heaviest > 0 && top <= PM_LARGEST_PRICE; top++)
    try_scale(unknowns, weights, top / heaviest, best);
}

static bool could_be_smaller(const Argument *argument) {
  return argument->largest > 1 || argument->blunt;
}

static void *next_digit(void *data) {
  Search *search = data;
  while (search->n_digits_taken < PM_DIGITS) {
    Choice choice = {*search->unknowns->grid};
    const PmDigits digit = pm_digit_bit(++search->n_digits_taken);
    for (int cell = 0; cell < PM_CELLS; cell++)
      choice.chosen.cells[cell] &= digit;
    if (pm_grid_count(&choice.chosen))
      return g_memdup2(&choice, sizeof choice);
  }
  return NULL;
}

static void try_digit(void *item, void *data) {
  Choice *choice = item;
  const Search *search = data;
  try_choice(search->unknowns, &choice->chosen, &choice->argument, search->limit);
}

static bool keep_better(void *item, void *data) {
  const Argument *argument = &((Choice *)item)->argument;
  Search *search = data;
  if (argument->largest && is_better(argument, &search->best))
    search->best = *argument;
  return could_be_smaller(&search->best);
}

bool pm_search_prices(const PmRules *rules, const PmGrid *grid, PmPrices *prices,
                      const PmLimit *limit) {
  Unknowns unknowns = {rules, grid};
  number_weights(&unknowns);
  Search search = {&unknowns, limit};
  if (unknowns.n_weights)
    try_choice(&unknowns, grid, &search.best, limit);
  if (could_be_smaller(&search.best))
    pm_batch_run(&(PmBatch){next_digit, try_digit, keep_better, g_free, &search,
                            MIN(pm_limit_threads(limit), PM_DIGITS), limit});
  *prices = search.best.prices;
  return search.best.largest && !pm_limit_reached(limit);
}
