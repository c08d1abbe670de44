#include "engine/core/record.h"

PmRecord *pm_record_new(const PmPuzzle *puzzle) {
  PmRecord *record = g_new0(PmRecord, 1);
  record->puzzle = *puzzle;
  return record;
}

PmRecord *pm_record_copy(const PmRecord *record) {
  PmRecord *copy = g_memdup2(record, sizeof *record);
  copy->title = g_strdup(record->title);
  copy->author = g_strdup(record->author);
  copy->rating = g_strdup(record->rating);
  copy->origin.method = g_strdup(record->origin.method);
  copy->origin.request = g_strdup(record->origin.request);
  return copy;
}

static void clear_origin(PmOrigin *origin) {
  g_free(origin->method);
  g_free(origin->request);
  *origin = (PmOrigin){0};
}

void pm_record_set_puzzle(PmRecord *record, const PmPuzzle *puzzle) {
  if (pm_puzzle_equal(&record->puzzle, puzzle))
    return;
  record->puzzle = *puzzle;
  g_clear_pointer(&record->rating, g_free);
  clear_origin(&record->origin);
}

void pm_record_free(PmRecord *record) {
  if (!record)
    return;
  g_free(record->title);
  g_free(record->author);
  g_free(record->rating);
  clear_origin(&record->origin);
  g_free(record);
}
