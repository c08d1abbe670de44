#include "engine/store/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "engine/core/error.h"
#include "engine/store/write.h"

enum {
  HEAD_BYTES = 4096,
  MAX_LINES_BYTES = 256 << 20,
};

char *pm_store_default_root(void) {
  return g_build_filename(g_get_user_data_dir(), "pencilmark", NULL);
}

PmId pm_id_new(void) {
  g_autofree char *text = g_uuid_string_random();
  return pm_id_from(text);
}

PmId pm_id_from(const char *text) {
  PmId id = {0};
  g_strlcpy(id.text, text, PM_ID_LENGTH + 1);
  return id;
}

guint64 pm_disk_stamp(const char *path) {
  GStatBuf status;
  if (g_stat(path, &status) != 0)
    return 0;
  const guint64 nanoseconds = (guint64)status.st_mtim.tv_sec * 1000000000U + status.st_mtim.tv_nsec;
  return (nanoseconds ^ ((guint64)status.st_ino << 32) ^ ((guint64)status.st_size << 8)) | 1;
}

static bool fail(const char *path, int code, const char *reason, GError **error) {
  g_autofree char *shown = g_filename_display_name(path);
  /* Translators: the name of a file or folder, and the system’s reason */
  g_set_error(error, G_FILE_ERROR, code, _("Could not change “%1$s”: %2$s"), shown, reason);
  return false;
}

/* Turns the result of a system call on `path` into an error. */
static bool succeeded(int result, const char *path, GError **error) {
  const int cause = errno;
  return result == 0 || fail(path, g_file_error_from_errno(cause), g_strerror(cause), error);
}

GBytes *pm_disk_read(const char *path, gsize most, GError **error) {
  GStatBuf status;
  if (g_stat(path, &status) == 0 && (guint64)status.st_size > most) {
    g_set_error_literal(error, PM_ERROR, PM_ERROR_TOO_LARGE, _("The file is too large"));
    return NULL;
  }
  char *text = NULL;
  gsize length = 0;
  return g_file_get_contents(path, &text, &length, error) ? g_bytes_new_take(text, length) : NULL;
}

char *pm_disk_read_head(const char *path, GError **error) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
  g_autofree char *head = g_malloc0(HEAD_BYTES + 1);
  gsize length = 0;
  if (!stream ||
      !g_input_stream_read_all(G_INPUT_STREAM(stream), head, HEAD_BYTES, &length, NULL, error))
    return NULL;
  return g_steal_pointer(&head);
}

char **pm_disk_read_lines(const char *path) {
  g_autoptr(GBytes) bytes = pm_disk_read(path, MAX_LINES_BYTES, NULL);
  gsize length = 0;
  const char *text = bytes ? g_bytes_get_data(bytes, &length) : NULL;
  GPtrArray *lines = g_ptr_array_new();
  for (const char *stop; length && (stop = memchr(text, '\n', length)); text = stop + 1) {
    g_ptr_array_add(lines, g_strndup(text, stop - text));
    length -= stop + 1 - text;
  }
  g_ptr_array_add(lines, NULL);
  return (char **)g_ptr_array_free(lines, FALSE);
}

static bool make_folder_for(const char *path, GError **error) {
  g_autofree char *folder = g_path_get_dirname(path);
  return succeeded(g_mkdir_with_parents(folder, 0700), folder, error);
}

bool pm_disk_write(const char *path, GBytes *bytes, GError **error) {
  g_autoptr(GError) cause = NULL;
  return make_folder_for(path, error) && (pm_write_with_mode(path, bytes, 0600, &cause) ||
                                          fail(path, cause->code, cause->message, error));
}

bool pm_disk_append_line(const char *path, const char *line, GError **error) {
  g_autofree char *folder = g_path_get_dirname(path);
  G_GNUC_UNUSED g_auto(PmFolderLock) lock = pm_disk_lock(folder);
  pm_write_remove_leftovers(folder);
  g_autoptr(GBytes) before =
      pm_disk_stamp(path) ? pm_disk_read(path, MAX_LINES_BYTES, error) : g_bytes_new(NULL, 0);
  if (!before)
    return false;
  GString *text =
      g_string_new_len(g_bytes_get_data(before, NULL), (gssize)g_bytes_get_size(before));
  if (text->len > 0 && text->str[text->len - 1] != '\n')
    g_string_append_c(text, '\n');
  g_string_append_printf(text, "%s\n", line);
  g_autoptr(GBytes) after = g_string_free_to_bytes(text);
  return pm_disk_write(path, after, error);
}

bool pm_disk_move(const char *path, const char *target, GError **error) {
  return make_folder_for(target, error) && succeeded(g_rename(path, target), path, error);
}

bool pm_disk_remove(const char *path, GError **error) {
  return !pm_disk_stamp(path) || succeeded(g_unlink(path), path, error);
}

void pm_disk_set_aside(const char *path, const GError *cause, GError **error) {
  if (cause->domain != PM_ERROR) {
    g_propagate_error(error, g_error_copy(cause));
    return;
  }
  g_autofree char *aside =
      g_strdup_printf("%s" PM_SET_ASIDE "%" G_GINT64_FORMAT, path, g_get_real_time());
  g_autofree char *shown = g_filename_display_name(g_rename(path, aside) == 0 ? aside : path);
  /* Translators: the first part says what is wrong with a file, the second is its name. */
  g_set_error(error, cause->domain, cause->code, _("%1$s. The file is kept as “%2$s”."),
              cause->message, shown);
}

PmFolderLock pm_disk_lock(const char *folder) {
  g_mkdir_with_parents(folder, 0700);
  const int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  while (descriptor >= 0 && flock(descriptor, LOCK_EX) != 0 && errno == EINTR)
    continue;
  return (PmFolderLock){descriptor};
}

void pm_disk_unlock(PmFolderLock *lock) {
  if (lock->descriptor >= 0)
    close(lock->descriptor);
}
