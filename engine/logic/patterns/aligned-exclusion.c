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
  PmDigits possible[MOST_CELLS];
} Trial;

/* The candidates of those witnesses that have no digit beyond the trial's cells. */
typedef struct {
  int count;
  PmDigits digits[PM_CELLS];
} Threats;

static void list_threats(const Trial *trial, Threats *threats) {
  const PmDigits *grid = trial->board->grid.cells;
  PmDigits digits = 0;
  for (int i = 0; i < trial->size; i++)
    digits |= grid[trial->cells[i]];
  threats->count = 0;
  PM_FOR_EACH_CELL (witness, trial->witnesses) {
    threats->digits[threats->count] = grid[witness];
    threats->count += !(grid[witness] & ~digits);
  }
}

/* The digits that would empty a witness if they came on top of `taken`. */
static PmDigits last_digits(const Threats *threats, PmDigits taken) {
  PmDigits last = 0;
  for (int i = 0; i < threats->count; i++) {
    const unsigned left = threats->digits[i] & ~taken;
    last |= left & (left - 1) ? 0 : left;
  }
  return last;
}

/* All digits if two of the trial's cells see each other, and otherwise none. */
static PmDigits must_differ(const Trial *trial, int one, int other) {
  const PmCellSet peers = trial->board->rules->peers[trial->cells[one]];
  return pm_cells_has(peers, trial->cells[other]) ? PM_ALL_DIGITS : 0;
}

static void fill_pair(Trial *trial, const Threats *threats) {
  const PmDigits *grid = trial->board->grid.cells;
  const PmDigits differ = must_differ(trial, 0, 1);
  PM_FOR_EACH_DIGIT (digit, grid[trial->cells[0]]) {
    const PmDigits first = pm_digit_bit(digit);
    const PmDigits seconds =
        grid[trial->cells[1]] & ~(first & differ) & ~last_digits(threats, first);
    trial->possible[0] |= seconds ? first : 0;
    trial->possible[1] |= seconds;
  }
}

/* Starts from the third cell, which is the small one. */
static void fill_triple(Trial *trial, const Threats *threats) {
  const PmDigits *grid = trial->board->grid.cells;
  const PmDigits differ[] = {must_differ(trial, 1, 2), must_differ(trial, 0, 2),
                             must_differ(trial, 0, 1)};
  PM_FOR_EACH_DIGIT (third_digit, grid[trial->cells[2]]) {
    const PmDigits third = pm_digit_bit(third_digit);
    const PmDigits barred = last_digits(threats, third);
    const PmDigits firsts = grid[trial->cells[0]] & ~(third & differ[1]) & ~barred;
    const PmDigits options = grid[trial->cells[1]] & ~(third & differ[0]) & ~barred;
    PM_FOR_EACH_DIGIT (digit, firsts) {
      const PmDigits first = pm_digit_bit(digit);
      const PmDigits seconds =
          options & ~(first & differ[2]) & ~last_digits(threats, first | third);
      trial->possible[0] |= seconds ? first : 0;
      trial->possible[1] |= seconds;
      trial->possible[2] |= seconds ? third : 0;
    }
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
  Threats threats;
  list_threats(&trial, &threats);
  if (!threats.count || !pm_step_collector_wants_plain(collector, technique))
    return;
  if (trial.size == 2)
    fill_pair(&trial, &threats);
  else
    fill_triple(&trial, &threats);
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
  pm_step_collector_offer(collector, &step, 0);
}

/* The cells that see two or more of `cells`. */
static PmCellSet seeing_several(const PmRules *rules, PmCellSet cells) {
  PmCellSet once = {0};
  PmCellSet twice = {0};
  PM_FOR_EACH_CELL (cell, cells) {
    twice = pm_cells_or(twice, pm_cells_and(once, rules->peers[cell]));
    once = pm_cells_or(once, rules->peers[cell]);
  }
  return twice;
}

/* As on the scale, the third cell is a small one that sees one of the first two. */
static void try_thirds(const Trial *pair, PmCellSet small, PmStepCollector *collector) {
  const PmCellSet *peers = pair->board->rules->peers;
  const PmCellSet changed = collector->changes.cells;
  const PmCellSet cells = pm_cells_or(pm_cells_of(pair->cells[0]), pm_cells_of(pair->cells[1]));
  PmCellSet thirds = pm_cells_and(pm_cells_minus(small, cells),
                                  pm_cells_or(peers[pair->cells[0]], peers[pair->cells[1]]));
  if (!pm_cells_overlap(changed, pm_cells_or(cells, pair->witnesses)))
    thirds = pm_cells_and(thirds, changed);
  thirds = pm_cells_and(thirds, seeing_several(pair->board->rules, pair->witnesses));
  PM_FOR_EACH_CELL (third, thirds) {
    Trial triple = *pair;
    triple.cells[2] = third;
    triple.witnesses = pm_cells_and(pair->witnesses, peers[third]);
    try_cells(triple, PM_TECHNIQUE_ALIGNED_TRIPLE_EXCLUSION, collector);
  }
}

/* The first cells that can make a new pattern with `second`. One of the two has changed, or sees a
 * small cell that has; a witness of a pair is seen by both. */
static PmCellSet new_firsts(const PmBoard *board, int size, int second, PmCellSet changed,
                            PmCellSet near_changed) {
  if (pm_cells_has(changed, second))
    return board->open;
  if (!pm_cells_has(near_changed, second))
    return size == 2 ? changed : pm_cells_or(changed, near_changed);
  return size == 2 ? pm_cells_or(changed, near_changed) : board->open;
}

void pm_find_aligned_exclusions(const PmBoard *board, int size, PmStepCollector *collector) {
  const PmCellSet small =
      pm_cells_or(pm_board_cells_of_size(board, 2), pm_board_cells_of_size(board, size));
  const PmCellSet cells = pm_cells_minus(board->open, pm_board_cells_of_size(board, 1));
  const PmCellSet *peers = board->rules->peers;
  const PmCellSet changed = collector->changes.cells;
  const PmCellSet changed_small = pm_cells_and(changed, small);
  PmCellSet near_changed = {0};
  PM_FOR_EACH_CELL (cell, changed_small)
    near_changed = pm_cells_or(near_changed, peers[cell]);

  PM_FOR_EACH_CELL (second, cells) {
    const PmCellSet seen = pm_cells_and(small, peers[second]);
    const PmCellSet firsts = pm_cells_and(pm_cells_and(cells, seeing_several(board->rules, seen)),
                                          new_firsts(board, size, second, changed, near_changed));
    for (int first = pm_cells_first(firsts); first >= 0 && first < second;
         first = pm_cells_next(firsts, first)) {
      const Trial pair = {board, size, {first, second}, pm_cells_and(seen, peers[first])};
      if (size == 2)
        try_cells(pair, PM_TECHNIQUE_ALIGNED_PAIR_EXCLUSION, collector);
      else
        try_thirds(&pair, small, collector);
    }
  }
}
