/* The game's notes and bookmarks. */
#pragma once

#include <adwaita.h>

#include "ui/board/board-view.h"

#define PM_TYPE_NOTEBOOK (pm_notebook_get_type())
G_DECLARE_FINAL_TYPE(PmNotebook, pm_notebook, PM, NOTEBOOK, AdwBin)

/* It shows the note of the board's cursor, and writes on the board's selection. */
void pm_notebook_follow(PmNotebook *self, PmBoardView *board);

void pm_notebook_edit_cell_note(PmNotebook *self);
void pm_notebook_edit_game_note(PmNotebook *self);
void pm_notebook_add_bookmark(PmNotebook *self);
