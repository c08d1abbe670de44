/* Each shortcut of the rating path, against the plain way to the same result. */
#include "engine/generate/hunt/builtin-finds.h"
#include "engine/generate/priced/priced.h"
#include "engine/logic/chains/branches.h"
#include "engine/logic/chains/trail.h"
#include "engine/logic/counting/price-search.h"
#include "engine/logic/describe.h"
#include "engine/logic/digit-templates.h"
#include "engine/logic/finders.h"
#include "tests/chains/positions.h"

enum {
  SEEDS = 4,
  HARDEST_TRIED = 85,
};

/* The lowest number above `candidate` whose candidate is open and false, or -1. */
static int next_false(const Fixture *fixture, int candidate) {
  while (++candidate < PM_CANDIDATES) {
    const int cell = pm_candidate_cell(candidate);
    const int digit = pm_candidate_digit(candidate);
    if (pm_grid_has(&fixture->board.grid, cell, digit) && fixture->solution.cells[cell] != digit)
      return candidate;
  }
  return -1;
}

static PmStep *best_after(const PmFinderRow *row, const PmBoard *board, PmChanges changes) {
  g_auto(PmStepCollector) collector;
  pm_step_collector_init(&collector, board->rules, PM_ALL_TECHNIQUES, PM_NO_CEILING, NULL);
  collector.changes = changes;
  row->find(board, row->size, &collector);
  return collector.found ? pm_step_copy(&collector.best) : NULL;
}

static void assert_same_step(const PmStep *step, const PmStep *expected) {
  g_assert_cmpint(step != NULL, ==, expected != NULL);
  if (!step)
    return;
  g_autofree char *text = pm_step_notation(step);
  g_autofree char *expected_text = pm_step_notation(expected);
  g_assert_cmpstr(text, ==, expected_text);
  g_assert_cmpint(step->rating, ==, expected->rating);
}

/* Removes false candidates one by one, until the finder has a step. Returns whether it came to. */
static bool compare_after_changes(const PmFinderRow *row, Fixture fixture) {
  PmChanges changes = pm_changes_all();
  for (int candidate = -1, turn = 0;; turn++) {
    g_autoptr(PmStep) expected = best_after(row, &fixture.board, pm_changes_all());
    g_autoptr(PmStep) step = best_after(row, &fixture.board, changes);
    assert_same_step(step, expected);
    candidate = next_false(&fixture, (candidate + 200) % (PM_CANDIDATES - 100));
    if (step || candidate < 0)
      return step && turn > 0;
    const int cell = pm_candidate_cell(candidate);
    changes = (PmChanges){pm_cells_of(cell), fixture.board.rules->houses_of[cell],
                          pm_digit_bit(pm_candidate_digit(candidate))};
    pm_board_remove(&fixture.board, cell, changes.digits);
  }
}

static void test_changes_hide_no_step(void) {
  int n_new_steps = 0;
  for (int seed = 0; seed < SEEDS; seed++) {
    const Fixture fixture = fixture_pencilmark(fixture_variants(seed / 2), seed, 60);
    for (const PmFinderRow *row = pm_finders; row->lowest_rating < HARDEST_TRIED; row++)
      if (pm_finder_on_scale(row))
        n_new_steps += compare_after_changes(row, fixture);
  }
  g_assert_cmpint(n_new_steps, >, 10 * SEEDS);
}

static void test_graph_update(void) {
  g_autofree PmConstraintGraph *updated = g_new(PmConstraintGraph, 1);
  g_autofree PmConstraintGraph *fresh = g_new(PmConstraintGraph, 1);
  for (int rules = 0; rules < N_FIXTURE_RULES; rules++) {
    Fixture fixture = fixture_pencilmark(fixture_variants(rules), 1, 30);
    PmSearchState start;
    PmSearchState expected;
    pm_constraint_graph_init(updated, &fixture.board, &start);
    for (int cell = 0; cell < PM_CELLS; cell += 11)
      pm_board_place(&fixture.board, cell, fixture.solution.cells[cell]);
    pm_constraint_graph_update(updated, &start);
    pm_constraint_graph_init(fresh, &fixture.board, &expected);

    g_assert_cmpmem(start.assignment.truths, PM_CANDIDATES, expected.assignment.truths,
                    PM_CANDIDATES);
    g_assert_cmpmem(start.assignment.left, sizeof start.assignment.left, expected.assignment.left,
                    sizeof start.assignment.left);
    PmCandidateList open;
    pm_set_list(&expected.open, &open);
    for (int i = 0; i < open.count; i++) {
      const PmCandidateLinks *a = &updated->links[open.items[i]];
      const PmCandidateLinks *b = &fresh->links[open.items[i]];
      g_assert_cmpint(a->n_cell_conflicts, ==, b->n_cell_conflicts);
      g_assert_cmpmem(a->conflicts, a->n_conflicts * sizeof *a->conflicts, b->conflicts,
                      b->n_conflicts * sizeof *b->conflicts);
      g_assert_cmpmem(&updated->conflicts[open.items[i]], sizeof(PmCandidateSet),
                      &fresh->conflicts[open.items[i]], sizeof(PmCandidateSet));
    }
  }
}

static void assert_size_is_count(PmChainSearch *search, const PmTrail *trail, PmLiteral end) {
  PmInferenceList inferences;
  pm_derivation_inferences(search, (PmDerivation){trail, end}, &inferences);
  const int count = inferences.count;
  g_assert_cmpint(pm_derivation_size(search, (PmDerivation){trail, end}, count), ==, count);
  g_assert_cmpint(pm_derivation_size(search, (PmDerivation){trail, end}, count - 1), >=, count);
}

static void assert_sizes_are_counts(PmChainSearch *search, const PmTrail *trail) {
  if (trail->clash >= 0)
    assert_size_is_count(search, trail, trail->clash);
  for (int on = 0; on < 2; on++)
    for (int i = 0; i < trail->lists[on].count; i += 3)
      assert_size_is_count(search, trail, pm_literal(trail->lists[on].items[i], on));
}

static void test_outlook_and_sizes_match_trails(void) {
  g_autoptr(PmChainSearch) search = pm_search_new(NULL);
  g_autofree PmConstraintGraph *graph = g_new(PmConstraintGraph, 1);
  int n_clashes = 0;
  int n_settled = 0;
  for (int rules = 0; rules < FIRST_SAMPLE_RULES; rules++) {
    const Fixture fixture = fixture_needing_chains(fixture_variants(rules), 0);
    pm_constraint_graph_init(graph, &fixture.board, &search->start);
    pm_search_reset(search, PM_TIER_DYNAMIC);
    pm_outlook_init(&search->outlook, &search->start);
    PmCandidateList open;
    pm_set_list(&search->start.open, &open);
    for (int i = 0; i < open.count; i++) {
      const int candidate = open.items[i];
      const PmTrail *trail = pm_trail(search, pm_literal(candidate, true));
      assert_sizes_are_counts(search, trail);
      assert_sizes_are_counts(search, pm_trail(search, pm_literal(candidate, false)));
      n_clashes += trail->clash >= 0;
      if (pm_set_has(&search->outlook.unsettled, candidate))
        continue;
      n_settled++;
      g_assert_cmpint(trail->clash, <, 0);
      g_assert_cmpmem(&search->outlook.removals[candidate], sizeof(PmCandidateSet),
                      &trail->sets[false], sizeof(PmCandidateSet));
    }
  }
  g_assert_cmpint(n_clashes, >, 0);
  g_assert_cmpint(n_settled, >, 0);
}

static void test_threads_give_the_same_step(void) {
  const Fixture fixture = fixture_needing_chains(PM_STANDARD_RULES, 0);
  for (PmTier tier = PM_TIER_NESTING_ALTERNATING; tier <= PM_TIER_NESTING_DYNAMIC; tier++) {
    g_autoptr(PmStep) expected =
        best_step(pm_find_scale_chains, tier, &fixture.board, PM_NO_CEILING);
    g_assert_nonnull(expected);
    const PmLimit limit = {.threads = 3};
    g_auto(PmStepCollector) collector;
    pm_step_collector_init(&collector, fixture.board.rules, PM_ALL_TECHNIQUES, PM_NO_CEILING,
                           &limit);
    pm_find_scale_chains(&fixture.board, tier, &collector);
    assert_same_step(collector.found ? &collector.best : NULL, expected);
  }
}

/* The best proof of a search that keeps nothing, and so follows every trail. */
static void assert_is_plain_best(const PmStepCollector *collector, const PmBoard *board,
                                 PmTier tier) {
  g_autoptr(PmChainSearch) search = pm_search_new(NULL);
  g_autofree PmConstraintGraph *graph = g_new(PmConstraintGraph, 1);
  pm_constraint_graph_init(graph, board, &search->start);
  pm_search_reset(search, tier);
  pm_search_run(search, false, PM_NO_CEILING);
  g_assert_cmpint(collector->found, ==, search->shortlist.count);
  if (!collector->found)
    return;
  const PmProof *proof = &search->shortlist.proofs[0];
  g_assert_cmpint(collector->cost, ==, proof->nodes);
  const PmClaim claim = pm_literal_claim(proof->conclusion);
  g_assert_true(pm_grid_has(&collector->best.candidates[claim.on ? PM_ROLE_PLACE : PM_ROLE_REMOVE],
                            pm_cells_first(claim.cells), claim.digit));
}

/* Takes steps by the lowest tier from PM_TIER_PLUS that has one. Returns the highest it needed. */
static PmTier compare_kept_searches(PmBoard board, int n_steps, int threads) {
  g_autoptr(PmChainCache) chains = pm_chain_cache_new(true);
  const PmLimit limit = {.threads = threads};
  PmTier highest = PM_TIER_PLUS;
  for (int turn = 0; turn < n_steps; turn++)
    for (PmTier tier = PM_TIER_PLUS; tier <= PM_TIER_NESTING_DYNAMIC; tier++) {
      g_auto(PmStepCollector) collector;
      pm_step_collector_init(&collector, board.rules, PM_ALL_TECHNIQUES, PM_NO_CEILING, &limit);
      collector.chains = chains;
      pm_find_scale_chains(&board, tier, &collector);
      assert_is_plain_best(&collector, &board, tier);
      if (!collector.found)
        continue;
      highest = MAX(highest, tier);
      pm_board_apply(&board, &collector.best);
      break;
    }
  return highest;
}

static PmBoard board_of_find(const char *rating) {
  const PmBuiltinFind *find = pm_builtin_finds;
  while (g_strcmp0(find->rating, rating) != 0)
    find++;
  g_autoptr(PmRecord) record = pm_builtin_find_to_record(find);
  PmBoard board;
  pm_board_init(&board, &record->puzzle, NULL);
  return board;
}

static void test_kept_searches_give_the_same_steps(void) {
  g_assert_cmpint(compare_kept_searches(board_of_find("11.3/11.3/3.4"), 12, 1), >=,
                  PM_TIER_NESTING_MULTIPLE);
  g_assert_cmpint(compare_kept_searches(board_of_find("12.2/12.2/2.6"), 40, 3), ==,
                  PM_TIER_NESTING_DYNAMIC);
  for (int rules = 0; rules < count_chain_rules(); rules++)
    compare_kept_searches(fixture_needing_chains(fixture_variants(rules), 0).board, 4, 1);
}

static void test_threads_give_the_same_prices(void) {
  g_autoptr(PmRecord) record =
      pm_priced(&(PmPricedOptions){.min_size = 5}, &(PmGeneration){.seed = 1}, NULL);
  PmBoard board;
  pm_board_init(&board, &record->puzzle, NULL);
  int n_steps = 0;
  for (PmPrices alone, shared; pm_search_prices(board.rules, &board.grid, &alone, NULL);
       n_steps++) {
    g_assert_true(pm_search_prices(board.rules, &board.grid, &shared, &(PmLimit){.threads = 3}));
    g_assert_cmpmem(&alone, sizeof alone, &shared, sizeof shared);
    const PmGrid dear = pm_prices_settle(&shared, board.rules, &board.grid);
    board.grid = pm_grid_difference(&board.grid, &dear);
  }
  g_assert_cmpint(n_steps, >, 1);
}

/* Nishio removes all that the patterns of one digit do, and more. */
static void test_covered_digits_have_no_nishio(void) {
  const PmFinderRow nishio = {pm_find_scale_chains, PM_TIER_NISHIO};
  int n_covered = 0;
  int n_steps = 0;
  for (int rules = 0; rules < count_chain_rules(); rules++) {
    const Fixture fixture = fixture_needing_chains(fixture_variants(rules), 0);
    for (int digit = 1; digit <= PM_DIGITS; digit++) {
      g_autoptr(PmStep) step =
          best_after(&nishio, &fixture.board, (PmChanges){.digits = pm_digit_bit(digit)});
      const bool covered = pm_templates_cover_digit(&fixture.board, digit);
      g_assert_false(covered && step);
      n_covered += covered;
      n_steps += step != NULL;
    }
  }
  g_assert_cmpint(n_covered, >, 0);
  g_assert_cmpint(n_steps, >, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/shortcuts/changes-hide-no-step", test_changes_hide_no_step);
  g_test_add_func("/shortcuts/graph-update", test_graph_update);
  g_test_add_func("/shortcuts/outlook-and-sizes-match-trails", test_outlook_and_sizes_match_trails);
  g_test_add_func("/shortcuts/threads-give-the-same-step", test_threads_give_the_same_step);
  g_test_add_func("/shortcuts/threads-give-the-same-prices", test_threads_give_the_same_prices);
  g_test_add_func("/shortcuts/kept-searches-give-the-same-steps",
                  test_kept_searches_give_the_same_steps);
  g_test_add_func("/shortcuts/covered-digits-have-no-nishio", test_covered_digits_have_no_nishio);
  return g_test_run();
}
