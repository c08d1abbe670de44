#include "engine/game/drawn-chain.h"
#include "engine/game/review.h"
#include "tests/game/random-play.h"

static void test_faults(void) {
  PmGrid offered = pm_grid_full();
  offered.cells[8] = pm_digit_bit(4);
  for (int column = 1; column < PM_DIGITS; column++)
    pm_grid_remove(&offered, pm_cell_at(5, column), 4);
  const PmPuzzle puzzle = pm_puzzle_from_candidates(PM_STANDARD_RULES, &offered);
  const PmPosition position = {.placed.cells = {[0] = 4, [1] = 4}};

  const PmFaults faults = pm_review_faults(&position, &puzzle);
  g_assert_true(pm_cells_equal(faults.conflicts, pm_cells_or(pm_cells_of(0), pm_cells_of(1))));
  g_assert_true(pm_cells_equal(faults.dead_cells, pm_cells_of(8)));
  g_assert_cmphex(faults.missing[5], ==, pm_digit_bit(4));
  g_assert_cmphex(faults.missing[0], ==, 0);
}

static void test_way_back_skips_mended_mistakes(void) {
  PmRandom random = pm_random_new(5, 0);
  const PmValues solution = sample_solution(&random);
  const PmGrid full = pm_grid_full();
  const PmPuzzle puzzle = pm_puzzle_from_candidates(PM_STANDARD_RULES, &full);
  g_autoptr(PmRecord) record = pm_record_new(&puzzle);
  g_autoptr(PmGame) game = pm_game_new(record);

  const PmMove moves[] = {
      {PM_MOVE_PLACE, pm_cells_of(0), solution.cells[1]},
      {PM_MOVE_PLACE, pm_cells_of(0), solution.cells[0]},
      {PM_MOVE_STRIKE, pm_cells_of(40), solution.cells[40]},
      {PM_MOVE_PLACE, pm_cells_of(80), solution.cells[80]},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(moves); i++)
    g_assert_true(play_move(game, &moves[i]));
  const PmCellSet mistakes = pm_review_mistakes(&pm_game_state(game)->position, &solution);
  g_assert_true(pm_cells_equal(mistakes, pm_cells_of(40)));
  g_assert_cmpint(pm_review_last_sound_state(game, &solution), ==, 2);
}

static void test_singles_finish_a_sparse_board(void) {
  PmRandom random = pm_random_new(6, 0);
  const PmValues solution = sample_solution(&random);
  const PmGrid candidates = sample_candidates(&random, &solution, 12);
  const PmPuzzle puzzle = pm_puzzle_from_candidates(PM_STANDARD_RULES, &candidates);
  const PmPosition filled = pm_review_fill_singles(&(PmPosition){0}, &puzzle);
  g_assert_true(pm_values_equal(&filled.placed, &solution));
}

static void test_skyscraper_and_broken_links(void) {
  const PmRules *rules = pm_rules_get(PM_STANDARD_RULES);
  PmGrid open = pm_grid_full();
  for (int row = 0; row < PM_DIGITS; row++) {
    if (row != 0 && row != 8)
      pm_grid_remove(&open, pm_cell_at(row, 0), 1);
    if (row != 1 && row != 8)
      pm_grid_remove(&open, pm_cell_at(row, 4), 1);
  }
  const int roof[] = {pm_candidate(0, 1), pm_candidate(13, 1)};
  const int base[] = {pm_candidate(72, 1), pm_candidate(76, 1)};
  const PmAnnotations drawn = {
      .n_links = 3,
      .links = {{roof[0], base[0], true}, {base[0], base[1], false}, {base[1], roof[1], true}}};

  const PmGrid expected = {.cells = {[3] = 1, [5] = 1, [10] = 1, [11] = 1}};
  const PmGrid proved = pm_drawn_chain_eliminations(&drawn, rules, &open);
  g_assert_true(pm_grid_equal(&proved, &expected));

  g_assert_cmpint(pm_drawn_link_check((PmDrawnLink){base[0], base[1], true}, rules, &open), ==,
                  PM_LINK_NOT_STRONG);
  g_assert_cmpint(pm_drawn_link_check((PmDrawnLink){roof[0], roof[1], false}, rules, &open), ==,
                  PM_LINK_UNRELATED);
  g_assert_cmpint(pm_drawn_link_check((PmDrawnLink){roof[0], pm_candidate(9, 1)}, rules, &open), ==,
                  PM_LINK_GONE);
}

static void test_drawn_chains_spare_the_solution(void) {
  const PmRules *rules = pm_rules_get(PM_STANDARD_RULES);
  int eliminations = 0;
  for (int seed = 0; seed < 200; seed++) {
    PmRandom random = pm_random_new(7, seed);
    const PmValues solution = sample_solution(&random);
    const PmGrid open = sample_candidates(&random, &solution, 20);
    PmAnnotations drawn = {0};
    while (drawn.n_links < PM_MAX_DRAWN_LINKS) {
      const int from = pm_random_below(&random, PM_CANDIDATES);
      const int cell = pm_random_below(&random, PM_CELLS);
      const int to = cell % 8 ? pm_candidate(cell, pm_candidate_digit(from))
                              : pm_candidate(pm_candidate_cell(from), 1 + cell % PM_DIGITS);
      const PmDrawnLink link = {from, to, pm_random_below(&random, 2)};
      if (pm_drawn_link_check(link, rules, &open) != PM_LINK_GONE)
        drawn.links[drawn.n_links++] = link;
    }
    const PmGrid proved = pm_drawn_chain_eliminations(&drawn, rules, &open);
    for (int cell = 0; cell < PM_CELLS; cell++)
      g_assert_false(pm_grid_has(&proved, cell, solution.cells[cell]));
    eliminations += pm_grid_count(&proved);
  }
  g_assert_cmpint(eliminations, >, 100);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/review/faults", test_faults);
  g_test_add_func("/review/way-back-skips-mended-mistakes", test_way_back_skips_mended_mistakes);
  g_test_add_func("/review/singles-finish-a-sparse-board", test_singles_finish_a_sparse_board);
  g_test_add_func("/review/skyscraper-and-broken-links", test_skyscraper_and_broken_links);
  g_test_add_func("/review/drawn-chains-spare-the-solution", test_drawn_chains_spare_the_solution);
  return g_test_run();
}
