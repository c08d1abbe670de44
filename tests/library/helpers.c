#include "tests/library/helpers.h"

#include <string.h>

#include "tests/support/samples.h"

PmRecord *nearly_solved(guint64 seed, int blanks) {
  PmRandom random = pm_random_new(seed, 0);
  PmValues givens = sample_solution(&random);
  memset(givens.cells, 0, blanks);
  const PmPuzzle puzzle = pm_puzzle_from_givens(PM_STANDARD_RULES, &givens);
  return pm_record_new(&puzzle);
}

GPtrArray *some_records(guint first, guint count) {
  GPtrArray *records = g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free);
  for (guint i = 0; i < count; i++)
    g_ptr_array_add(records, nearly_solved(first + i, 4));
  return records;
}

void assert_numbers(const GPtrArray *entries, const char *expected) {
  g_autoptr(GString) numbers = g_string_new(NULL);
  for (guint i = 0; i < entries->len; i++)
    g_string_append_printf(numbers, "%s%u", i ? " " : "", ((PmEntry *)entries->pdata[i])->number);
  g_assert_cmpstr(numbers->str, ==, expected);
}

void assert_stored_numbers(const PmId *id, const char *expected) {
  g_autoptr(PmCollection) collection = pm_collections_load(scratch_folder(), id->text, NULL);
  g_assert_nonnull(collection);
  assert_numbers(collection->puzzles, expected);
}
