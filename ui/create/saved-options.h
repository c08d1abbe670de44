/* One puzzle that is asked for, by any method. A plain value. */
#pragma once

#include "engine/generate/classic.h"
#include "engine/generate/diagonal.h"
#include "engine/generate/eliminate.h"
#include "engine/generate/graded.h"

/* These two are in the order of the settings' numbers and of the form's lists. */
typedef enum {
  PM_METHOD_GRADED,
  PM_METHOD_CLASSIC,
  PM_METHOD_ELIMINATE,
  PM_METHOD_DIAGONAL,
} PmMethodChoice;

typedef enum {
  PM_DENSITY_USUAL,
  PM_DENSITY_SPARSE,
  PM_DENSITY_DENSE,
  PM_DENSITY_DENSEST,
  PM_DENSITY_RANGE,
} PmDensityChoice;

/* All zero asks for an easy pencilmark puzzle. Only the method's own options count. */
typedef struct {
  PmMethodChoice method;
  PmGradedOptions graded;
  PmClassicOptions classic;
  PmEliminateOptions eliminate;
  PmDiagonalOptions diagonal;
  guint64 seed;
  guint64 index;
} PmRequest;

/* The saved options of "new-game" or of "generator". */
GSettings *pm_saved_options(const char *owner);

/* From saved options, and with a fresh seed. */
PmRequest pm_request_from_settings(GSettings *settings);

/* Everybody gets the same puzzle for a level and a day: the seed is the date, as in 20261225. */
PmRequest pm_request_daily(PmLevel level, GDateTime *date);

/* Says at once why a request cannot be met, where that is knowable. */
bool pm_request_check(const PmRequest *request, GError **error);

/* The seed and the index are the request's, whatever `generation` says. */
PmRecord *pm_request_run(const PmRequest *request, PmGeneration generation, GError **error);

/* The key "pattern". The empty set is no pattern. */
PmCellSet pm_settings_get_pattern(GSettings *settings);
void pm_settings_set_pattern(GSettings *settings, PmCellSet cells);
