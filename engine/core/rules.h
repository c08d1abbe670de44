/* Rules say two things: houses are sets of nine cells that each hold every digit once, and peers
 * are cells that may not share a digit. The cells of a house are peers, but peers need not share a
 * house, and the regions need not be boxes. */
#pragma once

#include "engine/core/cell-set.h"
#include "engine/core/variants.h"

typedef enum {
  PM_HOUSE_ROW,
  PM_HOUSE_COLUMN,
  PM_HOUSE_BOX,      /* A region, of whatever shape. */
  PM_HOUSE_DIAGONAL, /* 0 falls from r1c1, 1 from r1c9. */
  PM_HOUSE_WINDOW,   /* Four that are drawn, and then five that those imply. */
  PM_HOUSE_GROUP,    /* The cells at one position of every box. */
  PM_HOUSE_EXTRA,    /* Any nine cells. */
} PmHouseKind;

enum {
  PM_FIRST_REGION = 18, /* Among the houses, after the rows and the columns. */
  PM_MAX_HOUSES = 27 + 2 + 9 + 9 + 9,
  PM_DRAWN_WINDOWS = 4,
  PM_MAX_HOUSES_OF_CELL = 8,  /* The centre has both diagonals. */
  PM_MAX_LOOSE_PEERS = 8 + 4, /* A knight's moves, and a king's diagonal ones. */
};

typedef struct {
  PmHouseKind kind;
  int number; /* Among those of its kind, from 0. */
  guint8 cells[PM_DIGITS];
  PmCellSet set;
} PmHouse;

/* Whether it is no rule of its own, but follows from the others. Play and logic use it like any
 * house, but it has no part in what a puzzle's text means, or in its size. */
static inline bool pm_house_is_implied(const PmHouse *house) {
  return house->kind == PM_HOUSE_WINDOW && house->number >= PM_DRAWN_WINDOWS;
}

/* A set of houses: bit i is `houses[i]`. */
typedef guint64 PmHouseSet;

/* A plain value without pointers, which follows from `variants`. */
typedef struct {
  PmVariants variants;
  int n_houses;
  PmHouse houses[PM_MAX_HOUSES]; /* In the order of PmHouseKind: 9 rows, 9 columns, 9 regions. */
  PmHouseSet houses_of[PM_CELLS];
  PmCellSet peers[PM_CELLS];        /* Every cell that may not hold the same digit. */
  PmCellSet loose_peers[PM_CELLS];  /* Those of them that share no house with the cell. */
  PmCellSet stated_peers[PM_CELLS]; /* Those that are peers even without the implied houses. */
} PmRules;

/* `variants` must be valid. */
void pm_rules_init(PmRules *rules, PmVariants variants);

/* The one shared copy for these variants. It is constant and never freed, so any thread may keep it
 * and equal rules have equal addresses. Each distinct map of regions so costs 7 KB for good: a pass
 * over many puzzles should use pm_rules_peek(). */
const PmRules *pm_rules_get(PmVariants variants);

/* Rules that last as long as `storage`, which is filled only for a map. */
const PmRules *pm_rules_peek(PmVariants variants, PmRules *storage);

/* From 0 to 8. Its house is PM_FIRST_REGION further on. */
static inline int pm_rules_region(const PmRules *rules, int cell) {
  return __builtin_ctzll(rules->houses_of[cell] >> PM_FIRST_REGION);
}

/* Whether some peers share no house. */
bool pm_rules_have_loose_peers(const PmRules *rules);

/* Where `digit` is still a candidate in a house. */
PmCellSet pm_house_places(const PmHouse *house, const PmGrid *grid, int digit);

/* Makes `digit` the cell's only candidate, if it is one, and removes it from the cell's peers. */
void pm_rules_place(const PmRules *rules, PmGrid *grid, int cell, int digit);

/* The same, for its stated peers alone. */
void pm_rules_place_as_stated(const PmRules *rules, PmGrid *grid, int cell, int digit);

/* The size of the smallest constraint: a cell, or a digit in a house that is not implied. */
int pm_rules_min_size(const PmRules *rules, const PmGrid *grid);

/* The cells that have the same value as a peer. */
PmCellSet pm_rules_conflicts(const PmRules *rules, const PmValues *values);

bool pm_rules_is_solution(const PmRules *rules, const PmValues *values);
