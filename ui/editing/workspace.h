/* A setter's work: the documents of the Editor and of the Layouts page, and the gallery. Each has a
 * file in the data folder, which is read in the background and written after every change.
 *
 *   "saving-changed" (): the reads and writes in hand have ended, well or not
 *   "notice" (const char *message): a file could not be read */
#pragma once

#include "ui/editing/gallery.h"
#include "ui/editing/puzzle-document.h"

#define PM_TYPE_WORKSPACE (pm_workspace_get_type())
G_DECLARE_FINAL_TYPE(PmWorkspace, pm_workspace, PM, WORKSPACE, GObject)

/* What the first release left in the settings moves to `root`. */
PmWorkspace *pm_workspace_new(const char *root, PmRatings *ratings);

PmPuzzleDocument *pm_workspace_get_editor(PmWorkspace *self);
PmPuzzleDocument *pm_workspace_get_layout(PmWorkspace *self);
PmGallery *pm_workspace_get_gallery(PmWorkspace *self);

/* Whether no file is being read or written, and every change is on disk. */
bool pm_workspace_is_idle(PmWorkspace *self);

/* Why a change is not on disk, or NULL. It stays in memory, and is tried every two seconds. */
const char *pm_workspace_get_problem(PmWorkspace *self);

/* Tries again at once. */
void pm_workspace_hurry(PmWorkspace *self);

/* Ends edits and ratings, so that the application can exit. Writes go on. */
void pm_workspace_stop(PmWorkspace *self);
