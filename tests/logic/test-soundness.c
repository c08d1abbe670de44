/* No step removes a true digit: not only those on the path, but every one on offer along it. */
#include "engine/logic/sweep.h"
#include "tests/logic/fixtures.h"
#include "tests/support/corpus.h"

enum {
  WORDED_SAMPLES = 50,
};

/* Slow to list in full, and in no danger of being too rare. */
#define ABUNDANT                                                                                   \
  (FIXTURE_BIT(X_CHAIN) | FIXTURE_BIT(ALS_XZ) | FIXTURE_BIT(ALS_XY_WING) |                         \
   FIXTURE_BIT(DEATH_BLOSSOM) | FIXTURE_BIT(ALIGNED_TRIPLE_EXCLUSION))

static void check_all_steps(const PmBoard *board, PmTechniqueSet techniques,
                            const PmValues *solution, int *counts) {
  g_autoptr(GPtrArray) steps = pm_all_steps(board, techniques, NULL);
  for (guint i = 0; i < steps->len; i++) {
    const PmStep *step = steps->pdata[i];
    assert_step_sound(step, board, solution);
    if (counts[step->technique]++ < WORDED_SAMPLES)
      assert_step_worded(step);
  }
}

/* Moves on by the solution, which reaches positions that no path would. */
static void remove_false_candidates(PmBoard *board, const PmValues *solution, PmRandom *random) {
  for (int left = 1 + pm_grid_count(&board->grid) / 25; left > 0;) {
    const int cell = pm_random_below(random, PM_CELLS);
    const int digit = 1 + pm_random_below(random, PM_DIGITS);
    if (!pm_grid_has(&board->grid, cell, digit))
      continue;
    if (digit != solution->cells[cell])
      pm_board_remove(board, cell, pm_digit_bit(digit));
    left--;
  }
}

static void assert_solution_left(const PmBoard *board, const PmValues *solution) {
  const PmGrid grid = pm_board_whole_grid(board);
  for (int cell = 0; cell < PM_CELLS; cell++)
    g_assert_true(pm_grid_has(&grid, cell, solution->cells[cell]));
}

static void walk(const Fixture *fixture, PmRandom *random, int *counts) {
  PmBoard board = fixture->board;
  check_all_steps(&board, PATTERN_TECHNIQUES & ~ABUNDANT, &fixture->solution, counts);
  for (int turn = 0; !pm_sweep(&board, PM_SCALE_TECHNIQUES, 23, NULL); turn++) {
    assert_solution_left(&board, &fixture->solution);
    check_all_steps(&board, PATTERN_TECHNIQUES & (turn % 8 == 1 ? PM_ALL_TECHNIQUES : ~ABUNDANT),
                    &fixture->solution, counts);
    remove_false_candidates(&board, &fixture->solution, random);
  }
  g_assert_true(pm_values_equal(&board.values, &fixture->solution));
}

static void test_seeded(gconstpointer data) {
  const PmVariants variants = pm_variants_of(GPOINTER_TO_INT(data));
  const int seeds = g_test_slow() ? (!pm_variants_are_standard(variants) ? 800 : 4500)
                                  : (!pm_variants_are_standard(variants) ? 8 : 120);
  int counts[PM_N_TECHNIQUES] = {0};
  PmRandom random = pm_random_new(1, variants.flags);
  for (int seed = 0; seed < seeds; seed++) {
    const Fixture pencilmark =
        fixture_pencilmark(variants, seed, 25 + seed % 4 * 6 + 8 * pm_count_nine(variants.flags));
    walk(&pencilmark, &random, counts);
    if (variants.flags && seed % 4)
      continue;
    const Fixture classic = fixture_classic(variants, seed);
    walk(&classic, &random, counts);
  }

  int total = 0;
  for (int technique = 0; technique < PM_N_TECHNIQUES; technique++) {
    total += counts[technique];
    if (pm_variants_are_standard(variants) && !counts[technique] &&
        (PM_TECHNIQUE_BIT(technique) & PATTERN_TECHNIQUES))
      g_test_fail_printf("%s was never met", pm_technique_id(technique));
  }
  g_assert_cmpint(total, >, 0);
  g_test_message("%d steps checked in %d puzzles", total,
                 seeds + (!pm_variants_are_standard(variants) ? seeds / 4 : seeds));
}

static bool check_path_step(const PmStep *step, const PmBoard *before, gpointer fixture) {
  assert_step_sound(step, before, &((const Fixture *)fixture)->solution);
  return true;
}

/* The explained path for a moment, and then the walk. The quick run takes a few from each file. */
static void test_corpus(gconstpointer name) {
  g_auto(GStrv) lines = corpus_lines(name);
  if (!lines)
    return;
  const guint count = g_strv_length(lines);
  const bool whole = g_test_slow() || strstr(name, "traps");
  int counts[PM_N_TECHNIQUES] = {0};
  PmRandom random = pm_random_new(2, 0);
  for (guint i = 0; i < count; i += whole ? 1 : count / 2 + 1) {
    Fixture fixture = fixture_from_line(lines[i]);
    const PmLimit limit = pm_limit_new(NULL, g_test_slow() ? 3 : 0.05);
    pm_explain(&fixture.board, check_path_step, &fixture, &limit);
    walk(&fixture, &random, counts);
  }
}

int main(int argc, char **argv) {
  static const char *const files[] = {
      "pencilmark/rectangle-traps.txt",
      "pencilmark/rated.txt",
      "pencilmark/size-2.txt",
      "pencilmark/size-3.txt",
      "pencilmark/size-4.txt",
      "pencilmark/minimal.txt",
      "pencilmark/record-643.txt",
      "classic/rated.txt",
      "classic/hardest-rated.txt",
      "classic/famous.txt",
      "classic/17-clue.txt",
  };
  g_test_init(&argc, &argv, NULL);
  for (PmVariantFlags flags = 0; flags <= PM_VARIANT_ALL; flags++) {
    const PmVariants variants = pm_variants_of(flags);
    g_autofree char *rules = !pm_variants_are_standard(variants) ? pm_variants_to_string(variants)
                                                                 : g_strdup("standard");
    g_autofree char *path = g_strconcat("/soundness/seeded/", rules, NULL);
    g_test_add_data_func(path, GINT_TO_POINTER(flags), test_seeded);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autofree char *path = g_strconcat("/soundness/corpus/", files[i], NULL);
    g_test_add_data_func(path, files[i], test_corpus);
  }
  return g_test_run();
}
