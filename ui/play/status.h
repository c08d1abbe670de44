/* What the puzzle is and how the game stands: level, verdict, rules, faults and the clock. */
#pragma once

#include <gtk/gtk.h>

#define PM_TYPE_STATUS (pm_status_get_type())
G_DECLARE_FINAL_TYPE(PmStatus, pm_status, PM, STATUS, GtkBox)
