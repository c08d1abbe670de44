#include "ui/play/candidate-display.h"

const char *pm_candidates_setting(const PmPuzzle *puzzle) {
  if (pm_puzzle_is_classic(puzzle))
    return "classic-candidates";
  return pm_puzzle_has_clue_cells(puzzle) ? "clue-candidates" : NULL;
}

bool pm_shows_all_candidates(const PmPuzzle *puzzle, GSettings *settings) {
  const char *key = pm_candidates_setting(puzzle);
  return !key || g_settings_get_boolean(settings, key);
}

void pm_scene_choose_candidates(PmScene *scene, const PmPuzzle *puzzle, GSettings *settings,
                                PmCellSet called_up) {
  if (pm_shows_all_candidates(puzzle, settings)) {
    pm_scene_show_candidates(scene, pm_cells_all());
    return;
  }
  pm_scene_show_clues(scene, puzzle);
  pm_scene_show_candidates(scene, pm_cells_and(called_up, scene->blank));
}
