#pragma once

#include "engine/logic/chains/search.h"

/* Offers the search's shortlist the forcing chains of its tier: assumptions that contradict
 * themselves, and what all the cases of a candidate, a cell or a digit in a house agree on. */
void pm_find_forcing(PmChainSearch *search);
