#include "tests/models/session/support.h"

#include "tests/support/samples.h"

static PmValues solution_of(int seed) {
  PmRandom random = pm_random_new(seed, 0);
  return sample_solution(&random);
}

PmRecord *sample_record(int seed) {
  PmValues givens = solution_of(seed);
  givens.cells[0] = givens.cells[1] = givens.cells[2] = 0;
  const PmPuzzle puzzle = pm_puzzle_from_givens(PM_STANDARD_RULES, &givens);
  return pm_record_new(&puzzle);
}

PmMove sample_move(int seed, int cell) {
  return (PmMove){PM_MOVE_PLACE, pm_cells_of(cell), solution_of(seed).cells[cell]};
}

void finish_saving(PmAutosave *autosave) {
  while (!pm_autosave_is_idle(autosave)) {
    pm_autosave_hurry(autosave);
    g_main_context_iteration(NULL, TRUE);
  }
}

guint count_stored(const char *root) {
  g_autofree char *folder = pm_folder_path(root, &pm_games_folder);
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  guint count = 0;
  for (const char *name; listing && (name = g_dir_read_name(listing));)
    count += g_str_has_suffix(name, ".pencilmark");
  return count;
}

PmGame *load_stored(const char *root, const char *id) {
  g_autoptr(GError) error = NULL;
  PmSlot slot;
  PmGame *game = pm_store_load(root, id, &slot, &error);
  g_assert_no_error(error);
  return game;
}

static void increment(int *count) {
  ++*count;
}

void count_signal(gpointer object, const char *signal, int *count) {
  g_signal_connect_swapped(object, signal, G_CALLBACK(increment), count);
}
