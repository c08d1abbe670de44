#include "engine/search/tally.h"

void pm_tally_add(PmTally *tally, const PmValues *solution) {
  if (tally->count < G_N_ELEMENTS(tally->solutions))
    tally->solutions[tally->count] = *solution;
  tally->count++;
}

PmOutcome pm_tally_outcome(const PmTally *tally) {
  if (tally->count >= 2)
    return (PmOutcome){PM_VERDICT_MULTIPLE, {tally->solutions[0], tally->solutions[1]}};
  if (tally->interrupted)
    return (PmOutcome){PM_VERDICT_UNKNOWN};
  return (PmOutcome){tally->count ? PM_VERDICT_UNIQUE : PM_VERDICT_NONE, {tally->solutions[0]}};
}
