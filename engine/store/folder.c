#include "engine/store/folder.h"

#include <glib/gstdio.h>
#include <string.h>

#include "engine/store/write.h"

char *pm_folder_path(const char *root, const PmFolder *folder) {
  return g_build_filename(root, folder->name, NULL);
}

char *pm_folder_file(const char *root, const PmFolder *folder, const char *id) {
  g_autofree char *name = g_strconcat(id, ".", folder->extension, NULL);
  return g_build_filename(root, folder->name, name, NULL);
}

PmFolderLock pm_folder_lock(const char *root, const PmFolder *folder) {
  g_autofree char *path = pm_folder_path(root, folder);
  return pm_disk_lock(path);
}

/* What follows the id and the extension, or NULL if the name does not begin with those. */
static const char *name_tail(const char *name, const char *extension) {
  const PmId id = pm_id_from(name);
  if (!g_uuid_string_is_valid(id.text) || name[PM_ID_LENGTH] != '.' ||
      !g_str_has_prefix(name + PM_ID_LENGTH + 1, extension))
    return NULL;
  return name + PM_ID_LENGTH + 1 + strlen(extension);
}

GArray *pm_folder_list(const char *root, const PmFolder *folder, GError **error) {
  GArray *ids = g_array_new(FALSE, FALSE, sizeof(PmId));
  g_autofree char *path = pm_folder_path(root, folder);
  g_autoptr(GDir) listing = pm_disk_stamp(path) ? g_dir_open(path, 0, error) : NULL;
  for (const char *name; listing && (name = g_dir_read_name(listing));) {
    const char *tail = name_tail(name, folder->extension);
    const PmId id = pm_id_from(name);
    if (tail && !*tail)
      g_array_append_val(ids, id);
  }
  return ids;
}

gpointer pm_folder_load(const char *root, const PmFolder *folder, const char *id, GError **error) {
  g_autofree char *path = pm_folder_file(root, folder, id);
  g_autoptr(GError) cause = NULL;
  gpointer content = folder->read(path, &cause);
  if (!content)
    pm_disk_set_aside(path, cause, error);
  return content;
}

static bool is_readable(const PmFolder *folder, const char *path) {
  gpointer content = folder->read(path, NULL);
  const bool readable = content != NULL;
  g_clear_pointer(&content, folder->free);
  return readable;
}

/* The first release wrote to NAME.XXXXXX. One that is a day old belongs to no running write, but
 * may be a user's backup if it is whole. */
static bool is_old_leftover(const char *path, const char *tail) {
  GStatBuf status;
  return tail[0] == '.' && strlen(tail) == strlen(".XXXXXX") && g_stat(path, &status) == 0 &&
         g_get_real_time() - status.st_mtime * G_USEC_PER_SEC > G_TIME_SPAN_DAY;
}

void pm_folder_tidy(const char *root, const PmFolder *folder) {
  g_autofree char *place = pm_folder_path(root, folder);
  pm_write_remove_leftovers(place);
  g_autoptr(GDir) listing = g_dir_open(place, 0, NULL);
  for (const char *name; listing && (name = g_dir_read_name(listing));) {
    const char *tail = name_tail(name, folder->extension);
    if (!tail || !*tail)
      continue;
    g_autofree char *path = g_build_filename(place, name, NULL);
    g_autofree char *home = g_strndup(path, strlen(path) - strlen(tail));
    if (g_str_has_prefix(tail, PM_SET_ASIDE) && !pm_disk_stamp(home) && is_readable(folder, path))
      pm_disk_move(path, home, NULL);
    else if (is_old_leftover(path, tail) && !is_readable(folder, path))
      pm_disk_remove(path, NULL);
  }
}
