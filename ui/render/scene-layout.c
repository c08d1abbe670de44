#include "ui/render/scene-layout.h"

#define FULL_SHADE 0.24

void pm_scene_add_arrangements(PmScene *scene, const PmArrangementSet boxes[PM_DIGITS]) {
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const PmArrangementSet all = boxes[pm_cell_box(cell)];
    const PmArrangementSet covering = all & pm_arrangements_fitting(1U << pm_cell_slot(cell));
    if (covering)
      pm_scene_fill(scene, pm_cells_of(cell), PM_INK_ACCENT,
                    FULL_SHADE * __builtin_popcount(covering) / __builtin_popcount(all));
  }
}

void pm_scene_add_digit_boxes(PmScene *scene, int digit, PmArrangementSet arrangements) {
  for (int box = 0; box < PM_DIGITS; box++) {
    const PmArrangementSet covering = arrangements & pm_arrangements_fitting(1U << box);
    const PmCellSet cells = pm_box_cells(box, PM_ALL_DIGITS);
    if (covering)
      pm_scene_add_outline(scene, (PmOutline){cells, PM_INK_SECOND, 1, covering != arrangements});
    PM_FOR_EACH_CELL (cell, cells) {
      if (scene->cells[cell].value == digit)
        scene->cells[cell].badge = PM_INK_HIGHLIGHT;
      if (covering && covering == arrangements && !scene->cells[cell].fill)
        pm_scene_fill(scene, pm_cells_of(cell), PM_INK_HIGHLIGHT, 0.22);
    }
  }
}

static void add_clash(PmScene *scene, PmSceneLine line, PmLayoutRules broken) {
  const double length = pm_point_distance(pm_spot_centre(line.from), pm_spot_centre(line.to));
  /* Side by side the line is only a stub, so a pale outline joins the two as well. */
  if (length < 1.1)
    pm_scene_add_outline(
        scene, (PmOutline){pm_cells_or(pm_cells_of(line.from.cell), pm_cells_of(line.to.cell)),
                           line.ink, 0.4F * line.drawn, !(broken & PM_LAYOUT_CELL_RULE)});
  line.style = broken & PM_LAYOUT_CELL_RULE ? PM_LINE_SOLID : PM_LINE_DASHED;
  /* A longer one bends around the givens on its way. */
  pm_scene_add_line(scene, line, length < 2 ? NULL : &(PmGrid){0});
}

void pm_scene_add_clashes(PmScene *scene, const PmValues *givens, PmCellSet anomalies,
                          double drawn) {
  const PmClashes clashes = pm_layout_find_clashes(givens);
  PM_FOR_EACH_CELL (cell, clashes.givens) {
    if (pm_cells_has(anomalies, cell)) {
      scene->cells[cell].ring = PM_INK_ERROR;
      scene->cells[cell].value_ink = PM_INK_ERROR;
    }
    PM_FOR_EACH_CELL (other, clashes.with[cell])
      if (other > cell && drawn > 0)
        add_clash(scene, (PmSceneLine){{cell}, {other}, PM_INK_ERROR, .drawn = (float)drawn},
                  pm_layout_broken_rules(givens, cell, pm_cells_of(other)));
  }
}

static bool is_single(const PmScene *scene, int cell, int digit) {
  PM_FOR_EACH_BIT (house, scene->rules->houses_of[cell])
    if (pm_cells_count(pm_house_places(&scene->rules->houses[house], &scene->candidates, digit)) ==
        1)
      return true;
  return pm_digits_count(scene->candidates.cells[cell]) == 1;
}

int pm_scene_add_heat(PmScene *scene) {
  /* Nearly all open cells have two to six, so the scale is steepest there. */
  static const double depths[PM_DIGITS + 1] = {0, 0, 0.03, 0.14, 0.28, 0.42, 0.52, 0.56, 0.58, 0.6};
  int n_singles = 0;
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const PmDigits digits = scene->candidates.cells[cell];
    pm_scene_fill(scene, pm_cells_of(cell), PM_INK_COLOURS + 3, depths[pm_digits_count(digits)]);
    PM_FOR_EACH_DIGIT (digit, digits)
      if (is_single(scene, cell, digit)) {
        pm_scene_badge_one(scene, pm_candidate(cell, digit), PM_INK_FIRST, 1);
        n_singles++;
      }
  }
  return n_singles;
}
