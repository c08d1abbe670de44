/* What a setter has on the board: a puzzle, and what binds the commands that change it. It is one
 * step of a document's history, and an entry of the gallery. */
#pragma once

#include "engine/core/record.h"
#include "engine/generate/layout.h"
#include "ui/editing/setter-plan.h"

typedef struct {
  PmRecord *record; /* Owned. Its rules are stated, and its position is empty. */
  PmLayout layout;
  guint32 locked;  /* A bit for each square of the layout that a shuffle leaves alone. */
  PmCellSet blank; /* Where the generator puts no given. */
  PmSetterPlan plan;
} PmEditState;

/* All 729 candidates. */
PmEditState pm_edit_state_new(PmVariants variants);
PmEditState pm_edit_state_from_record(const PmRecord *record);
PmEditState pm_edit_state_copy(const PmEditState *state);
void pm_edit_state_clear(PmEditState *state);

static inline const PmPuzzle *pm_edit_state_puzzle(const PmEditState *state) {
  return &state->record->puzzle;
}

/* Like all that follow, it keeps the title and the author, and drops the origin and the rating. */
void pm_edit_state_set_rules(PmEditState *state, PmVariants variants);

/* Eliminates the digit from the cells if any of them shows it, and otherwise puts it back. Cells
 * where a given rules it out are left alone. */
void pm_edit_state_toggle_candidate(PmEditState *state, PmCellSet cells, int digit);

void pm_edit_state_toggle_given(PmEditState *state, int cell, int digit);

/* The cells lose their givens, offer just these digits and are locked. No digits erases them. */
void pm_edit_state_set_clue(PmEditState *state, PmCellSet cells, PmDigits digits);

/* A cell loses its given, or if it has none gets all its candidates back. It is unlocked. */
void pm_edit_state_erase(PmEditState *state, PmCellSet cells);

/* Locks the cells as they are, or unlocks them if all are locked. */
void pm_edit_state_toggle_lock(PmEditState *state, PmCellSet cells);

/* Opens and locks the cells, and those of their partners under the symmetry that are not locked. */
void pm_edit_state_lock_open(PmEditState *state, PmCellSet cells);

/* The rest are for layouts, where other givens are another puzzle: its title and author go too. */
void pm_edit_state_set_givens(PmEditState *state, const PmValues *givens);

/* With digit 0 it erases. */
void pm_edit_state_type(PmEditState *state, PmCellSet cells, int digit);

/* Each of these erases the givens that no longer keep to the layout. */
void pm_edit_state_arrange(PmEditState *state, int square, int arrangement);
void pm_edit_state_set_blank(PmEditState *state, PmCellSet blank);

/* Erases every given. */
void pm_edit_state_shuffle(PmEditState *state, PmRandom *random);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmEditState, pm_edit_state_clear)
