#include "ui/render/paper/print-entry.h"

#include "engine/generate/diagonal.h"
#include "ui/render/scene-layout.h"
#include "ui/render/scene-marks.h"

/* As many as Golden Nugget has. Givens that are placed at random have far more. */
enum {
  LAYOUT_SAMPLE = 12,
  FEW_ANOMALIES = 3
};

static void free_entry(gpointer data) {
  PmPrintEntry *entry = data;
  pm_record_free(entry->record);
  g_clear_pointer(&entry->annotations, pm_annotations_unref);
  g_clear_pointer(&entry->worked, pm_worked_solution_unref);
  g_free(entry);
}

static void add_entry(GPtrArray *entries, PmPrintEntry entry, const PmAnnotations *annotations) {
  entry.record = pm_record_copy(entry.record);
  entry.annotations = annotations ? pm_annotations_copy(annotations) : NULL;
  entry.worked = entry.worked ? pm_worked_solution_ref(entry.worked) : NULL;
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

PmLevel pm_print_entry_level(const PmPrintEntry *entry) {
  return pm_grade_has_level(&entry->grade) ? pm_level_of(entry->grade.rating.er) : PM_N_LEVELS;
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
  scene->small_groups = !options->large_print && !(played && entry->annotations);
  if (options->pencilled)
    pm_scene_show_candidates(scene, pm_cells_all());
  if (!played && !options->pencilled && pm_print_entry_is_classic(entry))
    scene->candidates = (PmGrid){0};
  if (pm_print_entry_shows_layout(entry, options)) {
    /* The lines between clashing givens would run through cells that are to be written in. */
    const PmLayoutAnalysis layout = pm_layout_analyse(&puzzle->givens);
    pm_scene_add_arrangements(scene, layout.fitting);
    pm_scene_add_clashes(scene, &puzzle->givens, layout.anomalies, 0);
  }
  if (played && entry->annotations) {
    scene->pencilmarks = entry->annotations->pencilmarks;
    pm_scene_add_annotations(scene, entry->annotations);
  }
}
