#include "ui/create/editor.h"

#include <glib/gi18n.h>

#include "ui/common/labels.h"
#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/common/page.h"
#include "ui/common/shell.h"
#include "ui/create/findings.h"
#include "ui/create/result-card.h"
#include "ui/create/rules-row.h"
#include "ui/editing/workspace.h"
#include "ui/session/session.h"

struct _PmEditor {
  GtkBox parent_instance;
  GtkToggleButton *candidates_tool;
  GtkToggleButton *givens_tool;
  GtkLabel *credit;
  PmResultCard *card;
  GtkWidget *working;
  PmFindings *findings;
  PmRulesRow *rules;

  PmBoardView *board;
  PmSession *session;
  PmRatings *ratings;
  PmWorkspace *workspace;
  PmPuzzleDocument *document; /* The workspace's. */
  bool stale;                 /* The card shows an earlier state, or none. */
};

static void page_init(PmPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(PmEditor, pm_editor, GTK_TYPE_BOX,
                              G_IMPLEMENT_INTERFACE(PM_TYPE_PAGE, page_init))

static const PmPuzzle *puzzle_of(PmEditor *self) {
  return pm_edit_state_puzzle(pm_puzzle_document_get_state(self->document));
}

/* For pm_puzzle_document_commit() to take. */
static PmEditState copy_state(PmEditor *self) {
  return pm_edit_state_copy(pm_puzzle_document_get_state(self->document));
}

static PmRecord *dup_record(PmPage *page) {
  return pm_result_card_dup_record(PM_EDITOR(page)->card);
}

static bool take_record(PmPage *page, const PmRecord *record) {
  PmEditor *self = PM_EDITOR(page);
  PmEditState state = pm_edit_state_from_record(record);
  if (!record->rules_stated)
    pm_edit_state_set_rules(&state, puzzle_of(self)->variants);
  pm_puzzle_document_commit(self->document, state);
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

static bool is_shown(PmEditor *self) {
  return gtk_widget_get_mapped(GTK_WIDGET(self));
}

static void draw(PmEditor *self) {
  if (!is_shown(self))
    return;
  const PmPuzzle puzzle = *puzzle_of(self);
  g_autofree PmScene *scene = g_new(PmScene, 1);
  pm_scene_init_position(scene, &puzzle, NULL);
  const PmCellSet clashes = pm_rules_conflicts(scene->rules, &puzzle.givens);
  PM_FOR_EACH_CELL (cell, clashes)
    scene->cells[cell].ring = scene->cells[cell].value_ink = PM_INK_ERROR;
  pm_findings_mark(self->findings, scene);
  pm_board_view_show_selection(self->board, true);
  pm_board_view_set_scene(self->board, scene);
}

static void on_assessed(PmEditor *self) {
  const PmPuzzle puzzle = *puzzle_of(self);
  PmAssessment *assessment = pm_result_card_get_assessment(self->card);
  const PmOutcome *outcome = pm_assessment_get_outcome(assessment);
  const bool unique = outcome->verdict == PM_VERDICT_UNIQUE;
  GtkWidget *widget = GTK_WIDGET(self);
  gtk_widget_action_set_enabled(widget, "editor.make-unique",
                                outcome->verdict == PM_VERDICT_MULTIPLE);
  gtk_widget_action_set_enabled(widget, "editor.minimize", unique);
  gtk_widget_action_set_enabled(widget, "editor.hide-givens",
                                unique && pm_values_count(&puzzle.givens) > 0);
  pm_findings_show(self->findings, &puzzle, outcome, pm_assessment_is_busy(assessment));
}

static void stop_working(PmEditor *self) {
  pm_puzzle_document_stop(self->document);
}

static void on_rules_changed(PmEditor *self) {
  PmVariants variants = puzzle_of(self)->variants;
  guint flags;
  g_object_get(self->rules, "variants", &flags, NULL);
  variants.flags = flags;
  PmEditState state = copy_state(self);
  pm_edit_state_set_rules(&state, variants);
  pm_puzzle_document_commit(self->document, state);
}

static void show_credit(PmEditor *self, const PmRecord *record) {
  g_autoptr(GString) line = g_string_new(record->title);
  if (record->author)
    pm_label_take_part(line, g_strdup_printf(_("By %s"), record->author));
  gtk_label_set_text(self->credit, line->str);
  gtk_widget_set_visible(GTK_WIDGET(self->credit), line->len > 0);
}

/* A puzzle is not assessed until somebody looks. */
static void show_state(PmEditor *self) {
  self->stale = !is_shown(self);
  if (self->stale)
    return;
  const PmRecord *record = pm_puzzle_document_get_state(self->document)->record;
  g_object_set(self->rules, "variants", (guint)record->puzzle.variants.flags, NULL);
  show_credit(self, record);
  pm_result_card_show(self->card, record);
  pm_page_changed(PM_PAGE(self));
}

static void on_mapped(PmEditor *self) {
  if (self->stale)
    show_state(self);
  draw(self);
}

static void enter_digit(PmEditor *self, PmCellSet cells, int digit, bool other_tool) {
  if (!is_shown(self))
    return;
  PmEditState state = copy_state(self);
  if (gtk_toggle_button_get_active(self->givens_tool) != other_tool)
    pm_edit_state_toggle_given(&state, pm_board_view_get_cursor(self->board), digit);
  else
    pm_edit_state_toggle_candidate(&state, cells, digit);
  if (!pm_puzzle_document_commit(self->document, state))
    pm_shell_say(self, _("A given rules out %d here"), digit);
}

static void on_digit_typed(PmEditor *self, int digit, PmDigitKey key) {
  if (key != PM_DIGIT_KEY_HIGHLIGHT)
    enter_digit(self, pm_board_view_get_selection(self->board), digit, key == PM_DIGIT_KEY_STRIKE);
}

/* A double click comes after a single one, and so counts as the second of two. */
static void on_spot_clicked(PmEditor *self, int cell, int digit, PmClick click) {
  const int given = puzzle_of(self)->givens.cells[cell];
  const bool other_tool = click == PM_CLICK_SECONDARY;
  if (!given || gtk_toggle_button_get_active(self->givens_tool) != other_tool)
    enter_digit(self, pm_cells_of(cell), given ? given : digit, other_tool);
}

static void on_erase_typed(PmEditor *self) {
  if (!is_shown(self))
    return;
  PmEditState state = copy_state(self);
  pm_edit_state_erase(&state, pm_board_view_get_selection(self->board));
  pm_puzzle_document_commit(self->document, state);
}

static void on_failed(PmEditor *self, const char *message) {
  pm_shell_say(self, "%s", message);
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
      pm_puzzle_document_run(PM_EDITOR(widget)->document, &(PmEdit){i, pm_random_fresh_seed()},
                             NULL);
}

static void start_from_all(GtkWidget *widget, const char *action, GVariant *unused) {
  PmEditor *self = PM_EDITOR(widget);
  pm_puzzle_document_commit(self->document, pm_edit_state_new(puzzle_of(self)->variants));
  const bool by_givens = g_str_equal(action, "editor.from-givens");
  gtk_toggle_button_set_active(by_givens ? self->givens_tool : self->candidates_tool, TRUE);
}

static void start_from_game(GtkWidget *widget, const char *action, GVariant *unused) {
  PmEditor *self = PM_EDITOR(widget);
  const PmGame *game = pm_session_get_game(self->session);
  if (game)
    pm_puzzle_document_commit(self->document, pm_edit_state_from_record(game->record));
  else
    pm_shell_say(widget, _("No game is being played"));
}

void pm_editor_use_board(PmEditor *self, PmBoardView *board) {
  self->board = board;
  pm_connect(board, "digit-typed", on_digit_typed, self);
  pm_connect(board, "erase-typed", on_erase_typed, self);
  pm_connect(board, "spot-clicked", on_spot_clicked, self);
}

static void bind_models(PmEditor *self) {
  self->document = pm_workspace_get_editor(self->workspace);
  self->stale = true;
  pm_pass_models(self, self->card);
  g_object_bind_property(self->document, "busy", self->working, "visible", G_BINDING_SYNC_CREATE);
  pm_connect(self->document, "changed", show_state, self);
  pm_connect(self->document, "failed", on_failed, self);
  pm_connect(self->rules, "notify::variants", on_rules_changed, self);
  pm_connect(self->findings, "changed", draw, self);
  pm_connect(pm_result_card_get_assessment(self->card), "changed", on_assessed, self);
  g_signal_connect_after(self, "map", G_CALLBACK(on_mapped), NULL);
}

static void pm_editor_class_init(PmEditorClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  pm_class_take_models(klass, bind_models, PM_MODEL(PmEditor, session, PM_TYPE_SESSION),
                       PM_MODEL(PmEditor, ratings, PM_TYPE_RATINGS),
                       PM_MODEL(PmEditor, workspace, PM_TYPE_WORKSPACE));
  for (gsize i = 0; i < G_N_ELEMENTS(edit_actions); i++)
    gtk_widget_class_install_action(widget_class, edit_actions[i], NULL, run_edit);
  gtk_widget_class_install_action(widget_class, "editor.from-all", NULL, start_from_all);
  gtk_widget_class_install_action(widget_class, "editor.from-givens", NULL, start_from_all);
  gtk_widget_class_install_action(widget_class, "editor.from-game", NULL, start_from_game);

  g_type_ensure(PM_TYPE_FINDINGS);
  g_type_ensure(PM_TYPE_RESULT_CARD);
  g_type_ensure(PM_TYPE_RULES_ROW);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "create/editor.ui");
  gtk_widget_class_bind_template_child(widget_class, PmEditor, candidates_tool);
  gtk_widget_class_bind_template_child(widget_class, PmEditor, givens_tool);
  gtk_widget_class_bind_template_child(widget_class, PmEditor, credit);
  gtk_widget_class_bind_template_child(widget_class, PmEditor, card);
  gtk_widget_class_bind_template_child(widget_class, PmEditor, working);
  gtk_widget_class_bind_template_child(widget_class, PmEditor, findings);
  gtk_widget_class_bind_template_child(widget_class, PmEditor, rules);
  gtk_widget_class_bind_template_callback(widget_class, stop_working);
}

static void pm_editor_init(PmEditor *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
