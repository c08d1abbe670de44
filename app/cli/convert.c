#include <glib/gi18n.h>

#include "app/cli/command.h"
#include "app/cli/job.h"
#include "engine/formats/writer.h"
#include "engine/library/graded-text.h"
#include "engine/library/grading.h"

typedef struct {
  const PmWriter *writer; /* NULL for CSV. */
  PmLosses reported;
} Conversion;

/* A row has one board, so a position stands in for its puzzle and is what gets rated. */
static char *write_row(const PmTask *task) {
  g_autoptr(PmRecord) record = pm_record_copy(task->record);
  if (!pm_position_equal(&record->position, &(PmPosition){0})) {
    const PmGrid shown = pm_position_candidates(&record->position, &record->puzzle);
    record->puzzle = pm_puzzle_from_candidates(record->puzzle.variants, &shown);
  }
  const PmCli *cli = task->cli;
  const PmGrading grading = {NULL, cli->time_limit > 0 ? cli->time_limit / 2 : PM_PATIENCE_BRIEF,
                             cli->cancellable, cli->solver};
  PmGrade grade = {0};
  pm_grade_improve(&grade, &record->puzzle, PM_GRADE_RATING, &grading);
  return pm_graded_to_csv(record, &grade);
}

static void *convert(const PmTask *task, GError **error) {
  const PmWriter *writer = ((const Conversion *)task->data)->writer;
  g_autofree char *text = writer ? writer->write(task->record) : write_row(task);
  if (task->cli->json) {
    g_autoptr(JsonObject) object = pm_record_to_json(task->record);
    json_object_set_string_member(object, "text", text);
    return pm_json_to_line(object);
  }
  return g_strconcat(writer && writer->multiline && task->index > 0 ? "\n" : "", text, NULL);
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
    g_string_append_printf(list, "%s, ", writers[i].id);
  return g_string_free(g_string_append(list, "csv"), FALSE);
}

static PmStatus run(PmCli *cli) {
  g_autofree char *form = NULL, *forms = list_forms();
  g_autofree char *help = g_strdup_printf(_("One of: %s"), forms);
  const GOptionEntry entries[] = {{"to", 0, 0, G_OPTION_ARG_STRING, &form, help, N_("FORM")},
                                  G_OPTION_ENTRY_NULL};
  if (!pm_cli_parse(cli, entries))
    return PM_STATUS_USAGE;
  Conversion conversion = {pm_writer_find(form)};
  const bool csv = g_strcmp0(form, "csv") == 0;
  if (!conversion.writer && !csv)
    return pm_cli_usage_error(_("--to must be one of: %s"), forms);
  if (csv && !cli->json && !pm_output_line(cli, PM_CSV_HEADER))
    return PM_STATUS_FAILED;
  return pm_job_run(
      cli, &(PmJob){convert, cli->json || csv ? NULL : print_with_losses, .data = &conversion});
}

const PmCommand pm_command_convert = {"convert", N_("[FILE…]"),
                                      N_("Write each position in another form"), run};
