/* Whether rules have any solution at all. */
#pragma once

#include "engine/core/variants.h"

/* Fails with PM_ERROR_IMPOSSIBLE, and names the fewest of the rules that exclude each other. It
 * takes a few milliseconds without a map. A map that is still in doubt after a budget of work
 * passes. */
bool pm_check_solvable(PmWantedRules wanted, GError **error);
