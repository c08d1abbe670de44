#pragma once

#include <gio/gio.h>

/* The settings of the schema PM_APP_ID.`part`, whether the program is installed or runs in place.
 */
GSettings *pm_settings_new(const char *part);
