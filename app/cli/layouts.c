#include <glib/gi18n.h>

#include "app/cli/command.h"
#include "app/cli/output.h"
#include "engine/generate/layout-comparison.h"

enum {
  USUAL_COUNT = 1000,
  HARD_RATING = 70,
  EXTREME_RATING = 90,
};

typedef struct {
  const PmCli *cli;
  gboolean csv;
  PmMeter *meter;
  PmLayoutSummary summaries[PM_N_LAYOUT_KINDS];
} Run;

static bool print_csv(const PmCli *cli, char *row) {
  const bool printed = pm_output_line(cli, g_strchomp(row));
  g_free(row);
  return printed;
}

static bool take_sample(const PmLayoutSample *sample, void *data) {
  Run *run = data;
  pm_layout_summary_add(&run->summaries[sample->kind], sample);
  pm_meter_advance(run->meter);
  return !run->csv || print_csv(run->cli, pm_layout_sample_to_csv(sample, NULL));
}

/* A quotient to one decimal place, with a point in every locale. */
static char *format_mean(guint64 sum, guint64 count) {
  return pm_tenths_to_string((int)((10 * sum + count / 2) / count));
}

static char *format_summary(const PmCli *cli, PmLayoutKind kind, const PmLayoutSummary *summary) {
  const guint64 count = summary->count;
  g_autofree char *givens = format_mean(summary->givens, count);
  g_autofree char *candidates = format_mean(summary->candidates, count);
  g_autofree char *median = pm_tenths_to_string(pm_layout_summary_median(summary));
  g_autofree char *hard =
      format_mean(100 * pm_layout_summary_count_from(summary, HARD_RATING), count);
  g_autofree char *extreme =
      format_mean(100 * pm_layout_summary_count_from(summary, EXTREME_RATING), count);
  if (!cli->json)
    return g_strdup_printf("%-9s %8lu %7s %11s %7s %7s%% %7s%%", pm_layout_kind_id(kind),
                           (gulong)count, givens, candidates, median, hard, extreme);

  const char *const figures[][2] = {{"mean_givens", givens},
                                    {"mean_candidates", candidates},
                                    {"median_rating", median},
                                    {"percent_from_7", hard},
                                    {"percent_from_9", extreme}};
  g_autoptr(JsonObject) object = json_object_new();
  json_object_set_string_member(object, "layout", pm_layout_kind_id(kind));
  json_object_set_int_member(object, "puzzles", (gint64)count);
  for (gsize i = 0; i < G_N_ELEMENTS(figures); i++)
    json_object_set_double_member(object, figures[i][0], g_ascii_strtod(figures[i][1], NULL));
  return pm_json_to_line(object);
}

static void print_summaries(const Run *run) {
  if (!run->cli->json)
    pm_output_line(run->cli, "layout     puzzles  givens  candidates  median    >=7.0    >=9.0");
  for (int kind = 0; kind < PM_N_LAYOUT_KINDS && run->summaries[kind].count; kind++) {
    g_autofree char *line = format_summary(run->cli, kind, &run->summaries[kind]);
    pm_output_line(run->cli, line);
  }
}

static PmStatus compare(Run *run, PmComparison comparison) {
  const PmLimit limit = pm_limit_new(run->cli->cancellable, run->cli->time_limit);
  comparison.n_threads = run->cli->threads;
  comparison.solver = run->cli->solver;
  comparison.limit = &limit;
  if (run->csv)
    print_csv(run->cli, g_strdup(PM_LAYOUT_CSV_HEADER));
  run->meter = pm_meter_new(comparison.count * PM_N_LAYOUT_KINDS);
  const bool complete = pm_comparison_run(&comparison);
  pm_meter_free(run->meter);

  if (!run->csv)
    print_summaries(run);
  if (g_cancellable_is_cancelled(run->cli->cancellable))
    return PM_STATUS_FAILED;
  if (!complete)
    pm_output_message(_("The time limit ran out before every puzzle was rated"));
  return complete ? PM_STATUS_OK : PM_STATUS_FAILED;
}

static PmStatus run_command(PmCli *cli) {
  g_autofree char *count = NULL, *seed = NULL;
  Run run = {cli};
  PmComparison comparison = {pm_random_fresh_seed(), USUAL_COUNT, .deliver = take_sample,
                             .data = &run};
  const GOptionEntry entries[] = {
      {"count", 0, 0, G_OPTION_ARG_STRING, &count,
       N_("How many puzzles of each kind (default: 1000)"), N_("N")},
      {"seed", 0, 0, G_OPTION_ARG_STRING, &seed,
       N_("The same seed gives the same puzzles (default: a new one)"), N_("N")},
      {"givens", 0, 0, G_OPTION_ARG_INT, &comparison.n_givens,
       N_("Only puzzles with so many givens"), "22..25"},
      {"csv", 0, 0, G_OPTION_ARG_NONE, &run.csv, N_("Print every puzzle, in place of the summary"),
       NULL},
      G_OPTION_ENTRY_NULL,
  };
  if (!pm_cli_parse(cli, entries))
    return PM_STATUS_USAGE;

  g_autoptr(GError) error = NULL;
  if (!pm_cli_parse_number("--count", count, &comparison.count, &error) ||
      !pm_cli_parse_number("--seed", seed, &comparison.seed, &error) ||
      !pm_comparison_check(&comparison, &error))
    return pm_cli_usage_error("%s", error->message);
  if (cli->files)
    return pm_cli_usage_error(_("This command reads no files, but was given “%s”"), cli->files[0]);
  if (!pm_variants_are_standard(cli->rules))
    return pm_cli_usage_error(_("Layouts are compared under the standard rules only"));
  if (run.csv && cli->json)
    return pm_cli_usage_error(_("Choose either --csv or --json"));
  if (!seed)
    pm_output_message(_("Using --seed %lu"), (gulong)comparison.seed);
  return compare(&run, comparison);
}

const PmCommand pm_command_layouts = {
    "layouts", NULL, N_("Compare the ratings of random and diagonal layouts"), run_command};
