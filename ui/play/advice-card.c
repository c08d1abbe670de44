#include "ui/play/advice-card.h"

#include "engine/logic/level.h"
#include "ui/common/objects.h"

struct _PmAdviceCard {
  AdwBin parent_instance;
  GtkLabel *heading;
  GtkSpinner *spinner;
  PmStepView *view;
  GtkButton *button;
  GtkWidget *lesson_button;

  PmAdvice *advice;
};

G_DEFINE_FINAL_TYPE(PmAdviceCard, pm_advice_card, ADW_TYPE_BIN)

static void fill(PmAdviceCard *self, const PmAdvice *advice) {
  gtk_label_set_text(self->heading, advice->heading);
  gtk_widget_set_visible(GTK_WIDGET(self->button), advice->button != NULL);
  if (advice->button) {
    gtk_button_set_label(self->button, advice->button);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->button), advice->action);
  }
  gtk_widget_set_visible(self->lesson_button, advice->lesson != NULL);
  if (!advice->step)
    pm_step_text_show(pm_step_view_get_text(self->view), advice->text, advice->notation);
}

bool pm_advice_card_needs_panel(PmAdviceCard *self) {
  const PmShownStep *shown = self->advice ? self->advice->step : NULL;
  return shown &&
         (shown->lines[PM_PROOF_LINKS]->len || pm_level_of(shown->step->rating) >= PM_LEVEL_MASTER);
}

void pm_advice_card_show(PmAdviceCard *self, PmAdvice *advice) {
  g_clear_pointer(&self->advice, pm_advice_free);
  self->advice = advice;
  gtk_widget_set_visible(GTK_WIDGET(self), advice != NULL);
  gtk_spinner_set_spinning(self->spinner, advice && advice->busy);
  pm_step_view_show(self->view, advice ? advice->step : NULL);
  gtk_widget_set_vexpand(GTK_WIDGET(self->view), pm_advice_card_needs_panel(self));
  if (advice)
    fill(self, advice);
  g_signal_emit_by_name(self, "replaced");
  g_signal_emit_by_name(self, "changed");
}

const PmAdvice *pm_advice_card_get(PmAdviceCard *self) {
  return self->advice;
}

PmStepView *pm_advice_card_get_view(PmAdviceCard *self) {
  return self->view;
}

void pm_advice_card_add_to_scene(PmAdviceCard *self, PmScene *scene) {
  if (self->advice)
    pm_advice_add_to_scene(self->advice, scene);
  pm_step_view_add_to_scene(self->view, scene);
}

static void close_card(GtkWidget *widget, const char *name, GVariant *unused) {
  pm_advice_card_show(PM_ADVICE_CARD(widget), NULL);
}

static void open_lesson(GtkWidget *widget, const char *name, GVariant *unused) {
  const PmAdvice *advice = PM_ADVICE_CARD(widget)->advice;
  if (advice && advice->lesson)
    gtk_widget_activate_action(widget, "win.learn", "s", advice->lesson);
}

static void on_view_changed(PmAdviceCard *self) {
  g_signal_emit_by_name(self, "changed");
}

static void dispose(GObject *object) {
  PmAdviceCard *self = PM_ADVICE_CARD(object);
  g_clear_pointer(&self->advice, pm_advice_free);
  G_OBJECT_CLASS(pm_advice_card_parent_class)->dispose(object);
}

static void pm_advice_card_class_init(PmAdviceCardClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_signal_new(klass, "changed", 0);
  pm_signal_new(klass, "replaced", 0);
  gtk_widget_class_install_action(widget_class, "card.close", NULL, close_card);
  gtk_widget_class_install_action(widget_class, "card.lesson", NULL, open_lesson);
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_STATUS);

  g_type_ensure(PM_TYPE_STEP_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "play/advice-card.ui");
  gtk_widget_class_bind_template_child(widget_class, PmAdviceCard, heading);
  gtk_widget_class_bind_template_child(widget_class, PmAdviceCard, spinner);
  gtk_widget_class_bind_template_child(widget_class, PmAdviceCard, view);
  gtk_widget_class_bind_template_child(widget_class, PmAdviceCard, button);
  gtk_widget_class_bind_template_child(widget_class, PmAdviceCard, lesson_button);
}

static void pm_advice_card_init(PmAdviceCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  pm_connect(self->view, "changed", on_view_changed, self);
}
