/* A grid that was read by judgement, and not just as it stands, comes with a notice. */
#pragma once

#include "engine/formats/block.h"
#include "engine/formats/collector.h"

/* `cells` are the 81 of the rows, and `stated` is what was made of them. */
void pm_report_grid_doubts(PmCollector *collector, const PmBoardRows *board,
                           const PmCellText *cells, const PmStatedBoard *stated);
