/* The solvers meet solutions in different orders, on which no generator may depend. */
#include "engine/generate/request.h"

static PmRecord *make(const char *text, PmSolver solver) {
  g_autoptr(GError) error = NULL;
  PmRequest request;
  g_assert_true(pm_request_from_text(text, &request, NULL));
  PmRecord *record = pm_request_run(&request, (PmGeneration){.solver = solver}, &error);
  g_assert_no_error(error);
  return record;
}

static void test_same_puzzle(const void *rules) {
  static const char *const methods[] = {"graded --level medium", "eliminate", "classic"};
  for (gsize i = 0; i < G_N_ELEMENTS(methods); i++) {
    g_autofree char *text =
        g_strdup_printf("--method %s --rules %s", methods[i], (const char *)rules);
    g_autoptr(PmRecord) by_kernel = make(text, PM_SOLVER_AUTO);
    g_autoptr(PmRecord) by_dlx = make(text, PM_SOLVER_DLX);
    g_assert_true(pm_puzzle_equal(&by_kernel->puzzle, &by_dlx->puzzle));
  }
}

int main(int argc, char **argv) {
  static const char *const rules[] = {"x",      "windoku",     "disjoint",
                                      "jigsaw", "anti-knight", "anti-king"};
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(rules); i++) {
    g_autofree char *path = g_strconcat("/solver-seeds/", rules[i], NULL);
    g_test_add_data_func(path, rules[i], test_same_puzzle);
  }
  return g_test_run();
}
