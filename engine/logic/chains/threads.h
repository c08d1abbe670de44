#pragma once

#include "engine/logic/chains/search.h"

/* If the search has several threads and its trails are slow, gives it the trail from each source's
 * being on. They are the ones that it would have followed itself. */
void pm_follow_on_threads(PmChainSearch *search, const PmCandidateList *sources);
