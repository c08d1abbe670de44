/* What the steps that have prices share: counting, and SK loops and MSLS, whose prices are 1. */
#pragma once

#include "engine/logic/step-collector.h"
#include "engine/logic/wording.h"

/* Whether iterative scaling finds something to count. It does not say with which prices, but takes
 * a small part of the time that a search needs to find that there are none. */
bool pm_has_small_prices(const PmBoard *board);

/* Settles the prices on the board, and gives the step a copy of them and the removals that they
 * prove. Returns false, and leaves the step alone, if they prove none. */
bool pm_step_set_prices(PmStep *step, const PmBoard *board, PmPrices *prices);

/* Offers cells that use up every digit that has a price of 1. Their candidates get a role by the
 * house that offers them: first for a row, second for a column, and third for any other. */
void pm_offer_locked_cells(const PmBoard *board, PmTechnique technique, const PmWording *wording,
                           PmPrices *prices, PmStepCollector *collector);

/* For a PmWording. The first goes on from a sentence that has named the locked cells. */
void pm_write_locked_cells(const PmStep *step, PmText *text);
PmCellSet pm_priced_cells(const PmStep *step);
char *pm_notate_locked_cells(const PmStep *step);
void pm_add_priced_truths(const PmStep *step, const PmBoard *before, PmTruths *truths);
