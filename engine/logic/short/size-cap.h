/* No step of a short path is over half as large again as the easiest path's largest. That path can
 * be slow, so it is followed only until it has a step that is large enough. */
#pragma once

#include "engine/logic/path.h"

typedef struct {
  PmBoard board; /* As far as the easiest path has been followed. */
  PmTechniqueSet techniques;
  int ceiling; /* If that path needs a step rated higher, there is no cap. */
  PmLimit limit;
  int largest_allowed; /* So far. */
  bool final;
} PmSizeCap;

PmSizeCap pm_size_cap_new(const PmBoard *board, PmTechniqueSet techniques, int ceiling,
                          const PmLimit *limit);

/* May take as long as the easiest path. After half of the time to a deadline, any size is allowed.
 */
bool pm_size_cap_allows(PmSizeCap *cap, int size);

/* Quick: whether it is known not to. */
static inline bool pm_size_cap_forbids(const PmSizeCap *cap, int size) {
  return cap->final && size > cap->largest_allowed;
}
