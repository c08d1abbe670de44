/* Owns the models and the one window, and shuts the models down when the window has closed. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

#define PM_TYPE_APPLICATION (pm_application_get_type())
G_DECLARE_FINAL_TYPE(PmApplication, pm_application, PM, APPLICATION, AdwApplication)

PmApplication *pm_application_new(GApplicationFlags flags);

/* After it has run: whether it left the window to another process, which was already exiting. */
bool pm_application_was_turned_away(PmApplication *self);
