#include "ui/render/scene-effects.h"

#include <math.h>

void pm_scene_add_transition(PmScene *scene, const PmGrid *candidates_before,
                             const PmValues *values_before, double time) {
  for (int cell = 0; cell < PM_CELLS && time < 1; cell++) {
    PmCellLook *look = &scene->cells[cell];
    if (look->value && look->value != values_before->cells[cell])
      look->value_size = (float)(0.6 + 0.4 * time);
    if (look->value)
      continue;
    const PmDigits shown = scene->candidates.cells[cell] | scene->struck.cells[cell];
    PM_FOR_EACH_DIGIT (digit, candidates_before->cells[cell] & ~shown) {
      pm_grid_add(&scene->candidates, cell, digit);
      scene->looks[pm_candidate(cell, digit)] =
          (PmCandidateLook){.fade = (float)(0.1 + 0.9 * time)};
    }
  }
}

void pm_scene_add_celebration(PmScene *scene, int origin, double time) {
  const double wave_length = 5;
  const double front = time * (PM_DIGITS * G_SQRT2 + wave_length);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const double behind =
        front - pm_point_distance(pm_spot_centre((PmSpot){origin}), pm_spot_centre((PmSpot){cell}));
    if (behind <= 0 || behind >= wave_length)
      continue;
    const double swell = sin(G_PI * behind / wave_length);
    pm_scene_fill(scene, pm_cells_of(cell), PM_INK_SUCCESS, 0.4 * swell);
    scene->cells[cell].value_size = (float)(1 + 0.25 * swell);
  }
}
