#include <glib/gi18n.h>

#include "app/cli/command.h"
#include "app/cli/input.h"
#include "app/cli/job.h"
#include "app/cli/print-options.h"
#include "engine/game/save.h"
#include "engine/store/write.h"
#include "ui/render/grade-words.h"

static void keep_record(const PmTask *task, void *unused) {
  g_ptr_array_add(task->data, pm_record_copy(task->record));
}

static GPtrArray *new_records(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free);
}

/* A saved game brings its annotations, which no puzzle format has. */
static GPtrArray *read_game(const char *file) {
  g_autoptr(GError) error = NULL;
  g_autoptr(PmGame) game = pm_save_read_file(file, &error);
  if (!game) {
    pm_input_report(file, 0, error->message);
    return NULL;
  }
  g_autoptr(GPtrArray) records = new_records();
  g_ptr_array_add(records, pm_game_to_record(game));
  return pm_print_entries_new(records, pm_game_state(game)->annotations);
}

static GPtrArray *generate(const PmSeries *series, const PmPreparation *preparation) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) records = pm_series_generate(series, preparation, &error);
  if (!records)
    pm_output_message("%s", error->message);
  return records ? pm_print_entries_new(records, NULL) : NULL;
}

static GPtrArray *read_puzzles(const PmCli *cli, PmStatus *status) {
  if (cli->files && !cli->files[1] && g_str_has_suffix(cli->files[0], "." PM_SAVE_EXTENSION))
    return read_game(cli->files[0]);
  g_autoptr(GPtrArray) records = new_records();
  *status = pm_job_run(cli, &(PmJob){.collect = keep_record, .data = records});
  return records->len > 0 ? pm_print_entries_new(records, NULL) : NULL;
}

static void report_warnings(const GPtrArray *entries, const PmPrintOptions *options) {
  for (guint i = 0; i < entries->len; i++) {
    const PmPrintEntry *entry = entries->pdata[i];
    if (entry->worked && !entry->worked->solved)
      pm_output_message(_("Puzzle %u: time ran out, so its worked solution stops short"), i + 1);
    if (entry->grade.verdict == PM_VERDICT_UNIQUE)
      continue;
    g_autofree char *verdict = pm_label_grade(&entry->grade);
    pm_output_message(_("Puzzle %1$u: %2$s"), i + 1, verdict);
  }
  const double size = pm_sheet_candidate_size(options);
  if (size < PM_SMALLEST_GOOD_CANDIDATE)
    pm_output_message(_("Candidates are %.1f pt; below 6 pt they are hard to read"), size);
}

static void prepare_entries(GPtrArray *entries, const PmPrintOptions *options,
                            const PmPreparation *preparation) {
  pm_print_entries_prepare(entries, PM_PREPARE_SOLVE, preparation);
  pm_print_entries_prepare(entries, PM_PREPARE_RATE, preparation);
  if (options->worked)
    pm_print_entries_prepare(entries, PM_PREPARE_EXPLAIN, preparation);
  report_warnings(entries, options);
}

static bool write_document(const PmBooklet *booklet, const PmPrintArguments *arguments,
                           PmProgress *progress) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = pm_document_write(booklet, arguments->type, NULL, progress, &error);
  if (bytes && pm_write_file(arguments->output, bytes, &error))
    return true;
  g_autofree char *name = g_filename_display_name(arguments->output);
  pm_output_message(_("Could not save “%1$s”. %2$s"), name, error->message);
  return false;
}

static PmStatus print(const PmCli *cli, const PmPrintArguments *arguments) {
  PmStatus status = PM_STATUS_OK;
  const bool generates = arguments->series.count > 0;
  g_autoptr(GPtrArray) entries = generates ? NULL : read_puzzles(cli, &status);

  PmProgress progress = {0};
  g_autoptr(PmMeter) meter = pm_meter_new(0);
  pm_meter_follow(meter, &progress);
  const PmPreparation preparation = {{.seconds = cli->time_limit, .solver = cli->solver},
                                     cli->threads,
                                     &progress,
                                     arguments->settings.options.easiest};
  if (generates)
    entries = generate(&arguments->series, &preparation);
  if (!entries)
    return PM_STATUS_FAILED;
  if (arguments->type != PM_DOCUMENT_PDF && entries->len > 1) {
    pm_output_message(_("An image holds one puzzle; write a PDF for several"));
    return PM_STATUS_FAILED;
  }

  PmPrintSettings settings = arguments->settings;
  settings.options.arrangements |=
      arguments->detect_layouts && pm_print_entries_are_layouts(entries);
  if (arguments->type == PM_DOCUMENT_PDF)
    prepare_entries(entries, &settings.options, &preparation);
  g_autoptr(PmBooklet) booklet = pm_booklet_new(entries, &settings, NULL, NULL);
  return write_document(booklet, arguments, &progress) ? status : PM_STATUS_FAILED;
}

static PmStatus run(PmCli *cli) {
  g_auto(PmPrintArguments) arguments = {0};
  return pm_print_arguments_parse(cli, &arguments) ? print(cli, &arguments) : PM_STATUS_USAGE;
}

const PmCommand pm_command_print = {"print", N_("-o FILE [FILE…]"),
                                    N_("Lay puzzles out as a PDF, or draw one as SVG or PNG"), run};
