#include "ui/steps/step-view.h"

#include "ui/common/objects.h"
#include "ui/render/scene-step.h"

/* Someone who steps by hand is waiting for the picture. */
#define STEPPING_HASTE 2.2

struct _PmStepView {
  AdwBin parent_instance;
  PmStepText *text;
  GtkWidget *buttons;
  GtkToggleButton *play_button;

  PmShownStep *shown;
  int part;
  AdwAnimation *drawing; /* From the start of the part to its rest. */
  guint next_turn;       /* While it plays. */
};

G_DEFINE_FINAL_TYPE(PmStepView, pm_step_view, ADW_TYPE_BIN)

PmStepText *pm_step_view_get_text(PmStepView *self) {
  return self->text;
}

static int count_parts(PmStepView *self) {
  return self->shown ? pm_shown_step_count_parts(self->shown, pm_step_text_get_style(self->text))
                     : 0;
}

static double part_seconds(PmStepView *self) {
  return pm_shown_step_seconds(self->shown, pm_step_text_get_style(self->text), self->part);
}

static void show_part(PmStepView *self, int part) {
  self->part = part;
  pm_step_text_show_step(self->text, self->shown, part);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "step.previous", part > 0);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "step.next", part + 1 < count_parts(self));
  adw_timed_animation_set_duration(ADW_TIMED_ANIMATION(self->drawing),
                                   (guint)(1000 * part_seconds(self) / STEPPING_HASTE));
  adw_animation_play(self->drawing);
}

static void stop_playing(PmStepView *self) {
  gtk_toggle_button_set_active(self->play_button, FALSE);
}

static void play_on(gpointer data) {
  PmStepView *self = data;
  self->next_turn = 0;
  show_part(self, self->part + 1 < count_parts(self) ? self->part + 1 : 1);
  if (self->part + 1 < count_parts(self))
    self->next_turn = g_timeout_add_once((guint)(1000 * part_seconds(self)), play_on, self);
  else
    stop_playing(self);
}

static void on_play_toggled(PmStepView *self) {
  const bool playing = gtk_toggle_button_get_active(self->play_button);
  gtk_button_set_icon_name(GTK_BUTTON(self->play_button), playing
                                                              ? "media-playback-pause-symbolic"
                                                              : "media-playback-start-symbolic");
  g_clear_handle_id(&self->next_turn, g_source_remove);
  if (playing)
    play_on(self);
}

static void choose_part(PmStepView *self, int part) {
  stop_playing(self);
  show_part(self, part);
}

void pm_step_view_show(PmStepView *self, PmShownStep *shown) {
  PmShownStep *old = self->shown;
  stop_playing(self);
  self->shown = shown ? pm_shown_step_ref(shown) : NULL;
  g_clear_pointer(&old, pm_shown_step_unref);
  gtk_widget_set_visible(self->buttons, count_parts(self) > 1);
  if (shown)
    show_part(self, 0);
  else
    pm_step_text_show_plain(self->text, NULL);
}

bool pm_step_view_turn(PmStepView *self, int direction) {
  const int part = self->part + direction;
  if (part < 0 || part >= count_parts(self))
    return false;
  choose_part(self, part);
  return true;
}

void pm_step_view_add_to_scene(PmStepView *self, PmScene *scene) {
  if (self->shown)
    pm_scene_add_shown_step(scene, self->shown, pm_step_text_get_style(self->text),
                            self->part + adw_animation_get_value(self->drawing));
}

static void turn(GtkWidget *widget, const char *name, GVariant *unused) {
  pm_step_view_turn(PM_STEP_VIEW(widget), g_str_equal(name, "step.next") ? 1 : -1);
}

static void on_frame(double value, gpointer self) {
  g_signal_emit_by_name(self, "changed");
}

static void dispose(GObject *object) {
  PmStepView *self = PM_STEP_VIEW(object);
  g_clear_handle_id(&self->next_turn, g_source_remove);
  g_clear_object(&self->drawing);
  g_clear_pointer(&self->shown, pm_shown_step_unref);
  G_OBJECT_CLASS(pm_step_view_parent_class)->dispose(object);
}

static void pm_step_view_class_init(PmStepViewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_signal_new(klass, "changed", 0);
  gtk_widget_class_install_action(widget_class, "step.next", NULL, turn);
  gtk_widget_class_install_action(widget_class, "step.previous", NULL, turn);

  g_type_ensure(PM_TYPE_STEP_TEXT);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "steps/step-view.ui");
  gtk_widget_class_bind_template_child(widget_class, PmStepView, text);
  gtk_widget_class_bind_template_child(widget_class, PmStepView, buttons);
  gtk_widget_class_bind_template_child(widget_class, PmStepView, play_button);
}

static void pm_step_view_init(PmStepView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->drawing = adw_timed_animation_new(GTK_WIDGET(self), 0, PM_STEP_AT_REST, 0,
                                          adw_callback_animation_target_new(on_frame, self, NULL));
  adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->drawing), ADW_LINEAR);
  pm_connect(self->text, "part-chosen", choose_part, self);
  pm_connect(self->play_button, "toggled", on_play_toggled, self);
  g_signal_connect(self, "unmap", G_CALLBACK(stop_playing), NULL);
}
