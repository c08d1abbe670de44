/* The panel that takes the tools' place while the player watches a solution.
 * Emits "changed" when the board should be drawn again, and "toggled" when it begins or ends. */
#pragma once

#include <adwaita.h>

#include "ui/render/scene.h"
#include "ui/steps/step-text.h"

#define PM_TYPE_WALKTHROUGH (pm_walkthrough_get_type())
G_DECLARE_FINAL_TYPE(PmWalkthrough, pm_walkthrough, PM, WALKTHROUGH, GtkBox)

/* From the session's present position. `view` is "path", "available" or "search". */
void pm_walkthrough_begin(PmWalkthrough *self, const char *view);
void pm_walkthrough_end(PmWalkthrough *self);
bool pm_walkthrough_is_active(PmWalkthrough *self);

/* While it is active: the position on show, and its picture. */
PmPosition pm_walkthrough_get_position(PmWalkthrough *self);
void pm_walkthrough_compose(PmWalkthrough *self, PmScene *scene);

PmStepText *pm_walkthrough_get_text(PmWalkthrough *self);

/* Takes the arrow keys, the page keys and the space bar from a widget, such as the board. */
void pm_walkthrough_listen_to(PmWalkthrough *self, GtkWidget *widget);
