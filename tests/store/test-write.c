#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/library/catalogue.h"
#include "engine/library/collection-store.h"
#include "engine/store/write.h"
#include "tests/support/scratch.h"

static char *scratch(const char *name) {
  return g_build_filename(scratch_folder(), name, NULL);
}

static bool put(const char *path, const char *text, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  return pm_write_file(path, bytes, error);
}

static void assert_holds(const char *path, const char *text) {
  g_autofree char *found = NULL;
  g_assert_true(g_file_get_contents(path, &found, NULL, NULL));
  g_assert_cmpstr(found, ==, text);
}

static mode_t mode_of(const char *path) {
  GStatBuf status;
  g_assert_cmpint(g_lstat(path, &status), ==, 0);
  return status.st_mode;
}

static guint count_files(const char *folder) {
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  guint count = 0;
  while (g_dir_read_name(listing))
    count++;
  return count;
}

static void test_modes(void) {
  g_autofree char *path = scratch("file");
  umask(022);
  g_assert_true(put(path, "new", NULL));
  g_assert_cmphex(mode_of(path) & 0777, ==, 0644);
  const int modes[] = {0600, 0666, 0750};
  for (guint i = 0; i < G_N_ELEMENTS(modes); i++) {
    g_assert_cmpint(g_chmod(path, modes[i]), ==, 0);
    g_assert_true(put(path, "again", NULL));
    g_assert_cmphex(mode_of(path) & 0777, ==, modes[i]);
  }
}

static void test_links(void) {
  g_autofree char *first = scratch("first"), *second = scratch("second"), *file = scratch("file");
  g_assert_cmpint(symlink(second, first) | symlink("file", second), ==, 0);
  g_assert_true(put(first, "made", NULL));
  assert_holds(file, "made");
  g_autoptr(GBytes) bytes = g_bytes_new("stored", 6);
  g_assert_true(pm_disk_write(first, bytes, NULL));
  assert_holds(file, "stored");
  g_assert_true(S_ISLNK(mode_of(first)) && S_ISLNK(mode_of(second)));

  g_autofree char *loop = scratch("loop");
  g_autoptr(GError) error = NULL;
  g_assert_cmpint(symlink("loop", loop), ==, 0);
  g_assert_false(put(loop, "nowhere", &error));
  g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_LOOP);
}

static void test_fifo(void) {
  g_autofree char *path = scratch("fifo");
  g_assert_cmpint(mkfifo(path, 0600), ==, 0);
  const int reader = open(path, O_RDONLY | O_NONBLOCK);
  g_assert_true(put(path, "through", NULL));
  char text[16] = {0};
  g_assert_cmpint(read(reader, text, sizeof text - 1), ==, 7);
  g_assert_cmpstr(text, ==, "through");
  g_assert_true(S_ISFIFO(mode_of(path)));
  close(reader);
}

/* As with a link to /dev/stdout: the holder of the descriptor must see the bytes. */
static void test_open_file(void) {
  g_autofree char *path = scratch("file");
  const int holder = open(path, O_RDWR | O_CREAT, 0600);
  g_autofree char *alias = g_strdup_printf("/dev/fd/%d", holder);
  g_assert_true(put(alias, "seen", NULL));
  g_assert_cmpint(lseek(holder, 0, SEEK_END), ==, 4);
  close(holder);
}

static void kill_self(int unused) {
  raise(SIGKILL);
}

/* The limit on file size stops the writer in the middle of its temporary file. */
static void die_while_writing(const char *path) {
  const pid_t writer = fork();
  g_assert_cmpint(writer, >=, 0);
  if (writer == 0) {
    signal(SIGXFSZ, kill_self);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, 4});
    pm_disk_write(path, g_bytes_new_static("more than four bytes", 20), NULL);
    _exit(0);
  }
  int status = 0;
  waitpid(writer, &status, 0);
  g_assert_true(WIFSIGNALED(status));
}

static void test_killed_import(void) {
  const PmId id = pm_id_new();
  g_autofree char *path = pm_collections_path(scratch_folder(), id.text);
  g_autofree char *folder = g_path_get_dirname(path);
  die_while_writing(path);
  g_assert_cmpuint(count_files(folder), ==, 1);
  pm_catalogue_unref(pm_catalogue_scan(scratch_folder(), NULL, NULL, NULL));
  g_assert_cmpuint(count_files(folder), ==, 0);
}

static void test_killed_export(void) {
  g_autofree char *path = scratch("file"), *other = scratch("other");
  g_autofree char *in_use = scratch(".pencilmark-AAAAAA.partial");
  g_assert_true(put(path, "old", NULL) && put(in_use, "half", NULL));
  const int writer = open(in_use, O_WRONLY);
  g_assert_cmpint(flock(writer, LOCK_EX), ==, 0);
  die_while_writing(path);
  assert_holds(path, "old");
  g_assert_cmpuint(count_files(scratch_folder()), ==, 3);
  g_assert_true(put(other, "new", NULL));
  g_assert_cmpuint(count_files(scratch_folder()), ==, 3);
  assert_holds(in_use, "half");
  close(writer);
}

static gpointer append_ten(gpointer path) {
  for (int i = 0; i < 10; i++)
    g_assert_true(pm_disk_append_line(path, "find", NULL));
  return NULL;
}

static void test_appenders_take_turns(void) {
  g_autofree char *path = scratch("finds");
  g_assert_true(put(path, "no line break", NULL));
  GThread *other = g_thread_new(NULL, append_ten, path);
  append_ten(path);
  g_thread_join(other);
  g_auto(GStrv) lines = pm_disk_read_lines(path);
  g_assert_cmpuint(g_strv_length(lines), ==, 21);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/write/modes", test_modes);
  g_test_add_func("/write/links", test_links);
  g_test_add_func("/write/fifo", test_fifo);
  g_test_add_func("/write/open-file", test_open_file);
  g_test_add_func("/write/killed-import", test_killed_import);
  g_test_add_func("/write/killed-export", test_killed_export);
  g_test_add_func("/write/appenders-take-turns", test_appenders_take_turns);
  return g_test_run();
}
