/* Puzzles with givens, by level, symmetry or pattern. From expert up they stand on diagonal
 * layouts, as far as the rules, the symmetry and the pattern allow. */
#pragma once

#include "engine/generate/generator.h"
#include "engine/logic/level.h"

#define PM_CLASSIC_METHOD "classic"

enum {
  PM_CLASSIC_VERSION = 1,
};

typedef enum {
  PM_SYMMETRY_NONE,
  PM_SYMMETRY_ROTATIONAL, /* A half turn. */
  PM_SYMMETRY_MIRROR,     /* Left to right. */
  PM_N_SYMMETRIES,
} PmSymmetry;

/* All zero asks for a minimal puzzle of any level under the standard rules. */
typedef struct {
  PmVariants variants;
  bool has_level;
  PmLevel level;
  PmSymmetry symmetry;
  PmCellSet blank; /* Where no given may stand: all but the cells of a pattern. */
} PmClassicOptions;

const char *pm_symmetry_id(PmSymmetry symmetry);
bool pm_symmetry_from_id(const char *id, PmSymmetry *symmetry, GError **error);

/* The cell that has a given whenever this one does; it may be the same cell. */
int pm_symmetry_partner(PmSymmetry symmetry, int cell);

/* The cells with their partners. */
PmCellSet pm_symmetry_complete(PmSymmetry symmetry, PmCellSet cells);

/* Sets PM_ERROR_IMPOSSIBLE if two lines that could change places have no cell in `allowed`. */
bool pm_check_blank_lines(PmVariants variants, PmCellSet allowed, GError **error);

/* Sets PM_ERROR_IMPOSSIBLE if the pattern is known to hold no puzzle. */
bool pm_classic_check_options(const PmClassicOptions *options, GError **error);

/* The record carries its rating. Also fails, with PM_ERROR_IMPOSSIBLE, once so many attempts have
 * failed that the options are evidently hopeless. Each of them counts as a restart. */
PmRecord *pm_classic(const PmClassicOptions *options, const PmGeneration *generation,
                     GError **error);
