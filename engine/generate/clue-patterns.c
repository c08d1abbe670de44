#include "engine/generate/clue-patterns.h"

#include <glib/gi18n-lib.h>

static const struct {
  const char *id;
  const char *name;
  const char *cells;
} patterns[PM_N_CLUE_PATTERNS] = {
    {"diamond", NC_("pattern", "Diamond"),
     "x...x...x"
     "...xxx..."
     "..xx.xx.."
     ".xx...xx."
     "xx.....xx"
     ".xx...xx."
     "..xx.xx.."
     "...xxx..."
     "x...x...x"},
    {"cross", NC_("pattern", "Cross"),
     "xx.....xx"
     "xx..x..xx"
     "..xx.xx.."
     "..x...x.."
     ".x..x..x."
     "..x...x.."
     "..xx.xx.."
     "xx..x..xx"
     "xx.....xx"},
    {"ring", NC_("pattern", "Ring"),
     "..xxxxx.."
     ".x.....x."
     "x...x...x"
     "x..x.x..x"
     "x.x...x.x"
     "x..x.x..x"
     "x...x...x"
     ".x.....x."
     "..xxxxx.."},
    {"flower", NC_("pattern", "Flower"),
     "...xxx..."
     ".x.x.x.x."
     "....x...."
     "xx.x.x.xx"
     "x.x...x.x"
     "xx.x.x.xx"
     "....x...."
     ".x.x.x.x."
     "...xxx..."},
    {"heart", NC_("pattern", "Heart"),
     ".xx...xx."
     "xxxx.xxxx"
     "x..xxx..x"
     "x...x...x"
     "xx.....xx"
     ".xx...xx."
     "..xx.xx.."
     "...xxx..."
     "....x...."},
};

const char *pm_clue_pattern_id(int pattern) {
  return patterns[pattern].id;
}

const char *pm_clue_pattern_name(int pattern) {
  return g_dpgettext2(GETTEXT_PACKAGE, "pattern", patterns[pattern].name);
}

PmCellSet pm_clue_pattern_cells(int pattern) {
  PmCellSet cells = {0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (patterns[pattern].cells[cell] == 'x')
      pm_cells_add(&cells, cell);
  return cells;
}

int pm_clue_pattern_find(PmCellSet cells) {
  for (int pattern = 0; pattern < PM_N_CLUE_PATTERNS; pattern++)
    if (pm_cells_equal(cells, pm_clue_pattern_cells(pattern)))
      return pattern;
  return -1;
}
