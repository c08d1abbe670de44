/* All that a link says, which each site's reader fills in. One place then decides whether
 * Pencilmark can play it. */
#pragma once

#include "engine/formats/line-readers.h"
#include "engine/formats/links/link-json.h"

/* How surely something that Pencilmark cannot show is a rule. */
typedef enum {
  PM_FOREIGN_CONSTRAINT, /* The link says so. */
  PM_FOREIGN_DRAWING,    /* Only the rules in words can tell, so it is refused too. */
  PM_FOREIGN_NOTE,       /* Such as colours: left out if the puzzle has one solution without it. */
  PM_N_FOREIGN_KINDS,
} PmForeignKind;

typedef struct {
  PmStatedBoard stated; /* Its candidates are marks that may be the puzzle's or a player's. */
  PmGrid offered;       /* Marks that are surely the puzzle's. */
  PmVariants variants;
  GArray *houses; /* PmCellSet: further ones, not yet among the variants. */
  char *words;    /* The rules in words, or NULL. */
  PmValues solution;
  GPtrArray *foreign[PM_N_FOREIGN_KINDS]; /* Names. */
} PmLinkedPuzzle;

PmLinkedPuzzle *pm_linked_new(void);
void pm_linked_free(PmLinkedPuzzle *linked);

void pm_linked_add_foreign(PmLinkedPuzzle *linked, PmForeignKind kind, const char *name);

/* Each of these notes a foreign constraint if need be. Any grid but 9×9 gives false. */
bool pm_linked_set_size(PmLinkedPuzzle *linked, guint rows, guint columns);
void pm_linked_set_regions(PmLinkedPuzzle *linked, const int *labels);
void pm_linked_add_house(PmLinkedPuzzle *linked, PmCellSet cells);

void pm_linked_add_diagonal(PmLinkedPuzzle *linked, PmDiagonals diagonal);

/* Takes a "title", "author", "rules" or "solution", and passes over other keys and NULL. */
void pm_linked_set_detail(PmLinkedPuzzle *linked, const char *key, const char *text);

/* The same from "key: text", which is how both f-puzzles and SudokuPad hide details in a cage.
 * Returns whether the label has that form. */
bool pm_linked_set_labelled_detail(PmLinkedPuzzle *linked, const char *label);

/* From an object's keys, as f-puzzles and SudokuPad both name them: the details, and the switches
 * for diagonals and chess moves. */
void pm_linked_read_details(PmLinkedPuzzle *linked, JsonNode *object);
void pm_linked_read_switches(PmLinkedPuzzle *linked, JsonNode *object);

/* Sets the match's record and perhaps its notice, or its error. */
void pm_linked_finish(PmLinkedPuzzle *linked, PmLineMatch *match);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmLinkedPuzzle, pm_linked_free)
