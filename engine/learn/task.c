#include "engine/learn/task.h"

#include <glib/gi18n-lib.h>

#include "engine/generate/practice.h"
#include "engine/learn/inspection.h"
#include "engine/logic/wording.h"

static const char box_places[] = N_(
    "Find a box in which all the places of a digit lie in one row or column. Mark those places.");
static const char line_places[] = N_(
    "Find a row or column in which all the places of a digit lie in one box. Mark those places.");
static const char naked_pair[] =
    N_("Find two cells in one row, column or box that have the same two "
       "candidates and no others. Mark both cells.");
static const char hidden_pair[] = N_("Find two digits that have just the same two places in a row, "
                                     "column or box. Mark those two cells.");
static const char naked_cells[] = N_("Find cells in one row, column or box that have only as many "
                                     "digits between them as they are cells. Mark those cells.");
static const char hidden_cells[] = N_("Find digits that have only as many places in a row, column "
                                      "or box as they are digits. Mark those cells.");
static const char fish_places[] =
    N_("Mark every place of the digit in the rows, or in the columns, that confine it.");
static const char base_places[] = N_(
    "Mark every place of the digit in the rows, columns and boxes that confine it, fins included.");
static const char link_ends[] = N_("Mark both ends of each strong link.");
static const char links_and_sets[] =
    N_("Mark both ends of each strong link, and every candidate of each set.");
static const char all_cells[] = N_("Mark all the cells of the pattern.");
static const char set_cells[] = N_("Mark all the cells of each set.");
static const char corners[] = N_("Mark the four corners of the rectangle.");
static const char coloured_places[] = N_("Mark the places of the digit that get a colour.");

static const char rest_of_line[] = N_("Strike that digit from the rest of the row or column.");
static const char rest_of_box[] = N_("Strike that digit from the rest of the box.");
static const char other_cells[] =
    N_("Strike those digits from the other cells of that row, column or box.");
static const char other_digits[] = N_("Strike every other digit from the marked cells.");
static const char crossing_lines[] = N_("Strike the digit from the rest of the crossing lines.");
static const char seeing_fins[] =
    N_("Strike the digit where the fish would rule it out and every fin sees it.");
static const char seeing_ends[] = N_("Strike every candidate that sees both ends.");
static const char shared_digit[] =
    N_("Strike the digit that the pattern must hold, from each cell that sees all its places.");
static const char ruled_out[] = N_("Strike every candidate that the pattern rules out.");
static const char any_refuted[] = N_("Strike a candidate that this technique proves false.");

#define FIRST PM_ROLE_BIT(FIRST)
#define FIRST_TWO (PM_ROLE_BIT(FIRST) | PM_ROLE_BIT(SECOND))
#define POINTING PM_MARK_ONE_DIGIT, pm_inspect_pointing, 0, box_places, rest_of_line, FIRST
#define NAKED(size)                                                                                \
  PM_MARK_CELLS, pm_inspect_naked_subset, size, (size) == 2 ? naked_pair : naked_cells, other_cells
#define HIDDEN(size)                                                                               \
  PM_MARK_CELLS, pm_inspect_hidden_subset, size, (size) == 2 ? hidden_pair : hidden_cells,         \
      other_digits
#define FISH(size) PM_MARK_ONE_DIGIT, pm_inspect_fish, size, fish_places, crossing_lines
#define COMPLEX_FISH PM_MARK_ONE_DIGIT, pm_inspect_found, 0, base_places, ruled_out
#define DIGIT_CHAIN(size) PM_MARK_ONE_DIGIT, pm_inspect_chain, size, link_ends, seeing_ends
#define CHAIN(strike) PM_MARK_CANDIDATES, pm_inspect_chain, 0, link_ends, strike
#define SETS(size, pattern, strike) PM_MARK_CELLS, pm_inspect_set_chain, size, pattern, strike
#define COLOURS(size) PM_MARK_ONE_DIGIT, pm_inspect_colouring, size, coloured_places, ruled_out
#define RECTANGLE PM_MARK_CELLS, pm_inspect_rectangle, 4, corners, ruled_out, FIRST
#define FOUND(pattern, roles) PM_MARK_CELLS, pm_inspect_found, 0, pattern, ruled_out, roles
#define NET .strike = any_refuted

static const PmTask tasks[PM_N_TECHNIQUES] = {
    [PM_TECHNIQUE_DIRECT_POINTING] = {POINTING},
    [PM_TECHNIQUE_POINTING] = {POINTING},
    [PM_TECHNIQUE_CLAIMING] = {PM_MARK_ONE_DIGIT, pm_inspect_claiming, 0, line_places, rest_of_box},
    [PM_TECHNIQUE_NAKED_PAIR] = {NAKED(2)},
    [PM_TECHNIQUE_NAKED_TRIPLE] = {NAKED(3)},
    [PM_TECHNIQUE_NAKED_QUAD] = {NAKED(4)},
    [PM_TECHNIQUE_DIRECT_HIDDEN_PAIR] = {HIDDEN(2)},
    [PM_TECHNIQUE_DIRECT_HIDDEN_TRIPLE] = {HIDDEN(3)},
    [PM_TECHNIQUE_HIDDEN_PAIR] = {HIDDEN(2)},
    [PM_TECHNIQUE_HIDDEN_TRIPLE] = {HIDDEN(3)},
    [PM_TECHNIQUE_HIDDEN_QUAD] = {HIDDEN(4)},
    [PM_TECHNIQUE_X_WING] = {FISH(2)},
    [PM_TECHNIQUE_SWORDFISH] = {FISH(3)},
    [PM_TECHNIQUE_JELLYFISH] = {FISH(4)},
    [PM_TECHNIQUE_FINNED_FISH] = {PM_MARK_ONE_DIGIT, pm_inspect_finned_fish, 0, fish_places,
                                  seeing_fins},
    [PM_TECHNIQUE_FRANKEN_FISH] = {COMPLEX_FISH},
    [PM_TECHNIQUE_MUTANT_FISH] = {COMPLEX_FISH},
    [PM_TECHNIQUE_SKYSCRAPER] = {DIGIT_CHAIN(2)},
    [PM_TECHNIQUE_TWO_STRING_KITE] = {DIGIT_CHAIN(2)},
    [PM_TECHNIQUE_TURBOT_FISH] = {DIGIT_CHAIN(2)},
    [PM_TECHNIQUE_EMPTY_RECTANGLE] = {DIGIT_CHAIN(2)},
    [PM_TECHNIQUE_X_CHAIN] = {DIGIT_CHAIN(0)},
    [PM_TECHNIQUE_XY_WING] = {PM_MARK_CELLS, pm_inspect_bivalue_chain, 3, all_cells, shared_digit},
    [PM_TECHNIQUE_XY_CHAIN] = {PM_MARK_CELLS, pm_inspect_bivalue_chain, 0, all_cells, seeing_ends},
    [PM_TECHNIQUE_W_WING] = {PM_MARK_CELLS, pm_inspect_w_wing, 4,
                             N_("Mark the two cells with the same two candidates, and both ends of "
                                "the strong link between them."),
                             shared_digit},
    [PM_TECHNIQUE_AIC] = {CHAIN(seeing_ends)},
    [PM_TECHNIQUE_GROUPED_AIC] = {CHAIN(seeing_ends)},
    [PM_TECHNIQUE_NICE_LOOP] = {CHAIN(ruled_out)},
    [PM_TECHNIQUE_GROUPED_NICE_LOOP] = {CHAIN(ruled_out)},
    [PM_TECHNIQUE_ALS_AIC] = {PM_MARK_CANDIDATES, pm_inspect_chain, 0, links_and_sets, ruled_out},
    [PM_TECHNIQUE_XYZ_WING] = {SETS(2, all_cells, shared_digit)},
    [PM_TECHNIQUE_WXYZ_WING] = {SETS(2, all_cells, ruled_out)},
    [PM_TECHNIQUE_ALS_XZ] = {SETS(2, set_cells, ruled_out)},
    [PM_TECHNIQUE_ALS_XY_WING] = {SETS(3, set_cells, ruled_out)},
    [PM_TECHNIQUE_ALS_CHAIN] = {SETS(0, set_cells, ruled_out)},
    [PM_TECHNIQUE_SIMPLE_COLOURING] = {COLOURS(1)},
    [PM_TECHNIQUE_MULTI_COLOURING] = {COLOURS(2)},
    [PM_TECHNIQUE_REMOTE_PAIR] = {PM_MARK_CELLS, pm_inspect_remote_pair, 1, all_cells, ruled_out},
    [PM_TECHNIQUE_UNIQUE_RECTANGLE] = {RECTANGLE},
    [PM_TECHNIQUE_HIDDEN_RECTANGLE] = {RECTANGLE},
    [PM_TECHNIQUE_AVOIDABLE_RECTANGLE] = {RECTANGLE},
    [PM_TECHNIQUE_UNIQUE_LOOP] = {FOUND(all_cells, FIRST)},
    [PM_TECHNIQUE_BUG] = {FOUND(N_("Mark the cells that have extra candidates."),
                                PM_ROLE_BIT(KEY))},
    [PM_TECHNIQUE_ALIGNED_PAIR_EXCLUSION] = {FOUND(N_("Mark the cells whose fillings you list."),
                                                   FIRST)},
    [PM_TECHNIQUE_ALIGNED_TRIPLE_EXCLUSION] = {FOUND(N_("Mark the cells whose fillings you list."),
                                                     FIRST)},
    [PM_TECHNIQUE_SUE_DE_COQ] = {FOUND(all_cells, 0)},
    [PM_TECHNIQUE_DEATH_BLOSSOM] = {FOUND(all_cells, 0)},
    [PM_TECHNIQUE_TRIDAGON] = {FOUND(all_cells, FIRST_TWO)},
    [PM_TECHNIQUE_SK_LOOP] = {FOUND(all_cells, 0)},
    [PM_TECHNIQUE_EXOCET] = {FOUND(N_("Mark the two base cells and the two targets."), FIRST_TWO)},
    [PM_TECHNIQUE_MSLS] = {NET},
    [PM_TECHNIQUE_COUNTING] = {NET},
    [PM_TECHNIQUE_NISHIO] = {NET},
    [PM_TECHNIQUE_TRIDAGON_CHAIN] = {NET},
    [PM_TECHNIQUE_MULTIPLE_FORCING_CHAIN] = {NET},
    [PM_TECHNIQUE_DYNAMIC_FORCING_CHAIN] = {NET},
    [PM_TECHNIQUE_DYNAMIC_FORCING_CHAIN_PLUS] = {NET},
    [PM_TECHNIQUE_NESTED_FORCING_CHAIN] = {NET},
};

const PmTask *pm_task_of(PmTechnique technique) {
  return &tasks[technique];
}

bool pm_task_exists(PmTechnique technique) {
  return pm_can_practise(technique, PM_STANDARD_RULES, NULL);
}

PmMarking pm_task_marking(PmTechnique technique) {
  return tasks[technique].marking;
}

static bool ends_in_placement(PmTechnique technique) {
  return pm_technique_lowest_rating(technique) < pm_technique_lowest_rating(PM_TECHNIQUE_POINTING);
}

PmStage pm_task_first_stage(PmTechnique technique) {
  if (tasks[technique].pattern)
    return PM_STAGE_PATTERN;
  return tasks[technique].strike ? PM_STAGE_STRIKE : PM_STAGE_PLACE;
}

PmStage pm_task_stage_after(PmTechnique technique, PmStage stage) {
  if (stage == PM_STAGE_PATTERN)
    return PM_STAGE_STRIKE;
  return stage == PM_STAGE_STRIKE && ends_in_placement(technique) ? PM_STAGE_PLACE : PM_STAGE_DONE;
}

const char *pm_task_instruction(PmTechnique technique, PmStage stage) {
  if (stage == PM_STAGE_PATTERN)
    return _(tasks[technique].pattern);
  if (stage == PM_STAGE_STRIKE)
    return _(tasks[technique].strike);
  if (technique == PM_TECHNIQUE_NAKED_SINGLE)
    return _("Find a cell that has only one candidate, and place that digit.");
  return _("Find a digit that has only one place in a box, a row or a column, and place it.");
}

PmMarks pm_marks_of_cells(const PmBoard *board, PmCellSet cells) {
  PmMarks marks = {cells};
  PM_FOR_EACH_CELL (cell, cells)
    marks.candidates.cells[cell] = board->grid.cells[cell];
  return marks;
}

PmMarks pm_marks_of_candidates(const PmGrid *candidates) {
  PmMarks marks = {.candidates = *candidates};
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (candidates->cells[cell])
      pm_cells_add(&marks.cells, cell);
  return marks;
}

bool pm_marks_equal(const PmMarks *a, const PmMarks *b) {
  return pm_cells_equal(a->cells, b->cells) && pm_grid_equal(&a->candidates, &b->candidates);
}

static void add_candidates(PmGrid *grid, PmCellSet cells, PmDigits digits) {
  PM_FOR_EACH_CELL (cell, cells)
    grid->cells[cell] |= digits;
}

/* A chain may start from the candidate that it refutes, which no strong link touches. */
static PmGrid linked_candidates(const PmStep *step, bool weak_links_too) {
  PmGrid linked = {0};
  for (guint i = 0; i < pm_step_count_branches(step); i++) {
    const GArray *links = g_array_index(step->branches, PmBranch, i).links;
    for (guint j = 0; j < links->len; j++) {
      const PmLink *link = &g_array_index(links, PmLink, j);
      add_candidates(&linked, link->set.cells, link->set.digits);
      if (!link->to.on && !weak_links_too)
        continue;
      add_candidates(&linked, link->from.cells, pm_digit_bit(link->from.digit));
      add_candidates(&linked, link->to.cells, pm_digit_bit(link->to.digit));
    }
  }
  return linked;
}

PmMarks pm_step_marks(const PmStep *step, const PmBoard *before) {
  const PmTask *task = &tasks[step->technique];
  if (task->marking == PM_MARK_NOTHING)
    return (PmMarks){0};
  PmGrid marked = {0};
  if (!task->roles)
    marked = linked_candidates(step, task->inspect == pm_inspect_colouring);
  for (PmRole role = 0; role < PM_ROLE_PLACE; role++)
    if (!task->roles || task->roles & 1U << role)
      marked = pm_grid_union(&marked, &step->candidates[role]);
  marked = pm_grid_intersection(&marked, &before->grid);
  if (task->marking != PM_MARK_CELLS)
    return pm_marks_of_candidates(&marked);
  const PmGrid filled = pm_grid_from_values(&step->filled);
  marked = pm_grid_union(&marked, &filled);
  return pm_marks_of_cells(before, pm_marks_of_candidates(&marked).cells);
}

PmGrid pm_step_strikes(const PmStep *step, const PmBoard *before) {
  PmGrid strikes = step->candidates[PM_ROLE_REMOVE];
  const PmCellSet placed = pm_step_cells(step, PM_ROLE_PLACE);
  if (!ends_in_placement(step->technique))
    PM_FOR_EACH_CELL (cell, placed)
      strikes.cells[cell] |= ~step->candidates[PM_ROLE_PLACE].cells[cell];
  return pm_grid_intersection(&strikes, &before->grid);
}
