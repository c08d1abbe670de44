#include "engine/core/variants.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "engine/core/error.h"

static const struct {
  PmVariantFlags variant;
  const char *id;
  const char *name;
} variant_names[] = {
    {PM_VARIANT_X, "x", N_("Sudoku X")},
    {PM_VARIANT_WINDOKU, "windoku", N_("Windoku")},
    {PM_VARIANT_DISJOINT, "disjoint", N_("Disjoint groups")},
};

bool pm_variants_are_valid(PmVariants variants) {
  int sizes[G_MAXUINT8 + 1] = {0}, n_regions = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    sizes[variants.regions[cell]]++;
  for (int region = 1; region <= PM_DIGITS; region++)
    n_regions += sizes[region] == PM_DIGITS;
  return variants.flags <= PM_VARIANT_ALL && variants.chess_moves <= PM_ALL_CHESS_MOVES &&
         (n_regions == PM_DIGITS || sizes[0] == PM_CELLS);
}

bool pm_variants_equal(PmVariants a, PmVariants b) {
  return memcmp(&a, &b, sizeof a) == 0;
}

guint64 pm_variants_hash(PmVariants variants) {
  guint64 hash = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    hash = hash * 1099511628211 + variants.regions[cell];
  return hash << 16 | variants.chess_moves << 8 | variants.flags;
}

static char *join_variants(PmVariants variants, bool for_people) {
  GString *list = g_string_new(NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(variant_names); i++) {
    if (!(variants.flags & variant_names[i].variant))
      continue;
    if (list->len)
      g_string_append(list, for_people ? ", " : ",");
    g_string_append(list, for_people ? _(variant_names[i].name) : variant_names[i].id);
  }
  return g_string_free(list, FALSE);
}

char *pm_variants_to_string(PmVariants variants) {
  return join_variants(variants, false);
}

char *pm_variants_describe(PmVariants variants) {
  return pm_variants_are_standard(variants) ? g_strdup(_("Standard rules"))
                                            : join_variants(variants, true);
}

static PmVariantFlags variant_with_id(const char *id) {
  for (gsize i = 0; i < G_N_ELEMENTS(variant_names); i++)
    if (g_ascii_strcasecmp(id, variant_names[i].id) == 0)
      return variant_names[i].variant;
  return PM_VARIANT_NONE;
}

bool pm_variants_from_string(const char *list, PmVariants *variants, GError **error) {
  g_auto(GStrv) ids = g_strsplit(list, ",", -1);
  PmVariantFlags all = PM_VARIANT_NONE;
  for (char **id = ids; *id; id++) {
    const PmVariantFlags variant = variant_with_id(g_strstrip(*id));
    if (!variant && **id) {
      g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
                  _("Unknown rule “%s”: the choices are x, windoku and disjoint"), *id);
      return false;
    }
    all |= variant;
  }
  *variants = pm_variants_of(all);
  return true;
}
