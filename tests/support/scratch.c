#include "tests/support/scratch.h"

#include <glib.h>
#include <glib/gstdio.h>
#include <stdlib.h>

static char *root;
static const char *folder;

static void remove_tree(const char *path) {
  g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
  for (const char *name; listing && (name = g_dir_read_name(listing));) {
    g_autofree char *child = g_build_filename(path, name, NULL);
    remove_tree(child);
  }
  g_assert_cmpint(g_remove(path), ==, 0);
}

static void remove_root(void) {
  remove_tree(root);
  g_free(root);
}

static void forget_folder(gpointer unused) {
  folder = NULL;
}

/* GLib runs a test's queued clean-ups before its fixture's, when workers may still be writing. So
 * the folders stay until the program ends. */
const char *scratch_folder(void) {
  if (!root) {
    root = g_dir_make_tmp("pencilmark-test-XXXXXX", NULL);
    g_assert_nonnull(root);
    g_assert_cmpint(atexit(remove_root), ==, 0);
  }
  if (!folder) {
    g_autofree char *path = g_build_filename(root, "XXXXXX", NULL);
    g_assert_nonnull(g_mkdtemp(path));
    folder = g_intern_string(path);
    g_test_queue_destroy(forget_folder, NULL);
  }
  return folder;
}
