#include "engine/logic/rating.h"

#include "engine/logic/chains/chains.h"
#include "engine/logic/digit-templates.h"
#include "engine/logic/finders.h"

enum {
  FIRST_COSTLY_ONE_DIGIT_RATING = 40,
};

/* Most steps remove one candidate, so most of the next search can be skipped. */
typedef struct {
  int n_rows;
  PmChanges *changes; /* For each row: since it last found nothing. */
  PmDigits unchecked; /* The digits that have changed since their templates were checked. */
  PmDigits covered;   /* The digits that their templates cover. */
} Memory;

/* The lowest rating that any row on the scale from this one on can give. */
static int lowest_from(const PmFinderRow *row) {
  int lowest = G_MAXINT;
  for (; row->find; row++)
    if (pm_finder_on_scale(row))
      lowest = MIN(lowest, row->lowest_rating);
  return lowest;
}

static bool stop(PmRating *rating, PmRatingKind kind, int at_least) {
  rating->kind = kind;
  rating->er = MAX(rating->er, at_least);
  return false;
}

/* Rows are not quite in order of rating, so those before this one are searched with no ceiling:
 * a step of theirs comes first even when it is too hard. */
static const PmFinderRow *last_row_within(int ceiling) {
  const PmFinderRow *last = pm_finders;
  for (const PmFinderRow *row = pm_finders; row->find; row++)
    if (pm_finder_on_scale(row) && row->lowest_rating <= ceiling)
      last = row;
  return last;
}

static void take_step(PmBoard *board, const PmStep *step, Memory *memory) {
  const PmGrid before = board->grid;
  pm_board_apply(board, step);
  PmChanges made = {0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (before.cells[cell] != board->grid.cells[cell]) {
      pm_cells_add(&made.cells, cell);
      made.houses |= board->rules->houses_of[cell];
      made.digits |= before.cells[cell] & ~board->grid.cells[cell];
    }
  memory->unchecked |= made.digits;
  memory->covered &= ~made.digits;
  PmChanges *changes = memory->changes;
  for (int i = 0; i < memory->n_rows; i++)
    changes[i] = (PmChanges){pm_cells_or(changes[i].cells, made.cells),
                             changes[i].houses | made.houses, changes[i].digits | made.digits};
}

static PmChanges changes_for(const PmFinderRow *row, const PmBoard *board, Memory *memory) {
  if (row->lowest_rating >= FIRST_COSTLY_ONE_DIGIT_RATING) {
    PM_FOR_EACH_DIGIT (digit, memory->unchecked)
      memory->covered |= pm_templates_cover_digit(board, digit) ? pm_digit_bit(digit) : 0;
    memory->unchecked = 0;
  }
  PmChanges changes = memory->changes[row - pm_finders];
  changes.digits &= ~memory->covered;
  return changes;
}

/* Leaves the next step in the collector, or else says in `rating` why there is none. */
static bool find_step(const PmBoard *board, const PmFinderRow *last, int ceiling, Memory *memory,
                      PmStepCollector *collector, PmRating *rating) {
  for (const PmFinderRow *row = pm_finders; row <= last && !collector->found; row++) {
    if (!pm_finder_on_scale(row))
      continue;
    if (row == last)
      collector->ceiling = ceiling;
    collector->changes = changes_for(row, board, memory);
    row->find(board, row->size, collector);
    if (!collector->found)
      memory->changes[row - pm_finders] = (PmChanges){0};
    if (row->lowest_rating >= PM_FIRST_SLOW_RATING && pm_limit_reached(collector->limit))
      return stop(rating, PM_RATING_CUT_SHORT, lowest_from(row));
  }
  if (collector->found)
    return collector->best.rating <= ceiling ||
           stop(rating, PM_RATING_ABOVE_CEILING, collector->best.rating);
  if (ceiling < PM_NO_CEILING)
    return stop(rating, PM_RATING_ABOVE_CEILING, ceiling + 1);
  return stop(rating, PM_RATING_BEYOND_SCALE, last->lowest_rating);
}

PmRating pm_rate(const PmBoard *board, int ceiling, const PmLimit *limit) {
  const PmFinderRow *last = last_row_within(ceiling);
  PmRating rating = {PM_RATING_EXACT};
  PmBoard current = *board;
  const int n_rows = (int)(last - pm_finders) + 1;
  g_autofree PmChanges *changes = g_new(PmChanges, n_rows);
  for (int i = 0; i < n_rows; i++)
    changes[i] = pm_changes_all();
  Memory memory = {n_rows, changes, PM_ALL_DIGITS};
  g_autoptr(PmChainCache) chains = pm_chain_cache_new(false);
  while (!pm_board_solved(&current)) {
    g_auto(PmStepCollector) collector;
    pm_step_collector_init(&collector, board->rules, PM_SCALE_TECHNIQUES, PM_NO_CEILING, limit);
    collector.chains = chains;
    if (!find_step(&current, last, ceiling, &memory, &collector, &rating))
      break;
    take_step(&current, &collector.best, &memory);
    rating.er = MAX(rating.er, collector.best.rating);
    if (!rating.ed)
      rating.ed = rating.er;
    if (!rating.ep && !pm_cells_equal(current.open, board->open))
      rating.ep = rating.er;
  }
  return rating;
}

PmRating pm_rate_unique(const PmPuzzle *puzzle, int ceiling, const PmLimit *limit) {
  PmBoard board;
  pm_board_init(&board, puzzle, NULL);
  board.unique = true;
  return pm_rate(&board, ceiling, limit);
}

char *pm_tenths_to_string(int tenths) {
  return g_strdup_printf("%d.%d", tenths / 10, tenths % 10);
}

char *pm_rating_to_string(const PmRating *rating) {
  g_autofree char *er = pm_tenths_to_string(rating->er);
  if (rating->kind != PM_RATING_EXACT)
    return g_strconcat(er, "+", NULL);
  g_autofree char *ep = pm_tenths_to_string(rating->ep);
  g_autofree char *ed = pm_tenths_to_string(rating->ed);
  return g_strjoin("/", er, ep, ed, NULL);
}
