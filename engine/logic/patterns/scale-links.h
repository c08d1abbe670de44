/* Which strong links the scale has under a variant. */
#pragma once

#include "engine/logic/geometry.h"

/* Whether it splits a digit's places in a house into these two ends. If so, an end may gain a slot:
 * a cell sees that end only if it sees that slot too. */
bool pm_scale_has_link(const PmRules *rules, int house, PmSlots ends[2]);
