#include "ui/steps/proof-list.h"

#include <glib/gi18n.h>

#include "ui/board/sentence.h"
#include "ui/common/objects.h"

enum {
  INDENT = 12,
  SCROLL_MS = 200,
  ROWS_AT_ONCE = 16, /* Hundreds would hold the window up, so the rest come when it is idle. */
};

struct _PmProofList {
  AdwBin parent_instance;
  GtkListBox *box;
  const GArray *lines;
  guint n_rows;
  guint pending_rows;
  int current;
  bool following; /* The selection is being set, not chosen. */
  guint pending_scroll;
  AdwAnimation *scrolling;
};

G_DEFINE_FINAL_TYPE(PmProofList, pm_proof_list, ADW_TYPE_BIN)

static GtkWidget *new_label(const char *text, const char *style) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);
  gtk_widget_add_css_class(label, style);
  return label;
}

/* A nested argument comes unannounced, so its first line says what it is for. */
static GtkWidget *new_aim(const GArray *lines, guint index) {
  const PmProofLine *line = pm_proof_line(lines, index);
  const PmProofLine *end = line;
  if (line->kind != PM_LINE_ASSUMPTION || !line->depth)
    return NULL;
  while (end->kind != PM_LINE_CONCLUSION || end->depth != line->depth)
    end++;
  if (end->assumed != index)
    return NULL;
  g_autofree char *targets = pm_name_candidates(&end->removes);
  /* Translators: %s is candidates, as in “5 in r1c2”. An argument within the proof follows. */
  g_autofree char *aim = g_strdup_printf(_("To rule out %s:"), targets);
  return g_object_new(PM_TYPE_SENTENCE, "footnote", FALSE, "label", aim, NULL);
}

static GtkWidget *new_causes(const PmProofLine *line) {
  g_autoptr(GString) numbers = g_string_new(NULL);
  for (guint i = 0; i < line->from->len; i++)
    g_string_append_printf(numbers, "%s%u", i ? ", " : "", g_array_index(line->from, guint, i) + 1);
  /* Translators: %s is the numbers of the earlier lines of a proof that this one follows from */
  g_autofree char *text = g_strdup_printf(_("by %s"), numbers->str);
  GtkWidget *label = new_label(line->from->len ? text : "", "causes");
  g_object_set(label, "wrap", TRUE, "width-chars", 6, "max-width-chars", 6, "xalign", 1.0,
               "justify", GTK_JUSTIFY_RIGHT, "valign", GTK_ALIGN_START, NULL);
  return label;
}

static GtkWidget *new_row(const GArray *lines, guint index) {
  const PmProofLine *line = pm_proof_line(lines, index);
  g_autofree char *digits = g_strdup_printf("%u", index + 1);
  GtkWidget *number = new_label(digits, "number");
  g_object_set(number, "valign", GTK_ALIGN_START, "xalign", 0.5, NULL);

  GtkWidget *words =
      g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  GtkWidget *aim = new_aim(lines, index);
  if (aim)
    gtk_box_append(GTK_BOX(words), aim);
  PmSentence *sentence = g_object_new(PM_TYPE_SENTENCE, "footnote", FALSE, NULL);
  pm_sentence_set_text(sentence, line->text);
  gtk_box_append(GTK_BOX(words), GTK_WIDGET(sentence));

  GtkWidget *content =
      g_object_new(GTK_TYPE_BOX, "spacing", 6, "margin-start", INDENT * line->depth, NULL);
  gtk_box_append(GTK_BOX(content), number);
  gtk_box_append(GTK_BOX(content), words);
  gtk_box_append(GTK_BOX(content), new_causes(line));
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", content, NULL);
  if (line->kind == PM_LINE_ASSUMPTION && index)
    gtk_widget_add_css_class(row, "case");
  g_autofree char *name = g_strdup_printf("%s. %s", digits, line->text->string->str);
  gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return row;
}

static void add_rows_up_to(PmProofList *self, guint end) {
  for (; self->lines && self->n_rows < MIN(end, self->lines->len); self->n_rows++)
    gtk_list_box_append(self->box, new_row(self->lines, self->n_rows));
}

static gboolean add_more_rows(gpointer data) {
  PmProofList *self = data;
  add_rows_up_to(self, self->n_rows + ROWS_AT_ONCE);
  if (self->n_rows < self->lines->len)
    return G_SOURCE_CONTINUE;
  self->pending_rows = 0;
  return G_SOURCE_REMOVE;
}

void pm_proof_list_set_lines(PmProofList *self, const GArray *lines) {
  self->following = true;
  GtkListBoxRow *old;
  while ((old = gtk_list_box_get_row_at_index(self->box, 0)))
    gtk_list_box_remove(self->box, GTK_WIDGET(old));
  self->following = false;
  self->lines = lines;
  self->current = -1;
  self->n_rows = 0;
  g_clear_handle_id(&self->pending_rows, g_source_remove);
  add_rows_up_to(self, ROWS_AT_ONCE);
  if (lines && self->n_rows < lines->len)
    self->pending_rows = g_idle_add(add_more_rows, self);
  gtk_widget_set_visible(GTK_WIDGET(self), lines && lines->len);
}

static GtkAdjustment *find_adjustment(PmProofList *self) {
  GtkWidget *scroller = gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_SCROLLED_WINDOW);
  return scroller ? gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)) : NULL;
}

static void on_scroll_frame(double value, gpointer self) {
  if (find_adjustment(self))
    gtk_adjustment_set_value(find_adjustment(self), value);
}

/* Below a narrow board the panel scrolls too, and may cut off the lower part of the viewport. */
static double height_in_view(GtkWidget *viewport) {
  GtkWidget *outer = gtk_widget_get_ancestor(gtk_widget_get_parent(viewport), GTK_TYPE_VIEWPORT);
  const double height = gtk_widget_get_height(viewport);
  graphene_rect_t bounds;
  if (!outer || !gtk_widget_compute_bounds(viewport, outer, &bounds))
    return height;
  return CLAMP(gtk_widget_get_height(outer) - (double)bounds.origin.y, 0, height);
}

/* Scrolls as little as will show the row with some of its neighbours on either side. */
static gboolean scroll_to_current(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  PmProofList *self = PM_PROOF_LIST(widget);
  GtkAdjustment *adjustment = find_adjustment(self);
  GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
  GtkWidget *row = GTK_WIDGET(gtk_list_box_get_row_at_index(self->box, self->current));
  if (row && !gtk_widget_get_height(row))
    return G_SOURCE_CONTINUE;
  self->pending_scroll = 0;
  graphene_rect_t bounds;
  if (!row || !viewport ||
      !gtk_widget_compute_bounds(row, gtk_viewport_get_child(GTK_VIEWPORT(viewport)), &bounds))
    return G_SOURCE_REMOVE;
  const double page = height_in_view(viewport);
  const double margin = MAX(page - bounds.size.height, 0) / 4;
  const double from = gtk_adjustment_get_value(adjustment);
  const double to = MIN(MAX(from, bounds.origin.y + bounds.size.height + margin - page),
                        bounds.origin.y - margin);
  g_object_set(self->scrolling, "value-from", from, "value-to", to, NULL);
  adw_animation_play(self->scrolling);
  return G_SOURCE_REMOVE;
}

static void mark_causes(PmProofList *self, void (*change)(GtkWidget *, const char *)) {
  const GArray *from = self->current < 0 ? NULL : pm_proof_line(self->lines, self->current)->from;
  for (guint i = 0; from && i < from->len; i++)
    change(GTK_WIDGET(gtk_list_box_get_row_at_index(self->box, g_array_index(from, guint, i))),
           "cause");
}

void pm_proof_list_show_line(PmProofList *self, int index) {
  add_rows_up_to(self, index + 3);
  GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->box, index);
  if (index == self->current)
    return;
  mark_causes(self, gtk_widget_remove_css_class);
  self->current = row ? index : -1;
  mark_causes(self, gtk_widget_add_css_class);
  self->following = true;
  gtk_list_box_select_row(self->box, row);
  self->following = false;
  if (!row) {
    adw_animation_pause(self->scrolling);
    on_scroll_frame(0, self);
  } else if (!self->pending_scroll) {
    self->pending_scroll =
        gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_current, NULL, NULL);
  }
}

static void on_selected(PmProofList *self, GtkListBoxRow *row) {
  if (row && !self->following)
    g_signal_emit_by_name(self, "chosen", (guint)gtk_list_box_row_get_index(row));
}

static void dispose(GObject *object) {
  PM_PROOF_LIST(object)->following = true;
  g_clear_handle_id(&PM_PROOF_LIST(object)->pending_rows, g_source_remove);
  g_clear_object(&PM_PROOF_LIST(object)->scrolling);
  G_OBJECT_CLASS(pm_proof_list_parent_class)->dispose(object);
}

static void pm_proof_list_class_init(PmProofListClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_signal_new(klass, "chosen", 1, G_TYPE_UINT);
}

static void pm_proof_list_init(PmProofList *self) {
  self->current = -1;
  self->box = GTK_LIST_BOX(gtk_list_box_new());
  gtk_widget_add_css_class(GTK_WIDGET(self->box), "proof");
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->box), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Proof"), -1);
  pm_connect(self->box, "row-selected", on_selected, self);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->box));
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
  self->scrolling =
      adw_timed_animation_new(GTK_WIDGET(self), 0, 0, SCROLL_MS,
                              adw_callback_animation_target_new(on_scroll_frame, self, NULL));
}
