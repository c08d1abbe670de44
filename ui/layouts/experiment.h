/* Random, cell-rule and pure layouts, generated and rated side by side.
 *
 *   "chosen" (const PmRecord *record): the user wants a closer look at a sample */
#pragma once

#include <adwaita.h>

#define PM_TYPE_EXPERIMENT (pm_experiment_get_type())
G_DECLARE_FINAL_TYPE(PmExperiment, pm_experiment, PM, EXPERIMENT, AdwBin)
