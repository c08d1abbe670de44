#include <glib/gi18n.h>

#include "app/cli/command.h"
#include "app/cli/job.h"
#include "engine/generate/minimize.h"

static void *minimize(const PmTask *task, GError **error) {
  const guint64 *seed = task->data;
  const PmGeneration generation = {*seed, task->index, task->cli->solver, &task->limit};
  g_autoptr(PmRecord) minimal = pm_minimize(&task->record->puzzle, &generation, error);
  if (!minimal)
    return NULL;
  pm_output_rate_for_json(task->cli, minimal, &task->limit);
  return pm_output_format_record(task->cli, minimal);
}

static PmStatus run(PmCli *cli) {
  g_autofree char *seed_text = NULL;
  const GOptionEntry entries[] = {
      {"seed", 0, 0, G_OPTION_ARG_STRING, &seed_text,
       N_("Decides the order in which clues are tried (default: 0)"), N_("N")},
      G_OPTION_ENTRY_NULL,
  };
  if (!pm_cli_parse(cli, entries))
    return PM_STATUS_USAGE;
  guint64 seed = 0;
  g_autoptr(GError) error = NULL;
  if (!pm_cli_parse_number("--seed", seed_text, &seed, &error))
    return pm_cli_usage_error("%s", error->message);
  return pm_job_run(cli, &(PmJob){minimize, .data = &seed});
}

const PmCommand pm_command_minimize = {
    "minimize", N_("[FILE…]"), N_("Make each puzzle truly minimal, with the same solution"), run};
