/* A chain or a net as a numbered list: one inference a line, each with its reason and its causes.
 * What the branches of an argument share is said once, and a nested argument stands just before
 * the line that uses it. */
#pragma once

#include "engine/logic/text.h"

typedef enum {
  PM_LINE_ASSUMPTION, /* `claim` is supposed. */
  PM_LINE_INFERENCE,  /* `claim` follows from the lines in `from`. */
  PM_LINE_EMPTY,      /* A contradiction: `cells`, or `houses` for the digit of `claim`, has no
                         candidate left. `claim` is the last one to go. */
  PM_LINE_CLASH,      /* A contradiction: `claim` and its opposite have both been shown. */
  PM_LINE_CONCLUSION, /* Ends an argument: see `removes` and `places`. `claim` is its first. */
} PmLineKind;

typedef struct {
  PmLineKind kind;
  PmClaim claim;
  PmReason reason;
  PmText *text;
  GArray *from; /* Of guint: the indexes of earlier lines, ascending. People count from 1. */

  /* Where the reason lies: a cell or a set of cells, or houses. Both may be empty. */
  PmCellSet cells;
  PmHouseSet houses;

  PmGrid removes; /* For a conclusion. */
  PmGrid places;

  int depth;     /* 0, or how deeply its argument is nested. */
  guint branch;  /* Among the step's. */
  guint assumed; /* The index of the innermost assumption that it stands under, or concludes. */
} PmProofLine;

/* Of PmProofLine. Empty for a step that is neither a chain nor a net. */
GArray *pm_step_proof(const PmStep *step);

static inline const PmProofLine *pm_proof_line(const GArray *proof, guint index) {
  return &g_array_index(proof, PmProofLine, index);
}
