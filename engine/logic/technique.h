/* The techniques by name. Their order of use is in finders.c. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
  PM_TECHNIQUE_HIDDEN_SINGLE,
  PM_TECHNIQUE_DIRECT_POINTING,
  PM_TECHNIQUE_DIRECT_CLAIMING,
  PM_TECHNIQUE_DIRECT_HIDDEN_PAIR,
  PM_TECHNIQUE_NAKED_SINGLE,
  PM_TECHNIQUE_DIRECT_HIDDEN_TRIPLE,
  PM_TECHNIQUE_POINTING,
  PM_TECHNIQUE_CLAIMING,
  PM_TECHNIQUE_NAKED_PAIR,
  PM_TECHNIQUE_X_WING,
  PM_TECHNIQUE_HIDDEN_PAIR,
  PM_TECHNIQUE_NAKED_TRIPLE,
  PM_TECHNIQUE_SWORDFISH,
  PM_TECHNIQUE_HIDDEN_TRIPLE,
  PM_TECHNIQUE_SKYSCRAPER,
  PM_TECHNIQUE_TWO_STRING_KITE,
  PM_TECHNIQUE_TURBOT_FISH,
  PM_TECHNIQUE_EMPTY_RECTANGLE,
  PM_TECHNIQUE_XY_WING,
  PM_TECHNIQUE_XYZ_WING,
  PM_TECHNIQUE_UNIQUE_RECTANGLE,
  PM_TECHNIQUE_UNIQUE_LOOP,
  PM_TECHNIQUE_NAKED_QUAD,
  PM_TECHNIQUE_JELLYFISH,
  PM_TECHNIQUE_HIDDEN_QUAD,
  PM_TECHNIQUE_X_CHAIN,
  PM_TECHNIQUE_WXYZ_WING,
  PM_TECHNIQUE_BUG,
  PM_TECHNIQUE_VWXYZ_WING,
  PM_TECHNIQUE_ALIGNED_PAIR_EXCLUSION,
  PM_TECHNIQUE_UVWXYZ_WING,
  PM_TECHNIQUE_XY_CHAIN,
  PM_TECHNIQUE_AIC,
  PM_TECHNIQUE_TUVWXYZ_WING,
  PM_TECHNIQUE_ALIGNED_TRIPLE_EXCLUSION,
  PM_TECHNIQUE_NISHIO,
  PM_TECHNIQUE_MULTIPLE_FORCING_CHAIN,
  PM_TECHNIQUE_DYNAMIC_FORCING_CHAIN,
  PM_TECHNIQUE_DYNAMIC_FORCING_CHAIN_PLUS,
  PM_TECHNIQUE_NESTED_FORCING_CHAIN,
  PM_TECHNIQUE_FINNED_FISH,
  PM_TECHNIQUE_W_WING,
  PM_TECHNIQUE_SIMPLE_COLOURING,
  PM_TECHNIQUE_REMOTE_PAIR,
  PM_TECHNIQUE_SUE_DE_COQ,
  PM_TECHNIQUE_ALS_XZ,
  PM_TECHNIQUE_GROUPED_AIC,
  PM_TECHNIQUE_ALS_XY_WING,
  PM_TECHNIQUE_DEATH_BLOSSOM,
  PM_TECHNIQUE_TRIAL,
  PM_N_TECHNIQUES,
} PmTechnique;

/* A set of techniques: bit i is technique i. It is never stored or printed, since ids are, and it
 * is too wide for PM_FOR_EACH_BIT(), a gboolean or g_assert_cmphex(). */
__extension__ typedef unsigned __int128 PmTechniqueSet;

G_STATIC_ASSERT(PM_N_TECHNIQUES < 8 * sizeof(PmTechniqueSet));

#define PM_TECHNIQUE_BIT(technique) ((PmTechniqueSet)1 << (technique))
#define PM_ALL_TECHNIQUES (PM_TECHNIQUE_BIT(PM_N_TECHNIQUES) - 1)
#define PM_SCALE_TECHNIQUES (PM_TECHNIQUE_BIT(PM_TECHNIQUE_NESTED_FORCING_CHAIN + 1) - 1)

/* Such as "x-wing". */
const char *pm_technique_id(PmTechnique technique);
bool pm_technique_from_id(const char *id, PmTechnique *technique, GError **error);

/* Translated: a name, and a sentence or two on how it works. */
const char *pm_technique_name(PmTechnique technique);
const char *pm_technique_description(PmTechnique technique);

/* In tenths. */
int pm_technique_lowest_rating(PmTechnique technique);

/* Whether the Sudoku Explainer scale has it, so that it counts towards a rating. */
bool pm_technique_on_scale(PmTechnique technique);
