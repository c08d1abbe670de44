#include "ui/play/solve/step-list.h"

#include <glib/gi18n.h>

#include "ui/common/labels.h"
#include "ui/common/objects.h"

/* A row: one step, or with a `count` a group of steps from `index` on. */
G_DECLARE_FINAL_TYPE(PmStepRow, pm_step_row, PM, STEP_ROW, GObject)

struct _PmStepRow {
  GObject parent_instance;
  guint index;
  guint count;
};

G_DEFINE_FINAL_TYPE(PmStepRow, pm_step_row, G_TYPE_OBJECT)

static void pm_step_row_class_init(PmStepRowClass *klass) {
}

static void pm_step_row_init(PmStepRow *self) {
}

struct _PmStepList {
  AdwBin parent_instance;
  GtkWidget *view;
  GListStore *top_rows;
  GtkTreeListModel *tree;
  GtkSingleSelection *selection;

  PmStepSequence *sequence;
  bool grouped;
  guint listed;
  bool following; /* The selection is being set, not chosen. */
};

G_DEFINE_FINAL_TYPE(PmStepList, pm_step_list, ADW_TYPE_BIN)

static void append_row(GListStore *store, guint index, guint count) {
  g_autoptr(PmStepRow) row = g_object_new(pm_step_row_get_type(), NULL);
  row->index = index;
  row->count = count;
  g_list_store_append(store, row);
}

static GListModel *list_group(gpointer item, gpointer unused) {
  const PmStepRow *group = item;
  if (!group->count)
    return NULL;
  GListStore *store = g_list_store_new(pm_step_row_get_type());
  for (guint i = 0; i < group->count; i++)
    append_row(store, group->index + i, 0);
  return G_LIST_MODEL(store);
}

static void list_new_steps(PmStepList *self) {
  const PmStep *first;
  while ((first = pm_step_sequence_get(self->sequence, self->listed))) {
    guint count = 0;
    const PmStep *step = first;
    while (self->grouped && step && step->technique == first->technique)
      step = pm_step_sequence_get(self->sequence, self->listed + ++count);
    append_row(self->top_rows, self->listed, count);
    self->listed += MAX(count, 1);
  }
}

void pm_step_list_load(PmStepList *self, PmStepSequence *sequence, bool grouped) {
  if (self->sequence)
    g_signal_handlers_disconnect_by_func(self->sequence, list_new_steps, self);
  g_list_store_remove_all(self->top_rows);
  self->sequence = sequence;
  self->grouped = grouped;
  self->listed = 0;
  if (!sequence)
    return;
  pm_connect(sequence, "changed", list_new_steps, self);
  list_new_steps(self);
}

/* Opens the step's group if it has one. */
static guint find_position(PmStepList *self, guint index) {
  if (index >= self->listed)
    return GTK_INVALID_LIST_POSITION;
  for (guint top = 0; self->grouped; top++) {
    g_autoptr(GtkTreeListRow) row = gtk_tree_list_model_get_child_row(self->tree, top);
    g_autoptr(PmStepRow) group = gtk_tree_list_row_get_item(row);
    if (index >= group->index + group->count)
      continue;
    gtk_tree_list_row_set_expanded(row, TRUE);
    return gtk_tree_list_row_get_position(row) + 1 + index - group->index;
  }
  return index;
}

void pm_step_list_select(PmStepList *self, guint index) {
  self->following = true;
  const guint position = find_position(self, index);
  if (position != gtk_single_selection_get_selected(self->selection)) {
    gtk_single_selection_set_selected(self->selection, position);
    if (position != GTK_INVALID_LIST_POSITION)
      gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", position);
  }
  self->following = false;
}

static void on_selected(PmStepList *self) {
  GtkTreeListRow *row = gtk_single_selection_get_selected_item(self->selection);
  if (!row || self->following)
    return;
  g_autoptr(PmStepRow) item = gtk_tree_list_row_get_item(row);
  if (!item->count)
    g_signal_emit_by_name(self, "chosen", item->index);
}

static void toggle_group(GtkTreeListRow *row) {
  gtk_tree_list_row_set_expanded(row, !gtk_tree_list_row_get_expanded(row));
}

static void on_activated(PmStepList *self, guint position) {
  g_autoptr(GtkTreeListRow) row = gtk_tree_list_model_get_row(self->tree, position);
  toggle_group(row);
}

/* Claimed, or a second click would also activate the row and so undo itself. */
static void on_line_pressed(GtkGesture *click, int count, double x, double y, GtkListItem *item) {
  GtkTreeListRow *row = gtk_list_item_get_item(item);
  if (!row || !gtk_tree_list_row_is_expandable(row))
    return;
  gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
  toggle_group(row);
}

static void set_up_row(PmStepList *self, GtkListItem *item) {
  GtkWidget *title = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                  PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *detail =
      g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 12, NULL);
  GtkWidget *figure = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 3, NULL);
  gtk_widget_add_css_class(detail, "notation");
  gtk_widget_add_css_class(figure, "numeric");
  GtkWidget *line = g_object_new(GTK_TYPE_BOX, "spacing", 8, "hexpand", TRUE, NULL);
  gtk_box_append(GTK_BOX(line), title);
  gtk_box_append(GTK_BOX(line), detail);
  gtk_box_append(GTK_BOX(line), figure);
  GtkGesture *click = gtk_gesture_click_new();
  g_signal_connect_object(click, "pressed", G_CALLBACK(on_line_pressed), item, 0);
  gtk_widget_add_controller(line, GTK_EVENT_CONTROLLER(click));
  gtk_list_item_set_child(item, g_object_new(GTK_TYPE_TREE_EXPANDER, "child", line, NULL));
}

static void fill_line(GtkWidget *line, const char *title, const char *detail, const char *figure) {
  GtkWidget *first = gtk_widget_get_first_child(line);
  gtk_label_set_text(GTK_LABEL(first), title);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_next_sibling(first)), detail);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(line)), figure);
}

static void bind_row(PmStepList *self, GtkListItem *item) {
  GtkTreeExpander *expander = GTK_TREE_EXPANDER(gtk_list_item_get_child(item));
  GtkWidget *line = gtk_tree_expander_get_child(expander);
  g_autoptr(PmStepRow) row = gtk_tree_list_row_get_item(gtk_list_item_get_item(item));
  const PmStep *step = pm_step_sequence_get(self->sequence, row->index);
  gtk_tree_expander_set_list_row(expander, self->grouped ? gtk_list_item_get_item(item) : NULL);
  gtk_list_item_set_selectable(item, !row->count);
  const bool stands_out = self->grouped ? row->count > 0 : !pm_step_is_basic(step);
  (stands_out ? gtk_widget_add_css_class
              : gtk_widget_remove_css_class)(gtk_widget_get_first_child(line), "heading");

  const char *name = pm_technique_name(step->technique);
  g_autofree char *conclusions = pm_notate_conclusions(step);
  g_autofree char *rating = pm_tenths_to_string(step->rating);
  g_autofree char *numbered = g_strdup_printf("%u. %s", row->index + 1, name);
  g_autofree char *count = g_strdup_printf("× %u", row->count);
  if (row->count)
    fill_line(line, name, count, rating);
  else if (self->grouped)
    fill_line(line, conclusions, "", rating);
  else
    fill_line(line, numbered, conclusions, rating);
}

static void pm_step_list_class_init(PmStepListClass *klass) {
  pm_signal_new(klass, "chosen", 1, G_TYPE_UINT);
}

static void pm_step_list_init(PmStepList *self) {
  /* Each of these owns the one before it. */
  self->top_rows = g_list_store_new(pm_step_row_get_type());
  self->tree =
      gtk_tree_list_model_new(G_LIST_MODEL(self->top_rows), FALSE, FALSE, list_group, NULL, NULL);
  self->selection = gtk_single_selection_new(G_LIST_MODEL(self->tree));
  g_object_set(self->selection, "autoselect", FALSE, "can-unselect", TRUE, NULL);

  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  pm_connect(factory, "setup", set_up_row, self);
  pm_connect(factory, "bind", bind_row, self);
  self->view = gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory);
  gtk_widget_add_css_class(self->view, "steps");
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Steps"), -1);
  pm_connect(self->selection, "notify::selected-item", on_selected, self);
  pm_connect(self->view, "activate", on_activated, self);
  adw_bin_set_child(ADW_BIN(self),
                    g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "hscrollbar-policy",
                                 GTK_POLICY_NEVER, "min-content-height", 90, NULL));
}
