#include "engine/game/store.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

char *pm_store_default_root(void) {
  return g_build_filename(g_get_user_data_dir(), "pencilmark", NULL);
}

PmSlot pm_slot_new(void) {
  PmSlot slot = {0};
  g_autofree char *id = g_uuid_string_random();
  g_strlcpy(slot.id, id, sizeof slot.id);
  return slot;
}

char *pm_store_games_folder(const char *root) {
  return g_build_filename(root, "games", NULL);
}

char *pm_store_path(const char *root, const char *id) {
  g_autofree char *folder = pm_store_games_folder(root);
  return g_strconcat(folder, G_DIR_SEPARATOR_S, id, "." PM_SAVE_EXTENSION, NULL);
}

/* 0 when there is no file. */
static guint64 stamp_of(const char *path) {
  GStatBuf status;
  if (g_stat(path, &status) != 0)
    return 0;
  const guint64 nanoseconds = (guint64)status.st_mtim.tv_sec * 1000000000U + status.st_mtim.tv_nsec;
  return (nanoseconds ^ ((guint64)status.st_ino << 32) ^ ((guint64)status.st_size << 8)) | 1;
}

static bool write_durably(const char *path, const char *text, gssize length, GError **error) {
  g_autofree char *folder = g_path_get_dirname(path);
  if (g_mkdir_with_parents(folder, 0700) != 0) {
    const int cause = errno;
    g_autofree char *shown = g_filename_display_name(folder);
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(cause),
                _("Could not create the folder “%1$s”: %2$s"), shown, g_strerror(cause));
    return false;
  }
  return g_file_set_contents_full(path, text, length,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  0600, error);
}

bool pm_store_save(const char *root, PmSlot *slot, const PmGame *game, GError **error) {
  g_autoptr(GBytes) bytes = pm_save_write(game);
  g_autofree char *path = pm_store_path(root, slot->id);
  const guint64 found = stamp_of(path);
  if (found && found != slot->stamp) {
    *slot = pm_slot_new();
    g_free(path);
    path = pm_store_path(root, slot->id);
  }
  if (!write_durably(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), error))
    return false;
  slot->stamp = stamp_of(path);
  return true;
}

static void set_aside(const char *path, const GError *cause, GError **error) {
  g_autofree char *aside =
      g_strdup_printf("%s.set-aside-%" G_GINT64_FORMAT, path, g_get_real_time());
  g_autofree char *shown = g_filename_display_name(g_rename(path, aside) == 0 ? aside : path);
  /* Translators: the first part says what is wrong with a saved game, the second is a file name. */
  g_set_error(error, cause->domain, cause->code, _("%1$s. The file is kept as “%2$s”."),
              cause->message, shown);
}

PmGame *pm_store_load(const char *root, const char *id, PmSlot *slot, GError **error) {
  g_autofree char *path = pm_store_path(root, id);
  g_strlcpy(slot->id, id, sizeof slot->id);
  slot->stamp = stamp_of(path);

  char *text = NULL;
  gsize length = 0;
  if (!g_file_get_contents(path, &text, &length, error))
    return NULL;
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, length);
  g_autoptr(GError) cause = NULL;
  PmGame *game = pm_save_read(bytes, &cause);
  if (!game)
    set_aside(path, cause, error);
  return game;
}

char *pm_store_get_last(const char *root) {
  g_autofree char *pointer = g_build_filename(root, "last-game", NULL);
  g_autofree char *id = NULL;
  if (!g_file_get_contents(pointer, &id, NULL, NULL) || !g_uuid_string_is_valid(id))
    return NULL;
  g_autofree char *path = pm_store_path(root, id);
  return stamp_of(path) ? g_steal_pointer(&id) : NULL;
}

bool pm_store_set_last(const char *root, const char *id, GError **error) {
  g_autofree char *last = pm_store_get_last(root);
  g_autofree char *pointer = g_build_filename(root, "last-game", NULL);
  return g_strcmp0(last, id) == 0 || write_durably(pointer, id, -1, error);
}
