/* Whether the board works out candidates for the player, or leaves cells blank. Classic puzzles and
 * puzzles of clue cells each have a preference; any other puzzle is nothing but its candidates. */
#pragma once

#include <gio/gio.h>

#include "ui/render/scene.h"

/* The key of the "play" settings that shows all of this puzzle's candidates, or NULL. */
const char *pm_candidates_setting(const PmPuzzle *puzzle);

bool pm_shows_all_candidates(const PmPuzzle *puzzle, GSettings *settings);

/* The cells of `called_up` show their candidates whatever the preference. */
void pm_scene_choose_candidates(PmScene *scene, const PmPuzzle *puzzle, GSettings *settings,
                                PmCellSet called_up);
