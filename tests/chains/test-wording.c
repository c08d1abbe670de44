/* Small boards that hold one chain each, and what is said of it. */
#include "engine/logic/describe.h"
#include "tests/chains/checker.h"
#include "tests/chains/positions.h"

static PmBoard open_board(void) {
  const PmGrid grid = pm_grid_full();
  PmBoard board;
  pm_board_init_grid(&board, pm_rules_get(PM_STANDARD_RULES), &grid);
  return board;
}

/* Rows and columns count from 1 here, as they do in the text. */
static void narrow_cell(PmBoard *board, int row, int column, const char *digits) {
  PmDigits kept = 0;
  for (; *digits; digits++)
    kept |= pm_digit_bit(*digits - '0');
  pm_board_remove(board, pm_cell_at(row - 1, column - 1), PM_ALL_DIGITS & ~kept);
}

static void narrow_row(PmBoard *board, int row, int digit, const char *columns) {
  for (int column = 1; column <= PM_DIGITS; column++)
    if (!strchr(columns, '0' + column))
      pm_board_remove(board, pm_cell_at(row - 1, column - 1), pm_digit_bit(digit));
}

static void assert_text(PmText *taken, const char *expected) {
  g_autoptr(PmText) text = taken;
  g_assert_cmpstr(text->string->str, ==, expected);
}

static PmStep *expect_step(PmFinder find, int size, const PmBoard *board, int rating,
                           const char *notation) {
  PmStep *step = best_step(find, size, board, PM_NO_CEILING);
  g_assert_nonnull(step);
  g_assert_null(chain_fault(step, board));
  g_autofree char *found = pm_step_notation(step);
  g_assert_cmpstr(found, ==, notation);
  g_assert_cmpint(step->rating, ==, rating);
  return step;
}

static PmBoard board_with_xy_chain(void) {
  PmBoard board = open_board();
  narrow_cell(&board, 1, 1, "12");
  narrow_cell(&board, 1, 5, "23");
  narrow_cell(&board, 5, 5, "34");
  narrow_cell(&board, 5, 2, "14");
  return board;
}

static void test_xy_chain(void) {
  const PmBoard board = board_with_xy_chain();
  g_autoptr(PmStep) step =
      expect_step(pm_find_open_chains, PM_TECHNIQUE_XY_CHAIN, &board, 68,
                  "(1=2)r1c1 - (2=3)r1c5 - (3=4)r5c5 - (4=1)r5c2 => r123c2,r456c1<>1");
  g_autoptr(PmText) sentence = pm_step_sentence(step);
  g_assert_true(g_str_has_prefix(sentence->string->str,
                                 "Either 1 is in r1c1, or else the chain puts 1 in r5c2. A"));
  g_assert_cmpint(g_array_index(sentence->spans, PmSpan, 0).role, ==, PM_ROLE_SECOND);
  g_assert_cmpint(g_array_index(sentence->spans, PmSpan, 2).role, ==, PM_ROLE_FIRST);
  g_assert_cmpint(g_array_index(sentence->spans, PmSpan, 4).role, ==, PM_ROLE_REMOVE);

  PmCellSet shaded;
  assert_text(pm_step_look(step, &shaded),
              "Follow strong and weak links by turns, starting from 1 in r1c1.");
  g_assert_true(pm_cells_equal(shaded, pm_cells_of(0)));
}

static void test_scale_takes_one_candidate(void) {
  const PmBoard board = board_with_xy_chain();
  pm_step_free(expect_step(pm_find_scale_chains, PM_TIER_ALTERNATING, &board, 72,
                           "(1=2)r1c1 - (2=3)r1c5 - (3=4)r5c5 - (4=1)r5c2 => r1c2<>1"));
}

static void test_cycle(void) {
  PmBoard board = open_board();
  narrow_row(&board, 1, 7, "15");
  narrow_row(&board, 5, 7, "15");
  pm_step_free(expect_step(pm_find_scale_chains, PM_TIER_ALTERNATING, &board, 65,
                           "(7)r5c1 = (7)r5c5 - (7)r1c5 = (7)r1c1 - loop => r2346789c15<>7"));
}

static void test_grouped(void) {
  PmBoard board = open_board();
  narrow_row(&board, 1, 7, "125");
  narrow_cell(&board, 5, 5, "78");
  narrow_cell(&board, 5, 9, "89");
  narrow_cell(&board, 2, 9, "79");
  g_autoptr(PmStep) step =
      expect_step(pm_find_open_chains, PM_TECHNIQUE_GROUPED_AIC, &board, 73,
                  "(7=9)r2c9 - (9=8)r5c9 - (8=7)r5c5 - (7)r1c5 = (7)r1c12 => r2c123<>7");
  assert_text(pm_step_branch_sentence(step, 0),
              "Suppose that 7 is not in r2c9. So only 9 is left in r2c9. Then 9 is not in r5c9. "
              "So only 8 is left in r5c9. Then 8 is not in r5c5. So only 7 is left in r5c5. "
              "Then 7 is not in r1c5. So in row 1, 7 must be in one of r1c12.");
}

static void test_cases(void) {
  PmBoard board = open_board();
  narrow_cell(&board, 1, 1, "123");
  narrow_cell(&board, 1, 5, "19");
  narrow_cell(&board, 1, 6, "29");
  narrow_cell(&board, 1, 7, "39");
  g_autoptr(GPtrArray) steps = all_steps(pm_find_scale_chains, PM_TIER_MULTIPLE, &board);
  const PmStep *step = NULL;
  for (guint i = 0; i < steps->len; i++)
    if (pm_grid_has(&((PmStep *)steps->pdata[i])->candidates[PM_ROLE_REMOVE], 1, 9))
      step = steps->pdata[i];
  g_assert_nonnull(step);
  g_assert_cmpint(step->rating, ==, 83);
  g_autofree char *notation = pm_step_notation(step);
  g_assert_cmpstr(notation, ==,
                  "r1c1=1 -> r1c5=9 -> r1c2<>9 || r1c1=2 -> r1c6=9 -> r1c2<>9 || "
                  "r1c1=3 -> r1c7=9 -> r1c2<>9 => r1c2<>9");
  assert_text(pm_step_sentence(step), "Whichever digit goes in r1c1, a chain rules out 9 in r1c2. "
                                      "So remove 9 in r1c2.");
  assert_text(pm_step_branch_sentence(step, 2),
              "Suppose that 3 is in r1c1. Then 3 is not in r1c7. So only 9 is left in r1c7. Then 9 "
              "is not in r1c2. Every case ends in the same way, and one of them is true.");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/chains/xy-chain", test_xy_chain);
  g_test_add_func("/chains/scale-takes-one-candidate", test_scale_takes_one_candidate);
  g_test_add_func("/chains/cycle", test_cycle);
  g_test_add_func("/chains/grouped", test_grouped);
  g_test_add_func("/chains/cases", test_cases);
  return g_test_run();
}
