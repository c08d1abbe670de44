/* One entry of the library at a closer look: its board, rating, techniques and path, or the puzzles
 * of a deleted collection. It starts no game. Its buttons are actions "library.*", and it takes
 * the models "library" and "ratings". */
#pragma once

#include <gtk/gtk.h>

#include "engine/library/entry.h"

#define PM_TYPE_PREVIEW (pm_preview_get_type())
G_DECLARE_FINAL_TYPE(PmPreview, pm_preview, PM, PREVIEW, GtkBox)

/* Keeps a reference to the entry, which may be NULL. Nothing is worked out while it is unseen. */
void pm_preview_show(PmPreview *self, PmEntry *entry, bool in_bin);

void pm_preview_set_has_back_button(PmPreview *self, bool has_one);
