/* Composes the Play page's scene from the game, the tools, the advice and the animations. */
#include "engine/game/review.h"
#include "ui/play/play-page-private.h"
#include "ui/render/scene-effects.h"
#include "ui/render/scene-marks.h"

enum {
  TRANSITION_MS = 160,
  CELEBRATION_MS = 1700
};

static void add_helps(PmPlayPage *self, const PmGame *game, PmScene *scene) {
  const PmPuzzle *puzzle = pm_game_puzzle(game);
  const PmPosition *position = &pm_game_state(game)->position;
  const PmValues *solution = pm_session_get_solution(self->session);
  /* In a blank cell, nothing else would show that a digit is struck. */
  const bool all_strikes = g_settings_get_boolean(self->settings, "show-struck");
  pm_scene_add_strikes(scene, puzzle, position, all_strikes ? pm_cells_all() : scene->blank);
  pm_scene_add_dead_end(scene, &self->dead_end);
  if (solution && g_settings_get_boolean(self->settings, "show-mistakes"))
    pm_scene_add_outline(scene, (PmOutline){pm_review_mistakes(position, solution), PM_INK_ERROR, 1,
                                            .dashed = true});
}

static void compose_game(PmPlayPage *self, const PmGame *game, PmScene *scene) {
  const PmState *state = pm_game_state(game);
  const PmAdvice *advice = pm_advice_card_get(self->card);
  const bool solved = pm_game_is_solved(game);
  /* A step has the board to itself: the player's colours would be taken for its own. */
  const bool bare = solved || (advice && advice->step);
  pm_scene_init_position(scene, pm_game_puzzle(game), &state->position);
  pm_scene_choose_candidates(scene, pm_game_puzzle(game), self->settings, self->called_up);
  if (advice)
    pm_scene_show_candidates(scene, pm_cells_and(advice->cells, scene->blank));
  if (!bare) {
    scene->pencilmarks = state->annotations->pencilmarks;
    pm_tools_add_to_scene(self->tools, scene);
    pm_scene_add_annotations(scene, state->annotations);
    add_helps(self, game, scene);
  }
  pm_advice_card_add_to_scene(self->card, scene);
  pm_scene_add_transition(scene, &self->before.candidates, &self->before.values,
                          adw_animation_get_value(self->transition));
  if (solved)
    pm_scene_add_celebration(scene, pm_board_view_get_cursor(self->board),
                             adw_animation_get_value(self->celebration));
  pm_board_view_show_selection(self->board, !bare || (!solved && self->selected_since_card));
}

void pm_play_page_draw(PmPlayPage *self) {
  const PmGame *game = pm_session_get_game(self->session);
  if (!game)
    return;
  PmScene scene;
  if (pm_session_is_paused(self->session)) {
    pm_scene_init(&scene, pm_puzzle_rules(pm_game_puzzle(game)), &(PmGrid){0});
    pm_board_view_show_selection(self->board, false);
  } else if (pm_walkthrough_is_active(self->walkthrough)) {
    pm_walkthrough_compose(self->walkthrough, &scene);
    if (pm_shows_all_candidates(pm_game_puzzle(game), self->settings))
      pm_scene_show_candidates(&scene, pm_cells_all());
    pm_board_view_show_selection(self->board, false);
  } else {
    compose_game(self, game, &scene);
  }
  scene.labelled = g_settings_get_boolean(self->settings, "show-labels") ||
                   pm_walkthrough_is_active(self->walkthrough) ||
                   (pm_advice_card_get(self->card) && !pm_game_is_solved(game));
  pm_board_view_set_scene(self->board, &scene);
}

void pm_play_page_draw_change(PmPlayPage *self, bool animated) {
  const PmGame *game = pm_session_get_game(self->session);
  if (!game)
    return;
  const PmPosition *position = &pm_game_state(game)->position;
  const PmBoardContents now = {pm_position_open_candidates(position, pm_game_puzzle(game)),
                               pm_position_values(position, pm_game_puzzle(game))};
  self->before = animated ? self->now : now;
  self->now = now;
  adw_animation_play(self->transition);
  pm_play_page_draw(self);
}

static void on_frame(double value, gpointer self) {
  pm_play_page_draw(self);
}

static AdwAnimation *new_animation(PmPlayPage *self, guint milliseconds, AdwEasing easing) {
  AdwAnimation *animation =
      adw_timed_animation_new(GTK_WIDGET(self), 0, 1, milliseconds,
                              adw_callback_animation_target_new(on_frame, self, NULL));
  adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(animation), easing);
  return animation;
}

void pm_play_page_add_animations(PmPlayPage *self) {
  self->transition = new_animation(self, TRANSITION_MS, ADW_EASE_OUT_CUBIC);
  self->celebration = new_animation(self, CELEBRATION_MS, ADW_LINEAR);
}
