#include "ui/create/editor.h"

#include <glib/gi18n.h>

#include "engine/generate/setter.h"
#include "ui/common/job.h"
#include "ui/common/objects.h"
#include "ui/common/page.h"
#include "ui/common/shell.h"
#include "ui/create/findings.h"
#include "ui/create/result-card.h"
#include "ui/create/reworks.h"
#include "ui/create/rules-row.h"
#include "ui/create/sketch.h"
#include "ui/session/session.h"

struct _PmEditor {
  GtkBox parent_instance;
  GtkToggleButton *candidates_tool;
  GtkToggleButton *givens_tool;
  PmResultCard *card;
  GtkWidget *working;
  PmFindings *findings;
  PmRulesRow *rules;

  PmBoardView *board;
  PmSketch *sketch;
  GCancellable *job;
};

static void page_init(PmPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(PmEditor, pm_editor, GTK_TYPE_BOX,
                              G_IMPLEMENT_INTERFACE(PM_TYPE_PAGE, page_init))

static PmRecord *dup_record(PmPage *page) {
  return pm_result_card_dup_record(PM_EDITOR(page)->card);
}

static bool take_record(PmPage *page, const PmRecord *record) {
  PmSketch *sketch = PM_EDITOR(page)->sketch;
  PmPuzzle puzzle = record->puzzle;
  if (!record->rules_stated)
    puzzle.variants = pm_sketch_get(sketch).variants;
  pm_sketch_set(sketch, &puzzle);
  return true;
}

static bool can_step(PmPage *page, int direction) {
  return pm_sketch_can_step(PM_EDITOR(page)->sketch, direction);
}

static void step(PmPage *page, int direction) {
  pm_sketch_step(PM_EDITOR(page)->sketch, direction);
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
  const PmPuzzle puzzle = pm_sketch_get(self->sketch);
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
  const PmPuzzle puzzle = pm_sketch_get(self->sketch);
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
  pm_job_cancel(&self->job);
  gtk_widget_hide(self->working);
}

static void on_rules_changed(PmEditor *self) {
  PmPuzzle puzzle = pm_sketch_get(self->sketch);
  guint flags;
  g_object_get(self->rules, "variants", &flags, NULL);
  puzzle.variants.flags = flags;
  pm_sketch_set(self->sketch, &puzzle);
}

static void on_sketch_changed(PmEditor *self) {
  const PmPuzzle puzzle = pm_sketch_get(self->sketch);
  g_autoptr(PmRecord) record = pm_record_new(&puzzle);
  record->rules_stated = true;
  stop_working(self);
  g_object_set(self->rules, "variants", (guint)puzzle.variants.flags, NULL);
  pm_result_card_show(self->card, record);
  pm_page_changed(PM_PAGE(self));
}

/* The last run's puzzle is not assessed until somebody looks. */
static void on_mapped(PmEditor *self) {
  if (!gtk_widget_get_visible(GTK_WIDGET(self->card)))
    on_sketch_changed(self);
  draw(self);
}

static void enter_digit(PmEditor *self, PmCellSet cells, int digit, bool other_tool) {
  if (!is_shown(self))
    return;
  if (gtk_toggle_button_get_active(self->givens_tool) != other_tool)
    pm_sketch_toggle_given(self->sketch, pm_board_view_get_cursor(self->board), digit);
  else if (!pm_sketch_toggle_candidate(self->sketch, cells, digit))
    pm_shell_say(self, _("A given rules out %d here"), digit);
}

static void on_digit_typed(PmEditor *self, int digit, PmDigitKey key) {
  if (key != PM_DIGIT_KEY_HIGHLIGHT)
    enter_digit(self, pm_board_view_get_selection(self->board), digit, key == PM_DIGIT_KEY_STRIKE);
}

/* A double click comes after a single one, and so counts as the second of two. */
static void on_spot_clicked(PmEditor *self, int cell, int digit, PmClick click) {
  const int given = pm_sketch_get(self->sketch).givens.cells[cell];
  const bool other_tool = click == PM_CLICK_SECONDARY;
  if (!given || gtk_toggle_button_get_active(self->givens_tool) != other_tool)
    enter_digit(self, pm_cells_of(cell), given ? given : digit, other_tool);
}

static void on_erase_typed(PmEditor *self) {
  if (is_shown(self))
    pm_sketch_clear(self->sketch, pm_board_view_get_selection(self->board));
}

static void on_reworked(gpointer owner, gpointer input, gpointer unused, const GError *error) {
  PmEditor *self = owner;
  const PmReworkOrder *order = input;
  stop_working(self);
  if (error)
    pm_shell_say(self, "%s", error->message);
  else if (!pm_sketch_set(self->sketch, &order->puzzle))
    pm_shell_say(self, _("There was nothing to change"));
}

static const struct {
  const char *action;
  PmRework rework;
} reworks[] = {
    {"editor.make-unique", pm_make_unique},
    {"editor.minimize", pm_rework_minimize},
    {"editor.hide-givens", pm_make_pencilmark},
    {"editor.from-solution", pm_rework_into_solution},
};

static void rework(GtkWidget *widget, const char *action, GVariant *unused) {
  static const PmJobType job = {pm_rework_run, on_reworked, g_free};
  PmEditor *self = PM_EDITOR(widget);
  PmReworkOrder order = {.puzzle = pm_sketch_get(self->sketch)};
  for (gsize i = 0; i < G_N_ELEMENTS(reworks); i++)
    if (g_str_equal(action, reworks[i].action))
      order.rework = reworks[i].rework;
  pm_job_start(&self->job, &job, self, g_memdup2(&order, sizeof order));
  gtk_widget_show(self->working);
}

static void start_from_all(GtkWidget *widget, const char *action, GVariant *unused) {
  const PmEditor *self = PM_EDITOR(widget);
  const PmPuzzle puzzle =
      pm_puzzle_from_givens(pm_sketch_get(self->sketch).variants, &(PmValues){0});
  pm_sketch_set(self->sketch, &puzzle);
  const bool by_givens = g_str_equal(action, "editor.from-givens");
  gtk_toggle_button_set_active(by_givens ? self->givens_tool : self->candidates_tool, TRUE);
}

static void start_from_game(GtkWidget *widget, const char *action, GVariant *unused) {
  const PmGame *game = pm_session_get_game(pm_session_get_default());
  if (game)
    pm_sketch_set(PM_EDITOR(widget)->sketch, pm_game_puzzle(game));
  else
    pm_shell_say(widget, _("No game is being played"));
}

void pm_editor_use_board(PmEditor *self, PmBoardView *board) {
  self->board = board;
  pm_connect(board, "digit-typed", on_digit_typed, self);
  pm_connect(board, "erase-typed", on_erase_typed, self);
  pm_connect(board, "spot-clicked", on_spot_clicked, self);
}

static void dispose(GObject *object) {
  pm_job_cancel(&PM_EDITOR(object)->job);
  g_clear_object(&PM_EDITOR(object)->sketch);
  G_OBJECT_CLASS(pm_editor_parent_class)->dispose(object);
}

static void pm_editor_class_init(PmEditorClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  for (gsize i = 0; i < G_N_ELEMENTS(reworks); i++)
    gtk_widget_class_install_action(widget_class, reworks[i].action, NULL, rework);
  gtk_widget_class_install_action(widget_class, "editor.from-all", NULL, start_from_all);
  gtk_widget_class_install_action(widget_class, "editor.from-givens", NULL, start_from_all);
  gtk_widget_class_install_action(widget_class, "editor.from-game", NULL, start_from_game);

  g_type_ensure(PM_TYPE_FINDINGS);
  g_type_ensure(PM_TYPE_RESULT_CARD);
  g_type_ensure(PM_TYPE_RULES_ROW);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "create/editor.ui");
  gtk_widget_class_bind_template_child(widget_class, PmEditor, candidates_tool);
  gtk_widget_class_bind_template_child(widget_class, PmEditor, givens_tool);
  gtk_widget_class_bind_template_child(widget_class, PmEditor, card);
  gtk_widget_class_bind_template_child(widget_class, PmEditor, working);
  gtk_widget_class_bind_template_child(widget_class, PmEditor, findings);
  gtk_widget_class_bind_template_child(widget_class, PmEditor, rules);
  gtk_widget_class_bind_template_callback(widget_class, stop_working);
}

static void pm_editor_init(PmEditor *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->sketch = g_object_new(PM_TYPE_SKETCH, NULL);
  pm_connect(self->sketch, "changed", on_sketch_changed, self);
  pm_connect(self->rules, "notify::variants", on_rules_changed, self);
  pm_connect(self->findings, "changed", draw, self);
  pm_connect(pm_result_card_get_assessment(self->card), "changed", on_assessed, self);
  g_signal_connect_after(self, "map", G_CALLBACK(on_mapped), NULL);
}
