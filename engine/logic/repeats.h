/* Most of the steps that a board offers only reach an easier step's result by a longer way. */
#pragma once

#include "engine/logic/board.h"

/* `steps` holds PmStep, easiest first. Drops each that takes no candidate off the board which one
 * earlier step does not take too, and returns how many went. */
guint pm_drop_repeated_steps(GPtrArray *steps, const PmBoard *board);
