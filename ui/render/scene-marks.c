#include "ui/render/scene-marks.h"

#include "engine/game/drawn-chain.h"
#include "ui/render/scene-links.h"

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

static PmClaim claim_of(const PmScene *scene, PmDrawnNode node, bool on) {
  return (PmClaim){pm_drawn_node_left(node, &scene->candidates).cells, node.digit, on};
}

static void add_drawn_links(PmScene *scene, const PmAnnotations *annotations, PmGrid marked) {
  for (int i = 0; i < annotations->n_links; i++) {
    pm_claim_add_to_grid(claim_of(scene, annotations->links[i].from, true), &marked);
    pm_claim_add_to_grid(claim_of(scene, annotations->links[i].to, true), &marked);
  }
  for (int i = 0; i < annotations->n_links; i++) {
    const PmDrawnLink link = annotations->links[i];
    const PmLinkStatus status = pm_drawn_link_check(link, scene->rules, &scene->candidates);
    if (status == PM_LINK_GONE)
      continue;
    const PmClaim from = claim_of(scene, link.from, !link.strong);
    const PmClaim to = claim_of(scene, link.to, link.strong);
    PmSceneLine line = pm_link_line(from, to);
    if (status != PM_LINK_HOLDS)
      line.ink = PM_INK_ERROR;
    pm_scene_tie_group(scene, from, PM_INK_THIRD);
    pm_scene_tie_group(scene, to, PM_INK_THIRD);
    pm_scene_add_line(scene, line, &marked);
    const PmCellSet set = pm_drawn_link_set(link, scene->rules, &scene->candidates);
    if (pm_cells_count(set) > 1)
      pm_scene_add_set(scene, set, PM_INK_THIRD, 0, 1);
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
