#include "ui/play/verdict.h"

#include <glib/gi18n.h>

#include "engine/core/rule-set.h"
#include "ui/common/labels.h"
#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/session/session.h"

struct _PmVerdictBox {
  GtkBox parent_instance;
  GtkLabel *title;
  GtkImage *verdict_icon;
  GtkWidget *spinner;
  GtkLabel *verdict;
  GtkWidget *differences_button;
  GtkWidget *persist_button;
  GtkWidget *rules_button;
  GtkLabel *rules;
  GtkLabel *sentences;

  PmSession *session;
};

G_DEFINE_FINAL_TYPE(PmVerdictBox, pm_verdict_box, GTK_TYPE_BOX)

static void show_title(PmVerdictBox *self, const PmRecord *record) {
  g_autoptr(GString) line = g_string_new(NULL);
  pm_label_add_part(line, record->title);
  pm_label_add_part(line, record->author);
  gtk_label_set_text(self->title, line->str);
  gtk_widget_set_visible(GTK_WIDGET(self->title), line->len > 0);
}

static void show_verdict(PmVerdictBox *self, PmAssessment *assessment) {
  static const char *const icons[] = {
      [PM_VERDICT_UNKNOWN] = "dialog-question-symbolic",
      [PM_VERDICT_NONE] = "dialog-error-symbolic",
      [PM_VERDICT_UNIQUE] = "emblem-ok-symbolic",
      [PM_VERDICT_MULTIPLE] = "dialog-warning-symbolic",
  };
  const PmVerdict verdict = pm_assessment_get_outcome(assessment)->verdict;
  const PmRating *rating = pm_assessment_get_rating(assessment);
  const bool busy = pm_assessment_is_busy(assessment);
  const bool checking = busy && verdict == PM_VERDICT_UNKNOWN;
  gtk_label_set_text(self->verdict, pm_assessment_describe(assessment));
  gtk_image_set_from_icon_name(self->verdict_icon, icons[verdict]);
  gtk_widget_set_visible(GTK_WIDGET(self->verdict_icon), !checking);
  gtk_widget_set_visible(self->spinner, checking);
  gtk_widget_set_visible(self->differences_button, verdict == PM_VERDICT_MULTIPLE);
  gtk_widget_set_visible(
      self->persist_button,
      !busy && (verdict == PM_VERDICT_UNKNOWN || (rating && rating->kind == PM_RATING_CUT_SHORT)));
}

static void show_sentences(PmVerdictBox *self, const PmRecord *record) {
  g_autoptr(GString) text = g_string_new(NULL);
  if (!record->rules_stated)
    g_string_append(text, _("This puzzle came without its rules. Choose any that it has."));
  PM_FOR_EACH_BIT (rule, record->rules_stated ? pm_variants_rule_set(record->puzzle.variants) : 0)
    g_string_append_printf(text, "%s%s", text->len ? "\n\n" : "", pm_rule_sentence(rule));
  gtk_label_set_text(self->sentences, text->str);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->rules_button),
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text->str, -1);
}

static void update(PmVerdictBox *self) {
  const PmGame *game = pm_session_get_game(self->session);
  if (!game)
    return;
  PmAssessment *assessment = pm_session_get_assessment(self->session);
  show_title(self, game->record);
  show_verdict(self, assessment);
  show_sentences(self, game->record);

  const PmVariants variants = pm_game_puzzle(game)->variants;
  g_autofree char *rules = pm_variants_describe(variants);
  gtk_label_set_text(self->rules, rules);
  gtk_widget_set_visible(self->rules_button,
                         !pm_variants_are_standard(variants) || !game->record->rules_stated);
}

static void bind_session(PmVerdictBox *self) {
  pm_connect(self->session, "changed", update, self);
  pm_connect(pm_session_get_assessment(self->session), "changed", update, self);
  update(self);
}

static void pm_verdict_box_class_init(PmVerdictBoxClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  pm_class_take_models(klass, bind_session, PM_MODEL(PmVerdictBox, session, PM_TYPE_SESSION));
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "play/verdict.ui");
  gtk_widget_class_bind_template_child(widget_class, PmVerdictBox, title);
  gtk_widget_class_bind_template_child(widget_class, PmVerdictBox, verdict_icon);
  gtk_widget_class_bind_template_child(widget_class, PmVerdictBox, spinner);
  gtk_widget_class_bind_template_child(widget_class, PmVerdictBox, verdict);
  gtk_widget_class_bind_template_child(widget_class, PmVerdictBox, differences_button);
  gtk_widget_class_bind_template_child(widget_class, PmVerdictBox, persist_button);
  gtk_widget_class_bind_template_child(widget_class, PmVerdictBox, rules_button);
  gtk_widget_class_bind_template_child(widget_class, PmVerdictBox, rules);
  gtk_widget_class_bind_template_child(widget_class, PmVerdictBox, sentences);
}

static void pm_verdict_box_init(PmVerdictBox *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
