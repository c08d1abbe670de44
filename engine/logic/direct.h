/* A direct step is a pattern and the single that it leaves. On the rating scale it only places that
 * single, so the same pattern may be needed again and again. A person would strike what it rules
 * out, once. */
#pragma once

#include "engine/logic/board.h"

#define PM_DIRECT_TECHNIQUES                                                                       \
  (PM_TECHNIQUE_BIT(PM_TECHNIQUE_DIRECT_POINTING) |                                                \
   PM_TECHNIQUE_BIT(PM_TECHNIQUE_DIRECT_CLAIMING) |                                                \
   PM_TECHNIQUE_BIT(PM_TECHNIQUE_DIRECT_HIDDEN_PAIR) |                                             \
   PM_TECHNIQUE_BIT(PM_TECHNIQUE_DIRECT_HIDDEN_TRIPLE))

/* Has a direct step remove all that its pattern rules out. Other steps stay as they are. */
void pm_step_add_direct_removals(PmStep *step, const PmBoard *before);
