#include "ui/play/review/review-window.h"

#include <glib/gi18n.h>

#include "ui/board/board-picture.h"
#include "ui/common/board-layout.h"
#include "ui/common/dialog.h"
#include "ui/common/job.h"
#include "ui/common/objects.h"
#include "ui/common/settings.h"
#include "ui/play/candidate-display.h"
#include "ui/play/review/replay.h"
#include "ui/play/review/review-sections.h"
#include "ui/play/solve/playback-controls.h"

G_DECLARE_FINAL_TYPE(PmReviewWindow, pm_review_window, PM, REVIEW_WINDOW, AdwWindow)

struct _PmReviewWindow {
  AdwWindow parent_instance;
  GtkStack *stack;
  PmBoardLayout *layout;
  PmBoardPicture *board;
  PmPlaybackControls *controls;
  GtkLabel *caption;
  GtkBox *sections;

  GSettings *settings;
  PmGame *game;
  int rating; /* 0 if it is not known. */
  GCancellable *job;
  PmGameReview *review;
  PmFrameSequence *replay;
};

G_DEFINE_FINAL_TYPE(PmReviewWindow, pm_review_window, ADW_TYPE_WINDOW)

static void on_moved(PmReviewWindow *self) {
  const guint frame = pm_playback_controls_get_frame(self->controls);
  const PmPosition position = PM_FRAME_SEQUENCE_CALL(self->replay, position, frame);
  PmScene *scene = pm_board_picture_edit_scene(self->board);
  pm_scene_init_position(scene, pm_game_puzzle(self->game), &position);
  pm_scene_choose_candidates(scene, pm_game_puzzle(self->game), self->settings, (PmCellSet){0});
  PM_FRAME_SEQUENCE_CALL(self->replay, add_to_scene, frame, 1, scene);
  scene->labelled = true;
  g_autofree char *caption = PM_FRAME_SEQUENCE_CALL(self->replay, describe, frame, 0, NULL);
  gtk_label_set_text(self->caption, caption);
}

typedef struct {
  PmGame *game;
  PmGameReview *review;
} Work;

static void free_work(gpointer data) {
  Work *work = data;
  pm_game_free(work->game);
  pm_game_review_free(work->review);
  g_free(work);
}

static gpointer make_review(gpointer input, const PmLimit *limit, GError **error) {
  Work *work = input;
  work->review = pm_game_review_new(work->game, limit->cancellable);
  return NULL;
}

static void on_reviewed(gpointer owner, gpointer input, gpointer unused, const GError *error) {
  PmReviewWindow *self = owner;
  Work *work = input;
  self->game = g_steal_pointer(&work->game);
  self->review = g_steal_pointer(&work->review);
  self->replay = PM_FRAME_SEQUENCE(pm_replay_new(self->review));
  pm_review_add_sections(self->sections, self->review, self->game,
                         pm_level_of(self->rating ? self->rating : self->review->path.hardest));
  pm_playback_controls_load(self->controls, self->replay);
  gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->layout));
  gtk_widget_child_focus(GTK_WIDGET(self->sections), GTK_DIR_TAB_FORWARD);
}

static PmPlaybackControls *controls_of(GtkWidget *widget) {
  return PM_REVIEW_WINDOW(widget)->controls;
}

static void toggle_playing(GtkWidget *widget, const char *name, GVariant *unused) {
  if (PM_REVIEW_WINDOW(widget)->replay)
    pm_playback_controls_set_playing(controls_of(widget),
                                     !pm_playback_controls_is_playing(controls_of(widget)));
}

static void step(GtkWidget *widget, const char *name, GVariant *direction) {
  if (PM_REVIEW_WINDOW(widget)->replay)
    pm_playback_controls_step(controls_of(widget), g_variant_get_int32(direction));
}

/* Before the window takes the arrows to move the focus. */
static gboolean on_key(PmReviewWindow *self, guint keyval) {
  if (keyval != GDK_KEY_Left && keyval != GDK_KEY_Right)
    return GDK_EVENT_PROPAGATE;
  return gtk_widget_activate_action(GTK_WIDGET(self), "solve.step", "i",
                                    keyval == GDK_KEY_Left ? -1 : 1);
}

static void show_moment(GtkWidget *widget, const char *name, GVariant *index) {
  pm_playback_controls_go_to(controls_of(widget), g_variant_get_uint32(index));
}

static void leave_for(GtkWidget *widget, const char *action, GVariant *target) {
  GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(widget));
  gtk_widget_activate_action_variant(GTK_WIDGET(parent), action, target);
  gtk_window_close(GTK_WINDOW(widget));
}

static void learn(GtkWidget *widget, const char *name, GVariant *technique) {
  leave_for(widget, "win.learn", technique);
}

static void drill(GtkWidget *widget, const char *name, GVariant *technique) {
  leave_for(widget, "win.drill", technique);
}

static void play(GtkWidget *widget, const char *name, GVariant *level) {
  leave_for(widget, "win.new-at-level", level);
}

static void dispose(GObject *object) {
  PmReviewWindow *self = PM_REVIEW_WINDOW(object);
  pm_job_cancel(&self->job);
  if (self->replay)
    pm_playback_controls_load(self->controls, NULL);
  g_clear_object(&self->replay);
  g_clear_object(&self->settings);
  g_clear_pointer(&self->review, pm_game_review_free);
  g_clear_pointer(&self->game, pm_game_free);
  G_OBJECT_CLASS(pm_review_window_parent_class)->dispose(object);
}

static void pm_review_window_class_init(PmReviewWindowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  /* The playback controls name the first two. */
  gtk_widget_class_install_action(widget_class, "solve.toggle", NULL, toggle_playing);
  gtk_widget_class_install_action(widget_class, "solve.step", "i", step);
  gtk_widget_class_install_action(widget_class, "review.show", "u", show_moment);
  gtk_widget_class_install_action(widget_class, "review.learn", "s", learn);
  gtk_widget_class_install_action(widget_class, "review.drill", "s", drill);
  gtk_widget_class_install_action(widget_class, "review.play", "u", play);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_p, 0, "solve.toggle", NULL);

  g_type_ensure(PM_TYPE_BOARD_LAYOUT);
  g_type_ensure(PM_TYPE_BOARD_PICTURE);
  g_type_ensure(PM_TYPE_PLAYBACK_CONTROLS);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              PM_RESOURCES "play/review/review-window.ui");
  gtk_widget_class_bind_template_child(widget_class, PmReviewWindow, stack);
  gtk_widget_class_bind_template_child(widget_class, PmReviewWindow, layout);
  gtk_widget_class_bind_template_child(widget_class, PmReviewWindow, board);
  gtk_widget_class_bind_template_child(widget_class, PmReviewWindow, controls);
  gtk_widget_class_bind_template_child(widget_class, PmReviewWindow, caption);
  gtk_widget_class_bind_template_child(widget_class, PmReviewWindow, sections);
}

static void pm_review_window_init(PmReviewWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->settings = pm_settings_new("play");
  pm_connect(self->controls, "moved", on_moved, self);
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  pm_connect(keys, "key-pressed", on_key, self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

void pm_review_window_present(GtkWidget *widget, PmSession *session) {
  static const PmJobType job = {make_review, on_reviewed, free_work};
  PmReviewWindow *self =
      g_object_new(pm_review_window_get_type(), "transient-for", gtk_widget_get_root(widget), NULL);
  const PmRating *rating = pm_assessment_get_rating(pm_session_get_assessment(session));
  self->rating = rating ? rating->er : 0;
  const Work work = {pm_game_copy(pm_session_get_game(session))};
  pm_job_start(&self->job, &job, self, g_memdup2(&work, sizeof work));
  pm_dialog_present(GTK_WINDOW(self));
}
