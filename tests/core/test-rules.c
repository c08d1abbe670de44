#include <string.h>

#include "engine/core/error.h"
#include "engine/game/review.h"
#include "tests/support/rule-samples.h"
#include "tests/support/samples.h"

static void test_houses(void) {
  g_assert_cmpint(pm_rules_get(PM_STANDARD_RULES)->n_houses, ==, 27);
  g_assert_cmpint(pm_rules_get(pm_variants_of(PM_VARIANT_X))->n_houses, ==, 29);
  g_assert_cmpint(pm_rules_get(pm_variants_of(PM_VARIANT_WINDOKU))->n_houses, ==, 36);
  g_assert_cmpint(pm_rules_get(pm_variants_of(PM_VARIANT_DISJOINT))->n_houses, ==, 36);

  const PmRules *rules = pm_rules_get(pm_variants_of(PM_VARIANT_ALL));
  for (int house = 0; house < rules->n_houses; house++)
    g_assert_cmpint(pm_cells_count(rules->houses[house].set), ==, PM_DIGITS);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    g_assert_cmpint(__builtin_popcountll(rules->houses_of[cell]), <=, PM_MAX_HOUSES_OF_CELL);
    g_assert_cmpint(pm_cells_count(pm_rules_get(PM_STANDARD_RULES)->peers[cell]), ==, 20);
  }
}

static void test_conflicts(void) {
  const PmRules *rules = pm_rules_get(PM_STANDARD_RULES);
  PmRandom random = pm_random_new(2, 0);
  const PmValues solution = sample_solution(&random);
  g_assert_true(pm_rules_is_solution(rules, &solution));

  const PmValues corners = {.cells[0] = 4, .cells[80] = 4};
  g_assert_true(pm_cells_empty(pm_rules_conflicts(rules, &corners)));
  g_assert_cmpint(
      pm_cells_count(pm_rules_conflicts(pm_rules_get(pm_variants_of(PM_VARIANT_X)), &corners)), ==,
      2);
}

static void test_min_size_counts_houses(void) {
  PmGrid grid = pm_grid_full();
  for (int column = 0; column < 6; column++)
    pm_grid_remove(&grid, pm_cell_at(0, column), 7);
  g_assert_cmpint(pm_rules_min_size(pm_rules_get(PM_STANDARD_RULES), &grid), ==, 3);
}

static void test_variant_ids(void) {
  PmVariants read = PM_STANDARD_RULES;
  for (PmVariantFlags flags = 0; flags <= PM_VARIANT_ALL; flags++) {
    const PmVariants variants = pm_variants_of(flags);
    g_autofree char *ids = pm_variants_to_string(variants);
    g_assert_true(pm_variants_from_string(ids, &read, NULL));
    g_assert_true(pm_variants_equal(read, variants));
  }
  g_autoptr(GError) error = NULL;
  g_assert_false(pm_variants_from_string("x,killer", &read, &error));
  g_assert_error(error, PM_ERROR, PM_ERROR_INVALID);
}

#define BOXES_FROM_ZERO                                                                            \
  "000111222000111222000111222333444555333444555333444555666777888666777888666777888"
#define CENTRES                                                                                    \
  ".........."                                                                                     \
  "1..1..1"                                                                                        \
  "...................."                                                                           \
  "1..1..1"                                                                                        \
  "...................."                                                                           \
  "1..1..1"                                                                                        \
  ".........."

static PmVariants read_rules(const char *list) {
  PmVariants variants = PM_STANDARD_RULES;
  g_autoptr(GError) error = NULL;
  pm_variants_from_string(list, &variants, &error);
  g_assert_no_error(error);
  return variants;
}

static void test_further_ids(void) {
  for (int sample = 0; sample < N_SAMPLE_VARIANTS; sample++)
    for (PmDiagonals diagonals = 0; diagonals <= PM_BOTH_DIAGONALS; diagonals++) {
      PmVariants variants = sample_variants(sample);
      pm_variants_set_diagonals(&variants, diagonals);
      g_autofree char *ids = pm_variants_to_string(variants);
      g_assert_true(pm_variants_equal(read_rules(ids), variants));
      g_assert_false(pm_variants_are_flags(variants));
    }
  g_assert_true(
      pm_variants_equal(read_rules("rising-diagonal, Falling-Diagonal"), read_rules("x")));
  g_assert_true(pm_variants_equal(read_rules("rising-diagonal,x"), read_rules("x")));
  g_assert_cmpint(read_rules("jigsaw=" BOXES_FROM_ZERO).regions[80], ==, 9);

  const PmRules *rules = pm_rules_get(read_rules("extra=" CENTRES ",rising-diagonal"));
  g_assert_cmpint(rules->n_houses, ==, 29);
  g_assert_true(rules->houses[27].kind == PM_HOUSE_DIAGONAL && rules->houses[27].cells[0] == 8);
  g_assert_true(rules->houses[28].kind == PM_HOUSE_EXTRA && rules->houses[28].cells[8] == 70);

  PmWantedRules wanted;
  g_assert_true(pm_wanted_rules_from_string("jigsaw,anti-king", &wanted, NULL));
  g_autofree char *ids = pm_wanted_rules_to_string(wanted);
  g_assert_cmpstr(ids, ==, "anti-king,jigsaw");
}

static void test_bad_maps(void) {
  static const char *const cases[][2] = {
      {"jigsaw", "needs its regions"},
      {"jigsaw=", "81 digits"},
      {"jigsaw=" BOXES_FROM_ZERO "8", "81 digits"},
      {"jigsaw=" CENTRES, "81 digits"},
      {"jigsaw=" BOXES_FROM_ZERO ",jigsaw=" BOXES_FROM_ZERO, "two maps"},
      {"jigsaw=000000000000000000000000000000000000000000000000000000000000000000000000000000000",
       "Region 1 has 81 cells"},
      {"jigsaw=111222333111222333111222333444555666444555666444555666777888999777888999777888998",
       "Region 8 has 10 cells"},
      {"extra=1", "81 characters"},
      {"extra=3................................................................................",
       "Extra region 3 has 1 cell "},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    PmVariants variants;
    g_autoptr(GError) error = NULL;
    g_assert_false(pm_variants_from_string(cases[i][0], &variants, &error));
    g_assert_error(error, PM_ERROR, PM_ERROR_INVALID);
    g_assert_nonnull(strstr(error->message, cases[i][1]));
  }
}

static int count_pairs(const PmCellSet *peers) {
  int count = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_CELL (peer, peers[cell]) {
      g_assert_true(peer != cell && pm_cells_has(peers[peer], cell));
      count += peer > cell;
    }
  return count;
}

/* The board has 224 knight's moves and 128 diagonal steps, and a box 8 of each. */
static void test_chess_moves(void) {
  const int n_pairs[] = {0, 224 - 72, 128 - 72, 224 + 128 - 2 * 72};
  for (PmChessMoves moves = 0; moves <= PM_ALL_CHESS_MOVES; moves++) {
    const PmRules *rules = pm_rules_get((PmVariants){.chess_moves = moves});
    g_assert_cmpint(rules->n_houses, ==, 27);
    g_assert_cmpint(count_pairs(rules->loose_peers), ==, n_pairs[moves]);
    g_assert_cmpint(count_pairs(rules->peers), ==, PM_CELLS * 20 / 2 + n_pairs[moves]);
    g_assert_cmpint(pm_rules_have_loose_peers(rules), ==, moves != 0);
  }
}

static void test_regions(void) {
  const PmValues solution = sample_variant_solution();
  for (int sample = 0; sample < N_SAMPLE_VARIANTS; sample++) {
    const PmVariants variants = sample_variants(sample);
    PmRules storage;
    const PmRules *rules = pm_rules_get(variants), *own = pm_rules_peek(variants, &storage);
    g_assert_true(rules == pm_rules_get(variants));
    g_assert_cmpmem(own->peers, sizeof own->peers, rules->peers, sizeof rules->peers);
    g_assert_true(pm_rules_is_solution(rules, &solution));
    int n_moved = 0;
    for (int cell = 0; cell < PM_CELLS; cell++) {
      const int region = pm_rules_region(rules, cell);
      g_assert_true(pm_cells_has(rules->houses[PM_FIRST_REGION + region].set, cell));
      if (pm_variants_have_regions(variants))
        g_assert_cmpint(region + 1, ==, variants.regions[cell]);
      n_moved += region != pm_cell_box(cell);
    }
    g_assert_cmpint(n_moved > 0, ==, pm_variants_have_regions(variants));
  }
}

static void test_invalid_variants(void) {
  PmVariants uneven = sample_variants(SAMPLE_JIGSAW), partial = uneven, beyond = uneven;
  uneven.regions[0] = uneven.regions[0] % PM_DIGITS + 1;
  partial.regions[0] = 0;
  beyond.regions[80] = 200;
  const PmVariants cases[] = {uneven, partial, beyond, {.flags = 8}, {.chess_moves = 4}};
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    g_assert_false(pm_variants_are_valid(cases[i]));
}

/* Any two cells: a game sees a conflict, and hides the candidate, exactly if a rule relates them.
 */
static void test_play_follows_rules(void) {
  const PmVariants variants = sample_variants(SAMPLE_JIGSAW_KNIGHT_AND_KING);
  const PmPuzzle puzzle = pm_puzzle_from_givens(variants, &(PmValues){0});
  for (int a = 0; a < PM_CELLS; a += 4) {
    PmPosition position = {0};
    position.placed.cells[a] = 7;
    const PmGrid open = pm_position_open_candidates(&position, &puzzle);
    for (int b = a + 1; b < PM_CELLS; b++) {
      const int down = b / 9 - a / 9, across = ABS(b % 9 - a % 9);
      const bool related =
          !down || !across || variants.regions[a] == variants.regions[b] || down + across <= 3;
      PmPosition both = position;
      both.placed.cells[b] = 7;
      g_assert_cmpint(pm_cells_count(pm_review_faults(&both, &puzzle).conflicts), ==, 2 * related);
      g_assert_cmpint(pm_grid_has(&open, b, 7), !=, related);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rules/houses", test_houses);
  g_test_add_func("/rules/conflicts", test_conflicts);
  g_test_add_func("/rules/min-size-counts-houses", test_min_size_counts_houses);
  g_test_add_func("/rules/variant-ids", test_variant_ids);
  g_test_add_func("/rules/further-ids", test_further_ids);
  g_test_add_func("/rules/bad-maps", test_bad_maps);
  g_test_add_func("/rules/chess-moves", test_chess_moves);
  g_test_add_func("/rules/regions", test_regions);
  g_test_add_func("/rules/invalid-variants", test_invalid_variants);
  g_test_add_func("/rules/play-follows-rules", test_play_follows_rules);
  return g_test_run();
}
