/* What changes when regions are not boxes, or when peers share no house. */
#include "engine/logic/describe.h"
#include "tests/logic/fixtures.h"

#define UNIQUENESS (FIXTURE_BIT(UNIQUE_RECTANGLE) | FIXTURE_BIT(UNIQUE_LOOP) | FIXTURE_BIT(BUG))

static PmBoard full_board(PmVariants variants) {
  const PmGrid grid = pm_grid_full();
  PmBoard board;
  pm_board_init_grid(&board, pm_rules_get(variants), &grid);
  return board;
}

static void confine(PmBoard *board, int house, int digit, PmCellSet places) {
  const PmCellSet others = pm_cells_minus(board->rules->houses[house].set, places);
  PM_FOR_EACH_CELL (cell, others)
    pm_board_remove(board, cell, pm_digit_bit(digit));
}

static void assert_next_step(const PmBoard *board, int ceiling, const char *expected) {
  g_autoptr(PmStep) step = pm_next_step_within(board, ceiling, NULL);
  g_assert_nonnull(step);
  g_autofree char *notation = pm_step_notation(step);
  g_assert_cmpstr(notation, ==, expected);
  assert_step_worded(step);
}

/* Boxes 1 and 2 become r1c1 to r1c6 with r2c123, and the rest. */
static PmVariants long_regions(void) {
  PmVariants variants = {0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    variants.regions[cell] = 1 + pm_cell_box(cell);
  for (int column = 0; column < 3; column++) {
    variants.regions[pm_cell_at(0, 3 + column)] = 1;
    variants.regions[pm_cell_at(2, column)] = 2;
  }
  return variants;
}

static void test_long_crossing(void) {
  PmBoard board = full_board(long_regions());
  confine(&board, PM_FIRST_REGION, 5, board.rules->houses[PM_FIRST_ROW].set);
  assert_next_step(&board, 29, "(5) b1 / r1 => r1c789<>5");
}

static void test_regions_in_words(void) {
  PmBoard board = full_board(long_regions());
  pm_board_remove(&board, pm_cell_at(0, 4), PM_ALL_DIGITS & ~pm_digit_bit(7));
  g_autoptr(PmStep) step = pm_next_step(&board, NULL);
  PmCellSet shaded = {0};
  g_autoptr(PmText) look = pm_step_look(step, &shaded);
  g_assert_cmpstr(look->string->str, ==,
                  "Look in region 1 for a cell that has only one candidate.");
  g_assert_true(pm_cells_equal(shaded, board.rules->houses[PM_FIRST_REGION].set));
}

static void test_rules_at_one_address(void) {
  PmRules rules;
  pm_rules_init(&rules, long_regions());
  g_assert_cmpint(pm_geometry_get(&rules)->largest_crossing, ==, 6);
  pm_rules_init(&rules, PM_STANDARD_RULES);
  g_assert_cmpint(pm_geometry_get(&rules)->largest_crossing, ==, 3);
}

static void test_common_peers(void) {
  PmBoard board = full_board(sample_variants(SAMPLE_ANTI_KING));
  confine(&board, PM_FIRST_ROW, 5, pm_cells_or(pm_cells_of(2), pm_cells_of(3)));
  assert_next_step(&board, 29, "(5)r1c34 in r1 => r2c34<>5");
}

/* Only a variant's houses join these two places to r5c5. */
static void test_common_peers_of_houses(void) {
  PmBoard board = full_board(pm_variants_of(PM_VARIANT_X));
  confine(&board, PM_FIRST_ROW, 5, pm_cells_or(pm_cells_of(0), pm_cells_of(4)));
  g_assert_null(pm_next_step_within(&board, 28, NULL));
  assert_next_step(&board, 29, "(5)r1c15 in r1 => r5c5<>5");
}

static void test_hidden_windows(void) {
  static const char *const sentences[] = {
      "The cells r159c234 form hidden window 5: column 2, column 3 and column 4 hold each",
      "The cells r159c678 form hidden window 6: column 6, column 7 and column 8 hold each",
      "The cells r234c159 form hidden window 7: row 2, row 3 and row 4 hold each",
      "The cells r678c159 form hidden window 8: row 6, row 7 and row 8 hold each",
      "The cells r159c159 form hidden window 9: the other eight windows leave",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(sentences); i++) {
    PmBoard board = full_board(pm_variants_of(PM_VARIANT_WINDOKU));
    const int house = PM_FIRST_VARIANT_HOUSE + PM_DRAWN_WINDOWS + (int)i;
    confine(&board, house, 5, pm_cells_of(board.rules->houses[house].cells[4]));
    g_autoptr(PmStep) step = pm_next_step(&board, NULL);
    g_assert_cmpint(step->technique, ==, PM_TECHNIQUE_HIDDEN_SINGLE);
    g_autoptr(PmText) text = pm_step_sentence(step);
    g_assert_true(g_str_has_prefix(text->string->str, sentences[i]));
  }
}

/* A puzzle's text and its saved games keep their meaning, while play and hints know more. */
static void test_hidden_windows_are_not_stated(void) {
  const int far_corner = pm_cell_at(8, 8);
  const PmPuzzle puzzle =
      pm_puzzle_from_givens(pm_variants_of(PM_VARIANT_WINDOKU), &(PmValues){{5}});
  const PmGrid start = pm_puzzle_candidates(&puzzle);
  g_assert_true(pm_grid_has(&start, far_corner, 5));
  PmPosition position = {0};
  const PmGrid shown = pm_position_open_candidates(&position, &puzzle);
  g_assert_false(pm_grid_has(&shown, far_corner, 5));
  PmBoard board;
  pm_board_init(&board, &puzzle, NULL);
  g_assert_true(pm_grid_equal(&board.grid, &shown));
  position.placed.cells[far_corner] = 5;
  g_assert_true(pm_position_fits(&position, &puzzle));
}

static guint count_wrong_steps(const PmBoard *board, const PmValues *solution,
                               guint *by_technique) {
  g_autoptr(GPtrArray) steps = pm_all_steps(board, UNIQUENESS, NULL);
  guint wrong = 0;
  for (guint i = 0; i < steps->len; i++) {
    const PmStep *step = steps->pdata[i];
    const PmGrid truth = pm_grid_from_values(solution);
    const PmGrid lost = pm_grid_intersection(&truth, &step->candidates[PM_ROLE_REMOVE]);
    wrong += pm_grid_count(&lost) > 0;
    by_technique[step->technique] += pm_grid_count(&lost) > 0;
  }
  return wrong;
}

/* The cells of two digits that houses join to `first`: the fewest that can swap those digits. */
static PmCellSet swappable_cells(const PmValues *solution, int first, PmDigits pair) {
  const PmRules *rules = pm_rules_get(PM_STANDARD_RULES);
  PmCellSet cells = pm_cells_of(first);
  for (PmCellSet before = {0}; !pm_cells_equal(before, cells);) {
    before = cells;
    for (int cell = 0; cell < PM_CELLS; cell++)
      if ((pm_digit_bit(solution->cells[cell]) & pair) &&
          pm_cells_overlap(rules->peers[cell], cells))
        pm_cells_add(&cells, cell);
  }
  return cells;
}

/* Only some cells that the houses would let swap two digits are open, and the first has a third
 * digit too. Where a chess move forbids the swap, the puzzle is unique, and type 1 would take the
 * true digit from that cell. */
static bool set_trap(PmBoard *board, PmVariants variants, const PmValues *solution, int first,
                     int other) {
  PmGrid grid = pm_grid_from_values(solution);
  const PmDigits pair = grid.cells[first] | pm_digit_bit(other);
  const PmCellSet cells = swappable_cells(solution, first, pair);
  if (pm_cells_first(cells) != first || pm_cells_count(cells) > 8)
    return false;
  PM_FOR_EACH_CELL (cell, cells)
    grid.cells[cell] = pair;
  pm_grid_add(&grid, first, pm_digits_first(PM_ALL_DIGITS & ~pair));
  const PmPuzzle puzzle = pm_puzzle_from_candidates(variants, &grid);
  return pm_board_prepare(board, &puzzle, NULL, NULL) == PM_VERDICT_UNIQUE;
}

static PmBoard without_chess_moves(const PmBoard *board) {
  PmBoard plain = *board;
  plain.rules = pm_rules_get(PM_STANDARD_RULES);
  plain.geometry = pm_geometry_get(plain.rules);
  return plain;
}

static void test_loop_guard(gconstpointer data) {
  const PmVariants variants = sample_variants(GPOINTER_TO_INT(data));
  guint wrong_without_guard[PM_N_TECHNIQUES] = {0};
  for (int seed = 0; seed < 8; seed++) {
    const PmValues solution = fixture_pencilmark(variants, seed, 0).solution;
    for (int candidate = 0; candidate < PM_CANDIDATES; candidate++) {
      const int first = pm_candidate_cell(candidate);
      const int other = pm_candidate_digit(candidate);
      PmBoard board;
      if (other == solution.cells[first] || !set_trap(&board, variants, &solution, first, other))
        continue;
      /* First with the loose peers open, and then with their digits placed. */
      for (int pass = 0; pass < 2; pass++) {
        g_assert_cmpuint(count_wrong_steps(&board, &solution, wrong_without_guard), ==, 0);
        const PmBoard plain = without_chess_moves(&board);
        count_wrong_steps(&plain, &solution, wrong_without_guard);
        const PmCellSet singles = pm_board_cells_of_size(&board, 1);
        PM_FOR_EACH_CELL (cell, singles)
          pm_board_place(&board, cell, solution.cells[cell]);
      }
    }
  }
  g_assert_cmpuint(wrong_without_guard[PM_TECHNIQUE_UNIQUE_RECTANGLE], >, 0);
  g_assert_cmpuint(wrong_without_guard[PM_TECHNIQUE_UNIQUE_LOOP], >, 0);
}

static bool only_houses_allow(const PmRules *rules, const PmValues *values) {
  return pm_rules_is_solution(pm_rules_get(PM_STANDARD_RULES), values) &&
         !pm_rules_is_solution(rules, values);
}

/* The solution, and the same with the rows of each band rotated, make a BUG as far as houses go.
 * One cell gets a third digit, and type 1 would take the true digit from it. */
static void test_bug_guard(void) {
  const PmVariants variants = sample_variants(SAMPLE_ANTI_KING);
  const PmRules *rules = pm_rules_get(variants);
  guint wrong_without_guard[PM_N_TECHNIQUES] = {0};
  for (int seed = 0; seed < 40; seed++) {
    const PmValues solution = fixture_pencilmark(variants, seed, 0).solution;
    PmValues swapped = solution;
    for (int cell = 0; cell < PM_CELLS; cell++) {
      const int row = pm_cell_row(cell);
      swapped.cells[cell] =
          solution.cells[pm_cell_at(row / 3 * 3 + (row + 1) % 3, pm_cell_column(cell))];
    }
    PmGrid grid = pm_grid_from_values(&solution);
    for (int cell = 0; cell < PM_CELLS; cell++)
      pm_grid_add(&grid, cell, swapped.cells[cell]);
    pm_grid_add(&grid, 0, pm_digits_first(PM_ALL_DIGITS & ~grid.cells[0]));
    const PmPuzzle puzzle = pm_puzzle_from_candidates(variants, &grid);
    PmBoard board;
    if (!only_houses_allow(rules, &swapped) ||
        pm_board_prepare(&board, &puzzle, NULL, NULL) != PM_VERDICT_UNIQUE)
      continue;
    g_assert_cmpuint(count_wrong_steps(&board, &solution, wrong_without_guard), ==, 0);
    const PmBoard plain = without_chess_moves(&board);
    count_wrong_steps(&plain, &solution, wrong_without_guard);
  }
  g_assert_cmpuint(wrong_without_guard[PM_TECHNIQUE_BUG], >, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/other-rules/long-crossing", test_long_crossing);
  g_test_add_func("/other-rules/regions-in-words", test_regions_in_words);
  g_test_add_func("/other-rules/rules-at-one-address", test_rules_at_one_address);
  g_test_add_func("/other-rules/common-peers", test_common_peers);
  g_test_add_func("/other-rules/common-peers-of-houses", test_common_peers_of_houses);
  g_test_add_func("/other-rules/hidden-windows", test_hidden_windows);
  g_test_add_func("/other-rules/hidden-windows-are-not-stated", test_hidden_windows_are_not_stated);
  g_test_add_data_func("/other-rules/loop-guard/anti-knight", GINT_TO_POINTER(SAMPLE_ANTI_KNIGHT),
                       test_loop_guard);
  g_test_add_data_func("/other-rules/loop-guard/anti-king", GINT_TO_POINTER(SAMPLE_ANTI_KING),
                       test_loop_guard);
  g_test_add_func("/other-rules/bug-guard", test_bug_guard);
  return g_test_run();
}
