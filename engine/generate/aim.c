#include "engine/generate/aim.h"

#include "engine/core/rule-set.h"
#include "engine/logic/step-collector.h"

enum {
  N_PARTS = 4,
  HEAD_START_A_ROUND = 4,
  MOST_HEAD_START = 16,
  ROUNDS_FOR_ONE_RULE = 20, /* It needs no head start, unless its map is very strict. */
};

/* The cuts fall between families of techniques. Half of the easy puzzles need a naked single. */
static const int parts[PM_LEVEL_EXTREME][N_PARTS][2] = {
    [PM_LEVEL_EASY] = {{10, 15}, {17, 20}, {23, 23}, {23, 23}},
    [PM_LEVEL_MEDIUM] = {{25, 28}, {29, 30}, {32, 32}, {34, 34}},
    [PM_LEVEL_HARD] = {{36, 38}, {40, 41}, {42, 44}, {45, 54}},
    [PM_LEVEL_EXPERT] = {{55, 61}, {62, 65}, {66, 70}, {71, 74}},
    [PM_LEVEL_MASTER] = {{75, 83}, {75, 83}, {84, 85}, {86, 89}},
};

/* Pointing and claiming rate 2.9 there. */
static const int variant_medium_parts[N_PARTS][2] = {{25, 29}, {30, 30}, {32, 32}, {34, 34}};

PmAim pm_aim_at_level(PmLevel level) {
  return (PmAim){level, pm_level_lowest(level), pm_level_highest(level)};
}

PmAim pm_aim_of_seed(const PmGeneration *generation, PmVariants variants, PmLevel level) {
  if (level == PM_LEVEL_EXTREME)
    return pm_aim_at_level(level);
  PmRandom random = pm_random_new(~generation->seed, generation->index / N_PARTS);
  random = pm_random_new(pm_random_next(&random), level);
  int order[N_PARTS];
  pm_random_order(&random, order, N_PARTS);
  const bool shifted = level == PM_LEVEL_MEDIUM && !pm_variants_are_standard(variants);
  const int *part =
      (shifted ? variant_medium_parts : parts[level])[order[generation->index % N_PARTS]];
  return (PmAim){level, part[0], part[1]};
}

int pm_head_start(const PmRules *rules, int failed_rounds) {
  const int n_rules = __builtin_popcount(pm_variants_rule_set(rules->variants));
  const int rounds = failed_rounds - (n_rules == 1 ? ROUNDS_FOR_ONE_RULE : 0);
  return n_rules ? CLAMP(rounds * HEAD_START_A_ROUND, 0, MOST_HEAD_START) : 0;
}
