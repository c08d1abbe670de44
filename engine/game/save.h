/* A game as JSON. docs/saved-games.md describes the format. */
#pragma once

#include "engine/game/game.h"

#define PM_SAVE_EXTENSION "pencilmark"

enum {
  PM_SAVE_VERSION = 2, /* A game that version 1 can hold is written as that. */
  PM_SAVE_MAX_BYTES = 64 << 20,
  PM_SAVE_MAX_STATES = 500000,
};

GBytes *pm_save_write(const PmGame *game);

/* Fails, as pm_save_read() would, if the bytes are beyond the limits. It parses nothing. */
bool pm_save_check_size(GBytes *bytes, GError **error);

/* Fails with PM_ERROR_TOO_NEW, PM_ERROR_TOO_LARGE or, for damage, PM_ERROR_INVALID. */
PmGame *pm_save_read(GBytes *bytes, GError **error);
PmGame *pm_save_read_file(const char *path, GError **error);

/* Whether the bytes claim to be a saved game, sound or not, and so are not for the puzzle readers.
 */
bool pm_save_sniff(GBytes *bytes);
