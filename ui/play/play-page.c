#include "ui/board/sentence.h"
#include "ui/common/job.h"
#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/common/page.h"
#include "ui/common/settings.h"
#include "ui/common/shell.h"
#include "ui/play/checks.h"
#include "ui/play/dead-end-advice.h"
#include "ui/play/play-page-private.h"
#include "ui/play/status.h"
#include "ui/play/verdict.h"

static void page_init(PmPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(PmPlayPage, pm_play_page, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(PM_TYPE_PAGE, page_init))

static PmRecord *dup_record(PmPage *page) {
  PmPlayPage *self = PM_PLAY_PAGE(page);
  const PmGame *game = pm_session_get_game(self->session);
  if (!game)
    return NULL;
  PmRecord *record = pm_game_to_record(game);
  if (pm_walkthrough_is_active(self->walkthrough))
    record->position = pm_walkthrough_get_position(self->walkthrough);
  return record;
}

static bool can_step(PmPage *page, int direction) {
  PmSession *session = PM_PLAY_PAGE(page)->session;
  const PmGame *game = pm_session_get_game(session);
  if (!game || pm_session_is_paused(session) ||
      pm_walkthrough_is_active(PM_PLAY_PAGE(page)->walkthrough))
    return false;
  return direction == PM_UNDO ? game->current > 0 : game->current + 1 < game->history->len;
}

static void step(PmPage *page, int direction) {
  PmSession *session = PM_PLAY_PAGE(page)->session;
  pm_session_go_to(session, (gint64)pm_session_get_game(session)->current + direction);
}

static void page_init(PmPageInterface *iface) {
  iface->dup_record = dup_record;
  iface->can_step = can_step;
  iface->step = step;
}

static gboolean grab_focus(GtkWidget *widget) {
  PmPlayPage *self = PM_PLAY_PAGE(widget);
  if (pm_session_get_game(self->session))
    return gtk_widget_grab_focus(GTK_WIDGET(self->board));
  return gtk_widget_child_focus(gtk_stack_get_visible_child(self->stack), GTK_DIR_TAB_FORWARD);
}

/* What the board says unasked: that it is solved, or that it cannot be. */
static void review_position(PmPlayPage *self) {
  const PmGame *game = pm_session_get_game(self->session);
  self->dead_end = (PmDeadEnd){PM_DEAD_END_NONE};
  PmAdvice *advice = NULL;
  if (game && pm_game_is_solved(game)) {
    advice = pm_advise_on_finish(game);
  } else if (game && !pm_session_is_paused(self->session) &&
             g_settings_get_boolean(self->settings, "show-conflicts")) {
    self->dead_end = pm_dead_end_find(game);
    advice = pm_advise_on_dead_end(&self->dead_end, pm_puzzle_rules(pm_game_puzzle(game)));
  }
  pm_advice_card_show(self->card, advice);
}

static void on_changed(PmPlayPage *self) {
  const PmGame *game = pm_session_get_game(self->session);
  pm_walkthrough_end(self->walkthrough);
  const char *without_game = pm_session_is_loading(self->session) ? "loading" : "welcome";
  gtk_stack_set_visible_child_name(self->stack, game ? "game" : without_game);
  gtk_widget_set_visible(self->review_button, game && pm_game_is_solved(game));
  if (!pm_hints_still_apply(self->hints))
    review_position(self);
  pm_play_page_update_actions(self);
  pm_play_page_draw_change(self, true);
  pm_page_changed(PM_PAGE(self));
}

static void on_opened(PmPlayPage *self) {
  pm_job_cancel(&self->rules_check);
  pm_walkthrough_end(self->walkthrough);
  if (!pm_session_get_game(self->session))
    return;
  gtk_stack_set_visible_child_name(self->stack, "game");
  pm_advice_card_show(self->card, NULL);
  self->called_up = (PmCellSet){0};
  pm_board_view_select(self->board, pm_cells_of(0), 0);
  pm_play_page_draw_change(self, false);
  if (gtk_widget_get_child_visible(GTK_WIDGET(self)))
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void on_walkthrough_toggled(PmPlayPage *self) {
  gtk_stack_set_visible_child(self->panels, pm_walkthrough_is_active(self->walkthrough)
                                                ? GTK_WIDGET(self->walkthrough)
                                                : self->game_panel);
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
  pm_play_page_update_actions(self);
  pm_play_page_draw(self);
  pm_page_changed(PM_PAGE(self));
}

static void on_solved(PmPlayPage *self) {
  adw_animation_play(self->celebration);
}

static void on_ticked(PmPlayPage *self) {
  const bool paused = pm_session_is_paused(self->session);
  if (paused == gtk_widget_get_visible(self->pause_cover))
    return;
  gtk_widget_set_visible(self->pause_cover, paused);
  gtk_widget_set_sensitive(GTK_WIDGET(self->pad), !paused);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  on_changed(self);
}

static void on_tools_changed(PmPlayPage *self) {
  pm_pad_show(self->pad, pm_tools_get_tool(self->tools), pm_tools_get_highlights(self->tools));
  pm_play_page_draw(self);
}

static void on_refused(PmPlayPage *self, const char *reason) {
  pm_shell_say(self, "%s", reason);
}

/* Below a narrow board there is little room, so a card takes the place of the tools. The bar and
 * the digits stay where they are, but for a proof, which needs the whole panel. */
static void arrange_panel(PmPlayPage *self) {
  const bool narrow = pm_board_layout_get_narrow(self->layout);
  g_object_set(self->bar, "orientation",
               narrow ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, NULL);
  gtk_widget_set_hexpand(self->commands, !narrow);
  pm_pad_set_compact(self->pad, narrow);
  pm_pad_show_tools(self->pad, !narrow || !pm_advice_card_get(self->card));
  gtk_widget_set_visible(GTK_WIDGET(self->pad), !pm_advice_card_needs_panel(self->card));
  gtk_widget_set_vexpand(self->verdict, !pm_advice_card_needs_panel(self->card));
}

static void on_card_replaced(PmPlayPage *self) {
  self->selected_since_card = false;
  arrange_panel(self);
}

static void on_selection_changed(PmPlayPage *self) {
  self->selected_since_card = true;
  pm_play_page_draw(self);
}

static gboolean on_query_tooltip(PmPlayPage *self, int x, int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip) {
  const PmGame *game = pm_session_get_game(self->session);
  const int cell = pm_board_view_spot_at(self->board, x, y).cell;
  const char *note = game && cell >= 0 ? pm_game_state(game)->annotations->notes[cell] : NULL;
  gtk_tooltip_set_text(tooltip, note);
  return note != NULL;
}

static void on_mapping(PmPlayPage *self) {
  pm_session_set_in_view(self->session, gtk_widget_get_mapped(GTK_WIDGET(self)));
}

static void dispose(GObject *object) {
  PmPlayPage *self = PM_PLAY_PAGE(object);
  g_signal_handlers_disconnect_by_data(self->session, self);
  pm_job_cancel(&self->rules_check);
  g_clear_object(&self->hints);
  g_clear_object(&self->tools);
  g_clear_object(&self->actions);
  g_clear_object(&self->settings);
  g_clear_object(&self->transition);
  g_clear_object(&self->celebration);
  G_OBJECT_CLASS(pm_play_page_parent_class)->dispose(object);
}

static void bind_session(PmPlayPage *self) {
  pm_pass_models(self, self->status);
  pm_pass_models(self, self->verdict);
  pm_pass_models(self, self->pad);
  pm_pass_models(self, self->notebook);
  pm_pass_models(self, self->walkthrough);
  pm_pass_models(self, self->tools);
  self->hints = pm_hints_new(self->session, self->card);
  pm_notebook_follow(self->notebook, self->board);
  pm_walkthrough_listen_to(self->walkthrough, GTK_WIDGET(self->board));
  pm_board_view_listen_in(self->board, GTK_WIDGET(self));

  pm_connect(self->session, "opened", on_opened, self);
  pm_connect(self->session, "changed", on_changed, self);
  pm_connect(self->session, "solved", on_solved, self);
  pm_connect(self->session, "ticked", on_ticked, self);
  pm_connect(pm_session_get_assessment(self->session), "changed", pm_play_page_draw, self);
  pm_connect(self->settings, "changed", pm_play_page_draw, self);
  pm_connect(self->settings, "changed", pm_play_page_update_actions, self);
  pm_connect(self->settings, "changed::show-conflicts", review_position, self);
  pm_connect(self->tools, "changed", on_tools_changed, self);
  pm_connect(self->tools, "refused", on_refused, self);
  pm_connect(self->card, "changed", pm_play_page_draw, self);
  pm_connect(self->card, "replaced", on_card_replaced, self);
  pm_connect(self->walkthrough, "changed", pm_play_page_draw, self);
  pm_connect(self->walkthrough, "toggled", on_walkthrough_toggled, self);
  pm_connect(self->layout, "notify::narrow", arrange_panel, self);
  pm_connect(self->board, "selection-changed", on_selection_changed, self);
  pm_connect(self->board, "query-tooltip", on_query_tooltip, self);
  g_signal_connect_after(self, "map", G_CALLBACK(on_mapping), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(on_mapping), NULL);
  on_opened(self);
  on_changed(self);
  on_ticked(self);
}

static void pm_play_page_class_init(PmPlayPageClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_class_take_models(klass, bind_session, PM_MODEL(PmPlayPage, session, PM_TYPE_SESSION));
  widget_class->grab_focus = grab_focus;

  g_type_ensure(PM_TYPE_ADVICE_CARD);
  g_type_ensure(PM_TYPE_BOARD_LAYOUT);
  g_type_ensure(PM_TYPE_BOARD_VIEW);
  g_type_ensure(PM_TYPE_NOTEBOOK);
  g_type_ensure(PM_TYPE_PAD);
  g_type_ensure(PM_TYPE_STATUS);
  g_type_ensure(PM_TYPE_VERDICT_BOX);
  g_type_ensure(PM_TYPE_WALKTHROUGH);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "play/play-page.ui");
  gtk_widget_class_bind_template_child(widget_class, PmPlayPage, stack);
  gtk_widget_class_bind_template_child(widget_class, PmPlayPage, layout);
  gtk_widget_class_bind_template_child(widget_class, PmPlayPage, board);
  gtk_widget_class_bind_template_child(widget_class, PmPlayPage, pause_cover);
  gtk_widget_class_bind_template_child(widget_class, PmPlayPage, panels);
  gtk_widget_class_bind_template_child(widget_class, PmPlayPage, game_panel);
  gtk_widget_class_bind_template_child(widget_class, PmPlayPage, bar);
  gtk_widget_class_bind_template_child(widget_class, PmPlayPage, status);
  gtk_widget_class_bind_template_child(widget_class, PmPlayPage, card);
  gtk_widget_class_bind_template_child(widget_class, PmPlayPage, pad);
  gtk_widget_class_bind_template_child(widget_class, PmPlayPage, commands);
  gtk_widget_class_bind_template_child(widget_class, PmPlayPage, review_button);
  gtk_widget_class_bind_template_child(widget_class, PmPlayPage, notebook);
  gtk_widget_class_bind_template_child(widget_class, PmPlayPage, verdict);
  gtk_widget_class_bind_template_child(widget_class, PmPlayPage, walkthrough);
}

static void pm_play_page_init(PmPlayPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->settings = pm_settings_new("play");
  self->tools = pm_tools_new(self->board);
  pm_board_view_keep_label_room(self->board);
  pm_board_view_offer_pencil(self->board);
  pm_sentences_refer_to(GTK_WIDGET(self), pm_board_view_get_picture(self->board));
  pm_play_page_add_animations(self);
  pm_play_page_add_actions(self);
}
