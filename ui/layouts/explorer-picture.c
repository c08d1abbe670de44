/* The document as a scene. */
#include "ui/layouts/explorer-private.h"
#include "ui/render/scene-layout.h"

enum {
  SMALL_CHANGE_MS = 350,
  LARGE_CHANGE_MS = 900,
};

/* How far the part of the transition between `start` and `end` has come. */
static double phase(double time, double start, double end) {
  return CLAMP((time - start) / (end - start), 0, 1);
}

/* Old givens shrink away and new ones grow, in a wave from the first box to the last. */
static void animate_givens(PmScene *scene, const PmValues *before, double time) {
  for (int cell = 0; cell < PM_CELLS; cell++) {
    PmCellLook *look = &scene->cells[cell];
    if (look->value == before->cells[cell])
      continue;
    const double delay = 0.4 * (pm_cell_row(cell) + pm_cell_column(cell)) / 16;
    const double own = phase(time, delay, delay + 0.4);
    if (before->cells[cell] && own < 0.5) {
      pm_scene_set_value(scene, cell, before->cells[cell], true);
      look->value_size = (float)(1 - 2 * own);
    } else if (look->value) {
      look->value_size = (float)phase(own, before->cells[cell] ? 0.5 : 0, 1);
    }
  }
}

/* The arrangement that was chosen, or else those that the givens fit. */
static PmArrangementSet arrangements_of(PmExplorer *self, int square) {
  const int chosen = pm_puzzle_document_get_state(self->document)->layout.arrangements[square];
  return chosen ? 1U << chosen : self->survey.analysis.fitting[square];
}

static void shade_layout(PmExplorer *self, PmScene *scene) {
  PmArrangementSet boxes[PM_DIGITS];
  for (int box = 0; box < PM_DIGITS; box++)
    boxes[box] = arrangements_of(self, box);
  pm_scene_add_arrangements(scene, boxes);
}

/* The givens that differ from the setter's are in the ink of placed digits. */
static void draw_best_so_far(PmExplorer *self, const PmValues *best) {
  g_autofree PmScene *scene = g_new(PmScene, 1);
  pm_scene_init(scene, pm_puzzle_rules(&self->puzzle), &(PmGrid){0});
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (best->cells[cell])
      pm_scene_set_value(scene, cell, best->cells[cell],
                         best->cells[cell] == self->puzzle.givens.cells[cell]);
  pm_board_view_set_scene(self->board, scene);
}

void pm_explorer_draw(PmExplorer *self) {
  const PmHardening *hardening = pm_puzzle_document_get_hardening(self->document);
  if (hardening && hardening->best_rating) {
    draw_best_so_far(self, &hardening->best);
    return;
  }
  const PmEditState *state = pm_puzzle_document_get_state(self->document);
  const bool moving = adw_animation_get_state(self->transition) == ADW_ANIMATION_PLAYING;
  const double time = moving ? adw_animation_get_value(self->transition) : 1;
  g_autofree PmScene *scene = g_new(PmScene, 1);
  pm_scene_init_position(scene, &self->puzzle, NULL);
  if (g_settings_get_boolean(self->settings, "heat-map")) {
    pm_scene_add_heat(scene);
  } else {
    scene->candidates = (PmGrid){0};
    shade_layout(self, scene);
  }
  pm_scene_fill(scene, state->blank, PM_INK_THICK_LINE, 0.3);
  pm_scene_add_outline(scene, (PmOutline){state->blank, PM_INK_THICK_LINE, 0.7, true});
  if (self->digit)
    pm_scene_add_digit_boxes(scene, self->digit,
                             arrangements_of(self, pm_digit_square(self->digit)));

  const bool surveyed = pm_puzzle_equal(&self->puzzle, &self->survey.puzzle);
  if (surveyed) {
    pm_scene_fill(scene, self->survey.culprits, PM_INK_ERROR, 0.2);
    pm_scene_add_outline(scene, (PmOutline){self->survey.culprits, PM_INK_ERROR, 1});
  }
  const PmCellSet anomalies =
      surveyed && time > 0.5 ? self->survey.analysis.anomalies : (PmCellSet){0};
  pm_scene_add_clashes(scene, &state->record->puzzle.givens, anomalies, phase(time, 0.5, 1));
  if (moving)
    animate_givens(scene, &self->givens_before, time);
  pm_board_view_set_scene(self->board, scene);
}

void pm_explorer_draw_change(PmExplorer *self, const PmValues *before) {
  int n_changed = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    n_changed += before->cells[cell] != self->puzzle.givens.cells[cell];
  self->givens_before = *before;
  adw_timed_animation_set_duration(ADW_TIMED_ANIMATION(self->transition),
                                   n_changed > 1 ? LARGE_CHANGE_MS : SMALL_CHANGE_MS);
  adw_animation_play(self->transition);
}

static void on_frame(double time, gpointer self) {
  pm_explorer_draw(self);
}

void pm_explorer_add_animation(PmExplorer *self) {
  self->transition =
      adw_timed_animation_new(GTK_WIDGET(self), 0, 1, SMALL_CHANGE_MS,
                              adw_callback_animation_target_new(on_frame, self, NULL));
  adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->transition), ADW_LINEAR);
}
