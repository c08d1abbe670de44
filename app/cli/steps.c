#include <glib/gi18n.h>

#include "app/cli/command.h"
#include "app/cli/logic.h"
#include "engine/logic/describe.h"

static char *as_json(const PmTask *task, const PmBoard *board, PmVerdict verdict,
                     const GPtrArray *steps, bool complete) {
  JsonArray *items = json_array_new();
  for (guint i = 0; i < steps->len; i++)
    json_array_add_object_element(items, pm_step_to_full_json(steps->pdata[i], board));
  g_autoptr(JsonObject) object = pm_task_to_json(task, verdict);
  json_object_set_boolean_member(object, "complete", complete);
  json_object_set_array_member(object, "steps", items);
  return pm_json_to_line(object);
}

static char *as_text(const PmTask *task, PmVerdict verdict, const GPtrArray *steps, bool complete) {
  GString *lines = g_string_new(task->index ? "\n" : "");
  for (guint i = 0; i < steps->len; i++) {
    g_autofree char *line = pm_step_to_line(steps->pdata[i]);
    g_string_append_printf(lines, "%s\n", line);
  }
  if (verdict == PM_VERDICT_UNIQUE)
    g_string_append_printf(lines, "%s steps=%u", complete ? "complete" : "unfinished", steps->len);
  else
    g_string_append(lines, pm_verdict_word(verdict));
  return g_string_free(lines, FALSE);
}

static void *list_steps(const PmTask *task, GError **error) {
  PmBoard board;
  const PmVerdict verdict = pm_task_prepare(task, &board);
  const PmTechniqueSet techniques =
      verdict == PM_VERDICT_UNIQUE ? *(PmTechniqueSet *)task->data : 0;
  g_autoptr(GPtrArray) steps = pm_all_steps(&board, techniques, &task->limit);
  const bool complete = !pm_limit_reached(&task->limit);
  return task->cli->json ? as_json(task, &board, verdict, steps, complete)
                         : as_text(task, verdict, steps, complete);
}

static PmStatus run(PmCli *cli) {
  g_autofree char *id = NULL;
  g_auto(GStrv) without = NULL;
  const GOptionEntry entries[] = {
      {"technique", 0, 0, G_OPTION_ARG_STRING, &id, N_("List only this technique, such as x-wing"),
       N_("ID")},
      PM_WITHOUT_OPTION(&without),
      G_OPTION_ENTRY_NULL,
  };
  if (!pm_cli_parse(cli, entries))
    return PM_STATUS_USAGE;

  g_autoptr(GError) error = NULL;
  PmTechnique technique = 0;
  PmTechniqueSet techniques = 0;
  if ((id && !pm_technique_from_id(id, &technique, &error)) ||
      !pm_techniques_without(without, &techniques, &error))
    return pm_cli_usage_error("%s", error->message);
  if (id)
    techniques &= PM_TECHNIQUE_BIT(technique);
  return pm_job_run(cli, &(PmJob){list_steps, .data = &techniques});
}

const PmCommand pm_command_steps = {
    "steps", N_("[FILE…]"), N_("List the steps that are available now in each puzzle"), run};
