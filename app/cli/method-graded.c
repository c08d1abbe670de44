#include <glib/gi18n.h>

#include "app/cli/method.h"
#include "engine/core/error.h"
#include "engine/generate/graded.h"

static PmGradedOptions options = {.min_size = 1};
static char *level;
static char *technique;
static char *range;

static const GOptionEntry entries[] = {
    {"level", 0, 0, G_OPTION_ARG_STRING, &level,
     N_("easy (default), medium, hard, expert, master or extreme"), N_("LEVEL")},
    {"requires", 0, 0, G_OPTION_ARG_STRING, &technique,
     N_("A technique that the puzzle must need, such as x-wing; it sets the level"), N_("ID")},
    {"candidates", 0, 0, G_OPTION_ARG_STRING, &range,
     N_("How many candidates the puzzle has (default: by level)"), N_("MIN-MAX")},
    {"min-size", 0, 0, G_OPTION_ARG_INT, &options.min_size,
     N_("The fewest candidates in any constraint (default: 1 for easy, else 2)"), "1..4"},
    G_OPTION_ENTRY_NULL,
};

static bool parse_range(const char *text, PmDensity *density, GError **error) {
  g_auto(GStrv) ends = g_strsplit(text, "-", -1);
  guint64 fewest = 0, most = 0;
  if (g_strv_length(ends) != 2 ||
      !g_ascii_string_to_unsigned(ends[0], 10, 0, PM_CANDIDATES, &fewest, NULL) ||
      !g_ascii_string_to_unsigned(ends[1], 10, 1, PM_CANDIDATES, &most, NULL)) {
    g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
                _("--candidates needs two numbers up to %d, as in 300-400"), PM_CANDIDATES);
    return false;
  }
  *density = (PmDensity){(int)fewest, (int)most};
  return true;
}

static bool prepare(const PmCli *cli, GError **error) {
  options.variants = cli->rules;
  options.practice = technique != NULL;
  options.any_level = level == NULL;
  return (!level || pm_level_from_id(level, &options.level, error)) &&
         (!technique || pm_technique_from_id(technique, &options.technique, error)) &&
         (!range || parse_range(range, &options.density, error)) &&
         pm_graded_check_options(&options, error);
}

static PmRecord *generate(const PmGeneration *generation, GError **error) {
  return pm_graded(&options, generation, error);
}

const PmMethod pm_method_graded = {PM_GRADED_METHOD, entries, prepare, generate};
