/* The finders whose steps count cells against digits. Each is a PmFinder. */
#pragma once

#include "engine/logic/counting/price-search.h"
#include "engine/logic/step-collector.h"

void pm_find_sk_loops(const PmBoard *board, int size, PmStepCollector *collector);
void pm_find_msls(const PmBoard *board, int size, PmStepCollector *collector);
void pm_find_exocets(const PmBoard *board, int size, PmStepCollector *collector);

/* With no price above `largest`: PM_SMALL_PRICE or PM_LARGEST_PRICE. It offers one step at most. */
void pm_find_counting(const PmBoard *board, int largest, PmStepCollector *collector);
