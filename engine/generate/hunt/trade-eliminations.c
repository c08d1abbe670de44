/* An elimination is a candidate that the puzzle lacks. In a puzzle with one solution it is needed
 * exactly if some solution appears when it is put back, and such a solution must use it. So every
 * question here is a search with that candidate placed, which is short.
 *
 * A trade puts one elimination back, which lets in more solutions, and looks for another candidate
 * that all of them but one use. It never lists them all: it guesses from a sample, and a wrong
 * guess adds to the sample. Afterwards every elimination is tested again, since some may now be
 * spare.
 *
 *  - Between calls the puzzle has exactly one solution, the one stored with it.
 *  - A search that runs out of budget counts as "needed" or as a failed trade, never as a proof.
 *  - A remembered rival is checked against the grid before each use, so it cannot go stale. */
#include "engine/generate/hunt/trade-eliminations.h"

enum {
  RIVALS_KEPT = 4,
  MOST_KNOWN = 64,
};

/* Solutions that one elimination alone kept out when they were found, less that candidate. While
 * one of them fits the grid, the elimination is needed, and no search has to show it. */
typedef struct {
  PmGrid grids[RIVALS_KEPT];
  guint count;
} Rivals;

struct PmTrader {
  PmSearcher *searcher;
  PmRandom *random;
  Rivals rivals[PM_CANDIDATES];
};

/* Some solutions of a grid that has several. */
typedef struct {
  PmValues solutions[MOST_KNOWN];
  int count;
  guint8 uses[PM_CANDIDATES];
} Sample;

PmTrader *pm_trader_new(PmSearcher *searcher, PmRandom *random) {
  PmTrader *trader = g_new0(PmTrader, 1);
  trader->searcher = searcher;
  trader->random = random;
  return trader;
}

void pm_trader_free(PmTrader *trader) {
  g_free(trader);
}

static void toggle(PmGrid *grid, int candidate) {
  grid->cells[pm_candidate_cell(candidate)] ^= pm_digit_bit(pm_candidate_digit(candidate));
}

static PmGrid force(const PmGrid *grid, int candidate) {
  PmGrid forced = *grid;
  forced.cells[pm_candidate_cell(candidate)] = pm_digit_bit(pm_candidate_digit(candidate));
  return forced;
}

static int list_eliminations(const PmGrid *grid, int *eliminations) {
  int count = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, PM_ALL_DIGITS & ~grid->cells[cell])
      eliminations[count++] = pm_candidate(cell, digit);
  return count;
}

static bool fits(const PmGrid *rival, const PmGrid *grid) {
  PmDigits outside = 0;
  for (int cell = 0; cell < PM_CELLS - 1; cell++) /* A round number, for vector instructions. */
    outside |= rival->cells[cell] & ~grid->cells[cell];
  return !outside && !(rival->cells[PM_CELLS - 1] & ~grid->cells[PM_CELLS - 1]);
}

static bool is_needed(PmTrader *trader, const PmGrid *grid, int elimination) {
  Rivals *rivals = &trader->rivals[elimination];
  for (guint i = 0; i < MIN(rivals->count, RIVALS_KEPT); i++)
    if (fits(&rivals->grids[i], grid))
      return true;

  const PmGrid forced = force(grid, elimination);
  const PmTally tally = pm_searcher_count(trader->searcher, &forced, 1, NULL);
  if (tally.count == 0)
    return tally.interrupted;
  PmGrid *rival = &rivals->grids[rivals->count++ % RIVALS_KEPT];
  *rival = pm_grid_from_values(&tally.solutions[0]);
  toggle(rival, elimination);
  return true;
}

void pm_trader_minimize(PmTrader *trader, PmGrid *grid) {
  int eliminations[PM_CANDIDATES], order[PM_CANDIDATES];
  const int count = list_eliminations(grid, eliminations);
  pm_random_order(trader->random, order, count);
  for (int i = 0; i < count; i++)
    if (!is_needed(trader, grid, eliminations[order[i]]))
      toggle(grid, eliminations[order[i]]);
}

static void sample_add(Sample *sample, const PmValues *solution) {
  for (int i = 0; i < sample->count; i++)
    if (pm_values_equal(&sample->solutions[i], solution))
      return;
  sample->solutions[sample->count++] = *solution;
  for (int cell = 0; cell < PM_CELLS; cell++)
    sample->uses[pm_candidate(cell, solution->cells[cell])]++;
}

/* At random among those that most of the sample uses, but not all; or -1. */
static int choose_commonest(const Sample *sample, int spared, PmRandom *random) {
  int choices[PM_CANDIDATES], count = 0, most = 1;
  for (int candidate = 0; candidate < PM_CANDIDATES; candidate++) {
    const int uses = sample->uses[candidate];
    if (uses < most || uses == sample->count || candidate == spared)
      continue;
    if (uses > most)
      count = 0;
    most = uses;
    choices[count++] = candidate;
  }
  return count ? choices[pm_random_below(random, count)] : -1;
}

typedef enum {
  STUCK,
  NARROWED,
  UNIQUE,
} Result;

/* A grid with one elimination undone. Every solution but the old one uses the restored candidate,
 * so searches start from it, which makes them far shorter. */
typedef struct {
  PmSolved next;
  int restored;
} Trade;

static PmTally find_two(const PmTrader *trader, const Trade *trade) {
  const PmGrid old = pm_grid_from_values(&trade->next.solution);
  const bool old_fits = fits(&old, &trade->next.puzzle.offered);
  const PmGrid forced = force(&trade->next.puzzle.offered, trade->restored);
  PmTally tally = pm_searcher_count(trader->searcher, &forced, 2 - old_fits, NULL);
  if (old_fits)
    pm_tally_add(&tally, &trade->next.solution);
  return tally;
}

/* Only a candidate that all known solutions but one use can leave a single solution. Each that
 * fails yields more solutions, which rule out most of the others. When none is left, the commonest
 * candidate goes. */
static Result eliminate_one(const PmTrader *trader, Trade *trade) {
  Sample sample = {0};
  PmTally tally = find_two(trader, trade);
  while (tally.count == 2 && sample.count + 2 <= MOST_KNOWN) {
    sample_add(&sample, &tally.solutions[0]);
    sample_add(&sample, &tally.solutions[1]);
    const int candidate = choose_commonest(&sample, trade->restored, trader->random);
    if (candidate < 0)
      return STUCK;
    toggle(&trade->next.puzzle.offered, candidate);
    if (sample.uses[candidate] < sample.count - 1)
      return NARROWED;
    tally = find_two(trader, trade);
    if (tally.count == 1 && !tally.interrupted) {
      trade->next.solution = tally.solutions[0];
      return UNIQUE;
    }
    toggle(&trade->next.puzzle.offered, candidate);
  }
  return STUCK;
}

bool pm_trader_step(PmTrader *trader, PmSolved *solved, int most) {
  int eliminations[PM_CANDIDATES];
  const int count = list_eliminations(&solved->puzzle.offered, eliminations);
  Trade trade = {*solved, eliminations[pm_random_below(trader->random, count)]};
  toggle(&trade.next.puzzle.offered, trade.restored);

  Result result = NARROWED;
  for (int i = 0; i < most && result == NARROWED; i++)
    result = eliminate_one(trader, &trade);
  if (result != UNIQUE)
    return false;
  *solved = trade.next;
  pm_trader_minimize(trader, &solved->puzzle.offered);
  return true;
}
