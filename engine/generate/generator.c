#include "engine/generate/generator.h"

PmRandom pm_generation_random(const PmGeneration *generation) {
  return pm_random_new(generation->seed, generation->index);
}

PmSearcher *pm_generation_new_searcher(const PmGeneration *generation, const PmRules *rules) {
  return pm_searcher_new(rules, generation->observer ? PM_SOLVER_DLX : generation->solver);
}

void pm_generation_report(const PmGeneration *generation, PmGeneratorEventKind kind, int candidate,
                          const PmPuzzle *puzzle) {
  if (!generation->observer)
    return;
  const PmGeneratorEvent event = {.kind = kind, .candidate = candidate, .puzzle = *puzzle};
  generation->observer(&event, generation->observer_data);
}

PmRecord *pm_generation_finish(const PmGeneration *generation, const PmPuzzle *puzzle,
                               const char *method, int version) {
  pm_progress_set(generation->progress, 1, 1);
  pm_generation_report(generation, PM_GENERATOR_FINISHED, -1, puzzle);
  PmRecord *record = pm_record_new(puzzle);
  record->rules_stated = true;
  record->origin = (PmOrigin){g_strdup(method), version, generation->seed, generation->index};
  return record;
}
