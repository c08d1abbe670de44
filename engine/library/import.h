/* Reads what the player opens, pastes or drops: saved games, single puzzles, and texts of many
 * puzzles, which become collections. */
#pragma once

#include "engine/jobs/limit.h"
#include "engine/jobs/progress.h"
#include "engine/library/collection-store.h"

typedef struct {
  /* What to read, in order. Add to it with the functions below. */
  GPtrArray *sources;

  /* What came of it. */
  GPtrArray *games;      /* PmGame, not yet in the store. */
  PmRecord *puzzle;      /* If exactly one source held just one. Several make a collection. */
  PmId collection;       /* The last that was made or found; empty if none. */
  guint collected;       /* The puzzles in all of those. */
  GPtrArray *duplicates; /* A sentence for each of them that was met before. They are kept. */
  guint skipped;      /* Lines or puzzles that could not be read, in sources that gave something. */
  guint refused;      /* Sources that gave nothing. */
  char *refusal;      /* Why the first of them did. */
  GPtrArray *remarks; /* Every refusal, problem and notice, as a sentence. */
} PmImport;

PmImport *pm_import_new(void);
void pm_import_free(PmImport *import);

/* A web address is taken as text: a link holds its puzzle itself, and nothing is fetched. */
void pm_import_add_file(PmImport *import, GFile *file);
void pm_import_add_text(PmImport *import, const char *text);

/* Once the limit is reached, no more is added to the library. */
void pm_import_run(PmImport *import, const char *root, PmProgress *progress, const PmLimit *limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmImport, pm_import_free)
