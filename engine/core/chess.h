#pragma once

#include "engine/core/cell-set.h"
#include "engine/core/variants.h"

/* The cells one move away. A king's straight moves are left out, as the lines cover them. */
PmCellSet pm_chess_reach(PmChessMoves moves, int cell);
