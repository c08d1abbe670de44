/* A file is written under a temporary name beside its target, flushed, and renamed. The writer
 * locks the temporary file before the first byte, and the system drops the lock when the writer
 * dies: so one that has bytes and no lock is a leftover. GLib's own replacement gives no such sign,
 * and its temporary names look like a user's backups. */
#include "engine/store/write.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define TEMPORARY_PREFIX ".pencilmark-"
#define TEMPORARY_SUFFIX ".partial"

enum {
  MAX_LINKS = 40
};

static bool check(bool done, GError **error) {
  const int cause = errno;
  if (!done)
    g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(cause), g_strerror(cause));
  return done;
}

static bool write_all(int descriptor, GBytes *bytes) {
  gsize length = 0;
  const char *data = g_bytes_get_data(bytes, &length);
  for (gsize done = 0; done < length;) {
    const gssize count = write(descriptor, data + done, length - done);
    if (count < 0 && errno != EINTR)
      return false;
    done += MAX(count, 0);
  }
  return true;
}

/* Unlike realpath(), this finds a target that does not exist yet. It stops at the links behind
 * /dev/stdout and its like, which stand for an open file and not for a name. */
static char *follow_links(const char *path) {
  char *target = g_strdup(path);
  for (int i = 0; i < MAX_LINKS; i++) {
    const bool open_file =
        g_str_has_prefix(target, "/proc/") || g_str_has_prefix(target, "/dev/fd/");
    g_autofree char *link = open_file ? NULL : g_file_read_link(target, NULL);
    if (!link)
      break;
    g_autofree char *folder = g_path_get_dirname(target);
    g_free(target);
    target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
  }
  return target;
}

static bool write_into(const char *path, GBytes *bytes, GError **error) {
  const int descriptor = open(path, O_WRONLY | O_TRUNC | O_NOCTTY | O_CLOEXEC);
  if (!check(descriptor >= 0, error))
    return false;
  const bool written = check(write_all(descriptor, bytes), error);
  close(descriptor);
  return written;
}

/* As far as the file system and our rights allow. Another group must not inherit the group's. */
static void copy_access(int descriptor, const GStatBuf *old) {
  const bool same_group =
      fchown(descriptor, old->st_uid, old->st_gid) == 0 || fchown(descriptor, -1, old->st_gid) == 0;
  fchmod(descriptor, old->st_mode & (same_group ? 0777 : 0707));
}

/* Makes a rename outlast a power cut. */
static void flush_folder(const char *folder) {
  const int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor >= 0) {
    fsync(descriptor);
    close(descriptor);
  }
}

bool pm_write_with_mode(const char *path, GBytes *bytes, int mode, GError **error) {
  g_autofree char *target = follow_links(path);
  GStatBuf old;
  const bool exists = g_lstat(target, &old) == 0;
  if (exists && !S_ISREG(old.st_mode))
    return write_into(target, bytes, error);

  g_autofree char *folder = g_path_get_dirname(target);
  g_autofree char *temporary =
      g_build_filename(folder, TEMPORARY_PREFIX "XXXXXX" TEMPORARY_SUFFIX, NULL);
  const int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, exists ? 0600 : mode);
  if (!check(descriptor >= 0, error))
    return false;
  flock(descriptor, LOCK_EX);
  if (exists)
    copy_access(descriptor, &old);
  const bool written = check(write_all(descriptor, bytes) && fsync(descriptor) == 0 &&
                                 g_rename(temporary, target) == 0,
                             error);
  if (written)
    flush_folder(folder);
  else
    g_unlink(temporary);
  close(descriptor);
  return written;
}

bool pm_write_file(const char *path, GBytes *bytes, GError **error) {
  g_autofree char *target = follow_links(path);
  g_autofree char *folder = g_path_get_dirname(target);
  pm_write_remove_leftovers(folder);
  return pm_write_with_mode(target, bytes, 0666, error);
}

/* An empty one may be about to be locked, and so gets a minute. */
static bool is_abandoned(int descriptor) {
  struct stat status;
  return fstat(descriptor, &status) == 0 &&
         (status.st_size > 0 ||
          g_get_real_time() - status.st_mtime * G_USEC_PER_SEC > G_TIME_SPAN_MINUTE) &&
         flock(descriptor, LOCK_SH | LOCK_NB) == 0;
}

void pm_write_remove_leftovers(const char *folder) {
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  for (const char *name; listing && (name = g_dir_read_name(listing));) {
    if (!g_str_has_prefix(name, TEMPORARY_PREFIX) || !g_str_has_suffix(name, TEMPORARY_SUFFIX))
      continue;
    g_autofree char *path = g_build_filename(folder, name, NULL);
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
    if (descriptor < 0)
      continue;
    if (is_abandoned(descriptor))
      g_unlink(path);
    close(descriptor);
  }
}
