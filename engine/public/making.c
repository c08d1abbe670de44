#include "engine/core/rule-set.h"
#include "engine/generate/complete.h"
#include "engine/generate/minimize.h"
#include "engine/generate/practice.h"
#include "engine/generate/request.h"
#include "engine/public/objects.h"

static PencilmarkPuzzle *run_request(PmRequest request, const char *level, const char *rules,
                                     guint64 seed, guint64 index, const PencilmarkLimit *limit,
                                     GError **error) {
  request.seed = seed;
  request.index = index;
  if (!pm_request_set(&request, "rules", rules ? rules : "", error) ||
      (level && !pm_request_set(&request, "level", level, error)))
    return NULL;
  const PmGeneration generation = {.limit = pm_public_limit(limit)};
  return pm_public_puzzle(pm_request_run(&request, generation, error));
}

PencilmarkPuzzle *pencilmark_generate(const char *method, const char *level, const char *rules,
                                      guint64 seed, guint64 index, const PencilmarkLimit *limit,
                                      GError **error) {
  g_return_val_if_fail(method, NULL);
  PmMethod chosen;
  if (!pm_method_from_id(method, &chosen, error))
    return NULL;
  PmRequest request = pm_request_new(chosen);
  return run_request(request, level, rules, seed, index, limit, error);
}

PencilmarkPuzzle *pencilmark_generate_in_style(const char *style, const char *symmetry,
                                               const char *pattern, const char *level,
                                               const char *rules, guint64 seed, guint64 index,
                                               const PencilmarkLimit *limit, GError **error) {
  g_return_val_if_fail(style, NULL);
  PmRequest request = pm_request_new(PM_METHOD_GRADED);
  if (!pm_request_set(&request, "style", style, error) ||
      (symmetry && !pm_request_set(&request, "symmetry", symmetry, error)) ||
      (pattern && !pm_request_set(&request, "pattern", pattern, error)))
    return NULL;
  return run_request(request, level, rules, seed, index, limit, error);
}

PencilmarkPuzzle *pencilmark_generate_practice(const char *technique, gboolean at_step,
                                               const char *level, const char *rules, guint64 seed,
                                               guint64 index, const PencilmarkLimit *limit,
                                               GError **error) {
  g_return_val_if_fail(technique, NULL);
  PmRequest request = pm_request_new(PM_METHOD_GRADED);
  request.at_step = at_step;
  if (!pm_technique_from_id(technique, &request.technique, error))
    return NULL;
  return run_request(request, level, rules, seed, index, limit, error);
}

gboolean pencilmark_can_practise(const char *technique, const char *rules, GError **error) {
  g_return_val_if_fail(technique, FALSE);
  PmTechnique chosen;
  PmWantedRules wanted;
  return pm_technique_from_id(technique, &chosen, error) &&
         pm_wanted_rules_from_string(rules ? rules : "", &wanted, error) &&
         pm_can_practise(chosen, pm_wanted_rules_sample(wanted), error);
}

PencilmarkPuzzle *pencilmark_complete(const PencilmarkPuzzle *begun, const char *style,
                                      const char *symmetry, const char *level, guint64 seed,
                                      const PencilmarkLimit *limit, GError **error) {
  g_return_val_if_fail(begun && style && level, NULL);
  const PmPuzzle *puzzle = &begun->record->puzzle;
  PmCompleteOptions options = {*puzzle, pm_clue_cells(&puzzle->offered)};
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (puzzle->givens.cells[cell])
      pm_cells_add(&options.locked, cell);
  if (!pm_style_from_id(style, &options.style, error) ||
      (symmetry && !pm_symmetry_from_id(symmetry, &options.symmetry, error)) ||
      !pm_level_from_id(level, &options.level, error))
    return NULL;
  const PmGeneration generation = {.seed = seed, .limit = pm_public_limit(limit)};
  return pm_public_puzzle(pm_complete(&options, &generation, error));
}

PencilmarkPuzzle *pencilmark_minimize(const PencilmarkPuzzle *puzzle, guint64 seed,
                                      const PencilmarkLimit *limit, GError **error) {
  g_return_val_if_fail(puzzle, NULL);
  const PmGeneration generation = {.seed = seed, .limit = pm_public_limit(limit)};
  return pm_public_puzzle(pm_minimize(&puzzle->record->puzzle, &generation, error));
}
