/* What the techniques often ask of the rules, worked out once. */
#pragma once

#include "engine/core/rules.h"

/* A set of one house's cells: bit i is `cells[i]`. */
typedef guint16 PmSlots;

enum {
  PM_FIRST_ROW = 0,
  PM_FIRST_COLUMN = 9,
  PM_FIRST_VARIANT_HOUSE = 27,
  PM_MAX_CROSSINGS = 7 * 4, /* Seven other kinds of house, and two cells or more for each. */
};

#define PM_ALL_LINES (((PmHouseSet)1 << PM_FIRST_REGION) - 1)
#define PM_ALL_REGIONS ((PmHouseSet)PM_ALL_DIGITS << PM_FIRST_REGION)

/* Where a cell stands in one of its houses. */
typedef struct {
  guint8 house;
  PmSlots slot;
} PmHouseSlot;

/* Another house that shares two or more cells with a house. */
typedef struct {
  guint8 other;
  PmSlots here;  /* The shared cells, as slots of this house */
  PmSlots there; /* and of the other. */
} PmCrossing;

/* What some slots of a house can be in a chain. */
typedef enum {
  PM_SLOTS_OTHER,
  PM_SLOTS_ONE_NODE,  /* One cell, or a group that lies in another house too. */
  PM_SLOTS_TWO_NODES, /* Not one node, but two. */
} PmSlotsKind;

typedef struct {
  int n_positions[PM_CELLS];
  PmHouseSlot positions[PM_CELLS][PM_MAX_HOUSES_OF_CELL];
  int n_crossings[PM_MAX_HOUSES];
  PmCrossing crossings[PM_MAX_HOUSES][PM_MAX_CROSSINGS];
  guint8 slot_kinds[PM_MAX_HOUSES][(PM_ALL_DIGITS + 1) / 4]; /* Two bits each: pm_slots_kind(). */
  int largest_crossing;                                      /* In cells. */
  int most_lines_seen; /* The rows, or columns, that a cell sees into outside its own two lines. */
  bool has_loose_peers;
  bool is_variant; /* Any rules but the standard ones. The scale has its own steps for those. */
} PmGeometry;

/* The result is constant and never freed, and does not point into `rules`. */
const PmGeometry *pm_geometry_get(const PmRules *rules);

static inline PmSlotsKind pm_slots_kind(const PmGeometry *geometry, int house, unsigned slots) {
  return geometry->slot_kinds[house][slots / 4] >> (slots % 4 * 2) & 3;
}

static inline PmHouseSet pm_house_bit(int house) {
  return (PmHouseSet)1 << house;
}

/* Counts slots or digits. A table, since the baseline x86-64 has no instruction for it. */
static inline int pm_count_nine(unsigned bits) {
  extern const guint8 pm_bit_counts[PM_ALL_DIGITS + 1];
  return pm_bit_counts[bits];
}

/* Houses in the order that people scan them: regions, columns, rows, and then a variant's own. */
static inline int pm_house_in_turn(int turn) {
  if (turn < PM_FIRST_COLUMN)
    return turn + PM_FIRST_REGION;
  return turn >= PM_FIRST_REGION && turn < PM_FIRST_VARIANT_HOUSE ? turn - PM_FIRST_REGION : turn;
}

static inline PmCellSet pm_slots_cells(const PmHouse *house, PmSlots slots) {
  PmCellSet cells = {0};
  PM_FOR_EACH_BIT (slot, slots)
    pm_cells_add(&cells, house->cells[slot]);
  return cells;
}

/* The cells that see every one of `cells`. To see is to be a peer, with or without a house. */
static inline PmCellSet pm_common_peers(const PmRules *rules, PmCellSet cells) {
  PmCellSet peers = pm_cells_all();
  PM_FOR_EACH_CELL (cell, cells)
    peers = pm_cells_and(peers, rules->peers[cell]);
  return peers;
}

static inline PmCellSet pm_cells_of_houses(const PmRules *rules, PmHouseSet houses) {
  PmCellSet cells = {0};
  PM_FOR_EACH_BIT (house, houses)
    cells = pm_cells_or(cells, rules->houses[house].set);
  return cells;
}

/* The houses that hold every one of `cells`, which is not empty. */
static inline PmHouseSet pm_common_houses(const PmRules *rules, PmCellSet cells) {
  PmHouseSet houses = G_MAXUINT64;
  PM_FOR_EACH_CELL (cell, cells)
    houses &= rules->houses_of[cell];
  return houses;
}
