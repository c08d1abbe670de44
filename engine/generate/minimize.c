#include "engine/generate/minimize.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"

/* A unique puzzle whose clues are being questioned. */
typedef struct {
  PmPuzzle puzzle;
  bool classic;
  PmSearcher *searcher;
  const PmLimit *limit;
  int clues[PM_CANDIDATES]; /* As it was at the start. */
  int n_clues;
} Audit;

static void audit_clear(Audit *audit) {
  pm_searcher_free(audit->searcher);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Audit, audit_clear)

static bool require_unique(Audit *audit, const PmGrid *grid, GError **error) {
  const PmOutcome outcome = pm_searcher_solve(audit->searcher, grid, audit->limit);
  const PmVerdict verdict = outcome.verdict;
  /* A rival often differs from the solution in a few cells only. */
  pm_searcher_prefer(audit->searcher, &outcome.solutions[0]);
  if (verdict == PM_VERDICT_UNKNOWN)
    pm_limit_set_error_if_reached(audit->limit, error);
  else if (verdict != PM_VERDICT_UNIQUE)
    g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID,
                        verdict == PM_VERDICT_NONE ? _("The puzzle has no solution")
                                                   : _("The puzzle has several solutions"));
  return verdict == PM_VERDICT_UNIQUE;
}

static bool audit_begin(Audit *audit, const PmPuzzle *puzzle, const PmGeneration *generation,
                        GError **error) {
  const PmGrid grid = pm_puzzle_candidates(puzzle);
  audit->classic = pm_puzzle_is_classic(puzzle);
  audit->puzzle = audit->classic ? *puzzle : pm_puzzle_from_candidates(puzzle->variants, &grid);
  audit->searcher = pm_searcher_new(pm_puzzle_rules(puzzle), generation->solver);
  audit->limit = generation->limit;
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const PmDigits clues = audit->classic ? pm_digit_bit(puzzle->givens.cells[cell])
                                          : PM_ALL_DIGITS & ~grid.cells[cell];
    PM_FOR_EACH_DIGIT (digit, clues)
      audit->clues[audit->n_clues++] = pm_candidate(cell, digit);
  }
  return require_unique(audit, &grid, error);
}

static PmPuzzle without_clue(const Audit *audit, int clue) {
  PmPuzzle puzzle = audit->puzzle;
  if (audit->classic)
    puzzle.givens.cells[pm_candidate_cell(clue)] = 0;
  else
    pm_grid_add(&puzzle.offered, pm_candidate_cell(clue), pm_candidate_digit(clue));
  return puzzle;
}

/* A second solution would have to go against the clue, so the search looks for that alone. This is
 * much less work than counting to two. */
static bool test_clue(Audit *audit, int clue, bool *spare, GError **error) {
  const int cell = pm_candidate_cell(clue), digit = pm_candidate_digit(clue);
  const PmPuzzle loosened = without_clue(audit, clue);
  PmGrid grid = pm_puzzle_candidates(&loosened);
  if (audit->classic)
    pm_grid_remove(&grid, cell, digit);
  else
    grid.cells[cell] = pm_digit_bit(digit);

  const PmTally rivals = pm_searcher_count(audit->searcher, &grid, 1, audit->limit);
  *spare = rivals.count == 0;
  return !pm_limit_set_error_if_reached(audit->limit, error);
}

/* One pass is enough: a rival solution survives the loss of other clues. */
bool pm_drop_spare_clues_outside(PmPuzzle *puzzle, PmCellSet kept, PmRandom *random,
                                 const PmGeneration *generation, GError **error) {
  g_auto(Audit) audit = {0};
  if (!audit_begin(&audit, puzzle, generation, error))
    return false;
  int order[PM_CANDIDATES];
  pm_random_order(random, order, audit.n_clues);
  for (int i = 0; i < audit.n_clues; i++) {
    pm_progress_set(generation->progress, i, audit.n_clues);
    const int clue = audit.clues[order[i]];
    if (pm_cells_has(kept, pm_candidate_cell(clue)))
      continue;
    bool spare;
    if (!test_clue(&audit, clue, &spare, error))
      return false;
    if (spare)
      audit.puzzle = without_clue(&audit, clue);
    pm_generation_report(generation, spare ? PM_GENERATOR_RESTORED : PM_GENERATOR_NEEDED, clue,
                         &audit.puzzle);
  }
  *puzzle = audit.puzzle;
  return true;
}

bool pm_drop_spare_clues(PmPuzzle *puzzle, PmRandom *random, const PmGeneration *generation,
                         GError **error) {
  return pm_drop_spare_clues_outside(puzzle, (PmCellSet){0}, random, generation, error);
}

PmRecord *pm_minimize(const PmPuzzle *puzzle, const PmGeneration *generation, GError **error) {
  PmPuzzle minimal = *puzzle;
  PmRandom random = pm_generation_random(generation);
  if (!pm_drop_spare_clues(&minimal, &random, generation, error))
    return NULL;
  return pm_generation_finish(generation, &minimal, PM_MINIMIZE_METHOD, PM_MINIMIZE_VERSION);
}

static bool collect_spare_clues(const PmPuzzle *puzzle, const PmGeneration *generation, int wanted,
                                PmGrid *found, GError **error) {
  g_auto(Audit) audit = {0};
  if (!audit_begin(&audit, puzzle, generation, error))
    return false;
  *found = (PmGrid){0};
  for (int i = 0; i < audit.n_clues && wanted > 0; i++) {
    const int clue = audit.clues[i];
    bool spare;
    if (!test_clue(&audit, clue, &spare, error))
      return false;
    if (spare) {
      pm_grid_add(found, pm_candidate_cell(clue), pm_candidate_digit(clue));
      wanted--;
    }
  }
  return true;
}

bool pm_find_spare_clues(const PmPuzzle *puzzle, PmSolver solver, const PmLimit *limit,
                         PmGrid *spare, GError **error) {
  const PmGeneration generation = {.solver = solver, .limit = limit};
  return collect_spare_clues(puzzle, &generation, PM_CANDIDATES, spare, error);
}

bool pm_check_minimal(const PmPuzzle *puzzle, PmSolver solver, const PmLimit *limit, bool *minimal,
                      GError **error) {
  const PmGeneration generation = {.solver = solver, .limit = limit};
  PmGrid spare;
  if (!collect_spare_clues(puzzle, &generation, 1, &spare, error))
    return false;
  *minimal = pm_grid_count(&spare) == 0;
  return true;
}
