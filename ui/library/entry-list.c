#include "ui/library/entry-list.h"

#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/library/entry-row.h"
#include "ui/library/row-count.h"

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
  guint current;
  bool selecting;
  bool single_click;
  bool draggable;
  bool restarts; /* With the next entries. */
  bool follows;
};

G_DEFINE_FINAL_TYPE(PmEntryList, pm_entry_list, ADW_TYPE_BIN)

static PmEntry *entry_at(PmEntryList *self, guint position) {
  return position < self->entries->len ? self->entries->pdata[position] : NULL;
}

static void update_row(PmEntryList *self, GtkListItem *item) {
  const PmEntry *entry = entry_at(self, gtk_list_item_get_position(item));
  if (!entry)
    return;
  GtkWidget *row = gtk_list_item_get_child(item);
  pm_entry_row_show(PM_ENTRY_ROW(row), self->library, entry, self->selecting,
                    g_hash_table_contains(self->selected, entry));
  if (entry == entry_at(self, self->current) && !self->single_click)
    gtk_widget_add_css_class(gtk_widget_get_parent(row), "current");
  else
    gtk_widget_remove_css_class(gtk_widget_get_parent(row), "current");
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

/* The list view's own widget for a position, or NULL if that is far from view. */
static GtkWidget *row_at(PmEntryList *self, guint position) {
  GHashTableIter each;
  g_hash_table_iter_init(&each, self->items);
  for (gpointer item; g_hash_table_iter_next(&each, &item, NULL);)
    if (gtk_list_item_get_position(item) == position)
      return gtk_widget_get_parent(gtk_list_item_get_child(item));
  return NULL;
}

static bool is_the_same(const PmEntry *a, const PmEntry *b) {
  return a->kind == b->kind && a->key == b->key && g_str_equal(a->id.text, b->id.text);
}

/* The nearest, since a collection may hold a puzzle twice. */
static guint find_again(PmEntryList *self, const PmEntry *entry) {
  const guint count = self->entries->len;
  const guint start = MIN(self->current, MAX(count, 1) - 1);
  for (guint distance = 0; distance < count; distance++) {
    const guint near[] = {start + distance, start - distance};
    for (gsize i = 0; i < G_N_ELEMENTS(near); i++)
      if (entry_at(self, near[i]) && is_the_same(entry_at(self, near[i]), entry))
        return near[i];
  }
  return start;
}

static void reveal_current(PmEntryList *self) {
  if (!self->entries->len)
    return;
  gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", self->current);
  GtkWidget *row = row_at(self, self->current);
  if (row && gtk_widget_get_focus_child(GTK_WIDGET(self)))
    gtk_widget_grab_focus(row);
}

static void choose(PmEntryList *self, guint position) {
  if (position == self->current || !entry_at(self, position))
    return;
  self->current = position;
  self->follows = false;
  update_rows(self);
  g_signal_emit_by_name(self, "current-changed");
}

PmEntry *pm_entry_list_get_current(PmEntryList *self) {
  return entry_at(self, self->current);
}

void pm_entry_list_follow_current(PmEntryList *self) {
  self->follows = true;
}

static void update_clicking(PmEntryList *self) {
  gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(self->view),
                                          self->single_click || self->selecting);
}

void pm_entry_list_set_single_click(PmEntryList *self, bool activates) {
  self->single_click = activates;
  update_clicking(self);
  update_rows(self);
}

void pm_entry_list_set_draggable(PmEntryList *self, bool draggable) {
  self->draggable = draggable;
}

void pm_entry_list_set_entries(PmEntryList *self, GPtrArray *entries) {
  g_autoptr(GPtrArray) before = self->entries;
  self->entries = g_ptr_array_ref(entries);
  g_autoptr(GPtrArray) still_selected = pm_entry_list_dup_selected(self);
  select_all_of(self, still_selected);

  const guint position = self->current;
  if (entries != before) {
    self->current = self->restarts || !before->len ? 0 : find_again(self, before->pdata[position]);
    self->restarts = false;
  }
  pm_row_count_set(self->model, entries->len);
  if (self->follows && self->current != position)
    reveal_current(self);
  g_signal_emit_by_name(self, "current-changed");
  announce_selection(self);
}

GPtrArray *pm_entry_list_get_entries(PmEntryList *self) {
  return self->entries;
}

void pm_entry_list_scroll_to_top(PmEntryList *self) {
  self->restarts = true;
  self->follows = false;
  /* Not through the adjustment, which is out of date until the next frame. */
  if (self->entries->len)
    gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", 0);
}

void pm_entry_list_set_selecting(PmEntryList *self, bool selecting) {
  self->selecting = selecting;
  update_clicking(self);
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

static void toggle(PmEntryList *self, PmEntry *entry) {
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
  choose(self, position);
  if (!self->selecting)
    g_signal_emit_by_name(self, "activated", entry_at(self, position));
  else if (is_shift_held(self) && g_hash_table_contains(self->selected, self->anchor) &&
           g_ptr_array_find(self->entries, self->anchor, &anchor))
    select_range(self, anchor, position);
  else
    toggle(self, entry_at(self, position));
}

static guint position_under(gpointer controller) {
  return gtk_list_item_get_position(g_object_get_data(controller, "item"));
}

static void on_focus_entered(PmEntryList *self, GtkEventController *focus) {
  choose(self, position_under(focus));
}

static void on_pressed(PmEntryList *self, int n_presses, double x, double y, GtkGesture *click) {
  choose(self, position_under(click));
}

static GdkContentProvider *on_drag(PmEntryList *self, double x, double y, GtkDragSource *source) {
  if (!self->draggable || self->selecting)
    return NULL;
  choose(self, position_under(source));
  g_autoptr(GdkPaintable) picture =
      gtk_widget_paintable_new(gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(source)));
  gtk_drag_source_set_icon(source, picture, (int)x, (int)y);
  return gdk_content_provider_new_typed(PM_TYPE_ENTRY_LIST, self);
}

static gboolean on_drop(PmEntryList *self, const GValue *from, double x, double y,
                        GtkDropTarget *target) {
  PmEntry *under = entry_at(self, position_under(target));
  if (under)
    g_signal_emit_by_name(self, "dropped", pm_entry_list_get_current(self), under);
  return under != NULL;
}

static void add_controller(PmEntryList *self, GtkListItem *item, gpointer controller,
                           const char *signal, GCallback handler) {
  g_object_set_data(controller, "item", item);
  g_signal_connect_object(controller, signal, handler, self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(gtk_widget_get_parent(gtk_list_item_get_child(item)), controller);
}

/* The list view's own widget, which has the focus, is not there yet when an item is set up. */
static void watch_row(PmEntryList *self, GtkListItem *item) {
  if (g_object_get_data(G_OBJECT(item), "watched"))
    return;
  g_object_set_data(G_OBJECT(item), "watched", self);
  add_controller(self, item, gtk_event_controller_focus_new(), "enter",
                 G_CALLBACK(on_focus_entered));
  add_controller(self, item, gtk_gesture_click_new(), "pressed", G_CALLBACK(on_pressed));
  add_controller(self, item, g_object_new(GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL),
                 "prepare", G_CALLBACK(on_drag));
  add_controller(self, item, gtk_drop_target_new(PM_TYPE_ENTRY_LIST, GDK_ACTION_MOVE), "drop",
                 G_CALLBACK(on_drop));
}

static void on_setup(PmEntryList *self, GtkListItem *item) {
  gtk_list_item_set_child(item, g_object_new(PM_TYPE_ENTRY_ROW, NULL));
}

static void on_bind(PmEntryList *self, GtkListItem *item) {
  g_hash_table_add(self->items, item);
  watch_row(self, item);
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
  const guint first = position_in_view(self, 0);
  const bool in_view = self->current >= first && self->current <= position_in_view(self, 1);
  GtkWidget *row = row_at(self, in_view ? self->current : first);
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
  pm_signal_new(klass, "current-changed", 0);
  pm_signal_new(klass, "dropped", 2, G_TYPE_POINTER, G_TYPE_POINTER);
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
  gtk_widget_add_css_class(self->view, "entries");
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
