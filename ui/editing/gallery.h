/* The puzzles that a setter has made within layouts, hardest first. It has them rated in the
 * background. Emits "changed". */
#pragma once

#include "ui/common/ratings.h"
#include "ui/editing/edit-state.h"

enum {
  PM_GALLERY_CAPACITY = 200
};

typedef struct {
  PmEditState state;
  PmRating rating; /* Its `er` is 0 until it and the anomalies are known. */
  int n_anomalies;
  bool asked; /* The queue has answered in this run. */
} PmGalleryEntry;

/* An empty array of PmGalleryEntry, which owns their states. */
GArray *pm_gallery_entries_new(void);

#define PM_TYPE_GALLERY (pm_gallery_get_type())
G_DECLARE_FINAL_TYPE(PmGallery, pm_gallery, PM, GALLERY, GObject)

PmGallery *pm_gallery_new(PmRatings *ratings);

/* The puzzle must have one solution. It is held once, and a full gallery drops its easiest. */
void pm_gallery_add(PmGallery *self, const PmEditState *state);
void pm_gallery_add_entries(PmGallery *self, const GArray *entries);

const GArray *pm_gallery_get_entries(PmGallery *self);
GPtrArray *pm_gallery_dup_records(PmGallery *self);

/* Empties it, and returns what it held. */
GArray *pm_gallery_take_entries(PmGallery *self);

/* Ends the rating for good, so that the application can exit. */
void pm_gallery_stop(PmGallery *self);
