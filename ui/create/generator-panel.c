#include "ui/create/generator-panel.h"

#include <glib/gi18n.h>

#include "engine/core/error.h"
#include "engine/core/rule-set.h"
#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/common/page.h"
#include "ui/create/batch-row.h"
#include "ui/create/generator-playback.h"
#include "ui/create/generator-progress.h"
#include "ui/create/options-form.h"
#include "ui/create/price-proof.h"
#include "ui/create/result-card.h"
#include "ui/hunt/hunt-dialog.h"
#include "ui/library/add-to-collection.h"

struct _PmGeneratorPanel {
  GtkBox parent_instance;
  GtkStack *commands;
  GtkWidget *generate_button;
  GtkWidget *stop_button;
  AdwBin *progress;
  GtkLabel *problem;
  PmGeneratorPlayback *playback;
  PmResultCard *card;
  PmPriceProof *proof;
  GtkWidget *browser;
  GtkLabel *place;
  PmOptionsForm *form;
  PmBatchRow *batch;
  GtkEditable *seed;
  GtkToggleButton *keep_seed;
  GtkSpinButton *number;

  PmBoardView *board;
  GSettings *settings;
  PmRatings *ratings;
  PmGeneratorJob *job;
  GPtrArray *results; /* Of PmRecord, oldest first. */
  GHashTable *proofs; /* From a result to its PmPrices, if it has any. */
  guint shown;
};

static void page_init(PmPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(PmGeneratorPanel, pm_generator_panel, GTK_TYPE_BOX,
                              G_IMPLEMENT_INTERFACE(PM_TYPE_PAGE, page_init))

static PmRecord *dup_record(PmPage *page) {
  return pm_result_card_dup_record(PM_GENERATOR_PANEL(page)->card);
}

/* A watched run is over for the user only when its last move has been shown. */
static bool is_busy(PmGeneratorPanel *self) {
  return pm_generator_job_is_busy(self->job) || pm_generator_playback_is_running(self->playback);
}

static const PmRecord *shown_record(PmGeneratorPanel *self) {
  return self->results->len && !is_busy(self) ? self->results->pdata[self->shown] : NULL;
}

static bool can_step(PmPage *page, int direction) {
  PmGeneratorPanel *self = PM_GENERATOR_PANEL(page);
  return !is_busy(self) && self->shown + direction < self->results->len;
}

static void show_result(PmGeneratorPanel *self);

static void step(PmPage *page, int direction) {
  PmGeneratorPanel *self = PM_GENERATOR_PANEL(page);
  if (!can_step(page, direction))
    return;
  self->shown += direction;
  pm_generator_playback_follow(self->playback, NULL, PM_STANDARD_RULES);
  show_result(self);
}

static void page_init(PmPageInterface *iface) {
  iface->dup_record = dup_record;
  iface->can_step = can_step;
  iface->step = step;
}

static void draw(PmGeneratorPanel *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  g_autofree PmScene *scene = g_new(PmScene, 1);
  const PmRecord *record = shown_record(self);
  if (pm_generator_playback_is_running(self->playback)) {
    pm_generator_playback_paint(self->playback, scene);
  } else if (record) {
    pm_scene_init_position(scene, &record->puzzle, NULL);
    pm_price_proof_paint(self->proof, scene);
  } else {
    const PmGrid all = pm_grid_full();
    const PmWantedRules rules = pm_wanted_rules_of(g_settings_get_uint(self->settings, "rules"));
    pm_scene_init(scene, pm_rules_get(pm_wanted_rules_sample(rules)), &all);
    for (int candidate = 0; candidate < PM_CANDIDATES; candidate++)
      scene->looks[candidate].fade = 0.6F;
  }
  pm_board_view_show_selection(self->board, false);
  pm_board_view_set_scene(self->board, scene);
}

static void show_problem(PmGeneratorPanel *self, const char *problem) {
  gtk_label_set_text(self->problem, problem ? problem : "");
  gtk_widget_set_visible(GTK_WIDGET(self->problem), problem != NULL);
}

static void show_commands(PmGeneratorPanel *self, bool busy) {
  const bool has_focus = gtk_widget_get_focus_child(GTK_WIDGET(self->commands)) ||
                         gtk_widget_get_focus_child(GTK_WIDGET(self->playback));
  gtk_stack_set_visible_child_name(self->commands, busy ? "busy" : "idle");
  gtk_widget_set_visible(GTK_WIDGET(self->progress),
                         !pm_generator_playback_is_running(self->playback));
  if (has_focus && !pm_generator_playback_is_running(self->playback))
    gtk_widget_grab_focus(busy ? self->stop_button : self->generate_button);
}

static void show_result(PmGeneratorPanel *self) {
  g_autofree char *place =
      g_strdup_printf(_("Result %1$u of %2$u"), self->shown + 1, self->results->len);
  gtk_label_set_text(self->place, place);
  gtk_widget_set_visible(self->browser, self->results->len > 1 && !is_busy(self));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "generator.earlier",
                                can_step(PM_PAGE(self), PM_UNDO));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "generator.later",
                                can_step(PM_PAGE(self), PM_REDO));
  pm_result_card_show(self->card, shown_record(self));
  pm_price_proof_show(self->proof, g_hash_table_lookup(self->proofs, shown_record(self)));
  draw(self);
  pm_page_changed(PM_PAGE(self));
}

static void update(PmGeneratorPanel *self) {
  const char *failure = pm_generator_job_get_failure(self->job);
  if (failure)
    pm_generator_playback_follow(self->playback, NULL, PM_STANDARD_RULES);
  show_problem(self, failure);
  show_commands(self, is_busy(self));
  show_result(self);
}

static void on_job_changed(PmGeneratorPanel *self) {
  const PmRecord *record = pm_generator_job_get_record(self->job);
  if (record) {
    self->shown = self->results->len;
    g_ptr_array_add(self->results, pm_record_copy(record));
    const PmPrices *proof = pm_generator_job_get_proof(self->job);
    if (proof)
      g_hash_table_insert(self->proofs, self->results->pdata[self->shown],
                          g_memdup2(proof, sizeof *proof));
  }
  update(self);
}

static void browse(GtkWidget *widget, const char *action, GVariant *unused) {
  step(PM_PAGE(widget), g_str_equal(action, "generator.earlier") ? PM_UNDO : PM_REDO);
}

static void keep_all(PmGeneratorPanel *self) {
  pm_add_to_collection(self, _("My Puzzles"), self->results);
}

static void on_seed_typed(PmGeneratorPanel *self) {
  gtk_toggle_button_set_active(self->keep_seed, *gtk_editable_get_text(self->seed) != '\0');
}

static bool settle_seed(PmGeneratorPanel *self, PmRequest *request, GError **error) {
  gtk_spin_button_update(self->number);
  request->index = gtk_spin_button_get_value_as_int(self->number);
  g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(self->seed)));
  if (gtk_toggle_button_get_active(self->keep_seed) && *typed &&
      !g_ascii_string_to_unsigned(typed, 10, 0, G_MAXINT64, &request->seed, NULL)) {
    g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID,
                        _("A seed is a whole number of up to 18 digits"));
    return false;
  }
  g_autofree char *text = g_strdup_printf("%" G_GUINT64_FORMAT, request->seed);
  g_signal_handlers_block_by_func(self->seed, on_seed_typed, self);
  gtk_editable_set_text(self->seed, text);
  g_signal_handlers_unblock_by_func(self->seed, on_seed_typed, self);
  return true;
}

static bool read_request(PmGeneratorPanel *self, PmRequest *request, GError **error) {
  *request = pm_request_from_settings(self->settings);
  return pm_saved_options_check(self->settings, error) && settle_seed(self, request, error);
}

static void start_batch(PmGeneratorPanel *self) {
  PmRequest request;
  g_autoptr(GError) error = NULL;
  if (read_request(self, &request, &error))
    pm_batch_row_start(self->batch, &request);
  else
    pm_batch_row_show_problem(self->batch, error->message);
}

static void start(PmGeneratorPanel *self, bool watched) {
  PmRequest request;
  g_autoptr(GError) error = NULL;
  if (!read_request(self, &request, &error)) {
    show_problem(self, error->message);
    return;
  }
  pm_generator_playback_follow(self->playback, NULL, PM_STANDARD_RULES);
  if (!watched) {
    pm_generator_job_start(self->job, &request);
    return;
  }
  pm_generator_playback_follow(self->playback, pm_generator_job_start_watched(self->job, &request),
                               pm_wanted_rules_sample(pm_request_rules(&request)));
  update(self);
}

static void generate(PmGeneratorPanel *self) {
  start(self, false);
}

static void watch(PmGeneratorPanel *self) {
  g_settings_set_uint(self->settings, "method", PM_METHOD_ELIMINATE);
  start(self, true);
}

static void edit_find(GtkWidget *widget, const PmRecord *record) {
  g_signal_emit_by_name(widget, "edit", record);
}

static void hunt(PmGeneratorPanel *self) {
  const PmRecord *record = shown_record(self);
  pm_hunt_dialog_present(self, PM_HUNT_KIND_CANDIDATES,
                         &(PmHuntBoard){record ? &record->puzzle : NULL, false, edit_find});
}

static void stop(PmGeneratorPanel *self) {
  pm_generator_playback_follow(self->playback, NULL, PM_STANDARD_RULES);
  pm_generator_job_stop(self->job);
}

static void edit(PmGeneratorPanel *self) {
  g_signal_emit_by_name(self, "edit", shown_record(self));
}

static void on_options_changed(PmGeneratorPanel *self, const char *key) {
  /* Every pattern is too small at first, and a message would move the cells under the pointer. */
  if (g_str_equal(key, "pattern"))
    return;
  g_autoptr(GError) error = NULL;
  show_problem(self, pm_saved_options_check(self->settings, &error) ? NULL : error->message);
  draw(self);
}

void pm_generator_panel_use_board(PmGeneratorPanel *self, PmBoardView *board) {
  self->board = board;
}

static void bind_models(PmGeneratorPanel *self) {
  pm_pass_models(self, self->card);
}

static void dispose(GObject *object) {
  PmGeneratorPanel *self = PM_GENERATOR_PANEL(object);
  g_clear_object(&self->job);
  g_clear_object(&self->settings);
  g_clear_pointer(&self->results, g_ptr_array_unref);
  g_clear_pointer(&self->proofs, g_hash_table_unref);
  G_OBJECT_CLASS(pm_generator_panel_parent_class)->dispose(object);
}

static void pm_generator_panel_class_init(PmGeneratorPanelClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_class_take_models(klass, bind_models, PM_MODEL(PmGeneratorPanel, ratings, PM_TYPE_RATINGS));
  pm_signal_new(klass, "edit", 1, G_TYPE_POINTER);
  gtk_widget_class_install_action(widget_class, "generator.earlier", NULL, browse);
  gtk_widget_class_install_action(widget_class, "generator.later", NULL, browse);

  g_type_ensure(PM_TYPE_BATCH_ROW);
  g_type_ensure(PM_TYPE_OPTIONS_FORM);
  g_type_ensure(PM_TYPE_PRICE_PROOF);
  g_type_ensure(PM_TYPE_RESULT_CARD);
  g_type_ensure(PM_TYPE_GENERATOR_PLAYBACK);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              PM_RESOURCES "create/generator-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, PmGeneratorPanel, commands);
  gtk_widget_class_bind_template_child(widget_class, PmGeneratorPanel, generate_button);
  gtk_widget_class_bind_template_child(widget_class, PmGeneratorPanel, stop_button);
  gtk_widget_class_bind_template_child(widget_class, PmGeneratorPanel, progress);
  gtk_widget_class_bind_template_child(widget_class, PmGeneratorPanel, problem);
  gtk_widget_class_bind_template_child(widget_class, PmGeneratorPanel, playback);
  gtk_widget_class_bind_template_child(widget_class, PmGeneratorPanel, card);
  gtk_widget_class_bind_template_child(widget_class, PmGeneratorPanel, proof);
  gtk_widget_class_bind_template_child(widget_class, PmGeneratorPanel, form);
  gtk_widget_class_bind_template_child(widget_class, PmGeneratorPanel, browser);
  gtk_widget_class_bind_template_child(widget_class, PmGeneratorPanel, place);
  gtk_widget_class_bind_template_child(widget_class, PmGeneratorPanel, batch);
  gtk_widget_class_bind_template_child(widget_class, PmGeneratorPanel, seed);
  gtk_widget_class_bind_template_child(widget_class, PmGeneratorPanel, keep_seed);
  gtk_widget_class_bind_template_child(widget_class, PmGeneratorPanel, number);
  gtk_widget_class_bind_template_callback(widget_class, generate);
  gtk_widget_class_bind_template_callback(widget_class, watch);
  gtk_widget_class_bind_template_callback(widget_class, hunt);
  gtk_widget_class_bind_template_callback(widget_class, stop);
  gtk_widget_class_bind_template_callback(widget_class, edit);
  gtk_widget_class_bind_template_callback(widget_class, keep_all);
}

static void pm_generator_panel_init(PmGeneratorPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->settings = pm_saved_options("generator");
  self->results = g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free);
  self->proofs = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  self->job = g_object_new(PM_TYPE_GENERATOR_JOB, NULL);
  adw_bin_set_child(self->progress, pm_generator_progress_new(self->job));
  pm_options_form_bind(self->form, self->settings, false);

  pm_connect(self->job, "changed", on_job_changed, self);
  pm_connect(self->batch, "requested", start_batch, self);
  pm_connect(self->playback, "finished", update, self);
  pm_connect(self->playback, "moved", draw, self);
  pm_connect(self->proof, "changed", draw, self);
  pm_connect(self->settings, "changed", on_options_changed, self);
  pm_connect(self->seed, "changed", on_seed_typed, self);
  pm_connect(self->seed, "entry-activated", generate, self);
  g_signal_connect_after(self, "map", G_CALLBACK(draw), NULL);
}
