/* Plays a generator's events at the user's pace, with a chart of the candidates left.
 * Emits "moved" when there is a new picture, and "finished" after the last event. */
#pragma once

#include <adwaita.h>

#include "ui/create/moves.h"

#define PM_TYPE_WATCHER (pm_watcher_get_type())
G_DECLARE_FINAL_TYPE(PmWatcher, pm_watcher, PM, WATCHER, GtkBox)

/* Takes the queue of PmGeneratorEvent. NULL stops it and hides it. */
void pm_watcher_follow(PmWatcher *self, GAsyncQueue *events, PmVariants variants);

bool pm_watcher_is_running(PmWatcher *self);
void pm_watcher_paint(PmWatcher *self, PmScene *scene);
