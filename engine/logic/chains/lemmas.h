#pragma once

#include "engine/logic/chains/search.h"

/* Gives a stalled trace all that the easiest kind of lemma in its tier rules out. Returns whether
 * there was any. */
bool pm_apply_lemmas(PmSearch *search, PmTrace *trace);
