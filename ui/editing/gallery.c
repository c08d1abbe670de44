#include "ui/editing/gallery.h"

#include "engine/generate/layout-analysis.h"
#include "ui/common/assessment.h"
#include "ui/common/job.h"
#include "ui/common/objects.h"

struct _PmGallery {
  GObject parent_instance;
  GArray *entries;

  /* The puzzle in hand: first its anomalies are counted, and then it is rated. */
  PmPuzzle puzzle;
  GCancellable *counting;
  int n_anomalies;
  PmAssessment *assessment;
  bool stopped;
};

G_DEFINE_FINAL_TYPE(PmGallery, pm_gallery, G_TYPE_OBJECT)

static void clear_entry(gpointer entry) {
  pm_edit_state_clear(&((PmGalleryEntry *)entry)->state);
}

GArray *pm_gallery_entries_new(void) {
  GArray *entries = g_array_new(FALSE, FALSE, sizeof(PmGalleryEntry));
  g_array_set_clear_func(entries, clear_entry);
  return entries;
}

static PmGalleryEntry *entry_at(const GArray *entries, guint index) {
  return &g_array_index(entries, PmGalleryEntry, index);
}

static PmGalleryEntry *find_entry(PmGallery *self, const PmPuzzle *puzzle) {
  for (guint i = 0; i < self->entries->len; i++)
    if (pm_puzzle_equal(pm_edit_state_puzzle(&entry_at(self->entries, i)->state), puzzle))
      return entry_at(self->entries, i);
  return NULL;
}

/* Those that wait for their rating come first, where they are seen and are not dropped. */
static int rank_of(const PmGalleryEntry *entry) {
  return entry->rating.er ? -entry->rating.er : G_MININT16;
}

static int compare_entries(gconstpointer first, gconstpointer second) {
  return rank_of(first) - rank_of(second);
}

static gpointer count_anomalies(gpointer givens, const PmLimit *limit, GError **error) {
  return GINT_TO_POINTER(pm_layout_count_anomalies(givens));
}

static void on_counted(gpointer owner, gpointer givens, gpointer count, const GError *error) {
  PmGallery *self = owner;
  self->n_anomalies = GPOINTER_TO_INT(count);
  pm_assessment_start(self->assessment, &self->puzzle, PM_PATIENCE_LONG);
}

static void rate_next(PmGallery *self) {
  static const PmJobType job = {count_anomalies, on_counted, g_free};
  if (self->stopped || self->counting || pm_assessment_is_busy(self->assessment))
    return;
  for (guint i = 0; i < self->entries->len; i++) {
    const PmGalleryEntry *entry = entry_at(self->entries, i);
    if (!entry->asked && (!entry->rating.er || entry->rating.kind == PM_RATING_CUT_SHORT)) {
      self->puzzle = *pm_edit_state_puzzle(&entry->state);
      pm_job_start(&self->counting, &job, self, g_memdup2(&self->puzzle.givens, sizeof(PmValues)));
      return;
    }
  }
}

static void on_changed(PmGallery *self) {
  g_array_sort(self->entries, compare_entries);
  g_array_set_size(self->entries, MIN(self->entries->len, PM_GALLERY_CAPACITY));
  rate_next(self);
  g_signal_emit_by_name(self, "changed");
}

static void on_assessed(PmGallery *self) {
  if (pm_assessment_is_busy(self->assessment))
    return;
  const PmRating *rating = pm_assessment_get_rating(self->assessment);
  PmGalleryEntry *entry = find_entry(self, &self->puzzle);
  if (entry) {
    if (rating && (rating->kind != PM_RATING_CUT_SHORT || rating->er > entry->rating.er))
      entry->rating = *rating;
    if (rating)
      entry->rating.er = MAX(entry->rating.er, 1); /* A full board has no step, and is rated too. */
    entry->n_anomalies = self->n_anomalies;
    entry->asked = true;
  }
  on_changed(self);
}

static void append_copy(PmGallery *self, PmGalleryEntry entry) {
  if (find_entry(self, pm_edit_state_puzzle(&entry.state)))
    return;
  entry.state = pm_edit_state_copy(&entry.state);
  g_array_append_val(self->entries, entry);
}

void pm_gallery_add(PmGallery *self, const PmEditState *state) {
  append_copy(self, (PmGalleryEntry){*state});
  on_changed(self);
}

void pm_gallery_add_entries(PmGallery *self, const GArray *entries) {
  for (guint i = 0; i < entries->len; i++)
    append_copy(self, *entry_at(entries, i));
  on_changed(self);
}

const GArray *pm_gallery_get_entries(PmGallery *self) {
  return self->entries;
}

GPtrArray *pm_gallery_dup_records(PmGallery *self) {
  GPtrArray *records = g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free);
  for (guint i = 0; i < self->entries->len; i++) {
    const PmGalleryEntry *entry = entry_at(self->entries, i);
    PmRecord *record = pm_record_copy(entry->state.record);
    g_free(record->rating);
    record->rating = entry->rating.er ? pm_rating_to_string(&entry->rating) : NULL;
    g_ptr_array_add(records, record);
  }
  return records;
}

static void drop_puzzle_in_hand(PmGallery *self) {
  pm_job_cancel(&self->counting);
  pm_assessment_stop(self->assessment);
}

void pm_gallery_stop(PmGallery *self) {
  self->stopped = true;
  drop_puzzle_in_hand(self);
}

GArray *pm_gallery_take_entries(PmGallery *self) {
  GArray *entries = self->entries;
  self->entries = pm_gallery_entries_new();
  drop_puzzle_in_hand(self);
  on_changed(self);
  return entries;
}

PmGallery *pm_gallery_new(PmRatings *ratings) {
  PmGallery *self = g_object_new(PM_TYPE_GALLERY, NULL);
  self->assessment = pm_assessment_new(ratings, PM_PRIORITY_WAITING);
  pm_connect(self->assessment, "changed", on_assessed, self);
  return self;
}

static void finalize(GObject *object) {
  PmGallery *self = PM_GALLERY(object);
  pm_job_cancel(&self->counting);
  g_object_unref(self->assessment);
  g_array_unref(self->entries);
  G_OBJECT_CLASS(pm_gallery_parent_class)->finalize(object);
}

static void pm_gallery_class_init(PmGalleryClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  pm_signal_new(klass, "changed", 0);
}

static void pm_gallery_init(PmGallery *self) {
  self->entries = pm_gallery_entries_new();
}
