/* Two famous puzzles that stand on nearly pure layouts. */
#pragma once

#include "engine/core/record.h"

typedef enum {
  PM_EXAMPLE_EASTER_MONSTER,
  PM_EXAMPLE_GOLDEN_NUGGET,
  PM_N_EXAMPLES,
} PmLayoutExample;

/* With its title and its author. */
PmRecord *pm_layout_example(PmLayoutExample example);
