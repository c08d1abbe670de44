#include "ui/create/saved-options.h"

#include <glib/gi18n.h>

#include "engine/core/error.h"
#include "ui/common/settings.h"

GSettings *pm_saved_options(const char *owner) {
  g_autoptr(GSettings) settings = pm_settings_new("create");
  return g_settings_get_child(settings, owner);
}

PmCellSet pm_settings_get_pattern(GSettings *settings) {
  PmCellSet cells;
  g_settings_get(settings, "pattern", "(tt)", &cells.low, &cells.high);
  return pm_cells_and(cells, pm_cells_all());
}

void pm_settings_set_pattern(GSettings *settings, PmCellSet cells) {
  g_settings_set(settings, "pattern", "(tt)", cells.low, cells.high);
}

static PmDensity read_density(GSettings *settings, PmLevel level) {
  static const PmDensity sparse[PM_N_LEVELS] = {
      {180, 210}, {210, 240}, {220, 260}, {230, 280}, {260, 320}, {300, 360},
  };
  switch (g_settings_get_uint(settings, "density")) {
  case PM_DENSITY_SPARSE:
    return sparse[level];
  case PM_DENSITY_DENSE:
    return (PmDensity){490, 530};
  case PM_DENSITY_DENSEST:
    return (PmDensity){581, PM_GRADED_MOST_CANDIDATES};
  case PM_DENSITY_RANGE:
    return (PmDensity){g_settings_get_int(settings, "fewest"),
                       g_settings_get_int(settings, "most")};
  default:
    return (PmDensity){0};
  }
}

static PmGradedOptions read_graded(GSettings *settings, PmVariants variants, PmLevel level) {
  g_autofree char *technique = g_settings_get_string(settings, "technique");
  PmGradedOptions options = {.variants = variants,
                             .level = level,
                             .min_size = g_settings_get_int(settings, "min-size"),
                             .any_level = level == PM_N_LEVELS};
  options.practice = pm_technique_from_id(technique, &options.technique, NULL);
  options.level = options.any_level ? pm_level_of_technique(options.technique) : level;
  options.density = read_density(settings, options.level);
  return options;
}

PmRequest pm_request_from_settings(GSettings *settings) {
  const PmVariants variants = pm_variants_of(g_settings_get_uint(settings, "rules"));
  const PmLevel level = g_settings_get_uint(settings, "level");
  const bool has_level = level < PM_N_LEVELS;
  const PmCellSet pattern = pm_settings_get_pattern(settings);
  const PmCellSet blank =
      pm_cells_empty(pattern) ? pattern : pm_cells_minus(pm_cells_all(), pattern);
  return (PmRequest){
      .method = g_settings_get_uint(settings, "method"),
      .graded = read_graded(settings, variants, level),
      .classic = {variants, has_level, level, g_settings_get_uint(settings, "symmetry"), blank},
      .eliminate = {variants, g_settings_get_int(settings, "size-limit"),
                    g_settings_get_int(settings, "warm-up"),
                    g_settings_get_boolean(settings, "minimal")},
      .diagonal = {.variants = variants,
                   .max_anomalies = g_settings_get_int(settings, "anomalies"),
                   .blank = blank,
                   .has_level = has_level,
                   .level = level},
      .seed = pm_random_fresh_seed(),
  };
}

PmRequest pm_request_daily(PmLevel level, GDateTime *date) {
  int year, month, day;
  g_date_time_get_ymd(date, &year, &month, &day);
  return (PmRequest){.graded.level = level, .seed = ((guint64)year * 100 + month) * 100 + day};
}

bool pm_request_check(const PmRequest *request, GError **error) {
  switch (request->method) {
  case PM_METHOD_CLASSIC:
    return pm_classic_check_options(&request->classic, error);
  case PM_METHOD_ELIMINATE:
    return pm_eliminate_check_options(&request->eliminate, error);
  case PM_METHOD_DIAGONAL:
    return pm_diagonal_check_options(&request->diagonal, error);
  default:
    if (!request->graded.any_level || request->graded.practice)
      return pm_graded_check_options(&request->graded, error);
    g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID,
                        _("Choose a level, or a technique that sets one"));
    return false;
  }
}

PmRecord *pm_request_run(const PmRequest *request, PmGeneration generation, GError **error) {
  if (!pm_request_check(request, error))
    return NULL;
  generation.seed = request->seed;
  generation.index = request->index;
  switch (request->method) {
  case PM_METHOD_CLASSIC:
    return pm_classic(&request->classic, &generation, error);
  case PM_METHOD_ELIMINATE:
    return pm_eliminate(&request->eliminate, &generation, error);
  case PM_METHOD_DIAGONAL:
    return pm_diagonal(&request->diagonal, &generation, error);
  default:
    return pm_graded(&request->graded, &generation, error);
  }
}
