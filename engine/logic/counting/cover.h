/* Houses that between them hold some cells, and so can put a digit in at most as many of those. */
#pragma once

#include "engine/logic/board.h"

/* Finds the fewest of the `allowed` houses that hold all of `cells`. Returns how many they are, or
 * `most` + 1 if that is not enough. Rows come before columns, and those before the rest. */
int pm_cover_cells(const PmRules *rules, PmCellSet cells, PmHouseSet allowed, int most,
                   PmHouseSet *cover);

#define PM_ANY_HOUSE G_MAXUINT64

/* Covers each digit's places among some open cells. If that takes just as many houses as there are
 * cells, puts a price of 1 on each digit in its houses, and returns true. */
bool pm_cover_digits(const PmBoard *board, PmCellSet cells, PmHouseSet allowed, PmPrices *prices);
