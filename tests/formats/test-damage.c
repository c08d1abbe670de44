/* Whatever happens to a good text, the reader gives the same puzzle or says something.
 *
 * Damage that makes another good text cannot be noticed, and is not done: a digit in place of a
 * cell, or a change to the digits of a cell that may have any number of them. */
#include "engine/core/random.h"
#include "tests/formats/forms.h"
#include "tests/formats/support.h"

typedef enum {
  ADD_SIGN,
  REPLACE_BY_SIGN,
  CUT_SHORT,
  BREAK_LINE,
  LOSE_LINE,
  REPEAT_LINE,
  ADD_DIGIT, /* This and the next only where a cell has one character. */
  LOSE_CHARACTER,
  DAMAGES,
} Damage;

/* Every character of these codes means something, so most damage gives another puzzle. */
static bool is_packed(const Form *form) {
  return strstr(form->layout, "%E") || strstr(form->layout, "%G") || strstr(form->layout, "%W") ||
         strstr(form->layout, "%O");
}

/* Where a blank is nothing or a space, a lost digit leaves a blank. */
static bool has_fixed_cells(const Form *form) {
  return !strstr(form->layout, "%t") && !strstr(form->layout, "%{") && form->blank > ' ';
}

/* An empty row at a spreadsheet's edge is like a margin, so the rows can shift unnoticed. */
static bool has_empty_edge(const Form *form) {
  static const guint8 row[PM_DIGITS];
  return form->blank <= ' ' &&
         (memcmp(classic.givens.cells, row, PM_DIGITS) == 0 ||
          memcmp(classic.givens.cells + PM_CELLS - PM_DIGITS, row, PM_DIGITS) == 0);
}

static bool can_be_noticed(Damage kind, const Form *form) {
  if (strstr(form->layout, "position") && (kind == LOSE_LINE || kind == ADD_DIGIT))
    return false; /* It lists cells, and need not list them all. */
  if (kind == ADD_SIGN || kind == REPLACE_BY_SIGN)
    return !is_packed(form);
  if (kind == LOSE_LINE || kind == REPEAT_LINE)
    return !has_empty_edge(form);
  return kind < ADD_DIGIT || has_fixed_cells(form);
}

static void damage(GString *text, Damage kind, PmRandom *random) {
  static const char signs[] = "%&@$~^=<\\zQ\xff";
  const char sign = signs[pm_random_below(random, sizeof signs - 1)];
  gssize at = pm_random_below(random, (int)text->len), start = at;
  while (start > 0 && text->str[start - 1] != '\n')
    start--;
  g_autofree char *line = g_strndup(text->str + start, strcspn(text->str + start, "\n") + 1);
  switch (kind) {
  case REPLACE_BY_SIGN:
    text->str[at] = sign;
    break;
  case ADD_SIGN:
    g_string_insert_c(text, at, sign);
    break;
  case CUT_SHORT:
    g_string_truncate(text, at + strspn(text->str + at, "123456789"));
    break;
  case BREAK_LINE:
    at += (gssize)strspn(text->str + at, "123456789");
    if (at > start + 1) /* One digit on a line is a heading. */
      g_string_insert_c(text, at, '\n');
    break;
  case LOSE_LINE:
    g_string_erase(text, start, (gssize)strlen(line));
    break;
  case REPEAT_LINE:
    g_string_insert(text, start, line);
    break;
  case ADD_DIGIT:
    if (!strchr(text->str, '{') || at == 0 || text->str[at - 1] != '0') /* JSON's "02" is 2. */
      g_string_insert_c(text, at, '1' + pm_random_below(random, PM_DIGITS));
    break;
  default:
    g_string_erase(text, at, 1);
  }
}

/* That a solution was skipped is said of good text too. */
static bool warns(const PmReading *reading) {
  for (guint i = 0; i < reading->remarks->len; i++)
    if (!strstr(((PmItem *)reading->remarks->pdata[i])->message, "later solution"))
      return true;
  return false;
}

/* With its puzzle's line gone, the text may be a solution and nothing else. */
static bool is_misread(const char *text, const PmPuzzle *puzzle, Damage kind) {
  g_autoptr(PmReading) reading = try_to_read(text, -1, NULL);
  if (!reading || warns(reading))
    return false;
  for (guint i = 0; i < reading->records->len; i++) {
    const PmRecord *record = reading->records->pdata[i];
    const bool only_solution = (kind == LOSE_LINE || kind == CUT_SHORT) &&
                               pm_values_equal(&record->puzzle.givens, &solution);
    if (!pm_puzzle_equal(&record->puzzle, puzzle) && !only_solution)
      return true;
  }
  return false;
}

static void check_form(const Form *form, PmRandom *random) {
  enum {
    TRIES = 3
  };
  g_autofree char *good = fill(form->layout, form->blank);
  const PmPuzzle *puzzle = holds_candidates(form) ? &pencilmark : &classic;
  g_assert_false(is_misread(good, puzzle, ADD_SIGN));
  for (int i = 0; i < TRIES * DAMAGES; i++) {
    const Damage kind = i % DAMAGES;
    if (!can_be_noticed(kind, form))
      continue;
    g_autoptr(GString) text = g_string_new(good);
    damage(text, kind, random);
    if (is_misread(text->str, puzzle, kind)) {
      g_printerr("Form %d is misread in silence after damage %d:\n%s\n", (int)(form - forms), kind,
                 text->str);
      g_test_fail();
    }
  }
}

static void test_same_puzzle_or_message(void) {
  for (guint64 seed = 1; seed <= (g_test_thorough() ? 100 : 4); seed++) {
    choose_samples(seed);
    PmRandom random = pm_random_new(seed, 3);
    for (gsize i = 0; i < n_forms; i++)
      check_form(&forms[i], &random);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_set_nonfatal_assertions();
  g_test_add_func("/damage/same-puzzle-or-message", test_same_puzzle_or_message);
  return g_test_run();
}
