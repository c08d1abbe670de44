/* A map is a cover of the board by compact pieces of nine cells.
 *
 * The best-looking maps are the same upside down, so those are tried first, until one has a
 * solution. Under strict rules hardly any has. Then the solution comes first, filled in without
 * regions, and the map is made of pieces that hold nine different digits of it. */
#include "engine/generate/jigsaw.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "engine/core/error.h"
#include "engine/core/region-map.h"
#include "engine/core/rule-set.h"
#include "engine/search/templates.h"

enum {
  FRAME = 5,           /* A piece fits a square of this side. */
  COMPACT_JOINTS = 10, /* Edges between its cells: a box has 12, and a snake 8. */
  LOOSE_JOINTS = 9,
  SYMMETRIC_TRIES = 12,
  COMPACT_TRIES = 40,
  MOST_TRIES = 400,
  BUDGET = 2 * 1000 * 1000,
};

/* A shape is a bit for each cell of the frame, in reading order. */
enum {
  TOP_ROW = 0x1f,
  LEFT_COLUMN = 0x108421,
  RIGHT_COLUMN = LEFT_COLUMN << (FRAME - 1),
};

static int count_joints(guint32 shape) {
  return __builtin_popcount(shape & (shape & ~LEFT_COLUMN) >> 1) +
         __builtin_popcount(shape & shape >> FRAME);
}

static bool is_connected(guint32 shape) {
  guint32 reached = shape & -shape;
  for (int step = 1; step < PM_DIGITS; step++)
    reached |= shape & ((reached & ~LEFT_COLUMN) >> 1 | (reached & ~RIGHT_COLUMN) << 1 |
                        reached >> FRAME | reached << FRAME);
  return reached == shape;
}

/* The next larger number with as many bits. */
static guint32 next_shape(guint32 shape) {
  const guint32 carried = shape + (shape & -shape);
  return carried | (shape ^ carried) >> (2 + __builtin_ctz(shape));
}

static void add_pieces(guint32 shape, GArray *pieces) {
  for (int corner = 0; corner < PM_CELLS; corner++) {
    PmCellSet piece = {0};
    PM_FOR_EACH_BIT (bit, shape) {
      const int row = pm_cell_row(corner) + bit / FRAME;
      const int column = pm_cell_column(corner) + bit % FRAME;
      if (row < PM_DIGITS && column < PM_DIGITS)
        pm_cells_add(&piece, pm_cell_at(row, column));
    }
    if (pm_cells_count(piece) == PM_DIGITS)
      g_array_append_val(pieces, piece);
  }
}

/* Squares are left out, or the boxes would come back. */
static GArray *list_pieces(int least_joints) {
  enum {
    SQUARE = 0x1ce7
  };
  GArray *pieces = g_array_new(FALSE, FALSE, sizeof(PmCellSet));
  for (guint32 shape = PM_ALL_DIGITS; shape < 1U << FRAME * FRAME; shape = next_shape(shape))
    if (shape & TOP_ROW && shape & LEFT_COLUMN && count_joints(shape) >= least_joints &&
        shape != SQUARE && is_connected(shape))
      add_pieces(shape, pieces);
  return pieces;
}

static const GArray *shared_pieces(bool compact) {
  static GArray *lists[2];
  if (g_once_init_enter(&lists[compact]))
    g_once_init_leave(&lists[compact], list_pieces(compact ? COMPACT_JOINTS : LOOSE_JOINTS));
  return lists[compact];
}

static PmCellSet upside_down(PmCellSet cells) {
  PmCellSet turned = {0};
  PM_FOR_EACH_CELL (cell, cells)
    pm_cells_add(&turned, PM_CELLS - 1 - cell);
  return turned;
}

/* Each piece together with its image, which it must not overlap unless it is its own. */
static GArray *list_symmetric_sets(void) {
  const GArray *pieces = shared_pieces(true);
  GArray *sets = g_array_new(FALSE, FALSE, sizeof(PmCellSet));
  for (guint i = 0; i < pieces->len; i++) {
    const PmCellSet piece = g_array_index(pieces, PmCellSet, i), image = upside_down(piece);
    const PmCellSet both = pm_cells_or(piece, image);
    if (pm_cells_equal(piece, image) ||
        (!pm_cells_overlap(piece, image) && pm_cells_first(piece) < pm_cells_first(image)))
      g_array_append_val(sets, both);
  }
  return sets;
}

/* Numbers the connected parts of the sets in reading order, as people would. False if a piece
 * touches its image, and so makes one part with it. */
static bool take_regions(const guint8 *sets, PmVariants *variants) {
  memset(variants->regions, 0, PM_CELLS);
  int count = 0;
  for (int cell = 0; cell < PM_CELLS; cell++) {
    if (variants->regions[cell])
      continue;
    const PmCellSet piece = pm_cells_piece(pm_map_cells(sets, sets[cell]), cell);
    count++;
    PM_FOR_EACH_CELL (member, piece)
      variants->regions[member] = count;
  }
  return count == PM_DIGITS;
}

static bool fill(PmVariants variants, const PmCoverSearch *search, PmValues *solution) {
  PmRules storage;
  return pm_fill_empty_board(pm_rules_peek(variants, &storage), search, solution) == PM_COVER_FOUND;
}

static bool draw_symmetric(PmVariants *variants, const PmCoverSearch *search) {
  g_autoptr(GArray) sets = list_symmetric_sets();
  guint8 map[PM_CELLS];
  PmValues solution;
  for (int tries = 0; tries < SYMMETRIC_TRIES; tries++)
    if (pm_cover_board(sets, search, map) == PM_COVER_FOUND && take_regions(map, variants) &&
        fill(*variants, search, &solution))
      return true;
  return false;
}

static bool draw_around_solution(PmVariants *variants, const GArray *pieces,
                                 const PmCoverSearch *search) {
  PmValues solution;
  if (!fill(pm_variants_without_regions(*variants), search, &solution))
    return false;
  g_autoptr(GArray) fitting = g_array_new(FALSE, FALSE, sizeof(PmCellSet));
  for (guint i = 0; i < pieces->len; i++) {
    const PmCellSet piece = g_array_index(pieces, PmCellSet, i);
    PmDigits digits = 0;
    PM_FOR_EACH_CELL (cell, piece)
      digits |= pm_digit_bit(solution.cells[cell]);
    if (digits == PM_ALL_DIGITS)
      g_array_append_val(fitting, piece);
  }
  guint8 map[PM_CELLS];
  return pm_cover_board(fitting, search, map) == PM_COVER_FOUND && take_regions(map, variants);
}

bool pm_draw_jigsaw(PmVariants *variants, PmRandom *random, const PmLimit *limit, GError **error) {
  const PmCoverSearch search = {random, BUDGET, limit};
  PmVariants drawn = *variants;
  bool found = draw_symmetric(&drawn, &search);
  for (int tries = 0; !found && tries < MOST_TRIES && !pm_limit_reached(limit); tries++)
    found = draw_around_solution(&drawn, shared_pieces(tries < COMPACT_TRIES), &search);
  if (pm_limit_set_error_if_reached(limit, error))
    return false;
  if (found)
    *variants = drawn;
  else
    g_set_error_literal(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                        _("No compact regions were found that suit the other rules"));
  return found;
}
