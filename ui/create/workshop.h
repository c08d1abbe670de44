/* The Create page's mode for generating: options, a seed, the run and its result. A PmPage.
 * Emits "edit" (PmRecord *) when the result is wanted in the editor. */
#pragma once

#include <adwaita.h>

#include "ui/board/board-view.h"

#define PM_TYPE_WORKSHOP (pm_workshop_get_type())
G_DECLARE_FINAL_TYPE(PmWorkshop, pm_workshop, PM, WORKSHOP, GtkBox)

/* It draws on the board while it is on screen. */
void pm_workshop_use_board(PmWorkshop *self, PmBoardView *board);
