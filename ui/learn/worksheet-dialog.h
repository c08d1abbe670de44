/* The dialog that makes a worksheet of fresh drills, previews it, and exports or prints it. */
#pragma once

#include <gtk/gtk.h>

#include "engine/logic/technique.h"

/* `widget` is any widget of the window. The technique must have drills. */
void pm_worksheet_dialog_present(GtkWidget *widget, PmTechnique technique);
