#include "engine/library/export.h"

#include "engine/library/collection.h"

GBytes *pm_export_text(const GPtrArray *entries, const PmWriter *writer, PmLosses *losses) {
  GString *text = g_string_new(NULL);
  *losses = PM_LOSS_NONE;
  for (guint i = 0; i < entries->len; i++) {
    const PmRecord *record = ((const PmEntry *)entries->pdata[i])->record;
    g_autofree char *written = writer->write(record);
    g_string_append_printf(text, "%s%s\n", i && writer->multiline ? "\n" : "", written);
    *losses |= writer->losses(record);
  }
  return g_string_free_to_bytes(text);
}

GBytes *pm_export_collection(const GPtrArray *entries, const char *name) {
  g_autoptr(PmCollection) collection = pm_collection_new(name);
  for (guint i = 0; i < entries->len; i++)
    pm_collection_append(collection, ((const PmEntry *)entries->pdata[i])->record);
  return pm_collection_write(collection);
}
