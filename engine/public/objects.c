#include "engine/public/objects.h"

#include <libintl.h>

#include "config.h"
#include "engine/search/solvable.h"

#define SAME_ERROR(name) G_STATIC_ASSERT((int)PENCILMARK_ERROR_##name == (int)PM_ERROR_##name)
SAME_ERROR(INVALID);
SAME_ERROR(TOO_LARGE);
SAME_ERROR(TOO_NEW);
SAME_ERROR(IMPOSSIBLE);
SAME_ERROR(TIMED_OUT);

struct PencilmarkLimit {
  PmLimit limit; /* It holds a reference to its cancellable. */
};

/* On loading, so that callers need no set-up function. */
__attribute__((constructor)) static void find_translations(void) {
  bindtextdomain(GETTEXT_PACKAGE, PM_LOCALE_DIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
}

const char *pencilmark_version(void) {
  return PM_VERSION;
}

GQuark pencilmark_error_quark(void) {
  return PM_ERROR;
}

PencilmarkLimit *pencilmark_limit_new(GCancellable *cancellable, double seconds) {
  PencilmarkLimit *limit = g_new(PencilmarkLimit, 1);
  limit->limit = pm_limit_new(cancellable ? g_object_ref(cancellable) : NULL, seconds);
  return limit;
}

void pencilmark_limit_free(PencilmarkLimit *limit) {
  if (limit)
    g_clear_object(&limit->limit.cancellable);
  g_free(limit);
}

const PmLimit *pm_public_limit(const PencilmarkLimit *limit) {
  return limit ? &limit->limit : NULL;
}

PencilmarkPuzzle *pm_public_puzzle(PmRecord *record) {
  if (!record)
    return NULL;
  PencilmarkPuzzle *puzzle = g_new(PencilmarkPuzzle, 1);
  puzzle->record = record;
  return puzzle;
}

void pencilmark_puzzle_free(PencilmarkPuzzle *puzzle) {
  if (puzzle)
    pm_record_free(puzzle->record);
  g_free(puzzle);
}

bool pm_public_rules(const char *rules, PmVariants *variants, GError **error) {
  return pm_variants_from_string(rules ? rules : "", variants, error) &&
         pm_check_solvable((PmWantedRules){*variants}, error);
}
