#include "ui/create/sketch.h"

#include "engine/core/position.h"
#include "ui/common/objects.h"
#include "ui/common/settings.h"

struct _PmSketch {
  GObject parent_instance;
  GSettings *settings;
  GArray *history; /* Of PmPuzzle. */
  int current;
};

G_DEFINE_FINAL_TYPE(PmSketch, pm_sketch, G_TYPE_OBJECT)

static PmPuzzle load(GSettings *settings) {
  g_autofree char *offered = NULL, *givens = NULL;
  guint32 variants;
  g_settings_get(settings, "sketch", "(uss)", &variants, &offered, &givens);
  PmPuzzle puzzle = {pm_variants_of(variants & PM_VARIANT_ALL)};
  if (pm_grid_from_line(offered, &puzzle.offered) && pm_values_from_line(givens, &puzzle.givens))
    return puzzle;
  return pm_puzzle_from_givens(PM_STANDARD_RULES, &(PmValues){0});
}

static void go_to(PmSketch *self, int index) {
  self->current = index;
  const PmPuzzle puzzle = pm_sketch_get(self);
  g_autofree char *offered = pm_grid_to_line(&puzzle.offered);
  g_autofree char *givens = pm_values_to_line(&puzzle.givens);
  g_settings_set(self->settings, "sketch", "(uss)", (guint32)puzzle.variants.flags, offered,
                 givens);
  g_signal_emit_by_name(self, "changed");
}

PmPuzzle pm_sketch_get(PmSketch *self) {
  return g_array_index(self->history, PmPuzzle, self->current);
}

bool pm_sketch_set(PmSketch *self, const PmPuzzle *puzzle) {
  const PmPuzzle before = pm_sketch_get(self);
  if (pm_puzzle_equal(puzzle, &before))
    return false;
  g_array_set_size(self->history, self->current + 1);
  g_array_append_vals(self->history, puzzle, 1);
  go_to(self, self->current + 1);
  return true;
}

bool pm_sketch_can_step(PmSketch *self, int direction) {
  const int index = self->current + direction;
  return index >= 0 && index < (int)self->history->len;
}

void pm_sketch_step(PmSketch *self, int direction) {
  if (pm_sketch_can_step(self, direction))
    go_to(self, self->current + direction);
}

bool pm_sketch_toggle_candidate(PmSketch *self, PmCellSet cells, int digit) {
  PmPuzzle puzzle = pm_sketch_get(self);
  const PmPuzzle givens_alone = pm_puzzle_from_givens(puzzle.variants, &puzzle.givens);
  const PmGrid possible = pm_position_open_candidates(&(PmPosition){0}, &givens_alone);
  PmPuzzle restored = puzzle;
  PM_FOR_EACH_CELL (cell, cells)
    if (pm_grid_has(&possible, cell, digit)) {
      pm_grid_remove(&puzzle.offered, cell, digit);
      pm_grid_add(&restored.offered, cell, digit);
    }
  return pm_sketch_set(self, &puzzle) || pm_sketch_set(self, &restored);
}

void pm_sketch_toggle_given(PmSketch *self, int cell, int digit) {
  PmPuzzle puzzle = pm_sketch_get(self);
  puzzle.givens.cells[cell] = puzzle.givens.cells[cell] == digit ? 0 : digit;
  pm_grid_add(&puzzle.offered, cell, digit);
  pm_sketch_set(self, &puzzle);
}

void pm_sketch_clear(PmSketch *self, PmCellSet cells) {
  PmPuzzle puzzle = pm_sketch_get(self);
  PM_FOR_EACH_CELL (cell, cells)
    if (puzzle.givens.cells[cell])
      puzzle.givens.cells[cell] = 0;
    else
      puzzle.offered.cells[cell] = PM_ALL_DIGITS;
  pm_sketch_set(self, &puzzle);
}

static void finalize(GObject *object) {
  g_object_unref(PM_SKETCH(object)->settings);
  g_array_unref(PM_SKETCH(object)->history);
  G_OBJECT_CLASS(pm_sketch_parent_class)->finalize(object);
}

static void pm_sketch_class_init(PmSketchClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  pm_signal_new(klass, "changed", 0);
}

static void pm_sketch_init(PmSketch *self) {
  self->settings = pm_settings_new("create");
  self->history = g_array_new(FALSE, FALSE, sizeof(PmPuzzle));
  const PmPuzzle puzzle = load(self->settings);
  g_array_append_val(self->history, puzzle);
}
