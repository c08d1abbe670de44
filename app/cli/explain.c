#include <glib/gi18n.h>

#include "app/cli/command.h"
#include "app/cli/logic.h"
#include "engine/logic/describe.h"

typedef struct {
  const PmTask *task;
  PmPathSummary summary;
  JsonArray *steps; /* With --json. */
  GString *lines;   /* Otherwise: what is not printed yet. */
} Explanation;

static bool add_step(const PmStep *step, const PmBoard *before, gpointer data) {
  Explanation *explanation = data;
  const PmTask *task = explanation->task;
  pm_path_summary_add(&explanation->summary, step);
  if (task->cli->json) {
    json_array_add_object_element(explanation->steps, pm_step_to_full_json(step, before));
    return true;
  }
  g_autofree char *line = pm_step_to_line(step);
  /* No result comes before the first puzzle's, so its steps need not wait. */
  if (task->index == 0)
    return pm_output_line(task->cli, line);
  g_string_append_printf(explanation->lines, "%s\n", line);
  return true;
}

static char *as_json(const Explanation *explanation, PmVerdict verdict, const PmRating *rating) {
  g_autoptr(JsonObject) object = pm_task_to_json(explanation->task, verdict);
  json_object_set_boolean_member(object, "solved", explanation->summary.solved);
  if (verdict == PM_VERDICT_UNIQUE) {
    pm_json_set_rating(object, rating);
    json_object_set_int_member(object, "effort", explanation->summary.effort);
  }
  json_object_set_array_member(object, "steps", json_array_ref(explanation->steps));
  return pm_json_to_line(object);
}

static char *as_text(const Explanation *explanation, PmVerdict verdict, const PmRating *rating) {
  if (verdict != PM_VERDICT_UNIQUE)
    return g_strconcat(explanation->lines->str, pm_verdict_word(verdict), NULL);
  g_autofree char *text = pm_rating_to_string(rating);
  return g_strdup_printf("%s%s rating=%s steps=%d effort=%d", explanation->lines->str,
                         explanation->summary.solved ? "solved" : "unfinished", text,
                         explanation->summary.n_steps, explanation->summary.effort);
}

static void *explain(const PmTask *task, GError **error) {
  g_autoptr(JsonArray) steps = json_array_new();
  g_autoptr(GString) lines = g_string_new(task->index ? "\n" : "");
  Explanation explanation = {task, {0}, steps, lines};
  PmRating rating = {0};
  PmBoard board;
  const PmVerdict verdict = pm_task_prepare(task, &board);
  if (verdict == PM_VERDICT_UNIQUE) {
    /* The steps come first, unless they could use up the rating's time. */
    if (task->limit.deadline)
      rating = pm_task_rate_briefly(task, &board);
    explanation.summary.solved = pm_explain(&board, add_step, &explanation, &task->limit);
    if (!task->limit.deadline)
      rating = pm_rate(&board, PM_NO_CEILING, &task->limit);
  }
  return (task->cli->json ? as_json : as_text)(&explanation, verdict, &rating);
}

static PmStatus run(PmCli *cli) {
  return pm_cli_parse(cli, NULL) ? pm_job_run(cli, &(PmJob){explain}) : PM_STATUS_USAGE;
}

const PmCommand pm_command_explain = {
    "explain", N_("[FILE…]"), N_("Solve each puzzle by logic, and say why each step holds"), run};
