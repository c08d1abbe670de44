#include "ui/library/entry-list.h"

#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/library/entry-row.h"

/* The list view's model only counts, and each row looks up the entry at its position. So new
 * entries cost no objects, and disturb neither the focus nor the scrolling. */
#define PM_TYPE_ROW_COUNT (pm_row_count_get_type())
G_DECLARE_FINAL_TYPE(PmRowCount, pm_row_count, PM, ROW_COUNT, GObject)

struct _PmRowCount {
  GObject parent_instance;
  guint count;
};

static GType get_item_type(GListModel *model) {
  return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model) {
  return PM_ROW_COUNT(model)->count;
}

static gpointer get_item(GListModel *model, guint position) {
  return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void model_init(GListModelInterface *iface) {
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(PmRowCount, pm_row_count, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, model_init))

static void pm_row_count_class_init(PmRowCountClass *klass) {
}

static void pm_row_count_init(PmRowCount *self) {
}

struct _PmEntryList {
  AdwBin parent_instance;
  PmLibrary *library;
  GtkWidget *view;
  GtkAdjustment *scrolling;
  PmRowCount *model;
  GPtrArray *entries;
  GHashTable *selected;
  GHashTable *items;    /* The GtkListItem of each row that is bound. */
  gconstpointer anchor; /* The entry toggled last. It may be gone, so it is only compared. */
  bool selecting;
};

G_DEFINE_FINAL_TYPE(PmEntryList, pm_entry_list, ADW_TYPE_BIN)

static PmEntry *entry_at(PmEntryList *self, guint position) {
  return position < self->entries->len ? self->entries->pdata[position] : NULL;
}

static void update_row(PmEntryList *self, GtkListItem *item) {
  const PmEntry *entry = entry_at(self, gtk_list_item_get_position(item));
  if (entry)
    pm_entry_row_show(PM_ENTRY_ROW(gtk_list_item_get_child(item)), self->library, entry,
                      self->selecting, g_hash_table_contains(self->selected, entry));
}

static void update_rows(PmEntryList *self) {
  GHashTableIter each;
  g_hash_table_iter_init(&each, self->items);
  for (gpointer item; g_hash_table_iter_next(&each, &item, NULL);)
    update_row(self, item);
}

static void announce_selection(PmEntryList *self) {
  update_rows(self);
  g_signal_emit_by_name(self, "selection-changed");
}

static void select_all_of(PmEntryList *self, const GPtrArray *entries) {
  g_hash_table_remove_all(self->selected);
  for (guint i = 0; entries && i < entries->len; i++)
    g_hash_table_add(self->selected, entries->pdata[i]);
}

GPtrArray *pm_entry_list_dup_selected(PmEntryList *self) {
  GPtrArray *selected = pm_entries_new();
  const guint count = g_hash_table_size(self->selected);
  for (guint i = 0; i < self->entries->len && selected->len < count; i++)
    if (g_hash_table_contains(self->selected, self->entries->pdata[i]))
      g_ptr_array_add(selected, pm_entry_ref(self->entries->pdata[i]));
  return selected;
}

void pm_entry_list_set_entries(PmEntryList *self, GPtrArray *entries) {
  g_autoptr(GPtrArray) before = self->entries;
  self->entries = g_ptr_array_ref(entries);
  g_autoptr(GPtrArray) still_selected = pm_entry_list_dup_selected(self);
  select_all_of(self, still_selected);

  const guint common = MIN(before->len, entries->len);
  self->model->count = entries->len;
  if (before->len != entries->len)
    g_list_model_items_changed(G_LIST_MODEL(self->model), common, before->len - common,
                               entries->len - common);
  announce_selection(self);
}

GPtrArray *pm_entry_list_get_entries(PmEntryList *self) {
  return self->entries;
}

void pm_entry_list_scroll_to_top(PmEntryList *self) {
  /* Not through the adjustment, which is out of date until the next frame. */
  if (self->entries->len)
    gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", 0);
}

void pm_entry_list_set_selecting(PmEntryList *self, bool selecting) {
  self->selecting = selecting;
  select_all_of(self, NULL);
  announce_selection(self);
}

bool pm_entry_list_is_selecting(PmEntryList *self) {
  return self->selecting;
}

void pm_entry_list_toggle_all(PmEntryList *self) {
  select_all_of(self,
                g_hash_table_size(self->selected) < self->entries->len ? self->entries : NULL);
  announce_selection(self);
}

guint pm_entry_list_count_selected(PmEntryList *self) {
  return g_hash_table_size(self->selected);
}

/* The list view's own widget for a position, or NULL if that is far from view. */
static GtkWidget *row_at(PmEntryList *self, guint position) {
  GHashTableIter each;
  g_hash_table_iter_init(&each, self->items);
  for (gpointer item; g_hash_table_iter_next(&each, &item, NULL);)
    if (gtk_list_item_get_position(item) == position)
      return gtk_widget_get_parent(gtk_list_item_get_child(item));
  return NULL;
}

/* The position of the row that is `share` of the way down the view. All rows are equally high. */
static guint position_in_view(PmEntryList *self, double share) {
  const double down = gtk_adjustment_get_value(self->scrolling) +
                      share * gtk_adjustment_get_page_size(self->scrolling);
  return (guint)(down * self->entries->len / MAX(gtk_adjustment_get_upper(self->scrolling), 1));
}

GPtrArray *pm_entry_list_dup_in_view(PmEntryList *self) {
  GPtrArray *in_view = pm_entries_new();
  const guint last = position_in_view(self, 1);
  for (guint i = position_in_view(self, 0); i <= last && entry_at(self, i); i++)
    g_ptr_array_add(in_view, pm_entry_ref(entry_at(self, i)));
  return in_view;
}

GPtrArray *pm_entry_list_dup_focused(PmEntryList *self) {
  GPtrArray *focused = pm_entries_new();
  const guint last = position_in_view(self, 1);
  for (guint i = position_in_view(self, 0); i <= last && entry_at(self, i); i++)
    if (row_at(self, i) && gtk_widget_is_focus(row_at(self, i)))
      g_ptr_array_add(focused, pm_entry_ref(entry_at(self, i)));
  return focused;
}

void pm_entry_list_toggle(PmEntryList *self, PmEntry *entry) {
  if (!g_hash_table_remove(self->selected, entry))
    g_hash_table_add(self->selected, entry);
  self->anchor = entry;
  announce_selection(self);
}

static void select_range(PmEntryList *self, guint from, guint to) {
  for (guint i = MIN(from, to); i <= MAX(from, to); i++)
    g_hash_table_add(self->selected, entry_at(self, i));
  announce_selection(self);
}

/* The list view does not pass on the click that activates a row. */
static bool is_shift_held(PmEntryList *self) {
  GdkSeat *seat = gdk_display_get_default_seat(gtk_widget_get_display(self->view));
  GdkDevice *keyboard = seat ? gdk_seat_get_keyboard(seat) : NULL;
  return keyboard && gdk_device_get_modifier_state(keyboard) & GDK_SHIFT_MASK;
}

static void on_activate(PmEntryList *self, guint position) {
  guint anchor = 0;
  if (!self->selecting)
    g_signal_emit_by_name(self, "activated", entry_at(self, position));
  else if (is_shift_held(self) && g_hash_table_contains(self->selected, self->anchor) &&
           g_ptr_array_find(self->entries, self->anchor, &anchor))
    select_range(self, anchor, position);
  else
    pm_entry_list_toggle(self, entry_at(self, position));
}

static void on_setup(PmEntryList *self, GtkListItem *item) {
  gtk_list_item_set_child(item, g_object_new(PM_TYPE_ENTRY_ROW, NULL));
}

static void on_bind(PmEntryList *self, GtkListItem *item) {
  g_hash_table_add(self->items, item);
  update_row(self, item);
}

static void on_unbind(PmEntryList *self, GtkListItem *item) {
  g_hash_table_remove(self->items, item);
}

static void on_scrolled(PmEntryList *self) {
  g_signal_emit_by_name(self, "scrolled");
}

static gboolean grab_focus(GtkWidget *widget) {
  PmEntryList *self = PM_ENTRY_LIST(widget);
  GtkWidget *row = row_at(self, position_in_view(self, 0));
  return row && gtk_widget_grab_focus(row);
}

/* The list is one tab stop, or Tab would have to pass every row. Arrows move within it. */
static gboolean move_focus(GtkWidget *widget, GtkDirectionType direction) {
  return !gtk_widget_get_focus_child(widget) && grab_focus(widget);
}

static void finalize(GObject *object) {
  PmEntryList *self = PM_ENTRY_LIST(object);
  g_object_unref(self->model);
  g_ptr_array_unref(self->entries);
  g_hash_table_unref(self->selected);
  g_hash_table_unref(self->items);
  G_OBJECT_CLASS(pm_entry_list_parent_class)->finalize(object);
}

static void pm_entry_list_class_init(PmEntryListClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
  GTK_WIDGET_CLASS(klass)->focus = move_focus;
  pm_class_take_models(klass, NULL, PM_MODEL(PmEntryList, library, PM_TYPE_LIBRARY));
  pm_signal_new(klass, "activated", 1, G_TYPE_POINTER);
  pm_signal_new(klass, "selection-changed", 0);
  pm_signal_new(klass, "scrolled", 0);
}

static void pm_entry_list_init(PmEntryList *self) {
  self->model = g_object_new(PM_TYPE_ROW_COUNT, NULL);
  self->entries = pm_entries_new();
  self->selected = g_hash_table_new(NULL, NULL);
  self->items = g_hash_table_new(NULL, NULL);

  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  pm_connect(factory, "setup", on_setup, self);
  pm_connect(factory, "bind", on_bind, self);
  pm_connect(factory, "unbind", on_unbind, self);
  GtkNoSelection *rows = gtk_no_selection_new(G_LIST_MODEL(g_object_ref(self->model)));
  self->view = gtk_list_view_new(GTK_SELECTION_MODEL(rows), factory);
  gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(self->view), TRUE);
  gtk_widget_add_css_class(self->view, "navigation-sidebar");
  pm_connect(self->view, "activate", on_activate, self);

  GtkWidget *clamp = g_object_new(ADW_TYPE_CLAMP_SCROLLABLE, "child", self->view, "maximum-size",
                                  860, "tightening-threshold", 860, NULL);
  GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", clamp, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, NULL);
  self->scrolling = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
  pm_connect(self->scrolling, "value-changed", on_scrolled, self);
  pm_connect(self->scrolling, "changed", on_scrolled, self);
  adw_bin_set_child(ADW_BIN(self), scroller);
}
