/* Leads from the overview to a lesson, its exercises and drills, and records how they went. */
#include "ui/learn/learn-page.h"

#include <glib/gi18n.h>

#include "engine/generate/request.h"
#include "ui/common/job.h"
#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/common/page.h"
#include "ui/common/shell.h"
#include "ui/learn/drill-supply.h"
#include "ui/learn/drill-view.h"
#include "ui/learn/learner.h"
#include "ui/learn/lesson-view.h"
#include "ui/learn/overview.h"
#include "ui/learn/worksheet-dialog.h"

struct _PmLearnPage {
  AdwBin parent_instance;
  GtkStack *stack;
  PmOverview *overview;
  PmLessonView *lesson_view;
  PmDrillView *drill_view;

  PmLearner *learner;
  const PmLesson *lesson; /* NULL for a reference page, and for endless drills. */
  PmTechnique technique;
  int exercise; /* Of the lesson, from 0. */
  PmDrillSupply supply;
  GCancellable *job; /* Makes a puzzle to play. */
};

static void page_init(PmPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(PmLearnPage, pm_learn_page, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(PM_TYPE_PAGE, page_init))

static bool is_showing(const PmLearnPage *self, gpointer view) {
  return gtk_stack_get_visible_child(self->stack) == view;
}

static bool is_opening(const PmLearnPage *self) {
  return self->lesson && self->lesson->kind == PM_LESSON_OPENING;
}

static bool is_guided(const PmLearnPage *self) {
  return self->lesson && self->exercise == 0;
}

static void turn_to(PmLearnPage *self, gpointer view) {
  pm_job_cancel(&self->job);
  pm_drill_supply_stop(&self->supply);
  pm_lesson_view_stop(self->lesson_view);
  pm_drill_view_stop_checking(self->drill_view);
  gtk_stack_set_visible_child(self->stack, view);
  gtk_widget_grab_focus(view);
  pm_page_changed(PM_PAGE(self));
}

static void explain(PmLearnPage *self, const PmLesson *lesson, PmTechnique technique) {
  self->lesson = lesson;
  self->technique = technique;
  turn_to(self, self->lesson_view);
  pm_lesson_view_show(self->lesson_view, lesson, technique);
}

static void show_heading(PmLearnPage *self) {
  const PmAttempt *attempt = pm_drill_view_get_attempt(self->drill_view);
  const PmTechnique technique = attempt ? attempt->drill->step->technique : self->technique;
  g_autofree char *standing = NULL;
  if (is_opening(self))
    standing = g_strdup_printf(_("Step %1$d: %2$s"), self->exercise + 1,
                               attempt ? pm_technique_name(technique) : "");
  else if (self->lesson)
    standing = g_strdup_printf(_("Exercise %1$d of %2$d"), self->exercise + 1, PM_LESSON_EXERCISES);
  else
    standing = pm_label_score(&pm_learner_get_standing(self->learner)->scores[technique]);
  pm_drill_view_set_heading(
      self->drill_view, self->lesson ? pm_lesson_title(self->lesson) : pm_technique_name(technique),
      standing ? standing : _("Drills"));
}

static void show_drill(gpointer page, PmDrill *drill) {
  PmLearnPage *self = page;
  pm_drill_view_show(self->drill_view, drill, is_guided(self));
  show_heading(self);
  pm_page_changed(PM_PAGE(self));
}

static void request_drill(PmLearnPage *self) {
  const PmAttempt *last = pm_drill_view_get_attempt(self->drill_view);
  if (is_opening(self) && self->exercise > 0)
    pm_drill_supply_request_after(&self->supply, last->drill, &last->answer.struck);
  else if (is_opening(self))
    pm_drill_supply_request_opening(&self->supply);
  else
    pm_drill_supply_request(&self->supply, self->technique);
  if (self->supply.fetching)
    show_drill(self, NULL);
}

static void practise(PmLearnPage *self, const PmLesson *lesson, PmTechnique technique) {
  self->lesson = lesson;
  self->technique = technique;
  self->exercise = 0;
  turn_to(self, self->drill_view);
  pm_drill_view_set_endless(self->drill_view, !lesson);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "learn.skip", !lesson);
  request_drill(self);
}

void pm_learn_page_explain(PmLearnPage *self, PmTechnique technique) {
  explain(self, pm_lesson_of_technique(technique), technique);
}

void pm_learn_page_drill(PmLearnPage *self, PmTechnique technique) {
  if (pm_task_exists(technique))
    practise(self, NULL, technique);
  else
    explain(self, NULL, technique);
}

void pm_learn_page_go_on(PmLearnPage *self) {
  const PmSuggestion next = pm_standing_suggest(pm_learner_get_standing(self->learner));
  (next.lesson ? explain : practise)(self, next.lesson, next.technique);
}

static bool ends_lesson(const PmLearnPage *self) {
  const PmAttempt *attempt = pm_drill_view_get_attempt(self->drill_view);
  if (is_opening(self))
    return pm_grid_count(&attempt->answer.placed) > 0;
  return self->lesson && self->exercise + 1 == PM_LESSON_EXERCISES;
}

static const PmLesson *lesson_after(const PmLesson *lesson) {
  const int index = pm_lesson_index(lesson) + 1;
  return index < pm_course_count() ? pm_course_lesson(index) : NULL;
}

static void record_drill(PmLearnPage *self) {
  const PmAttempt *attempt = pm_drill_view_get_attempt(self->drill_view);
  pm_learner_add(self->learner,
                 (PmAchievement){NULL, attempt->drill->step->technique, attempt->clean,
                                 pm_drill_view_get_milliseconds(self->drill_view)});
}

static PmDrillEnding ending_of_lesson(const PmLearnPage *self) {
  const PmLesson *next = lesson_after(self->lesson);
  PmDrillEnding ending = {next ? _("Next Lesson") : _("Finish"), _("Lesson finished"),
                          .drills = !is_opening(self)};
  if (is_opening(self)) {
    ending.news = _("You are through to the first digit, and the rest goes the same way.");
    ending.play = _("Finish This Puzzle");
  } else if (!next || next->level != self->lesson->level) {
    ending.news = _("That was the last lesson of this part. Try it out on a whole puzzle.");
    ending.play = _("Play a Puzzle");
  }
  return ending;
}

static void on_finished(PmLearnPage *self) {
  const PmScore *score = &pm_learner_get_standing(self->learner)->scores[self->technique];
  const bool was_learnt = pm_score_is_learnt(score);
  PmDrillEnding ending = {self->lesson ? _("Next") : _("Next Drill")};
  if (!is_guided(self))
    record_drill(self);
  if (ends_lesson(self)) {
    pm_learner_add(self->learner, (PmAchievement){self->lesson});
    ending = ending_of_lesson(self);
  } else if (!self->lesson && !was_learnt && pm_score_is_learnt(score)) {
    ending.news = _("You have learnt this technique.");
  }
  pm_drill_view_show_ending(self->drill_view, &ending);
  show_heading(self);
}

static void go_next(GtkWidget *widget, const char *action, GVariant *unused) {
  PmLearnPage *self = PM_LEARN_PAGE(widget);
  const PmLesson *next = self->lesson ? lesson_after(self->lesson) : NULL;
  if (!ends_lesson(self)) {
    self->exercise++;
    request_drill(self);
  } else if (next) {
    explain(self, next, next->technique);
  } else {
    turn_to(self, self->overview);
  }
}

/* A drill that has gone wrong counts, finished or not. */
static void skip(GtkWidget *widget, const char *action, GVariant *unused) {
  PmLearnPage *self = PM_LEARN_PAGE(widget);
  const PmAttempt *attempt = pm_drill_view_get_attempt(self->drill_view);
  if (attempt && !attempt->clean && attempt->answer.stage != PM_STAGE_DONE)
    record_drill(self);
  if (attempt)
    request_drill(self);
}

static gpointer make_puzzle(gpointer level, const PmLimit *limit, GError **error) {
  PmRequest request = pm_request_new(PM_METHOD_GRADED);
  request.seed = pm_random_fresh_seed();
  request.level = GPOINTER_TO_INT(level);
  return pm_request_run(&request, (PmGeneration){.limit = limit}, error);
}

static void on_puzzle_made(gpointer self, gpointer level, gpointer record, const GError *error) {
  if (record)
    pm_shell_play(self, record);
  else
    pm_shell_say(self, "%s", error->message);
}

static void play(GtkWidget *widget, const char *action, GVariant *unused) {
  static const PmJobType job = {make_puzzle, on_puzzle_made, NULL, (GDestroyNotify)pm_record_free};
  PmLearnPage *self = PM_LEARN_PAGE(widget);
  const PmAttempt *attempt = pm_drill_view_get_attempt(self->drill_view);
  if (!is_opening(self)) {
    pm_job_start(&self->job, &job, self, GINT_TO_POINTER(self->lesson->level));
    return;
  }
  g_autoptr(PmRecord) record = pm_record_copy(attempt->drill->record);
  PmStep answer = {
      .candidates = {
          [PM_ROLE_PLACE] = attempt->answer.placed, [PM_ROLE_REMOVE] = attempt->answer.struck}};
  pm_step_apply(&answer, &record->position);
  pm_shell_play(self, record);
}

static void open_lesson(GtkWidget *widget, const char *action, GVariant *index) {
  const PmLesson *lesson = pm_course_lesson(g_variant_get_int32(index));
  explain(PM_LEARN_PAGE(widget), lesson, lesson->technique);
}

static void open_exercises(GtkWidget *widget, const char *action, GVariant *unused) {
  PmLearnPage *self = PM_LEARN_PAGE(widget);
  practise(self, self->lesson, self->technique);
}

static void open_drills(GtkWidget *widget, const char *action, GVariant *unused) {
  pm_learn_page_drill(PM_LEARN_PAGE(widget), PM_LEARN_PAGE(widget)->technique);
}

static void open_explanation(GtkWidget *widget, const char *action, GVariant *unused) {
  PmLearnPage *self = PM_LEARN_PAGE(widget);
  explain(self, self->lesson ? self->lesson : pm_lesson_of_technique(self->technique),
          self->technique);
}

static void open_overview(GtkWidget *widget, const char *action, GVariant *unused) {
  turn_to(PM_LEARN_PAGE(widget), PM_LEARN_PAGE(widget)->overview);
}

static PmRecord *dup_record(PmPage *page) {
  const PmLearnPage *self = PM_LEARN_PAGE(page);
  const PmAttempt *attempt = pm_drill_view_get_attempt(self->drill_view);
  return attempt && is_showing(self, self->drill_view) ? pm_record_copy(attempt->drill->record)
                                                       : NULL;
}

static bool print(PmPage *page) {
  const PmLearnPage *self = PM_LEARN_PAGE(page);
  if (is_showing(self, self->overview) || is_opening(self) || !pm_task_exists(self->technique))
    return false;
  pm_worksheet_dialog_present(GTK_WIDGET(page), self->technique);
  return true;
}

static void page_init(PmPageInterface *iface) {
  iface->print = print;
  iface->dup_record = dup_record;
}

static gboolean grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(gtk_stack_get_visible_child(PM_LEARN_PAGE(widget)->stack));
}

static void say(PmLearnPage *self, const char *notice) {
  pm_shell_say(self, "%s", notice);
}

static void bind_models(PmLearnPage *self) {
  pm_pass_models(self, self->overview);
  pm_connect(self->learner, "notice", say, self);
}

static void dispose(GObject *object) {
  PmLearnPage *self = PM_LEARN_PAGE(object);
  pm_job_cancel(&self->job);
  pm_drill_supply_stop(&self->supply);
  G_OBJECT_CLASS(pm_learn_page_parent_class)->dispose(object);
}

static void pm_learn_page_class_init(PmLearnPageClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  widget_class->grab_focus = grab_focus;
  pm_class_take_models(klass, bind_models, PM_MODEL(PmLearnPage, learner, PM_TYPE_LEARNER));
  gtk_widget_class_install_action(widget_class, "learn.lesson", "i", open_lesson);
  gtk_widget_class_install_action(widget_class, "learn.exercises", NULL, open_exercises);
  gtk_widget_class_install_action(widget_class, "learn.drills", NULL, open_drills);
  gtk_widget_class_install_action(widget_class, "learn.explain", NULL, open_explanation);
  gtk_widget_class_install_action(widget_class, "learn.overview", NULL, open_overview);
  gtk_widget_class_install_action(widget_class, "learn.next", NULL, go_next);
  gtk_widget_class_install_action(widget_class, "learn.skip", NULL, skip);
  gtk_widget_class_install_action(widget_class, "learn.play", NULL, play);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "learn.overview", NULL);
}

static gpointer add_view(PmLearnPage *self, GType type) {
  GtkWidget *view = g_object_new(type, NULL);
  gtk_stack_add_child(self->stack, view);
  return view;
}

static void pm_learn_page_init(PmLearnPage *self) {
  self->supply = (PmDrillSupply){show_drill, self};
  self->stack = g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  self->overview = add_view(self, PM_TYPE_OVERVIEW);
  self->lesson_view = add_view(self, PM_TYPE_LESSON_VIEW);
  self->drill_view = add_view(self, PM_TYPE_DRILL_VIEW);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->stack));
  pm_connect(self->drill_view, "finished", on_finished, self);
}
