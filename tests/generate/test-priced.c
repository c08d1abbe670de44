#include "engine/core/error.h"
#include "engine/generate/priced/priced.h"
#include "engine/generate/request.h"
#include "engine/logic/counting/price-search.h"

static PmRecord *generate(const char *text, guint64 index, PmPrices *proof) {
  PmRequest request;
  g_assert_true(pm_request_from_text(text, &request, NULL));
  request.index = index;
  g_autoptr(GError) error = NULL;
  PmRecord *record = pm_request_run(&request, (PmGeneration){.proof = proof}, &error);
  g_assert_no_error(error);
  return record;
}

/* Adds up the prices without the engine's help, and returns the one solution that they allow. */
static PmValues check_proof(const PmPuzzle *puzzle, const PmPrices *prices) {
  const PmRules *rules = pm_puzzle_rules(puzzle);
  int costs[PM_CELLS][PM_DIGITS] = {0}, unpaid = 0;
  for (int house = 0; house < rules->n_houses; house++)
    for (int digit = 0; digit < PM_DIGITS; digit++) {
      unpaid += prices->houses[house][digit];
      for (int i = 0; i < PM_DIGITS; i++)
        costs[rules->houses[house].cells[i]][digit] += prices->houses[house][digit];
    }
  PmValues cheapest = {0};
  for (int cell = 0; cell < PM_CELLS; cell++) {
    unpaid -= prices->cells[cell];
    PM_FOR_EACH_DIGIT (digit, puzzle->offered.cells[cell]) {
      g_assert_cmpint(costs[cell][digit - 1], >=, prices->cells[cell]);
      if (costs[cell][digit - 1] == prices->cells[cell]) {
        g_assert_cmpint(cheapest.cells[cell], ==, 0);
        cheapest.cells[cell] = (guint8)digit;
      }
    }
  }
  g_assert_cmpint(unpaid, ==, 0);
  g_assert_true(pm_rules_is_solution(rules, &cheapest));
  return cheapest;
}

static PmValues check_puzzle(const char *rules_text, int min_size, guint64 index) {
  g_autofree char *text = g_strdup_printf("--method priced --min-size %d --seed 1%s%s", min_size,
                                          *rules_text ? " --rules " : "", rules_text);
  PmPrices prices;
  g_autoptr(PmRecord) record = generate(text, index, &prices);
  const PmGrid *offered = &record->puzzle.offered;
  const PmRules *rules = pm_puzzle_rules(&record->puzzle);
  g_assert_cmpint(pm_rules_min_size(rules, offered), >=, min_size);
  g_assert_cmpint(pm_prices_largest(&prices), <=, PM_LARGEST_PRICE);
  const PmValues solution = check_proof(&record->puzzle, &prices);
  const PmOutcome outcome = pm_solve(rules, offered, PM_SOLVER_AUTO, NULL);
  g_assert_cmpint(outcome.verdict, ==, PM_VERDICT_UNIQUE);
  g_assert_true(pm_values_equal(&outcome.solutions[0], &solution));
  if (*rules_text)
    g_assert_cmpint(
        pm_solve(pm_rules_get(PM_STANDARD_RULES), offered, PM_SOLVER_AUTO, NULL).verdict, !=,
        PM_VERDICT_UNIQUE);
  return solution;
}

static void test_every_size(void) {
  for (int size = PM_PRICED_LOWEST_SIZE; size <= PM_PRICED_HIGHEST_STANDARD_SIZE; size++)
    for (int index = 0; index < (g_test_slow() ? 50 : 1); index++)
      check_puzzle("", size, index);
}

static void test_variants(void) {
  const char *const rules[] = {"x", "windoku", "disjoint", "jigsaw"};
  for (gsize i = 0; i < G_N_ELEMENTS(rules); i++)
    for (int index = 0; index < (g_test_slow() ? 10 : 1); index++)
      check_puzzle(rules[i], 5, index);
}

static void test_size_six(void) {
  for (int index = 0; index < (g_test_slow() ? 10 : 1); index++)
    check_puzzle("windoku", 6, index);
  if (g_test_slow())
    check_puzzle("jigsaw", 6, 0);
}

/* No shuffle of lines or digits changes how many rectangles hold just two digits. */
static int count_rectangles(const PmValues *solution) {
  int count = 0;
  for (int a = 0; a < PM_CELLS; a++)
    for (int b = 0; b < a; b++)
      count += solution->cells[a] == solution->cells[b] &&
               solution->cells[pm_cell_at(pm_cell_row(a), pm_cell_column(b))] ==
                   solution->cells[pm_cell_at(pm_cell_row(b), pm_cell_column(a))];
  return count;
}

static void test_solutions_are_not_one_grid_shuffled(void) {
  const PmValues first = check_puzzle("", 5, 1), second = check_puzzle("", 5, 3);
  g_assert_cmpint(count_rectangles(&first), !=, count_rectangles(&second));
}

static void assert_makes(const char *text, const char *expected) {
  g_autoptr(PmRecord) record = generate(text, 0, NULL);
  g_autofree char *line = pm_grid_to_line(&record->puzzle.offered);
  g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_MD5, line, -1);
  g_assert_cmpstr(sum, ==, expected);
}

/* The records that the manual names. The tests above check their proofs. */
static void test_seed_means_one_puzzle(void) {
  assert_makes("--method priced --seed 1", "3bd51ca53822bc8aaae2b3b34c25f4e9");
  assert_makes("--method priced --min-size 6 --rules windoku --seed 1",
               "38d989916dadd91c50e646e1f0f16a5d");
  if (g_test_slow())
    assert_makes("--method priced --min-size 6 --rules jigsaw --seed 1",
                 "7cc97b91298817a61cec1009e2f73d5f");
}

static void assert_fails(PmPricedOptions options, const PmLimit *limit, int code) {
  g_autoptr(GError) error = NULL;
  g_assert_null(pm_priced(&options, &(PmGeneration){.limit = limit}, &error));
  g_assert_error(error, PM_ERROR, code);
}

static void test_failures(void) {
  const PmVariants standard = PM_STANDARD_RULES, knight = {.chess_moves = PM_MOVE_OF_KNIGHT};
  assert_fails((PmPricedOptions){standard, PM_PRICED_LOWEST_SIZE - 1}, NULL, PM_ERROR_INVALID);
  assert_fails((PmPricedOptions){standard, PM_PRICED_HIGHEST_SIZE + 1}, NULL, PM_ERROR_INVALID);
  assert_fails((PmPricedOptions){standard, 6}, NULL, PM_ERROR_IMPOSSIBLE);
  assert_fails((PmPricedOptions){knight, 4}, NULL, PM_ERROR_IMPOSSIBLE);
  assert_fails((PmPricedOptions){standard, 5}, &(PmLimit){.deadline = 1}, PM_ERROR_TIMED_OUT);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/priced/every-size", test_every_size);
  g_test_add_func("/priced/variants", test_variants);
  g_test_add_func("/priced/size-six", test_size_six);
  g_test_add_func("/priced/solutions-differ", test_solutions_are_not_one_grid_shuffled);
  g_test_add_func("/priced/seed-means-one-puzzle", test_seed_means_one_puzzle);
  g_test_add_func("/priced/failures", test_failures);
  return g_test_run();
}
