#include "engine/logic/rating.h"
#include "engine/logic/sweep.h"
#include "tests/logic/fixtures.h"
#include "tests/support/corpus.h"

/* Seeded puzzles, one for each pattern that can be the hardest, as Sukaku Forge 0.6 rates them. */
static const struct {
  const char *puzzle;
  const char *rating;
} samples[] = {
    {"..........854..6..67..8.9..8...32.........5165.9....3......9.....7...4.1..621...7",
     "1.7/1.2/1.2"},
    {".....15.9...7..2..2..5..6..12..37..6.......8..5.8....163........942...7.....7....",
     "2.0/1.2/1.2"},
    {"...7...2...3.......41........4.15.7....83...535...4..158...9..6.....7...1.94..8..",
     "2.3/1.2/1.2"},
    {"..4.831.93.....2..6...92...........6..85.9..7..2.....8.2.817.......5.3..9........",
     "2.5/1.2/1.2"},
    {".9.....8.6..21.......8.6..52.3..1........96...8.3..4...3.....97....3.......6.7..1",
     "2.6/1.2/1.2"},
    {".6.52..4...46.3..9.7......5..............5....4587....1....27........98...8...6.3",
     "2.8/1.2/1.2"},
    {"...8..2....5...1..9.3.1.8......6..1.62.1....33...57....6.....5...4.3..7......5...",
     "3.0/1.2/1.2"},
    {".6.7...21..49...7..............2...9......24...519..6..9.384...81........3...67..",
     "3.2/1.2/1.2"},
    {"1..3......2..89..6..74...9.7.3.6...5.6...5...9.............86.9.4..3.1.8..1....5.",
     "3.4/1.2/1.2"},
    {".......2.49.1......5.8.3.6..6.35.....1....4..942...........62....7.4.6...3...8..5",
     "3.6/1.2/1.2"},
    {".....84....7.....29.12....527...6....1..7......4....91............8..564.6..19...",
     "3.8/1.2/1.2"},
    {"32.1.8.6..4..3...........4...8.2.......51..2..9..7..1....2..5.7..9.....168....2..",
     "4.0/1.2/1.2"},
    {"9....8......5.64....4...5.3.9.......2...3.9.63...72.....5.8.64..8.....2......1.9.",
     "4.0/1.2/1.2"},
    {"..7.51...24..7...5....4.9.758...7.....4..9.2...1...3...59......4......8...243....",
     "4.1/1.2/1.2"},
    {"4...3.9...........97.....42.69..721...8..6...7.....6...4..7...9...5.2......41375.",
     "4.1/1.2/1.2"},
    {"92.............3....15...82...17.....35.69....4.......3..41.6.559....4.1...3....7",
     "4.2/1.2/1.2"},
    {"89...1.....6..3...3..4...8...47..6....5...3.......5.2......9..6..23.7..9.6..1.7..",
     "4.3/1.2/1.2"},
    {"..5.....6...985..1.3.7....28...1.2.4..38.2.5..............48.....23..4.9.4.....15",
     "4.4/1.2/1.2"},
    {"2...364....8........1.729.........3...4......8934.......7.8...51.9..43.......1..6",
     "4.5/1.2/1.2"},
    {"...513..7......12...........3...56....93.7..5.87..4..2.6...9.5.3....6...7..4..93.",
     "4.5/1.2/1.2"},
    {".......1...6.27.........6......7....1..3...48852....6..1...9.7..2...38.4.3.7.8..5",
     "4.5/1.2/1.2"},
    {"98..5...4.....71....19...8...4..67.5......6...5.8.2...6.............5297..5..8...",
     "4.5/1.2/1.2"},
    {"...8.9.1.7..5.1.9..8..6...4.4...7...12..96...83...5....7.....6.......57.4.....3..",
     "4.6/1.2/1.2"},
    {"..754..8...3.2.7....1..3..5..8.5...6.......39...3...1.4.9...6......852..8....2...",
     "4.7/1.2/1.2"},
    {"...5........137........2..3.76.....9.8..167....27......57..81...6..4.5....82..3..",
     "4.7/1.2/1.2"},
    {".52.43.7....8.......1......3....62...6..7....81....6.7..9.....65......94....29758",
     "5.0/1.2/1.2"},
    {"7.......2...74..1...1.8...3...29...6..35.8..4.9...3......3......27..4.3..4.12.5..",
     "5.2/1.2/1.2"},
    {"1.......5.376......6..9..8..89...........7..3...2..4.....4..1....37....9..2.8.6..",
     "5.4/1.2/1.2"},
    {"..6.2..91.3..........8..6.......9.586.5.1.....87.........6...7.......4295.93.....",
     "5.5/1.2/1.2"},
    {"5...........4...59....72.6....6...7.8.9..5..27.2..3.4.1.5..43....3........89..1..",
     "5.5/1.2/1.2"},
    {"........5..4.7.3...7.5.3..21...29....254...68....8.2.3.....6.5..5....4..73......6",
     "5.6/1.2/1.2"},
    {"....9.31..6..1.975....5...43.4.......172..549......1..6.5..1..7..2.3.46....9.....",
     "5.6/1.2/1.2"},
    {"....16........39...6.5...8.......8....7...523.23.81...........737.1.9.5..18......",
     "5.6/1.2/1.2"},
    {".7..9.24.3.2....18.........2.83.6...6..5...7.45.......8......59.9...36.....1.....",
     "5.6/1.2/1.2"},
    {"....1..28..4..6.......3..5...21...936.3......4.......63.....4...58..9........8.17",
     "5.7/1.2/1.2"},
    {"5...9.21..8.1.....9.......6.6...25.....38.....1.6.....74.2.........4..651....98..",
     "5.7/1.2/1.2"},
    {".736..1........7...8.9...53.24.1..8....5.82........9...4..6..9.2..7.9.....7.4....",
     "5.7/1.2/1.2"},
    {".....53......9.....1...2.8.27.4.....981.2.67...3..1...7...6..5.42....1.6.........",
     "5.8/1.2/1.2"},
    {"....6.258....9....6.2...79..7...46.....7.....9.3.2.8.........6.89...5.24...97....",
     "6.1/1.2/1.2"},
    {"8.7.1.3......2.51.9....76...45....7.38..........9..........64......4...3..6....51",
     "6.2/1.2/1.2"},
    {"..8......3...92...215....96...4..........83.1..2.7....49.5....2....6.....73..95..",
     "6.3/1.2/1.2"},
    {"....8..697......5..54...2.3.......82.1....53..2..6.1...65..3.4.....5.....4.97....",
     "6.4/1.2/1.2"},
    {".28......6......9.7.9..15.2....78..596...4.8...5.2..........4.9.5.6.9.1.....3..2.",
     "6.6/1.2/1.2"},
};

static void test_samples(void) {
  for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
    const Fixture fixture = fixture_from_line(samples[i].puzzle);
    const PmRating rating = pm_rate(&fixture.board, PM_NO_CEILING, NULL);
    g_autofree char *text = pm_rating_to_string(&rating);
    g_assert_cmpstr(text, ==, samples[i].rating);
  }
}

/* A ceiling only saves work: it gives the same rating, or a true bound above the ceiling. */
static void test_ceiling(void) {
  for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
    const Fixture fixture = fixture_from_line(samples[i].puzzle);
    const int er = pm_rate(&fixture.board, PM_NO_CEILING, NULL).er;
    for (int ceiling = 9; ceiling <= 66; ceiling++) {
      const PmRating rating = pm_rate(&fixture.board, ceiling, NULL);
      g_assert_cmpint(rating.kind, ==, er <= ceiling ? PM_RATING_EXACT : PM_RATING_ABOVE_CEILING);
      g_assert_cmpint(rating.er, >=, MIN(er, ceiling + 1));
      g_assert_cmpint(rating.er, <=, er);
    }
  }
}

static void test_limit(void) {
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);
  const PmLimit limit = pm_limit_new(cancellable, 0);
  const Fixture fixture = fixture_from_line(samples[G_N_ELEMENTS(samples) - 1].puzzle);
  const PmRating rating = pm_rate(&fixture.board, PM_NO_CEILING, &limit);
  g_autofree char *text = pm_rating_to_string(&rating);
  g_assert_cmpint(rating.kind, ==, PM_RATING_CUT_SHORT);
  g_assert_cmpstr(text, ==, "5.5+");
}

static bool sweep_solves(const PmRules *rules, const PmGrid *grid, int ceiling) {
  PmBoard board;
  pm_board_init_grid(&board, rules, grid);
  return pm_sweep(&board, PM_SCALE_TECHNIQUES, ceiling, NULL);
}

/* Up to 4.0 the scale's order is that of its ratings, and the two must agree exactly. */
static void test_sweep_agrees(void) {
  static const int ceilings[] = {12, 15, 17, 19, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38, 40};
  int solved = 0;
  for (int seed = 0; seed < 200; seed++) {
    const PmVariants variants =
        seed % 4 ? PM_STANDARD_RULES : pm_variants_of(seed / 4 % (PM_VARIANT_ALL + 1));
    const Fixture fixture = fixture_pencilmark(variants, seed, 20 + seed % 20);
    const PmRating rating = pm_rate(&fixture.board, 40, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(ceilings); i++) {
      const bool solves = sweep_solves(fixture.board.rules, &fixture.board.start, ceilings[i]);
      g_assert_cmpint(solves, ==, rating.er <= ceilings[i]);
      solved += solves;
    }
  }
  g_assert_cmpint(solved, >, 500);
}

static void test_sweep_needs_one_solution(void) {
  const PmRules *rules = pm_rules_get(PM_STANDARD_RULES);
  PmGrid grid = pm_grid_full();
  g_assert_false(sweep_solves(rules, &grid, 62));

  const Fixture fixture = fixture_classic(PM_STANDARD_RULES, 1);
  grid = pm_grid_from_values(&fixture.solution);
  g_assert_true(sweep_solves(rules, &grid, 12));
  grid.cells[0] = grid.cells[1];
  g_assert_false(sweep_solves(rules, &grid, 62));
}

static void test_levels(void) {
  static const int highest[] = {23, 34, 54, 74, 89, 120};
  for (int level = 0; level < PM_N_LEVELS; level++) {
    g_assert_cmpint(pm_level_of(pm_level_lowest(level)), ==, level);
    g_assert_cmpint(pm_level_of(highest[level]), ==, level);
    g_assert_cmpint(pm_level_of(highest[level] + 1), ==, MIN(level + 1, PM_LEVEL_EXTREME));
    PmLevel read = PM_N_LEVELS;
    g_assert_true(pm_level_from_id(pm_level_id(level), &read, NULL));
    g_assert_cmpint(read, ==, level);
  }
  g_assert_false(pm_level_from_id("fiendish", &(PmLevel){0}, NULL));
}

/* The rating follows the puzzle, alone or as in "ED=7.2/2.6/1.2". */
static int reference_of(const char *line) {
  const char *field = strrchr(line, ' ') + 1;
  return (int)(g_ascii_strtod(field + strspn(field, "ED="), NULL) * 10 + 0.5);
}

/* The part of the scale below the chains. */
static void test_corpus(gconstpointer name) {
  g_auto(GStrv) lines = corpus_lines(name);
  if (!lines)
    return;
  int count = 0;
  int equal = 0;
  for (char **line = lines; *line; line++) {
    const int reference = reference_of(*line);
    if (reference >= 65)
      continue;
    const Fixture fixture = fixture_from_line(*line);
    count++;
    equal += pm_rate(&fixture.board, reference, NULL).er == reference;
  }
  g_test_message("%d of %d are equal", equal, count);
  g_assert_cmpint(equal * 100, >, count * 99);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rating/samples", test_samples);
  g_test_add_func("/rating/ceiling", test_ceiling);
  g_test_add_func("/rating/limit", test_limit);
  g_test_add_func("/rating/sweep-agrees", test_sweep_agrees);
  g_test_add_func("/rating/sweep-needs-one-solution", test_sweep_needs_one_solution);
  g_test_add_func("/rating/levels", test_levels);
  g_test_add_data_func("/rating/corpus/classic", "classic/rated.txt", test_corpus);
  g_test_add_data_func("/rating/corpus/pencilmark", "pencilmark/rated.txt", test_corpus);
  return g_test_run();
}
