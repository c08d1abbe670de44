#include "ui/render/scene-rules.h"

#include "engine/core/chess.h"
#include "engine/core/region-map.h"

PmCellSet pm_scene_reached_cells(const PmScene *scene) {
  PmCellSet reached = {0}, seen = pm_cells_all();
  PM_FOR_EACH_CELL (cell, scene->selection) {
    reached = pm_cells_or(reached, pm_chess_reach(scene->rules->variants.chess_moves, cell));
    seen = pm_cells_and(seen, scene->rules->peers[cell]);
  }
  return pm_cells_and(reached, seen);
}

void pm_scene_show_draft(PmScene *scene, const PmMapDraft *draft) {
  scene->draft = *draft;
  for (int region = 1; region <= PM_DIGITS; region++) {
    const PmCellSet cells = pm_map_cells(draft->map, region);
    PM_FOR_EACH_CELL (cell, cells) {
      const bool fits = pm_cells_count(cells) == PM_DIGITS;
      scene->cells[cell] = (PmCellLook){.value = region,
                                        .given = !fits,
                                        .value_ink = fits ? PM_INK_CANDIDATE : PM_INK_ERROR,
                                        .value_size = 0.7F};
    }
  }
}

int pm_scene_region(const PmScene *scene, int cell) {
  return scene->draft.kind == PM_DRAFT_OF_JIGSAW ? scene->draft.map[cell] - 1
                                                 : pm_rules_region(scene->rules, cell);
}
