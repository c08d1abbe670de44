/* ALS-XZ: two almost locked sets with a restricted common. The wings of four to seven cells are
 * the case in which one set is a single cell. */
#include <glib/gi18n-lib.h>

#include "engine/logic/patterns/almost-locked.h"
#include "engine/logic/patterns/links.h"
#include "engine/logic/patterns/patterns.h"
#include "engine/logic/wording.h"

#define COMMON                                                                                     \
  .look = N_("Count the digits in set A ({first_cells}) and in set B ({second_cells})."),          \
  .notation =                                                                                      \
      "A=({first_digits}){first_cells}, B=({second_digits}){second_cells}, X={key_digits}",        \
  .look_cells = PM_ROLE_BIT(FIRST) | PM_ROLE_BIT(SECOND),                                          \
  .sets = PM_ROLE_BIT(FIRST) | PM_ROLE_BIT(SECOND), .write_branch = pm_write_sequence

static const PmWording single_wording = {
    .sentence = N_("Set A ({first_cells}) has {first_digits}, just one digit more than it has "
                   "cells, and set B ({second_cells}) likewise has {second_digits}. Every "
                   "{key_digits} in A sees every {key_digits} in B, so one set goes without it and "
                   "needs all its other digits. Either way, A or B holds {remove_digits}, so no "
                   "cell that sees all its places in both can. Remove {remove}."),
    COMMON};

static const PmWording double_wording = {
    .sentence = N_("Set A ({first_cells}) has {first_digits}, just one digit more than it has "
                   "cells, and set B ({second_cells}) likewise has {second_digits}. Neither of "
                   "{key_digits} can be in both sets, and neither set can lose both. So each set "
                   "takes one, and needs all its other digits. Remove {remove}."),
    COMMON};

typedef struct {
  const PmBoard *board;
  const PmAls *a;
  const PmAls *b;
  PmDigits links;
} Pair;

static void draw_links(const Pair *pair, PmDigits targets, PmStep *step) {
  const PmBoard *board = pair->board;
  const int link = pm_digits_first(pair->links);
  const PmDigits second_link = pair->links & (pair->links - 1);
  const int end = pm_digits_first(second_link ? second_link : targets);
  const PmClaim line[] = {
      pm_als_claim(board, pair->a, end, false), pm_als_claim(board, pair->a, link, true),
      pm_als_claim(board, pair->b, link, false), pm_als_claim(board, pair->b, end, true),
      pm_als_claim(board, pair->a, end, false)};
  pm_step_add_sequence(step, line, second_link ? 5 : 4);
  pm_als_name_link(step, 0, pair->a);
  pm_als_name_link(step, 2, pair->b);
}

/* Of equal ratings, the one that removes most comes first. */
static void try_pair(const Pair *pair, PmTechnique technique, int rating,
                     PmStepCollector *collector) {
  const bool doubly = pm_count_nine(pair->links) > 1;
  const PmDigits targets = pm_als_targets(pair->a, pair->b, doubly ? pair->links : ~pair->links);
  const PmDigits locked = doubly ? (pair->a->exposed | pair->b->exposed) & ~pair->links : 0;
  if (!targets && !locked)
    return;

  PmStep step = {.technique = technique,
                 .rating = rating,
                 .wording = doubly ? &double_wording : &single_wording};
  pm_als_remove(&step, pair->a, pair->b, targets);
  pm_als_remove(&step, pair->a, pair->a, locked);
  pm_als_remove(&step, pair->b, pair->b, locked);
  const int cost = -pm_grid_count(&step.candidates[PM_ROLE_REMOVE]);
  if (!pm_step_collector_wants(collector, technique, rating, cost))
    return;
  pm_als_mark(&step, PM_ROLE_FIRST, pair->board, pair->a, pair->links);
  pm_als_mark(&step, PM_ROLE_SECOND, pair->board, pair->b, pair->links);
  draw_links(pair, targets, &step);
  pm_step_collector_offer(collector, &step, cost);
}

static int xz_rating(int cells) {
  return pm_technique_lowest_rating(PM_TECHNIQUE_ALS_XZ) + 2 * MAX(cells - 4, 0);
}

void pm_find_als_xz(const PmBoard *board, int size, PmStepCollector *collector) {
  g_autoptr(GArray) sets = pm_als_gather(board, 1, PM_LARGEST_ALS);
  for (guint i = 0; i < sets->len; i++) {
    const PmAls *a = &g_array_index(sets, PmAls, i);
    for (guint j = 0; j < i; j++) {
      const PmAls *b = &g_array_index(sets, PmAls, j);
      const int rating = xz_rating(a->size + b->size);
      if (!pm_step_collector_open(collector, rating, G_MININT))
        break;
      const Pair pair = {board, a, b, pm_als_links(board, a, b)};
      /* Two sets in one house are a naked subset, or nothing. */
      if (pair.links && !pm_cells_within(b->cells, board->rules->houses[a->house].set))
        try_pair(&pair, PM_TECHNIQUE_ALS_XZ, rating, collector);
    }
  }
}

/* The scale rates the two smaller wings by their largest cell: the middle sizes are hardest. */
static int wing_surcharge(const PmBoard *board, const PmAls *als) {
  static const int by_largest[2][6] = {{[3] = 1}, {[2] = 1, [3] = 2, [4] = 1}};
  int largest = 0;
  PM_FOR_EACH_CELL (cell, als->cells)
    largest = MAX(largest, pm_count_nine(board->grid.cells[cell]));
  return als->size <= 4 ? by_largest[als->size - 3][largest] : 0;
}

/* The cells that are linked to the body by some digit, and have no digit that it lacks. */
static PmCellSet possible_tips(const PmBoard *board, const PmAls *body) {
  PmCellSet linked = {0};
  PmCellSet foreign = {0};
  for (int digit = 1; digit <= PM_DIGITS; digit++) {
    linked = pm_cells_or(linked, body->seen[digit]);
    if (!(body->digits & pm_digit_bit(digit)))
      foreign = pm_cells_or(foreign, board->places[digit]);
  }
  return pm_cells_minus(linked, foreign);
}

void pm_find_large_wings(const PmBoard *board, int size, PmStepCollector *collector) {
  static const PmTechnique by_size[] = {PM_TECHNIQUE_WXYZ_WING, PM_TECHNIQUE_VWXYZ_WING,
                                        PM_TECHNIQUE_UVWXYZ_WING, PM_TECHNIQUE_TUVWXYZ_WING};
  const PmTechnique technique = by_size[size - 4];
  const PmCellSet bivalue = pm_board_cells_of_size(board, 2);
  if (pm_cells_empty(bivalue))
    return;
  /* A new wing has a new tip, or else a new body. */
  const PmCellSet changed = collector->changes.cells;
  const PmCellSet new_tips = pm_cells_and(bivalue, changed);
  g_autoptr(GArray) bodies =
      pm_als_gather_near(board, changed, pm_board_digits(board, new_tips), size - 1, size - 1);
  for (guint i = 0; i < bodies->len; i++) {
    const PmAls *body = &g_array_index(bodies, PmAls, i);
    const PmCellSet tips = pm_cells_and(pm_cells_overlap(body->cells, changed) ? bivalue : new_tips,
                                        possible_tips(board, body));
    PM_FOR_EACH_CELL (cell, tips) {
      const PmAls tip = pm_als_of_cell(board, cell);
      const Pair pair = {board, body, &tip, pm_als_links(board, body, &tip)};
      if (pair.links)
        try_pair(&pair, technique,
                 pm_technique_lowest_rating(technique) + wing_surcharge(board, body), collector);
    }
  }
}
