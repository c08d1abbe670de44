#include "ui/library/listing.h"

#include "engine/game/store.h"
#include "engine/library/bin.h"
#include "engine/library/collection-store.h"
#include "ui/common/job.h"
#include "ui/common/objects.h"
#include "ui/library/entry-words.h"

/* Rows that are sorted by level move as ratings come in, but not so often that none can be hit. */
#define RELIST_INTERVAL (3 * G_TIME_SPAN_SECOND)

struct _PmListing {
  GObject parent_instance;
  PmLibrary *library;
  PmRatings *ratings;
  PmSection section;
  PmQuery query;
  GPtrArray *source;    /* All the entries of the section; NULL while they are loaded. */
  guint64 source_stamp; /* Of the files that they are from. */
  GPtrArray *found;
  gint64 found_at; /* Monotonic; 0 until the query has been answered for this section. */
  GCancellable *loading;
  GCancellable *querying;
};

G_DEFINE_FINAL_TYPE(PmListing, pm_listing, G_TYPE_OBJECT)

PmSectionKind pm_listing_get_kind(PmListing *self) {
  return self->section.kind;
}

PmEntry *pm_listing_get_collection(PmListing *self) {
  const PmCatalogue *catalogue = pm_library_get_catalogue(self->library);
  return catalogue ? pm_catalogue_find_collection(catalogue, self->section.id.text) : NULL;
}

GPtrArray *pm_listing_get_all(PmListing *self) {
  return self->found_at ? self->source : NULL;
}

GPtrArray *pm_listing_get_found(PmListing *self) {
  return self->found;
}

typedef struct {
  PmQuery query;
  GPtrArray *source;
  PmCatalogue *catalogue;
  PmGrades *grades;
} Question;

static void free_question(gpointer data) {
  Question *question = data;
  g_free(question->query.words);
  g_ptr_array_unref(question->source);
  pm_catalogue_unref(question->catalogue);
  pm_grades_unref(question->grades);
  g_free(question);
}

static gpointer answer(gpointer input, const PmLimit *limit, GError **error) {
  const Question *question = input;
  return pm_query_run(&question->query, question->source, question->catalogue, question->grades,
                      limit);
}

static void on_answered(gpointer owner, gpointer question, gpointer entries, const GError *error) {
  PmListing *self = owner;
  g_ptr_array_unref(self->found);
  self->found = g_ptr_array_ref(entries);
  self->found_at = g_get_monotonic_time();
  g_signal_emit_by_name(self, "changed");
}

static void run_query(PmListing *self) {
  static const PmJobType job = {answer, on_answered, free_question,
                                (GDestroyNotify)g_ptr_array_unref};
  if (!self->source)
    return;
  Question *question = g_new(Question, 1);
  *question = (Question){self->query, g_ptr_array_ref(self->source),
                         pm_catalogue_ref(pm_library_get_catalogue(self->library)),
                         pm_grades_ref(pm_ratings_get_grades(self->ratings))};
  question->query.words = g_strdup(self->query.words);
  question->query.describe = pm_entry_describe;
  pm_job_start(&self->querying, &job, self, question);
}

static void set_source(PmListing *self, GPtrArray *entries) {
  g_ptr_array_ref(entries);
  g_clear_pointer(&self->source, g_ptr_array_unref);
  self->source = entries;
  run_query(self);
}

static gpointer load(gpointer id, const PmLimit *limit, GError **error) {
  g_autofree char *root = pm_store_default_root();
  g_autoptr(PmCollection) collection = pm_collections_load(root, id, error);
  return collection ? g_ptr_array_ref(collection->puzzles) : pm_entries_new();
}

static void on_loaded(gpointer owner, gpointer id, gpointer puzzles, const GError *error) {
  PmListing *self = owner;
  pm_ratings_set_list(self->ratings, PM_RATE_COLLECTION, puzzles);
  set_source(self, puzzles);
  if (!error)
    return;
  g_signal_emit_by_name(self, "failed", error->message);
  pm_library_refresh(self->library);
}

static void fetch_collection(PmListing *self, const PmEntry *collection) {
  static const PmJobType job = {load, on_loaded, g_free, (GDestroyNotify)g_ptr_array_unref};
  if (collection->stamp == self->source_stamp) {
    run_query(self);
    return;
  }
  self->source_stamp = collection->stamp;
  pm_job_start(&self->loading, &job, self, g_strdup(collection->id.text));
}

static gpointer list_bin(gpointer files, const PmLimit *limit, GError **error) {
  g_autofree char *root = pm_store_default_root();
  return pm_bin_list(root, files);
}

static void on_bin_listed(gpointer self, gpointer files, gpointer entries, const GError *error) {
  set_source(self, entries);
}

/* Only if a file has changed, since new entries would not be the selected ones. */
static void fetch_bin(PmListing *self, const PmCatalogue *catalogue) {
  static const PmJobType job = {list_bin, on_bin_listed, (GDestroyNotify)g_ptr_array_unref,
                                (GDestroyNotify)g_ptr_array_unref};
  guint64 stamp = 1;
  for (guint i = 0; i < catalogue->bin->len; i++)
    stamp += ((const PmEntry *)catalogue->bin->pdata[i])->stamp;
  if (stamp != self->source_stamp)
    pm_job_start(&self->loading, &job, self, g_ptr_array_ref(catalogue->bin));
  self->source_stamp = stamp;
}

static void fetch(PmListing *self) {
  const PmCatalogue *catalogue = pm_library_get_catalogue(self->library);
  const PmEntry *collection = pm_listing_get_collection(self);
  if (collection)
    fetch_collection(self, collection);
  else if (catalogue && self->section.kind == PM_SECTION_UNFINISHED)
    set_source(self, catalogue->unfinished);
  else if (catalogue && self->section.kind == PM_SECTION_FINISHED)
    set_source(self, catalogue->finished);
  else if (catalogue && self->section.kind == PM_SECTION_BIN)
    fetch_bin(self, catalogue);
  g_signal_emit_by_name(self, "changed");
}

void pm_listing_set_section(PmListing *self, const PmSection *section) {
  pm_job_cancel(&self->loading);
  pm_job_cancel(&self->querying);
  g_clear_pointer(&self->source, g_ptr_array_unref);
  g_ptr_array_unref(self->found);
  self->found = pm_entries_new();
  self->found_at = 0;
  self->source_stamp = 0;
  self->section = *section;
  fetch(self);
}

void pm_listing_set_query(PmListing *self, const PmQuery *query) {
  g_free(self->query.words);
  self->query = *query;
  self->query.words = g_strdup(query->words);
  run_query(self);
}

const PmQuery *pm_listing_get_query(PmListing *self) {
  return &self->query;
}

void pm_listing_follow_grades(PmListing *self) {
  const bool finished = self->source && pm_ratings_count_done(self->ratings, PM_RATE_COLLECTION,
                                                              PM_GRADE_EFFORT) >= self->source->len;
  const bool due = finished || self->section.kind != PM_SECTION_COLLECTION ||
                   g_get_monotonic_time() - self->found_at > RELIST_INTERVAL;
  if (due && pm_query_needs_grades(&self->query) && !self->querying)
    run_query(self);
}

PmListing *pm_listing_new(PmLibrary *library, PmRatings *ratings) {
  PmListing *self = g_object_new(PM_TYPE_LISTING, NULL);
  self->library = g_object_ref(library);
  self->ratings = g_object_ref(ratings);
  pm_connect(library, "changed", fetch, self);
  fetch(self);
  return self;
}

static void finalize(GObject *object) {
  PmListing *self = PM_LISTING(object);
  pm_job_cancel(&self->loading);
  pm_job_cancel(&self->querying);
  g_clear_pointer(&self->source, g_ptr_array_unref);
  g_ptr_array_unref(self->found);
  g_free(self->query.words);
  g_object_unref(self->library);
  g_object_unref(self->ratings);
  G_OBJECT_CLASS(pm_listing_parent_class)->finalize(object);
}

static void pm_listing_class_init(PmListingClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  pm_signal_new(klass, "changed", 0);
  pm_signal_new(klass, "failed", 1, G_TYPE_STRING);
}

static void pm_listing_init(PmListing *self) {
  self->found = pm_entries_new();
}
