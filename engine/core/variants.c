#include "engine/core/variants.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "engine/core/error.h"
#include "engine/core/region-map.h"

static const guint8 no_map[PM_CELLS];

bool pm_variants_have_extra_regions(PmVariants variants) {
  return memcmp(variants.extra_regions, no_map, PM_CELLS) != 0;
}

bool pm_variants_are_flags(PmVariants variants) {
  return !variants.chess_moves && !variants.lone_diagonal && !pm_variants_have_regions(variants) &&
         !pm_variants_have_extra_regions(variants);
}

bool pm_variants_are_standard(PmVariants variants) {
  return !variants.flags && pm_variants_are_flags(variants);
}

void pm_variants_set_diagonals(PmVariants *variants, PmDiagonals diagonals) {
  const bool both = diagonals == PM_BOTH_DIAGONALS;
  variants->flags = (variants->flags & ~PM_VARIANT_X) | (both ? PM_VARIANT_X : 0);
  variants->lone_diagonal = both ? 0 : diagonals;
}

static bool check_map(const guint8 *map, bool extra, GError **error) {
  if (memcmp(map, no_map, PM_CELLS) == 0)
    return true;
  for (int region = 1; region <= PM_DIGITS; region++) {
    g_autofree char *fault = pm_map_size_fault(map, region, extra);
    if (fault) {
      g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID, fault);
      return false;
    }
  }
  return true;
}

static bool are_known(const PmVariants *variants) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (variants->extra_regions[cell] > PM_DIGITS)
      return false;
  return variants->flags <= PM_VARIANT_ALL && variants->chess_moves <= PM_ALL_CHESS_MOVES &&
         variants->lone_diagonal < PM_BOTH_DIAGONALS &&
         !(variants->lone_diagonal && variants->flags & PM_VARIANT_X);
}

bool pm_variants_check(PmVariants variants, GError **error) {
  if (!are_known(&variants)) {
    g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID, _("These rules are unknown"));
    return false;
  }
  return check_map(variants.regions, false, error) &&
         check_map(variants.extra_regions, true, error);
}

bool pm_variants_are_valid(PmVariants variants) {
  return pm_variants_check(variants, NULL);
}

bool pm_variants_equal(PmVariants a, PmVariants b) {
  return memcmp(&a, &b, sizeof a) == 0;
}

guint64 pm_variants_hash(PmVariants variants) {
  guint64 hash = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    hash = hash * 1099511628211 + (variants.regions[cell] | variants.extra_regions[cell] << 4);
  return hash << 16 | variants.lone_diagonal << 12 | variants.chess_moves << 8 | variants.flags;
}
