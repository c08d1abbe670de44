/* Moves entries to the bin, back from it, and out of it for good, and says how that went.
 * Emits "began" as each of these begins. */
#pragma once

#include "ui/library/undo.h"

#define PM_TYPE_DELETER (pm_deleter_get_type())
G_DECLARE_FINAL_TYPE(PmDeleter, pm_deleter, PM, DELETER, GObject)

/* The page of `undo` owns it, and shows its messages. It must also keep the models alive. */
PmDeleter *pm_deleter_new(PmUndo *undo, PmLibrary *library, PmSession *session);

/* These take the arrays. `collection` is where puzzles are deleted from, and may be NULL. */
void pm_deleter_delete(PmDeleter *self, GPtrArray *entries, const PmEntry *collection);
void pm_deleter_restore(PmDeleter *self, GPtrArray *binned);

/* Asks first. */
void pm_deleter_erase(PmDeleter *self, GPtrArray *binned);
