#include "ui/play/step-text.h"

#include <glib/gi18n.h>

#include "engine/logic/describe.h"
#include "ui/board/sentence.h"
#include "ui/render/scene-step.h"

struct _PmStepText {
  GtkBox parent_instance;
  PmSentence *sentence;
  PmSentence *branch;
  GtkLabel *branch_heading;
  GtkLabel *notation;
};

G_DEFINE_FINAL_TYPE(PmStepText, pm_step_text, GTK_TYPE_BOX)

static void set_or_hide(GtkLabel *label, const char *text) {
  gtk_label_set_text(label, text ? text : "");
  gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
}

/* Takes the two texts. */
static void show(PmStepText *self, PmText *sentence, PmText *branch, const char *branch_heading,
                 const char *notation) {
  pm_sentence_set_text(self->sentence, sentence);
  pm_sentence_set_text(self->branch, branch);
  pm_text_free(sentence);
  pm_text_free(branch);
  set_or_hide(self->branch_heading, branch_heading);
  set_or_hide(self->notation, notation);
}

void pm_step_text_show_step(PmStepText *self, const PmStep *step, int part) {
  const int parts = pm_step_count_parts(step);
  const bool folded = pm_step_is_folded(step);
  g_autofree char *heading = g_strdup_printf(
      folded ? _("Branch %1$d of %2$d, without the chains nested in it") : _("Branch %1$d of %2$d"),
      part + 1, parts);
  g_autofree char *notation = folded ? pm_notate_conclusions(step) : pm_step_notation(step);
  show(self, pm_step_sentence(step),
       parts > 1 ? pm_step_branch_sentence(step, pm_step_branch_of_part(step, part)) : NULL,
       parts > 1 ? heading : NULL, notation);
}

void pm_step_text_show(PmStepText *self, const PmText *text) {
  PmText *copy = pm_text_new();
  g_string_assign(copy->string, text->string->str);
  g_array_append_vals(copy->spans, text->spans->data, text->spans->len);
  show(self, copy, NULL, NULL, NULL);
}

void pm_step_text_show_plain(PmStepText *self, const char *text) {
  PmText *plain = pm_text_new();
  g_string_assign(plain->string, text);
  show(self, plain, NULL, NULL, NULL);
}

static void pm_step_text_class_init(PmStepTextClass *klass) {
}

static GtkLabel *add_label(PmStepText *self, const char *style) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                  "xalign", 0.0, "visible", FALSE, NULL);
  gtk_widget_add_css_class(label, style);
  gtk_box_append(GTK_BOX(self), label);
  return GTK_LABEL(label);
}

static PmSentence *add_sentence(PmStepText *self) {
  GtkWidget *sentence = g_object_new(PM_TYPE_SENTENCE, "visible", FALSE, NULL);
  gtk_box_append(GTK_BOX(self), sentence);
  return PM_SENTENCE(sentence);
}

static void pm_step_text_init(PmStepText *self) {
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
  self->sentence = add_sentence(self);
  self->branch_heading = add_label(self, "caption-heading");
  self->branch = add_sentence(self);
  self->notation = add_label(self, "notation");
  /* That of a nested chain fills pages. It is all there to select and copy. */
  g_object_set(self->notation, "selectable", TRUE, "can-focus", FALSE, "ellipsize",
               PANGO_ELLIPSIZE_END, "lines", 6, NULL);
}
