/* Writes a whole file, wherever either program writes one. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Symbolic links are followed, and a FIFO or a device is written into. A regular file is replaced
 * atomically and durably, and keeps its mode; a new one gets `mode`, less the umask. The error's
 * message is the system's reason alone. */
bool pm_write_with_mode(const char *path, GBytes *bytes, int mode, GError **error);

/* For a place that the user chose. Nothing else tidies that folder, so this does. */
bool pm_write_file(const char *path, GBytes *bytes, GError **error);

/* Removes the temporary files of writers that were killed, and none that is in use. */
void pm_write_remove_leftovers(const char *folder);
