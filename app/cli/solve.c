#include <glib/gi18n.h>

#include "app/cli/command.h"
#include "app/cli/job.h"
#include "app/cli/logic.h"

static int count_solutions(const PmOutcome *outcome) {
  return outcome->verdict == PM_VERDICT_MULTIPLE ? 2 : outcome->verdict == PM_VERDICT_UNIQUE;
}

static char *as_text(const PmOutcome *outcome) {
  GString *line = g_string_new(pm_verdict_word(outcome->verdict));
  for (int i = 0; i < count_solutions(outcome); i++) {
    g_autofree char *solution = pm_values_to_line(&outcome->solutions[i]);
    g_string_append(g_string_append_c(line, ' '), solution);
  }
  return g_string_free(line, FALSE);
}

static char *as_json(const PmRecord *record, const PmOutcome *outcome) {
  JsonArray *solutions = json_array_new();
  for (int i = 0; i < count_solutions(outcome); i++) {
    g_autofree char *solution = pm_values_to_line(&outcome->solutions[i]);
    json_array_add_string_element(solutions, solution);
  }
  g_autoptr(JsonObject) object = pm_record_to_json(record);
  json_object_set_string_member(object, "verdict", pm_verdict_word(outcome->verdict));
  json_object_set_array_member(object, "solutions", solutions);
  return pm_json_to_line(object);
}

static void *solve(const PmTask *task, GError **error) {
  const PmRecord *record = task->record;
  const PmGrid grid = pm_position_candidates(&record->position, &record->puzzle);
  const PmOutcome outcome = pm_solve_on_threads(pm_puzzle_rules(&record->puzzle), &grid,
                                                task->cli->solver, task->threads, &task->limit);
  return task->cli->json ? as_json(record, &outcome) : as_text(&outcome);
}

static PmStatus run(PmCli *cli) {
  return pm_cli_parse(cli, NULL) ? pm_job_run(cli, &(PmJob){solve}) : PM_STATUS_USAGE;
}

const PmCommand pm_command_solve = {
    "solve", N_("[FILE…]"), N_("Find each puzzle’s solution, and whether it is the only one"), run};
