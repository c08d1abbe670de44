#include <glib/gi18n.h>

#include "app/cli/command.h"
#include "app/cli/job.h"
#include "engine/formats/writer.h"

typedef struct {
  const PmWriter *writer;
  PmLosses reported;
} Conversion;

static void *convert(const PmTask *task, GError **error) {
  const PmWriter *writer = ((const Conversion *)task->data)->writer;
  g_autofree char *text = writer->write(task->record);
  if (task->cli->json) {
    g_autoptr(JsonObject) object = pm_record_to_json(task->record);
    json_object_set_string_member(object, "text", text);
    return pm_json_to_line(object);
  }
  return g_strconcat(writer->multiline && task->index > 0 ? "\n" : "", text, NULL);
}

/* Each kind of loss is told once. Rules that came from --rules were never in the input. */
static void print_with_losses(const PmTask *task, void *text) {
  Conversion *conversion = task->data;
  const PmLosses known = conversion->reported | (task->record->rules_stated ? 0 : PM_LOSS_RULES);
  const PmLosses losses = conversion->writer->losses(task->record) & ~known;
  if (losses) {
    g_autofree char *warning = pm_losses_describe(losses);
    pm_output_message("%s", warning);
    conversion->reported |= losses;
  }
  pm_output_line(task->cli, text);
}

static char *list_forms(void) {
  int count = 0;
  const PmWriter *writers = pm_writers(&count);
  GString *list = g_string_new(NULL);
  for (int i = 0; i < count; i++)
    g_string_append_printf(list, i ? ", %s" : "%s", writers[i].id);
  return g_string_free(list, FALSE);
}

static PmStatus run(PmCli *cli) {
  g_autofree char *form = NULL, *forms = list_forms();
  g_autofree char *help = g_strdup_printf(_("One of: %s"), forms);
  const GOptionEntry entries[] = {{"to", 0, 0, G_OPTION_ARG_STRING, &form, help, N_("FORM")},
                                  G_OPTION_ENTRY_NULL};
  if (!pm_cli_parse(cli, entries))
    return PM_STATUS_USAGE;
  Conversion conversion = {pm_writer_find(form)};
  if (!conversion.writer)
    return pm_cli_usage_error(_("--to must be one of: %s"), forms);
  return pm_job_run(cli,
                    &(PmJob){convert, cli->json ? NULL : print_with_losses, .data = &conversion});
}

const PmCommand pm_command_convert = {"convert", N_("[FILE…]"),
                                      N_("Write each position in another form"), run};
