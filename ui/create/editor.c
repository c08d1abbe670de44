#include <glib/gi18n.h>

#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/common/page.h"
#include "ui/common/shell.h"
#include "ui/create/editor-private.h"

static void page_init(PmPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(PmEditor, pm_editor, GTK_TYPE_BOX,
                              G_IMPLEMENT_INTERFACE(PM_TYPE_PAGE, page_init))

static PmRecord *dup_record(PmPage *page) {
  return pm_result_card_dup_record(PM_EDITOR(page)->card);
}

/* Another puzzle brings its own style and symmetry, and no locks. */
static bool take_record(PmPage *page, const PmRecord *record) {
  PmEditor *self = PM_EDITOR(page);
  PmEditState state = pm_edit_state_from_record(record);
  if (!record->rules_stated)
    pm_edit_state_set_rules(&state, pm_editor_puzzle(self)->variants);
  state.plan.level = pm_editor_state(self)->plan.level;
  state.plan.symmetry = pm_puzzle_clue_symmetry(&record->puzzle);
  pm_puzzle_document_commit(self->document, state);
  if (pm_puzzle_is_classic(&record->puzzle) && pm_values_count(&record->puzzle.givens))
    gtk_toggle_button_set_active(self->givens_tool, TRUE);
  else if (gtk_toggle_button_get_active(self->givens_tool))
    gtk_toggle_button_set_active(self->clues_tool, TRUE);
  return true;
}

static bool can_step(PmPage *page, int direction) {
  return pm_puzzle_document_can_step(PM_EDITOR(page)->document, direction);
}

static void step(PmPage *page, int direction) {
  pm_puzzle_document_step(PM_EDITOR(page)->document, direction);
}

static void page_init(PmPageInterface *iface) {
  iface->dup_record = dup_record;
  iface->take_record = take_record;
  iface->can_step = can_step;
  iface->step = step;
}

/* The other tools need every candidate in its place, to be clicked. */
static bool shows_clue_cells(PmEditor *self) {
  const PmPuzzle *puzzle = pm_editor_puzzle(self);
  return gtk_toggle_button_get_active(self->clues_tool) &&
         (pm_puzzle_has_clue_cells(puzzle) || pm_cells_empty(pm_clue_cells(&puzzle->offered)));
}

static void draw(PmEditor *self) {
  if (!pm_editor_is_shown(self))
    return;
  const PmPuzzle *puzzle = pm_editor_puzzle(self);
  const PmSetterPlan *plan = &pm_editor_state(self)->plan;
  g_autofree PmScene *scene = g_new(PmScene, 1);
  if (!pm_findings_compose_step(self->findings, scene)) {
    pm_scene_init_position(scene, puzzle, NULL);
    if (shows_clue_cells(self))
      pm_scene_show_clues(scene, puzzle);
    else
      pm_scene_show_candidates(scene, pm_cells_all());
    const PmCellSet clashes = pm_rules_conflicts(scene->rules, &puzzle->givens);
    PM_FOR_EACH_CELL (cell, clashes)
      scene->cells[cell].ring = scene->cells[cell].value_ink = PM_INK_ERROR;
    pm_scene_fill(scene, plan->locked, PM_INK_FAINT, 0.2);
    PM_FOR_EACH_CELL (cell, plan->locked)
      scene->cells[cell].locked = true;
    const PmCellSet partners = pm_setter_plan_missing_partners(plan, puzzle);
    PM_FOR_EACH_CELL (cell, partners)
      pm_scene_add_outline(scene, (PmOutline){pm_cells_of(cell), PM_INK_FAINT, 1, true});
    pm_findings_mark(self->findings, scene);
  }
  pm_board_view_show_selection(self->board, true);
  pm_board_view_set_scene(self->board, scene);
}

static PmVerdict verdict_of(PmEditor *self) {
  return pm_assessment_get_outcome(pm_result_card_get_assessment(self->card))->verdict;
}

static void on_assessed(PmEditor *self) {
  const bool unique = verdict_of(self) == PM_VERDICT_UNIQUE;
  GtkWidget *widget = GTK_WIDGET(self);
  gtk_widget_action_set_enabled(widget, "editor.make-unique",
                                verdict_of(self) == PM_VERDICT_MULTIPLE);
  gtk_widget_action_set_enabled(widget, "editor.minimize", unique);
  gtk_widget_action_set_enabled(widget, "editor.hide-givens",
                                unique && pm_values_count(&pm_editor_puzzle(self)->givens) > 0);
}

static void show_problem(PmEditor *self, const char *problem) {
  gtk_label_set_text(self->problem, problem ? problem : "");
  gtk_widget_set_visible(GTK_WIDGET(self->problem), problem != NULL);
}

static void show_busy(PmEditor *self) {
  const bool busy = pm_puzzle_document_is_busy(self->document);
  const bool had_focus =
      gtk_widget_has_focus(self->complete_button) || gtk_widget_get_focus_child(self->working);
  gtk_widget_set_visible(self->working, busy);
  gtk_widget_set_visible(self->complete_button, !busy);
  if (had_focus && busy)
    gtk_widget_child_focus(self->working, GTK_DIR_TAB_FORWARD);
  else if (had_focus)
    gtk_widget_grab_focus(self->complete_button);
}

static void stop_working(PmEditor *self) {
  pm_puzzle_document_stop(self->document);
}

/* A puzzle is not assessed until somebody looks. */
static void show_state(PmEditor *self) {
  self->typing_in = NULL;
  self->stale = !pm_editor_is_shown(self);
  if (self->stale)
    return;
  show_problem(self, NULL);
  pm_editor_show_form(self);
  pm_editor_show_rules(self);
  pm_editor_show_lock_button(self);
  pm_result_card_show(self->card, pm_editor_state(self)->record);
  pm_findings_show(self->findings, pm_editor_puzzle(self));
  draw(self);
  pm_page_changed(PM_PAGE(self));
}

static void on_mapped(PmEditor *self) {
  if (self->stale)
    show_state(self);
  draw(self);
}

static void run(PmEditor *self, PmEditOperation operation, const PmEditState *start) {
  show_problem(self, NULL);
  pm_puzzle_document_run(self->document, &(PmEdit){operation, pm_random_fresh_seed()}, start);
}

/* A beginning that was pasted, or made with another tool, has no locks, and is what the setter
 * wants completed. */
static void complete(GtkWidget *widget, const char *action, GVariant *unused) {
  PmEditor *self = PM_EDITOR(widget);
  g_auto(PmEditState) start = pm_editor_copy_state(self);
  const PmCellSet clues = pm_puzzle_clues(pm_editor_puzzle(self));
  if (pm_cells_empty(start.plan.locked) && verdict_of(self) != PM_VERDICT_UNIQUE &&
      pm_cells_count(clues) <= PM_MOST_CLUE_CELLS)
    start.plan.locked = clues;
  run(self, PM_EDIT_COMPLETE, &start);
}

static const char *const edit_actions[] = {
    [PM_EDIT_MAKE_UNIQUE] = "editor.make-unique",
    [PM_EDIT_MINIMIZE] = "editor.minimize",
    [PM_EDIT_HIDE_GIVENS] = "editor.hide-givens",
    [PM_EDIT_RANDOM_SOLUTION] = "editor.from-solution",
};

static void run_edit(GtkWidget *widget, const char *action, GVariant *unused) {
  for (gsize i = 0; i < G_N_ELEMENTS(edit_actions); i++)
    if (g_str_equal(action, edit_actions[i]))
      run(PM_EDITOR(widget), i, NULL);
}

static void start_afresh(GtkWidget *widget, const char *action, GVariant *unused) {
  PmEditor *self = PM_EDITOR(widget);
  PmEditState state = pm_edit_state_new(pm_editor_puzzle(self)->variants);
  state.plan = pm_editor_state(self)->plan;
  state.plan.locked = (PmCellSet){0};
  pm_puzzle_document_commit(self->document, state);
  GtkToggleButton *tool = self->clues_tool;
  if (g_str_equal(action, "editor.from-all"))
    tool = self->candidates_tool;
  else if (g_str_equal(action, "editor.from-givens"))
    tool = self->givens_tool;
  gtk_toggle_button_set_active(tool, TRUE);
}

static void start_from_game(GtkWidget *widget, const char *action, GVariant *unused) {
  const PmGame *game = pm_session_get_game(PM_EDITOR(widget)->session);
  if (!game) {
    pm_shell_say(widget, _("No game is being played"));
    return;
  }
  PmRecord record = *game->record;
  record.rules_stated = true;
  take_record(PM_PAGE(widget), &record);
}

static void bind_models(PmEditor *self) {
  self->document = pm_workspace_get_editor(self->workspace);
  self->stale = true;
  pm_pass_models(self, self->card);
  pm_connect(self->document, "notify::busy", show_busy, self);
  pm_connect(self->document, "changed", show_state, self);
  pm_connect(self->document, "failed", show_problem, self);
  pm_connect(self->findings, "changed", draw, self);
  pm_connect(self->clues_tool, "toggled", draw, self);
  pm_connect(pm_result_card_get_assessment(self->card), "changed", on_assessed, self);
  g_signal_connect_after(self, "map", G_CALLBACK(on_mapped), NULL);
}

static void pm_editor_class_init(PmEditorClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  pm_class_take_models(klass, bind_models, PM_MODEL(PmEditor, session, PM_TYPE_SESSION),
                       PM_MODEL(PmEditor, ratings, PM_TYPE_RATINGS),
                       PM_MODEL(PmEditor, workspace, PM_TYPE_WORKSPACE));
  pm_editor_install_input_actions(widget_class);
  for (gsize i = 0; i < G_N_ELEMENTS(edit_actions); i++)
    gtk_widget_class_install_action(widget_class, edit_actions[i], NULL, run_edit);
  gtk_widget_class_install_action(widget_class, "editor.complete", NULL, complete);
  gtk_widget_class_install_action(widget_class, "editor.from-clues", NULL, start_afresh);
  gtk_widget_class_install_action(widget_class, "editor.from-all", NULL, start_afresh);
  gtk_widget_class_install_action(widget_class, "editor.from-givens", NULL, start_afresh);
  gtk_widget_class_install_action(widget_class, "editor.from-game", NULL, start_from_game);

  g_type_ensure(PM_TYPE_FINDINGS);
  g_type_ensure(PM_TYPE_RESULT_CARD);
  g_type_ensure(PM_TYPE_RULES_ROW);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "create/editor.ui");
#define BIND(name) gtk_widget_class_bind_template_child(widget_class, PmEditor, name)
  BIND(clues_tool);
  BIND(candidates_tool);
  BIND(givens_tool);
  BIND(pad);
  BIND(lock_button);
  BIND(complete_button);
  BIND(working);
  BIND(problem);
  BIND(card);
  BIND(findings);
  BIND(level);
  BIND(style);
  BIND(symmetry);
  BIND(rules);
  BIND(title);
  BIND(author);
#undef BIND
  gtk_widget_class_bind_template_callback(widget_class, stop_working);
}

static void pm_editor_init(PmEditor *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  pm_editor_init_input(self);
  pm_editor_init_form(self);
  pm_editor_init_rules(self);
}
