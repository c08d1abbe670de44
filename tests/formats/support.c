#include "tests/formats/support.h"

#include "engine/generate/minimize.h"
#include "tests/support/samples.h"

PmPuzzle classic_sample(guint64 seed, PmValues *solution) {
  PmRandom random = pm_random_new(seed, 0);
  *solution = sample_solution(&random);
  PmPuzzle puzzle = pm_puzzle_from_givens(PM_STANDARD_RULES, solution);
  g_assert_true(pm_drop_spare_clues(&puzzle, &random, &(PmGeneration){0}, NULL));
  return puzzle;
}

PmPuzzle pencilmark_sample(guint64 seed, PmValues *solution) {
  PmRandom random = pm_random_new(seed, 0);
  *solution = sample_solution(&random);
  const PmGrid candidates = sample_candidates(&random, solution, 50);
  return pm_puzzle_from_candidates(PM_STANDARD_RULES, &candidates);
}

PmReading *try_to_read(const char *text, gssize length, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, length < 0 ? strlen(text) : (gsize)length);
  return pm_read_bytes(bytes, PM_STANDARD_RULES, NULL, error);
}

PmRecord *read_one(const char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(PmReading) reading = try_to_read(text, -1, &error);
  if (!reading || reading->records->len != 1)
    g_error("%s in:\n%s", error ? error->message : "Several puzzles", text);
  for (guint i = 0; i < reading->remarks->len; i++)
    if (((PmItem *)reading->remarks->pdata[i])->kind != PM_ITEM_NOTICE)
      g_error("%s in:\n%s", ((PmItem *)reading->remarks->pdata[i])->message, text);
  return pm_record_copy(reading->records->pdata[0]);
}

PmGrid shown_candidates(const PmRecord *record) {
  return pm_position_candidates(&record->position, &record->puzzle);
}

char *replace_all(const char *text, const char *from, const char *to) {
  GString *copy = g_string_new(text);
  g_string_replace(copy, from, to, 0);
  return g_string_free(copy, FALSE);
}
