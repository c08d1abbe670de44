/* The folder of collections, beside that of the games. All of it belongs on a worker thread. */
#pragma once

#include "engine/library/collection.h"

extern const PmFolder pm_collections_folder;

char *pm_collections_path(const char *root, const char *id);

/* With both, a file that is damaged or too new is set aside; the error says where. */
PmCollection *pm_collections_load(const char *root, const char *id, GError **error);
PmEntry *pm_collections_peek(const char *root, const char *id, GError **error);

/* NULL if it has none, or cannot be read. */
char *pm_collections_dup_print_settings(const char *root, const char *id);

/* The caller locks the folder, from before it loaded the collection. */
bool pm_collections_save(const char *root, const char *id, const PmCollection *collection,
                         GError **error);

typedef struct {
  PmId id;
  guint added; /* The others were there already. */
} PmKept;

/* Adds the records that it lacks to the collection of this name, which is made if need be. */
bool pm_collections_add(const char *root, const char *name, const GPtrArray *records, PmKept *kept,
                        GError **error);

/* Makes a collection of exactly these records, with a number after its name if that is taken. If
 * one of those namesakes has them all already, it serves instead. */
bool pm_collections_create(const char *root, const char *name, const GPtrArray *records,
                           PmKept *kept, GError **error);

/* Fails if another collection has the name. */
bool pm_collections_rename(const char *root, const char *id, const char *name, GError **error);

/* Puts a number after the name if a collection other than `id` has it. The caller locks. */
void pm_collections_make_name_unique(const char *root, const char *id, PmCollection *collection);
