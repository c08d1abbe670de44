/* The puzzles that a setter has made, hardest first. It rates them in the background.
 *
 *   "changed" ()
 *   "chosen" (const PmLayoutDraft *draft) */
#pragma once

#include <adwaita.h>

#include "ui/layouts/draft.h"

#define PM_TYPE_GALLERY (pm_gallery_get_type())
G_DECLARE_FINAL_TYPE(PmGallery, pm_gallery, PM, GALLERY, AdwBin)

/* The draft must have one solution. A puzzle is held once, and a full gallery drops its easiest. */
void pm_gallery_add(PmGallery *self, const PmLayoutDraft *draft);

guint pm_gallery_count(PmGallery *self);
GPtrArray *pm_gallery_dup_records(PmGallery *self);

/* A toast offers to undo it. */
void pm_gallery_clear(PmGallery *self);

/* The form that is kept in the settings. Loading adds to what is there. */
GVariant *pm_gallery_save(PmGallery *self);
void pm_gallery_load(PmGallery *self, GVariant *saved);
