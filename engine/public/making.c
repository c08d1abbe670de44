#include "engine/generate/minimize.h"
#include "engine/generate/request.h"
#include "engine/public/objects.h"

PencilmarkPuzzle *pencilmark_generate(const char *method, const char *level, const char *rules,
                                      guint64 seed, guint64 index, const PencilmarkLimit *limit,
                                      GError **error) {
  g_return_val_if_fail(method, NULL);
  PmMethod chosen;
  if (!pm_method_from_id(method, &chosen, error))
    return NULL;
  PmRequest request = pm_request_new(chosen);
  request.seed = seed;
  request.index = index;
  if (!pm_public_rules(rules, &request.variants, error) ||
      (level && !pm_request_set(&request, "level", level, error)))
    return NULL;
  const PmGeneration generation = {.limit = pm_public_limit(limit)};
  return pm_public_puzzle(pm_request_run(&request, generation, error));
}

PencilmarkPuzzle *pencilmark_minimize(const PencilmarkPuzzle *puzzle, guint64 seed,
                                      const PencilmarkLimit *limit, GError **error) {
  g_return_val_if_fail(puzzle, NULL);
  const PmGeneration generation = {.seed = seed, .limit = pm_public_limit(limit)};
  return pm_public_puzzle(pm_minimize(&puzzle->record->puzzle, &generation, error));
}
