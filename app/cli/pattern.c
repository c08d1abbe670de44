#include "app/cli/pattern.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

enum {
  LONGEST_FILE = 4096,
};

static bool parse(const char *text, gsize length, PmCellSet *blank) {
  int cell = 0;
  *blank = (PmCellSet){0};
  for (gsize i = 0; i < length; i++) {
    if (g_ascii_isspace(text[i]))
      continue;
    if (cell == PM_CELLS || (text[i] != '.' && g_ascii_tolower(text[i]) != 'x'))
      return false;
    if (text[i] == '.')
      pm_cells_add(blank, cell);
    cell++;
  }
  return cell == PM_CELLS;
}

bool pm_cli_read_pattern(const char *path, PmCellSet *blank, GError **error) {
  if (!path)
    return true;
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
  char text[LONGEST_FILE + 1];
  gsize length = 0;
  if (!stream ||
      !g_input_stream_read_all(G_INPUT_STREAM(stream), text, sizeof text, &length, NULL, error))
    return false;
  if (length <= LONGEST_FILE && parse(text, length, blank))
    return true;
  g_autofree char *name = g_filename_display_name(path);
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
              _("“%s” is not a pattern: that is 81 characters, x where a given may stand and a dot "
                "elsewhere"),
              name);
  return false;
}
