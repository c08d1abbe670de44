/* Patterns whose finders list every instance. The marks are compared with that list. */
#include <glib/gi18n-lib.h>

#include "engine/learn/inspection.h"
#include "engine/logic/finders.h"

GPtrArray *pm_every_pattern(const PmBoard *board, PmTechnique technique, const PmLimit *limit) {
  g_auto(PmStepCollector) collector;
  pm_step_collector_init(&collector, board->rules, PM_TECHNIQUE_BIT(technique), PM_NO_CEILING,
                         limit);
  pm_step_collector_keep_every_pattern(&collector);
  for (const PmFinderRow *row = pm_finders; row->find; row++)
    if (row->techniques & PM_TECHNIQUE_BIT(technique))
      row->find(board, row->size, &collector);
  return g_steal_pointer(&collector.all);
}

/* A player may also mark what else the argument uses, such as a subset beside a rectangle. */
static bool matches(const PmInspection *inspection, const PmStep *step, const PmMarks *marks) {
  PmCellSet used = marks->cells;
  for (PmRole role = 0; role < PM_ROLE_PLACE; role++)
    used = pm_cells_or(used, pm_step_cells(step, role));
  return pm_marks_equal(marks, &inspection->marks) ||
         (pm_task_marking(step->technique) == PM_MARK_CELLS &&
          pm_cells_equal(used, inspection->marks.cells));
}

static int count_differences(const PmMarks *a, const PmMarks *b) {
  int count = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    count += a->candidates.cells[cell] != b->candidates.cells[cell] ||
             pm_cells_has(a->cells, cell) != pm_cells_has(b->cells, cell);
  return count;
}

static void blame_near_miss(PmInspection *inspection, const PmMarks *nearest) {
  const PmCellSet spare = pm_cells_minus(inspection->marks.cells, nearest->cells);
  if (pm_cells_empty(spare)) {
    pm_text_add(inspection->fault, _("That is a part of the pattern, but not all of it."), NULL, 0);
    return;
  }
  inspection->blamed = pm_grid_difference(&inspection->marks.candidates, &nearest->candidates);
  PM_TEXT_ADD(inspection->fault, _("Close, but the pattern does not include {cells}."),
              PM_CELLS_PHRASE("cells", PM_ROLE_KEY, spare));
}

void pm_inspect_found(PmInspection *inspection, int size) {
  const PmBoard *board = inspection->board;
  g_autoptr(GPtrArray) steps = pm_every_pattern(board, inspection->technique, inspection->limit);
  PmMarks nearest = {0};
  int fewest = pm_cells_count(inspection->marks.cells);
  for (guint i = 0; i < steps->len; i++) {
    const PmMarks marks = pm_step_marks(steps->pdata[i], board);
    const PmGrid strikes = pm_step_strikes(steps->pdata[i], board);
    if (matches(inspection, steps->pdata[i], &marks))
      pm_inspection_conclude(inspection, &strikes);
    if (count_differences(&marks, &inspection->marks) < fewest) {
      fewest = count_differences(&marks, &inspection->marks);
      nearest = marks;
    }
  }
  if (inspection->fault->string->len)
    return;
  if (pm_cells_empty(nearest.cells))
    pm_inspection_blame_shape(inspection);
  else
    blame_near_miss(inspection, &nearest);
}

/* NULL if the cells could hold a deadly pattern. */
static const char *why_no_rectangle(const PmBoard *board, PmCellSet cells) {
  PmHouseSet houses = 0;
  PmDigits common = PM_ALL_DIGITS;
  PM_FOR_EACH_CELL (cell, cells) {
    houses |= board->rules->houses_of[cell];
    common &= board->start.cells[cell];
  }
  if (pm_count_nine(houses >> PM_FIRST_ROW & PM_ALL_DIGITS) != 2 ||
      pm_count_nine(houses >> PM_FIRST_COLUMN & PM_ALL_DIGITS) != 2 || pm_cells_count(cells) != 4)
    return _("The marked cells are not the four corners of a rectangle.");
  if (pm_count_nine(houses >> PM_FIRST_REGION & PM_ALL_DIGITS) != 2)
    return _("The corners must lie in just two boxes, or their digits could not be swapped.");
  if (pm_digits_count(common) < 2)
    return _("The four corners do not have two digits in common.");
  return NULL;
}

void pm_inspect_rectangle(PmInspection *inspection, int size) {
  const char *reason = why_no_rectangle(inspection->board, inspection->marks.cells);
  pm_text_add(inspection->fault,
              reason ? reason
                     : _("This rectangle has too many ways out of its two digits to rule anything "
                         "out."),
              NULL, 0);
  pm_inspect_found(inspection, size);
}
