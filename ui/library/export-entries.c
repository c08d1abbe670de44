#include "ui/library/export-entries.h"

#include <glib/gi18n.h>

#include "engine/library/collection-store.h"
#include "engine/library/export.h"
#include "ui/common/files.h"
#include "ui/common/job.h"
#include "ui/common/ratings.h"
#include "ui/common/shell.h"

enum {
  RATING_SECONDS = 5 /* Nothing shows while the export waits for ratings. */
};

static void add_item(GMenu *menu, const char *label, const char *form) {
  g_autofree char *action = g_strconcat("library.export::", form, NULL);
  g_menu_append(menu, label, action);
}

void pm_fill_export_menu(GMenu *menu) {
  add_item(menu, _("Pencilmark Collection"), "collection");
  add_item(menu, _("Spreadsheet with ratings (.csv)"), "csv");
  add_item(menu, _("JSON with ratings"), "json");
  g_autoptr(GMenu) texts = g_menu_new(), links = g_menu_new();
  int count = 0;
  const PmWriter *writers = pm_writers(&count);
  for (int i = 0; i < count; i++)
    add_item(writers[i].for_site ? links : texts, pm_writer_name(&writers[i]), writers[i].id);
  g_menu_append_section(menu, NULL, G_MENU_MODEL(texts));
  g_menu_append_section(menu, NULL, G_MENU_MODEL(links));
}

typedef struct {
  GPtrArray *entries;
  char *name;
  char *form;
  PmGrades *grades;
  PmId collection;

  const char *extension;
  char *remark;
} Packing;

static void free_packing(gpointer data) {
  Packing *packing = data;
  g_ptr_array_unref(packing->entries);
  g_free(packing->name);
  g_free(packing->form);
  pm_grades_unref(packing->grades);
  g_free(packing->remark);
  g_free(packing);
}

static GBytes *pack_graded(Packing *packing, GCancellable *cancellable) {
  const PmGradedForm form = g_str_equal(packing->form, "csv") ? PM_EXPORT_CSV : PM_EXPORT_JSON;
  const PmLimit limit = pm_limit_new(cancellable, RATING_SECONDS);
  guint unrated = 0;
  GBytes *bytes = pm_export_graded(packing->entries, form, packing->grades, &limit, &unrated);
  packing->extension = packing->form;
  if (unrated)
    packing->remark = g_strdup_printf(
        ngettext("%u puzzle is not rated yet.", "%u puzzles are not rated yet.", unrated), unrated);
  return bytes;
}

static gpointer pack(gpointer input, const PmLimit *limit, GError **error) {
  Packing *packing = input;
  if (g_str_equal(packing->form, "collection")) {
    packing->extension = PM_COLLECTION_EXTENSION;
    g_autofree char *root = pm_store_default_root();
    const char *id = packing->collection.text;
    g_autofree char *settings = *id ? pm_collections_dup_print_settings(root, id) : NULL;
    return pm_export_collection(packing->entries, packing->name, settings);
  }
  const PmWriter *writer = pm_writer_find(packing->form);
  if (!writer)
    return pack_graded(packing, limit->cancellable);
  PmLosses losses;
  GBytes *bytes = pm_export_text(packing->entries, writer, &losses, limit, error);
  packing->extension = writer->extension;
  packing->remark = pm_losses_describe(losses);
  return bytes;
}

static void on_packed(gpointer self, gpointer input, gpointer bytes, const GError *error) {
  const Packing *packing = input;
  g_autofree char *name = pm_suggest_file_name(packing->name, packing->extension);
  if (bytes)
    pm_save_bytes_as(self, _("Export Puzzles"), name, bytes, packing->remark);
  else
    pm_shell_say(self, "%s", error->message);
}

void pm_export_entries(gpointer widget, GCancellable **job, GPtrArray *entries,
                       const PmEntry *collection, const char *name, const char *form) {
  static const PmJobType type = {pack, on_packed, free_packing, (GDestroyNotify)g_bytes_unref};
  g_autoptr(PmRatings) ratings = NULL;
  g_object_get(pm_shell_of(widget), "ratings", &ratings, NULL);
  Packing *packing = g_new(Packing, 1);
  *packing = (Packing){entries, g_strdup(name), g_strdup(form),
                       pm_grades_ref(pm_ratings_get_grades(ratings)),
                       collection ? collection->id : (PmId){""}};
  pm_job_start(job, &type, widget, packing);
}
