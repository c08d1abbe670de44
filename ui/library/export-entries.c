#include "ui/library/export-entries.h"

#include <glib/gi18n.h>

#include "engine/library/collection.h"
#include "engine/library/export.h"
#include "ui/common/files.h"
#include "ui/common/job.h"

void pm_fill_export_menu(GMenu *menu) {
  g_menu_append(menu, _("Pencilmark Collection"), "library.export::collection");
  int count = 0;
  const PmWriter *writers = pm_writers(&count);
  for (int i = 0; i < count; i++) {
    g_autofree char *action = g_strconcat("library.export::", writers[i].id, NULL);
    g_menu_append(menu, pm_writer_name(&writers[i]), action);
  }
}

typedef struct {
  GPtrArray *entries;
  char *name;
  const PmWriter *writer; /* NULL for a collection. */
  PmLosses losses;
} Packing;

static void free_packing(gpointer data) {
  Packing *packing = data;
  g_ptr_array_unref(packing->entries);
  g_free(packing->name);
  g_free(packing);
}

static gpointer pack(gpointer input, const PmLimit *limit, GError **error) {
  Packing *packing = input;
  return packing->writer ? pm_export_text(packing->entries, packing->writer, &packing->losses)
                         : pm_export_collection(packing->entries, packing->name);
}

static void on_packed(gpointer self, gpointer input, gpointer bytes, const GError *error) {
  const Packing *packing = input;
  g_autofree char *name = pm_suggest_file_name(
      packing->name, packing->writer ? packing->writer->extension : PM_COLLECTION_EXTENSION);
  g_autofree char *losses = pm_losses_describe(packing->losses);
  pm_save_bytes_as(self, _("Export Puzzles"), name, bytes, losses);
}

void pm_export_entries(gpointer widget, GCancellable **job, GPtrArray *entries, const char *name,
                       const char *form) {
  static const PmJobType type = {pack, on_packed, free_packing, (GDestroyNotify)g_bytes_unref};
  Packing *packing = g_new(Packing, 1);
  *packing = (Packing){entries, g_strdup(name), pm_writer_find(form)};
  pm_job_start(job, &type, widget, packing);
}
