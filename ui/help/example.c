#include "ui/help/example.h"

#include "engine/formats/reader.h"
#include "engine/logic/direct.h"
#include "engine/logic/path.h"

static PmExample *work_out(const PmRecord *record, PmTechnique technique, const PmLimit *limit) {
  PmBoard board;
  if (pm_board_prepare(&board, &record->puzzle, &record->position, limit) != PM_VERDICT_UNIQUE)
    return NULL;
  g_autoptr(GPtrArray) steps = pm_all_steps(&board, PM_TECHNIQUE_BIT(technique), limit);
  if (!steps->len)
    return NULL;
  pm_step_add_direct_removals(steps->pdata[0], &board);
  const PmExample example = {pm_record_copy(record), pm_step_copy(steps->pdata[0])};
  return g_memdup2(&example, sizeof example);
}

PmExample *pm_example_find(GBytes *examples, const char *id, const PmLimit *limit) {
  g_autoptr(PmReading) reading = pm_read_bytes(examples, PM_STANDARD_RULES, NULL, NULL);
  PmTechnique technique;
  if (!reading || !pm_technique_from_id(id, &technique, NULL))
    return NULL;
  for (guint i = 0; i < reading->records->len; i++) {
    const PmRecord *record = reading->records->pdata[i];
    if (g_strcmp0(record->title, id) == 0)
      return work_out(record, technique, limit);
  }
  return NULL;
}

void pm_example_free(PmExample *example) {
  pm_record_free(example->record);
  pm_step_free(example->step);
  g_free(example);
}
