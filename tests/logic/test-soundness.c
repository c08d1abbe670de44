/* No step removes a true digit: not only those on the path, but every one on offer along it. */
#include "engine/logic/sweep.h"
#include "tests/logic/fixtures.h"
#include "tests/support/corpus.h"

enum {
  WORDED_SAMPLES = 50,
  QUICK_PATH_STEPS = 12,
  SLOW_PATH_STEPS = 400,
  QUICK_CEILING = 89,
  SLOW_CEILING = 99,
};

/* Slow to list in full, and in no danger of being too rare. */
#define ABUNDANT                                                                                   \
  (FIXTURE_BIT(X_CHAIN) | FIXTURE_BIT(ALS_XZ) | FIXTURE_BIT(ALS_XY_WING) |                         \
   FIXTURE_BIT(DEATH_BLOSSOM) | FIXTURE_BIT(FRANKEN_FISH) | FIXTURE_BIT(MUTANT_FISH) |             \
   FIXTURE_BIT(ALIGNED_TRIPLE_EXCLUSION) | FIXTURE_BIT(ALS_AIC))

/* These must be met under all rules, and the rest under the standard ones. Rectangles, which some
 * rules hardly allow, have positions made for them in test-rectangles.c. */
#define MET_UNDER_ALL_RULES                                                                        \
  (FIXTURE_BIT(MULTI_COLOURING) | FIXTURE_BIT(FRANKEN_FISH) | FIXTURE_BIT(MUTANT_FISH) |           \
   FIXTURE_BIT(NICE_LOOP) | FIXTURE_BIT(GROUPED_NICE_LOOP) | FIXTURE_BIT(ALS_CHAIN) |              \
   FIXTURE_BIT(ALS_AIC))

static void check_all_steps(const PmBoard *board, PmTechniqueSet techniques,
                            const PmValues *solution, int *counts) {
  g_autoptr(GPtrArray) steps = pm_all_steps(board, techniques, NULL);
  for (guint i = 0; i < steps->len; i++) {
    const PmStep *step = steps->pdata[i];
    assert_step_sound(step, board, solution);
    if (counts[step->technique]++ < WORDED_SAMPLES) {
      assert_step_worded(step);
      assert_reasons_true(step, board);
    }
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

/* Each further rule makes a puzzle easier, which more false candidates make up for. */
static int extra_percent(PmVariants variants, int per_rule) {
  return per_rule * (pm_count_nine(variants.flags) + pm_count_nine(variants.chess_moves));
}

static void test_seeded(gconstpointer data) {
  const PmVariants variants = fixture_variants(GPOINTER_TO_INT(data));

  const int seeds = g_test_slow() ? (!pm_variants_are_standard(variants) ? 800 : 4500)
                                  : (!pm_variants_are_standard(variants) ? 8 : 120);
  int counts[PM_N_TECHNIQUES] = {0};
  PmRandom random = pm_random_new(1, variants.flags);
  for (int seed = 0; seed < seeds; seed++) {
    const Fixture pencilmark =
        fixture_pencilmark(variants, seed, 25 + seed % 4 * 6 + extra_percent(variants, 8));
    walk(&pencilmark, &random, counts);
    if (!pm_variants_are_standard(variants) && seed % 4)
      continue;
    const Fixture classic = fixture_classic(variants, seed);
    walk(&classic, &random, counts);
  }

  const PmTechniqueSet expected =
      pm_variants_are_standard(variants) ? PATTERN_TECHNIQUES : MET_UNDER_ALL_RULES;
  int total = 0;
  for (int technique = 0; technique < PM_N_TECHNIQUES; technique++) {
    total += counts[technique];
    if (!counts[technique] && (PM_TECHNIQUE_BIT(technique) & expected))
      g_test_fail_printf("%s was never met", pm_technique_id(technique));
  }
  g_assert_cmpint(total, >, 0);
  g_test_message("%d steps checked in %d puzzles", total,
                 seeds + (!pm_variants_are_standard(variants) ? seeds / 4 : seeds));
}

/* Follows the explained path for `most_steps` steps, and returns how many there were. One step
 * above `ceiling` can take minutes, so from there on the solution makes the move. */
static int check_path(const Fixture *fixture, int most_steps, int ceiling, PmRandom *random) {
  PmBoard board = fixture->board;
  int checked = 0;
  while (checked < most_steps && !pm_board_solved(&board)) {
    g_autoptr(PmStep) step = pm_next_step_within(&board, ceiling, NULL);
    if (!step) {
      remove_false_candidates(&board, &fixture->solution, random);
      continue;
    }
    assert_step_sound(step, &board, &fixture->solution);
    assert_step_worded(step);
    assert_reasons_true(step, &board);
    pm_board_apply(&board, step);
    checked++;
  }
  /* Short of the bound, it took a step for every open cell. */
  g_assert_cmpint(checked, >=, MIN(most_steps, pm_cells_count(fixture->board.open)));
  return checked;
}

/* Many seeds give puzzles of singles alone, so it goes on until it has checked enough removals. */
static void test_seeded_paths(gconstpointer data) {
  const PmVariants variants = fixture_variants(GPOINTER_TO_INT(data));
  const int wanted = g_test_slow() ? 1000 : 20;
  PmRandom random = pm_random_new(3, 0);
  int removals = 0;
  for (int seed = 0; seed < 2 * wanted && removals < wanted; seed++) {
    const Fixture fixture = fixture_pencilmark(variants, seed, 44 + extra_percent(variants, 5));
    removals += check_path(&fixture, SLOW_PATH_STEPS, QUICK_CEILING, &random) - PM_CELLS;
  }
  g_assert_cmpint(removals, >=, wanted);
}

/* The start of the explained path, and then the walk. The quick run takes a few from each file. */
static void test_corpus(gconstpointer name) {
  g_auto(GStrv) lines = corpus_lines(name);
  if (!lines)
    return;
  const guint count = g_strv_length(lines);
  const bool whole = g_test_slow() || strstr(name, "traps");
  int counts[PM_N_TECHNIQUES] = {0};
  int checked = 0;
  PmRandom random = pm_random_new(2, 0);
  for (guint i = 0; i < count; i += whole ? 1 : count / 2 + 1) {
    Fixture fixture = fixture_from_line(lines[i]);
    checked += g_test_slow() ? check_path(&fixture, SLOW_PATH_STEPS, SLOW_CEILING, &random)
                             : check_path(&fixture, QUICK_PATH_STEPS, QUICK_CEILING, &random);
    walk(&fixture, &random, counts);
  }
  g_assert_cmpint(checked, >=, QUICK_PATH_STEPS);
}

/* The number tells apart rules that differ only in a map. */
static char *name_rules(int index) {
  g_autofree char *rules = pm_variants_to_string(fixture_variants(index));
  return g_strdup_printf("%d-%.*s", index, (int)strcspn(rules, "="), rules);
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
  for (int i = 0; i < N_FIXTURE_RULES; i++) {
    g_autofree char *rules = name_rules(i);
    g_autofree char *seeded = g_strconcat("/soundness/seeded/", rules, NULL);
    g_autofree char *paths = g_strconcat("/soundness/paths/", rules, NULL);
    g_test_add_data_func(seeded, GINT_TO_POINTER(i), test_seeded);
    g_test_add_data_func(paths, GINT_TO_POINTER(i), test_seeded_paths);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autofree char *path = g_strconcat("/soundness/corpus/", files[i], NULL);
    g_test_add_data_func(path, files[i], test_corpus);
  }
  return g_test_run();
}
