#include "engine/game/store.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "engine/core/error.h"

static gpointer read_file(const char *path, GError **error) {
  return pm_save_read_file(path, error);
}

const PmFolder pm_games_folder = {"games", PM_SAVE_EXTENSION, read_file,
                                  (GDestroyNotify)pm_game_free};

PmSlot pm_slot_new(void) {
  PmSlot slot = {0};
  const PmId id = pm_id_new();
  g_strlcpy(slot.id, id.text, sizeof slot.id);
  return slot;
}

char *pm_store_path(const char *root, const char *id) {
  return pm_folder_file(root, &pm_games_folder, id);
}

bool pm_store_save(const char *root, PmSlot *slot, const PmGame *game, GError **error) {
  g_autoptr(GBytes) bytes = pm_save_write(game);
  /* A file that could not be read again must not take the place of one that can. */
  if (!pm_save_check_size(bytes, NULL)) {
    g_set_error_literal(error, PM_ERROR, PM_ERROR_TOO_LARGE,
                        _("The game has grown too large for a file"));
    return false;
  }

  G_GNUC_UNUSED g_auto(PmFolderLock) lock = pm_folder_lock(root, &pm_games_folder);
  g_autofree char *usual = pm_store_path(root, slot->id);
  const guint64 found = pm_disk_stamp(usual);
  PmSlot target = found && found != slot->stamp ? pm_slot_new() : *slot;
  g_autofree char *path = pm_store_path(root, target.id);
  if (!pm_disk_write(path, bytes, error))
    return false;
  target.stamp = pm_disk_stamp(path);
  *slot = target;
  return true;
}

bool pm_store_discard(const char *root, const PmSlot *slot, GError **error) {
  G_GNUC_UNUSED g_auto(PmFolderLock) lock = pm_folder_lock(root, &pm_games_folder);
  g_autofree char *path = pm_store_path(root, slot->id);
  return pm_disk_stamp(path) != slot->stamp || pm_disk_remove(path, error);
}

/* Taken before the file is read: a stamp that is too old costs a copy, one too new a game. */
static PmSlot slot_of(const char *id, const char *path) {
  PmSlot slot = {.stamp = pm_disk_stamp(path)};
  g_strlcpy(slot.id, id, sizeof slot.id);
  return slot;
}

PmGame *pm_store_load(const char *root, const char *id, PmSlot *slot, GError **error) {
  g_autofree char *path = pm_store_path(root, id);
  *slot = slot_of(id, path);
  return pm_folder_load(root, &pm_games_folder, id, error);
}

static bool same_play(const PmGame *a, const PmGame *b) {
  bool same = a->history->len == b->history->len && a->bookmarks->len == b->bookmarks->len;
  for (guint i = 0; same && i < a->history->len; i++)
    same = pm_state_equal(pm_game_state_at(a, i), pm_game_state_at(b, i));
  for (guint i = 0; same && i < a->bookmarks->len; i++) {
    const PmBookmark *one = &g_array_index(a->bookmarks, PmBookmark, i);
    const PmBookmark *other = &g_array_index(b->bookmarks, PmBookmark, i);
    same = g_str_equal(one->name, other->name) && pm_state_equal(&one->state, &other->state);
  }
  return same;
}

bool pm_game_is_twin(const PmGame *stored, const PmGame *arriving) {
  if (!pm_puzzle_equal(pm_game_puzzle(stored), pm_game_puzzle(arriving)))
    return false;
  if (same_play(stored, arriving))
    return true;
  const PmState *start = pm_game_state(arriving);
  return arriving->history->len == 1 && !arriving->bookmarks->len && !pm_game_is_solved(stored) &&
         (pm_state_equal(start, pm_game_state_at(stored, 0)) ||
          pm_state_equal(start, pm_game_state(stored)));
}

PmGame *pm_store_find_twin(const char *root, const PmGame *arriving, PmSlot *slot) {
  g_autofree char *offered = pm_grid_to_line(&pm_game_puzzle(arriving)->offered);
  g_autofree char *givens = pm_values_to_line(&pm_game_puzzle(arriving)->givens);
  g_autoptr(GArray) ids = pm_folder_list(root, &pm_games_folder, NULL);
  PmGame *twin = NULL;
  for (guint i = 0; i < ids->len; i++) {
    const char *id = g_array_index(ids, PmId, i).text;
    g_autofree char *path = pm_store_path(root, id);
    /* The puzzle is written first, so nearly every file is ruled out unparsed. */
    g_autofree char *head = pm_disk_read_head(path, NULL);
    if (!head || !strstr(head, offered) || !strstr(head, givens))
      continue;
    const PmSlot found = slot_of(id, path);
    g_autoptr(PmGame) game = pm_save_read_file(path, NULL);
    if (game && pm_game_is_twin(game, arriving) && (!twin || game->played_at > twin->played_at)) {
      pm_game_free(twin);
      twin = g_steal_pointer(&game);
      *slot = found;
    }
  }
  return twin;
}

char *pm_store_get_last(const char *root) {
  g_autofree char *pointer = g_build_filename(root, "last-game", NULL);
  g_autofree char *id = pm_disk_read_head(pointer, NULL);
  if (!id || !g_uuid_string_is_valid(id))
    return NULL;
  g_autofree char *path = pm_store_path(root, id);
  return pm_disk_stamp(path) ? g_steal_pointer(&id) : NULL;
}

bool pm_store_set_last(const char *root, const char *id, GError **error) {
  g_autofree char *last = pm_store_get_last(root);
  g_autofree char *pointer = g_build_filename(root, "last-game", NULL);
  g_autoptr(GBytes) bytes = g_bytes_new(id, strlen(id));
  return g_strcmp0(last, id) == 0 || pm_disk_write(pointer, bytes, error);
}
