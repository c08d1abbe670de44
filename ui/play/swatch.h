#pragma once

#include <gtk/gtk.h>

/* One of the player's colours, in the shape that it has on the board. */
GtkWidget *pm_swatch_new(int colour, int size);
