/* Ratings are those of Sudoku Explainer, as often as the README and docs/rating.md say. */
#include <math.h>

#include "engine/logic/rating.h"
#include "tests/logic/fixtures.h"
#include "tests/support/corpus.h"

/* Generated puzzles, as Sukaku Forge 0.6 rates them. */
static const char *const samples[] = {
    "..1.........7...3..2..4...95...3.4.....9...1..7...2..8...8.9...9...5...2.3...16.. 6.8/1.2/1.2",
    "..8.2.5..4..7......1.....6..6.9..2......3..4......5..13....4.8..2.6....7..9.1..5. 7.1/1.5/1.5",
    ".....97.53...2...1.8.5...6.5..7...4..6......9..2..18.........3......6..2.9.4..5.. 7.3/6.4/2.6",
    "9..8....1..2..3.6..5..7.4....6....8.....2.7...1...9..33..16.2....85....9.....4... 8.3/2.3/2.3",
    "7..2....5..3.4..9......8....5......6..17..4......9..8.8..5....2..9.6.....4...1.7. 8.5/7.3/3.4",
    "..96....83...5.....4..1.5....6.....1.7.9..3.......8.2...8..5..61..3..4...2.....7. 8.8/8.4/2.6",
    "3...7.8.......9..1.6.2...4...9.6....2..5....3.1...87...8......6..71.....4....3.5. 8.9/7.1/5.5",
    "2....8.3...96......5..1...9..8..25...6.3....4....7..1.1.....9....4.5...8.7.....2. 9.0/7.1/5.4",
    "..8.7..6..2...39.....1....54....82...9..6......35......5..9...3..1..48..6......7. 9.3/9.3/9.2",
    "1..45..891.345.78.1..4.67.9...4...8..23...7.912345...9.234..7..1..4.6.89123.56..."
    "12.456.891.3456.8912.45......3.5.7.9.2345..8..234...8.1.34.67.9123456..9...456..9"
    "1.3.567...2.456.8..23456.8..2.4.6...1.3..678..2.4.67.9..34...8.1.3.56789123.5..8."
    "..3....891.3....8.1234.678.123.567...2..567.9.234567..123456..9.234.67.9...4.678."
    ".23...78..2...6.8..2.....89.23.56..91234.67891.3.5.789.234567...23..67.91.3.5.78."
    "12.45678.123.5.7..1..456.8...3.567.912.456..912345678..23..6..9.2.4567.91.3.5.7.."
    ".2.456789..3..67..1..4...89123.56.8...3.56.8...3...7.9123456.891..456.8.1..4...8."
    ".23.5.78.12345.78..2345....12..56.89.234......2...678.12.4.678.12.4..78912..5.7.9"
    "1....67891.3..6.89.23....891.34.6....234.6.89.2345.78.123456...1234.678..234.6.89"
    " 10.1/10.1/2.6",
};

/* A line ends with its rating, as in "7.2" or "ED=7.2/2.6/1.2". */
static const char *reference_of(const char *line) {
  const char *field = strrchr(line, ' ') + 1;
  return field + strspn(field, "ED=");
}

static void test_samples(void) {
  for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
    const Fixture fixture = fixture_from_line(samples[i]);
    const PmRating rating = pm_rate(&fixture.board, PM_NO_CEILING, NULL);
    g_autofree char *found = pm_rating_to_string(&rating);
    g_assert_cmpstr(found, ==, reference_of(samples[i]));
  }
}

/* A row of the table in docs/rating.md. The README rounds the first two down to 96% and 99%. */
typedef struct {
  const char *file;
  PmVariants variants;
  int count;
  int equal;
  int close; /* Within 0.2. */
} Claim;

static const Claim claims[] = {
    {"classic/rated.txt", {0}, 1047, 1009, 1022},
    {"pencilmark/rated.txt", {0}, 257, 256, 256},
    {"variants/anti-knight.txt", {.chess_moves = PM_MOVE_OF_KNIGHT}, 26, 26, 26},
    {"variants/anti-king.txt", {.chess_moves = PM_MOVE_OF_KING}, 45, 44, 45},
    {"variants/x.txt", {.flags = PM_VARIANT_X}, 45, 45, 45},
    {"variants/windoku.txt", {.flags = PM_VARIANT_WINDOKU}, 45, 45, 45},
    {"variants/disjoint.txt", {.flags = PM_VARIANT_DISJOINT}, 45, 45, 45},
};

static void test_corpus(gconstpointer data) {
  const Claim *claim = data;
  g_auto(GStrv) lines = corpus_lines(claim->file);
  if (!lines)
    return;
  int equal = 0;
  int close = 0;
  for (char **line = lines; *line; line++) {
    const Fixture fixture = fixture_from_line_under(claim->variants, *line);
    const PmRating rating = pm_rate(&fixture.board, PM_NO_CEILING, NULL);
    g_assert_cmpint(rating.kind, ==, PM_RATING_EXACT);
    const int miss = rating.er - (int)lround(g_ascii_strtod(reference_of(*line), NULL) * 10);
    equal += miss == 0;
    close += ABS(miss) <= 2;
  }
  g_test_message("%d are equal and %d within 0.2", equal, close);
  g_assert_cmpint(g_strv_length(lines), ==, claim->count);
  g_assert_cmpint(equal, >=, claim->equal);
  g_assert_cmpint(close, >=, claim->close);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/agreement/samples", test_samples);
  for (gsize i = 0; i < G_N_ELEMENTS(claims); i++) {
    g_autofree char *path = g_strconcat("/agreement/corpus/", claims[i].file, NULL);
    g_test_add_data_func(path, &claims[i], test_corpus);
  }
  return g_test_run();
}
