/* HoDoKu's library line: ":technique:candidates:grid:deleted:eliminations:placements:extra". */
#pragma once

#include "engine/core/record.h"

char *pm_write_hodoku(const PmRecord *record);
