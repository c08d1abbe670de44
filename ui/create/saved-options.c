#include "ui/create/saved-options.h"

#include <glib/gi18n.h>

#include "engine/core/error.h"
#include "engine/core/rule-set.h"
#include "ui/common/settings.h"

GSettings *pm_saved_options(const char *owner) {
  g_autoptr(GSettings) settings = pm_settings_new("create");
  return g_settings_get_child(settings, owner);
}

PmCellSet pm_settings_get_pattern(GSettings *settings, const char *key) {
  PmCellSet cells;
  g_settings_get(settings, key, "(tt)", &cells.low, &cells.high);
  return pm_cells_and(cells, pm_cells_all());
}

void pm_settings_set_pattern(GSettings *settings, const char *key, PmCellSet cells) {
  g_settings_set(settings, key, "(tt)", cells.low, cells.high);
}

static PmTechnique read_technique(GSettings *settings) {
  g_autofree char *id = g_settings_get_string(settings, "technique");
  PmTechnique technique;
  return pm_technique_from_id(id, &technique, NULL) ? technique : PM_ANY_TECHNIQUE;
}

/* "Any" leaves it to the technique. */
static PmLevel read_graded_level(GSettings *settings) {
  const PmLevel level = g_settings_get_uint(settings, "level");
  const PmTechnique technique = read_technique(settings);
  if (level != PM_ANY_LEVEL)
    return level;
  return technique == PM_ANY_TECHNIQUE ? PM_LEVEL_EASY : pm_level_of_technique(technique);
}

PmStyle pm_settings_get_style(GSettings *settings) {
  /* Whoever has set what only scatter offers keeps scatter, until they choose a style. */
  g_autoptr(GVariant) chosen = g_settings_get_user_value(settings, "style");
  if (!chosen && (g_settings_get_uint(settings, "density") != PM_DENSITY_USUAL ||
                  g_settings_get_int(settings, "min-size") == PM_GRADED_HIGHEST_SIZE))
    return PM_STYLE_SCATTER;
  const PmStyle style = g_settings_get_uint(settings, "style");
  return read_graded_level(settings) < pm_style_lowest_level(style) ? PM_STYLE_SCATTER : style;
}

static PmDensity read_density(GSettings *settings) {
  static const PmDensity sparse[PM_N_LEVELS] = {
      {180, 210}, {210, 240}, {220, 260}, {230, 280}, {260, 320}, {300, 360},
  };
  switch (g_settings_get_uint(settings, "density")) {
  case PM_DENSITY_SPARSE:
    return sparse[read_graded_level(settings)];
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

/* The methods differ in the sizes that they reach, so each keeps its own. */
static const char *size_key(PmMethod method) {
  return method == PM_METHOD_ELIMINATE ? "size-limit"
         : method == PM_METHOD_PRICED  ? "priced-size"
                                       : "min-size";
}

PmRequest pm_request_from_settings(GSettings *settings) {
  PmRequest request = pm_request_new(g_settings_get_uint(settings, "method"));
  request.seed = pm_random_fresh_seed();
  pm_request_set_rules(&request, pm_wanted_rules_of(g_settings_get_uint(settings, "rules")));
  request.level = g_settings_get_uint(settings, "level");
  request.technique = read_technique(settings);
  request.style = pm_settings_get_style(settings);
  if (request.style == PM_STYLE_SCATTER)
    request.density = read_density(settings);
  else
    request.clues = pm_settings_get_pattern(settings, "clue-pattern");
  request.min_size = g_settings_get_int(settings, size_key(request.method));
  request.warm_up = g_settings_get_int(settings, "warm-up");
  request.minimal = g_settings_get_boolean(settings, "minimal");
  if (request.method != PM_METHOD_GRADED)
    request.symmetry = g_settings_get_uint(settings, "symmetry");
  else if (request.style != PM_STYLE_SCATTER && pm_cells_empty(request.clues))
    request.symmetry = g_settings_get_uint(settings, "clue-symmetry"); /* A pattern is as drawn. */
  request.max_anomalies = g_settings_get_int(settings, "anomalies");
  const PmCellSet pattern = pm_settings_get_pattern(settings, "pattern");
  request.blank = pm_cells_empty(pattern) ? pattern : pm_cells_minus(pm_cells_all(), pattern);
  return request;
}

PmRequest pm_request_daily(PmLevel level, GDateTime *date) {
  int year, month, day;
  g_date_time_get_ymd(date, &year, &month, &day);
  PmRequest request = pm_request_new(PM_METHOD_GRADED);
  request.level = level;
  request.seed = ((guint64)year * 100 + month) * 100 + day;
  return request;
}

bool pm_saved_options_check(GSettings *settings, GError **error) {
  const PmRequest request = pm_request_from_settings(settings);
  if (request.method != PM_METHOD_GRADED || request.level != PM_ANY_LEVEL ||
      request.technique != PM_ANY_TECHNIQUE)
    return pm_request_check(&request, error);
  g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID,
                      _("Choose a level, or a technique that sets one"));
  return false;
}
