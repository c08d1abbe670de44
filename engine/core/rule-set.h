/* The rules one at a time, as people choose them and read about them. */
#pragma once

#include "engine/core/variants.h"

/* The settings keep a PmRuleSet, so new rules go at the end. */
typedef enum {
  PM_RULE_X,
  PM_RULE_WINDOKU,
  PM_RULE_DISJOINT,
  PM_RULE_ANTI_KNIGHT,
  PM_RULE_ANTI_KING,
  PM_RULE_JIGSAW,
  PM_RULE_FALLING_DIAGONAL, /* Without the other: both are PM_RULE_X. */
  PM_RULE_RISING_DIAGONAL,
  PM_RULE_EXTRA_REGIONS,
  PM_N_RULES,
} PmRule;

/* A bit for each PmRule. */
typedef guint PmRuleSet;

PmRuleSet pm_variants_rule_set(PmVariants variants);
PmRuleSet pm_wanted_rule_set(PmWantedRules wanted);

/* Makes these the rules. A map that is wanted stays as it is in `variants`, even if that is none.
 */
PmVariants pm_variants_with_rule_set(PmVariants variants, PmRuleSet rules);

/* In place of a jigsaw's regions come the boxes. */
PmVariants pm_variants_without(PmVariants variants, PmRule rule);

/* The same rules with neither boxes nor other regions. */
PmVariants pm_variants_without_regions(PmVariants variants);

/* A jigsaw's regions are left to the generator. */
PmWantedRules pm_wanted_rules_of(PmRuleSet rules);

/* Fails if the regions are yet to be drawn. */
bool pm_wanted_rules_check_settled(PmWantedRules wanted, GError **error);

/* With one fixed map where regions are to be drawn, for previews and for checking options. */
PmVariants pm_wanted_rules_sample(PmWantedRules wanted);

const char *pm_rule_id(PmRule rule);

/* Translated: its name, and a sentence that tells a player what it asks. */
const char *pm_rule_name(PmRule rule);
const char *pm_rule_sentence(PmRule rule);
