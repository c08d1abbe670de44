/* The puzzle in the editor, with its history. The present one outlasts the program.
 * Emits "changed". */
#pragma once

#include <glib-object.h>

#include "engine/core/puzzle.h"

#define PM_TYPE_SKETCH (pm_sketch_get_type())
G_DECLARE_FINAL_TYPE(PmSketch, pm_sketch, PM, SKETCH, GObject)

PmPuzzle pm_sketch_get(PmSketch *self);

/* Adds a step to the history, unless nothing would change; the result says which. */
bool pm_sketch_set(PmSketch *self, const PmPuzzle *puzzle);

/* `direction` is PM_UNDO or PM_REDO. */
bool pm_sketch_can_step(PmSketch *self, int direction);
void pm_sketch_step(PmSketch *self, int direction);

/* Eliminates the digit from the cells if any of them shows it, and otherwise puts it back. Cells
 * where a given rules it out are left alone. */
bool pm_sketch_toggle_candidate(PmSketch *self, PmCellSet cells, int digit);

void pm_sketch_toggle_given(PmSketch *self, int cell, int digit);

/* A cell loses its given, or if it has none gets all its candidates back. */
void pm_sketch_clear(PmSketch *self, PmCellSet cells);
