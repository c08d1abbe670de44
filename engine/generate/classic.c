/* Fill the cells that may hold a given so that there is one solution, then remove givens in random
 * order, each with its symmetric partner. A removal stands only if the solution stays unique and
 * the puzzle no harder than its level. If the result is too easy, start again. */
#include "engine/generate/classic.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/generate/diagonal.h"
#include "engine/generate/layout-walk.h"
#include "engine/generate/levels.h"
#include "engine/generate/needed-rules.h"
#include "engine/generate/solution.h"
#include "engine/logic/sweep.h"

enum {
  FEWEST_GIVENS = 17, /* Under the standard rules (McGuire, Tugemann and Civario, 2012). */
  FEWEST_GIVENS_OF_VARIANT = PM_DIGITS - 1, /* Or two digits could change places. */
  COMFORTABLE_GIVENS = 32,                  /* No need to go lower, once the level is reached. */
  FEWEST_DIAGONAL_CELLS = 23,               /* With fewer cells, a walk seldom succeeds. */
  PATIENCE = 100,
  MAX_FAILED_WALKS = 300, /* In a row. */
  MAX_ATTEMPTS = 100000,
};

typedef struct {
  const PmClassicOptions *options;
  const PmGeneration *generation;
  PmSearcher *searcher;
  PmRandom random;
  PmPuzzle puzzle;
  PmRating rating;
} Attempt;

const char *pm_symmetry_id(PmSymmetry symmetry) {
  static const char *const ids[PM_N_SYMMETRIES] = {"none", "rotational", "mirror"};
  return ids[symmetry];
}

bool pm_symmetry_from_id(const char *id, PmSymmetry *symmetry, GError **error) {
  for (int each = 0; each < PM_N_SYMMETRIES; each++)
    if (g_str_equal(id, pm_symmetry_id(each))) {
      *symmetry = each;
      return true;
    }
  g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
              _("Unknown symmetry “%s”: the choices are none, rotational and mirror"), id);
  return false;
}

int pm_symmetry_partner(PmSymmetry symmetry, int cell) {
  if (symmetry == PM_SYMMETRY_ROTATIONAL)
    return PM_CELLS - 1 - cell;
  if (symmetry == PM_SYMMETRY_MIRROR)
    return pm_cell_at(pm_cell_row(cell), PM_DIGITS - 1 - pm_cell_column(cell));
  return cell;
}

PmCellSet pm_symmetry_complete(PmSymmetry symmetry, PmCellSet cells) {
  PmCellSet both = cells;
  PM_FOR_EACH_CELL (cell, cells)
    pm_cells_add(&both, pm_symmetry_partner(symmetry, cell));
  return both;
}

static PmCellSet allowed_cells(const PmClassicOptions *options) {
  return pm_cells_minus(pm_cells_all(), pm_symmetry_complete(options->symmetry, options->blank));
}

/* Two such lines could change places in any solution. */
static bool has_swappable_blank_lines(PmCellSet allowed) {
  const PmHouse *lines = pm_rules_get(PM_STANDARD_RULES)->houses;
  for (int first = 0; first < PM_FIRST_REGION; first += 3) {
    int n_blank = 0;
    for (int line = first; line < first + 3; line++)
      n_blank += !pm_cells_overlap(lines[line].set, allowed);
    if (n_blank > 1)
      return true;
  }
  return false;
}

bool pm_check_blank_lines(PmVariants variants, PmCellSet allowed, GError **error) {
  if (!pm_variants_are_standard(variants) || !has_swappable_blank_lines(allowed))
    return true;
  g_set_error_literal(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                      _("The pattern leaves two lines of one band or stack blank, so they could "
                        "change places in any solution"));
  return false;
}

bool pm_classic_check_options(const PmClassicOptions *options, GError **error) {
  const PmCellSet allowed = allowed_cells(options);
  const int count = pm_cells_count(allowed);
  const int fewest =
      !pm_variants_are_standard(options->variants) ? FEWEST_GIVENS_OF_VARIANT : FEWEST_GIVENS;
  if (count < fewest)
    g_set_error(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                ngettext("The pattern and the symmetry leave room for %1$d given, and a puzzle "
                         "needs at least %2$d",
                         "The pattern and the symmetry leave room for %1$d givens, and a puzzle "
                         "needs at least %2$d",
                         count),
                count, fewest);
  else
    return pm_check_blank_lines(options->variants, allowed, error);
  return false;
}

static bool is_expert_or_above(const PmClassicOptions *options) {
  return options->has_level && options->level >= PM_LEVEL_EXPERT;
}

/* A variant needs so few givens that its puzzles are often hard on any layout. */
static bool wants_diagonal_layout(const PmClassicOptions *options) {
  return is_expert_or_above(options) && pm_variants_are_standard(options->variants);
}

/* One arrangement in each box, or in each box of a pair with its image in the other. */
static PmCellSet draw_diagonal_cells(Attempt *attempt) {
  const PmSymmetry symmetry = attempt->options->symmetry;
  PmCellSet cells = {0};
  for (int box = 0; box < PM_DIGITS; box++) {
    const int arrangement = 1 + pm_random_below(&attempt->random, PM_ARRANGEMENTS);
    const PmCellSet drawn = pm_box_cells(box, pm_arrangement_slots(arrangement));
    PM_FOR_EACH_CELL (cell, drawn)
      if (pm_cell_box(pm_symmetry_partner(symmetry, cell)) >= box)
        pm_cells_add(&cells, cell);
  }
  return pm_symmetry_complete(symmetry, cells);
}

/* Fills the allowed cells with givens that have one solution. */
static bool fill_allowed_cells(Attempt *attempt) {
  const PmClassicOptions *options = attempt->options;
  PmCellSet allowed = allowed_cells(options);
  if (wants_diagonal_layout(options)) {
    const PmCellSet diagonal = pm_cells_and(allowed, draw_diagonal_cells(attempt));
    allowed = pm_cells_count(diagonal) >= FEWEST_DIAGONAL_CELLS ? diagonal : allowed;
  }
  attempt->puzzle = pm_puzzle_from_givens(options->variants, &(PmValues){0});
  if (pm_cells_equal(allowed, pm_cells_all()))
    return pm_random_solution(pm_rules_get(options->variants), &attempt->puzzle.offered,
                              &attempt->random, attempt->generation, &attempt->puzzle.givens);

  PmWalk walk = {.variants = options->variants,
                 .searcher = attempt->searcher,
                 .random = &attempt->random,
                 .limit = attempt->generation->limit};
  PM_FOR_EACH_CELL (cell, allowed)
    walk.permitted.cells[cell] = PM_ALL_DIGITS;
  return pm_walk_to_unique(&walk, PATIENCE, &attempt->puzzle.givens);
}

static PmBoard board_of(const PmPuzzle *puzzle) {
  PmBoard board;
  pm_board_init(&board, puzzle, NULL);
  board.unique = true;
  return board;
}

static bool is_solved_within(const Attempt *attempt, const PmPuzzle *puzzle, int ceiling) {
  PmBoard board = board_of(puzzle);
  return pm_sweep(&board, PM_SCALE_TECHNIQUES, ceiling, attempt->generation->limit);
}

static bool is_unique_within_level(const Attempt *attempt, const PmPuzzle *puzzle) {
  const PmClassicOptions *options = attempt->options;
  const PmGrid grid = pm_puzzle_candidates(puzzle);
  if (pm_searcher_solve(attempt->searcher, &grid, attempt->generation->limit).verdict !=
      PM_VERDICT_UNIQUE)
    return false;
  return !options->has_level || is_expert_or_above(options) ||
         is_solved_within(attempt, puzzle, pm_level_highest(options->level));
}

/* A pattern is kept as whole as the level allows. */
static bool has_few_enough_givens(const Attempt *attempt) {
  const PmClassicOptions *options = attempt->options;
  if (pm_values_count(&attempt->puzzle.givens) > COMFORTABLE_GIVENS ||
      is_expert_or_above(options) ||
      !pm_needs_its_rules(&attempt->puzzle, attempt->generation->limit))
    return false;
  if (!options->has_level)
    return !pm_cells_empty(options->blank);
  return !is_solved_within(attempt, &attempt->puzzle, pm_level_lowest(options->level) - 1);
}

static void remove_givens(Attempt *attempt) {
  int order[PM_CELLS];
  pm_random_order(&attempt->random, order, PM_CELLS);
  for (int i = 0; i < PM_CELLS; i++) {
    const int cell = order[i], partner = pm_symmetry_partner(attempt->options->symmetry, cell);
    if (partner < cell || !attempt->puzzle.givens.cells[cell])
      continue;
    if (has_few_enough_givens(attempt))
      return;
    PmPuzzle fewer = attempt->puzzle;
    fewer.givens.cells[cell] = fewer.givens.cells[partner] = 0;
    if (is_unique_within_level(attempt, &fewer))
      attempt->puzzle = fewer;
  }
}

static bool rate(Attempt *attempt) {
  const PmClassicOptions *options = attempt->options;
  const PmBoard board = board_of(&attempt->puzzle);
  const PmLevel level = options->has_level ? options->level : PM_LEVEL_EXTREME;
  return pm_rate_for_level(&board, level, attempt->generation->limit, &attempt->rating) ||
         !options->has_level;
}

static bool find_in_allowed_cells(Attempt *attempt, GError **error) {
  int n_failed_walks = 0;
  for (int i = 0; i < MAX_ATTEMPTS && n_failed_walks < MAX_FAILED_WALKS; i++) {
    const bool filled = fill_allowed_cells(attempt);
    n_failed_walks = filled ? 0 : n_failed_walks + 1;
    if (filled)
      remove_givens(attempt);
    const bool found =
        filled && pm_needs_its_rules(&attempt->puzzle, attempt->generation->limit) && rate(attempt);
    if (pm_limit_set_error_if_reached(attempt->generation->limit, error))
      return false;
    if (found)
      return true;
    pm_progress_restart(attempt->generation->progress);
  }
  g_set_error_literal(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                      _("No such puzzle was found: allow more cells, or try another level"));
  return false;
}

static bool find_on_diagonal_layout(Attempt *attempt, GError **error) {
  PmDiagonalOptions diagonal = PM_DIAGONAL_DEFAULTS;
  diagonal.has_level = true;
  diagonal.level = attempt->options->level;
  if (!pm_diagonal_find(&diagonal, &attempt->random, attempt->generation, &attempt->puzzle, error))
    return false;
  rate(attempt);
  return !pm_limit_set_error_if_reached(attempt->generation->limit, error);
}

PmRecord *pm_classic(const PmClassicOptions *options, const PmGeneration *generation,
                     GError **error) {
  if (!pm_classic_check_options(options, error))
    return NULL;
  g_autoptr(PmSearcher) searcher =
      pm_searcher_new(pm_rules_get(options->variants), generation->solver);
  const PmLevel stream = options->has_level ? options->level : PM_N_LEVELS;
  Attempt attempt = {options, generation, searcher, pm_random_for_level(generation, stream)};
  const bool is_free = options->symmetry == PM_SYMMETRY_NONE && pm_cells_empty(options->blank);
  if (!(is_free && wants_diagonal_layout(options) ? find_on_diagonal_layout(&attempt, error)
                                                  : find_in_allowed_cells(&attempt, error)))
    return NULL;
  PmRecord *record = pm_generation_finish(generation, &attempt.puzzle, PM_CLASSIC_METHOD,
                                          pm_version_under(options->variants, PM_CLASSIC_VERSION));
  record->rating = pm_rating_to_string(&attempt.rating);
  return record;
}
