#include "ui/board/sentence.h"

#include <glib/gi18n.h>

#include "engine/logic/mention.h"
#include "ui/common/labels.h"
#include "ui/common/objects.h"
#include "ui/common/theme.h"

#define BOARD_KEY "board-of-sentences"

enum {
  PROP_LABEL = 1,
  PROP_FOOTNOTE
};

struct _PmSentence {
  GtkBox parent_instance;
  GtkLabel *label;
  GtkWidget *footnote;
  bool footnote_wanted;
  PmText *text;      /* Kept, to be coloured again when the palette changes. */
  PmMention pointed; /* What is underlined here and lit on `lit`. */
  PmBoardPicture *lit;
};

G_DEFINE_FINAL_TYPE(PmSentence, pm_sentence, GTK_TYPE_BOX)

void pm_sentences_refer_to(GtkWidget *container, PmBoardPicture *board) {
  g_object_set_data(G_OBJECT(container), BOARD_KEY, board);
}

static PmBoardPicture *find_board(PmSentence *self) {
  PmBoardPicture *board = NULL;
  for (GtkWidget *at = GTK_WIDGET(self); at && !board; at = gtk_widget_get_parent(at))
    board = g_object_get_data(G_OBJECT(at), BOARD_KEY);
  return board;
}

static void stop_pointing(PmSentence *self) {
  if (!self->lit)
    return;
  pm_board_picture_point_at(self->lit, (PmCellSet){0});
  g_clear_weak_pointer(&self->lit);
  self->pointed = (PmMention){0};
  gtk_label_set_attributes(self->label, NULL);
}

static void start_pointing(PmSentence *self, PmBoardPicture *board, PmMention mention) {
  self->pointed = mention;
  g_set_weak_pointer(&self->lit, board);
  pm_board_picture_point_at(board, mention.cells);

  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  PangoAttribute *underline = pango_attr_underline_new(PANGO_UNDERLINE_SINGLE);
  underline->start_index = mention.start;
  underline->end_index = mention.end;
  pango_attr_list_insert(attributes, underline);
  gtk_label_set_attributes(self->label, attributes);
}

static void on_motion(PmSentence *self, double x, double y) {
  PmBoardPicture *board = find_board(self);
  int left = 0, top = 0, index = 0;
  gtk_label_get_layout_offsets(self->label, &left, &top);
  PmMention mention = {0};
  if (board &&
      pango_layout_xy_to_index(gtk_label_get_layout(self->label), pango_units_from_double(x - left),
                               pango_units_from_double(y - top), &index, NULL))
    mention =
        pm_mention_at(self->text->string->str, index, pm_board_picture_get_scene(board)->rules);

  if (pm_cells_empty(mention.cells))
    stop_pointing(self);
  else if (mention.end != self->pointed.end)
    start_pointing(self, board, mention);
}

static void on_pressed(PmSentence *self, int count, double x, double y) {
  on_motion(self, x, y);
}

static void show(PmSentence *self) {
  g_autofree char *markup = pm_label_markup(self->text);
  gtk_label_set_markup(self->label, markup);
  /* Translators: a regular expression that finds the word for a row, column or box in a sentence */
  const char *house = _("\\bhouses?\\b");
  gtk_widget_set_visible(self->footnote, self->footnote_wanted &&
                                             g_regex_match_simple(house, self->text->string->str,
                                                                  G_REGEX_CASELESS, 0));
}

void pm_sentence_set_plain(PmSentence *self, const char *text) {
  g_autoptr(PmText) plain = pm_text_new();
  g_string_assign(plain->string, text ? text : "");
  pm_sentence_set_text(self, plain);
}

void pm_sentence_set_text(PmSentence *self, const PmText *text) {
  stop_pointing(self);
  g_string_assign(self->text->string, text ? text->string->str : "");
  g_array_set_size(self->text->spans, 0);
  if (text)
    g_array_append_vals(self->text->spans, text->spans->data, text->spans->len);
  gtk_widget_set_visible(GTK_WIDGET(self), self->text->string->len > 0);
  show(self);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  PmSentence *self = PM_SENTENCE(object);
  if (id == PROP_LABEL) {
    pm_sentence_set_plain(self, g_value_get_string(value));
  } else {
    self->footnote_wanted = g_value_get_boolean(value);
    show(self);
  }
}

static void finalize(GObject *object) {
  g_clear_weak_pointer(&PM_SENTENCE(object)->lit);
  pm_text_free(PM_SENTENCE(object)->text);
  G_OBJECT_CLASS(pm_sentence_parent_class)->finalize(object);
}

static void pm_sentence_class_init(PmSentenceClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->set_property = set_property;
  object_class->finalize = finalize;
  g_object_class_install_property(object_class, PROP_LABEL,
                                  g_param_spec_string("label", NULL, NULL, NULL, G_PARAM_WRITABLE));
  g_object_class_install_property(
      object_class, PROP_FOOTNOTE,
      g_param_spec_boolean("footnote", NULL, NULL, TRUE, G_PARAM_WRITABLE));
}

static GtkWidget *add_label(PmSentence *self, const char *text) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);
  gtk_box_append(GTK_BOX(self), label);
  return label;
}

static void pm_sentence_init(PmSentence *self) {
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  self->text = pm_text_new();
  self->footnote_wanted = true;
  self->label = GTK_LABEL(add_label(self, ""));
  self->footnote =
      add_label(self, _("A house is a row, a column, a box or an extra region of a variant."));
  gtk_widget_add_css_class(self->footnote, "caption");
  gtk_widget_add_css_class(self->footnote, "dim-label");
  gtk_widget_set_visible(self->footnote, FALSE);

  GtkEventController *motion = gtk_event_controller_motion_new();
  pm_connect(motion, "motion", on_motion, self);
  pm_connect(motion, "leave", stop_pointing, self);
  gtk_widget_add_controller(GTK_WIDGET(self->label), motion);
  GtkGesture *tap = gtk_gesture_click_new();
  pm_connect(tap, "pressed", on_pressed, self);
  gtk_widget_add_controller(GTK_WIDGET(self->label), GTK_EVENT_CONTROLLER(tap));
  g_signal_connect(self, "unmap", G_CALLBACK(stop_pointing), NULL);
  pm_theme_watch(self, G_CALLBACK(show));
}
