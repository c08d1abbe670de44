/* An almost hidden set is some digits with one place more in a house than they are many. If it
 * loses any of those cells, it fills all the others. */
#pragma once

#include "engine/logic/board.h"

/* Of PmAlmostSet: every set of two to four digits, unless the rest of its house is a smaller almost
 * locked set, which says the same. */
GArray *pm_almost_hidden_gather(const PmBoard *board);
