#pragma once

#include "engine/logic/chains/search.h"

/* Gives a stalled trail all that the easiest kind of lemma in its tier rules out. Returns whether
 * there was any. */
bool pm_apply_lemmas(PmChainSearch *search, PmTrail *trail);
