#include "engine/generate/layout-comparison.h"

#include <glib/gi18n-lib.h>

#include "engine/core/csv.h"
#include "engine/core/error.h"
#include "engine/generate/diagonal.h"
#include "engine/jobs/batch.h"

static const struct {
  const char *id;
  const char *name;
  PmLayoutRules waived;
} kinds[PM_N_LAYOUT_KINDS] = {
    {"random", N_("Random"), PM_LAYOUT_PURE},
    {"cell-rule", N_("Cell rule only"), PM_LAYOUT_DIGIT_RULE},
    {"pure", N_("Pure"), PM_LAYOUT_NO_RULE},
};

const char *pm_layout_kind_id(PmLayoutKind kind) {
  return kinds[kind].id;
}

const char *pm_layout_kind_name(PmLayoutKind kind) {
  return _(kinds[kind].name);
}

bool pm_comparison_check(const PmComparison *comparison, GError **error) {
  const int n_givens = comparison->n_givens;
  if (!n_givens ||
      (n_givens >= PM_COMPARISON_FEWEST_GIVENS && n_givens <= PM_COMPARISON_MOST_GIVENS))
    return true;
  g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
              _("Layouts can be compared at %1$d to %2$d givens"), PM_COMPARISON_FEWEST_GIVENS,
              PM_COMPARISON_MOST_GIVENS);
  return false;
}

bool pm_comparison_draw(const PmComparison *comparison, PmLayoutSample *sample) {
  const PmDiagonalOptions options = {.waived = kinds[sample->kind].waived};
  const PmGeneration generation = {comparison->seed,
                                   sample->index * PM_N_LAYOUT_KINDS + sample->kind,
                                   comparison->solver, comparison->limit};
  PmRandom random = pm_generation_random(&generation);
  do
    if (!pm_diagonal_find(&options, &random, &generation, &sample->puzzle, NULL))
      return false;
  while (comparison->n_givens && pm_values_count(&sample->puzzle.givens) != comparison->n_givens);
  return true;
}

typedef struct {
  const PmComparison *comparison;
  guint64 n_taken;
} Run;

static void *take_next(void *data) {
  Run *run = data;
  const guint64 number = run->n_taken++;
  const PmLayoutSample sample = {number % PM_N_LAYOUT_KINDS, number / PM_N_LAYOUT_KINDS,
                                 .rating.kind = PM_RATING_CUT_SHORT};
  return sample.index < run->comparison->count ? g_memdup2(&sample, sizeof sample) : NULL;
}

static void draw_and_rate(void *item, void *data) {
  const PmComparison *comparison = ((Run *)data)->comparison;
  PmLayoutSample *sample = item;
  if (pm_comparison_draw(comparison, sample))
    sample->rating = pm_rate_unique(&sample->puzzle, PM_NO_CEILING, comparison->limit);
}

static bool deliver(void *item, void *data) {
  const PmComparison *comparison = ((Run *)data)->comparison;
  const PmLayoutSample *sample = item;
  return sample->rating.kind != PM_RATING_CUT_SHORT &&
         comparison->deliver(sample, comparison->data);
}

bool pm_comparison_run(const PmComparison *comparison) {
  return pm_batch_run(&(PmBatch){take_next, draw_and_rate, deliver, g_free,
                                 &(Run){comparison, comparison->skip * PM_N_LAYOUT_KINDS},
                                 comparison->n_threads, comparison->limit});
}

void pm_layout_summary_add(PmLayoutSummary *summary, const PmLayoutSample *sample) {
  summary->count++;
  summary->givens += pm_values_count(&sample->puzzle.givens);
  summary->candidates += pm_count_open_candidates(&sample->puzzle);
  summary->by_rating[MIN(sample->rating.er, PM_COMPARISON_TOP_RATING)]++;
}

guint64 pm_layout_summary_count_from(const PmLayoutSummary *summary, int rating) {
  guint64 count = 0;
  for (; rating <= PM_COMPARISON_TOP_RATING; rating++)
    count += summary->by_rating[rating];
  return count;
}

int pm_layout_summary_median(const PmLayoutSummary *summary) {
  int median = 0;
  while (2 * pm_layout_summary_count_from(summary, median + 1) > summary->count)
    median++;
  return median;
}

PmRecord *pm_layout_sample_to_record(const PmLayoutSample *sample, guint64 seed, int n_givens) {
  PmRecord *record = pm_generation_finish(&(PmGeneration){seed, sample->index}, &sample->puzzle,
                                          "layouts", PM_DIAGONAL_VERSION);
  const char *kind = pm_layout_kind_name(sample->kind);
  /* Translators: a kind of layout, such as “Pure”, and a number from 22 to 25 */
  record->title =
      n_givens ? g_strdup_printf(_("%1$s, %2$d givens"), kind, n_givens) : g_strdup(kind);
  record->rating = pm_rating_to_string(&sample->rating);
  return record;
}

char *pm_layout_sample_to_csv(const PmLayoutSample *sample, const PmRecord *record) {
  g_autoptr(GPtrArray) fields = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_add(fields, g_strdup(pm_layout_kind_id(sample->kind)));
  g_ptr_array_add(fields, g_strdup_printf("%" G_GUINT64_FORMAT, sample->index));
  g_ptr_array_add(fields, pm_values_to_line(&sample->puzzle.givens));
  g_ptr_array_add(fields, g_strdup_printf("%d", pm_values_count(&sample->puzzle.givens)));
  g_ptr_array_add(fields, g_strdup_printf("%d", pm_count_open_candidates(&sample->puzzle)));
  g_ptr_array_add(fields, pm_tenths_to_string(sample->rating.er));
  if (record) {
    g_ptr_array_add(fields, g_strdup(record->title));
    g_ptr_array_add(fields, g_strdup(record->origin.method));
    g_ptr_array_add(fields, g_strdup_printf("%d", record->origin.version));
    g_ptr_array_add(fields, g_strdup_printf("%" G_GUINT64_FORMAT, record->origin.seed));
  }
  GString *row = g_string_new(NULL);
  pm_csv_append_row(row, (const char *const *)fields->pdata, fields->len);
  return g_string_free(row, FALSE);
}
