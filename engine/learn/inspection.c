#include "engine/learn/inspection.h"

#include <glib/gi18n-lib.h>

static PmDigits marked_digits(const PmMarks *marks) {
  PmDigits digits = 0;
  PM_FOR_EACH_CELL (cell, marks->cells)
    digits |= marks->candidates.cells[cell];
  return digits;
}

void pm_inspection_run(PmInspection *inspection) {
  const PmTask *task = pm_task_of(inspection->technique);
  const PmDigits digits = marked_digits(&inspection->marks);
  inspection->outcomes = g_array_new(FALSE, FALSE, sizeof(PmGrid));
  inspection->fault = pm_text_new();
  inspection->digit = pm_digits_first(digits);
  const PmCellSet filled = pm_cells_minus(inspection->marks.cells, inspection->board->open);
  if (!pm_cells_empty(filled) && inspection->technique != PM_TECHNIQUE_AVOIDABLE_RECTANGLE)
    PM_TEXT_ADD(inspection->fault, _("This pattern has no filled cell, such as {cell}."),
                PM_CELLS_PHRASE("cell", PM_ROLE_KEY, pm_cells_of(pm_cells_first(filled))));
  else if (task->marking == PM_MARK_ONE_DIGIT && pm_digits_count(digits) > 1)
    PM_TEXT_ADD(inspection->fault, _("This pattern is about one digit, but {digits} are marked."),
                PM_DIGITS_PHRASE("digits", digits));
  else if (!digits)
    pm_inspection_blame_shape(inspection);
  else
    task->inspect(inspection, task->size);
}

void pm_inspection_clear(PmInspection *inspection) {
  g_clear_pointer(&inspection->outcomes, g_array_unref);
  g_clear_pointer(&inspection->fault, pm_text_free);
}

void pm_inspection_conclude(PmInspection *inspection, const PmGrid *removals) {
  const PmGrid present = pm_grid_intersection(removals, &inspection->board->grid);
  for (guint i = 0; i < inspection->outcomes->len; i++)
    if (pm_grid_equal(&present, &g_array_index(inspection->outcomes, PmGrid, i)))
      return;
  if (pm_grid_count(&present))
    g_array_append_val(inspection->outcomes, present);
  else
    inspection->idle = true;
}

void pm_inspection_conclude_cells(PmInspection *inspection, PmCellSet cells, PmDigits digits) {
  PmGrid removals = {0};
  PM_FOR_EACH_CELL (cell, cells)
    removals.cells[cell] = digits;
  pm_inspection_conclude(inspection, &removals);
}

bool pm_inspection_need_cells(PmInspection *inspection, int count) {
  const int marked = pm_cells_count(inspection->marks.cells);
  if (marked != count)
    PM_TEXT_ADD(inspection->fault, _("This pattern has {count} cells, and you marked {marked}."),
                PM_COUNT_PHRASE("count", count), PM_COUNT_PHRASE("marked", marked));
  return marked == count;
}

bool pm_inspection_need_candidates_each(PmInspection *inspection, int count) {
  PM_FOR_EACH_CELL (cell, inspection->marks.cells) {
    const PmDigits digits = inspection->board->grid.cells[cell];
    if (pm_digits_count(digits) == count)
      continue;
    PM_TEXT_ADD(
        inspection->fault,
        _("Each cell of this pattern has just {count} candidates, but {cell} has {digits}."),
        PM_COUNT_PHRASE("count", count), PM_DIGITS_PHRASE("digits", digits),
        PM_CELLS_PHRASE("cell", PM_ROLE_KEY, pm_cells_of(cell)));
    inspection->blamed.cells[cell] = digits;
    return false;
  }
  return true;
}

void pm_inspection_blame_places(PmInspection *inspection, PmHouseSet houses, int digit) {
  PmCellSet others = {0};
  PmHouseSet spoilt = 0;
  PM_FOR_EACH_BIT (house, houses) {
    const PmCellSet places = pm_board_places(inspection->board, house, digit);
    PM_FOR_EACH_CELL (cell, places)
      if (!pm_grid_has(&inspection->marks.candidates, cell, digit)) {
        pm_cells_add(&others, cell);
        pm_grid_add(&inspection->blamed, cell, digit);
        spoilt |= pm_house_bit(house);
      }
  }
  PM_TEXT_ADD(inspection->fault, _("In {houses}, {digit} can also go in {cells}."),
              PM_HOUSES_PHRASE("houses", inspection->board, spoilt),
              PM_DIGITS_PHRASE("digit", pm_digit_bit(digit)),
              PM_CELLS_PHRASE("cells", PM_ROLE_KEY, others));
}

void pm_inspection_blame_shape(PmInspection *inspection) {
  pm_text_add(inspection->fault, _("The marks do not have the shape of this pattern."), NULL, 0);
  pm_text_add(inspection->fault, pm_technique_description(inspection->technique), NULL, 0);
}
