/* How a puzzle's rules depart from the standard ones, as a plain value. rules.h turns it into the
 * tables that search, logic and the painter read. */
#pragma once

#include "engine/core/grid.h"

typedef enum {
  PM_VARIANT_NONE = 0,
  PM_VARIANT_X = 1 << 0,
  PM_VARIANT_WINDOKU = 1 << 1,
  PM_VARIANT_DISJOINT = 1 << 2,
  PM_VARIANT_ALL = (1 << 3) - 1,
} PmVariantFlags;

/* Cells that are so far apart may not share a digit, though they need share no house. */
typedef enum {
  PM_MOVE_OF_KNIGHT = 1 << 0,
  PM_MOVE_OF_KING = 1 << 1,
  PM_ALL_CHESS_MOVES = (1 << 2) - 1,
} PmChessMoves;

/* It has no padding, so its bytes can be compared and hashed. */
typedef struct {
  guint8 flags;             /* PmVariantFlags: the further houses. */
  guint8 chess_moves;       /* PmChessMoves. */
  guint8 regions[PM_CELLS]; /* 1 to 9, nine cells each, in place of the boxes; or all 0. */
} PmVariants;

#define PM_STANDARD_RULES ((PmVariants){0})

static inline PmVariants pm_variants_of(PmVariantFlags flags) {
  return (PmVariants){.flags = flags};
}

static inline bool pm_variants_have_regions(PmVariants variants) {
  return variants.regions[0] != 0;
}

static inline bool pm_variants_are_standard(PmVariants variants) {
  return !variants.flags && !variants.chess_moves && !pm_variants_have_regions(variants);
}

/* Whether it has only known bits, and no map or one of nine regions of nine cells. */
bool pm_variants_are_valid(PmVariants variants);

bool pm_variants_equal(PmVariants a, PmVariants b);

/* The same on every machine. For flags alone it is their value, on which stored keys rest. */
guint64 pm_variants_hash(PmVariants variants);

/* Ids with commas, such as "x,windoku". The empty string is the standard rules. */
char *pm_variants_to_string(PmVariants variants);
bool pm_variants_from_string(const char *list, PmVariants *variants, GError **error);

/* The translated names, for people. */
char *pm_variants_describe(PmVariants variants);
