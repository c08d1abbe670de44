/* The Play page's commands, as the actions "play.*", and its keys. */
#include <glib/gi18n.h>

#include "engine/core/rule-set.h"
#include "engine/game/review.h"
#include "ui/common/job.h"
#include "ui/common/objects.h"
#include "ui/common/page.h"
#include "ui/common/rules-check.h"
#include "ui/common/shell.h"
#include "ui/common/shortcuts.h"
#include "ui/play/checks.h"
#include "ui/play/play-page-private.h"
#include "ui/play/review/review-window.h"
#include "ui/steps/technique-choice.h"

static const PmGame *game_of(PmPlayPage *self) {
  return pm_session_get_game(self->session);
}

static const PmOutcome *outcome_of(PmPlayPage *self) {
  return pm_assessment_get_outcome(pm_session_get_assessment(self->session));
}

static bool set_position(PmPlayPage *self, const PmPosition *position) {
  return pm_session_play(self->session, &(PmMove){PM_MOVE_SET_POSITION, .position = position});
}

static void undo(PmPlayPage *self) {
  pm_page_step(PM_PAGE(self), PM_UNDO);
}

static void offer_undo(PmPlayPage *self, const char *text) {
  AdwToast *toast = pm_toast_new(text);
  adw_toast_set_button_label(toast, _("_Undo"));
  pm_connect(toast, "button-clicked", undo, self);
  /* After any other change, Undo would take back something else. */
  pm_connect(self->session, "changed", pm_toast_dismiss, toast);
  pm_shell_add_toast(self, toast);
}

static void hint(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_hints_advance(PM_PLAY_PAGE(self)->hints);
}

static void apply_hint(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_hints_apply(PM_PLAY_PAGE(self)->hints);
}

static void previous_line(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_step_view_turn(pm_advice_card_get_view(PM_PLAY_PAGE(self)->card), -1);
}

static PmStepText *step_text_of(PmPlayPage *self) {
  return pm_walkthrough_is_active(self->walkthrough)
             ? pm_walkthrough_get_text(self->walkthrough)
             : pm_step_view_get_text(pm_advice_card_get_view(self->card));
}

static void toggle_what_if(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_step_text_toggle_what_if(step_text_of(self));
}

static void copy_step(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_step_text_copy(step_text_of(self));
}

static void choose_techniques(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_technique_choice_present(self);
}

static void check_work(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_advice_card_show(PM_PLAY_PAGE(self)->card, pm_advise_on_work(game_of(self), outcome_of(self)));
}

static void check_chain(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_advice_card_show(PM_PLAY_PAGE(self)->card, pm_advise_on_chain(game_of(self)));
}

static void strike_proved(GSimpleAction *action, GVariant *unused, gpointer self) {
  g_autoptr(PmAdvice) advice = pm_advise_on_chain(game_of(self));
  PmPosition position = pm_game_state(game_of(self))->position;
  position.struck = pm_grid_union(&position.struck, &advice->candidates[PM_ROLE_REMOVE]);
  set_position(self, &position);
}

static void restart(GSimpleAction *action, GVariant *unused, gpointer self) {
  if (pm_session_play(PM_PLAY_PAGE(self)->session, &(PmMove){PM_MOVE_RESTART}))
    offer_undo(self, _("Back at the start"));
}

/* A new move and not an undo, so that the work since the mistake is never lost. */
static void go_back(GSimpleAction *action, GVariant *unused, gpointer data) {
  PmPlayPage *self = data;
  const PmValues *solution = pm_session_get_solution(self->session);
  const gint64 index = solution ? pm_review_last_sound_state(game_of(self), solution) : 0;
  if (!solution || index == game_of(self)->current)
    check_work(action, NULL, self);
  else if (index < 0)
    restart(action, NULL, self);
  else if (pm_session_restore(self->session, pm_game_state_at(game_of(self), index)))
    offer_undo(self, _("Back before the first mistake"));
}

static void fill_singles(GSimpleAction *action, GVariant *unused, gpointer self) {
  const PmGame *game = game_of(self);
  const PmPosition filled =
      pm_review_fill_singles(&pm_game_state(game)->position, pm_game_puzzle(game));
  if (pm_position_equal(&filled, &pm_game_state(game)->position)) {
    pm_shell_say(self, _("There is no single to fill"));
    return;
  }
  pm_session_count_hint(PM_PLAY_PAGE(self)->session, PM_NO_TECHNIQUE);
  set_position(self, &filled);
}

static void reveal(GSimpleAction *action, GVariant *unused, gpointer data) {
  PmPlayPage *self = data;
  const PmValues *solution = pm_session_get_solution(self->session);
  if (!solution) {
    check_work(action, NULL, self);
    return;
  }
  const PmPosition complete = pm_review_complete(&pm_game_state(game_of(self))->position,
                                                 pm_game_puzzle(game_of(self)), solution);
  pm_session_reveal(self->session, &complete);
}

/* No path leads on from a mistake, so the player hears of that first. */
static void walk_through(PmPlayPage *self, const char *view) {
  const PmValues *solution = pm_session_get_solution(self->session);
  PmAdvice *mistakes = solution ? pm_advise_on_mistakes(game_of(self), solution) : NULL;
  pm_advice_card_show(self->card, mistakes);
  if (!mistakes)
    pm_walkthrough_begin(self->walkthrough, view);
}

static void solve(GSimpleAction *action, GVariant *unused, gpointer self) {
  walk_through(self, "path");
}

static void list_steps(GSimpleAction *action, GVariant *unused, gpointer self) {
  walk_through(self, "available");
}

static void review(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_review_window_present(self, PM_PLAY_PAGE(self)->session);
}

static void persist(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_assessment_start(pm_session_get_assessment(PM_PLAY_PAGE(self)->session),
                      pm_game_puzzle(game_of(self)), PM_PATIENCE_UNLIMITED);
}

static void note_cell(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_notebook_edit_cell_note(PM_PLAY_PAGE(self)->notebook);
}

static void note_game(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_notebook_edit_game_note(PM_PLAY_PAGE(self)->notebook);
}

static void bookmark(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_notebook_add_bookmark(PM_PLAY_PAGE(self)->notebook);
}

static void toggle_cell_candidates(GSimpleAction *action, GVariant *unused, gpointer data) {
  PmPlayPage *self = data;
  const PmCellSet cells = pm_board_view_get_selection(self->board);
  self->called_up = pm_cells_within(cells, self->called_up) ? pm_cells_minus(self->called_up, cells)
                                                            : pm_cells_or(self->called_up, cells);
  pm_play_page_draw(self);
}

static void toggle_all_candidates(GSimpleAction *action, GVariant *unused, gpointer data) {
  PmPlayPage *self = data;
  const char *key = pm_candidates_setting(pm_game_puzzle(game_of(self)));
  self->called_up = (PmCellSet){0};
  g_settings_set_boolean(self->settings, key, !g_settings_get_boolean(self->settings, key));
}

static void toggle_pause(GSimpleAction *action, GVariant *unused, gpointer self) {
  PmSession *session = PM_PLAY_PAGE(self)->session;
  pm_session_set_paused(session, !pm_session_is_paused(session));
}

static void escape(GSimpleAction *action, GVariant *unused, gpointer data) {
  PmPlayPage *self = data;
  if (pm_walkthrough_is_active(self->walkthrough))
    pm_walkthrough_end(self->walkthrough);
  else if (pm_advice_card_get(self->card))
    pm_advice_card_show(self->card, NULL);
  else
    g_action_group_activate_action(G_ACTION_GROUP(self->tools), "put-down", NULL);
}

static const char *const rule_actions[] = {
    [PM_RULE_X] = "rule-x",
    [PM_RULE_WINDOKU] = "rule-windoku",
    [PM_RULE_DISJOINT] = "rule-disjoint",
    [PM_RULE_ANTI_KNIGHT] = "rule-anti-knight",
    [PM_RULE_ANTI_KING] = "rule-anti-king",
};

static void on_rules_checked(gpointer self, gpointer rules, gpointer result, const GError *error) {
  if (error)
    pm_shell_say(self, "%s", error->message);
  else
    pm_session_change_rules(PM_PLAY_PAGE(self)->session, *(const PmVariants *)rules);
}

static void toggle_rule(GSimpleAction *action, GVariant *unused, gpointer self) {
  static const PmJobType checking = {pm_rules_check_work, on_rules_checked, g_free};
  PmVariants rules = pm_game_puzzle(game_of(self))->variants;
  for (gsize rule = 0; rule < G_N_ELEMENTS(rule_actions); rule++)
    if (g_str_equal(g_action_get_name(G_ACTION(action)), rule_actions[rule]))
      rules = pm_variants_with_rule_set(rules, pm_variants_rule_set(rules) ^ 1U << rule);
  pm_job_start(&PM_PLAY_PAGE(self)->rules_check, &checking, self, g_memdup2(&rules, sizeof rules));
}

static const GActionEntry entries[] = {
    {"hint", hint},
    {"apply-hint", apply_hint},
    {"previous-line", previous_line},
    {"what-if", toggle_what_if},
    {"copy-step", copy_step},
    {"techniques", choose_techniques},
    {"check", check_work},
    {"check-chain", check_chain},
    {"strike-proved", strike_proved},
    {"go-back", go_back},
    {"fill-singles", fill_singles},
    {"reveal", reveal},
    {"solve", solve},
    {"steps", list_steps},
    {"review", review},
    {"restart", restart},
    {"persist", persist},
    {"note-cell", note_cell},
    {"note-game", note_game},
    {"bookmark", bookmark},
    {"cell-candidates", toggle_cell_candidates},
    {"all-candidates", toggle_all_candidates, NULL, "true"},
    {"pause", toggle_pause},
    {"escape", escape},
    {"rule-x", toggle_rule, NULL, "false"},
    {"rule-windoku", toggle_rule, NULL, "false"},
    {"rule-disjoint", toggle_rule, NULL, "false"},
    {"rule-anti-knight", toggle_rule, NULL, "false"},
    {"rule-anti-king", toggle_rule, NULL, "false"},
};

void pm_play_page_update_actions(PmPlayPage *self) {
  static const char *const while_unsolved[] = {"hint",  "fill-singles", "reveal",
                                               "check", "go-back",      "steps"};
  static const char *const while_watching[] = {"solve", "steps", "what-if", "copy-step"};
  const PmGame *game = game_of(self);
  const bool watching = pm_walkthrough_is_active(self->walkthrough);
  const bool playing = game && !watching && !pm_session_is_paused(self->session);
  const bool solved = game && pm_game_is_solved(game);
  for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
    pm_action_set_enabled(self->actions, entries[i].name, playing);
  for (gsize i = 0; i < G_N_ELEMENTS(while_unsolved); i++)
    pm_action_set_enabled(self->actions, while_unsolved[i], playing && !solved);
  for (gsize i = 0; watching && i < G_N_ELEMENTS(while_watching); i++)
    pm_action_set_enabled(self->actions, while_watching[i], true);
  pm_action_set_enabled(self->actions, "review", playing && solved);
  pm_action_set_enabled(self->actions, "pause", game && !solved && !watching);
  pm_action_set_enabled(self->actions, "escape", playing || watching);
  pm_tools_set_resting(self->tools, !playing);

  const bool all = !game || pm_shows_all_candidates(pm_game_puzzle(game), self->settings);
  pm_action_set_enabled(self->actions, "cell-candidates", playing && !all);
  pm_action_set_enabled(self->actions, "all-candidates",
                        (playing || watching) && game &&
                            pm_candidates_setting(pm_game_puzzle(game)));
  g_action_group_change_action_state(G_ACTION_GROUP(self->actions), "all-candidates",
                                     g_variant_new_boolean(all));

  for (gsize i = 0; game && i < G_N_ELEMENTS(rule_actions); i++) {
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self->actions), rule_actions[i]);
    const gboolean on = (pm_variants_rule_set(pm_game_puzzle(game)->variants) & 1U << i) != 0;
    g_simple_action_set_state(G_SIMPLE_ACTION(action), g_variant_new_boolean(on));
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), playing && !game->record->rules_stated);
  }
}

void pm_play_page_add_actions(PmPlayPage *self) {
  static const PmShortcut shortcuts[] = {
      {"h", "play.hint"},
      {"<Shift>h", "play.previous-line"},
      {"g", "play.what-if"},
      {"e", "play.copy-step"},
      {"w", "play.solve"},
      {"r", "play.review"},
      {"a", "play.steps"},
      {"k", "play.check"},
      {"<Shift>k", "play.go-back"},
      {"<Shift>f", "play.fill-singles"},
      {"<Shift>l", "play.check-chain"},
      {"<Control>r", "play.restart"},
      {"n", "play.note-cell"},
      {"<Shift>n", "play.note-game"},
      {"b", "play.bookmark"},
      {"<Shift>p|Pause", "play.pause"},
      {"v", "play.cell-candidates"},
      {"<Shift>v", "play.all-candidates"},
      {"Escape", "play.escape"},
      {"p", "tools.tool::place"},
      {"s", "tools.tool::strike"},
      {"m", "tools.tool::pencil"},
      {"f", "tools.tool::highlight"},
      {"d", "tools.tool::colour-cells"},
      {"c", "tools.tool::colour-candidates"},
      {"o", "tools.tool::circle"},
      {"x", "tools.tool::cross"},
      {"l", "tools.tool::link"},
      {"minus|KP_Subtract|bracketleft", "tools.step-highlight(-1)"},
      {"plus|equal|KP_Add|bracketright", "tools.step-highlight(1)"},
      {"comma", "tools.step-colour(-1)"},
      {"period", "tools.step-colour(1)"},
  };
  self->actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                  self);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "play", G_ACTION_GROUP(self->actions));
  gtk_widget_insert_action_group(GTK_WIDGET(self), "tools", G_ACTION_GROUP(self->tools));
  pm_add_shortcuts(self, shortcuts, G_N_ELEMENTS(shortcuts));
}
