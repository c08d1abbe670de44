/* Everything that undo takes back. */
#pragma once

#include "engine/core/position.h"
#include "engine/game/annotations.h"

typedef struct {
  PmPosition position;
  PmAnnotations *annotations; /* Shared with the states around it until one of them draws. */
} PmState;

PmState pm_state_new(void);
PmState pm_state_copy(const PmState *state);
void pm_state_clear(PmState *state);
bool pm_state_equal(const PmState *a, const PmState *b);

/* Gives the state annotations of its own, and returns them to be changed. */
PmAnnotations *pm_state_annotate(PmState *state);

/* A copy of `state` with the notes of `other`: what was learnt from a guess outlives the guess. */
PmState pm_state_with_notes_of(const PmState *state, const PmState *other);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmState, pm_state_clear)
