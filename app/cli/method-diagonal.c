#include <glib/gi18n.h>

#include "app/cli/method.h"
#include "app/cli/pattern.h"
#include "engine/generate/diagonal.h"

static PmDiagonalOptions options = {.max_anomalies = PM_DIAGONAL_ANOMALIES};
static char *level;
static char *pattern;

static const GOptionEntry entries[] = {
    {"anomalies", 0, 0, G_OPTION_ARG_INT, &options.max_anomalies,
     N_("The most givens that may break the layout’s rules (default: 2)"), "0..9"},
    {"level", 0, 0, G_OPTION_ARG_STRING, &level,
     N_("easy, medium, hard, expert, master or extreme (default: any)"), N_("LEVEL")},
    {"pattern", 0, 0, G_OPTION_ARG_FILENAME, &pattern,
     N_("81 characters: x where a given may stand, and a dot elsewhere"), N_("FILE")},
    G_OPTION_ENTRY_NULL,
};

static bool prepare(const PmCli *cli, GError **error) {
  options.variants = cli->rules;
  options.has_level = level != NULL;
  return (!level || pm_level_from_id(level, &options.level, error)) &&
         pm_cli_read_pattern(pattern, &options.blank, error) &&
         pm_diagonal_check_options(&options, error);
}

static PmRecord *generate(const PmGeneration *generation, GError **error) {
  return pm_diagonal(&options, generation, error);
}

const PmMethod pm_method_diagonal = {PM_DIAGONAL_METHOD, entries, prepare, generate};
