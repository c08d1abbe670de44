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

/* Offers the choices that suit these records, which may be none. They start as `settings`, or with
 * NULL as is usual for such puzzles. Call it once. */
void pm_print_form_offer(PmPrintForm *self, const GPtrArray *records,
                         const PmAnnotations *annotations, const PmPrintSettings *settings);

/* False if it is the given puzzles that are wanted. */
bool pm_print_form_get_series(PmPrintForm *self, PmSeries *series);

PmPrintSettings *pm_print_form_dup_settings(PmPrintForm *self);
