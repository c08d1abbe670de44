#include "app/cli/logic.h"

#include "engine/logic/describe.h"

enum {
  SECONDS_TO_RATE_COUNTED = 20,
};

PmVerdict pm_task_prepare(const PmTask *task, PmBoard *board) {
  pm_board_init(board, &task->record->puzzle, &task->record->position);
  const PmOutcome outcome = pm_solve_on_threads(board->rules, &board->start, task->cli->solver,
                                                task->threads, &task->limit);
  return pm_board_learn_verdict(board, &outcome);
}

PmRating pm_task_rate_briefly(const PmTask *task, const PmBoard *board) {
  PmLimit half = task->limit;
  if (half.deadline)
    half.deadline -= (half.deadline - g_get_monotonic_time()) / 2;
  return pm_rate(board, PM_NO_CEILING, &half);
}

PmRating pm_task_rate_after(const PmTask *task, const PmBoard *board, const PmPathSummary *path) {
  PmLimit limit = pm_limit_new(task->limit.cancellable,
                               path->uses[PM_TECHNIQUE_COUNTING] ? SECONDS_TO_RATE_COUNTED : 0);
  limit.threads = task->limit.threads;
  return pm_rate(board, PM_NO_CEILING, &limit);
}

bool pm_techniques_without(char *const *options, PmTechniqueSet *techniques, GError **error) {
  *techniques = PM_ALL_TECHNIQUES;
  for (; options && *options; options++) {
    g_auto(GStrv) ids = g_strsplit(*options, ",", -1);
    for (char **id = ids; *id; id++) {
      PmTechnique technique = 0;
      if (!pm_technique_from_id(g_strstrip(*id), &technique, error))
        return false;
      *techniques &= ~PM_TECHNIQUE_BIT(technique);
    }
  }
  return true;
}

JsonObject *pm_task_to_json(const PmTask *task, PmVerdict verdict) {
  JsonObject *object = pm_record_to_json(task->record);
  json_object_set_string_member(object, "verdict", pm_verdict_word(verdict));
  if (verdict != PM_VERDICT_UNIQUE)
    json_object_set_null_member(object, "rating");
  return object;
}

char *pm_step_to_line(const PmStep *step) {
  g_autofree char *rating = pm_tenths_to_string(step->rating);
  g_autoptr(PmText) sentence = pm_step_sentence(step);
  g_autofree char *notation = pm_step_notation(step);
  return g_strdup_printf("%s %s: %s [%s]", rating, pm_technique_id(step->technique),
                         sentence->string->str, notation);
}
