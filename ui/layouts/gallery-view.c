#include "ui/layouts/gallery-view.h"

#include <glib/gi18n.h>

#include "ui/board/board-picture.h"
#include "ui/common/labels.h"
#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/editing/workspace.h"
#include "ui/render/scene-layout.h"

enum {
  THUMBNAIL_SIZE = 76
};

struct _PmGalleryView {
  AdwBin parent_instance;
  GtkListBox *list;
  PmWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE(PmGalleryView, pm_gallery_view, ADW_TYPE_BIN)

static const GArray *entries_of(PmGalleryView *self) {
  return pm_gallery_get_entries(pm_workspace_get_gallery(self->workspace));
}

static GtkWidget *new_row(void) {
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "activatable", TRUE, "use-markup", FALSE,
                                "subtitle-lines", 2, NULL);
  GtkWidget *thumbnail =
      g_object_new(PM_TYPE_BOARD_PICTURE, "width-request", THUMBNAIL_SIZE, "height-request",
                   THUMBNAIL_SIZE, "margin-top", 6, "margin-bottom", 6, NULL);
  adw_action_row_add_prefix(ADW_ACTION_ROW(row), thumbnail);
  g_object_set_data(G_OBJECT(row), "thumbnail", thumbnail);
  return row;
}

static void show_entry(gpointer row, const PmGalleryEntry *entry) {
  const PmPuzzle *puzzle = pm_edit_state_puzzle(&entry->state);
  const int n_givens = pm_values_count(&puzzle->givens);
  const bool rated = entry->rating.er;
  g_autofree char *title = rated ? pm_label_rating(&entry->rating) : g_strdup(_("Being rated…"));
  g_autofree char *givens = g_strdup_printf(ngettext("%d given", "%d givens", n_givens), n_givens);
  g_autofree char *anomalies = g_strdup_printf(
      ngettext("%d anomaly", "%d anomalies", entry->n_anomalies), entry->n_anomalies);
  g_autofree char *subtitle =
      g_strjoin(" · ", givens, rated ? anomalies : NULL, entry->state.record->title, NULL);
  adw_preferences_row_set_title(row, title);
  adw_action_row_set_subtitle(row, subtitle);

  PmScene *scene = pm_board_picture_edit_scene(g_object_get_data(row, "thumbnail"));
  pm_scene_init(scene, pm_puzzle_rules(puzzle), &(PmGrid){0});
  /* Digits would be too small to read, and it is the layout that tells puzzles apart. */
  pm_scene_fill(scene, pm_layout_find_clashes(&puzzle->givens).givens, PM_INK_ACCENT, 1);
}

/* Rows are used again, so that the focus and the scrolling stay where they are. */
static void show_entries(PmGalleryView *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  const GArray *entries = entries_of(self);
  const int count = (int)entries->len;
  for (int i = 0; i < count; i++) {
    if (!gtk_list_box_get_row_at_index(self->list, i))
      gtk_list_box_append(self->list, new_row());
    show_entry(gtk_list_box_get_row_at_index(self->list, i),
               &g_array_index(entries, PmGalleryEntry, i));
  }
  for (GtkListBoxRow *spare; (spare = gtk_list_box_get_row_at_index(self->list, count));)
    gtk_list_box_remove(self->list, GTK_WIDGET(spare));
}

static void on_row_activated(PmGalleryView *self, GtkListBoxRow *row) {
  const PmGalleryEntry *entry =
      &g_array_index(entries_of(self), PmGalleryEntry, gtk_list_box_row_get_index(row));
  pm_puzzle_document_commit(pm_workspace_get_layout(self->workspace),
                            pm_edit_state_copy(&entry->state));
}

static void bind_models(PmGalleryView *self) {
  pm_connect(pm_workspace_get_gallery(self->workspace), "changed", show_entries, self);
  pm_connect(self->list, "row-activated", on_row_activated, self);
  g_signal_connect_after(self, "map", G_CALLBACK(show_entries), NULL);
}

static void pm_gallery_view_class_init(PmGalleryViewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  pm_class_take_models(klass, bind_models, PM_MODEL(PmGalleryView, workspace, PM_TYPE_WORKSPACE));
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "layouts/gallery-view.ui");
  gtk_widget_class_bind_template_child(widget_class, PmGalleryView, list);
}

static void pm_gallery_view_init(PmGalleryView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
