#include "engine/logic/depth.h"
#include "tests/logic/fixtures.h"
#include "tests/support/corpus.h"

/* The definition, with no thought for speed. Both return false at a contradiction. */
static bool place_singles(const PmRules *rules, PmGrid *grid) {
  for (PmGrid before = {0}; !pm_grid_equal(grid, &before);) {
    before = *grid;
    for (int cell = 0; cell < PM_CELLS; cell++) {
      if (!grid->cells[cell])
        return false;
      if (pm_digits_count(grid->cells[cell]) == 1)
        pm_rules_place(rules, grid, cell, pm_digits_first(grid->cells[cell]));
    }
    for (int house = 0; house < rules->n_houses; house++)
      for (int digit = 1; digit <= PM_DIGITS; digit++) {
        const PmCellSet places = pm_house_places(&rules->houses[house], grid, digit);
        if (pm_cells_empty(places))
          return false;
        if (pm_cells_count(places) == 1)
          grid->cells[pm_cells_first(places)] = pm_digit_bit(digit);
      }
  }
  return true;
}

static bool reduce(const PmRules *rules, PmGrid *grid, int depth) {
  if (depth == 0)
    return place_singles(rules, grid);
  if (!reduce(rules, grid, depth - 1))
    return false;
  for (PmGrid before = {0}; !pm_grid_equal(grid, &before);) {
    before = *grid;
    for (int cell = 0; cell < PM_CELLS; cell++)
      PM_FOR_EACH_DIGIT (digit, grid->cells[cell]) {
        PmGrid trial = *grid;
        trial.cells[cell] = pm_digit_bit(digit);
        if (pm_grid_equal(&trial, grid) || reduce(rules, &trial, depth - 1))
          continue;
        pm_grid_remove(grid, cell, digit);
        if (!reduce(rules, grid, depth - 1))
          return false;
      }
  }
  return true;
}

/* Returns the depth, or `most` + 1 for any greater one. */
static int check_by_definition(const PmPuzzle *puzzle, int most) {
  PmGrid grid = pm_puzzle_candidates(puzzle);
  int expected = 0;
  for (; expected <= most; expected++) {
    g_assert_true(reduce(pm_puzzle_rules(puzzle), &grid, expected));
    if (pm_grid_count(&grid) == PM_CELLS)
      break;
  }
  const PmDepth depth = pm_depth_of_puzzle(puzzle, NULL);
  g_assert_true(depth.exact);
  g_assert_cmpint(MIN(depth.levels, most + 1), ==, expected);
  g_assert_cmpint(pm_depth_left_open(puzzle) > 0, ==, expected > 1);
  return expected;
}

static void test_all_rules(void) {
  int seen[3] = {0};
  for (int rules = 0; rules < N_FIXTURE_RULES; rules++)
    for (int seed = 0; seed < (g_test_slow() ? 12 : 1); seed++) {
      const PmVariants variants = fixture_variants(rules);
      const Fixture fixtures[] = {fixture_pencilmark(variants, seed, 20),
                                  fixture_pencilmark(variants, seed, 60)};
      for (gsize i = 0; i < G_N_ELEMENTS(fixtures); i++)
        seen[check_by_definition(&fixtures[i].puzzle, 1)]++;
    }
  g_test_message("%d, %d and %d puzzles of depth 0, 1 and more", seen[0], seen[1], seen[2]);
  g_assert_cmpint(seen[0], >, 0);
  g_assert_cmpint(seen[1], >, 0);
}

#define DEPTH_2 ".4...5.1...6.....87.....9..9.....6....8.....7.1.3...4..5.21.......5.4.2.....9...."

static void test_depth_2(void) {
  const Fixture fixture = fixture_from_line(DEPTH_2);
  g_assert_cmpint(check_by_definition(&fixture.puzzle, 2), ==, 2);
}

static void test_limit(void) {
  const Fixture fixture = fixture_from_line(DEPTH_2);
  g_autofree char *text =
      pm_depth_to_string(pm_depth_of_puzzle(&fixture.puzzle, &(PmLimit){.deadline = 1}));
  g_assert_cmpstr(text, ==, "2+");
}

static void test_text(void) {
  PmDepth depth = {0};
  g_assert_true(pm_depth_from_string("3", &depth) && depth.levels == 3 && depth.exact);
  g_assert_true(pm_depth_from_string("4+", &depth) && depth.levels == 4 && !depth.exact);
  static const char *const wrong[] = {"", "+", "-1", "3++", "9.0+", "100"};
  for (gsize i = 0; i < G_N_ELEMENTS(wrong); i++)
    g_assert_false(pm_depth_from_string(wrong[i], &depth));
}

static void test_corpus(void) {
  g_auto(GStrv) lines = corpus_lines("classic/depth.txt");
  for (char **line = lines; line && *line; line++) {
    const Fixture fixture = fixture_from_line(*line);
    g_autofree char *text = pm_depth_to_string(pm_depth_of_puzzle(&fixture.puzzle, NULL));
    g_assert_cmpstr(text, ==, strrchr(*line, ' ') + 1);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/depth/all-rules", test_all_rules);
  g_test_add_func("/depth/depth-2", test_depth_2);
  g_test_add_func("/depth/limit", test_limit);
  g_test_add_func("/depth/text", test_text);
  g_test_add_func("/depth/corpus", test_corpus);
  return g_test_run();
}
