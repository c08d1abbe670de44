/* What a search chooses, and that its shortcuts change nothing. */
#include "engine/logic/chains/proof.h"
#include "engine/logic/describe.h"
#include "tests/chains/positions.h"

enum {
  SEEDS = 6,
};

static void test_length_allowance(void) {
  static const int last_nodes[] = {6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130};
  for (int tenths = 0; tenths < (int)G_N_ELEMENTS(last_nodes); tenths++) {
    g_assert_cmpint(pm_rate_chain(85, last_nodes[tenths]), ==, 85 + tenths);
    g_assert_cmpint(pm_rate_chain(85, last_nodes[tenths] + 1), ==, 86 + tenths);
    g_assert_cmpint(pm_most_nodes(85, 85 + tenths), ==, last_nodes[tenths]);
  }
  g_assert_cmpint(pm_most_nodes(85, 84), ==, 0);
  g_assert_cmpint(pm_most_nodes(85, PM_NO_CEILING), ==, PM_ANY_NODES);
}

/* The distinct claims of each branch, summed. */
static int count_nodes(const PmStep *step) {
  int nodes = 0;
  for (guint i = 0; i < step->branches->len; i++) {
    const GArray *links = g_array_index(step->branches, PmBranch, i).links;
    nodes++;
    for (guint j = 0; j < links->len; j++)
      nodes += !j || !pm_claim_equal(g_array_index(links, PmLink, j).to,
                                     g_array_index(links, PmLink, j - 1).to);
  }
  return nodes;
}

static void test_rating_follows_branches(void) {
  const Fixture fixture = fixture_needing_chains(PM_STANDARD_RULES, 0);
  for (PmTier tier = PM_TIER_NISHIO; tier <= PM_TIER_DYNAMIC; tier++) {
    g_autoptr(GPtrArray) steps = all_steps(pm_find_scale_chains, tier, &fixture.board);
    g_assert_true(steps->len || tier != PM_TIER_DYNAMIC);
    for (guint i = 0; i < steps->len; i++) {
      const PmStep *step = steps->pdata[i];
      g_assert_cmpint(
          step->rating, ==,
          pm_rate_chain(pm_technique_lowest_rating(step->technique), count_nodes(step)));
    }
  }
}

/* Returns whether there was a step to compare. */
static bool compare_modes(PmFinder find, int size, const PmBoard *board) {
  g_autoptr(PmStep) best = best_step(find, size, board, PM_NO_CEILING);
  g_autoptr(GPtrArray) steps = all_steps(find, size, board);
  g_assert_cmpint(best != NULL, ==, steps->len > 0);
  if (!best)
    return false;
  int lowest = PM_NO_CEILING;
  for (guint i = 0; i < steps->len; i++)
    lowest = MIN(lowest, ((PmStep *)steps->pdata[i])->rating);
  g_assert_cmpint(best->rating, ==, lowest);

  g_assert_null(best_step(find, size, board, best->rating - 1));
  g_autoptr(PmStep) capped = best_step(find, size, board, best->rating);
  g_autofree char *expected = pm_step_notation(best);
  g_autofree char *found = pm_step_notation(capped);
  g_assert_cmpstr(found, ==, expected);
  return true;
}

static void test_best_is_least_of_all(void) {
  int compared = 0;
  for (int seed = 0; seed < SEEDS; seed++) {
    const Fixture fixture =
        fixture_needing_chains(pm_variants_of(seed % (PM_VARIANT_ALL + 1)), seed);
    for (PmTier tier = PM_TIER_NISHIO; tier <= PM_TIER_PLUS; tier++)
      compared += compare_modes(pm_find_scale_chains, tier, &fixture.board);
    compared += compare_modes(pm_find_open_chains, PM_TECHNIQUE_AIC, &fixture.board);
    compared += compare_modes(pm_find_open_chains, PM_TECHNIQUE_GROUPED_AIC, &fixture.board);
  }
  g_assert_cmpint(compared, >, 3 * SEEDS);
}

/* The two searches share no graph, so each checks that the other misses nothing. */
static void test_open_chains_match_the_scale(void) {
  static const PmTechnique open[] = {PM_TECHNIQUE_X_CHAIN, PM_TECHNIQUE_XY_CHAIN, PM_TECHNIQUE_AIC};
  int compared = 0;
  for (int seed = 0; seed < 2 * SEEDS + count_chain_rules() - FIRST_SAMPLE_RULES; seed++) {
    Fixture fixture = fixture_needing_chains(
        seed < 2 * SEEDS ? pm_variants_of(seed % 4) : sample_variants(seed - 2 * SEEDS), seed);
    for (;; compared++) {
      int lowest = PM_NO_CEILING;
      for (gsize i = 0; i < G_N_ELEMENTS(open); i++) {
        g_autoptr(PmStep) step = best_step(pm_find_open_chains, open[i], &fixture.board, lowest);
        lowest = step ? step->rating : lowest;
      }
      g_autoptr(PmStep) scale =
          best_step(pm_find_scale_chains, PM_TIER_ALTERNATING, &fixture.board, PM_NO_CEILING);
      g_assert_cmpint(scale != NULL, ==, lowest < PM_NO_CEILING);
      if (!scale)
        break;
      g_assert_true(lowest <= scale->rating || scale->form == PM_ARGUMENT_CYCLE);
      pm_board_apply(&fixture.board, scale);
      skip_to_chains(&fixture.board);
    }
  }
  g_assert_cmpint(compared, >, 2 * SEEDS);
}

static void test_cancelled(void) {
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);
  const PmLimit limit = pm_limit_new(cancellable, 0);
  const Fixture fixture = fixture_needing_chains(PM_STANDARD_RULES, 1);
  for (PmTier tier = 0; tier < PM_N_TIERS; tier++) {
    g_auto(PmStepCollector) collector;
    pm_step_collector_init(&collector, fixture.board.rules, PM_ALL_TECHNIQUES, PM_NO_CEILING,
                           &limit);
    pm_find_scale_chains(&fixture.board, tier, &collector);
    pm_find_open_chains(&fixture.board, PM_TECHNIQUE_GROUPED_AIC, &collector);
    g_assert_false(collector.found);
  }
}

/* Wherever the limit falls, a search ends cleanly, and any step is the one found without it. */
static void test_cut_short(void) {
  const Fixture fixture = fixture_needing_chains(PM_STANDARD_RULES, 0);
  const PmTier tier = PM_TIER_NESTING_ALTERNATING;
  g_autoptr(PmStep) whole = best_step(pm_find_scale_chains, tier, &fixture.board, PM_NO_CEILING);
  g_autofree char *expected = pm_step_notation(whole);
  for (int microseconds = 1;; microseconds *= 4) {
    const PmLimit limit = pm_limit_new(NULL, microseconds * 1e-6);
    g_auto(PmStepCollector) collector;
    pm_step_collector_init(&collector, fixture.board.rules, PM_ALL_TECHNIQUES, PM_NO_CEILING,
                           &limit);
    pm_find_scale_chains(&fixture.board, tier, &collector);
    if (collector.found) {
      g_autofree char *found = pm_step_notation(&collector.best);
      g_assert_cmpstr(found, ==, expected);
      return;
    }
  }
}

static void test_boards_without_chains(void) {
  const Fixture fixture = fixture_needing_chains(pm_variants_of(PM_VARIANT_ALL), 0);
  const PmGrid grids[] = {pm_grid_full(), {{0}}, pm_grid_from_values(&fixture.solution)};
  for (gsize i = 0; i < G_N_ELEMENTS(grids); i++) {
    PmBoard board;
    pm_board_init_grid(&board, fixture.board.rules, &grids[i]);
    for (PmTier tier = 0; tier <= PM_TIER_NESTING_ALTERNATING; tier++)
      g_assert_null(best_step(pm_find_scale_chains, tier, &board, PM_NO_CEILING));
    g_assert_null(best_step(pm_find_open_chains, PM_TECHNIQUE_GROUPED_AIC, &board, PM_NO_CEILING));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/chains/length-allowance", test_length_allowance);
  g_test_add_func("/chains/rating-follows-branches", test_rating_follows_branches);
  g_test_add_func("/chains/best-is-least-of-all", test_best_is_least_of_all);
  g_test_add_func("/chains/open-chains-match-the-scale", test_open_chains_match_the_scale);
  g_test_add_func("/chains/cancelled", test_cancelled);
  g_test_add_func("/chains/cut-short", test_cut_short);
  g_test_add_func("/chains/boards-without-chains", test_boards_without_chains);
  return g_test_run();
}
