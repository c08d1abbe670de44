#include "ui/layouts/gallery.h"

#include <glib/gi18n.h>

#include "ui/board/board-picture.h"
#include "ui/common/job.h"
#include "ui/common/labels.h"
#include "ui/common/objects.h"
#include "ui/common/shell.h"
#include "ui/render/scene-layout.h"

#define SAVED_ENTRY "((ussuttmsms)uiiii)"

enum {
  MOST_ENTRIES = 200,
  RATING_SECONDS = 60,
  THUMBNAIL_SIZE = 76,
};

typedef struct {
  PmLayoutDraft draft;
  PmRating rating; /* Its `er` is 0 until it is known. */
  int n_anomalies;
} Entry;

struct _PmGallery {
  AdwBin parent_instance;
  GtkListBox *list; /* Each row holds its Entry. */
  guint count;
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE(PmGallery, pm_gallery, ADW_TYPE_BIN)

static GtkListBoxRow *row_at(PmGallery *self, guint index) {
  return gtk_list_box_get_row_at_index(self->list, (int)index);
}

static Entry *entry_of(gpointer row) {
  return g_object_get_data(row, "entry");
}

static GtkListBoxRow *find_row(PmGallery *self, const PmLayoutDraft *draft) {
  for (guint i = 0; i < self->count; i++) {
    const PmLayoutDraft *other = &entry_of(row_at(self, i))->draft;
    if (pm_variants_equal(other->variants, draft->variants) &&
        pm_values_equal(&other->givens, &draft->givens))
      return row_at(self, i);
  }
  return NULL;
}

/* Those that wait for their rating come first, where they are seen and are not dropped. */
static int rank_of(gpointer row) {
  const Entry *entry = entry_of(row);
  return entry->rating.er ? -entry->rating.er : G_MININT16;
}

static int compare_rows(GtkListBoxRow *first, GtkListBoxRow *second, gpointer unused) {
  return rank_of(first) - rank_of(second);
}

static void describe_row(gpointer row) {
  const Entry *entry = entry_of(row);
  const int n_givens = pm_values_count(&entry->draft.givens);
  const bool rated = entry->rating.er;
  g_autofree char *title = rated ? pm_label_rating(&entry->rating) : g_strdup(_("Being rated…"));
  g_autofree char *givens = g_strdup_printf(ngettext("%d given", "%d givens", n_givens), n_givens);
  g_autofree char *anomalies = g_strdup_printf(
      ngettext("%d anomaly", "%d anomalies", entry->n_anomalies), entry->n_anomalies);
  g_autofree char *subtitle =
      g_strjoin(" · ", givens, rated ? anomalies : NULL, entry->draft.title, NULL);
  adw_preferences_row_set_title(row, title);
  adw_action_row_set_subtitle(row, subtitle);
}

static GtkWidget *new_thumbnail(const PmLayoutDraft *draft) {
  GtkWidget *picture =
      g_object_new(PM_TYPE_BOARD_PICTURE, "width-request", THUMBNAIL_SIZE, "height-request",
                   THUMBNAIL_SIZE, "margin-top", 6, "margin-bottom", 6, NULL);
  PmScene *scene = pm_board_picture_edit_scene(PM_BOARD_PICTURE(picture));
  pm_scene_init(scene, pm_rules_get(draft->variants), &(PmGrid){0});
  /* Digits would be too small to read, and it is the layout that tells puzzles apart. */
  pm_scene_fill(scene, pm_layout_find_clashes(&draft->givens).givens, PM_INK_ACCENT, 1);
  return picture;
}

static void remove_row(PmGallery *self, GtkListBoxRow *row) {
  gtk_list_box_remove(self->list, GTK_WIDGET(row));
  self->count--;
}

static void add_entry(PmGallery *self, const Entry *entry) {
  if (find_row(self, &entry->draft))
    return;
  if (self->count == MOST_ENTRIES)
    remove_row(self, row_at(self, self->count - 1));
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "activatable", TRUE, "use-markup", FALSE,
                                "subtitle-lines", 2, NULL);
  g_object_set_data_full(G_OBJECT(row), "entry", g_memdup2(entry, sizeof *entry), g_free);
  adw_action_row_add_prefix(ADW_ACTION_ROW(row), new_thumbnail(&entry->draft));
  describe_row(row);
  gtk_list_box_append(self->list, row);
  self->count++;
}

static gpointer rate(gpointer input, const PmLimit *limit, GError **error) {
  Entry *entry = input;
  const PmLimit timed = pm_limit_new(limit->cancellable, RATING_SECONDS);
  const PmPuzzle puzzle = pm_draft_puzzle(&entry->draft);
  entry->n_anomalies = pm_layout_count_anomalies(&puzzle.givens);
  entry->rating = pm_rate_unique(&puzzle, PM_NO_CEILING, &timed);
  entry->rating.er = MAX(entry->rating.er, 1); /* A full board has no step, and is rated too. */
  return NULL;
}

static void on_changed(PmGallery *self);

static void on_rated(gpointer self, gpointer input, gpointer unused, const GError *error) {
  const Entry *entry = input;
  GtkListBoxRow *row = find_row(self, &entry->draft);
  if (row) {
    *entry_of(row) = *entry;
    describe_row(row);
    gtk_list_box_row_changed(row);
  }
  on_changed(self);
}

static void on_changed(PmGallery *self) {
  static const PmJobType job = {rate, on_rated, g_free};
  const Entry *first = self->count ? entry_of(row_at(self, 0)) : NULL;
  if (first && !first->rating.er && !self->job)
    pm_job_start(&self->job, &job, self, g_memdup2(first, sizeof *first));
  g_signal_emit_by_name(self, "changed");
}

void pm_gallery_add(PmGallery *self, const PmLayoutDraft *draft) {
  add_entry(self, &(Entry){*draft});
  on_changed(self);
}

guint pm_gallery_count(PmGallery *self) {
  return self->count;
}

GPtrArray *pm_gallery_dup_records(PmGallery *self) {
  GPtrArray *records = g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free);
  for (guint i = 0; i < self->count; i++) {
    const Entry *entry = entry_of(row_at(self, i));
    PmRecord *record = pm_draft_to_record(&entry->draft);
    record->rating = entry->rating.er ? pm_rating_to_string(&entry->rating) : NULL;
    g_ptr_array_add(records, record);
  }
  return records;
}

GVariant *pm_gallery_save(PmGallery *self) {
  GVariantBuilder builder;
  g_variant_builder_init(&builder, G_VARIANT_TYPE("a" SAVED_ENTRY));
  for (guint i = 0; i < self->count; i++) {
    const Entry *entry = entry_of(row_at(self, i));
    g_variant_builder_add(&builder, "(@ruiiii)", pm_draft_to_variant(&entry->draft),
                          entry->rating.kind, entry->rating.er, entry->rating.ep, entry->rating.ed,
                          entry->n_anomalies);
  }
  return g_variant_builder_end(&builder);
}

void pm_gallery_load(PmGallery *self, GVariant *saved) {
  for (gsize i = 0; i < g_variant_n_children(saved); i++) {
    g_autoptr(GVariant) draft = NULL;
    Entry entry = {0};
    g_variant_get_child(saved, i, "(@ruiiii)", &draft, &entry.rating.kind, &entry.rating.er,
                        &entry.rating.ep, &entry.rating.ed, &entry.n_anomalies);
    entry.draft = pm_draft_from_variant(draft);
    entry.rating.er = CLAMP(entry.rating.er, 0, PM_NO_CEILING);
    if (pm_values_count(&entry.draft.givens))
      add_entry(self, &entry);
  }
  on_changed(self);
}

static void undo_clearing(PmGallery *self, AdwToast *toast) {
  pm_gallery_load(self, g_object_get_data(G_OBJECT(toast), "saved"));
}

void pm_gallery_clear(PmGallery *self) {
  AdwToast *toast = pm_toast_new(_("The gallery was emptied"));
  adw_toast_set_timeout(toast, 0);
  adw_toast_set_button_label(toast, _("_Undo"));
  g_object_set_data_full(G_OBJECT(toast), "saved", g_variant_ref_sink(pm_gallery_save(self)),
                         (GDestroyNotify)g_variant_unref);
  pm_connect(toast, "button-clicked", undo_clearing, self);
  pm_shell_add_toast(self, toast);
  pm_job_cancel(&self->job);
  while (self->count)
    remove_row(self, row_at(self, 0));
  on_changed(self);
}

static void on_row_activated(PmGallery *self, GtkListBoxRow *row) {
  g_signal_emit_by_name(self, "chosen", &entry_of(row)->draft);
}

static void dispose(GObject *object) {
  pm_job_cancel(&PM_GALLERY(object)->job);
  G_OBJECT_CLASS(pm_gallery_parent_class)->dispose(object);
}

static void pm_gallery_class_init(PmGalleryClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_signal_new(klass, "changed", 0);
  pm_signal_new(klass, "chosen", 1, G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass),
                                              PM_RESOURCES "layouts/gallery.ui");
  gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), PmGallery, list);
}

static void pm_gallery_init(PmGallery *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_list_box_set_sort_func(self->list, compare_rows, NULL, NULL);
  pm_connect(self->list, "row-activated", on_row_activated, self);
}
