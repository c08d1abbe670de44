#include "ui/learn/lesson-view.h"

#include <glib/gi18n.h>

#include "engine/learn/task.h"
#include "engine/logic/rating.h"
#include "ui/board/sentence.h"
#include "ui/common/board-layout.h"
#include "ui/common/job.h"
#include "ui/common/objects.h"
#include "ui/render/scene-lesson.h"
#include "ui/steps/step-view.h"

enum {
  MOVE_MILLISECONDS = 600,
  LINKS_MILLISECONDS = 1600,
};

struct _PmLessonView {
  AdwBin parent_instance;
  PmBoardLayout *layout;
  PmBoardPicture *picture;
  GtkLabel *name;
  GtkLabel *standing;
  GtkSpinner *spinner;
  GtkScrolledWindow *scroller;
  PmSentence *earlier;
  PmSentence *words;
  PmStepView *proof;
  GtkWidget *overview_button;
  GtkWidget *back_button;
  GtkButton *next_button;
  GtkWidget *drills_button;

  const PmLesson *lesson;
  PmTechnique technique;
  PmDrill *example;
  PmShownStep *shown;
  int move;
  unsigned shown_before; /* Of PmShow. */
  AdwAnimation *drawing;
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE(PmLessonView, pm_lesson_view, ADW_TYPE_BIN)

static int count_moves(const PmLessonView *self) {
  return self->lesson ? pm_lesson_count_moves(self->lesson) : 1;
}

static unsigned shows_now(const PmLessonView *self) {
  return self->lesson ? self->lesson->moves[self->move].shows : PM_SHOW_PROOF;
}

static void draw(PmLessonView *self) {
  PmScene *scene = pm_board_picture_edit_scene(self->picture);
  if (!self->example) {
    pm_scene_init(scene, pm_rules_get(PM_STANDARD_RULES), &(PmGrid){0});
    scene->labelled = true;
    return;
  }
  pm_scene_init_lesson(scene, self->example, self->shown_before, shows_now(self),
                       adw_animation_get_value(self->drawing));
  pm_step_view_add_to_scene(self->proof, scene);
}

static void on_frame(double value, gpointer self) {
  draw(self);
}

static char *describe_standing(const PmLessonView *self) {
  if (self->lesson)
    /* Translators: the number of a lesson, and how far it has come, such as 2 of 4 */
    return g_strdup_printf(_("Lesson %1$d · %2$d of %3$d"), pm_lesson_index(self->lesson) + 1,
                           self->move + 1, count_moves(self));
  const int lowest = pm_technique_lowest_rating(self->technique);
  g_autofree char *rating = pm_tenths_to_string(lowest);
  /* Translators: a level, such as “Hard”, and a rating, such as 4.2 */
  return g_strdup_printf(_("%1$s · rated from %2$s"), pm_level_name(pm_level_of(lowest)), rating);
}

/* Where there is room, the words before stay in view, since the present ones go on from them. */
static void show_earlier_words(PmLessonView *self) {
  g_autoptr(PmText) text = NULL;
  if (self->move > 0 && self->example && !(shows_now(self) & PM_SHOW_PROOF) &&
      !pm_board_layout_get_narrow(self->layout))
    text = pm_lesson_move_text(&self->lesson->moves[self->move - 1], self->example->step);
  pm_sentence_set_plain(self->earlier, text ? text->string->str : NULL);
}

static void show_words(PmLessonView *self) {
  show_earlier_words(self);
  g_autofree char *standing = describe_standing(self);
  gtk_label_set_text(self->standing, standing);
  if (self->lesson && self->example) {
    g_autoptr(PmText) text =
        pm_lesson_move_text(&self->lesson->moves[self->move], self->example->step);
    pm_sentence_set_text(self->words, text);
  } else {
    pm_sentence_set_plain(self->words,
                          self->lesson ? NULL : pm_technique_description(self->technique));
  }
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void show_move(PmLessonView *self, int move) {
  self->move = move;
  const bool last = move + 1 == count_moves(self);
  const bool proof = self->example && shows_now(self) & PM_SHOW_PROOF;
  show_words(self);
  gtk_widget_set_visible(GTK_WIDGET(self->proof), proof);
  pm_step_view_show(self->proof, proof ? self->shown : NULL);
  gtk_spinner_set_spinning(self->spinner, !self->example);
  gtk_button_set_label(self->next_button, !self->lesson ? _("Start Drills")
                                          : last        ? _("Try It")
                                                        : _("Next"));
  if (move == 0 && gtk_widget_get_mapped(GTK_WIDGET(self)))
    gtk_widget_grab_focus(GTK_WIDGET(self));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "lesson.back", move > 0);

  const unsigned links = PM_SHOW_STRONG_LINKS | PM_SHOW_WEAK_LINKS;
  adw_timed_animation_set_duration(
      ADW_TIMED_ANIMATION(self->drawing),
      shows_now(self) & ~self->shown_before & links ? LINKS_MILLISECONDS : MOVE_MILLISECONDS);
  adw_animation_play(self->drawing);
  draw(self);
}

static void turn(GtkWidget *widget, const char *action, GVariant *unused) {
  PmLessonView *self = PM_LESSON_VIEW(widget);
  const int move = self->move + (g_str_equal(action, "lesson.next") ? 1 : -1);
  self->shown_before = shows_now(self);
  if (move < count_moves(self))
    show_move(self, move);
  else
    gtk_widget_activate_action(widget, self->lesson ? "learn.exercises" : "learn.drills", NULL);
}

typedef struct {
  const PmLesson *lesson;
  PmTechnique technique;
  PmDrill *example;
} Search;

static void free_search(gpointer data) {
  g_autofree Search *search = data;
  g_clear_pointer(&search->example, pm_drill_unref);
}

static gpointer find_example(gpointer input, const PmLimit *limit, GError **error) {
  Search *search = input;
  search->example = search->lesson ? pm_lesson_new_example(search->lesson, limit)
                                   : pm_drill_new_example(search->technique, limit);
  return search->example ? pm_shown_step_new(search->example->step) : NULL;
}

static void on_found(gpointer owner, gpointer input, gpointer shown, const GError *error) {
  PmLessonView *self = owner;
  g_return_if_fail(shown);
  self->example = pm_drill_ref(((Search *)input)->example);
  self->shown = pm_shown_step_ref(shown);
  show_move(self, self->move);
}

void pm_lesson_view_stop(PmLessonView *self) {
  pm_job_cancel(&self->job);
}

static void forget_example(PmLessonView *self) {
  pm_lesson_view_stop(self);
  g_clear_pointer(&self->example, pm_drill_unref);
  g_clear_pointer(&self->shown, pm_shown_step_unref);
}

void pm_lesson_view_show(PmLessonView *self, const PmLesson *lesson, PmTechnique technique) {
  static const PmJobType job = {find_example, on_found, free_search,
                                (GDestroyNotify)pm_shown_step_unref};
  forget_example(self);
  self->lesson = lesson;
  self->technique = technique;
  self->shown_before = 0;
  gtk_label_set_text(self->name, lesson ? pm_lesson_title(lesson) : pm_technique_name(technique));
  gtk_widget_set_visible(self->back_button, lesson != NULL);
  gtk_widget_set_visible(self->drills_button, lesson && lesson->kind != PM_LESSON_OPENING);
  gtk_widget_set_visible(GTK_WIDGET(self->next_button), pm_task_exists(technique));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "lesson.next", pm_task_exists(technique));
  show_move(self, 0);
  pm_job_start(&self->job, &job, self, g_memdup2(&(Search){lesson, technique}, sizeof(Search)));
}

static gboolean grab_focus(GtkWidget *widget) {
  const PmLessonView *self = PM_LESSON_VIEW(widget);
  GtkWidget *next = GTK_WIDGET(self->next_button);
  return gtk_widget_grab_focus(gtk_widget_get_visible(next) ? next : self->overview_button);
}

static void dispose(GObject *object) {
  PmLessonView *self = PM_LESSON_VIEW(object);
  forget_example(self);
  g_clear_object(&self->drawing);
  G_OBJECT_CLASS(pm_lesson_view_parent_class)->dispose(object);
}

#define BIND(child) gtk_widget_class_bind_template_child(widget_class, PmLessonView, child)

static void pm_lesson_view_class_init(PmLessonViewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  widget_class->grab_focus = grab_focus;
  gtk_widget_class_install_action(widget_class, "lesson.next", NULL, turn);
  gtk_widget_class_install_action(widget_class, "lesson.back", NULL, turn);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Right, 0, "lesson.next", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, 0, "lesson.back", NULL);

  g_type_ensure(PM_TYPE_BOARD_LAYOUT);
  g_type_ensure(PM_TYPE_BOARD_PICTURE);
  g_type_ensure(PM_TYPE_SENTENCE);
  g_type_ensure(PM_TYPE_STEP_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "learn/lesson-view.ui");
  BIND(layout);
  BIND(earlier);
  BIND(picture);
  BIND(name);
  BIND(standing);
  BIND(spinner);
  BIND(scroller);
  BIND(words);
  BIND(proof);
  BIND(overview_button);
  BIND(back_button);
  BIND(next_button);
  BIND(drills_button);
}

static void pm_lesson_view_init(PmLessonView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->drawing = adw_timed_animation_new(GTK_WIDGET(self), 0, 1, 0,
                                          adw_callback_animation_target_new(on_frame, self, NULL));
  pm_sentences_refer_to(GTK_WIDGET(self), self->picture);
  pm_connect(self->layout, "notify::narrow", show_earlier_words, self);
  pm_connect(self->proof, "changed", draw, self);
}
