/* A small picture of an entry's board. It is painted when it is first seen, and then kept. */
#pragma once

#include <gtk/gtk.h>

#include "engine/library/entry.h"

#define PM_TYPE_THUMBNAIL (pm_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(PmThumbnail, pm_thumbnail, PM, THUMBNAIL, GtkWidget)

/* The entry is a game or a puzzle. */
void pm_thumbnail_set_entry(PmThumbnail *self, const PmEntry *entry);
