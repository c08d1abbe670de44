#include <glib/gi18n.h>

#include "app/cli/command.h"
#include "app/cli/input.h"
#include "app/cli/job.h"
#include "app/cli/print-options.h"
#include "engine/game/save.h"

static void keep_record(const PmTask *task, void *unused) {
  g_ptr_array_add(task->data, pm_record_copy(task->record));
}

static GPtrArray *new_records(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free);
}

/* A saved game brings its annotations, which no puzzle format has. */
static GPtrArray *read_game(const char *file) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GMappedFile) mapped = g_mapped_file_new(file, FALSE, &error);
  g_autoptr(GBytes) bytes = mapped ? g_mapped_file_get_bytes(mapped) : NULL;
  g_autoptr(PmGame) game = bytes ? pm_save_read(bytes, &error) : NULL;
  if (!game) {
    pm_input_report(file, 0, error->message);
    return NULL;
  }
  g_autoptr(GPtrArray) records = new_records();
  g_ptr_array_add(records, pm_game_to_record(game));
  return pm_print_entries_new(records, pm_game_state(game)->annotations);
}

static GPtrArray *generate(const PmSeries *series, const PmStudy *study) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) records = pm_series_generate(series, study, &error);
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

static void report_doubts(const GPtrArray *entries, const PmPrintOptions *options) {
  for (guint i = 0; i < entries->len; i++) {
    const PmPrintEntry *entry = entries->pdata[i];
    if (entry->working && !entry->working->solved)
      pm_output_message(_("Puzzle %u: time ran out, so its worked solution stops short"), i + 1);
    if (entry->outcome.verdict == PM_VERDICT_UNIQUE)
      continue;
    g_autofree char *doubt = pm_print_entry_describe(entry);
    pm_output_message(_("Puzzle %1$u: %2$s"), i + 1, doubt);
  }
  const double size = pm_sheet_candidate_size(options);
  if (size < PM_SMALLEST_GOOD_CANDIDATE)
    pm_output_message(_("Candidates are %.1f pt; below 6 pt they are hard to read"), size);
}

static void study_entries(GPtrArray *entries, const PmPrintOptions *options, const PmStudy *study) {
  pm_print_entries_study(entries, PM_STAGE_SOLVE, study);
  pm_print_entries_study(entries, PM_STAGE_RATE, study);
  if (options->worked)
    pm_print_entries_study(entries, PM_STAGE_EXPLAIN, study);
  report_doubts(entries, options);
}

static bool write_document(const PmBooklet *booklet, const PmPrintRequest *request,
                           PmProgress *progress) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = pm_document_write(booklet, request->type, NULL, progress, &error);
  if (bytes && g_file_set_contents(request->output, g_bytes_get_data(bytes, NULL),
                                   (gssize)g_bytes_get_size(bytes), &error))
    return true;
  g_autofree char *name = g_filename_display_name(request->output);
  pm_output_message(_("Could not save “%1$s”. %2$s"), name, error->message);
  return false;
}

static PmStatus print(const PmCli *cli, const PmPrintRequest *request) {
  PmStatus status = PM_STATUS_OK;
  const bool generates = request->series.count > 0;
  g_autoptr(GPtrArray) entries = generates ? NULL : read_puzzles(cli, &status);

  PmProgress progress = {0};
  g_autoptr(PmMeter) meter = pm_meter_new(0);
  pm_meter_follow(meter, &progress);
  const PmStudy study = {cli->time_limit, cli->threads, cli->solver, .progress = &progress};
  if (generates)
    entries = generate(&request->series, &study);
  if (!entries)
    return PM_STATUS_FAILED;
  if (request->type != PM_DOCUMENT_PDF && entries->len > 1) {
    pm_output_message(_("An image holds one puzzle; write a PDF for several"));
    return PM_STATUS_FAILED;
  }

  PmPrintOptions options = request->options;
  options.arrangements |= request->detect_layouts && pm_print_entries_are_layouts(entries);
  if (request->type == PM_DOCUMENT_PDF)
    study_entries(entries, &options, &study);
  g_autoptr(PmBooklet) booklet = pm_booklet_new(entries, request->title, &options, NULL, NULL);
  return write_document(booklet, request, &progress) ? status : PM_STATUS_FAILED;
}

static PmStatus run(PmCli *cli) {
  g_auto(PmPrintRequest) request = {0};
  return pm_print_request_parse(cli, &request) ? print(cli, &request) : PM_STATUS_USAGE;
}

const PmCommand pm_command_print = {"print", N_("-o FILE [FILE…]"),
                                    N_("Lay puzzles out as a PDF, or draw one as SVG or PNG"), run};
