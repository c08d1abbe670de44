/* HoDoKu's regression library (Bernhard Hobiger): positions, each with one technique's result. */
#include "engine/logic/sweep.h"
#include "tests/logic/fixtures.h"
#include "tests/support/corpus.h"

#define LIBRARY "hodoku-reglib-1.3.txt"

#define TWO_LINKS                                                                                  \
  (FIXTURE_BIT(SKYSCRAPER) | FIXTURE_BIT(TWO_STRING_KITE) | FIXTURE_BIT(TURBOT_FISH) |             \
   FIXTURE_BIT(EMPTY_RECTANGLE))

#define COMPLEX_FISH (FIXTURE_BIT(FRANKEN_FISH) | FIXTURE_BIT(MUTANT_FISH))

/* Here a chain goes by the simplest name that fits it, and longer ones for the same result are not
 * listed. */
#define CHAINS                                                                                     \
  (FIXTURE_BIT(X_CHAIN) | FIXTURE_BIT(XY_CHAIN) | FIXTURE_BIT(AIC) | FIXTURE_BIT(NICE_LOOP))
#define GROUPED_CHAINS (CHAINS | FIXTURE_BIT(GROUPED_AIC) | FIXTURE_BIT(GROUPED_NICE_LOOP))
#define ALS_CHAINS                                                                                 \
  (FIXTURE_BIT(XY_CHAIN) | FIXTURE_BIT(ALS_XZ) | FIXTURE_BIT(ALS_XY_WING) | FIXTURE_BIT(ALS_CHAIN))
#define SET_CHAINS (GROUPED_CHAINS | ALS_CHAINS | FIXTURE_BIT(ALS_AIC))

typedef enum {
  EXACT,   /* One step has just the expected result, or a case that must not be found is not. */
  WIDER,   /* One step has it and more. */
  SEVERAL, /* Several steps have it between them. */
  FOLLOWS, /* One step leaves it to singles, pointing and claiming. */
  MISSED,
  N_OUTCOMES,
} Outcome;

typedef struct {
  const char *code;
  PmTechniqueSet techniques;
  Outcome weakest; /* That any of its positions may have. docs/techniques.md says why. */
  int n_exceptions;
} Code;

static const Code codes[] = {
    {"0000", FIXTURE_BIT(HIDDEN_SINGLE)},
    {"0002", FIXTURE_BIT(HIDDEN_SINGLE)},
    {"0003", FIXTURE_BIT(NAKED_SINGLE)},
    {"0100", FIXTURE_BIT(POINTING)},
    {"0101", FIXTURE_BIT(CLAIMING)},
    {"0110", FIXTURE_BIT(NAKED_PAIR), SEVERAL},
    {"0111", FIXTURE_BIT(NAKED_TRIPLE), SEVERAL},
    {"0200", FIXTURE_BIT(NAKED_PAIR)},
    {"0201", FIXTURE_BIT(NAKED_TRIPLE)},
    {"0202", FIXTURE_BIT(NAKED_QUAD)},
    {"0210", FIXTURE_BIT(HIDDEN_PAIR)},
    {"0211", FIXTURE_BIT(HIDDEN_TRIPLE)},
    {"0212", FIXTURE_BIT(HIDDEN_QUAD)},
    {"0300", FIXTURE_BIT(X_WING)},
    {"0301", FIXTURE_BIT(SWORDFISH)},
    {"0302", FIXTURE_BIT(JELLYFISH)},
    {"0310", FIXTURE_BIT(FINNED_FISH)},
    {"0311", FIXTURE_BIT(FINNED_FISH), SEVERAL},
    {"0312", FIXTURE_BIT(FINNED_FISH), SEVERAL},
    {"0320", FIXTURE_BIT(FINNED_FISH)},
    {"0321", FIXTURE_BIT(FINNED_FISH), SEVERAL},
    {"0322", FIXTURE_BIT(FINNED_FISH), SEVERAL},
    {"0331", FIXTURE_BIT(FRANKEN_FISH)},
    {"0332", FIXTURE_BIT(FRANKEN_FISH)},
    {"0340", FIXTURE_BIT(FRANKEN_FISH)},
    {"0341", FIXTURE_BIT(FRANKEN_FISH)},
    {"0342", FIXTURE_BIT(FRANKEN_FISH)},
    {"0362", COMPLEX_FISH},
    {"0363", COMPLEX_FISH},
    {"0364", COMPLEX_FISH},
    {"0400", FIXTURE_BIT(SKYSCRAPER)},
    {"0401", FIXTURE_BIT(TWO_STRING_KITE)},
    {"0402", FIXTURE_BIT(EMPTY_RECTANGLE) | FIXTURE_BIT(TURBOT_FISH)},
    {"0403", TWO_LINKS},
    {"0404", FIXTURE_BIT(TWO_STRING_KITE), SEVERAL},
    {"0405", FIXTURE_BIT(EMPTY_RECTANGLE) | FIXTURE_BIT(TURBOT_FISH), SEVERAL},
    {"0500", FIXTURE_BIT(SIMPLE_COLOURING)},
    {"0501", FIXTURE_BIT(SIMPLE_COLOURING)},
    {"0502", FIXTURE_BIT(MULTI_COLOURING), SEVERAL},
    {"0503", FIXTURE_BIT(MULTI_COLOURING)},
    {"0600", FIXTURE_BIT(UNIQUE_RECTANGLE)},
    {"0601", FIXTURE_BIT(UNIQUE_RECTANGLE)},
    {"0602", FIXTURE_BIT(UNIQUE_RECTANGLE)},
    {"0603", FIXTURE_BIT(UNIQUE_RECTANGLE)},
    {"0604", FIXTURE_BIT(UNIQUE_RECTANGLE)},
    {"0605", FIXTURE_BIT(HIDDEN_RECTANGLE)},
    {"0606", FIXTURE_BIT(HIDDEN_RECTANGLE)},
    {"0607", FIXTURE_BIT(AVOIDABLE_RECTANGLE)},
    {"0608", FIXTURE_BIT(AVOIDABLE_RECTANGLE)},
    {"0610", FIXTURE_BIT(BUG)},
    {"0701", FIXTURE_BIT(X_CHAIN) | TWO_LINKS},
    {"0702", FIXTURE_BIT(XY_CHAIN)},
    {"0703", FIXTURE_BIT(REMOTE_PAIR)},
    {"0706", FIXTURE_BIT(NICE_LOOP), WIDER},
    {"0707", CHAINS, FOLLOWS},
    {"0708", CHAINS, FOLLOWS},
    {"0709-1", FIXTURE_BIT(GROUPED_NICE_LOOP), WIDER},
    {"0709-2", SET_CHAINS, EXACT, .n_exceptions = 1},
    {"0710-1", GROUPED_CHAINS, SEVERAL},
    {"0710-2", GROUPED_CHAINS},
    {"0710-3", SET_CHAINS, SEVERAL},
    {"0710-4", SET_CHAINS},
    {"0711-1", GROUPED_CHAINS, FOLLOWS},
    {"0711-2", GROUPED_CHAINS, FOLLOWS},
    {"0711-3", SET_CHAINS},
    {"0711-4", SET_CHAINS, FOLLOWS},
    {"0800", FIXTURE_BIT(XY_WING)},
    {"0801", FIXTURE_BIT(XYZ_WING)},
    {"0803", FIXTURE_BIT(W_WING)},
    {"0901", FIXTURE_BIT(ALS_XZ), WIDER},
    {"0902", FIXTURE_BIT(ALS_XY_WING)},
    {"0903", ALS_CHAINS | FIXTURE_BIT(ALS_AIC), FOLLOWS},
    {"0904", FIXTURE_BIT(DEATH_BLOSSOM), SEVERAL},
    {"1101", FIXTURE_BIT(SUE_DE_COQ)},
};

enum {
  FIELD_CODE = 1,
  FIELD_GRID = 3,
  FIELD_DELETED,
  FIELD_REMOVE,
  FIELD_PLACE,
};

/* Items are digit, row, column. */
static PmGrid read_candidates(const char *list) {
  PmGrid grid = {0};
  g_auto(GStrv) items = g_strsplit(list, " ", -1);
  for (char **item = items; *item; item++)
    if (strlen(*item) == 3)
      pm_grid_add(&grid, pm_cell_at((*item)[1] - '1', (*item)[2] - '1'), (*item)[0] - '0');
  return grid;
}

static PmBoard read_board(char **fields) {
  PmValues givens = {0};
  PmPosition position = {.struck = read_candidates(fields[FIELD_DELETED])};
  const char *at = fields[FIELD_GRID];
  for (int cell = 0; cell < PM_CELLS; cell++, at++) {
    PmValues *values = *at == '+' ? &position.placed : &givens;
    at += *at == '+';
    values->cells[cell] = g_ascii_isdigit(*at) ? *at - '0' : 0;
  }
  const PmPuzzle puzzle = pm_puzzle_from_givens(PM_STANDARD_RULES, &givens);
  PmBoard board;
  pm_board_init(&board, &puzzle, &position);
  board.unique = true;
  return board;
}

static bool covers(const PmGrid *whole, const PmGrid *part) {
  const PmGrid rest = pm_grid_difference(part, whole);
  return pm_grid_count(&rest) == 0;
}

/* The library gives a chain that places a digit as the removal of the rest of its cell. */
static PmGrid removed_by(const PmStep *step, const PmBoard *board) {
  PmGrid removed = step->candidates[PM_ROLE_REMOVE];
  const PmCellSet placed = pm_step_cells(step, PM_ROLE_PLACE);
  PM_FOR_EACH_CELL (cell, placed)
    removed.cells[cell] = board->grid.cells[cell] & ~step->candidates[PM_ROLE_PLACE].cells[cell];
  return removed;
}

/* With what a placement takes from its peers. */
static PmGrid lost_by(const PmStep *step, const PmBoard *board) {
  PmBoard after = *board;
  pm_board_apply(&after, step);
  const PmGrid left = pm_board_whole_grid(&after);
  return pm_grid_difference(&board->grid, &left);
}

static bool follows(const PmStep *step, const PmBoard *board, const PmGrid *expected) {
  PmBoard after = *board;
  pm_board_apply(&after, step);
  pm_sweep(&after,
           PM_SCALE_TECHNIQUES & ~FIXTURE_BIT(DIRECT_HIDDEN_PAIR) &
               ~FIXTURE_BIT(DIRECT_HIDDEN_TRIPLE),
           pm_technique_lowest_rating(PM_TECHNIQUE_CLAIMING), NULL);
  const PmGrid whole = pm_board_whole_grid(&after);
  const PmGrid left = pm_grid_intersection(&whole, expected);
  return pm_grid_count(&left) == 0;
}

static Outcome judge(char **fields, PmTechniqueSet techniques) {
  const PmBoard board = read_board(fields);
  g_autoptr(GPtrArray) steps = pm_all_steps(&board, techniques, NULL);
  if (g_str_has_suffix(fields[FIELD_CODE], "-x"))
    return steps->len ? MISSED : EXACT;

  const bool places = *fields[FIELD_PLACE];
  const PmGrid expected = read_candidates(fields[places ? FIELD_PLACE : FIELD_REMOVE]);
  g_assert_cmpint(pm_grid_count(&expected), >, 0);
  PmGrid together = {0};
  Outcome outcome = MISSED;
  for (guint i = 0; i < steps->len; i++) {
    const PmStep *step = steps->pdata[i];
    const PmGrid result = places ? step->candidates[PM_ROLE_PLACE] : removed_by(step, &board);
    if (pm_grid_equal(&result, &expected))
      return EXACT;
    const PmGrid whole = places ? result : lost_by(step, &board);
    together = pm_grid_union(&together, &whole);
    if (covers(&whole, &expected))
      outcome = WIDER;
    else if (outcome == MISSED && !places && follows(step, &board, &expected))
      outcome = FOLLOWS;
  }
  return covers(&together, &expected) ? MIN(outcome, SEVERAL) : outcome;
}

static bool has_code(const char *line, const char *code) {
  return *line == ':' && g_str_has_prefix(line + 1, code);
}

static void test_code(gconstpointer data) {
  const Code *code = data;
  g_auto(GStrv) lines = corpus_lines(LIBRARY);
  if (!lines)
    return;
  int counts[N_OUTCOMES] = {0};
  int total = 0;
  int exceptions = 0;
  for (char **line = lines; *line; line++) {
    if (!has_code(*line, code->code))
      continue;
    g_auto(GStrv) fields = g_strsplit(*line, ":", -1);
    const Outcome outcome = judge(fields, code->techniques);
    counts[outcome]++;
    total++;
    if (outcome > code->weakest) {
      g_test_message("Missed %s", *line);
      exceptions++;
    }
  }
  g_test_message("%s: %d exact, %d in a wider step, %d in several steps, %d after one, %d missed",
                 code->code, counts[EXACT], counts[WIDER], counts[SEVERAL], counts[FOLLOWS],
                 counts[MISSED]);
  if (!total || exceptions != code->n_exceptions)
    g_test_fail();
}

/* Templates list every way to place a digit, which is a search and not a technique. */
static void test_only_templates_left_out(void) {
  g_auto(GStrv) lines = corpus_lines(LIBRARY);
  for (char **line = lines; line && *line; line++) {
    int matches = **line != ':' || has_code(*line, "12");
    for (gsize i = 0; i < G_N_ELEMENTS(codes); i++)
      matches += has_code(*line, codes[i].code);
    g_assert_cmpint(matches, ==, 1);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(codes); i++) {
    g_autofree char *path = g_strconcat("/hodoku/", codes[i].code, NULL);
    g_test_add_data_func(path, &codes[i], test_code);
  }
  g_test_add_func("/hodoku/only-templates-left-out", test_only_templates_left_out);
  return g_test_run();
}
