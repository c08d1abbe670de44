/* One line with the level and the clock. The level opens the figures that a player can do without.
 */
#pragma once

#include <gtk/gtk.h>

#define PM_TYPE_STATUS (pm_status_get_type())
G_DECLARE_FINAL_TYPE(PmStatus, pm_status, PM, STATUS, GtkBox)
