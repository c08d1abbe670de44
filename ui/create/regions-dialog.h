/* The dialog in which a setter draws a jigsaw's regions or extra ones. It says what is wrong with
 * the map, and lets none through that is invalid or known to have no solution.
 *
 *   "applied" (const PmVariants *rules) */
#pragma once

#include <adwaita.h>

#include "engine/core/rule-set.h"

#define PM_TYPE_REGIONS_DIALOG (pm_regions_dialog_get_type())
G_DECLARE_FINAL_TYPE(PmRegionsDialog, pm_regions_dialog, PM, REGIONS_DIALOG, AdwWindow)

/* `rule` is PM_RULE_JIGSAW or PM_RULE_EXTRA_REGIONS. The other rules stay as they are. */
PmRegionsDialog *pm_regions_dialog_present(GtkWidget *parent, PmVariants rules, PmRule rule);
