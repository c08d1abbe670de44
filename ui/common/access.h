#pragma once

#include <gtk/gtk.h>

/* GTK shows screen readers every page of a stack, and the child of a closed revealer. This hides
 * those below `widget` for as long as they are off the screen. */
void pm_hide_unseen_from_readers(gpointer widget);
