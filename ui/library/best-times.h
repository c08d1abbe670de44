/* The fastest games of each level. Emits "activated" (PmEntry *game). */
#pragma once

#include <adwaita.h>

#include "ui/library/library.h"

#define PM_TYPE_BEST_TIMES (pm_best_times_get_type())
G_DECLARE_FINAL_TYPE(PmBestTimes, pm_best_times, PM, BEST_TIMES, AdwBin)

/* Catches up with the library, and returns whether there is any time to show. */
gboolean pm_best_times_update(PmBestTimes *self, PmLibrary *library);
