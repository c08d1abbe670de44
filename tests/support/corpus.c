#include "tests/support/corpus.h"

char *corpus_path(const char *name) {
  const char *folder = g_getenv("PENCILMARK_CORPUS");
  g_autofree char *path = folder ? g_build_filename(folder, name, NULL) : NULL;
  if (path && g_file_test(path, G_FILE_TEST_EXISTS))
    return g_steal_pointer(&path);
  g_test_skip("The corpus is absent");
  return NULL;
}

char **corpus_lines(const char *name) {
  g_autofree char *path = corpus_path(name);
  if (!path)
    return NULL;

  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", -1);
  g_autoptr(GStrvBuilder) kept = g_strv_builder_new();
  for (char **line = lines; *line; line++)
    if (**line && **line != '#')
      g_strv_builder_add(kept, *line);
  return g_strv_builder_end(kept);
}
