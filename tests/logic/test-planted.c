/* Tridagons, SK loops, exocets, MSLS and counting: planted under every set of rules, and in the
 * puzzles that they are known for. */
#include "engine/logic/counting/price-search.h"
#include "engine/logic/counting/simplex.h"
#include "engine/logic/describe.h"
#include "engine/logic/proof-lines.h"
#include "tests/logic/fixtures.h"
#include "tests/logic/planted.h"
#include "tests/logic/truth-checker.h"
#include "tests/support/corpus.h"

enum {
  TRIES_TO_PLANT = 5000,
  STEPS_CHECKED_IN_FULL = 3,
};

/* Fills some cells and thins the rest, so that the pattern is met whole, worn and broken. The board
 * may have many solutions, since none of these techniques assumes one. */
static PmBoard wear(const PmRules *rules, const PmGrid *planted, const PmValues *solution,
                    PmRandom *random) {
  PmBoard board;
  pm_board_init_grid(&board, rules, planted);
  const int filled_percent = pm_random_below(random, 5) * pm_random_below(random, 7);
  const int thinned = pm_random_below(random, 1000);
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (pm_digits_count(planted->cells[cell]) > 4 &&
        (int)pm_random_below(random, 100) < filled_percent)
      pm_board_place(&board, cell, solution->cells[cell]);
  for (int i = 0; i < thinned; i++) {
    const int cell = pm_random_below(random, PM_CELLS);
    if (planted->cells[cell] == PM_ALL_DIGITS || i % 8 == 0)
      pm_board_remove(&board, cell,
                      pm_digit_bit(1 + pm_random_below(random, PM_DIGITS)) &
                          ~pm_digit_bit(solution->cells[cell]));
  }
  return board;
}

static void check_in_full(const PmStep *step, const PmBoard *board) {
  assert_step_worded(step);
  assert_truths_valid(step, board);
  g_autoptr(GArray) proof = pm_step_proof(step);
  g_assert_cmpint(proof->len > 0, ==, step->technique == PM_TECHNIQUE_TRIDAGON_CHAIN);
}

/* Returns whether the technique had a step. */
static bool plant_and_check(PmTechnique technique, const Fixture *fixture, PmRandom *random) {
  const PmRules *rules = fixture->board.rules;
  PmGrid planted;
  for (int tries = 0; !plant_pattern(technique, rules, &fixture->solution, random, &planted);)
    if (++tries == TRIES_TO_PLANT)
      return false;
  const PmBoard board = wear(rules, &planted, &fixture->solution, random);
  g_autoptr(GPtrArray) steps = pm_all_steps(&board, PM_TECHNIQUE_BIT(technique), NULL);
  for (guint i = 0; i < steps->len; i++) {
    assert_step_sound(steps->pdata[i], &board, &fixture->solution);
    if (i < STEPS_CHECKED_IN_FULL)
      check_in_full(steps->pdata[i], &board);
  }
  return steps->len > 0;
}

static void test_planted(gconstpointer data) {
  const PmTechnique technique = GPOINTER_TO_INT(data);
  const int seeds = (technique == PM_TECHNIQUE_COUNTING ? 1 : 12) * (g_test_slow() ? 25 : 1);
  int boards = 0, rule_sets = 0;
  for (int index = 0; index < N_FIXTURE_RULES; index++) {
    PmRandom random = pm_random_new(index, 0);
    int found = 0;
    for (int seed = 0; seed < seeds; seed++) {
      const Fixture fixture = fixture_pencilmark(fixture_variants(index), seed, 0);
      found += plant_and_check(technique, &fixture, &random);
    }
    boards += found;
    rule_sets += found > 0;
  }
  g_test_message("Steps on %d boards, under %d of %d sets of rules", boards, rule_sets,
                 N_FIXTURE_RULES);
  g_assert_cmpint(rule_sets, >, N_FIXTURE_RULES / 2);
}

static guint count_tridagons(const int columns[12]) {
  PmGrid grid = pm_grid_full();
  for (int i = 0; i < 12; i++)
    grid.cells[pm_cell_at(i / 2, columns[i])] = i ? 07 : 017;
  PmBoard board;
  pm_board_init_grid(&board, pm_rules_get(PM_STANDARD_RULES), &grid);
  g_autoptr(GPtrArray) steps = pm_all_steps(&board, FIXTURE_BIT(TRIDAGON), NULL);
  return steps->len;
}

static void test_tridagon_needs_odd_slants(void) {
  g_assert_cmpuint(count_tridagons((int[]){0, 3, 1, 4, 2, 5, 0, 5, 1, 4, 2, 3}), ==, 1);
  g_assert_cmpuint(count_tridagons((int[]){0, 3, 1, 4, 2, 5, 0, 3, 1, 4, 2, 5}), ==, 0);
  g_assert_cmpuint(count_tridagons((int[]){0, 3, 1, 4, 2, 5, 2, 5, 1, 4, 0, 3}), ==, 0);
}

/* In row 1, 1 costs 3, and 2 and 3 cost 1 each. The first two cells take at least 3 and 1. */
static void test_slack_spares_what_it_can_pay_for(void) {
  const PmRules *rules = pm_rules_get(PM_STANDARD_RULES);
  PmGrid grid = pm_grid_full();
  grid.cells[0] = 01;
  grid.cells[1] = 06;
  PmPrices prices = {.houses[0] = {3, 1, 1}};
  const PmGrid dear = pm_prices_settle(&prices, rules, &grid);
  g_assert_cmpint(pm_prices_total(&prices), ==, 5);
  g_assert_cmpint(pm_prices_slack(&prices), ==, 1);
  g_assert_cmpint(pm_prices_largest(&prices), ==, 3);
  for (int cell = 0; cell < PM_CELLS; cell++)
    g_assert_cmphex(dear.cells[cell], ==, cell >= 2 && cell < PM_DIGITS ? 01 : 0);
}

static void test_no_prices_on_a_blank_board(void) {
  const PmGrid grid = pm_grid_full();
  PmPrices prices;
  g_assert_false(pm_search_prices(pm_rules_get(PM_STANDARD_RULES), &grid, &prices, NULL));
}

/* x + 2y >= 1 and -x >= 1 are met most cheaply by -1 and 1. */
static void test_simplex(void) {
  g_autoptr(PmProgramme) programme = pm_programme_new(2, 2);
  memcpy(programme->terms, (double[]){1, -1, 2, 0}, 4 * sizeof(double));
  programme->bounds[0] = programme->bounds[1] = 1;
  double weights[2];
  g_assert_true(pm_programme_solve(programme, weights, NULL));
  g_assert_cmpfloat_with_epsilon(weights[0], -1, 1e-9);
  g_assert_cmpfloat_with_epsilon(weights[1], 1, 1e-9);
}

/* The explained path, as far as it goes without nested chains. */
static PmPathSummary follow_unnested(const char *line, PmTechnique *first) {
  const Fixture fixture = fixture_from_line(line);
  PmBoard board = fixture.board;
  PmPathSummary summary = {0};
  for (;;) {
    g_autoptr(PmStep) step = pm_next_step_among(
        &board, PM_ALL_TECHNIQUES & ~FIXTURE_BIT(NESTED_FORCING_CHAIN) & ~FIXTURE_BIT(TRIAL),
        PM_NO_CEILING, NULL);
    if (!step)
      break;
    assert_step_sound(step, &board, &fixture.solution);
    if (PM_TECHNIQUE_BIT(step->technique) & PLANTED_TECHNIQUES)
      check_in_full(step, &board);
    g_assert_true(!step->prices || pm_prices_largest(step->prices) <= PM_SMALL_PRICE);
    if (!summary.n_steps)
      *first = step->technique;
    pm_path_summary_add(&summary, step);
    pm_board_apply(&board, step);
  }
  summary.solved = pm_board_solved(&board);
  return summary;
}

static void test_famous(void) {
  g_auto(GStrv) lines = corpus_lines("classic/famous.txt");
  if (!lines)
    return;
  int met = 0;
  for (char **line = lines; *line; line++) {
    const bool monster = strstr(*line, "Easter_Monster") != NULL;
    if (!monster && !strstr(*line, "Golden_Nugget"))
      continue;
    PmTechnique first = PM_N_TECHNIQUES;
    follow_unnested(*line, &first);
    g_assert_cmpint(first, ==, monster ? PM_TECHNIQUE_SK_LOOP : PM_TECHNIQUE_EXOCET);
    met++;
  }
  g_assert_cmpint(met, ==, 2);
}

static void test_tridagon_list(void) {
  g_auto(GStrv) lines = corpus_lines("classic/tridagon.txt");
  if (!lines)
    return;
  int count = 0, with_tridagon = 0, solved = 0;
  for (; lines[count]; count++) {
    PmTechnique first;
    const PmPathSummary path = follow_unnested(lines[count], &first);
    with_tridagon += path.uses[PM_TECHNIQUE_TRIDAGON] || path.uses[PM_TECHNIQUE_TRIDAGON_CHAIN];
    solved += path.solved;
  }
  g_test_message("Of %d, %d use a tridagon and %d need no nested chain", count, with_tridagon,
                 solved);
  g_assert_cmpint(10 * with_tridagon, >=, 9 * count);
  g_assert_cmpint(3 * solved, >=, 2 * count);
}

/* The quick run takes the last puzzle of the file. */
static void test_counted(gconstpointer name) {
  g_auto(GStrv) lines = corpus_lines(name);
  if (!lines)
    return;
  const guint count = g_strv_length(lines);
  guint solved = 0;
  for (guint i = g_test_slow() ? 0 : count - 1; i < count; i++) {
    PmTechnique first;
    const PmPathSummary path = follow_unnested(lines[i], &first);
    g_assert_cmpint(path.uses[PM_TECHNIQUE_COUNTING], >, 0);
    solved += path.solved;
  }
  g_assert_cmpuint(solved, >, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (PmTechnique technique = 0; technique < PM_N_TECHNIQUES; technique++) {
    g_autofree char *path = g_strconcat("/planted/", pm_technique_id(technique), NULL);
    if (PM_TECHNIQUE_BIT(technique) & PLANTED_TECHNIQUES)
      g_test_add_data_func(path, GINT_TO_POINTER(technique), test_planted);
  }
  g_test_add_func("/planted/odd-slants", test_tridagon_needs_odd_slants);
  g_test_add_func("/prices/slack", test_slack_spares_what_it_can_pay_for);
  g_test_add_func("/prices/blank-board", test_no_prices_on_a_blank_board);
  g_test_add_func("/prices/simplex", test_simplex);
  g_test_add_func("/corpus/famous", test_famous);
  g_test_add_func("/corpus/tridagon", test_tridagon_list);
  g_test_add_data_func("/corpus/hardest", "pencilmark/hardest.txt", test_counted);
  g_test_add_data_func("/corpus/size-5", "pencilmark/size-5.txt", test_counted);
  return g_test_run();
}
