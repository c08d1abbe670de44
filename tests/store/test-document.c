#include <string.h>

#include "engine/core/error.h"
#include "engine/store/document.h"
#include "tests/support/scratch.h"

static bool has_count(JsonObject *content) {
  return json_object_has_member(content, "count");
}

static const PmDocumentType tally = {"tally", 2, has_count};

static bool count_up(JsonObject *content, gpointer data) {
  json_object_set_int_member(content, "count",
                             json_object_get_int_member_with_default(content, "count", 0) + 1);
  return true;
}

static gint64 stored_count(const char *root) {
  g_autoptr(JsonObject) content = pm_document_load(root, &tally, NULL);
  g_assert_nonnull(content);
  return json_object_get_int_member_with_default(content, "count", 0);
}

static char *plant(const char *root, const char *text) {
  char *path = g_build_filename(root, "tally.json", NULL);
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  g_assert_true(pm_disk_write(path, bytes, NULL));
  return path;
}

static void assert_holds(const char *path, const char *text) {
  g_autofree char *found = pm_disk_read_head(path, NULL);
  g_assert_cmpstr(found, ==, text);
}

static void test_round_trip(void) {
  g_autofree char *root = g_build_filename(scratch_folder(), "data", NULL);
  g_autoptr(JsonObject) content = pm_document_load(root, &tally, NULL);
  g_assert_cmpuint(json_object_get_size(content), ==, 0);
  g_assert_cmpuint(pm_disk_stamp(root), ==, 0);
  json_object_set_int_member(content, "count", 7);
  json_object_set_string_member(content, "name", "it's \"[a/b]\" #1\n");
  g_assert_true(pm_document_save(root, &tally, content, NULL));
  g_autoptr(JsonObject) again = pm_document_load(root, &tally, NULL);
  g_assert_cmpint(json_object_get_int_member(again, "version"), ==, 2);
  g_assert_cmpstr(json_object_get_string_member(again, "name"), ==, "it's \"[a/b]\" #1\n");
}

static void test_older(void) {
  g_autofree char *root = g_build_filename(scratch_folder(), "data", NULL);
  g_free(plant(root,
               "\xEF\xBB\xBF{\"format\": \"pencilmark-tally\",\r\n\"version\": 1, \"count\": 4}"));
  g_assert_true(pm_document_update(root, &tally, count_up, NULL, NULL));
  g_autoptr(JsonObject) content = pm_document_load(root, &tally, NULL);
  g_assert_cmpint(json_object_get_int_member(content, "version"), ==, 2);
  g_assert_cmpint(stored_count(root), ==, 5);
}

static void test_newer(void) {
  const char *text = "{\"format\": \"pencilmark-tally\", \"version\": 3}";
  g_autofree char *root = g_build_filename(scratch_folder(), "data", NULL);
  g_autofree char *path = plant(root, text);
  g_autoptr(GError) error = NULL;
  g_assert_null(pm_document_load(root, &tally, &error));
  g_assert_error(error, PM_ERROR, PM_ERROR_TOO_NEW);
  g_autoptr(JsonObject) content = json_object_new();
  g_assert_false(pm_document_save(root, &tally, content, NULL));
  g_assert_false(pm_document_update(root, &tally, count_up, NULL, NULL));
  assert_holds(path, text);
}

static void test_damaged(void) {
  const char *const texts[] = {
      "",
      "[]",
      "{\"format\": \"pencilmark-tally\", \"vers",
      "{\"format\": \"pencilmark-other\", \"version\": 1, \"count\": 1}",
      "{\"format\": \"pencilmark-tally\", \"version\": \"1\", \"count\": 1}",
      "{\"format\": \"pencilmark-tally\", \"version\": 2}",
  };
  g_autofree char *root = g_build_filename(scratch_folder(), "data", NULL);
  for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_free(plant(root, texts[i]));
    g_autoptr(GError) error = NULL;
    g_assert_false(pm_document_update(root, &tally, count_up, NULL, &error));
    g_assert_error(error, PM_ERROR, PM_ERROR_INVALID);
    const char *name = strstr(error->message, root);
    g_autofree char *aside = g_strndup(name, strstr(name, "”") - name);
    assert_holds(aside, texts[i]);
    g_assert_cmpint(stored_count(root), ==, 0);
  }
}

static gpointer count_to_ten(gpointer root) {
  for (int i = 0; i < 10; i++)
    g_assert_true(pm_document_update(root, &tally, count_up, NULL, NULL));
  return NULL;
}

static void test_writers_take_turns(void) {
  g_autofree char *root = g_build_filename(scratch_folder(), "data", NULL);
  GThread *other = g_thread_new(NULL, count_to_ten, root);
  count_to_ten(root);
  g_thread_join(other);
  g_assert_cmpint(stored_count(root), ==, 20);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/document/round-trip", test_round_trip);
  g_test_add_func("/document/older", test_older);
  g_test_add_func("/document/newer", test_newer);
  g_test_add_func("/document/damaged", test_damaged);
  g_test_add_func("/document/writers-take-turns", test_writers_take_turns);
  return g_test_run();
}
