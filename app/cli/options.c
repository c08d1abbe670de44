#include "app/cli/options.h"

#include <glib/gi18n.h>

#include "app/cli/output.h"
#include "engine/core/error.h"
#include "engine/core/rule-set.h"
#include "engine/search/solvable.h"

enum {
  MOST_THREADS = 1024,
  LONGEST_TIME_LIMIT = 1000 * 1000 * 1000,
};

PmStatus pm_cli_usage_error(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  pm_output_message("%s", message);
  g_printerr(_("See “%s --help”.\n"), g_get_prgname());
  return PM_STATUS_USAGE;
}

static bool parse_in_range(const char *option, const char *text, guint64 least, guint64 most,
                           guint64 *number, GError **error) {
  if (!text || g_ascii_string_to_unsigned(text, 10, least, most, number, error))
    return true;
  g_prefix_error(error, "%s: ", option);
  return false;
}

bool pm_cli_parse_number(const char *option, const char *text, guint64 *number, GError **error) {
  return parse_in_range(option, text, 0, G_MAXINT64, number, error);
}

/* GOption's own numbers would follow the locale. */
static bool parse_seconds(const char *text, double *seconds, GError **error) {
  if (!text)
    return true;
  char *end = NULL;
  *seconds = g_ascii_strtod(text, &end);
  if (!*end && *seconds > 0 && *seconds <= LONGEST_TIME_LIMIT)
    return true;
  g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
              _("--time-limit takes a positive number of seconds, such as 2.5, not “%s”"), text);
  return false;
}

static bool parse_solver(const char *text, PmSolver *solver, GError **error) {
  *solver = g_strcmp0(text, "dlx") == 0 ? PM_SOLVER_DLX : PM_SOLVER_AUTO;
  if (!text || *solver == PM_SOLVER_DLX || g_str_equal(text, "auto"))
    return true;
  g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
              _("Unknown solver “%s”: the choices are auto and dlx"), text);
  return false;
}

/* A generator checks its rules with the rest of its request. */
static bool parse_rules(const char *text, PmCli *cli, GError **error) {
  PmWantedRules wanted;
  if (!pm_wanted_rules_from_string(text, &wanted, error))
    return false;
  cli->rules = wanted.variants;
  cli->draws_regions = wanted.draws_regions;
  return cli->generates || pm_cli_check_rules_for_reading(cli, error);
}

bool pm_cli_check_rules_for_reading(const PmCli *cli, GError **error) {
  const PmWantedRules wanted = {cli->rules, cli->draws_regions};
  return pm_wanted_rules_check_settled(wanted, error) && pm_check_solvable(wanted, error);
}

bool pm_cli_parse(PmCli *cli, const GOptionEntry *entries) {
  g_autofree char *rules = NULL, *threads = NULL, *seconds = NULL, *solver = NULL;
  const GOptionEntry common[] = {
      {"rules", 0, 0, G_OPTION_ARG_STRING, &rules,
       N_("For puzzles that state none: any of x, windoku, disjoint, anti-knight, anti-king and "
          "jigsaw=MAP, with commas. For new puzzles, a bare jigsaw draws the map"),
       N_("LIST")},
      {"threads", 0, 0, G_OPTION_ARG_STRING, &threads,
       N_("How many threads to use (default: all cores)"), N_("N")},
      {"time-limit", 0, 0, G_OPTION_ARG_STRING, &seconds,
       N_("For each puzzle; for generate and hunt, in all"), N_("SECONDS")},
      {"json", 0, 0, G_OPTION_ARG_NONE, &cli->json, N_("Print one JSON object a line"), NULL},
      {"solver", 0, 0, G_OPTION_ARG_STRING, &solver,
       N_("The fastest search, or always Dancing Links"), "auto|dlx"},
      {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &cli->files, NULL, NULL},
      G_OPTION_ENTRY_NULL,
  };
  if (entries)
    g_option_context_add_main_entries(cli->context, entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries(cli->context, common, GETTEXT_PACKAGE);

  g_autoptr(GError) error = NULL;
  guint64 n_threads = 0;
  if (!g_option_context_parse_strv(cli->context, &cli->arguments, &error) ||
      !parse_rules(rules ? rules : "", cli, &error) ||
      !parse_in_range("--threads", threads, 1, MOST_THREADS, &n_threads, &error) ||
      !parse_seconds(seconds, &cli->time_limit, &error) ||
      !parse_solver(solver, &cli->solver, &error)) {
    pm_cli_usage_error("%s", error->message);
    return false;
  }
  cli->threads = (int)n_threads;
  return true;
}
