#include "engine/generate/request.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/core/rule-set.h"
#include "engine/generate/diagonal.h"
#include "engine/generate/eliminate.h"
#include "engine/generate/jigsaw.h"
#include "engine/generate/needed-rules.h"
#include "engine/generate/priced/priced.h"
#include "engine/search/solvable.h"

static PmGradedOptions graded_options(const PmRequest *request) {
  const bool any_level = request->level == PM_ANY_LEVEL;
  const bool practice = request->technique != PM_ANY_TECHNIQUE;
  return (PmGradedOptions){.variants = request->variants,
                           .level =
                               any_level ? pm_style_lowest_level(request->style) : request->level,
                           .density = request->density,
                           .min_size = request->min_size,
                           .practice = practice,
                           .technique = practice ? request->technique : 0,
                           .any_level = any_level,
                           .at_step = request->at_step,
                           .style = request->style,
                           .symmetry = request->symmetry,
                           .pattern = request->clues};
}

static PmClassicOptions classic_options(const PmRequest *request) {
  return (PmClassicOptions){request->variants, request->level != PM_ANY_LEVEL, request->level,
                            request->symmetry, request->blank};
}

static PmEliminateOptions eliminate_options(const PmRequest *request) {
  return (PmEliminateOptions){request->variants, request->min_size, request->warm_up,
                              request->minimal};
}

static PmDiagonalOptions diagonal_options(const PmRequest *request) {
  return (PmDiagonalOptions){.variants = request->variants,
                             .max_anomalies = request->max_anomalies,
                             .blank = request->blank,
                             .has_level = request->level != PM_ANY_LEVEL,
                             .level = request->level};
}

static PmPricedOptions priced_options(const PmRequest *request) {
  return (PmPricedOptions){request->variants, request->min_size};
}

/* Makes check_NAME() and run_NAME(), which hand NAME_options() to the generator pm_NAME(). */
#define DEFINE_METHOD(name, Options)                                                               \
  static bool check_##name(const PmRequest *request, GError **error) {                             \
    const Options options = name##_options(request);                                               \
    return pm_##name##_check_options(&options, error);                                             \
  }                                                                                                \
  static PmRecord *run_##name(const PmRequest *request, const PmGeneration *generation,            \
                              GError **error) {                                                    \
    const Options options = name##_options(request);                                               \
    return pm_##name(&options, generation, error);                                                 \
  }

DEFINE_METHOD(graded, PmGradedOptions)
DEFINE_METHOD(classic, PmClassicOptions)
DEFINE_METHOD(eliminate, PmEliminateOptions)
DEFINE_METHOD(diagonal, PmDiagonalOptions)
DEFINE_METHOD(priced, PmPricedOptions)

static const struct {
  const char *id;
  int version;
  bool (*check)(const PmRequest *request, GError **error);
  PmRecord *(*run)(const PmRequest *request, const PmGeneration *generation, GError **error);
} methods[PM_N_METHODS] = {
    [PM_METHOD_GRADED] = {PM_GRADED_METHOD, PM_GRADED_VERSION, check_graded, run_graded},
    [PM_METHOD_CLASSIC] = {PM_CLASSIC_METHOD, PM_CLASSIC_VERSION, check_classic, run_classic},
    [PM_METHOD_ELIMINATE] = {PM_ELIMINATE_METHOD, PM_ELIMINATE_VERSION, check_eliminate,
                             run_eliminate},
    [PM_METHOD_DIAGONAL] = {PM_DIAGONAL_METHOD, PM_DIAGONAL_VERSION, check_diagonal, run_diagonal},
    [PM_METHOD_PRICED] = {PM_PRICED_METHOD, PM_PRICED_VERSION, check_priced, run_priced},
};

const char *pm_method_id(PmMethod method) {
  return methods[method].id;
}

bool pm_method_from_id(const char *id, PmMethod *method, GError **error) {
  for (PmMethod each = 0; each < PM_N_METHODS; each++)
    if (g_str_equal(id, methods[each].id)) {
      *method = each;
      return true;
    }
  g_set_error(error, PM_ERROR, PM_ERROR_INVALID, _("Unknown method “%s”"), id);
  return false;
}

bool pm_request_check(const PmRequest *request, GError **error) {
  PmRequest sample = *request;
  sample.variants = pm_wanted_rules_sample(pm_request_rules(request));
  return methods[request->method].check(&sample, error) &&
         pm_check_solvable(pm_request_rules(request), error);
}

/* The map has a stream of its own, so that stating it gives the same puzzle. */
static bool draw_regions(PmRequest *request, const PmLimit *limit, GError **error) {
  PmRandom random = pm_random_new(~request->seed, request->index);
  return pm_draw_jigsaw(&request->variants, &random, limit, error);
}

PmRecord *pm_request_run(const PmRequest *request, PmGeneration generation, GError **error) {
  generation.seed = request->seed;
  generation.index = request->index;
  PmRequest settled = *request;
  if (!pm_check_solvable(pm_request_rules(request), error) ||
      (request->draws_regions && !draw_regions(&settled, generation.limit, error)))
    return NULL;
  PmRecord *record = methods[request->method].run(&settled, &generation, error);
  if (record)
    record->origin.request = pm_request_to_text(request);
  return record;
}

bool pm_request_of_origin(const PmOrigin *origin, PmRequest *request) {
  return origin->request && pm_request_from_text(origin->request, request, NULL) &&
         origin->version == pm_version_under(pm_wanted_rules_sample(pm_request_rules(request)),
                                             methods[request->method].version);
}
