#include <glib/gi18n.h>
#include <string.h>

#include "app/cli/command.h"
#include "app/cli/job.h"
#include "app/cli/logic.h"

static int count_solutions(const PmOutcome *outcome) {
  return outcome->verdict == PM_VERDICT_MULTIPLE ? 2 : outcome->verdict == PM_VERDICT_UNIQUE;
}

static char *as_text(const PmOutcome *outcome) {
  const char *word = pm_verdict_word(outcome->verdict);
  const int count = count_solutions(outcome);
  char *line = g_malloc(strlen(word) + (gsize)count * (1 + PM_CELLS) + 1),
       *end = stpcpy(line, word);
  for (int i = 0; i < count; i++) {
    PmValues characters = outcome->solutions[i];
#pragma GCC unroll 81
    for (int cell = 0; cell < PM_CELLS; cell++)
      characters.cells[cell] += '0';
    *end++ = ' ';
    end = (char *)memcpy(end, characters.cells, PM_CELLS) + PM_CELLS;
  }
  *end = 0;
  return line;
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

/* In a puzzle that has not been played, the givens are left to reach their peers in the search,
 * which is far faster at it. */
static PmGrid grid_to_search(const PmRecord *record) {
  static const PmDigits allowed[] = {PM_ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256};
  static const PmPosition start;
  if (!pm_position_equal(&record->position, &start))
    return pm_position_candidates(&record->position, &record->puzzle);
  PmGrid grid;
#pragma GCC unroll 81
  for (int cell = 0; cell < PM_CELLS; cell++)
    grid.cells[cell] =
        record->puzzle.offered.cells[cell] & allowed[record->puzzle.givens.cells[cell]];
  return grid;
}

static void *solve(const PmTask *task, GError **error) {
  const PmRecord *record = task->record;
  const PmGrid grid = grid_to_search(record);
  const PmOutcome outcome = pm_solve_on_threads(pm_puzzle_rules(&record->puzzle), &grid,
                                                task->cli->solver, task->threads, &task->limit);
  return task->cli->json ? as_json(record, &outcome) : as_text(&outcome);
}

static PmStatus run(PmCli *cli) {
  return pm_cli_parse(cli, NULL) ? pm_job_run(cli, &(PmJob){solve}) : PM_STATUS_USAGE;
}

const PmCommand pm_command_solve = {
    "solve", N_("[FILE…]"), N_("Find each puzzle’s solution, and whether it is the only one"), run};
