#include <glib/gi18n.h>

#include "app/cli/command.h"
#include "app/cli/logic.h"

static bool has_no_rating(PmVerdict verdict) {
  return verdict == PM_VERDICT_NONE || verdict == PM_VERDICT_MULTIPLE;
}

static char *tell_verdict(const PmTask *task, PmVerdict verdict) {
  g_autoptr(JsonObject) object = pm_task_to_json(task, verdict);
  return task->cli->json ? pm_json_to_line(object) : g_strdup(pm_verdict_word(verdict));
}

static void *rate(const PmTask *task, GError **error) {
  PmBoard board;
  PmVerdict verdict = pm_task_prepare(task, &board);
  if (has_no_rating(verdict))
    return tell_verdict(task, verdict);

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

static void *rate_depth(const PmTask *task, GError **error) {
  PmBoard board;
  const PmVerdict verdict = pm_task_prepare(task, &board);
  if (has_no_rating(verdict))
    return tell_verdict(task, verdict);

  const PmGrid grid = pm_board_whole_grid(&board);
  const PmDepth depth = board.unique ? pm_depth(board.rules, &grid, &task->limit) : (PmDepth){0};
  if (!task->cli->json)
    return pm_depth_to_string(depth);
  g_autoptr(JsonObject) object = pm_task_to_json(task, verdict);
  pm_json_set_depth(object, depth);
  return pm_json_to_line(object);
}

static PmStatus run(PmCli *cli) {
  g_autofree char *scale = NULL;
  const GOptionEntry entries[] = {
      {"scale", 0, 0, G_OPTION_ARG_STRING, &scale,
       N_("Sudoku Explainer’s (the default), or the trial-and-error depth"), "se|depth"},
      G_OPTION_ENTRY_NULL,
  };
  if (!pm_cli_parse(cli, entries))
    return PM_STATUS_USAGE;
  if (!scale || g_str_equal(scale, "se"))
    return pm_job_run(cli, &(PmJob){rate});
  if (g_str_equal(scale, "depth"))
    return pm_job_run(cli, &(PmJob){rate_depth});
  return pm_cli_usage_error(_("--scale must be se or depth"));
}

const PmCommand pm_command_rate = {
    "rate", N_("[FILE…]"), N_("Rate each puzzle on the Sudoku Explainer scale, as ER/EP/ED"), run};
