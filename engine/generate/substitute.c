#include "engine/generate/substitute.h"

static PmRequest request_by_looks(const PmPuzzle *puzzle, PmLevel level) {
  const bool classic = pm_puzzle_is_classic(puzzle) && pm_values_count(&puzzle->givens);
  PmRequest request = pm_request_new(classic ? PM_METHOD_CLASSIC : PM_METHOD_GRADED);
  request.variants = puzzle->variants;
  if (level != PM_ANY_LEVEL)
    request.level = level;
  const PmStyle style = classic ? PM_STYLE_SCATTER : pm_style_of(&puzzle->offered);
  if (style != PM_STYLE_SCATTER && request.level >= pm_style_lowest_level(style) &&
      pm_cells_count(pm_clue_cells(&puzzle->offered)) <= PM_MOST_CLUE_CELLS) {
    request.style = style;
    request.symmetry = PM_SYMMETRY_ROTATIONAL;
  }
  return request;
}

PmRequest pm_request_like(const PmRecord *record, PmLevel level, guint64 seed) {
  PmRequest request;
  if (!pm_request_of_origin(&record->origin, &request))
    request = request_by_looks(&record->puzzle, level);
  request.seed = seed;
  request.index = 0;
  return request;
}
