/* A row that makes many puzzles and adds them to a collection. Its button emits "requested", and
 * whoever has the options answers with pm_batch_row_start(). */
#pragma once

#include <adwaita.h>

#include "engine/generate/request.h"

#define PM_TYPE_BATCH_ROW (pm_batch_row_get_type())
G_DECLARE_FINAL_TYPE(PmBatchRow, pm_batch_row, PM, BATCH_ROW, AdwExpanderRow)

/* The puzzles are those of the request's seed, from its index on. */
void pm_batch_row_start(PmBatchRow *self, const PmRequest *request);

/* In the place of the progress. */
void pm_batch_row_show_problem(PmBatchRow *self, const char *problem);
