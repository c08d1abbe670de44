/* Every link of every chain follows from the rules, and the chain proves its conclusions. */
#include "engine/generate/eliminate.h"
#include "tests/chains/checker.h"
#include "tests/chains/positions.h"
#include "tests/support/corpus.h"

#define CHAINS                                                                                     \
  ((PM_ALL_TECHNIQUES & ~PATTERN_TECHNIQUES & ~PLANTED_TECHNIQUES & ~FIXTURE_BIT(TRIAL)) |         \
   FIXTURE_BIT(X_CHAIN))

enum {
  FIRST_CHAIN_RATING = 65,
  LIST_SAMPLE = 12,
};

/* What the checked steps have shown, so that no case passes by never arising. */
typedef struct {
  const PmValues *solution;
  PmTechniqueSet techniques;
  unsigned nested_arguments;
  unsigned reasons;
  int deepest;
} Coverage;

static void check(Coverage *coverage, const PmStep *step, const PmBoard *board) {
  assert_chain_valid(step, board, coverage->solution);
  coverage->techniques |= PM_TECHNIQUE_BIT(step->technique);
  for (guint i = 0; i < step->branches->len; i++) {
    const PmBranch *branch = &g_array_index(step->branches, PmBranch, i);
    if (branch->depth)
      coverage->nested_arguments |= 1U << branch->argument;
    coverage->deepest = MAX(coverage->deepest, branch->depth);
    for (guint j = 0; j < branch->links->len; j++)
      coverage->reasons |= 1U << g_array_index(branch->links, PmLink, j).reason;
  }
}

static void check_list(Coverage *coverage, PmFinder find, int size, const PmBoard *board) {
  g_autoptr(GPtrArray) steps = all_steps(find, size, board);
  const guint stride = g_test_slow() ? 1 : 1 + steps->len / LIST_SAMPLE;
  for (guint i = 0; i < steps->len; i += stride) {
    check(coverage, steps->pdata[i], board);
    if (i == 0)
      assert_step_worded(steps->pdata[i]);
  }
}

static void test_lists(void) {
  static const PmTechnique open[] = {PM_TECHNIQUE_X_CHAIN, PM_TECHNIQUE_XY_CHAIN, PM_TECHNIQUE_AIC,
                                     PM_TECHNIQUE_GROUPED_AIC};
  for (int rules = 0; rules < count_chain_rules(); rules++) {
    const PmVariants variants = fixture_variants(rules);
    Coverage coverage = {0};
    for (int seed = 0; seed < (g_test_slow() ? 100 : 6); seed++) {
      Fixture fixture = fixture_needing_chains(variants, seed);
      coverage.solution = &fixture.solution;
      /* Some boards with their singles still open, and some thinned down to short chains. */
      if (seed % 3 == 0)
        pm_board_init(&fixture.board, &fixture.puzzle, NULL);
      for (int cell = seed % 2; seed % 3 == 1 && cell < PM_CELLS; cell += 2) {
        const PmDigits wrong =
            fixture.board.grid.cells[cell] & ~pm_digit_bit(fixture.solution.cells[cell]);
        pm_board_remove(&fixture.board, cell, wrong & (wrong - 1));
      }
      for (gsize i = 0; i < G_N_ELEMENTS(open); i++)
        check_list(&coverage, pm_find_open_chains, open[i], &fixture.board);
      for (PmTier tier = 0; tier <= PM_TIER_PLUS; tier++)
        check_list(&coverage, pm_find_scale_chains, tier, &fixture.board);
    }
    g_assert_true(coverage.techniques == (CHAINS & ~FIXTURE_BIT(NESTED_FORCING_CHAIN)));
  }
}

static void test_patterns_inside(void) {
  Coverage coverage = {0};
  for (int seed = 0; seed < (g_test_slow() ? 200 : 8); seed++) {
    Fixture fixture =
        fixture_needing_chains(seed % 2 ? pm_variants_of(PM_VARIANT_X) : PM_STANDARD_RULES, seed);
    coverage.solution = &fixture.solution;
    g_autoptr(GPtrArray) steps = all_steps(pm_find_scale_chains, PM_TIER_PLUS, &fixture.board);
    for (guint i = 0; i < steps->len; i++)
      check(&coverage, steps->pdata[i], &fixture.board);
  }
  g_assert_cmphex(coverage.reasons, ==, (1U << PM_REASON_NESTED) - 1);
}

/* The first seeded position that no tier below this one can move. */
static Fixture fixture_at_tier(PmVariants variants, PmTier tier, int *seed) {
  for (;;) {
    Fixture fixture = fixture_needing_chains(variants, (*seed)++);
    if (skip_to_tier(&fixture.board, tier))
      return fixture;
  }
}

static void test_nesting(void) {
  const PmVariants rule_sets[] = {
      PM_STANDARD_RULES, pm_variants_of(PM_VARIANT_X), pm_variants_of(PM_VARIANT_DISJOINT),
      sample_variants(SAMPLE_JIGSAW), sample_variants(SAMPLE_ANTI_KING)};
  Coverage coverage = {0};
  for (gsize i = 0; i < (g_test_slow() ? G_N_ELEMENTS(rule_sets) : 1); i++)
    for (int seed = 0; seed < (g_test_slow() ? 30 : 1);) {
      const Fixture fixture = fixture_at_tier(rule_sets[i], PM_TIER_NESTING_ALTERNATING, &seed);
      coverage.solution = &fixture.solution;
      for (PmTier tier = PM_TIER_NESTING_ALTERNATING; tier <= PM_TIER_NESTING_DYNAMIC; tier++)
        check_list(&coverage, pm_find_scale_chains, tier, &fixture.board);
    }
  g_assert_cmphex(coverage.nested_arguments & ~(1U << PM_ARGUMENT_EITHER_WAY), ==,
                  1U << PM_ARGUMENT_CHAIN | 1U << PM_ARGUMENT_CYCLE |
                      1U << PM_ARGUMENT_CONTRADICTION | 1U << PM_ARGUMENT_CASES);
}

/* The tiers that few puzzles need, on a board that makes them cheap. */
static void test_deepest_tiers(void) {
  Coverage coverage = {0};
  int seed = 0;
  Fixture fixture = fixture_at_tier(pm_variants_of(PM_VARIANT_X), PM_TIER_PLUS, &seed);
  coverage.solution = &fixture.solution;
  for (PmTier tier = PM_TIER_NESTING_PLUS; tier < PM_N_TIERS; tier++) {
    if (tier != PM_TIER_TWICE_NESTING_DYNAMIC && !g_test_slow())
      continue;
    g_autoptr(PmStep) step = best_step(pm_find_scale_chains, tier, &fixture.board, PM_NO_CEILING);
    check(&coverage, step, &fixture.board);
  }
  g_assert_cmpint(coverage.deepest, >, 0);
}

static void test_past_the_scale(void) {
  PmEliminateOptions options = PM_ELIMINATE_DEFAULTS;
  options.min_size = PM_ELIMINATE_HIGHEST_SIZE;
  g_autoptr(PmRecord) record = pm_eliminate(&options, &(PmGeneration){.seed = 1}, NULL);
  PmBoard board;
  pm_board_init(&board, &record->puzzle, NULL);
  const PmOutcome outcome = pm_solve(board.rules, &board.start, PM_SOLVER_AUTO, NULL);
  Coverage coverage = {&outcome.solutions[0]};
  g_autoptr(PmStep) step =
      best_step(pm_find_scale_chains, PM_TIER_TWICE_NESTING_DYNAMIC, &board, PM_NO_CEILING);
  check(&coverage, step, &board);
  g_assert_cmpint(coverage.deepest, ==, 2);
}

static bool check_path_step(const PmStep *step, const PmBoard *before, gpointer data) {
  Coverage *coverage = data;
  g_assert_cmpint(step->technique, !=, PM_TECHNIQUE_TRIAL);
  if (step->rating >= FIRST_CHAIN_RATING && (PM_TECHNIQUE_BIT(step->technique) & CHAINS)) {
    check(coverage, step, before);
    assert_step_worded(step);
  }
  return true;
}

static void check_path(Coverage *coverage, const Fixture *fixture) {
  coverage->solution = &fixture->solution;
  g_assert_true(pm_explain(&fixture->board, check_path_step, coverage, NULL));
}

static void test_paths(void) {
  Coverage coverage = {0};
  for (int rules = 0; rules < count_chain_rules();
       rules += g_test_slow() || rules >= PM_VARIANT_ALL ? 1 : 5)
    for (int seed = 0; seed < (g_test_slow() ? 40 : 1); seed++) {
      const Fixture fixture = fixture_needing_chains(fixture_variants(rules), seed);
      PmBoard board = fixture.board;
      if (!skip_to_tier(&board, g_test_slow() ? PM_TIER_NESTING_MULTIPLE : PM_TIER_PLUS))
        check_path(&coverage, &fixture);
    }
  g_assert_true(coverage.techniques & FIXTURE_BIT(DYNAMIC_FORCING_CHAIN));
}

typedef struct {
  const char *file;
  guint count; /* From its start; the quick run takes one in `stride` of them. */
  guint stride;
} Sample;

static void test_corpus(gconstpointer data) {
  const Sample *sample = data;
  g_auto(GStrv) lines = corpus_lines(sample->file);
  if (!lines)
    return;
  Coverage coverage = {0};
  for (guint i = 0; i < MIN(sample->count, g_strv_length(lines));
       i += g_test_slow() ? 1 : sample->stride) {
    const Fixture fixture = fixture_from_line(lines[i]);
    check_path(&coverage, &fixture);
  }
  g_assert_true(coverage.techniques);
}

static PmLink *link_of(const PmStep *step, guint branch, guint index) {
  return &g_array_index(g_array_index(step->branches, PmBranch, branch).links, PmLink, index);
}

static void test_checker_objects(void) {
  int seed = 0;
  const Fixture fixture = fixture_at_tier(PM_STANDARD_RULES, PM_TIER_NESTING_ALTERNATING, &seed);
  g_autoptr(PmStep) sound =
      best_step(pm_find_scale_chains, PM_TIER_NESTING_ALTERNATING, &fixture.board, PM_NO_CEILING);
  g_assert_null(chain_fault(sound, &fixture.board));

  for (guint i = 0; i < sound->branches->len; i++) {
    const guint n_links = g_array_index(sound->branches, PmBranch, i).links->len;
    for (guint j = 0; j < n_links; j++) {
      g_autoptr(PmStep) step = pm_step_copy(sound);
      if (link_of(step, i, j)->reason != PM_REASON_RULES)
        continue;
      g_array_remove_index(g_array_index(step->branches, PmBranch, i).links, j);
      g_assert_nonnull(chain_fault(step, &fixture.board));
    }
    g_autoptr(PmStep) step = pm_step_copy(sound);
    g_array_remove_index(step->branches, i);
    g_assert_nonnull(chain_fault(step, &fixture.board));
  }
  sound->candidates[PM_ROLE_REMOVE] = fixture.board.grid;
  g_assert_nonnull(chain_fault(sound, &fixture.board));
}

int main(int argc, char **argv) {
  static const Sample samples[] = {
      {"pencilmark/rated.txt", G_MAXUINT, 24},
      {"classic/rated.txt", G_MAXUINT, 80},
      {"pencilmark/named.txt", 6, 6},
  };
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/chains/lists", test_lists);
  g_test_add_func("/chains/patterns-inside", test_patterns_inside);
  g_test_add_func("/chains/nesting", test_nesting);
  g_test_add_func("/chains/deepest-tiers", test_deepest_tiers);
  g_test_add_func("/chains/past-the-scale", test_past_the_scale);
  g_test_add_func("/chains/paths", test_paths);
  g_test_add_func("/chains/checker-objects", test_checker_objects);
  for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
    g_autofree char *path = g_strconcat("/chains/corpus/", samples[i].file, NULL);
    g_test_add_data_func(path, &samples[i], test_corpus);
  }
  return g_test_run();
}
