#include "ui/common/rules-check.h"

#include "engine/search/solvable.h"

gpointer pm_rules_check_work(gpointer rules, const PmLimit *limit, GError **error) {
  return pm_check_solvable((PmWantedRules){*(const PmVariants *)rules}, error) ? rules : NULL;
}
