#include "ui/steps/step-text.h"

#include <glib/gi18n.h>

#include "engine/logic/describe.h"
#include "engine/logic/eureka.h"
#include "ui/board/sentence.h"
#include "ui/common/objects.h"
#include "ui/common/settings.h"
#include "ui/common/shell.h"
#include "ui/steps/proof-list.h"

enum {
  PROOF_HEIGHT = 280
};

enum {
  PROP_TITLE = 1,
  PROP_FILLS
};

struct _PmStepText {
  GtkBox parent_instance;
  GtkWidget *bar;
  AdwBin *title;
  GtkToggleButton *what_if_button;
  GtkWidget *copy_button;
  AdwBin *body;
  GtkScrolledWindow *scroller;
  GtkWidget *words;
  PmSentence *sentence;
  GtkWidget *folded_note;
  PmProofList *proof;
  GtkLabel *notation;

  GSettings *settings;
  bool fills;
  PmShownStep *shown;
};

G_DEFINE_FINAL_TYPE(PmStepText, pm_step_text, GTK_TYPE_BOX)

PmProofStyle pm_chosen_proof_style(GSettings *play_settings) {
  return g_settings_get_boolean(play_settings, "what-if") ? PM_PROOF_WHAT_IF : PM_PROOF_LINKS;
}

PmProofStyle pm_step_text_get_style(PmStepText *self) {
  return pm_chosen_proof_style(self->settings);
}

/* A scrolled window measures wrapped text as one line, even when it does not scroll. So words that
 * must show whole stand outside it. */
static void set_scrolling(PmStepText *self, bool scrolling) {
  if (scrolling == (adw_bin_get_child(self->body) != self->words))
    return;
  if (!scrolling)
    gtk_viewport_set_child(GTK_VIEWPORT(gtk_widget_get_parent(self->words)), NULL);
  adw_bin_set_child(self->body, scrolling ? GTK_WIDGET(self->scroller) : self->words);
  gtk_scrolled_window_set_child(self->scroller, scrolling ? self->words : NULL);
}

static void list_proof(PmStepText *self) {
  const GArray *lines =
      self->shown ? pm_shown_step_lines(self->shown, pm_step_text_get_style(self)) : NULL;
  const bool listed = lines && lines->len;
  pm_proof_list_set_lines(self->proof, lines);
  set_scrolling(self, self->fills || listed);
  gtk_scrolled_window_set_min_content_height(self->scroller,
                                             listed && !self->fills ? PROOF_HEIGHT : -1);
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void show(PmStepText *self, PmShownStep *shown, const PmText *text, const char *notation) {
  G_GNUC_UNUSED g_autoptr(PmShownStep) old = self->shown;
  self->shown = shown ? pm_shown_step_ref(shown) : NULL;
  pm_sentence_set_text(self->sentence, text);
  gtk_label_set_text(self->notation, notation ? notation : "");
  gtk_widget_set_visible(GTK_WIDGET(self->notation), notation != NULL);
  gtk_widget_set_visible(self->copy_button, notation != NULL);
  gtk_widget_set_visible(self->bar, self->fills || notation);
  /* With nothing but its copy button, the bar would only push the words off a small screen. */
  const bool has_lines =
      shown && (shown->lines[PM_PROOF_LINKS]->len > 0 || shown->lines[PM_PROOF_WHAT_IF]->len > 0);
  gtk_box_reorder_child_after(GTK_BOX(self), self->bar,
                              self->fills || has_lines ? NULL : GTK_WIDGET(self->body));
  gtk_widget_set_visible(self->folded_note, shown && shown->folded);
  gtk_widget_set_visible(GTK_WIDGET(self->what_if_button),
                         shown && shown->lines[PM_PROOF_WHAT_IF]->len);
  list_proof(self);
}

void pm_step_text_show_step(PmStepText *self, PmShownStep *shown, int part) {
  if (shown != self->shown) {
    g_autoptr(PmText) sentence = pm_step_sentence(shown->step);
    g_autofree char *notation =
        shown->folded ? pm_notate_conclusions(shown->step) : pm_step_notation(shown->step);
    show(self, shown, sentence, notation);
  }
  pm_proof_list_show_line(self->proof, part - 1);
}

void pm_step_text_show(PmStepText *self, const PmText *text, const char *notation) {
  show(self, NULL, text, notation);
}

void pm_step_text_show_plain(PmStepText *self, const char *text) {
  show(self, NULL, NULL, NULL);
  pm_sentence_set_plain(self->sentence, text);
}

GtkWidget *pm_step_text_get_body(PmStepText *self) {
  return GTK_WIDGET(self->body);
}

void pm_step_text_toggle_what_if(PmStepText *self) {
  if (gtk_widget_get_visible(GTK_WIDGET(self->what_if_button)))
    gtk_toggle_button_set_active(self->what_if_button,
                                 !gtk_toggle_button_get_active(self->what_if_button));
}

void pm_step_text_copy(PmStepText *self) {
  if (!gtk_widget_get_visible(self->copy_button))
    return;
  g_autofree char *text = self->shown ? pm_step_to_eureka(self->shown->step)
                                      : g_strdup(gtk_label_get_text(self->notation));
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
  pm_shell_say(self, _("Copied"));
}

/* The other style numbers its lines differently, so it begins again at the assumption. */
static void on_style_changed(PmStepText *self) {
  if (!self->shown || !self->shown->lines[PM_PROOF_WHAT_IF]->len)
    return;
  list_proof(self);
  g_signal_emit_by_name(self, "part-chosen", 1);
}

static void on_line_chosen(PmStepText *self, guint index) {
  g_signal_emit_by_name(self, "part-chosen", (int)index + 1);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  PmStepText *self = PM_STEP_TEXT(object);
  if (id == PROP_TITLE)
    adw_bin_set_child(self->title, g_value_get_object(value));
  else
    self->fills = g_value_get_boolean(value);
}

static void dispose(GObject *object) {
  g_clear_object(&PM_STEP_TEXT(object)->settings);
  G_OBJECT_CLASS(pm_step_text_parent_class)->dispose(object);
  g_clear_pointer(&PM_STEP_TEXT(object)->shown, pm_shown_step_unref);
}

static void pm_step_text_class_init(PmStepTextClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  object_class->set_property = set_property;
  object_class->dispose = dispose;
  g_object_class_install_property(
      object_class, PROP_TITLE,
      g_param_spec_object("title", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
  g_object_class_install_property(
      object_class, PROP_FILLS, g_param_spec_boolean("fills", NULL, NULL, FALSE, G_PARAM_WRITABLE));
  pm_signal_new(klass, "part-chosen", 1, G_TYPE_INT);

  g_type_ensure(PM_TYPE_PROOF_LIST);
  g_type_ensure(PM_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "steps/step-text.ui");
  gtk_widget_class_bind_template_child(widget_class, PmStepText, bar);
  gtk_widget_class_bind_template_child(widget_class, PmStepText, title);
  gtk_widget_class_bind_template_child(widget_class, PmStepText, what_if_button);
  gtk_widget_class_bind_template_child(widget_class, PmStepText, copy_button);
  gtk_widget_class_bind_template_child(widget_class, PmStepText, body);
  gtk_widget_class_bind_template_child(widget_class, PmStepText, scroller);
  gtk_widget_class_bind_template_child(widget_class, PmStepText, words);
  gtk_widget_class_bind_template_child(widget_class, PmStepText, sentence);
  gtk_widget_class_bind_template_child(widget_class, PmStepText, folded_note);
  gtk_widget_class_bind_template_child(widget_class, PmStepText, proof);
  gtk_widget_class_bind_template_child(widget_class, PmStepText, notation);
}

static void pm_step_text_init(PmStepText *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->settings = pm_settings_new("play");
  g_settings_bind(self->settings, "what-if", self->what_if_button, "active",
                  G_SETTINGS_BIND_DEFAULT);
  pm_connect(self->what_if_button, "notify::active", on_style_changed, self);
  pm_connect(self->copy_button, "clicked", pm_step_text_copy, self);
  pm_connect(self->proof, "chosen", on_line_chosen, self);
}
