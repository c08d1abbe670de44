#include "app/language.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdbool.h>

#include "config.h"

static bool has_catalogue(const char *folder) {
  g_autoptr(GDir) languages = g_dir_open(folder, 0, NULL);
  for (const char *name; languages && (name = g_dir_read_name(languages));) {
    g_autofree char *path =
        g_build_filename(folder, name, "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
      return true;
  }
  return false;
}

/* Those beside the program come first, so that a build never meets those of an older install. */
static char *find_catalogues(void) {
  static const char *const places[] = {"../../po", "../../share/locale"};
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  for (gsize i = 0; program && i < G_N_ELEMENTS(places); i++) {
    g_autofree char *folder = g_canonicalize_filename(places[i], program);
    if (has_catalogue(folder))
      return g_steal_pointer(&folder);
  }
  return g_strdup(PM_LOCALE_DIR);
}

void pm_language_init(void) {
  setlocale(LC_ALL, "");
  /* Output is UTF-8, and the plain C locale would turn help's punctuation into question marks. */
  if (g_strcmp0(setlocale(LC_CTYPE, NULL), "C") == 0)
    setlocale(LC_CTYPE, "C.UTF-8");
  g_autofree char *folder = find_catalogues();
  bindtextdomain(GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}
