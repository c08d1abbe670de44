#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>

#include "app/cli/command.h"
#include "app/cli/job.h"
#include "app/cli/method.h"
#include "engine/core/error.h"
#include "engine/generate/hunt/hunt.h"

typedef struct {
  const PmCli *cli;
  PmRequest request;
  PmHuntGoal goal;
  double target; /* 0 for none. */
  GPtrArray *starts;
  bool found_any;
} Run;

static void *check_start(const PmTask *task, GError **error) {
  const PmPuzzle *puzzle = &task->record->puzzle;
  const PmGrid grid = pm_puzzle_candidates(puzzle);
  const PmHunt *hunt = task->data;
  const PmOutcome outcome = pm_solve(pm_puzzle_rules(puzzle), &grid, hunt->solver, &hunt->limit);
  if (outcome.verdict == PM_VERDICT_UNIQUE)
    return pm_record_copy(task->record);
  if (!pm_limit_set_error_if_reached(&hunt->limit, error))
    g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID,
                        outcome.verdict == PM_VERDICT_NONE ? _("The puzzle has no solution")
                                                           : _("The puzzle has several solutions"));
  return NULL;
}

static void keep_start(const PmTask *task, void *record) {
  const PmHunt *hunt = task->data;
  const Run *run = hunt->data;
  g_ptr_array_add(run->starts, pm_record_copy(record));
}

static PmRecord *generate_start(const PmGeneration *generation, void *data, GError **error) {
  const Run *run = data;
  PmRequest request = run->request;
  request.seed = generation->seed;
  request.index = generation->index;
  return pm_request_run(&request, *generation, error);
}

static bool print_find(const PmRecord *record, int score, void *data) {
  Run *run = data;
  g_autofree char *text = pm_hunt_describe_score(run->goal, record);
  const double value = g_ascii_strtod(text, NULL);
  g_autofree char *line = NULL;
  if (run->cli->json) {
    g_autoptr(JsonObject) object = pm_record_to_json(record);
    json_object_set_string_member(object, "goal", pm_hunt_goal_id(run->goal));
    if (run->goal == PM_HUNT_RATING)
      json_object_set_double_member(object, "score", value);
    else
      json_object_set_int_member(object, "score", score);
    line = pm_json_to_line(object);
  } else {
    g_autofree char *puzzle = pm_output_format_record(run->cli, record);
    line = g_strjoin(" ", puzzle, text, NULL);
  }
  run->found_any = true;
  return pm_output_line(run->cli, line) && (run->target == 0 || value < run->target);
}

static gboolean stop(gpointer cancellable) {
  g_cancellable_cancel(cancellable);
  return G_SOURCE_REMOVE; /* So a second signal ends the program at once. */
}

static gpointer run_hunt(gpointer hunt) {
  GError *error = NULL;
  pm_hunt_run(hunt, &error);
  g_cancellable_cancel(((PmHunt *)hunt)->limit.cancellable);
  g_main_context_wakeup(NULL);
  return error;
}

/* Ctrl+C, or a scheduler's notice, ends a hunt just as its time limit does. */
static GError *run_until_stopped(PmHunt *hunt) {
  GCancellable *cancellable = hunt->limit.cancellable;
  g_unix_signal_add(SIGINT, stop, cancellable);
  g_unix_signal_add(SIGTERM, stop, cancellable);
  GThread *thread = g_thread_new("hunt", run_hunt, hunt);
  while (!g_cancellable_is_cancelled(cancellable))
    g_main_context_iteration(NULL, TRUE);
  return g_thread_join(thread);
}

static PmStatus hunt_down(Run *run, guint64 seed) {
  const PmCli *cli = run->cli;
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GPtrArray) starts = g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free);
  run->starts = starts;
  PmProgress progress = {0};
  PmHunt hunt = {.goal = run->goal,
                 .starts = starts,
                 .generate = generate_start,
                 .found = print_find,
                 .data = run,
                 .seed = seed,
                 .n_threads = cli->threads,
                 .solver = cli->solver,
                 .limit = pm_limit_new(cancellable, cli->time_limit),
                 .progress = &progress};

  PmStatus status = PM_STATUS_OK;
  if (cli->files) {
    status =
        pm_job_run(cli, &(PmJob){check_start, keep_start, (GDestroyNotify)pm_record_free, &hunt});
    if (starts->len == 0)
      return PM_STATUS_FAILED;
  }
  g_autoptr(PmMeter) meter = pm_meter_new(0);
  pm_meter_follow(meter, &progress);
  g_autoptr(GError) error = run_until_stopped(&hunt);
  if (error)
    pm_output_message("%s", error->message);
  else if (!run->found_any)
    pm_output_message(_("The hunt ended before any puzzle had a score"));
  return error || !run->found_any ? PM_STATUS_FAILED : status;
}

static PmStatus run_command(PmCli *cli) {
  g_autofree char *goal = NULL, *seed_text = NULL;
  Run run = {.cli = cli};
  const GOptionEntry entries[] = {
      {"goal", 0, 0, G_OPTION_ARG_STRING, &goal,
       N_("The most candidates, the highest rating, or the greatest trial-and-error depth"),
       "candidates|rating|depth"},
      {"seed", 0, 0, G_OPTION_ARG_STRING, &seed_text,
       N_("On one thread, the same seed gives the same finds (default: a new one)"), N_("N")},
      {"until", 0, 0, G_OPTION_ARG_DOUBLE, &run.target, N_("Stop at this score or a higher one"),
       N_("SCORE")},
      G_OPTION_ENTRY_NULL,
  };
  const PmStatus status = pm_cli_parse_request(cli, entries, PM_METHOD_DIAGONAL, &run.request);
  if (status != PM_STATUS_OK)
    return status;
  if (!pm_hunt_goal_from_id(goal, &run.goal))
    return pm_cli_usage_error(_("--goal must be candidates, rating or depth"));
  if (!(run.target >= 0))
    return pm_cli_usage_error(_("--until must be a score, such as 638 or 10.5"));

  guint64 seed = pm_random_fresh_seed();
  g_autoptr(GError) error = NULL;
  if (!pm_cli_parse_number("--seed", seed_text, &seed, &error) ||
      (cli->files && !pm_cli_check_rules_for_reading(cli, &error)))
    return pm_cli_usage_error("%s", error->message);
  if (!seed_text && !cli->json)
    pm_output_message(_("Using --seed %lu"), (gulong)seed);
  return hunt_down(&run, seed);
}

const PmCommand pm_command_hunt = {
    "hunt", N_("[FILE…]"), N_("Search for the most candidates or the hardest puzzle"), run_command};
