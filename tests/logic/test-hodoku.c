/* HoDoKu's regression library (Bernhard Hobiger): positions, each with one technique's result. */
#include "tests/logic/fixtures.h"
#include "tests/support/corpus.h"

#define TWO_LINKS                                                                                  \
  (FIXTURE_BIT(SKYSCRAPER) | FIXTURE_BIT(TWO_STRING_KITE) | FIXTURE_BIT(TURBOT_FISH) |             \
   FIXTURE_BIT(EMPTY_RECTANGLE))

typedef struct {
  const char *code;
  PmTechniqueSet techniques;
} Code;

static const Code codes[] = {
    {"0000", FIXTURE_BIT(HIDDEN_SINGLE)},
    {"0002", FIXTURE_BIT(HIDDEN_SINGLE)},
    {"0003", FIXTURE_BIT(NAKED_SINGLE)},
    {"0100", FIXTURE_BIT(POINTING)},
    {"0101", FIXTURE_BIT(CLAIMING)},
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
    {"0311", FIXTURE_BIT(FINNED_FISH)},
    {"0312", FIXTURE_BIT(FINNED_FISH)},
    {"0320", FIXTURE_BIT(FINNED_FISH)},
    {"0321", FIXTURE_BIT(FINNED_FISH)},
    {"0322", FIXTURE_BIT(FINNED_FISH)},
    {"0400", FIXTURE_BIT(SKYSCRAPER)},
    {"0401", FIXTURE_BIT(TWO_STRING_KITE)},
    {"0402", FIXTURE_BIT(EMPTY_RECTANGLE) | FIXTURE_BIT(TURBOT_FISH)},
    {"0403", TWO_LINKS},
    {"0500", FIXTURE_BIT(SIMPLE_COLOURING)},
    {"0501", FIXTURE_BIT(SIMPLE_COLOURING)},
    {"0600", FIXTURE_BIT(UNIQUE_RECTANGLE)},
    {"0601", FIXTURE_BIT(UNIQUE_RECTANGLE)},
    {"0602", FIXTURE_BIT(UNIQUE_RECTANGLE)},
    {"0603", FIXTURE_BIT(UNIQUE_RECTANGLE)},
    {"0610", FIXTURE_BIT(BUG)},
    {"0701", FIXTURE_BIT(X_CHAIN) | TWO_LINKS},
    {"0702", FIXTURE_BIT(XY_CHAIN)},
    {"0703", FIXTURE_BIT(REMOTE_PAIR)},
    {"0800", FIXTURE_BIT(XY_WING)},
    {"0801", FIXTURE_BIT(XYZ_WING)},
    {"0803", FIXTURE_BIT(W_WING)},
    {"0901", FIXTURE_BIT(ALS_XZ)},
    {"0902", FIXTURE_BIT(ALS_XY_WING)},
    {"0904", FIXTURE_BIT(DEATH_BLOSSOM)},
    {"1101", FIXTURE_BIT(SUE_DE_COQ)},
};

enum {
  FIELD_CODE = 1,
  FIELD_GRID = 3,
  FIELD_DELETED,
  FIELD_REMOVE,
  FIELD_PLACE,
};

typedef enum {
  EXACT,   /* One step has just the expected result, or a case that must not be found is not. */
  WIDER,   /* One step has it and more. */
  SEVERAL, /* Several steps have it between them. */
  MISSED,
  N_OUTCOMES,
} Outcome;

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
    const PmGrid *result =
        &((PmStep *)steps->pdata[i])->candidates[places ? PM_ROLE_PLACE : PM_ROLE_REMOVE];
    together = pm_grid_union(&together, result);
    if (pm_grid_equal(result, &expected))
      return EXACT;
    if (covers(result, &expected))
      outcome = WIDER;
  }
  return outcome == MISSED && covers(&together, &expected) ? SEVERAL : outcome;
}

static void test_code(gconstpointer data) {
  const Code *code = data;
  g_auto(GStrv) lines = corpus_lines("hodoku-reglib-1.3.txt");
  if (!lines)
    return;
  int counts[N_OUTCOMES] = {0};
  for (char **line = lines; *line; line++) {
    if (**line != ':' || !g_str_has_prefix(*line + 1, code->code))
      continue;
    g_auto(GStrv) fields = g_strsplit(*line, ":", -1);
    const Outcome outcome = judge(fields, code->techniques);
    counts[outcome]++;
    if (outcome == MISSED)
      g_test_message("Missed %s", *line);
  }
  g_test_message("%s: %d exact, %d in a wider step, %d in several steps, %d missed", code->code,
                 counts[EXACT], counts[WIDER], counts[SEVERAL], counts[MISSED]);
  if (counts[MISSED] || !counts[EXACT])
    g_test_fail();
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(codes); i++) {
    g_autofree char *path = g_strconcat("/hodoku/", codes[i].code, NULL);
    g_test_add_data_func(path, &codes[i], test_code);
  }
  return g_test_run();
}
