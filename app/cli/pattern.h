/* The file of --pattern: 81 characters, x where a given may stand and a dot elsewhere. White space
 * is ignored, so that it can be drawn as a grid. */
#pragma once

#include "engine/core/cell-set.h"

/* Sets the cells with a dot. A NULL path leaves `blank` alone. */
bool pm_cli_read_pattern(const char *path, PmCellSet *blank, GError **error);
