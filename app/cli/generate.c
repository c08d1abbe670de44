#include <glib/gi18n.h>

#include "app/cli/command.h"
#include "app/cli/method.h"
#include "app/cli/output.h"
#include "engine/core/error.h"
#include "engine/formats/writer.h"
#include "engine/jobs/batch.h"
#include "engine/logic/describe.h"

typedef struct {
  const PmCli *cli;
  PmRequest request; /* For the first puzzle. */
  guint64 count;
  PmLimit limit;
  PmMeter *meter;
  guint64 started;
  guint64 printed;
} Run;

typedef struct {
  guint64 index;
  char *line;
  GError *error;
} Order;

static void *next_order(void *data) {
  Run *run = data;
  if (run->started == run->count)
    return NULL;
  Order *order = g_new0(Order, 1);
  order->index = run->request.index + run->started++;
  return order;
}

static char *format_with_proof(const PmRecord *record, const PmPrices *proof) {
  g_autoptr(JsonObject) object = pm_record_to_json(record);
  json_object_set_object_member(object, "prices",
                                pm_prices_to_json(proof, pm_puzzle_rules(&record->puzzle)));
  return pm_json_to_line(object);
}

static void fill_order(void *item, void *data) {
  Order *order = item;
  const Run *run = data;
  PmRequest request = run->request;
  request.index = order->index;
  PmPrices proof;
  const PmGeneration generation = {
      .solver = run->cli->solver, .limit = &run->limit, .proof = &proof};
  g_autoptr(PmRecord) record = pm_request_run(&request, generation, &order->error);
  if (!record)
    return;
  pm_output_rate_for_json(run->cli, record, &run->limit);
  const PmGrid left = pm_position_candidates(&record->position, &record->puzzle);
  if (request.at_step && !run->cli->json)
    order->line = pm_output_with_map(run->cli, record, pm_grid_to_line(&left));
  else if (request.method == PM_METHOD_PRICED && run->cli->json)
    order->line = format_with_proof(record, &proof);
  else
    order->line = pm_output_format_record(run->cli, record);
}

/* A failure ends the run, so that the lines printed are always consecutive puzzles of the seed. */
static bool deliver_order(void *item, void *data) {
  const Order *order = item;
  Run *run = data;
  if (order->error && !g_error_matches(order->error, PM_ERROR, PM_ERROR_TIMED_OUT))
    pm_output_message("%s", order->error->message);
  if (order->error || !pm_output_line(run->cli, order->line)) {
    g_cancellable_cancel(run->limit.cancellable);
    return false;
  }
  run->printed++;
  pm_meter_advance(run->meter);
  return true;
}

static void free_order(void *item) {
  Order *order = item;
  g_free(order->line);
  g_clear_error(&order->error);
  g_free(order);
}

static PmStatus generate(Run *run) {
  g_autoptr(PmMeter) meter = pm_meter_new(run->count);
  run->meter = meter;
  run->limit = pm_limit_new(run->cli->cancellable, run->cli->time_limit);
  pm_batch_run(&(PmBatch){next_order, fill_order, deliver_order, free_order, run, run->cli->threads,
                          &run->limit});
  if (run->printed == run->count)
    return PM_STATUS_OK;
  if (pm_limit_reached(&(PmLimit){.deadline = run->limit.deadline}))
    pm_output_message(_("The time limit ran out; to go on, use --seed %1$lu --skip %2$lu"),
                      (gulong)run->request.seed, (gulong)(run->request.index + run->printed));
  return PM_STATUS_FAILED;
}

static PmStatus run_command(PmCli *cli) {
  g_autofree char *count = NULL, *seed = NULL, *skip = NULL;
  const GOptionEntry entries[] = {
      {"count", 0, 0, G_OPTION_ARG_STRING, &count, N_("How many puzzles (default: 1)"), N_("N")},
      {"seed", 0, 0, G_OPTION_ARG_STRING, &seed,
       N_("The same seed gives the same puzzles (default: a new one)"), N_("N")},
      {"skip", 0, 0, G_OPTION_ARG_STRING, &skip,
       N_("Start at this puzzle of the seed (default: 0)"), N_("K")},
      G_OPTION_ENTRY_NULL,
  };
  Run run = {.cli = cli, .count = 1};
  const PmStatus status = pm_cli_parse_request(cli, entries, PM_METHOD_GRADED, &run.request);
  if (status != PM_STATUS_OK)
    return status;

  run.request.seed = pm_random_fresh_seed();
  g_autoptr(GError) error = NULL;
  if (!pm_cli_parse_number("--count", count, &run.count, &error) ||
      !pm_cli_parse_number("--seed", seed, &run.request.seed, &error) ||
      !pm_cli_parse_number("--skip", skip, &run.request.index, &error))
    return pm_cli_usage_error("%s", error->message);
  if (cli->files)
    return pm_cli_usage_error(_("This command reads no files, but was given “%s”"), cli->files[0]);
  if (!seed && !cli->json)
    pm_output_message(_("Using --seed %lu"), (gulong)run.request.seed);
  return generate(&run);
}

const PmCommand pm_command_generate = {"generate", NULL, N_("Make new puzzles"), run_command};
