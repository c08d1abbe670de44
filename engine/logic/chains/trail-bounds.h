/* How far each candidate's trail can go in the tiers that use lemmas, without following it. */
#pragma once

#include "engine/logic/chains/search.h"

/* For searches on one board that only loses candidates. */
PmTrailBounds *pm_trail_bounds_new(void);
void pm_trail_bounds_free(PmTrailBounds *bounds);

/* Whether the search keeps bounds, and there are any for its tier and rules. */
bool pm_trail_bounds_apply(const PmChainSearch *search);

/* Comes once before the calls below, for each search. */
void pm_trail_bounds_prepare(const PmChainSearch *search);

/* Gives at least all that the candidate's trail turns off, or false if the trail may clash. Several
 * workers may ask at once, each about another candidate. */
bool pm_trail_bound(PmTrailBounds *bounds, PmChainSearch *worker, int candidate,
                    PmCandidateSet *removals);
