/* Times hints, in processor time on one thread. Prints a row of a Markdown table for each file,
 * which has one puzzle a line.
 *
 * Every step of every puzzle's explained path is asked for as a player would, from a puzzle and a
 * position, until the first one above expert level. The first step is timed whatever its level, and
 * with the proof that the puzzle is unique. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "engine/logic/level.h"
#include "tests/logic/fixtures.h"

static double milliseconds_since(clock_t start) {
  return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

static void time_first_step(const PmPuzzle *puzzle, GArray *times) {
  const clock_t start = clock();
  PmBoard board;
  pm_board_prepare(&board, puzzle, NULL, NULL);
  pm_step_free(pm_next_step(&board, NULL));
  const double taken = milliseconds_since(start);
  g_array_append_val(times, taken);
}

static void time_hints(const PmPuzzle *puzzle, GArray *times) {
  PmPosition position = {0};
  for (;;) {
    const clock_t start = clock();
    PmBoard board;
    pm_board_init(&board, puzzle, &position);
    board.unique = true;
    g_autoptr(PmStep) step = pm_next_step_within(&board, pm_level_highest(PM_LEVEL_EXPERT), NULL);
    const double taken = milliseconds_since(start);
    if (!step)
      return;
    g_array_append_val(times, taken);
    pm_step_apply(step, &position);
  }
}

static int compare_times(gconstpointer a, gconstpointer b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_times(GArray *times) {
  g_array_sort(times, compare_times);
  if (times->len)
    printf(" %u | %.3f | %.1f |", times->len, g_array_index(times, double, times->len / 2),
           g_array_index(times, double, times->len - 1));
  else
    printf(" 0 | | |");
}

static bool time_file(const char *path, GError **error) {
  g_autofree char *text = NULL;
  if (!g_file_get_contents(path, &text, NULL, error))
    return false;
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  g_autoptr(GArray) first_steps = g_array_new(FALSE, FALSE, sizeof(double));
  g_autoptr(GArray) hints = g_array_new(FALSE, FALSE, sizeof(double));
  for (char **line = lines; *line; line++)
    if (**line && **line != '#') {
      const Fixture fixture = fixture_from_line(*line);
      time_first_step(&fixture.puzzle, first_steps);
      time_hints(&fixture.puzzle, hints);
    }
  printf("| %s |", path);
  print_times(first_steps);
  print_times(hints);
  printf("\n");
  return true;
}

int main(int argc, char **argv) {
  if (argc < 2) {
    g_printerr("Usage: %s FILE...\n", argv[0]);
    return EXIT_FAILURE;
  }
  printf("| File | First steps | Median ms | Slowest ms | Hints | Median ms | Slowest ms |\n"
         "|---|---|---|---|---|---|---|\n");
  for (int i = 1; i < argc; i++) {
    g_autoptr(GError) error = NULL;
    if (!time_file(argv[i], &error)) {
      g_printerr("%s: %s\n", argv[i], error->message);
      return EXIT_FAILURE;
    }
  }
  return EXIT_SUCCESS;
}
