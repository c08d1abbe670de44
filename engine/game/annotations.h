/* What a player has drawn and written on the board. None of it changes the candidates. */
#pragma once

#include "engine/core/cell-set.h"
#include "engine/core/grid.h"

enum {
  PM_COLOURS = 8,          /* Four pairs of shades, numbered from 1; 0 is no colour. */
  PM_GAME_NOTE = PM_CELLS, /* The index of the note that belongs to no cell. */
  PM_MAX_DRAWN_LINKS = 200,
};

/* One candidate, or a group: "the digit is in one of these cells". */
typedef struct {
  PmCellSet cells;
  int digit;
} PmDrawnNode;

typedef struct {
  PmDrawnNode from;
  PmDrawnNode to;
  bool strong;
} PmDrawnLink;

static inline PmDrawnNode pm_drawn_node_of(int candidate) {
  return (PmDrawnNode){pm_cells_of(pm_candidate_cell(candidate)), pm_candidate_digit(candidate)};
}

static inline bool pm_drawn_node_equal(PmDrawnNode a, PmDrawnNode b) {
  return a.digit == b.digit && pm_cells_equal(a.cells, b.cells);
}

/* Shared between states by reference counts: change only a fresh copy. */
typedef struct {
  guint8 cell_colours[PM_CELLS];
  guint8 candidate_colours[PM_CANDIDATES];
  PmGrid pencilmarks; /* Notes for blank cells. They may be wrong, and need not be complete. */
  PmGrid circled;
  PmGrid crossed;
  int n_links;
  PmDrawnLink links[PM_MAX_DRAWN_LINKS];
  GRefString *notes[PM_CELLS + 1]; /* NULL for none, never empty. */
} PmAnnotations;

PmAnnotations *pm_annotations_new(void);
PmAnnotations *pm_annotations_copy(const PmAnnotations *annotations);
PmAnnotations *pm_annotations_ref(PmAnnotations *annotations);
void pm_annotations_unref(PmAnnotations *annotations);
bool pm_annotations_equal(const PmAnnotations *a, const PmAnnotations *b);
bool pm_annotations_same_links(const PmAnnotations *a, const PmAnnotations *b);

/* Empty text removes the note. */
void pm_annotations_set_note(PmAnnotations *annotations, int index, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmAnnotations, pm_annotations_unref)
