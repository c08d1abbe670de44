/* Compares the short path with the easiest, in processor time on one thread. Prints a Markdown
 * table with two rows for each file, which has one puzzle a line. Steps and sizes are sums over the
 * steps beyond the basics. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "engine/logic/short-path.h"
#include "engine/logic/truths.h"
#include "tests/logic/fixtures.h"

typedef struct {
  int steps;
  int size;
  int largest;
} Sizes;

typedef struct {
  Sizes sum;
  int solved;
  GArray *seconds;
} Totals;

static bool add_step(const PmStep *step, const PmBoard *before, gpointer data) {
  Sizes *sizes = data;
  const PmTruths truths = pm_step_truths(step, before);
  const int size = pm_truths_count(&truths);
  sizes->largest = MAX(sizes->largest, size);
  if (!pm_step_is_basic(step)) {
    sizes->steps++;
    sizes->size += size;
  }
  return true;
}

/* Returns the size of the largest step. */
static int measure(const PmBoard *board, PmPathKind kind, Totals *totals) {
  Sizes sizes = {0};
  const clock_t start = clock();
  totals->solved += pm_explain_path(board, kind, PM_ALL_TECHNIQUES, add_step, &sizes, NULL);
  const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
  g_array_append_val(totals->seconds, seconds);
  totals->sum.steps += sizes.steps;
  totals->sum.size += sizes.size;
  totals->sum.largest = MAX(totals->sum.largest, sizes.largest);
  (void)fprintf(stderr, "%s: %d steps of size %d, largest %d, in %.1f s\n",
                kind == PM_PATH_SHORT ? "short" : "easiest", sizes.steps, sizes.size, sizes.largest,
                seconds);
  return sizes.largest;
}

static int compare_times(gconstpointer a, gconstpointer b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_row(const char *path, const char *kind, Totals *totals) {
  GArray *seconds = totals->seconds;
  g_array_sort(seconds, compare_times);
  if (seconds->len)
    printf("| %s | %s | %d of %u | %d | %d | %d | %.1f | %.1f |\n", path, kind, totals->solved,
           seconds->len, totals->sum.steps, totals->sum.size, totals->sum.largest,
           g_array_index(seconds, double, seconds->len / 2),
           g_array_index(seconds, double, seconds->len - 1));
  g_array_unref(seconds);
}

static bool measure_file(const char *path, GError **error) {
  g_autofree char *text = NULL;
  if (!g_file_get_contents(path, &text, NULL, error))
    return false;
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  Totals easiest = {.seconds = g_array_new(FALSE, FALSE, sizeof(double))};
  Totals shortest = {.seconds = g_array_new(FALSE, FALSE, sizeof(double))};
  for (char **line = lines; *line; line++)
    if (**line && **line != '#') {
      const Fixture fixture = fixture_from_line(*line);
      const int largest = measure(&fixture.board, PM_PATH_EASIEST, &easiest);
      if (2 * measure(&fixture.board, PM_PATH_SHORT, &shortest) > 3 * largest)
        (void)fprintf(stderr, "That is over 1.5 times the easiest path's largest.\n");
    }
  print_row(path, "easiest", &easiest);
  print_row(path, "short", &shortest);
  return true;
}

int main(int argc, char **argv) {
  printf("| Puzzles | Path | Solved | Steps | Size | Largest | Median s | Slowest s |\n"
         "| --- | --- | --- | --- | --- | --- | --- | --- |\n");
  for (int i = 1; i < argc; i++) {
    g_autoptr(GError) error = NULL;
    if (!measure_file(argv[i], &error)) {
      g_printerr("%s\n", error->message);
      return EXIT_FAILURE;
    }
  }
  return EXIT_SUCCESS;
}
