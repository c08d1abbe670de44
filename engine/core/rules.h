/* Rules are a list of houses: sets of nine cells that each hold every digit once. */
#pragma once

#include "engine/core/cell-set.h"
#include "engine/core/variants.h"

typedef enum {
  PM_HOUSE_ROW,
  PM_HOUSE_COLUMN,
  PM_HOUSE_BOX,
  PM_HOUSE_DIAGONAL, /* 0 falls from r1c1, 1 from r1c9. */
  PM_HOUSE_WINDOW,
  PM_HOUSE_GROUP, /* The cells at one position of every box. */
} PmHouseKind;

enum {
  PM_MAX_HOUSES = 27 + 2 + 4 + 9,
  PM_MAX_HOUSES_OF_CELL = 6,
};

typedef struct {
  PmHouseKind kind;
  int number; /* Among those of its kind, from 0. */
  guint8 cells[PM_DIGITS];
  PmCellSet set;
} PmHouse;

/* A set of houses: bit i is `houses[i]`. */
typedef guint64 PmHouseSet;

typedef struct {
  PmVariants variants;
  int n_houses;
  PmHouse houses[PM_MAX_HOUSES]; /* In the order of PmHouseKind, so 0 to 26 never change. */
  PmHouseSet houses_of[PM_CELLS];
  PmCellSet peers[PM_CELLS]; /* The other cells of a cell's houses. */
} PmRules;

/* The result is constant and lives for ever, so any thread may keep it. */
const PmRules *pm_rules_get(PmVariants variants);

/* Where `digit` is still a candidate in a house. */
PmCellSet pm_house_places(const PmHouse *house, const PmGrid *grid, int digit);

/* Makes `digit` the cell's only candidate, if it is one, and removes it from the cell's peers. */
void pm_rules_place(const PmRules *rules, PmGrid *grid, int cell, int digit);

/* The size of the smallest constraint: a cell, or a digit in a house. */
int pm_rules_min_size(const PmRules *rules, const PmGrid *grid);

/* The cells whose value stands twice in a house. */
PmCellSet pm_rules_conflicts(const PmRules *rules, const PmValues *values);

bool pm_rules_is_solution(const PmRules *rules, const PmValues *values);
