#include "ui/learn/drill-view.h"

#include <glib/gi18n.h>

#include "ui/board/board-view.h"
#include "ui/board/sentence.h"
#include "ui/common/board-layout.h"
#include "ui/common/job.h"
#include "ui/common/objects.h"
#include "ui/render/scene-highlights.h"
#include "ui/render/scene-lesson.h"
#include "ui/steps/step-view.h"

#define SECONDS_TO_CHECK 20.0

struct _PmDrillView {
  AdwBin parent_instance;
  PmBoardView *board;
  GtkLabel *name, *standing, *news, *how;
  GtkSpinner *spinner;
  GtkWidget *endless_buttons, *remark_box, *task_box, *ending_box, *drills_button;
  GtkScrolledWindow *scroller;
  PmSentence *remark, *instruction, *description;
  PmStepView *proof;
  GtkBox *keys;
  GtkButton *main_button, *play_button;

  PmAttempt *attempt;
  GTimer *timer; /* Runs while an unfinished drill is on the screen. */
  GCancellable *checking;
};

G_DEFINE_FINAL_TYPE(PmDrillView, pm_drill_view, ADW_TYPE_BIN)

static bool is_open(const PmDrillView *self) {
  return self->attempt && self->attempt->answer.stage != PM_STAGE_DONE;
}

static void draw(PmDrillView *self) {
  PmScene scene;
  if (!self->attempt) {
    pm_scene_init(&scene, pm_rules_get(PM_STANDARD_RULES), &(PmGrid){0});
    scene.labelled = true;
  } else if (gtk_widget_get_visible(GTK_WIDGET(self->proof))) {
    pm_scene_init_drill(&scene, self->attempt->drill);
    pm_step_view_add_to_scene(self->proof, &scene);
  } else {
    pm_scene_init_attempt(&scene, self->attempt);
  }
  pm_board_view_set_scene(self->board, &scene);
  pm_board_view_show_selection(self->board, is_open(self));
  int digit = 1;
  for (GtkWidget *key = gtk_widget_get_first_child(GTK_WIDGET(self->keys)); key;
       key = gtk_widget_get_next_sibling(key), digit++)
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(key),
                                 self->attempt && self->attempt->lit == digit);
}

static void run_timer(PmDrillView *self) {
  const bool wanted = is_open(self) && gtk_widget_get_mapped(GTK_WIDGET(self));
  if (wanted != g_timer_is_active(self->timer))
    (wanted ? g_timer_continue : g_timer_stop)(self->timer);
}

static const char *how_to_answer(const PmAttempt *attempt) {
  if (attempt->answer.stage == PM_STAGE_PLACE)
    return _("Double-click the candidate, or select its cell and type it.");
  if (attempt->answer.stage == PM_STAGE_PATTERN &&
      pm_task_marking(attempt->drill->step->technique) == PM_MARK_CELLS)
    return _("Click each cell, or press Space on it. Then press Check.");
  return _("Click each candidate, or type it in its cell. Then press Check.");
}

/* NULL if there is nothing to say. */
static const char *where_to_look(const PmAttempt *attempt) {
  if (!pm_cells_empty(attempt->shaded))
    return _("Start from the shaded cells.");
  const PmStep *step = attempt->drill->step;
  if (attempt->answer.stage == pm_task_first_stage(step->technique) && pm_step_lone_digit(step))
    return _("The digits below, or + and −, light one digit at a time.");
  return NULL;
}

static void show_task(PmDrillView *self) {
  const PmAttempt *attempt = self->attempt;
  const PmTechnique technique = attempt->drill->step->technique;
  const PmStage stage = attempt->answer.stage;
  /* The instructions for the easier techniques say what the pattern is. */
  const bool described =
      stage == pm_task_first_stage(technique) &&
      pm_technique_lowest_rating(technique) >= pm_technique_lowest_rating(PM_TECHNIQUE_NAKED_PAIR);
  pm_sentence_set_plain(self->instruction, pm_task_instruction(technique, stage));
  pm_sentence_set_plain(self->description, described ? pm_technique_description(technique) : NULL);
  g_autofree char *how = g_strjoin(" ", how_to_answer(attempt), where_to_look(attempt), NULL);
  gtk_label_set_text(self->how, how);
  gtk_button_set_label(self->main_button, _("Check"));
}

static void update(PmDrillView *self) {
  static const char *const styles[] = {
      [PM_REMARK_HELP] = NULL, [PM_REMARK_PRAISE] = "praise", [PM_REMARK_FAULT] = "fault"};
  GtkWidget *widget = GTK_WIDGET(self);
  const PmAttempt *attempt = self->attempt;
  pm_sentence_set_text(self->remark, attempt ? attempt->remark : NULL);
  gtk_widget_set_visible(self->remark_box, attempt && attempt->remark->string->len);
  gtk_widget_set_css_classes(
      self->remark_box,
      (const char *[]){"remark", attempt ? styles[attempt->remark_kind] : NULL, NULL});
  gtk_widget_set_visible(self->task_box, is_open(self));
  gtk_widget_set_visible(GTK_WIDGET(self->keys), !attempt || is_open(self));
  if (is_open(self))
    show_task(self);
  gtk_spinner_set_spinning(self->spinner, !attempt);
  if (gtk_widget_get_mapped(widget))
    gtk_widget_grab_focus(widget);
  gtk_widget_action_set_enabled(widget, "drill.erase", is_open(self));
  gtk_widget_action_set_enabled(widget, "drill.help", is_open(self));
  gtk_widget_action_set_enabled(widget, "drill.mark", is_open(self));
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
  run_timer(self);
  draw(self);
}

void pm_drill_view_stop_checking(PmDrillView *self) {
  pm_job_cancel(&self->checking);
  gtk_spinner_set_spinning(self->spinner, !self->attempt);
}

void pm_drill_view_show(PmDrillView *self, PmDrill *drill, bool guided) {
  pm_drill_view_stop_checking(self);
  g_clear_pointer(&self->attempt, pm_attempt_free);
  self->attempt = drill ? pm_attempt_new(drill) : NULL;
  if (drill && guided)
    pm_attempt_guide(self->attempt);
  const int start = drill ? MAX(pm_cells_first(self->attempt->shaded), 0) : 0;
  pm_board_view_select(self->board, pm_cells_of(start), start);
  gtk_widget_hide(self->ending_box);
  gtk_widget_hide(GTK_WIDGET(self->proof));
  pm_step_view_show(self->proof, NULL);
  g_timer_start(self->timer);
  update(self);
}

void pm_drill_view_show_ending(PmDrillView *self, const PmDrillEnding *ending) {
  gtk_button_set_label(self->main_button, ending->next);
  gtk_label_set_text(self->news, ending->news);
  gtk_button_set_label(self->play_button, ending->play ? ending->play : "");
  gtk_widget_set_visible(GTK_WIDGET(self->play_button), ending->play != NULL);
  gtk_widget_set_visible(self->drills_button, ending->drills);
  gtk_widget_set_visible(self->ending_box, ending->news != NULL);
}

void pm_drill_view_set_heading(PmDrillView *self, const char *name, const char *standing) {
  gtk_label_set_text(self->name, name);
  gtk_label_set_text(self->standing, standing);
}

void pm_drill_view_set_endless(PmDrillView *self, bool endless) {
  gtk_widget_set_visible(self->endless_buttons, endless);
}

const PmAttempt *pm_drill_view_get_attempt(PmDrillView *self) {
  return self->attempt;
}

gint64 pm_drill_view_get_milliseconds(PmDrillView *self) {
  return (gint64)(1000 * g_timer_elapsed(self->timer, NULL));
}

typedef struct {
  PmDrill *drill;
  PmAnswer answer;
  PmShownStep *shown; /* Made if the answer finishes the drill. */
} Question;

static void free_question(gpointer data) {
  g_autofree Question *question = data;
  pm_drill_unref(question->drill);
  g_clear_pointer(&question->shown, pm_shown_step_unref);
}

static gpointer check_answer(gpointer input, const PmLimit *limit, GError **error) {
  Question *question = input;
  const PmDrill *drill = question->drill;
  const PmLimit brief = pm_limit_new(limit->cancellable, SECONDS_TO_CHECK);
  PmFeedback *feedback = pm_check_answer(&drill->board, drill->step, &question->answer, &brief);
  if (feedback->status == PM_ANSWER_RIGHT &&
      pm_task_stage_after(drill->step->technique, question->answer.stage) == PM_STAGE_DONE)
    question->shown = pm_shown_step_new(drill->step);
  return feedback;
}

static void on_checked(gpointer owner, gpointer input, gpointer feedback, const GError *error) {
  PmDrillView *self = owner;
  const Question *question = input;
  pm_attempt_take_feedback(self->attempt, feedback);
  /* A placed digit speaks for itself, and should be seen in its cell. */
  if (question->shown && !pm_grid_count(&question->answer.placed) &&
      pm_attempt_found_known_step(self->attempt)) {
    gtk_widget_show(GTK_WIDGET(self->proof));
    pm_step_view_show(self->proof, question->shown);
  }
  update(self);
  if (!is_open(self))
    g_signal_emit_by_name(self, "finished");
}

static void check(PmDrillView *self) {
  static const PmJobType job = {check_answer, on_checked, free_question,
                                (GDestroyNotify)pm_feedback_free};
  const Question question = {pm_drill_ref(self->attempt->drill), self->attempt->answer};
  gtk_spinner_start(self->spinner);
  pm_job_start(&self->checking, &job, self, g_memdup2(&question, sizeof question));
}

static void toggle(PmDrillView *self, int cell, int digit) {
  if (!is_open(self))
    return;
  if (pm_attempt_toggle(self->attempt, cell, digit))
    pm_drill_view_stop_checking(self);
  draw(self);
}

static void place(PmDrillView *self, int cell, int digit) {
  PmAnswer *answer = &self->attempt->answer;
  if (!pm_grid_has(&answer->placed, cell, digit))
    toggle(self, cell, digit);
  if (pm_grid_has(&answer->placed, cell, digit))
    check(self);
}

static void light(PmDrillView *self, int digit) {
  if (self->attempt)
    self->attempt->lit = self->attempt->lit == digit ? 0 : digit;
  draw(self);
}

static bool is_placing(const PmDrillView *self) {
  return self->attempt && self->attempt->answer.stage == PM_STAGE_PLACE;
}

static void on_digit_typed(PmDrillView *self, int digit, PmDigitKey key) {
  const PmCellSet selection = pm_board_view_get_selection(self->board);
  if (key == PM_DIGIT_KEY_HIGHLIGHT)
    light(self, digit);
  else if (is_placing(self))
    place(self, pm_board_view_get_cursor(self->board), digit);
  else
    PM_FOR_EACH_CELL (cell, selection)
      toggle(self, cell, digit);
}

static void on_spot_clicked(PmDrillView *self, int cell, int digit, PmClick click) {
  if (!is_open(self))
    return;
  const int meant = pm_attempt_digit_meant(self->attempt, cell, digit);
  if (click == PM_CLICK_DOUBLE && is_placing(self))
    place(self, cell, meant);
  else
    toggle(self, cell, meant);
}

static void erase(PmDrillView *self) {
  pm_drill_view_stop_checking(self);
  if (is_open(self))
    pm_attempt_erase(self->attempt);
  draw(self);
}

static void erase_marks(GtkWidget *widget, const char *action, GVariant *unused) {
  erase(PM_DRILL_VIEW(widget));
}

static void on_key_clicked(PmDrillView *self, GtkButton *key) {
  light(self, g_ascii_digit_value(*gtk_button_get_label(key)));
}

static void mark_selection(GtkWidget *widget, const char *action, GVariant *unused) {
  PmDrillView *self = PM_DRILL_VIEW(widget);
  const PmCellSet selection = pm_board_view_get_selection(self->board);
  PM_FOR_EACH_CELL (cell, selection)
    toggle(self, cell, pm_attempt_digit_meant(self->attempt, cell, 0));
}

static void scan(GtkWidget *widget, const char *action, GVariant *direction) {
  PmDrillView *self = PM_DRILL_VIEW(widget);
  if (!self->attempt)
    return;
  const PmBoard *board = &self->attempt->drill->board;
  PmHighlights highlights = {{self->attempt->lit}};
  pm_highlights_step(&highlights, g_variant_get_int32(direction),
                     pm_board_digits(board, board->open));
  light(self, highlights.digits[0]);
}

static void help(GtkWidget *widget, const char *action, GVariant *unused) {
  PmDrillView *self = PM_DRILL_VIEW(widget);
  pm_drill_view_stop_checking(self);
  pm_attempt_help(self->attempt);
  update(self);
}

static void go_on(GtkWidget *widget, const char *action, GVariant *unused) {
  PmDrillView *self = PM_DRILL_VIEW(widget);
  if (is_open(self))
    check(self);
  else if (self->attempt)
    gtk_widget_activate_action(widget, "learn.next", NULL);
}

static gboolean grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(PM_DRILL_VIEW(widget)->board));
}

static void dispose(GObject *object) {
  PmDrillView *self = PM_DRILL_VIEW(object);
  pm_job_cancel(&self->checking);
  g_clear_pointer(&self->attempt, pm_attempt_free);
  G_OBJECT_CLASS(pm_drill_view_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
  g_timer_destroy(PM_DRILL_VIEW(object)->timer);
  G_OBJECT_CLASS(pm_drill_view_parent_class)->finalize(object);
}

static void install_actions(GtkWidgetClass *klass) {
  static const guint up[] = {GDK_KEY_plus, GDK_KEY_equal, GDK_KEY_KP_Add, GDK_KEY_bracketright};
  static const guint down[] = {GDK_KEY_minus, GDK_KEY_KP_Subtract, GDK_KEY_bracketleft};
  gtk_widget_class_install_action(klass, "drill.go-on", NULL, go_on);
  gtk_widget_class_install_action(klass, "drill.help", NULL, help);
  gtk_widget_class_install_action(klass, "drill.erase", NULL, erase_marks);
  gtk_widget_class_install_action(klass, "drill.mark", NULL, mark_selection);
  gtk_widget_class_install_action(klass, "drill.scan", "i", scan);
  gtk_widget_class_add_binding_action(klass, GDK_KEY_Return, 0, "drill.go-on", NULL);
  gtk_widget_class_add_binding_action(klass, GDK_KEY_KP_Enter, 0, "drill.go-on", NULL);
  gtk_widget_class_add_binding_action(klass, GDK_KEY_h, 0, "drill.help", NULL);
  gtk_widget_class_add_binding_action(klass, GDK_KEY_space, 0, "drill.mark", NULL);
  gtk_widget_class_add_binding_action(klass, GDK_KEY_n, 0, "learn.skip", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(up); i++)
    gtk_widget_class_add_binding_action(klass, up[i], 0, "drill.scan", "i", 1);
  for (gsize i = 0; i < G_N_ELEMENTS(down); i++)
    gtk_widget_class_add_binding_action(klass, down[i], 0, "drill.scan", "i", -1);
}

#define BIND(child) gtk_widget_class_bind_template_child(widget_class, PmDrillView, child)

static void pm_drill_view_class_init(PmDrillViewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  G_OBJECT_CLASS(klass)->finalize = finalize;
  widget_class->grab_focus = grab_focus;
  pm_signal_new(klass, "finished", 0);
  install_actions(widget_class);

  g_type_ensure(PM_TYPE_BOARD_LAYOUT);
  g_type_ensure(PM_TYPE_BOARD_VIEW);
  g_type_ensure(PM_TYPE_SENTENCE);
  g_type_ensure(PM_TYPE_STEP_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "learn/drill-view.ui");
  BIND(board);
  BIND(name);
  BIND(standing);
  BIND(news);
  BIND(how);
  BIND(spinner);
  BIND(endless_buttons);
  BIND(remark_box);
  BIND(task_box);
  BIND(ending_box);
  BIND(drills_button);
  BIND(scroller);
  BIND(remark);
  BIND(instruction);
  BIND(description);
  BIND(proof);
  BIND(keys);
  BIND(main_button);
  BIND(play_button);
}

static void add_key(PmDrillView *self, int digit) {
  const char label[] = {(char)('0' + digit), '\0'};
  g_autofree char *name = g_strdup_printf(_("Light %d"), digit);
  GtkWidget *key = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", label, "focus-on-click", FALSE,
                                "tooltip-text", name, NULL);
  pm_connect(key, "clicked", on_key_clicked, self);
  gtk_box_append(self->keys, key);
}

static void pm_drill_view_init(PmDrillView *self) {
  self->timer = g_timer_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int digit = 1; digit <= PM_DIGITS; digit++)
    add_key(self, digit);
  pm_board_view_keep_label_room(self->board);
  pm_board_view_listen_in(self->board, GTK_WIDGET(self));
  pm_sentences_refer_to(GTK_WIDGET(self), pm_board_view_get_picture(self->board));
  pm_connect(self->board, "digit-typed", on_digit_typed, self);
  pm_connect(self->board, "spot-clicked", on_spot_clicked, self);
  pm_connect(self->board, "erase-typed", erase, self);
  pm_connect(self->proof, "changed", draw, self);
  g_signal_connect_after(self, "map", G_CALLBACK(run_timer), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(run_timer), NULL);
}
