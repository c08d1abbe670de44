#include "engine/logic/short/size-cap.h"

#include "engine/logic/truths.h"

PmSizeCap pm_size_cap_new(const PmBoard *board, PmTechniqueSet techniques, int ceiling,
                          const PmLimit *limit) {
  PmSizeCap cap = {*board, techniques, ceiling, limit ? *limit : (PmLimit){0}};
  if (cap.limit.deadline)
    cap.limit.deadline -= (cap.limit.deadline - g_get_monotonic_time()) / 2;
  return cap;
}

bool pm_size_cap_allows(PmSizeCap *cap, int size) {
  while (size > cap->largest_allowed && !cap->final) {
    g_autoptr(PmStep) step =
        pm_next_step_among(&cap->board, cap->techniques, cap->ceiling, &cap->limit);
    if (!step) {
      cap->final = true;
      if (!pm_board_solved(&cap->board))
        cap->largest_allowed = G_MAXINT;
      break;
    }
    const PmTruths truths = pm_step_truths(step, &cap->board);
    cap->largest_allowed = MAX(cap->largest_allowed, pm_truths_count(&truths) * 3 / 2);
    pm_board_apply(&cap->board, step);
  }
  return size <= cap->largest_allowed;
}
