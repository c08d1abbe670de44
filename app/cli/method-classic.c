#include <glib/gi18n.h>

#include "app/cli/method.h"
#include "app/cli/pattern.h"
#include "engine/generate/classic.h"

static PmClassicOptions options;
static char *level;
static char *symmetry;
static char *pattern;

static const GOptionEntry entries[] = {
    {"level", 0, 0, G_OPTION_ARG_STRING, &level,
     N_("easy, medium, hard, expert, master or extreme (default: any)"), N_("LEVEL")},
    {"symmetry", 0, 0, G_OPTION_ARG_STRING, &symmetry, N_("Of the givens (default: none)"),
     "none|rotational|mirror"},
    {"pattern", 0, 0, G_OPTION_ARG_FILENAME, &pattern,
     N_("81 characters: x where a given may stand, and a dot elsewhere"), N_("FILE")},
    G_OPTION_ENTRY_NULL,
};

static bool prepare(const PmCli *cli, GError **error) {
  options.variants = cli->rules;
  options.has_level = level != NULL;
  return (!level || pm_level_from_id(level, &options.level, error)) &&
         (!symmetry || pm_symmetry_from_id(symmetry, &options.symmetry, error)) &&
         pm_cli_read_pattern(pattern, &options.blank, error) &&
         pm_classic_check_options(&options, error);
}

static PmRecord *generate(const PmGeneration *generation, GError **error) {
  return pm_classic(&options, generation, error);
}

const PmMethod pm_method_classic = {PM_CLASSIC_METHOD, entries, prepare, generate};
