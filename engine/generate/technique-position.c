#include "engine/generate/technique-position.h"

#include "engine/logic/path.h"

static bool is_next(const PmBoard *board, PmTechnique technique, const PmLimit *limit) {
  g_autoptr(PmStep) step = pm_next_step(board, limit);
  return step && step->technique == technique;
}

bool pm_advance_to_technique(PmBoard *board, PmTechnique technique, int ceiling,
                             const PmLimit *limit) {
  while (true) {
    g_autoptr(PmStep) step = pm_next_step_within(board, ceiling, limit);
    if (!step || step->technique == technique)
      return step != NULL;
    pm_board_apply(board, step);
  }
}

bool pm_record_advance_to_technique(PmRecord *record, PmTechnique technique, const PmLimit *limit) {
  PmBoard board;
  pm_board_init(&board, &record->puzzle, NULL);
  board.unique = true;
  if (!pm_advance_to_technique(&board, technique, PM_NO_CEILING, limit))
    return false;
  record->position = (PmPosition){board.values};
  const PmGrid start = board.start;
  board.start = pm_board_whole_grid(&board);
  if (is_next(&board, technique, limit)) {
    record->puzzle = pm_puzzle_from_candidates(record->puzzle.variants, &board.start);
    g_clear_pointer(&record->rating, g_free);
  } else {
    record->position.struck = pm_grid_difference(&start, &board.start);
    pm_position_trim(&record->position, &record->puzzle);
  }
  return !pm_limit_reached(limit);
}
