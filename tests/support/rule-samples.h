/* Rules beyond the flags: irregular and extra regions, chess moves, and mixtures. */
#pragma once

#include "engine/core/variants.h"

enum {
  SAMPLE_JIGSAW,
  SAMPLE_ANTI_KNIGHT,
  SAMPLE_ANTI_KING,
  SAMPLE_KNIGHT_AND_KING,
  SAMPLE_DISJOINT_JIGSAW,
  SAMPLE_JIGSAW_KNIGHT_AND_KING,
  SAMPLE_EXTRA_REGIONS,
  N_SAMPLE_VARIANTS,
};

PmVariants sample_variants(int index);

/* A board that solves every one of them. */
PmValues sample_variant_solution(void);
