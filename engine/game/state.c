#include "engine/game/state.h"

PmState pm_state_new(void) {
  return (PmState){.annotations = pm_annotations_new()};
}

PmState pm_state_copy(const PmState *state) {
  return (PmState){state->position, pm_annotations_ref(state->annotations)};
}

void pm_state_clear(PmState *state) {
  g_clear_pointer(&state->annotations, pm_annotations_unref);
}

bool pm_state_equal(const PmState *a, const PmState *b) {
  return pm_position_equal(&a->position, &b->position) &&
         (a->annotations == b->annotations || pm_annotations_equal(a->annotations, b->annotations));
}

PmAnnotations *pm_state_annotate(PmState *state) {
  g_autoptr(PmAnnotations) shared = state->annotations;
  state->annotations = pm_annotations_copy(shared);
  return state->annotations;
}

PmState pm_state_with_notes_of(const PmState *state, const PmState *other) {
  PmState result = pm_state_copy(state);
  PmAnnotations *annotations = pm_state_annotate(&result);
  for (int index = 0; index <= PM_GAME_NOTE; index++) {
    const char *note = other->annotations->notes[index];
    pm_annotations_set_note(annotations, index, note ? note : "");
  }
  return result;
}
