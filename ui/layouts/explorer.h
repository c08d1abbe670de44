/* The setter's board, with its readout, its commands and its gallery. */
#pragma once

#include <adwaita.h>

#include "engine/core/record.h"

#define PM_TYPE_EXPLORER (pm_explorer_get_type())
G_DECLARE_FINAL_TYPE(PmExplorer, pm_explorer, PM, EXPLORER, AdwBin)

/* Opens a classic puzzle, with its anomalies explained. */
void pm_explorer_analyse(PmExplorer *self, const PmRecord *record);

/* The puzzle on the board, with its rating if that is known; NULL while there is no given. */
PmRecord *pm_explorer_dup_record(PmExplorer *self);

/* NULL unless the board is known to have exactly one solution. */
const PmPuzzle *pm_explorer_get_unique_puzzle(PmExplorer *self);
