#include "ui/render/scene.h"

#include <math.h>

void pm_scene_init(PmScene *scene, const PmRules *rules, const PmGrid *candidates) {
  *scene = (PmScene){.rules = rules, .candidates = *candidates, .cursor = -1};
}

void pm_scene_init_position(PmScene *scene, const PmPuzzle *puzzle, const PmPosition *position) {
  const PmPosition shown = position ? *position : (PmPosition){0};
  const PmGrid open = pm_position_open_candidates(&shown, puzzle);
  const PmValues values = pm_position_values(&shown, puzzle);
  pm_scene_init(scene, pm_puzzle_rules(puzzle), &open);
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (values.cells[cell])
      pm_scene_set_value(scene, cell, values.cells[cell], puzzle->givens.cells[cell]);
  if (pm_puzzle_has_clue_cells(puzzle))
    pm_scene_show_clues(scene, puzzle);
}

void pm_scene_set_value(PmScene *scene, int cell, int digit, bool given) {
  PmCellLook *look = &scene->cells[cell];
  look->value = digit;
  look->given = given;
  look->value_ink = given ? PM_INK_GIVEN : PM_INK_PLACED;
  look->value_size = 1;
}

void pm_scene_fill(PmScene *scene, PmCellSet cells, PmInk ink, double strength) {
  PM_FOR_EACH_CELL (cell, cells) {
    scene->cells[cell].fill = ink;
    scene->cells[cell].fill_strength = (float)strength;
  }
}

PmBadgeShape pm_ink_shape(PmInk ink) {
  if (ink >= PM_INK_COLOURS)
    return (ink - PM_INK_COLOURS) / 2;
  if (ink >= PM_INK_HIGHLIGHT && ink <= PM_INK_LAST_HIGHLIGHT)
    return ink - PM_INK_HIGHLIGHT;
  return ink >= PM_INK_FIRST && ink <= PM_INK_KEY ? ink - PM_INK_FIRST : PM_SHAPE_DISC;
}

void pm_scene_badge_one(PmScene *scene, int candidate, PmInk ink, double grown) {
  scene->looks[candidate].ink = ink;
  scene->looks[candidate].shape = pm_ink_shape(ink);
  scene->looks[candidate].badge = (float)grown;
}

void pm_scene_badge(PmScene *scene, const PmGrid *candidates, PmInk ink, double grown) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, candidates->cells[cell])
      pm_scene_badge_one(scene, pm_candidate(cell, digit), ink, grown);
}

static bool same_spot(PmSpot a, PmSpot b) {
  return a.cell == b.cell && a.digit == b.digit;
}

/* How bad it is for `line` to pass through a point. */
static double cost_at(const PmScene *scene, const PmSceneLine *line, const PmGrid *marked,
                      PmPoint point) {
  const PmSpot spot = pm_scene_spot_at(scene, point);
  if (spot.cell < 0)
    return 1000;
  if (same_spot(spot, line->from) || same_spot(spot, line->to))
    return 0;
  if (scene->cells[spot.cell].value)
    return pm_point_distance(point, pm_spot_centre((PmSpot){spot.cell})) < 0.28 ? 0.5 : 0;

  if (!spot.digit)
    return 0;
  const double distance = pm_point_distance(point, pm_scene_spot_centre(scene, spot));
  if (pm_grid_has(marked, spot.cell, spot.digit))
    return distance < 0.17 ? 40 : 0;
  return pm_grid_has(&scene->candidates, spot.cell, spot.digit) && distance < 0.1 ? 1 : 0;
}

static double cost_of_bend(const PmScene *scene, const PmSceneLine *line, const PmGrid *marked,
                           double bend) {
  const PmPoint from = pm_scene_spot_centre(scene, line->from);
  const PmPoint to = pm_scene_spot_centre(scene, line->to);
  const int samples = 6 + (int)(10 * pm_point_distance(from, to));
  double cost = 3 * fabs(bend);
  for (int i = 1; i < samples; i++)
    cost += cost_at(scene, line, marked, pm_arc_point(from, to, bend, (double)i / samples));
  return cost;
}

static double choose_bend(const PmScene *scene, const PmSceneLine *line, const PmGrid *marked) {
  static const double bends[] = {0.2, -0.2, 0.3, -0.3, 0.45, -0.45, 0.65, -0.65};
  /* Between neighbours a straight line would vanish under their badges. */
  const bool close = pm_point_distance(pm_scene_spot_centre(scene, line->from),
                                       pm_scene_spot_centre(scene, line->to)) < 0.5;
  double best = 0;
  double lowest = close ? G_MAXDOUBLE : cost_of_bend(scene, line, marked, 0);
  for (gsize i = close ? 2 : 0; i < G_N_ELEMENTS(bends) - (close ? 4 : 0); i++) {
    const double cost = cost_of_bend(scene, line, marked, bends[i]);
    if (cost < lowest) {
      lowest = cost;
      best = bends[i];
    }
  }
  return best;
}

void pm_scene_add_line(PmScene *scene, PmSceneLine line, const PmGrid *marked) {
  if (scene->n_lines == PM_SCENE_MAX_LINES || line.drawn <= 0)
    return;
  line.bend = marked ? (float)choose_bend(scene, &line, marked) : 0;
  scene->lines[scene->n_lines++] = line;
}

void pm_scene_add_outline(PmScene *scene, PmOutline outline) {
  if (scene->n_outlines < PM_SCENE_MAX_OUTLINES)
    scene->outlines[scene->n_outlines++] = outline;
}
