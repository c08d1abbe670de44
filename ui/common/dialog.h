#pragma once

#include <gtk/gtk.h>

/* Presents a transient window. Over a narrow one, such as a phone's, it takes that one's size. */
void pm_dialog_present(GtkWindow *dialog);
