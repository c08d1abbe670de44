#include "ui/render/scene-marks.h"

#include "engine/game/drawn-chain.h"
#include "ui/render/scene-links.h"

static PmClaim claim_of(const PmScene *scene, PmDrawnNode node, bool on) {
  return (PmClaim){pm_drawn_node_left(node, &scene->candidates).cells, node.digit, on};
}

/* A colour that the player gave the candidate stays. */
static void mark_end(PmScene *scene, PmClaim end, PmInk ink) {
  PM_FOR_EACH_CELL (cell, end.cells)
    if (scene->looks[pm_candidate(cell, end.digit)].ink < PM_INK_COLOURS)
      pm_scene_badge_one(scene, pm_candidate(cell, end.digit), ink, 1);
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
    mark_end(scene, from, PM_INK_THIRD);
    mark_end(scene, to, PM_INK_THIRD);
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

void pm_scene_add_strikes(PmScene *scene, const PmPuzzle *puzzle, const PmPosition *position,
                          PmCellSet cells) {
  const PmGrid unstruck = pm_position_open_candidates(&(PmPosition){position->placed}, puzzle);
  PM_FOR_EACH_CELL (cell, cells)
    scene->struck.cells[cell] = unstruck.cells[cell] & position->struck.cells[cell];
}

static void ring(PmScene *scene, int cell, PmInk ink) {
  scene->cells[cell].value_ink = scene->cells[cell].ring = ink;
}

static void ring_clashes(PmScene *scene) {
  PmValues values;
  for (int cell = 0; cell < PM_CELLS; cell++)
    values.cells[cell] = scene->cells[cell].value;
  PM_FOR_EACH_CELL (cell, pm_rules_conflicts(scene->rules, &values))
    ring(scene, cell, PM_INK_ERROR);
}

void pm_scene_add_dead_end(PmScene *scene, const PmDeadEnd *end) {
  switch (end->kind) {
  case PM_DEAD_END_NONE:
    return;
  case PM_DEAD_END_CLASH:
    ring_clashes(scene);
    return;
  case PM_DEAD_END_EMPTY_CELL:
    scene->cells[pm_cells_first(end->cells)].dead = true;
    break;
  case PM_DEAD_END_NO_PLACE:
    pm_scene_add_outline(scene, (PmOutline){end->cells, PM_INK_ERROR, 1, .dashed = true});
    break;
  }
  if (end->last >= 0)
    pm_scene_fill(scene, pm_cells_of(pm_candidate_cell(end->last)), PM_INK_ERROR, 0.16);
  if (end->placement >= 0)
    ring(scene, pm_candidate_cell(end->placement), PM_INK_SECOND);
}
