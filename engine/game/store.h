/* The folder of saved games. Everything here touches the disk, so it belongs on a worker thread. */
#pragma once

#include "engine/game/save.h"
#include "engine/store/folder.h"

/* Where one game lives. The stamp tells whether the file is still the one that we read or wrote. */
typedef struct {
  char id[40];
  guint64 stamp; /* 0 before the first save. */
} PmSlot;

extern const PmFolder pm_games_folder;

PmSlot pm_slot_new(void);
char *pm_store_path(const char *root, const char *id);

/* Replaces the file atomically and durably. If something else has changed the file since, that is
 * left alone and the slot gets a new id. */
bool pm_store_save(const char *root, PmSlot *slot, const PmGame *game, GError **error);

/* Fills `slot`. A file that is damaged or too new is renamed out of the way; the error says where.
 */
PmGame *pm_store_load(const char *root, const char *id, PmSlot *slot, GError **error);

/* Whether `stored` can take the place of `arriving`, a game about to be started or adopted, with
 * nothing lost: it is the same game, or else an unfinished one of which `arriving` is only the
 * start or the present position. */
bool pm_game_is_twin(const PmGame *stored, const PmGame *arriving);

/* The twin that was played last, or NULL. Fills `slot` if there is one. */
PmGame *pm_store_find_twin(const char *root, const PmGame *arriving, PmSlot *slot);

/* Removes the file for good, unless something else has changed it since. */
bool pm_store_discard(const char *root, const PmSlot *slot, GError **error);

/* The game to resume at the next start, or NULL. */
char *pm_store_get_last(const char *root);
bool pm_store_set_last(const char *root, const char *id, GError **error);
