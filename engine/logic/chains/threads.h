#pragma once

#include "engine/logic/chains/search.h"

/* `worker` is `search` or an assistant of it, and only this call uses it at the time. */
typedef void (*PmCandidateWork)(PmChainSearch *search, PmChainSearch *worker, int candidate);

/* Works on each candidate, in any order, until the search is stopped. A nested search uses as many
 * threads as it may. */
void pm_share_candidates(PmChainSearch *search, const PmCandidateList *candidates,
                         PmCandidateWork work);

/* A PmCandidateWork. After it, the search has the trail from the candidate's being on. */
void pm_follow_for(PmChainSearch *search, PmChainSearch *worker, int candidate);
