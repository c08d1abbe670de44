#pragma once

#include <gtk/gtk.h>

/* GTK 4.8 warns of a lost weak reference when a page tab goes while the pointer still holds the box
 * inside it. This makes the tabs below `widget` take the pointer as a whole. */
void pm_page_tabs_take_pointer_whole(GtkWidget *widget);
