/* Chains through sets, nice loops and complex fish: what is said of them, and their truths. */
#include <string.h>

#include "engine/logic/describe.h"
#include "engine/logic/finders.h"
#include "engine/logic/proof-lines.h"
#include "tests/logic/fixtures.h"
#include "tests/logic/truth-checker.h"

#define CHECKED                                                                                    \
  (FIXTURE_BIT(MULTI_COLOURING) | FIXTURE_BIT(FRANKEN_FISH) | FIXTURE_BIT(MUTANT_FISH) |           \
   FIXTURE_BIT(NICE_LOOP) | FIXTURE_BIT(GROUPED_NICE_LOOP) | FIXTURE_BIT(ALS_CHAIN) |              \
   FIXTURE_BIT(ALS_AIC))

enum {
  SAMPLES = 4, /* Of each technique on one board. */
};

static PmBoard open_board(void) {
  const PmGrid grid = pm_grid_full();
  PmBoard board;
  pm_board_init_grid(&board, pm_rules_get(PM_STANDARD_RULES), &grid);
  return board;
}

/* Rows and columns count from 1 here, as they do in the text. */
static void narrow_cell(PmBoard *board, int row, int column, const char *digits) {
  for (int digit = 1; digit <= PM_DIGITS; digit++)
    if (!strchr(digits, '0' + digit))
      pm_board_remove(board, pm_cell_at(row - 1, column - 1), pm_digit_bit(digit));
}

static void narrow_line(PmBoard *board, int first_house, int line, int digit, const char *places) {
  for (int slot = 0; slot < PM_DIGITS; slot++)
    if (!strchr(places, '1' + slot))
      pm_board_remove(board, board->rules->houses[first_house + line - 1].cells[slot],
                      pm_digit_bit(digit));
}

static PmStep *expect_step(const PmBoard *board, PmTechnique technique, int rating, int size,
                           const char *notation) {
  PmStep *step = pm_next_step_among(board, PM_TECHNIQUE_BIT(technique), PM_NO_CEILING, NULL);
  g_assert_nonnull(step);
  g_autofree char *found = pm_step_notation(step);
  g_assert_cmpstr(found, ==, notation);
  g_assert_cmpint(step->rating, ==, rating);
  const PmTruths truths = assert_truths_valid(step, board);
  g_assert_cmpint(pm_truths_count(&truths), ==, size);
  return step;
}

static void assert_proof_has(const PmStep *step, const char *words) {
  g_autoptr(GArray) proof = pm_step_proof(step);
  for (guint i = 0; i < proof->len; i++)
    if (strstr(pm_proof_line(proof, i)->text->string->str, words))
      return;
  g_test_fail_printf("No line says: %s", words);
}

static void test_locked_set(void) {
  PmBoard board = open_board();
  narrow_cell(&board, 1, 1, "13");
  narrow_cell(&board, 1, 5, "123");
  narrow_line(&board, PM_FIRST_ROW, 5, 2, "58");
  narrow_line(&board, PM_FIRST_COLUMN, 8, 1, "15");
  g_autoptr(PmStep) step =
      expect_step(&board, PM_TECHNIQUE_ALS_AIC, 75, 4,
                  "(1=2)r1c15 - (2)r5c5 = (2-1)r5c8 = (1)r1c8 - loop => r1c234679<>1, "
                  "r2346789c5<>2, r1c2346789,r5c8<>3, r5c8<>456789");
  assert_proof_has(step, "r1c15 have only 2 and 3 left, and need them all.");
  assert_proof_has(step, "Either way, the set r1c15 holds 3.");
}

static void test_hidden_set(void) {
  PmBoard board = open_board();
  narrow_line(&board, PM_FIRST_COLUMN, 8, 4, "15");
  narrow_line(&board, PM_FIRST_COLUMN, 1, 1, "14");
  narrow_line(&board, PM_FIRST_COLUMN, 1, 4, "145");
  narrow_line(&board, PM_FIRST_ROW, 1, 5, "14");
  g_autoptr(PmStep) step =
      expect_step(&board, PM_TECHNIQUE_ALS_AIC, 75, 4,
                  "(4)r1c8 = (4)r5c8 - (14)r5c1 = (14)r14c1 - (5)r1c1 = (5)r1c4 => r1c4<>4");
  assert_proof_has(step, "4 in r5c8 keeps 1 and 4 out of r5c1, so in column 1 they fill r14c1");
}

static void test_nice_loop(void) {
  PmBoard board = open_board();
  narrow_cell(&board, 1, 1, "12");
  narrow_line(&board, PM_FIRST_ROW, 5, 2, "15");
  narrow_line(&board, PM_FIRST_COLUMN, 5, 1, "15");
  pm_step_free(expect_step(&board, PM_TECHNIQUE_NICE_LOOP, 70, 3,
                           "(1=2)r1c1 - (2)r5c1 = (2-1)r5c5 = (1)r1c5 - loop => r1c2346789<>1, "
                           "r2346789c1<>2, r5c5<>3456789"));
}

/* Each truth is checked from the rules alone, so this holds whatever the solution. */
static void test_truths(void) {
  int hidden_links = 0;
  int loops_with_sets = 0;
  PmTechniqueSet met = 0;
  for (int rules = 0; rules < N_FIXTURE_RULES; rules++)
    for (int seed = 0; seed < (g_test_slow() ? 100 : rules ? 1 : 12); seed++) {
      Fixture fixture = fixture_pencilmark(fixture_variants(rules), seed, 36);
      g_autoptr(GPtrArray) steps = pm_all_steps(&fixture.board, CHECKED, NULL);
      int counts[PM_N_TECHNIQUES] = {0};
      for (guint i = 0; i < steps->len; i++) {
        const PmStep *step = steps->pdata[i];
        assert_step_sound(step, &fixture.board, &fixture.solution);
        if (counts[step->technique]++ >= SAMPLES && step->technique != PM_TECHNIQUE_ALS_AIC)
          continue;
        assert_truths_valid(step, &fixture.board);
        met |= PM_TECHNIQUE_BIT(step->technique);
        if (step->technique != PM_TECHNIQUE_ALS_AIC)
          continue;
        const GArray *links = g_array_index(step->branches, PmBranch, 0).links;
        for (guint j = 0; j < links->len; j++)
          hidden_links += g_array_index(links, PmLink, j).reason == PM_REASON_ALMOST_HIDDEN;
        loops_with_sets += step->form == PM_ARGUMENT_CYCLE;
      }
    }
  g_assert_true(met == CHECKED);
  g_assert_cmpint(hidden_links, >, 0);
  g_assert_cmpint(loops_with_sets, >, 0);
}

static guint count_steps(const PmFinderRow *row, const PmBoard *board, const PmLimit *limit) {
  g_auto(PmStepCollector) collector;
  pm_step_collector_init(&collector, board->rules, row->techniques, PM_NO_CEILING, limit);
  pm_step_collector_keep_all(&collector);
  row->find(board, row->size, &collector);
  return collector.all->len;
}

static void test_limit(void) {
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);
  const PmLimit limit = pm_limit_new(cancellable, 0);
  const PmTechniqueSet slow = CHECKED & ~FIXTURE_BIT(MULTI_COLOURING);
  PmTechniqueSet stopped = 0;
  for (int seed = 0; seed < 12; seed++) {
    const Fixture fixture = fixture_pencilmark(PM_STANDARD_RULES, seed, 36);
    for (const PmFinderRow *row = pm_finders; row->find; row++)
      if ((row->techniques & slow) && count_steps(row, &fixture.board, NULL)) {
        g_assert_cmpuint(count_steps(row, &fixture.board, &limit), ==, 0);
        stopped |= row->techniques;
      }
  }
  g_assert_true(stopped == slow);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/set-chains/locked-set", test_locked_set);
  g_test_add_func("/set-chains/hidden-set", test_hidden_set);
  g_test_add_func("/set-chains/nice-loop", test_nice_loop);
  g_test_add_func("/set-chains/truths", test_truths);
  g_test_add_func("/set-chains/limit", test_limit);
  return g_test_run();
}
