/* Games and puzzles (PmEntry) as one file. A game gives its present position. */
#pragma once

#include "engine/formats/writer.h"

/* Sets `losses` to all that the form drops of any of them. */
GBytes *pm_export_text(const GPtrArray *entries, const PmWriter *writer, PmLosses *losses);

GBytes *pm_export_collection(const GPtrArray *entries, const char *name);
