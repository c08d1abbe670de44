#include "tests/support/scratch.h"

#include <glib.h>
#include <glib/gstdio.h>

static char *folder;

static void remove_tree(const char *path) {
  g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
  for (const char *name; listing && (name = g_dir_read_name(listing));) {
    g_autofree char *child = g_build_filename(path, name, NULL);
    remove_tree(child);
  }
  g_assert_cmpint(g_remove(path), ==, 0);
}

static void remove_folder(gpointer unused) {
  remove_tree(folder);
  g_clear_pointer(&folder, g_free);
}

const char *scratch_folder(void) {
  if (!folder) {
    folder = g_dir_make_tmp("pencilmark-test-XXXXXX", NULL);
    g_assert_nonnull(folder);
    g_test_queue_destroy(remove_folder, NULL);
  }
  return folder;
}
