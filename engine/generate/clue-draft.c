#include "engine/generate/clue-draft.h"

/* -1 for the empty set. */
static int pick_cell(PmCellSet cells, PmRandom *random) {
  int cell = pm_cells_first(cells);
  for (int skip = cell < 0 ? 0 : pm_random_below(random, pm_cells_count(cells)); skip; skip--)
    cell = pm_cells_next(cells, cell);
  return cell;
}

static PmCellSet with_partner(const PmCluePlan *plan, int cell) {
  return pm_cells_or(pm_cells_of(cell), pm_cells_of(pm_symmetry_partner(plan->symmetry, cell)));
}

/* Gives the cell one digit more or one less, if the style allows that. A clue that is too small so
 * far is judged as if it had grown enough. */
static bool resize(PmClueDraft *draft, int cell, int by, PmRandom *random) {
  const PmDigits digits = draft->offered.cells[cell];
  const PmDigits choices = (by > 0 ? ~digits : digits) & ~pm_digit_bit(draft->solution.cells[cell]);
  if (by < 0 && pm_digits_count(digits) <= draft->plan->min_size)
    return false;
  PmDigits allowed[PM_DIGITS];
  int count = 0;
  PM_FOR_EACH_DIGIT (digit, choices & PM_ALL_DIGITS)
    if (pm_style_allows_clue(draft->plan->style, digits ^ pm_digit_bit(digit)))
      allowed[count++] = digits ^ pm_digit_bit(digit);
  if (count)
    draft->offered.cells[cell] = allowed[pm_random_below(random, count)];
  return count;
}

static void draw_clue(PmClueDraft *draft, int cell, int size, PmRandom *random) {
  pm_cells_add(&draft->clues, cell);
  draft->offered.cells[cell] = pm_digit_bit(draft->solution.cells[cell]);
  for (int count = 1; count < MAX(size, MAX(draft->plan->min_size, PM_FEWEST_IN_CLUE)); count++)
    resize(draft, cell, +1, random);
}

static bool add_clues(PmClueDraft *draft, PmRandom *random) {
  const PmCluePlan *plan = draft->plan;
  const int first =
      pick_cell(pm_cells_minus(pm_cells_all(), pm_cells_or(draft->clues, plan->open)), random);
  if (first < 0)
    return false;
  const PmCellSet added = with_partner(plan, first);
  if (pm_cells_count(pm_cells_or(draft->clues, added)) > draft->most_clues)
    return false;
  PM_FOR_EACH_CELL (cell, added)
    draw_clue(draft, cell, PM_FEWEST_IN_CLUE, random);
  return true;
}

static bool open_clues(PmClueDraft *draft, PmRandom *random) {
  const int first = pick_cell(pm_cells_minus(draft->clues, draft->plan->clues), random);
  if (first < 0)
    return false;
  const PmCellSet opened = with_partner(draft->plan, first);
  PM_FOR_EACH_CELL (cell, opened)
    draft->offered.cells[cell] = PM_ALL_DIGITS;
  draft->clues = pm_cells_minus(draft->clues, opened);
  return true;
}

PmClueDraft pm_clue_draft_new(const PmCluePlan *plan, const PmValues *solution, int most_clues,
                              PmRandom *random) {
  PmClueDraft draft = {plan, *solution, plan->puzzle.offered, plan->clues, most_clues};
  const PmCellSet drawn = pm_cells_minus(plan->clues, plan->locked);
  PM_FOR_EACH_CELL (cell, drawn)
    draw_clue(&draft, cell, PM_FEWEST_IN_CLUE, random);
  while (add_clues(&draft, random))
    continue;
  return draft;
}

PmPuzzle pm_clue_draft_puzzle(const PmClueDraft *draft) {
  PmPuzzle puzzle = draft->plan->puzzle;
  puzzle.offered = draft->offered;
  return puzzle;
}

static int pick_clue(const PmClueDraft *draft, PmRandom *random) {
  return pick_cell(pm_cells_minus(draft->clues, draft->plan->locked), random);
}

static bool one_in(int chances, PmRandom *random) {
  return pm_random_below(random, chances) == 0;
}

void pm_clue_draft_change(PmClueDraft *draft, PmRandom *random) {
  if (one_in(4, random) && open_clues(draft, random)) {
    add_clues(draft, random);
    return;
  }
  const int cell = pick_clue(draft, random);
  if (cell >= 0)
    draw_clue(draft, cell, pm_digits_count(draft->offered.cells[cell]), random);
}

void pm_clue_draft_change_freely(PmClueDraft *draft, PmRandom *random) {
  const int cell = pick_clue(draft, random);
  if (cell < 0)
    return;
  draft->solution.cells[cell] = 1 + pm_random_below(random, PM_DIGITS);
  draw_clue(draft, cell, pm_digits_count(draft->offered.cells[cell]), random);
}

void pm_clue_draft_loosen(PmClueDraft *draft, PmRandom *random) {
  if (one_in(8, random) && open_clues(draft, random))
    return;
  const int cell = pick_clue(draft, random);
  if (cell >= 0)
    resize(draft, cell, +1, random);
}

void pm_clue_draft_tighten(PmClueDraft *draft, PmRandom *random) {
  if (one_in(8, random) && add_clues(draft, random))
    return;
  const int cell = pick_clue(draft, random);
  if (cell >= 0)
    resize(draft, cell, -1, random);
}
