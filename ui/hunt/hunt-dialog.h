#pragma once

#include "ui/hunt/hunt-kind.h"

/* Opens the dialog of hunts and their finds, at this kind. `widget` is any widget of the window.
 */
void pm_hunt_dialog_present(gpointer widget, PmHuntKind kind);
