#pragma once

#include <gtk/gtk.h>

#include "ui/hunt/hunt-kind.h"

/* The board that a hunt was opened from. */
typedef struct {
  const PmPuzzle *puzzle; /* NULL unless it holds a puzzle with exactly one solution. */
  bool classic_only;
  void (*take_find)(GtkWidget *widget, const PmRecord *record);
} PmHuntBoard;

/* Opens the dialog of hunts and their finds, at this kind. `widget` is the board's page. */
void pm_hunt_dialog_present(gpointer widget, PmHuntKind kind, const PmHuntBoard *board);
