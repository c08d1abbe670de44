#pragma once

#include "ui/hunt/quarry.h"

/* Opens the dialog of hunts and their finds, at this quarry. `widget` is any widget of the window.
 */
void pm_hunt_dialog_present(gpointer widget, PmQuarry quarry);
