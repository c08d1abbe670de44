/* Filters and sorts the steps that are available now. */
#pragma once

#include "ui/play/solve/step-search.h"

typedef enum {
  PM_ORDER_TECHNIQUE, /* Each technique's steps together, the easiest technique first. */
  PM_ORDER_FILLED,
  PM_ORDER_REMOVED,
  PM_ORDER_CELL,
} PmStepOrder;

/* `found` holds PmFoundStep, easiest first, which is how ties come out. The result borrows them.
 * Each word of `filter` must begin a word of the technique's name, or be a digit or a cell, such
 * as "r4c5", that the step places or removes. */
GPtrArray *pm_order_steps(const GPtrArray *found, const char *filter, PmStepOrder order);
