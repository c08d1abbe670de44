/* The difference between two states as text, which is how a saved game holds its history.
 * docs/saved-games.md gives the grammar. */
#pragma once

#include "engine/game/state.h"

char *pm_change_write(const PmState *before, const PmState *after);

/* Applies the change to `state`. False if the text is malformed, and then `state` is partly
 * changed.
 */
bool pm_change_apply(const char *change, PmState *state);
