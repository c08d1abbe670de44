/* The Create page's mode for setters: a puzzle to change by hand, with a live verdict. A PmPage. */
#pragma once

#include <adwaita.h>

#include "ui/board/board-view.h"

#define PM_TYPE_EDITOR (pm_editor_get_type())
G_DECLARE_FINAL_TYPE(PmEditor, pm_editor, PM, EDITOR, GtkBox)

/* It draws on the board, and listens to it, while it is on screen. */
void pm_editor_use_board(PmEditor *self, PmBoardView *board);
