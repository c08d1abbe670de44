#include "engine/generate/style.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"

static const struct {
  const char *id;
  const char *name;
} styles[PM_N_STYLES] = {
    {"scatter", NC_("style", "Scatter")},
    {"cells", NC_("style", "Clue Cells")},
    {"runs", NC_("style", "Runs")},
};

const char *pm_style_id(PmStyle style) {
  return styles[style].id;
}

bool pm_style_from_id(const char *id, PmStyle *style, GError **error) {
  for (PmStyle each = 0; each < PM_N_STYLES; each++)
    if (g_str_equal(id, styles[each].id)) {
      *style = each;
      return true;
    }
  g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
              _("Unknown style “%s”: the choices are scatter, cells and runs"), id);
  return false;
}

const char *pm_style_name(PmStyle style) {
  return g_dpgettext2(GETTEXT_PACKAGE, "style", styles[style].name);
}

PmLevel pm_style_lowest_level(PmStyle style) {
  return style == PM_STYLE_SCATTER ? PM_LEVEL_EASY : PM_LEVEL_MEDIUM;
}

bool pm_style_check_level(PmStyle style, PmLevel level, GError **error) {
  if (level >= pm_style_lowest_level(style))
    return true;
  g_set_error(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
              _("The style “%1$s” leaves no single to open with, so it starts at the level “%2$s”"),
              pm_style_name(style), pm_level_name(pm_style_lowest_level(style)));
  return false;
}

bool pm_style_allows_clue(PmStyle style, PmDigits digits) {
  const int count = pm_digits_count(digits);
  if (count < PM_FEWEST_IN_CLUE || count > (style ? PM_MOST_IN_CLUE : PM_DIGITS - 1))
    return false;
  return style != PM_STYLE_RUNS || digits >> (pm_digits_first(digits) - 1) == (1 << count) - 1;
}

PmCellSet pm_clue_cells(const PmGrid *grid) {
  PmCellSet clues = {0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (grid->cells[cell] != PM_ALL_DIGITS)
      pm_cells_add(&clues, cell);
  return clues;
}

PmStyle pm_style_of(const PmGrid *grid) {
  const PmCellSet clues = pm_clue_cells(grid);
  PmStyle style = PM_STYLE_RUNS;
  PM_FOR_EACH_CELL (cell, clues)
    while (style != PM_STYLE_SCATTER && !pm_style_allows_clue(style, grid->cells[cell]))
      style--;
  return style;
}
