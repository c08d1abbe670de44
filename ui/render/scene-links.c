#include "ui/render/scene-links.h"

PmInk pm_claim_ink(PmClaim claim) {
  return claim.on ? PM_INK_FIRST : PM_INK_SECOND;
}

void pm_claim_add_to_grid(PmClaim claim, PmGrid *grid) {
  PM_FOR_EACH_CELL (cell, claim.cells)
    pm_grid_add(grid, cell, claim.digit);
}

static bool has_tie(const PmScene *scene, const PmSceneLine *tie) {
  for (const PmSceneLine *line = scene->lines; line < scene->lines + scene->n_lines; line++)
    if (line->style == PM_LINE_TIE && line->from.digit == tie->from.digit &&
        line->from.cell == tie->from.cell && line->to.cell == tie->to.cell)
      return true;
  return false;
}

void pm_scene_tie_group(PmScene *scene, PmClaim claim, PmInk ink) {
  int previous = -1;
  PM_FOR_EACH_CELL (cell, claim.cells) {
    const PmSceneLine tie = {
        {previous, claim.digit}, {cell, claim.digit}, ink, PM_LINE_TIE, .drawn = 1};
    if (previous >= 0 && !has_tie(scene, &tie))
      pm_scene_add_line(scene, tie, &scene->candidates);
    previous = cell;
  }
}

void pm_scene_add_node(PmScene *scene, PmClaim claim, PmInk ink, double grown) {
  if (grown <= 0 || pm_cells_empty(claim.cells))
    return;
  PM_FOR_EACH_CELL (cell, claim.cells)
    if (!scene->looks[pm_candidate(cell, claim.digit)].ink)
      pm_scene_badge_one(scene, pm_candidate(cell, claim.digit), ink, grown);
  /* A lettered set holds its groups together already. */
  for (int i = 0; i < scene->n_sets; i++)
    if (scene->sets[i].letter && pm_cells_within(claim.cells, scene->sets[i].cells))
      return;
  pm_scene_tie_group(scene, claim,
                     scene->looks[pm_candidate(pm_cells_first(claim.cells), claim.digit)].ink);
}

/* The member of a group that a link to `other` leaves from. */
static PmSpot nearest(PmClaim claim, PmClaim other) {
  const PmPoint goal = pm_spot_centre((PmSpot){pm_cells_first(other.cells), other.digit});
  PmSpot best = {pm_cells_first(claim.cells), claim.digit};
  PM_FOR_EACH_CELL (cell, claim.cells) {
    const PmSpot spot = {cell, claim.digit};
    if (pm_point_distance(pm_spot_centre(spot), goal) <
        pm_point_distance(pm_spot_centre(best), goal))
      best = spot;
  }
  return best;
}

PmSceneLine pm_link_line(PmClaim from, PmClaim to) {
  return (PmSceneLine){nearest(from, to), nearest(to, from), PM_INK_THIRD,
                       to.on ? PM_LINE_SOLID : PM_LINE_DASHED, .drawn = 1};
}

void pm_scene_add_set(PmScene *scene, PmCellSet cells, PmInk ink, char letter, double strength) {
  if (scene->n_sets == PM_SCENE_MAX_SETS || strength <= 0 || pm_cells_empty(cells))
    return;
  int inset = 0;
  for (int i = 0; i < scene->n_sets; i++) {
    if (!letter && pm_cells_equal(scene->sets[i].cells, cells))
      return;
    if (pm_cells_overlap(scene->sets[i].cells, cells))
      inset = MAX(inset, scene->sets[i].inset + 1);
  }
  scene->sets[scene->n_sets++] = (PmSceneSet){cells, ink, (float)strength, letter, inset};
}
