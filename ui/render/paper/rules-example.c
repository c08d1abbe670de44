#include "ui/render/paper/rules-example.h"

#include <glib/gi18n-lib.h>

/* The cells of a box in reading order, with a space after each. A digit is followed by "!" if it
 * is written in, "*" if it is the reason, and "/" if it is crossed out. */
static const struct {
  const char *box;
  const char *words;
} stages[PM_N_EXAMPLE_STAGES] = {
    {"25 138 467 349* 257 168 3478 1256 25",
     N_("Only one cell of this box offers a 9, so the 9 goes there.")},
    {"2*5* 138 467 9! 2/5/7 168 3478 12/5/6 2*5*",
     N_("Two corners offer only 2 and 5, and so use both up. Cross out the others.")},
    {"25 138 467/ 9! 7! 168 347/8 16 25",
     N_("That leaves 7 in the middle. Write it in, and cross out the other 7s.")},
};

const char *pm_rules_example_words(int stage) {
  return _(stages[stage].words);
}

void pm_rules_example_compose(int stage, PmScene *scene) {
  pm_scene_init(scene, pm_rules_get(PM_STANDARD_RULES), &(PmGrid){0});
  int place = 0, digit = 1;
  for (const char *at = stages[stage].box; *at; at++) {
    const int cell = pm_cell_at(place / 3, place % 3);
    if (*at == ' ') {
      place++;
    } else if (*at == '!') {
      scene->candidates.cells[cell] = 0;
      pm_scene_set_value(scene, cell, digit, false);
    } else if (*at == '*') {
      pm_scene_badge_one(scene, pm_candidate(cell, digit), PM_INK_FIRST, 1);
    } else if (*at == '/') {
      scene->looks[pm_candidate(cell, digit)].strike = 1;
    } else {
      digit = *at - '0';
      pm_grid_add(&scene->candidates, cell, digit);
    }
  }
}
