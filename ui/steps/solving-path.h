/* The explained path of a puzzle: a chart of its ratings, and one step at a time.
 * Emits "changed" when another step is on show. */
#pragma once

#include <gtk/gtk.h>

#include "ui/render/scene.h"

#define PM_TYPE_SOLVING_PATH (pm_solving_path_get_type())
G_DECLARE_FINAL_TYPE(PmSolvingPath, pm_solving_path, PM, SOLVING_PATH, GtkBox)

/* The puzzle has exactly one solution. NULL hides the widget. */
void pm_solving_path_show(PmSolvingPath *self, const PmPuzzle *puzzle);

/* Has it begin at step 0, before the first, so that it gives nothing away unasked. */
void pm_solving_path_begin_unsolved(PmSolvingPath *self);

/* False while there is no step to show. */
bool pm_solving_path_compose(PmSolvingPath *self, PmScene *scene);
