#include "ui/library/sidebar.h"

#include "engine/library/bin.h"
#include "ui/common/objects.h"
#include "ui/library/entry-words.h"

struct _PmSidebar {
  AdwBin parent_instance;
  GtkListBox *list;
  PmSection section;
  bool filling;
};

G_DEFINE_FINAL_TYPE(PmSidebar, pm_sidebar, ADW_TYPE_BIN)

/* Each row has one as its data. Rows are used again, so that the focus survives a change. */
typedef struct {
  PmSection section;
  GtkImage *icon;
  GtkLabel *name;
  GtkLabel *count;
} Row;

static Row *data_of(GtkListBoxRow *row) {
  return g_object_get_data(G_OBJECT(row), "row");
}

static GtkListBoxRow *append_row(PmSidebar *self) {
  Row *data = g_new0(Row, 1);
  data->icon = GTK_IMAGE(gtk_image_new());
  data->name = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                            PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  data->count = g_object_new(GTK_TYPE_LABEL, "css-classes",
                             (const char *[]){"dim-label", "numeric", "caption", NULL}, NULL);
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 12, "margin-start", 4, "margin-end", 4,
                                "margin-top", 10, "margin-bottom", 10, NULL);
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(data->icon));
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(data->name));
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(data->count));
  GtkListBoxRow *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  g_object_set_data_full(G_OBJECT(row), "row", data, g_free);
  gtk_list_box_append(self->list, GTK_WIDGET(row));
  return row;
}

/* Without a `name`, that of the kind of section. */
static void fill_row(PmSidebar *self, int index, PmSection section, const char *name, guint count) {
  GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, index);
  if (!row)
    row = append_row(self);
  Row *data = data_of(row);
  const PmSectionWords words = pm_section_words(section.kind);
  g_autofree char *number = count ? g_strdup_printf("%'u", count) : NULL;
  g_autofree char *spoken = g_strjoin(", ", name ? name : words.name, number, NULL);
  data->section = section;
  gtk_image_set_from_icon_name(data->icon, words.icon);
  gtk_label_set_text(data->name, name ? name : words.name);
  gtk_label_set_text(data->count, number ? number : "");
  gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

static void fill_fixed_rows(PmSidebar *self, const guint *counts) {
  for (int kind = 0; kind < PM_SECTION_COLLECTION; kind++)
    fill_row(self, kind, (PmSection){kind}, NULL, counts[kind]);
}

void pm_sidebar_show(PmSidebar *self, const PmCatalogue *catalogue) {
  self->filling = true;
  fill_fixed_rows(self, (guint[PM_SECTION_COLLECTION]){
                            [PM_SECTION_UNFINISHED] = catalogue->unfinished->len,
                            [PM_SECTION_FINISHED] = catalogue->finished->len,
                            [PM_SECTION_BIN] = pm_bin_count(catalogue->bin),
                        });
  int index = PM_SECTION_COLLECTION;
  for (guint i = 0; i < catalogue->collections->len; i++) {
    const PmEntry *entry = catalogue->collections->pdata[i];
    g_autofree char *name = pm_entry_heading(entry);
    fill_row(self, index++, (PmSection){PM_SECTION_COLLECTION, entry->id}, name, entry->count);
  }
  for (GtkListBoxRow *spare; (spare = gtk_list_box_get_row_at_index(self->list, index));)
    gtk_list_box_remove(self->list, GTK_WIDGET(spare));
  self->filling = false;

  const PmSection section = self->section;
  if (!pm_sidebar_select(self, &section))
    pm_sidebar_select(self, &(PmSection){PM_SECTION_UNFINISHED});
}

PmSection pm_sidebar_get_section(PmSidebar *self) {
  return self->section;
}

static void on_row_selected(PmSidebar *self, GtkListBoxRow *row) {
  if (self->filling || !row || pm_section_equal(&self->section, &data_of(row)->section))
    return;
  self->section = data_of(row)->section;
  g_signal_emit_by_name(self, "selected");
}

bool pm_sidebar_select(PmSidebar *self, const PmSection *section) {
  GtkListBoxRow *row = NULL;
  for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)); i++)
    if (pm_section_equal(section, &data_of(row)->section)) {
      gtk_list_box_select_row(self->list, row);
      on_row_selected(self, row); /* The row may have been selected as another section. */
      return true;
    }
  return false;
}

static void on_row_activated(PmSidebar *self) {
  g_signal_emit_by_name(self, "activated");
}

static void add_header(GtkListBoxRow *row, GtkListBoxRow *before, gpointer unused) {
  if (gtk_list_box_row_get_index(row) != PM_SECTION_COLLECTION || gtk_list_box_row_get_header(row))
    return;
  gtk_list_box_row_set_header(
      row,
      g_object_new(GTK_TYPE_LABEL, "label", pm_section_words(PM_SECTION_COLLECTION).name, "xalign",
                   0.0, "margin-start", 18, "margin-top", 18, "margin-bottom", 6, "css-classes",
                   (const char *[]){"caption-heading", "dim-label", NULL}, NULL));
}

static gboolean grab_focus(GtkWidget *widget) {
  GtkListBoxRow *row = gtk_list_box_get_selected_row(PM_SIDEBAR(widget)->list);
  return row && gtk_widget_grab_focus(GTK_WIDGET(row));
}

static void pm_sidebar_class_init(PmSidebarClass *klass) {
  GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
  pm_signal_new(klass, "selected", 0);
  pm_signal_new(klass, "activated", 0);
}

static void pm_sidebar_init(PmSidebar *self) {
  self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self->list), "navigation-sidebar");
  gtk_list_box_set_header_func(self->list, add_header, NULL, NULL);
  adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list,
                                                "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
  fill_fixed_rows(self, (guint[PM_SECTION_COLLECTION]){0});
  pm_sidebar_select(self, &self->section);
  pm_connect(self->list, "row-selected", on_row_selected, self);
  pm_connect(self->list, "row-activated", on_row_activated, self);
}
