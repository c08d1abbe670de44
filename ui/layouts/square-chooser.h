/* The nine boxes or the nine digits of a layout, and the arrangements to choose from for the one
 * that is picked. It changes nothing itself: its buttons activate the actions "layout.pick",
 * "layout.arrange" and "layout.lock", with the square first among their parameters. */
#pragma once

#include <adwaita.h>

#include "ui/editing/edit-state.h"

#define PM_TYPE_SQUARE_CHOOSER (pm_square_chooser_get_type())
G_DECLARE_FINAL_TYPE(PmSquareChooser, pm_square_chooser, PM, SQUARE_CHOOSER, AdwBin)

/* `first` is the first of its nine squares. `picked` is one of them, or -1. `fitting` is what the
 * givens allow in that one. */
void pm_square_chooser_show(PmSquareChooser *self, const PmEditState *state, int first, int picked,
                            PmArrangementSet fitting);
