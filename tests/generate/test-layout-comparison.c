#include "engine/generate/layout-analysis.h"
#include "engine/generate/layout-comparison.h"

typedef struct {
  PmLayoutSummary summaries[PM_N_LAYOUT_KINDS];
  GString *csv;
} Results;

static bool keep(const PmLayoutSample *sample, void *data) {
  Results *results = data;
  g_assert_cmpint(sample->index, ==, results->summaries[sample->kind].count);
  g_assert_cmpint(pm_layout_count_anomalies(&sample->puzzle.givens) == 0, ==,
                  sample->kind == PM_LAYOUT_KIND_PURE);
  pm_layout_summary_add(&results->summaries[sample->kind], sample);
  g_autofree char *row = pm_layout_sample_to_csv(sample, NULL);
  g_string_append(results->csv, row);
  return true;
}

static Results run(PmComparison comparison, GString *csv) {
  Results results = {.csv = csv};
  comparison.deliver = keep;
  comparison.data = &results;
  g_assert_true(pm_comparison_run(&comparison));
  return results;
}

static void test_pure_is_harder(void) {
  g_autoptr(GString) csv = g_string_new(NULL);
  const Results results = run((PmComparison){.seed = 1, .count = 15}, csv);
  g_assert_cmpint(pm_layout_summary_median(&results.summaries[PM_LAYOUT_KIND_RANDOM]), <, 70);
  g_assert_cmpint(pm_layout_summary_median(&results.summaries[PM_LAYOUT_KIND_PURE]), >, 70);
}

static void test_equal_givens_on_any_threads(void) {
  g_autoptr(GString) alone = g_string_new(NULL);
  g_autoptr(GString) shared = g_string_new(NULL);
  const Results results = run((PmComparison){2, 2, .n_givens = 24, .n_threads = 1}, alone);
  run((PmComparison){2, 2, .n_givens = 24, .n_threads = 3}, shared);
  g_assert_cmpstr(alone->str, ==, shared->str);
  for (int kind = 0; kind < PM_N_LAYOUT_KINDS; kind++)
    g_assert_cmpint(results.summaries[kind].givens, ==, 2 * 24);
  g_assert_false(pm_comparison_check(&(PmComparison){.n_givens = 40}, NULL));
}

static void test_any_solver(void) {
  g_autoptr(GString) fastest = g_string_new(NULL);
  g_autoptr(GString) dlx = g_string_new(NULL);
  run((PmComparison){3, 2}, fastest);
  run((PmComparison){3, 2, .solver = PM_SOLVER_DLX}, dlx);
  g_assert_cmpstr(fastest->str, ==, dlx->str);
}

static void test_summary(void) {
  const int ratings[] = {90, 26, 72, 89};
  PmLayoutSummary summary = {0};
  for (gsize i = 0; i < G_N_ELEMENTS(ratings); i++)
    pm_layout_summary_add(&summary, &(PmLayoutSample){.rating.er = ratings[i]});
  g_assert_cmpint(pm_layout_summary_median(&summary), ==, 72);
  g_assert_cmpint(pm_layout_summary_count_from(&summary, 89), ==, 2);
  g_assert_cmpint(pm_layout_summary_count_from(&summary, 91), ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/layout-comparison/pure-is-harder", test_pure_is_harder);
  g_test_add_func("/layout-comparison/equal-givens", test_equal_givens_on_any_threads);
  g_test_add_func("/layout-comparison/solvers", test_any_solver);
  g_test_add_func("/layout-comparison/summary", test_summary);
  return g_test_run();
}
