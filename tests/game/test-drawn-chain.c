/* The links that a player draws: which hold, what they prove, and how they are written. */
#include "engine/game/change.h"
#include "engine/game/drawn-chain.h"
#include "tests/game/random-play.h"

/* From the text of a saved game, as in "1r1c1=1r9c1r9c2". */
static PmState draw(const char *links) {
  g_autofree char *change = g_strconcat("links:game:", links, NULL);
  PmState state = pm_state_new();
  g_assert_true(pm_change_apply(change, &state));
  PmState untouched = pm_state_new();
  g_autofree char *written = pm_change_write(&untouched, &state);
  g_assert_cmpstr(written, ==, change);
  pm_state_clear(&untouched);
  return state;
}

static void assert_notation(const PmGrid *open, const char *links, const char *expected) {
  PmState state = draw(links);
  g_autofree char *notation =
      pm_drawn_chain_notation(state.annotations, pm_rules_get(PM_STANDARD_RULES), open);
  g_assert_cmpstr(notation, ==, expected);
  pm_state_clear(&state);
}

static void assert_status(const PmGrid *open, const char *link, PmLinkStatus expected) {
  PmState state = draw(link);
  const PmRules *rules = pm_rules_get(PM_STANDARD_RULES);
  g_assert_cmpint(pm_drawn_link_check(state.annotations->links[0], rules, open), ==, expected);
  pm_state_clear(&state);
}

/* Leaves 1 only in these rows of a column. Both count from 1. */
static void confine(PmGrid *open, int column, const char *rows) {
  for (int row = 0; row < PM_DIGITS; row++)
    if (!strchr(rows, '1' + row))
      pm_grid_remove(open, pm_cell_at(row, column - 1), 1);
}

static void test_skyscraper(void) {
  PmGrid open = pm_grid_full();
  confine(&open, 1, "19");
  confine(&open, 5, "29");
  const char *expected = "(1)r1c1 = (1)r9c1 - (1)r9c5 = (1)r2c5 => r1c46,r2c23<>1";
  assert_notation(&open, "1r1c1=1r9c1,1r9c1-1r9c5,1r9c5=1r2c5", expected);
  assert_notation(&open, "1r9c1-1r9c5,1r9c1=1r1c1,1r2c5=1r9c5", expected);
  assert_status(&open, "1r9c1=1r9c5", PM_LINK_NOT_STRONG);
  assert_status(&open, "1r1c1-1r2c5", PM_LINK_UNRELATED);
  assert_status(&open, "1r1c1-1r2c1", PM_LINK_GONE);
}

static void test_groups(void) {
  PmGrid open = pm_grid_full();
  confine(&open, 1, "129");
  confine(&open, 5, "39");
  assert_notation(&open, "1r1c1r2c1=1r9c1,1r9c1-1r9c5,1r9c5=1r3c5",
                  "(1)r12c1 = (1)r9c1 - (1)r9c5 = (1)r3c5 => r3c23<>1");
  assert_status(&open, "1r1c1=1r9c1", PM_LINK_NOT_STRONG);
  assert_status(&open, "1r1c1r2c1-1r3c3", PM_LINK_HOLDS);
  assert_status(&open, "1r1c1r2c1-1r1c9", PM_LINK_UNRELATED);
  assert_status(&open, "1r1c1r2c1-2r1c1r2c1", PM_LINK_UNRELATED);
}

static void test_almost_locked_sets(void) {
  PmGrid open = pm_grid_full();
  open.cells[pm_cell_at(0, 0)] = pm_digit_bit(1) | pm_digit_bit(2);
  open.cells[pm_cell_at(0, 4)] = pm_digit_bit(2) | pm_digit_bit(3);
  open.cells[pm_cell_at(4, 4)] = pm_digit_bit(1) | pm_digit_bit(3);
  assert_notation(&open, "1r1c1=3r1c5,3r1c5-3r5c5,3r5c5=1r5c5",
                  "(1=3)r1c15 - (3=1)r5c5 => r5c1<>1");
  assert_status(&open, "2r1c1r1c5=3r1c5", PM_LINK_HOLDS);
  assert_status(&open, "1r1c1=3r1c6", PM_LINK_UNRELATED);
  assert_status(&open, "1r1c1-3r1c5", PM_LINK_UNRELATED);
}

static PmDrawnNode random_node(PmRandom *random, const PmHouse *house, int digit) {
  PmDrawnNode node = {.digit = digit};
  for (guint i = pm_random_below(random, 3); i < 3; i++)
    pm_cells_add(&node.cells, house->cells[pm_random_below(random, PM_DIGITS)]);
  return node;
}

static void test_the_solution_is_spared(void) {
  const PmRules *rules = pm_rules_get(PM_STANDARD_RULES);
  int eliminations = 0, sets = 0;
  for (int seed = 0; seed < 100; seed++) {
    PmRandom random = pm_random_new(7, seed);
    const PmValues solution = sample_solution(&random);
    const PmGrid open = sample_candidates(&random, &solution, 20);
    PmAnnotations drawn = {0};
    while (drawn.n_links < PM_MAX_DRAWN_LINKS) {
      const PmHouse *house = &rules->houses[pm_random_below(&random, rules->n_houses)];
      const int digit = 1 + (int)pm_random_below(&random, PM_DIGITS);
      const int other = 1 + (int)pm_random_below(&random, PM_DIGITS);
      PmDrawnLink link = {.from = random_node(&random, house, digit)};
      link.to = random_node(&random, house, drawn.n_links % 2 ? digit : other);
      link.strong = pm_random_below(&random, 2);
      if (pm_drawn_link_check(link, rules, &open) != PM_LINK_HOLDS)
        continue;
      drawn.links[drawn.n_links++] = link;
      sets += pm_cells_count(pm_drawn_link_set(link, rules, &open)) > 1;
    }
    const PmGrid proved = pm_drawn_chain_eliminations(&drawn, rules, &open);
    for (int cell = 0; cell < PM_CELLS; cell++)
      g_assert_false(pm_grid_has(&proved, cell, solution.cells[cell]));
    eliminations += pm_grid_count(&proved);
  }
  g_assert_cmpint(eliminations, >, 100);
  g_assert_cmpint(sets, >, 100);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/drawn-chain/skyscraper", test_skyscraper);
  g_test_add_func("/drawn-chain/groups", test_groups);
  g_test_add_func("/drawn-chain/almost-locked-sets", test_almost_locked_sets);
  g_test_add_func("/drawn-chain/the-solution-is-spared", test_the_solution_is_spared);
  return g_test_run();
}
