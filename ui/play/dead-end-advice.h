/* The words for a dead end. Its marks are pm_scene_add_dead_end()'s, and stay when the card goes.
 */
#pragma once

#include "engine/game/dead-end.h"
#include "ui/play/advice.h"

/* NULL if there is no dead end. */
PmAdvice *pm_advise_on_dead_end(const PmDeadEnd *end, const PmRules *rules);
