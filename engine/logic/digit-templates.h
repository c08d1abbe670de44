/* A template is one way to give a digit all its remaining cells. A candidate that is in one cannot
 * be removed by looking at that digit alone: not by a fish, strong links or Nishio. */
#pragma once

#include "engine/logic/board.h"

bool pm_templates_cover_digit(const PmBoard *board, int digit);
