#include "ui/preparation/series.h"

#include "engine/generate/request.h"
#include "engine/jobs/batch.h"

typedef struct {
  int index;
  PmRecord *record;
  GError *error;
} Item;

typedef struct {
  const PmSeries *series;
  const PmPreparation *preparation;
  PmLimit limit;
  int taken;
  GPtrArray *records;
  GError **error;
} Run;

static PmLevel level_at(const PmSeries *series, int index) {
  const int span = (int)series->last - (int)series->first;
  const int levels = ABS(span) + 1;
  /* With fewer puzzles than levels, the series still reaches the last one. */
  const int steps = series->count >= levels ? index * levels / series->count
                                            : index * ABS(span) / MAX(series->count - 1, 1);
  return (int)series->first + (span < 0 ? -steps : steps);
}

static void *take_item(void *data) {
  Run *run = data;
  return run->taken < run->series->count ? g_memdup2(&(Item){run->taken++}, sizeof(Item)) : NULL;
}

static void generate_item(void *data, void *run_data) {
  Item *item = data;
  const Run *run = run_data;
  PmRequest request = pm_request_new(PM_METHOD_GRADED);
  pm_request_set_rules(&request, run->series->rules);
  request.level = level_at(run->series, item->index);
  if (request.level >= pm_style_lowest_level(run->series->style))
    request.style = run->series->style;
  if (request.style != PM_STYLE_SCATTER)
    request.symmetry = PM_SYMMETRY_ROTATIONAL;
  request.seed = run->series->seed;
  request.index = item->index;
  const PmGeneration generation = {.solver = run->preparation->grading.solver,
                                   .limit = &run->limit};
  item->record = pm_request_run(&request, generation, &item->error);
}

static bool keep_item(void *data, void *run_data) {
  Item *item = data;
  const Run *run = run_data;
  if (!item->record) {
    g_propagate_error(run->error, g_steal_pointer(&item->error));
    return false;
  }
  g_ptr_array_add(run->records, g_steal_pointer(&item->record));
  pm_progress_advance(run->preparation->progress);
  return true;
}

static void free_item(gpointer data) {
  Item *item = data;
  g_clear_pointer(&item->record, pm_record_free);
  g_clear_error(&item->error);
  g_free(item);
}

GPtrArray *pm_series_generate(const PmSeries *series, const PmPreparation *preparation,
                              GError **error) {
  g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free);
  Run run = {series, preparation, pm_limit_new(preparation->grading.cancellable, 0),
             0,      records,     error};
  pm_progress_set(preparation->progress, 0, series->count);
  const PmBatch batch = {take_item, generate_item, keep_item,
                         free_item, &run,          preparation->n_threads};
  return pm_batch_run(&batch) ? g_steal_pointer(&records) : NULL;
}
