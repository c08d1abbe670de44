#include "ui/play/advice-card.h"

#include "ui/common/objects.h"
#include "ui/play/step-text.h"
#include "ui/render/scene-step.h"

struct _PmAdviceCard {
  AdwBin parent_instance;
  GtkLabel *heading;
  GtkSpinner *spinner;
  PmStepText *text;
  GtkWidget *branch_buttons;
  GtkButton *button;

  PmAdvice *advice;
  int part;
  AdwAnimation *drawing; /* From the start of the part to its rest. */
};

G_DEFINE_FINAL_TYPE(PmAdviceCard, pm_advice_card, ADW_TYPE_BIN)

static void show_part(PmAdviceCard *self, int part) {
  const PmStep *step = self->advice->step;
  self->part = part;
  pm_step_text_show_step(self->text, step, part);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "card.previous", part > 0);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "card.next",
                                part + 1 < pm_step_count_parts(step));
  adw_timed_animation_set_duration(ADW_TIMED_ANIMATION(self->drawing),
                                   (guint)(450 * pm_step_part_seconds(step, part)));
  adw_animation_play(self->drawing);
}

static void fill(PmAdviceCard *self, const PmAdvice *advice) {
  gtk_label_set_text(self->heading, advice->heading);
  gtk_widget_set_visible(GTK_WIDGET(self->button), advice->button != NULL);
  if (advice->button) {
    gtk_button_set_label(self->button, advice->button);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->button), advice->action);
  }
  gtk_widget_set_visible(self->branch_buttons,
                         advice->step && pm_step_count_parts(advice->step) > 1);
  if (advice->step)
    show_part(self, 0);
  else
    pm_step_text_show(self->text, advice->text);
}

void pm_advice_card_show(PmAdviceCard *self, PmAdvice *advice) {
  g_clear_pointer(&self->advice, pm_advice_free);
  self->advice = advice;
  gtk_widget_set_visible(GTK_WIDGET(self), advice != NULL);
  gtk_spinner_set_spinning(self->spinner, advice && advice->busy);
  if (advice)
    fill(self, advice);
  g_signal_emit_by_name(self, "replaced");
  g_signal_emit_by_name(self, "changed");
}

const PmAdvice *pm_advice_card_get(PmAdviceCard *self) {
  return self->advice;
}

bool pm_advice_card_next_branch(PmAdviceCard *self) {
  if (!self->advice || !self->advice->step ||
      self->part + 1 == pm_step_count_parts(self->advice->step))
    return false;
  show_part(self, self->part + 1);
  return true;
}

void pm_advice_card_add_to_scene(PmAdviceCard *self, PmScene *scene) {
  if (self->advice)
    pm_advice_add_to_scene(self->advice, scene,
                           self->part + adw_animation_get_value(self->drawing));
}

static void next(GtkWidget *widget, const char *name, GVariant *unused) {
  pm_advice_card_next_branch(PM_ADVICE_CARD(widget));
}

static void previous(GtkWidget *widget, const char *name, GVariant *unused) {
  show_part(PM_ADVICE_CARD(widget), PM_ADVICE_CARD(widget)->part - 1);
}

static void close_card(GtkWidget *widget, const char *name, GVariant *unused) {
  pm_advice_card_show(PM_ADVICE_CARD(widget), NULL);
}

static void on_frame(double value, gpointer self) {
  g_signal_emit_by_name(self, "changed");
}

static void dispose(GObject *object) {
  PmAdviceCard *self = PM_ADVICE_CARD(object);
  g_clear_object(&self->drawing);
  g_clear_pointer(&self->advice, pm_advice_free);
  G_OBJECT_CLASS(pm_advice_card_parent_class)->dispose(object);
}

static void pm_advice_card_class_init(PmAdviceCardClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_signal_new(klass, "changed", 0);
  pm_signal_new(klass, "replaced", 0);
  gtk_widget_class_install_action(widget_class, "card.next", NULL, next);
  gtk_widget_class_install_action(widget_class, "card.previous", NULL, previous);
  gtk_widget_class_install_action(widget_class, "card.close", NULL, close_card);
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_STATUS);

  g_type_ensure(PM_TYPE_STEP_TEXT);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "play/advice-card.ui");
  gtk_widget_class_bind_template_child(widget_class, PmAdviceCard, heading);
  gtk_widget_class_bind_template_child(widget_class, PmAdviceCard, spinner);
  gtk_widget_class_bind_template_child(widget_class, PmAdviceCard, text);
  gtk_widget_class_bind_template_child(widget_class, PmAdviceCard, branch_buttons);
  gtk_widget_class_bind_template_child(widget_class, PmAdviceCard, button);
}

static void pm_advice_card_init(PmAdviceCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->drawing = adw_timed_animation_new(GTK_WIDGET(self), 0, PM_STEP_AT_REST, 0,
                                          adw_callback_animation_target_new(on_frame, self, NULL));
  adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->drawing), ADW_LINEAR);
}
