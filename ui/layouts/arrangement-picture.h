/* A small square of three by three, with an arrangement's slots filled. An open one is hollow. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *pm_arrangement_picture_new(int arrangement, int size);
void pm_arrangement_picture_set(GtkWidget *picture, int arrangement);

/* "Arrangement 231", or "Any arrangement". */
char *pm_arrangement_label(int arrangement);
