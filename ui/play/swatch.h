#pragma once

#include <gtk/gtk.h>

#include "ui/render/palette.h"

/* An ink, in the shape that it has on the board. PM_INK_NONE shows nothing. */
GtkWidget *pm_swatch_new(PmInk ink, int size);
void pm_swatch_set_ink(GtkWidget *swatch, PmInk ink);
