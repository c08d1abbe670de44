#include <glib/gi18n.h>

#include "app/cli/method.h"
#include "engine/generate/eliminate.h"

static PmEliminateOptions options = {.min_size = PM_ELIMINATE_LOWEST_SIZE,
                                     .warm_up = PM_ELIMINATE_WARM_UP};
static gboolean minimal;

static const GOptionEntry entries[] = {
    {"min-size", 0, 0, G_OPTION_ARG_INT, &options.min_size,
     N_("The fewest candidates left in any constraint (default: 2)"), "2..4"},
    {"warm-up", 0, 0, G_OPTION_ARG_INT, &options.warm_up,
     N_("How many candidates go before the solver is asked (default: 200)"), N_("N")},
    {"minimal", 0, 0, G_OPTION_ARG_NONE, &minimal, N_("Go on to a truly minimal puzzle"), NULL},
    G_OPTION_ENTRY_NULL,
};

static bool prepare(const PmCli *cli, GError **error) {
  options.variants = cli->rules;
  options.minimal = minimal;
  return pm_eliminate_check_options(&options, error);
}

static PmRecord *generate(const PmGeneration *generation, GError **error) {
  return pm_eliminate(&options, generation, error);
}

const PmMethod pm_method_eliminate = {PM_ELIMINATE_METHOD, entries, prepare, generate};
