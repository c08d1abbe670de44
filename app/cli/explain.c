#include <glib/gi18n.h>

#include "app/cli/command.h"
#include "app/cli/logic.h"
#include "engine/logic/describe.h"
#include "engine/logic/proof-lines.h"
#include "engine/logic/short-path.h"

typedef struct {
  PmPathKind path;
  PmTechniqueSet techniques;
  gboolean proofs;
} Options;

typedef struct {
  const PmTask *task;
  PmPathSummary summary;
  JsonArray *steps; /* With --json. */
  GString *lines;   /* Otherwise: what is not printed yet. */
} Explanation;

/* The step's line, and with --proofs its numbered inferences below it. */
static char *step_to_text(const PmStep *step, const Options *options) {
  g_autofree char *first = pm_step_to_line(step);
  GString *text = g_string_new(first);
  g_autoptr(GArray) proof = options->proofs ? pm_step_proof(step) : NULL;
  for (guint i = 0; proof && i < proof->len; i++) {
    const PmProofLine *line = pm_proof_line(proof, i);
    g_string_append_printf(text, "\n%*u. %s", 6 + 4 * line->depth, i + 1, line->text->string->str);
    for (guint j = 0; j < line->from->len; j++)
      g_string_append_printf(text, "%s%u%s", j ? ", " : " (",
                             g_array_index(line->from, guint, j) + 1,
                             j + 1 == line->from->len ? ")" : "");
  }
  return g_string_free(text, FALSE);
}

static bool add_step(const PmStep *step, const PmBoard *before, gpointer data) {
  Explanation *explanation = data;
  const PmTask *task = explanation->task;
  pm_path_summary_add(&explanation->summary, step);
  if (task->cli->json) {
    json_array_add_object_element(explanation->steps, pm_step_to_full_json(step, before));
    return true;
  }
  g_autofree char *line = step_to_text(step, task->data);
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

static bool follow_path(const PmBoard *board, Explanation *explanation) {
  const Options *options = explanation->task->data;
  const PmLimit *limit = &explanation->task->limit;
  return options->path == PM_PATH_SHORT
             ? pm_explain_path(board, PM_PATH_SHORT, options->techniques, add_step, explanation,
                               limit)
             : pm_explain_among(board, options->techniques, add_step, explanation, limit);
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
    explanation.summary.solved = follow_path(&board, &explanation);
    if (!task->limit.deadline)
      rating = pm_task_rate_after(task, &board, &explanation.summary);
  }
  return (task->cli->json ? as_json : as_text)(&explanation, verdict, &rating);
}

static PmStatus run(PmCli *cli) {
  Options options = {0};
  g_autofree char *path = NULL;
  g_auto(GStrv) without = NULL;
  const GOptionEntry entries[] = {
      {"path", 0, 0, G_OPTION_ARG_STRING, &path,
       N_("easiest: always the easiest step (the default); short: few and small steps"),
       "easiest|short"},
      PM_WITHOUT_OPTION(&without),
      {"proofs", 0, 0, G_OPTION_ARG_NONE, &options.proofs,
       N_("List the inferences of each chain, with the numbers of those that they use"), NULL},
      G_OPTION_ENTRY_NULL,
  };
  if (!pm_cli_parse(cli, entries))
    return PM_STATUS_USAGE;
  g_autoptr(GError) error = NULL;
  if ((path && !pm_path_kind_from_id(path, &options.path, &error)) ||
      !pm_techniques_without(without, &options.techniques, &error))
    return pm_cli_usage_error("%s", error->message);
  return pm_job_run(cli, &(PmJob){explain, .data = &options});
}

const PmCommand pm_command_explain = {
    "explain", N_("[FILE…]"), N_("Solve each puzzle by logic, and say why each step holds"), run};
