#include <glib/gi18n.h>

#include "app/cli/command.h"
#include "app/cli/logic.h"

static void *rate(const PmTask *task, GError **error) {
  PmBoard board;
  PmVerdict verdict = pm_task_prepare(task, &board);
  if (verdict == PM_VERDICT_NONE || verdict == PM_VERDICT_MULTIPLE) {
    g_autoptr(JsonObject) object = pm_task_to_json(task, verdict);
    return task->cli->json ? pm_json_to_line(object) : g_strdup(pm_verdict_word(verdict));
  }

  /* When the search has used up the time, the quick techniques that need no verdict still give a
   * bound, and prove the solution unique if they reach it. */
  const int ceiling =
      board.unique ? PM_NO_CEILING : pm_technique_lowest_rating(PM_TECHNIQUE_UNIQUE_RECTANGLE) - 1;
  const PmRating rating = pm_rate(&board, ceiling, &task->limit);
  if (!task->cli->json)
    return pm_rating_to_string(&rating);
  if (rating.kind == PM_RATING_EXACT)
    verdict = PM_VERDICT_UNIQUE;
  g_autoptr(JsonObject) object = pm_task_to_json(task, verdict);
  pm_json_set_rating(object, &rating);
  return pm_json_to_line(object);
}

static PmStatus run(PmCli *cli) {
  return pm_cli_parse(cli, NULL) ? pm_job_run(cli, &(PmJob){rate}) : PM_STATUS_USAGE;
}

const PmCommand pm_command_rate = {
    "rate", N_("[FILE…]"), N_("Rate each puzzle on the Sudoku Explainer scale, as ER/EP/ED"), run};
