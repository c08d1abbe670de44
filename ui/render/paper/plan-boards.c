/* Pages of puzzles and of their solutions, and a player's notes. */
#include <glib/gi18n-lib.h>

#include "ui/render/paper/plan.h"

void pm_plan_puzzles(PmPlan *plan, guint first, guint end) {
  const PmBooklet *booklet = plan->booklet;
  const PmTiling tiling = pm_sheet_puzzle_tiling(&booklet->options);
  const int per_page = booklet->options.per_page;
  for (guint i = first; i < end && !pm_limit_reached(plan->limit); i++) {
    const int place = (int)((i - first) % per_page);
    if (i > first && place == 0)
      pm_plan_turn_page(plan);
    const PmBox box = pm_sheet_board(&booklet->options, tiling, place, per_page);
    pm_plan_add(plan, (PmPiece){PM_PIECE_PUZZLE, box, i});
    pm_plan_bookmark(plan, pm_plan_name_puzzle(plan, i), false);
    booklet->pages[i].puzzle = plan->page;
    plan->y = box.y + box.height + tiling.caption + 14;
  }
}

static guint divide_up(guint count, guint size) {
  return (count + size - 1) / size;
}

/* The pages share the rows evenly, so that the last is not left with one board. */
void pm_plan_solutions(PmPlan *plan) {
  const PmBooklet *booklet = plan->booklet;
  const guint total = booklet->entries->len;
  const PmTiling tiling = pm_sheet_solution_tiling(&booklet->options, total);
  for (guint first = 0; first < total && !pm_limit_reached(plan->limit);) {
    const guint rows_left = divide_up(total - first, tiling.columns);
    const guint rows = divide_up(rows_left, divide_up(rows_left, tiling.rows));
    const int count = (int)MIN(rows * tiling.columns, total - first);
    if (first > 0)
      pm_plan_turn_page(plan);
    for (int i = 0; i < count; i++, first++) {
      const PmBox box = pm_sheet_board(&booklet->options, tiling, i, count);
      pm_plan_add(plan, (PmPiece){PM_PIECE_SOLUTION, box, first});
      booklet->pages[first].solution = plan->page;
    }
  }
}

static void plan_note(PmPlan *plan, const char *note, int index) {
  g_autofree char *cell = index == PM_GAME_NOTE ? NULL : pm_name_cells(pm_cells_of(index));
  /* Translators: a cell, such as r1c2, and the player’s note on it */
  g_autofree char *words = cell ? g_strdup_printf(_("%1$s: %2$s"), cell, note) : g_strdup(note);
  pm_plan_flow(plan, words, pm_plan_style(plan, 9.5, false), 3);
}

void pm_plan_notes(PmPlan *plan) {
  const PmPrintEntry *first = plan->booklet->given->pdata[0];
  const PmAnnotations *annotations = plan->booklet->options.fresh ? NULL : first->annotations;
  bool headed = false;
  for (int i = 0; annotations && i <= PM_GAME_NOTE; i++) {
    const int index = (PM_GAME_NOTE + i) % (PM_GAME_NOTE + 1); /* The game's own comes first. */
    if (!annotations->notes[index])
      continue;
    if (!headed) {
      const PmTextStyle heading = pm_plan_style(plan, 10.5, true);
      pm_plan_need(plan, 4 * heading.size);
      pm_plan_flow(plan, _("Notes"), heading, 3);
    }
    headed = true;
    plan_note(plan, annotations->notes[index], index);
  }
}
