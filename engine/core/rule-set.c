#include "engine/core/rule-set.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* The fields of PmVariants have their bits in the order of PmRule. */
G_STATIC_ASSERT(PM_VARIANT_DISJOINT == 1 << PM_RULE_DISJOINT);
G_STATIC_ASSERT(PM_MOVE_OF_KING << PM_RULE_ANTI_KNIGHT == 1 << PM_RULE_ANTI_KING);
G_STATIC_ASSERT(PM_RISING_DIAGONAL << PM_RULE_FALLING_DIAGONAL == 1 << PM_RULE_RISING_DIAGONAL);

static const struct {
  const char *id;
  const char *name;
  const char *sentence;
} words[PM_N_RULES] = {
    [PM_RULE_X] = {"x", N_("Sudoku X"),
                   N_("In Sudoku X, both long diagonals also hold each digit once.")},
    [PM_RULE_WINDOKU] = {"windoku", N_("Windoku"),
                         N_("In Windoku, the four shaded windows also hold each digit once.")},
    [PM_RULE_DISJOINT] = {"disjoint", N_("Disjoint groups"),
                          N_("With disjoint groups, a digit never stands at the same position in "
                             "two boxes.")},
    [PM_RULE_ANTI_KNIGHT] = {"anti-knight", N_("Anti-knight"),
                             N_("Under anti-knight, cells that are a chess knight’s move apart "
                                "never hold the same digit.")},
    [PM_RULE_ANTI_KING] = {"anti-king", N_("Anti-king"),
                           N_("Under anti-king, cells that touch at a corner never hold the same "
                              "digit.")},
    [PM_RULE_JIGSAW] = {"jigsaw", N_("Jigsaw"),
                        N_("In a jigsaw, the outlined regions take the place of the 3×3 boxes: "
                           "each holds each digit once.")},
    [PM_RULE_FALLING_DIAGONAL] = {"falling-diagonal", N_("Falling diagonal"),
                                  N_("A marked diagonal from the top left also holds each digit "
                                     "once.")},
    [PM_RULE_RISING_DIAGONAL] = {"rising-diagonal", N_("Rising diagonal"),
                                 N_("A marked diagonal from the bottom left also holds each digit "
                                    "once.")},
    [PM_RULE_EXTRA_REGIONS] = {"extra", N_("Extra regions"),
                               N_("Each shaded extra region also holds each digit once.")},
};

PmRuleSet pm_variants_rule_set(PmVariants variants) {
  return variants.flags | variants.chess_moves << PM_RULE_ANTI_KNIGHT |
         pm_variants_have_regions(variants) << PM_RULE_JIGSAW |
         variants.lone_diagonal << PM_RULE_FALLING_DIAGONAL |
         pm_variants_have_extra_regions(variants) << PM_RULE_EXTRA_REGIONS;
}

PmRuleSet pm_wanted_rule_set(PmWantedRules wanted) {
  return pm_variants_rule_set(wanted.variants) | wanted.draws_regions << PM_RULE_JIGSAW;
}

PmVariants pm_variants_with_rule_set(PmVariants variants, PmRuleSet rules) {
  variants.flags = rules & PM_VARIANT_ALL;
  variants.chess_moves = rules >> PM_RULE_ANTI_KNIGHT & PM_ALL_CHESS_MOVES;
  variants.lone_diagonal = 0;
  if (!(rules & 1 << PM_RULE_X))
    pm_variants_set_diagonals(&variants, rules >> PM_RULE_FALLING_DIAGONAL & PM_BOTH_DIAGONALS);
  if (!(rules & 1 << PM_RULE_JIGSAW))
    memset(variants.regions, 0, PM_CELLS);
  if (!(rules & 1 << PM_RULE_EXTRA_REGIONS))
    memset(variants.extra_regions, 0, PM_CELLS);
  return variants;
}

PmVariants pm_variants_without(PmVariants variants, PmRule rule) {
  return pm_variants_with_rule_set(variants, pm_variants_rule_set(variants) & ~(1U << rule));
}

PmVariants pm_variants_without_regions(PmVariants variants) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    variants.regions[cell] = 1 + pm_cell_row(cell); /* The rows again, which adds nothing. */
  return variants;
}

PmWantedRules pm_wanted_rules_of(PmRuleSet rules) {
  return (PmWantedRules){pm_variants_with_rule_set(PM_STANDARD_RULES, rules),
                         rules & 1 << PM_RULE_JIGSAW};
}

PmVariants pm_wanted_rules_sample(PmWantedRules wanted) {
  static const char map[] =
      "111223333111223333411222355416622555446666655444776685449777885999977888999977888";
  for (int cell = 0; wanted.draws_regions && cell < PM_CELLS; cell++)
    wanted.variants.regions[cell] = map[cell] - '0';
  return wanted.variants;
}

const char *pm_rule_id(PmRule rule) {
  return words[rule].id;
}

const char *pm_rule_name(PmRule rule) {
  return _(words[rule].name);
}

const char *pm_rule_sentence(PmRule rule) {
  return _(words[rule].sentence);
}
