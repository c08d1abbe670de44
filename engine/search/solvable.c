#include "engine/search/solvable.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/core/rule-set.h"
#include "engine/search/templates.h"

enum {
  BUDGET = 50 * 1000 * 1000,
};

static bool is_refuted(PmVariants variants) {
  if (pm_variants_are_flags(variants))
    return false;
  PmRules storage;
  PmRandom random = pm_random_new(0, 0);
  PmValues solution;
  return pm_fill_empty_board(pm_rules_peek(variants, &storage), &(PmCoverSearch){&random, BUDGET},
                             &solution) == PM_COVER_NONE;
}

/* No regions can help where there is no solution without any. Boxes are quicker to ask about. */
static bool are_refuted(PmWantedRules wanted) {
  return is_refuted(wanted.variants) &&
         (!wanted.draws_regions || is_refuted(pm_variants_without_regions(wanted.variants)));
}

static PmWantedRules drop_blameless_rules(PmWantedRules wanted) {
  PM_FOR_EACH_BIT (rule, pm_variants_rule_set(wanted.variants)) {
    const PmWantedRules rest = {pm_variants_without(wanted.variants, rule), wanted.draws_regions};
    if (are_refuted(rest))
      return drop_blameless_rules(rest);
  }
  return wanted;
}

bool pm_check_solvable(PmWantedRules wanted, GError **error) {
  if (!are_refuted(wanted))
    return true;
  const PmVariants blamed = drop_blameless_rules(wanted).variants;
  g_autofree char *names = pm_variants_describe(blamed);
  if (__builtin_popcount(pm_variants_rule_set(blamed)) == 1)
    g_set_error_literal(
        error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
        _("These regions have no solution: no filled board has every digit in each of them"));
  else
    g_set_error(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                _("These rules have no solution together: %s"), names);
  return false;
}
