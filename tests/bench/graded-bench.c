/* graded-bench [COUNT [RULES]]: the time to a new graded puzzle at each level, on one thread. */
#include <stdlib.h>
#include <time.h>

#include "engine/generate/graded.h"

static int compare_times(gconstpointer first, gconstpointer second) {
  const double a = *(const double *)first, b = *(const double *)second;
  return (a > b) - (a < b);
}

static double quantile(GArray *times, double share) {
  g_array_sort(times, compare_times);
  return g_array_index(times, double, (guint)(share * (times->len - 1)));
}

static bool measure(const PmGradedOptions *options, guint64 count, GError **error) {
  g_autoptr(GArray) cpu_times = g_array_new(FALSE, FALSE, sizeof(double));
  g_autoptr(GArray) wall_times = g_array_new(FALSE, FALSE, sizeof(double));
  for (guint64 index = 0; index < count; index++) {
    const clock_t cpu_start = clock();
    const gint64 wall_start = g_get_monotonic_time();
    g_autoptr(PmRecord) record = pm_graded(options, &(PmGeneration){1, index}, error);
    if (!record)
      return false;
    const double cpu = (double)(clock() - cpu_start) / CLOCKS_PER_SEC;
    const double wall = (double)(g_get_monotonic_time() - wall_start) / G_USEC_PER_SEC;
    g_array_append_val(cpu_times, cpu);
    g_array_append_val(wall_times, wall);
  }
  g_print("%-8s %12.4f %12.4f %12.4f\n", pm_level_id(options->level), quantile(wall_times, 0.5),
          quantile(cpu_times, 0.5), quantile(cpu_times, 1));
  return true;
}

int main(int argc, char **argv) {
  g_autoptr(GError) error = NULL;
  guint64 count = 21;
  PmGradedOptions options = {0};
  bool ok = (argc < 2 || g_ascii_string_to_unsigned(argv[1], 10, 1, G_MAXINT, &count, &error)) &&
            (argc < 3 || pm_variants_from_string(argv[2], &options.variants, &error));
  if (ok)
    g_print("%-8s %12s %12s %12s\n", "seconds", "median wall", "median CPU", "longest CPU");
  for (; ok && options.level < PM_N_LEVELS; options.level++)
    ok = measure(&options, count, &error);
  if (!ok)
    g_printerr("%s\n", error->message);
  return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
