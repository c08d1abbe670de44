/* Aligned pair and triple exclusion: no way to fill some cells may empty a cell that sees them. */
#include <glib/gi18n-lib.h>

#include "engine/logic/patterns/patterns.h"
#include "engine/logic/wording.h"

enum {
  MOST_CELLS = 3,
};

#define COMMON                                                                                     \
  .look = N_("List the ways to fill {first_cells}, and compare them with the small cells that "    \
             "see them all."),                                                                     \
  .notation = "{first_cells} against {second_cells}", .look_cells = PM_ROLE_BIT(FIRST)

static const PmWording house_wording = {
    .sentence = N_("Try every way to fill {first_cells}. Each way that uses {remove} repeats a "
                   "digit in a house, or takes every candidate from a cell that sees them all "
                   "({second_cells}). Remove {remove}."),
    COMMON};

static const PmWording peer_wording = {
    .sentence = N_("Try every way to fill {first_cells}. Each way that uses {remove} puts one "
                   "digit in cells that see each other, or takes every candidate from a cell that "
                   "sees them all ({second_cells}). Remove {remove}."),
    COMMON};

typedef struct {
  const PmBoard *board;
  int size;
  int cells[MOST_CELLS];
  PmCellSet witnesses; /* The cells that see all of them, and are small enough to be emptied. */
  PmDigits chosen[MOST_CELLS];
  PmDigits possible[MOST_CELLS];
} Trial;

/* What the cell at `index` can take, given the digits chosen before it. */
static PmDigits options_at(const Trial *trial, int index) {
  const PmBoard *board = trial->board;
  PmDigits options = board->grid.cells[trial->cells[index]];
  PmDigits taken = 0;
  for (int i = 0; i < index; i++) {
    taken |= trial->chosen[i];
    if (pm_cells_has(board->rules->peers[trial->cells[i]], trial->cells[index]))
      options &= ~trial->chosen[i];
  }
  if (index > 0)
    PM_FOR_EACH_CELL (witness, trial->witnesses) {
      const PmDigits left = board->grid.cells[witness] & ~taken;
      if (pm_count_nine(left) == 1)
        options &= ~left;
    }
  return options;
}

static void fill(Trial *trial, int index) {
  const PmDigits options = options_at(trial, index);
  if (index < trial->size - 1) {
    PM_FOR_EACH_DIGIT (digit, options) {
      trial->chosen[index] = pm_digit_bit(digit);
      fill(trial, index + 1);
    }
  } else if (options) {
    trial->possible[index] |= options;
    for (int i = 0; i < index; i++)
      trial->possible[i] |= trial->chosen[i];
  }
}

static const PmWording *wording_of(const Trial *trial) {
  for (int i = 0; i < trial->size; i++)
    for (int j = 0; j < i; j++)
      if (pm_cells_has(trial->board->rules->loose_peers[trial->cells[i]], trial->cells[j]))
        return &peer_wording;
  return &house_wording;
}

static void try_cells(Trial trial, PmTechnique technique, PmStepCollector *collector) {
  if (pm_cells_count(trial.witnesses) < 2 || !pm_step_collector_wants_plain(collector, technique))
    return;
  fill(&trial, 0);
  const PmGrid *grid = &trial.board->grid;
  PmDigits excluded = 0;
  for (int i = 0; i < trial.size; i++)
    excluded |= grid->cells[trial.cells[i]] & ~trial.possible[i];
  if (!excluded)
    return;

  PmStep step = {.technique = technique,
                 .rating = pm_technique_lowest_rating(technique),
                 .wording = wording_of(&trial)};
  PmDigits digits = 0;
  for (int i = 0; i < trial.size; i++) {
    const int cell = trial.cells[i];
    step.candidates[PM_ROLE_FIRST].cells[cell] = trial.possible[i];
    step.candidates[PM_ROLE_REMOVE].cells[cell] = grid->cells[cell] & ~trial.possible[i];
    digits |= grid->cells[cell];
  }
  PM_FOR_EACH_CELL (witness, trial.witnesses)
    if (!(grid->cells[witness] & ~digits))
      step.candidates[PM_ROLE_SECOND].cells[witness] = grid->cells[witness];
  if (pm_step_digits(&step, PM_ROLE_SECOND))
    pm_step_collector_offer(collector, &step, 0);
}

/* As on the scale, the third cell is a small one that sees one of the first two. */
static void try_thirds(const Trial *pair, PmCellSet small, PmStepCollector *collector) {
  const PmCellSet *peers = pair->board->rules->peers;
  const PmCellSet thirds =
      pm_cells_and(small, pm_cells_or(peers[pair->cells[0]], peers[pair->cells[1]]));
  PM_FOR_EACH_CELL (third, thirds) {
    if (third == pair->cells[0] || third == pair->cells[1])
      continue;
    Trial triple = *pair;
    triple.cells[2] = third;
    triple.witnesses = pm_cells_and(pair->witnesses, peers[third]);
    try_cells(triple, PM_TECHNIQUE_ALIGNED_TRIPLE_EXCLUSION, collector);
  }
}

void pm_find_aligned_exclusions(const PmBoard *board, int size, PmStepCollector *collector) {
  const PmCellSet small =
      pm_cells_or(pm_board_cells_of_size(board, 2), pm_board_cells_of_size(board, size));
  const PmCellSet cells = pm_cells_minus(board->open, pm_board_cells_of_size(board, 1));
  const PmCellSet *peers = board->rules->peers;
  PM_FOR_EACH_CELL (second, cells)
    for (int first = pm_cells_first(cells); first < second; first = pm_cells_next(cells, first)) {
      const Trial pair = {board,
                          size,
                          {first, second},
                          pm_cells_and(small, pm_cells_and(peers[first], peers[second]))};
      if (size == 2)
        try_cells(pair, PM_TECHNIQUE_ALIGNED_PAIR_EXCLUSION, collector);
      else if (pm_cells_count(pair.witnesses) >= 2)
        try_thirds(&pair, small, collector);
    }
}
