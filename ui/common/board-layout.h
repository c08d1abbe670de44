/* A board that takes all the room it can, with a panel beside it. Under 700 px the panel folds
 * away below the board.
 *
 * Properties: "board" and "panel", two widgets; "narrow", read-only. The panel should scroll. */
#pragma once

#include <gtk/gtk.h>

#define PM_TYPE_BOARD_LAYOUT (pm_board_layout_get_type())
G_DECLARE_FINAL_TYPE(PmBoardLayout, pm_board_layout, PM, BOARD_LAYOUT, GtkWidget)

gboolean pm_board_layout_get_narrow(PmBoardLayout *self);

/* The panel of the layout that is on show inside `ancestor`, or NULL. */
GtkWidget *pm_board_layout_find_panel(GtkWidget *ancestor);
