#include <glib/gi18n.h>

#include "ui/common/board-layout.h"
#include "ui/common/job.h"
#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/common/settings.h"
#include "ui/common/shell.h"
#include "ui/layouts/anomaly-list.h"
#include "ui/layouts/explorer-private.h"

G_DEFINE_FINAL_TYPE(PmExplorer, pm_explorer, ADW_TYPE_BIN)

void pm_explorer_analyse(PmExplorer *self, const PmRecord *record) {
  g_auto(PmEditState) start = pm_edit_state_from_record(record);
  pm_puzzle_document_run(self->document, &(PmEdit){PM_EDIT_READ_LAYOUT}, &start);
  gtk_stack_set_visible_child_name(self->tabs, "givens");
}

PmRecord *pm_explorer_dup_record(PmExplorer *self) {
  if (!pm_values_count(&self->puzzle.givens))
    return NULL;
  PmRecord *record = pm_record_copy(pm_puzzle_document_get_state(self->document)->record);
  const PmRating *rating = pm_assessment_get_rating(self->assessment);
  g_free(record->rating);
  record->rating = rating ? pm_rating_to_string(rating) : NULL;
  return record;
}

const PmPuzzle *pm_explorer_get_unique_puzzle(PmExplorer *self) {
  const bool surveyed = pm_puzzle_equal(&self->puzzle, &self->survey.puzzle);
  return surveyed && self->survey.n_solutions == 1 ? &self->puzzle : NULL;
}

/* An empty square fits every arrangement, which is not worth saying. */
static PmArrangementSet find_fitting(PmExplorer *self, int square) {
  const PmArrangementSet fitting = self->survey.analysis.fitting[square];
  return fitting == pm_arrangements_fitting(0) ? 0 : fitting;
}

void pm_explorer_show_choices(PmExplorer *self) {
  const PmEditState *state = pm_puzzle_document_get_state(self->document);
  const int box = pm_cell_box(pm_board_view_get_cursor(self->board));
  const int square = pm_digit_square(self->digit);
  pm_square_chooser_show(self->boxes, state, 0, box, find_fitting(self, box));
  pm_square_chooser_show(self->digits, state, pm_digit_square(1), self->digit ? square : -1,
                         find_fitting(self, square));
}

static void show_heading(PmExplorer *self, const PmRecord *record) {
  const int n_givens = pm_values_count(&record->puzzle.givens);
  g_autoptr(GString) details = g_string_new(NULL);
  g_string_printf(details, ngettext("%d given", "%d givens", n_givens), n_givens);
  if (record->author) {
    g_string_append(details, " · ");
    g_string_append_printf(details, _("By %s"), record->author);
  }
  g_autofree char *rules = !pm_variants_are_standard(record->puzzle.variants)
                               ? pm_variants_describe(record->puzzle.variants)
                               : NULL;
  if (rules)
    g_string_append_printf(details, " · %s", rules);
  gtk_label_set_text(self->title, record->title ? record->title : _("Your Layout"));
  gtk_label_set_text(self->details, details->str);
}

static void show_readout(PmExplorer *self) {
  pm_readout_show(self->readout, &self->survey, self->assessment);
}

static char *describe_hardening(const PmHardening *hardening) {
  g_autofree char *goal = pm_tenths_to_string(hardening->rating_to_beat);
  g_autofree char *best = pm_tenths_to_string(hardening->best_rating);
  GString *text = g_string_new(NULL);
  g_string_printf(
      text, ngettext("%1$d try to beat %2$s.", "%1$d tries to beat %2$s.", hardening->n_tried),
      hardening->n_tried, goal);
  if (hardening->best_rating) {
    g_string_append_c(text, ' ');
    g_string_append_printf(text, _("The best so far rates %s, and is on the board."), best);
  }
  return g_string_free(text, FALSE);
}

static void show_remark(PmExplorer *self) {
  const PmHardening *hardening = pm_puzzle_document_get_hardening(self->document);
  const int n_culprits = pm_cells_count(self->survey.culprits);
  g_autofree char *remark = NULL;
  if (hardening)
    remark = describe_hardening(hardening);
  else if (n_culprits)
    remark = g_strdup_printf(ngettext("The %d given on red leaves no solution: change it.",
                                      "The %d givens on red leave no solution: change one of them.",
                                      n_culprits),
                             n_culprits);
  gtk_label_set_text(self->remark, remark ? remark : "");
  gtk_widget_set_visible(GTK_WIDGET(self->remark), remark != NULL);
  pm_explorer_draw(self);
}

static void on_surveyed(gpointer owner, gpointer puzzle, gpointer survey, const GError *error) {
  PmExplorer *self = owner;
  self->survey = *(const PmSurvey *)survey;
  pm_anomaly_list_fill(self->anomalies, survey);
  show_readout(self);
  pm_explorer_show_choices(self);
  pm_explorer_update_actions(self);
  show_remark(self);
}

static void examine(PmExplorer *self) {
  static const PmJobType job = {pm_survey_work, on_surveyed, g_free, g_free};
  pm_job_start(&self->surveying, &job, self, g_memdup2(&self->puzzle, sizeof self->puzzle));
  pm_assessment_start(self->assessment, &self->puzzle, PM_PATIENCE_LONG);
}

static void show_state(PmExplorer *self) {
  const PmEditState *state = pm_puzzle_document_get_state(self->document);
  const PmPuzzle before = self->puzzle;
  self->puzzle = *pm_edit_state_puzzle(state);
  if (!pm_puzzle_equal(&before, &self->puzzle)) {
    self->examined = false;
    pm_explorer_draw_change(self, &before.givens);
  }
  /* Rating is heavy work, which waits until somebody looks. */
  if (!self->examined && gtk_widget_get_mapped(GTK_WIDGET(self))) {
    self->examined = true;
    examine(self);
  }
  show_heading(self, state->record);
  pm_explorer_show_choices(self);
  pm_explorer_update_actions(self);
  pm_explorer_draw(self);
}

static void on_failed(PmExplorer *self, const char *message) {
  pm_shell_say(self, "%s", message);
}

static gboolean grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(PM_EXPLORER(widget)->board));
}

static void dispose(GObject *object) {
  PmExplorer *self = PM_EXPLORER(object);
  pm_job_cancel(&self->surveying);
  if (self->document) {
    g_signal_handlers_disconnect_by_data(self->document, self);
    g_signal_handlers_disconnect_by_data(self->gallery, self);
  }
  g_clear_object(&self->transition);
  g_clear_object(&self->assessment);
  g_clear_object(&self->actions);
  g_clear_object(&self->settings);
  G_OBJECT_CLASS(pm_explorer_parent_class)->dispose(object);
}

static void bind_models(PmExplorer *self) {
  self->document = pm_workspace_get_layout(self->workspace);
  self->gallery = pm_workspace_get_gallery(self->workspace);
  self->puzzle = *pm_edit_state_puzzle(pm_puzzle_document_get_state(self->document));
  self->assessment = pm_assessment_new(self->ratings, PM_PRIORITY_SHOWN);
  pm_pass_models(self, self->gallery_view);
  g_object_bind_property(self->document, "busy", self->busy, "reveal-child", G_BINDING_SYNC_CREATE);
  g_object_bind_property(self->document, "busy", self->spinner, "spinning", G_BINDING_SYNC_CREATE);
  pm_connect(self->document, "notify::busy", pm_explorer_update_actions, self);
  pm_connect(self->document, "notify::busy", show_remark, self);
  pm_connect(self->document, "progressed", show_remark, self);
  pm_connect(self->document, "changed", show_state, self);
  pm_connect(self->document, "failed", on_failed, self);
  pm_connect(self->assessment, "changed", show_readout, self);
  pm_connect(self->gallery, "changed", pm_explorer_update_actions, self);
  pm_connect(self->board, "selection-changed", pm_explorer_show_choices, self);
  pm_connect(self->settings, "changed::heat-map", pm_explorer_draw, self);
  g_signal_connect_after(self, "map", G_CALLBACK(show_state), NULL);
}

static void pm_explorer_class_init(PmExplorerClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  widget_class->grab_focus = grab_focus;
  pm_class_take_models(klass, bind_models, PM_MODEL(PmExplorer, workspace, PM_TYPE_WORKSPACE),
                       PM_MODEL(PmExplorer, ratings, PM_TYPE_RATINGS));

  g_type_ensure(PM_TYPE_BOARD_LAYOUT);
  g_type_ensure(PM_TYPE_BOARD_VIEW);
  g_type_ensure(PM_TYPE_GALLERY_VIEW);
  g_type_ensure(PM_TYPE_READOUT);
  g_type_ensure(PM_TYPE_SQUARE_CHOOSER);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "layouts/explorer.ui");
  gtk_widget_class_bind_template_child(widget_class, PmExplorer, board);
  gtk_widget_class_bind_template_child(widget_class, PmExplorer, title);
  gtk_widget_class_bind_template_child(widget_class, PmExplorer, details);
  gtk_widget_class_bind_template_child(widget_class, PmExplorer, readout);
  gtk_widget_class_bind_template_child(widget_class, PmExplorer, remark);
  gtk_widget_class_bind_template_child(widget_class, PmExplorer, busy);
  gtk_widget_class_bind_template_child(widget_class, PmExplorer, spinner);
  gtk_widget_class_bind_template_child(widget_class, PmExplorer, tabs);
  gtk_widget_class_bind_template_child(widget_class, PmExplorer, boxes);
  gtk_widget_class_bind_template_child(widget_class, PmExplorer, digits);
  gtk_widget_class_bind_template_child(widget_class, PmExplorer, max_anomalies);
  gtk_widget_class_bind_template_child(widget_class, PmExplorer, keys);
  gtk_widget_class_bind_template_child(widget_class, PmExplorer, anomalies);
  gtk_widget_class_bind_template_child(widget_class, PmExplorer, gallery_view);
}

static void add_digit_keys(PmExplorer *self) {
  for (int digit = 1; digit <= PM_DIGITS; digit++) {
    const char label[] = {(char)('0' + digit), '\0'};
    GtkWidget *key = g_object_new(GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(key), "i", digit);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(key), "layout.type");
    gtk_box_append(self->keys, key);
  }
}

static void pm_explorer_init(PmExplorer *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->settings = pm_settings_new("layouts");
  g_settings_bind(self->settings, "max-anomalies", self->max_anomalies, "value",
                  G_SETTINGS_BIND_DEFAULT);
  add_digit_keys(self);
  pm_explorer_add_animation(self);
  pm_explorer_add_actions(self);
}
