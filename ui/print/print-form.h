/* The print dialog's choices.
 *
 * Signals:
 *   "puzzles-changed"  other puzzles are wanted: those that were given, or another series
 *   "changed"          anything else */
#pragma once

#include <adwaita.h>

#include "ui/preparation/series.h"

#define PM_TYPE_PRINT_FORM (pm_print_form_get_type())
G_DECLARE_FINAL_TYPE(PmPrintForm, pm_print_form, PM, PRINT_FORM, AdwBin)

/* Offers the choices that suit these entries, which may be none. Call it once. */
void pm_print_form_offer(PmPrintForm *self, const GPtrArray *entries);

/* False if it is the given puzzles that are wanted. */
bool pm_print_form_get_series(PmPrintForm *self, PmSeries *series);

const char *pm_print_form_get_title(PmPrintForm *self);
PmPrintOptions pm_print_form_get_options(PmPrintForm *self);
