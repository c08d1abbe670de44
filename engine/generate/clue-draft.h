/* A grid of clue cells around one solution, and the small random changes that a search makes to it.
 * Every change keeps the style, the symmetry and what the plan has fixed, and all but one keep the
 * solution. */
#pragma once

#include "engine/generate/classic.h"
#include "engine/generate/style.h"

/* What every draft must look like. */
typedef struct {
  PmPuzzle puzzle;  /* The rules, and what the locked cells hold. The others offer all nine. */
  PmCellSet locked; /* These never change. */
  PmCellSet clues;  /* These are always clues, and with each its partner; */
  PmCellSet open;   /* and these never are. */
  PmStyle style;
  PmSymmetry symmetry;
  int min_size; /* Of a clue that is not locked. */
} PmCluePlan;

typedef struct {
  const PmCluePlan *plan;
  PmValues solution;
  PmGrid offered;
  PmCellSet clues;
  int most_clues; /* No change adds a clue beyond this. */
} PmClueDraft;

/* With as many clues as it may have, all small. The solution must fit the locked cells. */
PmClueDraft pm_clue_draft_new(const PmCluePlan *plan, const PmValues *solution, int most_clues,
                              PmRandom *random);

PmPuzzle pm_clue_draft_puzzle(const PmClueDraft *draft);

/* Changes a clue, or moves it with its partner. The result may be the same draft. */
void pm_clue_draft_change(PmClueDraft *draft, PmRandom *random);

/* Gives a clue other digits, whatever the solution. So `solution` only says which digit each cell
 * keeps through the other changes, until the caller sets it anew. */
void pm_clue_draft_change_freely(PmClueDraft *draft, PmRandom *random);

/* Gives a clue one more digit, or opens it with its partner. */
void pm_clue_draft_loosen(PmClueDraft *draft, PmRandom *random);

/* Takes a digit from a clue, or makes a new one with its partner. */
void pm_clue_draft_tighten(PmClueDraft *draft, PmRandom *random);
