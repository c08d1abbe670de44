#include "engine/game/annotations.h"

#include <string.h>

PmAnnotations *pm_annotations_new(void) {
  return g_atomic_rc_box_new0(PmAnnotations);
}

PmAnnotations *pm_annotations_copy(const PmAnnotations *annotations) {
  PmAnnotations *copy = pm_annotations_new();
  *copy = *annotations;
  for (int index = 0; index <= PM_GAME_NOTE; index++)
    if (copy->notes[index])
      g_ref_string_acquire(copy->notes[index]);
  return copy;
}

PmAnnotations *pm_annotations_ref(PmAnnotations *annotations) {
  return g_atomic_rc_box_acquire(annotations);
}

static void release_notes(gpointer annotations) {
  for (int index = 0; index <= PM_GAME_NOTE; index++)
    pm_annotations_set_note(annotations, index, "");
}

void pm_annotations_unref(PmAnnotations *annotations) {
  g_atomic_rc_box_release_full(annotations, release_notes);
}

bool pm_annotations_same_links(const PmAnnotations *a, const PmAnnotations *b) {
  if (a->n_links != b->n_links)
    return false;
  for (int i = 0; i < a->n_links; i++)
    if (!pm_drawn_node_equal(a->links[i].from, b->links[i].from) ||
        !pm_drawn_node_equal(a->links[i].to, b->links[i].to) ||
        a->links[i].strong != b->links[i].strong)
      return false;
  return true;
}

bool pm_annotations_equal(const PmAnnotations *a, const PmAnnotations *b) {
  for (int index = 0; index <= PM_GAME_NOTE; index++)
    if (g_strcmp0(a->notes[index], b->notes[index]) != 0)
      return false;
  return memcmp(a->cell_colours, b->cell_colours, sizeof a->cell_colours) == 0 &&
         memcmp(a->candidate_colours, b->candidate_colours, sizeof a->candidate_colours) == 0 &&
         pm_grid_equal(&a->circled, &b->circled) && pm_grid_equal(&a->crossed, &b->crossed) &&
         pm_grid_equal(&a->pencilmarks, &b->pencilmarks) && pm_annotations_same_links(a, b);
}

void pm_annotations_set_note(PmAnnotations *annotations, int index, const char *text) {
  GRefString *note = *text ? g_ref_string_new(text) : NULL;
  if (annotations->notes[index])
    g_ref_string_release(annotations->notes[index]);
  annotations->notes[index] = note;
}
