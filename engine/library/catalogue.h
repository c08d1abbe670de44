/* What the library holds at one moment. It never changes, and threads share it. */
#pragma once

#include "engine/library/grades.h"

typedef struct {
  /* Of PmEntry. */
  GPtrArray *unfinished; /* The latest first, as are the finished. */
  GPtrArray *finished;
  GPtrArray *collections; /* By name. */
  GPtrArray *bin;

  GPtrArray *problems; /* A sentence for each file or folder that could not be read. */
  GHashTable *games_by_key;
} PmCatalogue;

/* Reads the files that have changed since `before`, which may be NULL. The entries of `unsaved`,
 * which may be NULL too, are games in memory that stand in for their files. */
PmCatalogue *pm_catalogue_scan(const char *root, const PmCatalogue *before,
                               const GPtrArray *unsaved, const PmLimit *limit);

PmCatalogue *pm_catalogue_ref(PmCatalogue *catalogue);
void pm_catalogue_unref(PmCatalogue *catalogue);

/* The game that tells how far the player has come with an entry: itself if it is one, else the
 * latest unfinished game of its puzzle, else the latest finished one, else NULL. */
const PmEntry *pm_catalogue_game_of(const PmCatalogue *catalogue, const PmEntry *entry);

/* NULL if there is none. */
PmEntry *pm_catalogue_find_collection(const PmCatalogue *catalogue, const char *id);

/* The finished games of a level in which nothing was revealed, fastest first. */
GPtrArray *pm_catalogue_best_times(const PmCatalogue *catalogue, PmGrades *grades, PmLevel level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmCatalogue, pm_catalogue_unref)
