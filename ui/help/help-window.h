#pragma once

#include <adwaita.h>

#define PM_TYPE_HELP_WINDOW (pm_help_window_get_type())
G_DECLARE_FINAL_TYPE(PmHelpWindow, pm_help_window, PM, HELP_WINDOW, AdwWindow)

void pm_help_present(GtkWindow *parent);
