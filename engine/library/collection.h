/* A named list of puzzles, and its form as text. docs/library.md describes the format. */
#pragma once

#include "engine/formats/stored-row.h"
#include "engine/library/entry.h"

#define PM_COLLECTION_EXTENSION "pencilmarks"

enum {
  PM_COLLECTION_MAX_BYTES = 512 << 20,
  PM_COLLECTION_MAX_NAME = 100, /* Characters. */
};

typedef struct {
  char *name;
  PmId part_of;       /* In the bin: the collection that the puzzles were deleted from, if any. */
  guint last_number;  /* The highest that was ever given out. */
  GPtrArray *puzzles; /* PmEntry, by number. */

  /* A collection becomes a book once it is ordered by hand or printed whole. */
  bool is_book;
  char *print_settings; /* Of a book, as text that only printing understands. May be NULL. */
} PmCollection;

PmCollection *pm_collection_new(const char *name);
void pm_collection_free(PmCollection *collection);

/* A name that is too long is cut short. */
void pm_collection_set_name(PmCollection *collection, const char *name);

/* Copies the record. */
void pm_collection_append(PmCollection *collection, const PmRecord *record);

/* Finds a puzzle as it was listed earlier, even if it has been moved or renamed since. */
bool pm_collection_find(const PmCollection *collection, const PmEntry *puzzle, guint *index);

/* Hash and equality for PmRecord, by puzzle and position. */
guint pm_collection_record_hash(gconstpointer record);
gboolean pm_collection_records_equal(gconstpointer one, gconstpointer other);

GBytes *pm_collection_write(const PmCollection *collection);

/* Fails with PM_ERROR_TOO_NEW or, for damage, PM_ERROR_INVALID. With `remarks`, it passes over
 * damaged puzzles instead, and adds a sentence there for each fault. */
PmCollection *pm_collection_read(GBytes *bytes, GPtrArray *remarks, GError **error);

/* The name and the count, from text that has the first line at least as far as the name. */
PmEntry *pm_collection_read_head(const char *text, GError **error);

/* Whether the bytes claim to be a collection, sound or not. */
bool pm_collection_sniff(GBytes *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmCollection, pm_collection_free)
