#pragma once

#include <adwaita.h>

#define PM_TYPE_WINDOW (pm_window_get_type())
G_DECLARE_FINAL_TYPE(PmWindow, pm_window, PM, WINDOW, AdwApplicationWindow)

/* It is ready once it has been given its models: see models.h. */
PmWindow *pm_window_new(GtkApplication *application);

/* Brings it to the front. If it was waiting for a save in order to close, it stays open. */
void pm_window_present(PmWindow *self);

/* Opens a puzzle, a collection or a saved game. */
void pm_window_open(PmWindow *self, GFile *file);
void pm_window_open_files(PmWindow *self, GFile **files, int count);

/* Resumes the last game, or else offers a new one. */
void pm_window_resume(PmWindow *self);
