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
  return copy;
}

void pm_record_free(PmRecord *record) {
  if (!record)
    return;
  g_free(record->title);
  g_free(record->author);
  g_free(record->rating);
  g_free(record->origin.method);
  g_free(record);
}
