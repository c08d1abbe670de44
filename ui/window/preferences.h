#pragma once

#include <gtk/gtk.h>

void pm_preferences_present(GtkWindow *parent);
