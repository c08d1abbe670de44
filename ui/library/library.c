#include "ui/library/library.h"

#include "ui/common/job.h"
#include "ui/common/objects.h"

struct _PmLibrary {
  GObject parent_instance;
  PmCatalogue *catalogue;
  PmSession *session;
  PmRatings *ratings;
  GCancellable *scanning;
  bool stale; /* Something has changed since the running scan began. */
  bool wound_down;
  GHashTable *told; /* The problems that were reported, so that each is only once. */
};

G_DEFINE_FINAL_TYPE(PmLibrary, pm_library, G_TYPE_OBJECT)

PmLibrary *pm_library_new(PmSession *session, PmRatings *ratings) {
  PmLibrary *self = g_object_new(PM_TYPE_LIBRARY, NULL);
  self->session = g_object_ref(session);
  self->ratings = g_object_ref(ratings);
  return self;
}

PmLibrary *pm_library_of(gpointer window) {
  g_autoptr(PmLibrary) library = NULL;
  g_object_get(window, "library", &library, NULL);
  return library; /* The window holds it. */
}

PmCatalogue *pm_library_get_catalogue(PmLibrary *self) {
  return self->catalogue;
}

PmGrades *pm_library_get_grades(PmLibrary *self) {
  return pm_ratings_get_grades(self->ratings);
}

typedef struct {
  PmCatalogue *before;
  PmGrades *grades;
  GPtrArray *unsaved;
} Scan;

static void free_scan(gpointer data) {
  Scan *scan = data;
  g_clear_pointer(&scan->before, pm_catalogue_unref);
  pm_grades_unref(scan->grades);
  g_ptr_array_unref(scan->unsaved);
  g_free(scan);
}

static gpointer scan_disk(gpointer input, const PmLimit *limit, GError **error) {
  const Scan *scan = input;
  g_autofree char *root = pm_store_default_root();
  pm_grades_load(scan->grades);
  return pm_catalogue_scan(root, scan->before, scan->unsaved, limit);
}

static void report_problems(PmLibrary *self, const GPtrArray *problems) {
  g_autoptr(GPtrArray) fresh = g_ptr_array_new();
  for (guint i = 0; i < problems->len; i++)
    if (g_hash_table_add(self->told, g_strdup(problems->pdata[i])))
      g_ptr_array_add(fresh, problems->pdata[i]);
  if (fresh->len)
    g_signal_emit_by_name(self, "trouble", fresh);
}

static void on_scanned(gpointer owner, gpointer input, gpointer result, const GError *error) {
  PmLibrary *self = owner;
  g_clear_pointer(&self->catalogue, pm_catalogue_unref);
  self->catalogue = pm_catalogue_ref(result);
  pm_ratings_set_list(self->ratings, PM_RATE_FINISHED, self->catalogue->finished);
  pm_ratings_set_list(self->ratings, PM_RATE_UNFINISHED, self->catalogue->unfinished);
  if (self->stale)
    pm_library_refresh(self);
  g_signal_emit_by_name(self, "changed");
  report_problems(self, self->catalogue->problems);
}

void pm_library_refresh(PmLibrary *self) {
  static const PmJobType job = {scan_disk, on_scanned, free_scan,
                                (GDestroyNotify)pm_catalogue_unref};
  /* A running scan is left to end: it may have set files aside, which the player must be told. */
  self->stale = self->scanning != NULL;
  if (self->stale || self->wound_down)
    return;
  Scan *scan = g_new(Scan, 1);
  *scan = (Scan){self->catalogue ? pm_catalogue_ref(self->catalogue) : NULL,
                 pm_grades_ref(pm_library_get_grades(self)), pm_entries_new()};
  PmAutosave *autosave = pm_session_get_autosave(self->session);
  for (const GList *each = pm_autosave_get_unwritten(autosave); each; each = each->next) {
    const PmOpenGame *open = each->data;
    g_ptr_array_add(scan->unsaved, pm_entry_new_game(open->game, open->slot.id, 0));
  }
  pm_job_start(&self->scanning, &job, self, scan);
}

void pm_library_reveal(PmLibrary *self, const char *collection_id) {
  g_signal_emit_by_name(self, "reveal", collection_id);
}

void pm_library_wind_down(PmLibrary *self) {
  self->wound_down = true;
  pm_job_cancel(&self->scanning);
}

typedef struct {
  const PmLibraryChange *change;
  GtkWidget *widget;
  gpointer data;
  GCancellable *job; /* Never cancelled. */
} Changing;

static void free_changing(gpointer data) {
  Changing *changing = data;
  changing->change->free_data(changing->data);
  g_object_unref(changing->widget);
  g_free(changing);
}

static gpointer make_change(gpointer input, const PmLimit *limit, GError **error) {
  const Changing *changing = input;
  g_autofree char *root = pm_store_default_root();
  changing->change->work(root, changing->data, error);
  return NULL;
}

static void on_changed(gpointer owner, gpointer input, gpointer result, const GError *error) {
  const Changing *changing = input;
  pm_library_refresh(owner);
  changing->change->done(changing->widget, changing->data, error);
}

void pm_library_change(PmLibrary *self, gpointer widget, const PmLibraryChange *change,
                       gpointer data) {
  static const PmJobType job = {make_change, on_changed, free_changing};
  Changing *changing = g_new(Changing, 1);
  *changing = (Changing){change, g_object_ref(widget), data};
  pm_job_start(&changing->job, &job, self, changing);
}

static void finalize(GObject *object) {
  PmLibrary *self = PM_LIBRARY(object);
  g_clear_pointer(&self->catalogue, pm_catalogue_unref);
  pm_job_cancel(&self->scanning);
  g_object_unref(self->session);
  g_object_unref(self->ratings);
  g_hash_table_unref(self->told);
  G_OBJECT_CLASS(pm_library_parent_class)->finalize(object);
}

static void pm_library_class_init(PmLibraryClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  pm_signal_new(klass, "changed", 0);
  pm_signal_new(klass, "trouble", 1, G_TYPE_POINTER);
  pm_signal_new(klass, "reveal", 1, G_TYPE_STRING);
}

static void pm_library_init(PmLibrary *self) {
  self->told = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}
