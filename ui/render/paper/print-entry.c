#include "ui/render/paper/print-entry.h"

#include <glib/gi18n-lib.h>

#include "engine/generate/diagonal.h"
#include "engine/jobs/batch.h"
#include "ui/render/scene-layout.h"
#include "ui/render/scene-marks.h"
#include "ui/render/words.h"

/* As many as Golden Nugget has. Givens that are placed at random have far more. */
enum {
  LAYOUT_SAMPLE = 12,
  FEW_ANOMALIES = 3
};

static const double usual_seconds[] = {
    [PM_STAGE_SOLVE] = 5, [PM_STAGE_RATE] = 5, [PM_STAGE_EXPLAIN] = 30};

static void free_entry(gpointer data) {
  PmPrintEntry *entry = data;
  pm_record_free(entry->record);
  g_clear_pointer(&entry->annotations, pm_annotations_unref);
  g_clear_pointer(&entry->working, pm_working_unref);
  g_free(entry);
}

static void add_entry(GPtrArray *entries, PmPrintEntry entry, const PmAnnotations *annotations) {
  entry.record = pm_record_copy(entry.record);
  entry.annotations = annotations ? pm_annotations_copy(annotations) : NULL;
  entry.working = entry.working ? pm_working_ref(entry.working) : NULL;
  g_ptr_array_add(entries, g_memdup2(&entry, sizeof entry));
}

GPtrArray *pm_print_entries_new(const GPtrArray *records, const PmAnnotations *annotations) {
  GPtrArray *entries = g_ptr_array_new_full(records->len, free_entry);
  for (guint i = 0; i < records->len; i++)
    add_entry(entries, (PmPrintEntry){records->pdata[i]}, i == 0 ? annotations : NULL);
  return entries;
}

GPtrArray *pm_print_entries_copy(const GPtrArray *entries) {
  GPtrArray *copy = g_ptr_array_new_full(entries->len, free_entry);
  for (guint i = 0; i < entries->len; i++) {
    const PmPrintEntry *entry = entries->pdata[i];
    add_entry(copy, *entry, entry->annotations);
  }
  return copy;
}

bool pm_print_entry_is_classic(const PmPrintEntry *entry) {
  const PmPuzzle *puzzle = &entry->record->puzzle;
  return pm_values_count(&puzzle->givens) > 0 && pm_puzzle_is_classic(puzzle);
}

static bool is_layout(const PmPrintEntry *entry) {
  const PmRecord *record = entry->record;
  return pm_print_entry_is_classic(entry) &&
         (g_strcmp0(record->origin.method, PM_DIAGONAL_METHOD) == 0 ||
          pm_layout_count_anomalies(&record->puzzle.givens) <= FEW_ANOMALIES);
}

bool pm_print_entries_are_layouts(const GPtrArray *entries) {
  for (guint i = 0; i < MIN(entries->len, LAYOUT_SAMPLE); i++)
    if (!is_layout(entries->pdata[i]))
      return false;
  return entries->len > 0;
}

static bool read_rating(const char *text, PmRating *rating) {
  if (!text || !g_regex_match_simple("^(\\d\\d?\\.\\d/){2}\\d\\d?\\.\\d$", text, 0, 0))
    return false;
  *rating = (PmRating){PM_RATING_EXACT, (int)(10 * g_ascii_strtod(text, NULL) + 0.5)};
  return true;
}

typedef struct {
  GPtrArray *entries;
  guint taken;
  PmStage stage;
  const PmStudy *study;
} Pass;

static void *take_entry(void *data) {
  Pass *pass = data;
  return pass->taken < pass->entries->len ? pass->entries->pdata[pass->taken++] : NULL;
}

static void study_entry(void *item, void *data) {
  PmPrintEntry *entry = item;
  const Pass *pass = data;
  const double seconds =
      pass->study->seconds > 0 ? pass->study->seconds : usual_seconds[pass->stage];
  const PmLimit limit = pm_limit_new(pass->study->cancellable, seconds);
  PmBoard board;
  pm_board_init(&board, &entry->record->puzzle, NULL);
  board.unique = entry->outcome.verdict == PM_VERDICT_UNIQUE;

  if (pass->stage == PM_STAGE_SOLVE) {
    entry->outcome = pm_solve(board.rules, &board.start, pass->study->solver, &limit);
  } else if (pass->stage == PM_STAGE_RATE && board.unique) {
    if (!read_rating(entry->record->rating, &entry->rating))
      entry->rating = pm_rate(&board, PM_NO_CEILING, &limit);
    entry->rated = true;
  } else if (pass->stage == PM_STAGE_EXPLAIN && board.unique && !entry->working) {
    entry->working = pm_working_new(&board, &limit);
  }
}

static bool count_entry(void *item, void *data) {
  pm_progress_advance(((const Pass *)data)->study->progress);
  return true;
}

void pm_print_entries_study(GPtrArray *entries, PmStage stage, const PmStudy *study) {
  const PmLimit limit = pm_limit_new(study->cancellable, 0);
  Pass pass = {entries, 0, stage, study};
  pm_progress_set(study->progress, 0, entries->len);
  pm_batch_run(&(PmBatch){take_entry, study_entry, count_entry, .data = &pass,
                          .n_threads = study->n_threads, .limit = &limit});
}

char *pm_print_entry_describe(const PmPrintEntry *entry) {
  switch (entry->outcome.verdict) {
  case PM_VERDICT_UNIQUE:
    return entry->rated && entry->rating.er ? pm_label_rating(&entry->rating)
                                            : g_strdup(_("Not rated"));
  case PM_VERDICT_MULTIPLE:
    return g_strdup(_("Several solutions"));
  case PM_VERDICT_NONE:
    return g_strdup(_("No solution"));
  default:
    return g_strdup(_("Not checked"));
  }
}

bool pm_print_entry_is_played(const PmPrintEntry *entry) {
  g_autoptr(PmAnnotations) none = entry->annotations ? pm_annotations_new() : NULL;
  return !pm_position_equal(&entry->record->position, &(PmPosition){0}) ||
         (none && !pm_annotations_equal(entry->annotations, none));
}

bool pm_print_entry_shows_layout(const PmPrintEntry *entry, const PmPrintOptions *options) {
  return options->arrangements && pm_print_entry_is_classic(entry);
}

void pm_print_entry_compose(const PmPrintEntry *entry, const PmPrintOptions *options,
                            PmScene *scene) {
  const PmPuzzle *puzzle = &entry->record->puzzle;
  const bool played = !options->fresh && pm_print_entry_is_played(entry);
  pm_scene_init_position(scene, puzzle, played ? &entry->record->position : NULL);
  scene->large_candidates = scene->dark_candidates = options->large_print;
  if (!played && !options->pencilled && pm_print_entry_is_classic(entry))
    scene->candidates = (PmGrid){0};
  if (pm_print_entry_shows_layout(entry, options)) {
    /* The lines between clashing givens would run through cells that are to be written in. */
    const PmLayoutAnalysis layout = pm_layout_analyse(&puzzle->givens);
    pm_scene_add_arrangements(scene, layout.fitting);
    pm_scene_add_clashes(scene, &puzzle->givens, layout.anomalies, 0);
  }
  if (played && entry->annotations)
    pm_scene_add_annotations(scene, entry->annotations);
}
