#include "ui/common/settings.h"

#include "config.h"

/* Schemas beside the program come first, so that a build never meets those of an older install. */
static GSettingsSchema *find_schema(const char *id) {
  static const char *const places[] = {"../data", "../share/glib-2.0/schemas"};
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *home = g_path_get_dirname(program ? program : ".");
  for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
    g_autofree char *folder = g_build_filename(home, places[i], NULL);
    g_autoptr(GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory(folder, NULL, TRUE, NULL);
    GSettingsSchema *schema = source ? g_settings_schema_source_lookup(source, id, FALSE) : NULL;
    if (schema)
      return schema;
  }
  return NULL;
}

GSettings *pm_settings_new(const char *part) {
  g_autofree char *id = g_strconcat(PM_APP_ID, ".", part, NULL);
  g_autoptr(GSettingsSchema) schema = find_schema(id);
  return schema ? g_settings_new_full(schema, NULL, NULL) : g_settings_new(id);
}
