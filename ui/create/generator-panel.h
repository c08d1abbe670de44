/* The Create page's mode for generating: options, a seed, the run and its results. A PmPage, whose
 * undo and redo go to the earlier and the later result.
 * Emits "edit" (PmRecord *) when the result is wanted in the editor. */
#pragma once

#include <adwaita.h>

#include "ui/board/board-view.h"

#define PM_TYPE_GENERATOR_PANEL (pm_generator_panel_get_type())
G_DECLARE_FINAL_TYPE(PmGeneratorPanel, pm_generator_panel, PM, GENERATOR_PANEL, GtkBox)

/* It draws on the board while it is on screen. */
void pm_generator_panel_use_board(PmGeneratorPanel *self, PmBoardView *board);
