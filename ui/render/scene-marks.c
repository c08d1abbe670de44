#include "ui/render/scene-marks.h"

#include "engine/game/drawn-chain.h"

static PmSpot spot_of(int candidate) {
  return (PmSpot){pm_candidate_cell(candidate), pm_candidate_digit(candidate)};
}

static void add_strong_links(PmScene *scene, int digit, const PmGrid *lit) {
  PmCellSet linked[PM_CELLS] = {0};
  for (int house = 0; house < scene->rules->n_houses; house++) {
    const PmCellSet places =
        pm_house_places(&scene->rules->houses[house], &scene->candidates, digit);
    if (pm_cells_count(places) != 2)
      continue;
    const int first = pm_cells_first(places);
    const int second = pm_cells_next(places, first);
    if (pm_cells_has(linked[first], second))
      continue;
    pm_cells_add(&linked[first], second);
    pm_scene_add_line(
        scene, (PmSceneLine){{first, digit}, {second, digit}, PM_INK_SECOND, .drawn = 1}, lit);
  }
}

void pm_scene_add_highlights(PmScene *scene, const PmHighlights *highlights) {
  PmGrid lit;
  for (int cell = 0; cell < PM_CELLS; cell++) {
    lit.cells[cell] = pm_scene_shown_digits(scene, cell) & highlights->digits;
    if (pm_digit_bit(scene->cells[cell].value) & highlights->digits)
      scene->cells[cell].badge = PM_INK_HIGHLIGHT;
    if (highlights->bivalue_cells && pm_digits_count(scene->candidates.cells[cell]) == 2)
      pm_scene_add_outline(scene, (PmOutline){pm_cells_of(cell), PM_INK_KEY, 1, .dashed = true});
  }
  pm_scene_badge(scene, &lit, PM_INK_HIGHLIGHT, 1);
  if (highlights->strong_links)
    PM_FOR_EACH_DIGIT (digit, highlights->digits)
      add_strong_links(scene, digit, &lit);
}

static void add_drawn_links(PmScene *scene, const PmAnnotations *annotations, PmGrid marked) {
  for (int i = 0; i < annotations->n_links; i++) {
    const PmSpot from = spot_of(annotations->links[i].from);
    const PmSpot to = spot_of(annotations->links[i].to);
    pm_grid_add(&marked, from.cell, from.digit);
    pm_grid_add(&marked, to.cell, to.digit);
  }
  for (int i = 0; i < annotations->n_links; i++) {
    const PmDrawnLink link = annotations->links[i];
    const PmLinkStatus status = pm_drawn_link_check(link, scene->rules, &scene->candidates);
    if (status == PM_LINK_GONE)
      continue;
    const PmSceneLine line = {spot_of(link.from), spot_of(link.to),
                              status == PM_LINK_HOLDS ? PM_INK_THIRD : PM_INK_ERROR,
                              link.strong ? PM_LINE_SOLID : PM_LINE_DASHED, .drawn = 1};
    pm_scene_add_line(scene, line, &marked);
  }
}

void pm_scene_add_annotations(PmScene *scene, const PmAnnotations *annotations) {
  PmGrid marked = pm_grid_union(&annotations->circled, &annotations->crossed);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    scene->cells[cell].colour = annotations->cell_colours[cell];
    scene->cells[cell].noted = annotations->notes[cell] != NULL;
    PM_FOR_EACH_DIGIT (digit, scene->candidates.cells[cell]) {
      const int candidate = pm_candidate(cell, digit);
      const int colour = annotations->candidate_colours[candidate];
      scene->looks[candidate].circled = pm_grid_has(&annotations->circled, cell, digit);
      scene->looks[candidate].crossed = pm_grid_has(&annotations->crossed, cell, digit);
      if (colour) {
        pm_scene_badge_one(scene, candidate, PM_INK_COLOURS + colour - 1, 1);
        pm_grid_add(&marked, cell, digit);
      }
    }
  }
  add_drawn_links(scene, annotations, marked);
}

void pm_scene_add_strikes(PmScene *scene, const PmPuzzle *puzzle, const PmPosition *position) {
  const PmGrid unstruck = pm_position_open_candidates(&(PmPosition){position->placed}, puzzle);
  scene->struck = pm_grid_intersection(&unstruck, &position->struck);
}

void pm_scene_add_faults(PmScene *scene, const PmFaults *faults) {
  PM_FOR_EACH_CELL (cell, faults->conflicts)
    scene->cells[cell].value_ink = scene->cells[cell].ring = PM_INK_ERROR;
  PM_FOR_EACH_CELL (cell, faults->dead_cells)
    scene->cells[cell].dead = true;
  for (int house = 0; house < scene->rules->n_houses; house++)
    if (faults->missing[house])
      pm_scene_add_outline(
          scene, (PmOutline){scene->rules->houses[house].set, PM_INK_ERROR, 1, .dashed = true});
}
