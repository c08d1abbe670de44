#include "ui/preparation/preparation.h"

#include "engine/jobs/batch.h"
#include "engine/logic/short-path.h"

typedef struct {
  GPtrArray *entries;
  guint taken;
  PmPreparationStage stage;
  PmGrading grading;
  PmProgress *progress;
  PmPathKind path;
} Pass;

/* A record's word for its rating goes on the page, but never into the cache. */
static void rate(PmPrintEntry *entry, const PmGrading *grading) {
  const char *stated = entry->record->rating;
  if (stated && g_regex_match_simple("^(\\d\\d?\\.\\d/){2}\\d\\d?\\.\\d$", stated, 0, 0))
    entry->grade.rating =
        (PmRating){PM_RATING_EXACT, (int)(10 * g_ascii_strtod(stated, NULL) + 0.5)};
  else
    pm_grade_improve(&entry->grade, &entry->record->puzzle, PM_GRADE_RATING, grading);
}

static void explain(PmPrintEntry *entry, PmPathKind path, const PmGrading *grading) {
  const PmLimit limit = pm_limit_new(grading->cancellable, grading->seconds);
  PmBoard board;
  pm_board_init(&board, &entry->record->puzzle, NULL);
  board.unique = true;
  g_clear_pointer(&entry->worked, pm_worked_solution_unref);
  entry->worked = pm_worked_solution_new();
  entry->worked->solved = pm_explain_path(&board, path, PM_ALL_TECHNIQUES,
                                          pm_worked_solution_add_step, entry->worked, &limit);
}

static void *take_entry(void *data) {
  Pass *pass = data;
  return pass->taken < pass->entries->len ? pass->entries->pdata[pass->taken++] : NULL;
}

static void prepare_entry(void *item, void *data) {
  PmPrintEntry *entry = item;
  const Pass *pass = data;
  const bool unique = entry->grade.verdict == PM_VERDICT_UNIQUE;
  if (pass->stage == PM_PREPARE_SOLVE)
    entry->outcome = pm_grade_solve(&entry->grade, &entry->record->puzzle, &pass->grading);
  else if (pass->stage == PM_PREPARE_RATE && unique)
    rate(entry, &pass->grading);
  else if (pass->stage == PM_PREPARE_EXPLAIN && unique)
    explain(entry, pass->path, &pass->grading);
}

static bool count_entry(void *item, void *data) {
  pm_progress_advance(((const Pass *)data)->progress);
  return true;
}

void pm_print_entries_prepare(GPtrArray *entries, PmPreparationStage stage,
                              const PmPreparation *preparation) {
  Pass pass = {entries,
               0,
               stage,
               preparation->grading,
               preparation->progress,
               preparation->easiest ? PM_PATH_EASIEST : PM_PATH_SHORT};
  if (pass.grading.seconds <= 0)
    pass.grading.seconds = stage == PM_PREPARE_EXPLAIN ? PM_PATIENCE_LONG : PM_PATIENCE_BRIEF;
  const PmLimit limit = pm_limit_new(pass.grading.cancellable, 0);
  pm_progress_set(pass.progress, 0, entries->len);
  pm_batch_run(&(PmBatch){take_entry, prepare_entry, count_entry, .data = &pass,
                          .n_threads = preparation->n_threads, .limit = &limit});
}
