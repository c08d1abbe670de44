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

typedef enum {
  PM_FALLING_DIAGONAL = 1 << 0, /* From r1c1. */
  PM_RISING_DIAGONAL = 1 << 1,  /* To r1c9. */
  PM_BOTH_DIAGONALS = (1 << 2) - 1,
} PmDiagonals;

/* It has no padding, so its bytes can be compared and hashed. */
typedef struct {
  guint8 flags;             /* PmVariantFlags: the further houses. */
  guint8 chess_moves;       /* PmChessMoves. */
  guint8 lone_diagonal;     /* One of PmDiagonals, or 0. Both are PM_VARIANT_X. */
  guint8 regions[PM_CELLS]; /* 1 to 9, nine cells each, in place of the boxes; or all 0. */
  guint8
      extra_regions[PM_CELLS]; /* Further houses, 1 to 9 with nine cells or none; 0 is in none. */
} PmVariants;

#define PM_STANDARD_RULES ((PmVariants){0})

static inline PmVariants pm_variants_of(PmVariantFlags flags) {
  return (PmVariants){.flags = flags};
}

static inline bool pm_variants_have_regions(PmVariants variants) {
  return variants.regions[0] != 0;
}

bool pm_variants_have_extra_regions(PmVariants variants);

/* Whether `flags` says everything. The first versions of the stored forms hold no other rules. */
bool pm_variants_are_flags(PmVariants variants);

bool pm_variants_are_standard(PmVariants variants);

static inline PmDiagonals pm_variants_diagonals(PmVariants variants) {
  return variants.flags & PM_VARIANT_X ? PM_BOTH_DIAGONALS : variants.lone_diagonal;
}

void pm_variants_set_diagonals(PmVariants *variants, PmDiagonals diagonals);

/* Whether it has only known bits, and nine cells in each region. It may still have no solution. */
bool pm_variants_are_valid(PmVariants variants);

/* The same, with the reason. */
bool pm_variants_check(PmVariants variants, GError **error);

bool pm_variants_equal(PmVariants a, PmVariants b);

/* The same on every machine. Stored keys rest on it. */
guint64 pm_variants_hash(PmVariants variants);

/* Ids with commas, such as "x,anti-king,jigsaw=MAP". The empty string is the standard rules. */
char *pm_variants_to_string(PmVariants variants);
bool pm_variants_from_string(const char *list, PmVariants *variants, GError **error);

/* The translated names, for people. */
char *pm_variants_describe(PmVariants variants);

/* The rules that a generator is asked for. A bare "jigsaw" leaves the regions to it. */
typedef struct {
  PmVariants variants;
  bool draws_regions; /* Then `variants` has none. */
} PmWantedRules;

char *pm_wanted_rules_to_string(PmWantedRules wanted);
bool pm_wanted_rules_from_string(const char *list, PmWantedRules *wanted, GError **error);
char *pm_wanted_rules_describe(PmWantedRules wanted);
