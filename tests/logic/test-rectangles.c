/* Hidden and avoidable rectangles, on boards that are solved but for one rectangle. Where its four
 * true digits alternate, the puzzle is unique only because the swap is not allowed, and a rectangle
 * without its guard removes a true digit. */
#include "engine/logic/truths.h"
#include "tests/logic/fixtures.h"

#define RECTANGLES (FIXTURE_BIT(HIDDEN_RECTANGLE) | FIXTURE_BIT(AVOIDABLE_RECTANGLE))

enum {
  CORNERS = 4,
};

typedef struct {
  PmVariants variants;
  PmValues solution;
  int found[PM_N_TECHNIQUES];
  int wrong_without_guard[PM_N_TECHNIQUES];
} Tally;

static void count_without_guard(Tally *tally, PmBoard board) {
  board.start = pm_grid_full();
  board.rules = pm_rules_get(PM_STANDARD_RULES);
  board.geometry = pm_geometry_get(board.rules);
  g_autoptr(GPtrArray) steps = pm_all_steps(&board, RECTANGLES, NULL);
  const PmGrid truth = pm_grid_from_values(&tally->solution);
  for (guint i = 0; i < steps->len; i++) {
    const PmStep *step = steps->pdata[i];
    const PmGrid lost = pm_grid_intersection(&truth, &step->candidates[PM_ROLE_REMOVE]);
    tally->wrong_without_guard[step->technique] += pm_grid_count(&lost) > 0;
  }
}

static void check_board(Tally *tally, PmBoard board) {
  g_autoptr(GPtrArray) steps = pm_all_steps(&board, RECTANGLES, NULL);
  for (guint i = 0; i < steps->len; i++) {
    const PmStep *step = steps->pdata[i];
    assert_step_sound(step, &board, &tally->solution);
    g_assert_true(pm_step_assumes_uniqueness(step));
    if (!tally->found[step->technique]++)
      assert_step_worded(step);
  }
  count_without_guard(tally, board);
  board.unique = false;
  g_autoptr(GPtrArray) unproven = pm_all_steps(&board, RECTANGLES, NULL);
  g_assert_cmpuint(unproven->len, ==, 0);
}

/* Offers the first two corners' digits in all four, or in all but the second. Then fills them. */
static void check_rectangle(Tally *tally, const int corners[CORNERS], bool withhold) {
  PmGrid grid = pm_grid_from_values(&tally->solution);
  const PmDigits pair = grid.cells[corners[0]] | grid.cells[corners[1]];
  for (int i = 0; i < CORNERS; i++)
    if (i != 1 || !withhold)
      grid.cells[corners[i]] |= pair;
  const PmPuzzle puzzle = pm_puzzle_from_candidates(tally->variants, &grid);
  PmBoard board;
  if (pm_board_prepare(&board, &puzzle, NULL, NULL) != PM_VERDICT_UNIQUE)
    return;
  check_board(tally, board);
  /* Placed by hand, since placing would take the pair from the corners that stay open. */
  for (int i = 0; i < CORNERS - 1; i++) {
    pm_board_remove(&board, corners[i], PM_ALL_DIGITS);
    pm_cells_remove(&board.open, corners[i]);
    board.values.cells[corners[i]] = tally->solution.cells[corners[i]];
  }
  pm_board_remove(&board, corners[CORNERS - 1], pm_digit_bit(tally->solution.cells[corners[0]]));
  check_board(tally, board);
}

static void check_solution(Tally *tally) {
  const guint8 *digits = tally->solution.cells;
  for (int first = 0; first < PM_CELLS; first++)
    for (int third = 0; third < PM_CELLS; third++) {
      const int corners[CORNERS] = {first, pm_cell_at(pm_cell_row(first), pm_cell_column(third)),
                                    third, pm_cell_at(pm_cell_row(third), pm_cell_column(first))};
      if (first == third || digits[first] != digits[third])
        continue;
      check_rectangle(tally, corners, false);
      if (digits[corners[1]] == digits[corners[3]])
        check_rectangle(tally, corners, true);
    }
}

static bool one_chess_move(PmVariants variants) {
  return pm_count_nine(variants.chess_moves) == 1 && !pm_variants_have_regions(variants);
}

static void test_rules(gconstpointer data) {
  Tally tally = {fixture_variants(GPOINTER_TO_INT(data))};
  for (int seed = 0; seed < (g_test_slow() ? 100 : 2); seed++) {
    tally.solution = fixture_pencilmark(tally.variants, seed, 0).solution;
    check_solution(&tally);
  }
  for (PmTechnique technique = 0; technique < PM_N_TECHNIQUES; technique++)
    if (PM_TECHNIQUE_BIT(technique) & RECTANGLES) {
      g_test_message("%s: %d steps, and %d wrong ones without the guard",
                     pm_technique_id(technique), tally.found[technique],
                     tally.wrong_without_guard[technique]);
      g_assert_cmpint(tally.found[technique], >, 0);
      /* The rules with other regions or two chess moves leave too few traps to count on. */
      if (GPOINTER_TO_INT(data) < FIRST_SAMPLE_RULES || one_chess_move(tally.variants))
        g_assert_cmpint(tally.wrong_without_guard[technique], >, 0);
    }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (int i = 0; i < N_FIXTURE_RULES; i++) {
    g_autofree char *path = g_strdup_printf("/rectangles/rules-%d", i);
    g_test_add_data_func(path, GINT_TO_POINTER(i), test_rules);
  }
  return g_test_run();
}
