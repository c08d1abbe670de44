/* Whether rules have any solution at all. */
#pragma once

#include "engine/core/variants.h"

/* Fails with PM_ERROR_IMPOSSIBLE, and names the fewest of the rules that exclude each other.
 * Without a map it takes a small part of a frame, so a form may ask as it changes. A map needs a
 * worker, and passes if it is still in doubt after a budget of work. */
bool pm_check_solvable(PmWantedRules wanted, GError **error);
