/* The shared library, through its installed header alone. */
#include <pencilmark.h>

#define POINTING ".9.....8.6..21.......8.6..52.3..1........96...8.3..4...3.....97....3.......6.7..1"

static PencilmarkPuzzle *read_one(const char *text, const char *rules) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) puzzles = pencilmark_read(text, rules, &error);
  g_assert_no_error(error);
  g_assert_cmpuint(puzzles->len, ==, 1);
  return g_ptr_array_steal_index(puzzles, 0);
}

static PencilmarkPuzzle *read_start(const char *start) {
  g_autofree char *line = g_strnfill(81, '.');
  for (int i = 0; start[i]; i++)
    line[i] = start[i];
  return read_one(line, NULL);
}

static void assert_failed(gconstpointer result, GError **error, GQuark domain, int code) {
  g_assert_null(result);
  g_assert_error(*error, domain, code);
  g_clear_error(error);
}

static void assert_invalid(gconstpointer result, GError **error) {
  assert_failed(result, error, PENCILMARK_ERROR, PENCILMARK_ERROR_INVALID);
}

static void test_forms_read_back(void) {
  g_autoptr(PencilmarkPuzzle) puzzle = read_one(POINTING, NULL);
  static const char *const forms[] = {"line", "json", "givens", "hodoku", "sdk", "sdm"};
  for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
    g_autofree char *text = pencilmark_write(puzzle, forms[i], NULL);
    g_autoptr(PencilmarkPuzzle) again = read_one(text, NULL);
    g_autofree char *line = pencilmark_write(again, "line", NULL);
    g_assert_cmpstr(line, ==, POINTING);
  }
  g_autoptr(PencilmarkPuzzle) variant = read_one(POINTING, "x");
  g_autofree char *json = pencilmark_write(variant, "json", NULL);
  g_assert_nonnull(strstr(json, "\"x\""));
}

static void test_bad_requests(void) {
  g_autoptr(PencilmarkPuzzle) puzzle = read_one(POINTING, NULL);
  GError *error = NULL;
  assert_invalid(pencilmark_read("", NULL, &error), &error);
  assert_invalid(pencilmark_read(POINTING, "killer", &error), &error);
  assert_invalid(pencilmark_read(POINTING "\n{\"puzzle\": 1}\n", NULL, &error), &error);
  assert_invalid(pencilmark_write(puzzle, "morse", &error), &error);
  assert_invalid(pencilmark_generate("magic", NULL, NULL, 1, 0, NULL, &error), &error);
  assert_invalid(pencilmark_generate("graded", "mild", NULL, 1, 0, NULL, &error), &error);
  assert_invalid(pencilmark_generate("eliminate", "easy", NULL, 1, 0, NULL, &error), &error);
}

static void test_improper_puzzles(void) {
  static const struct {
    const char *start;
    int solutions;
  } cases[] = {{"11", 0}, {"1", 2}};
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(PencilmarkPuzzle) puzzle = read_start(cases[i].start);
    g_autofree char *solution = NULL;
    g_assert_cmpint(pencilmark_solve(puzzle, NULL, &solution, NULL), ==, cases[i].solutions);
    g_assert_cmpint(solution != NULL, ==, cases[i].solutions > 0);
    GError *error = NULL;
    assert_invalid(pencilmark_rate(puzzle, NULL, &error), &error);
    assert_invalid(pencilmark_explain(puzzle, 0, NULL, &error), &error);
    assert_invalid(pencilmark_minimize(puzzle, 0, NULL, &error), &error);
  }
}

static void test_short_path(void) {
  g_autoptr(PencilmarkPuzzle) puzzle = read_one(POINTING, NULL);
  g_autoptr(GPtrArray) steps = pencilmark_explain_short(puzzle, NULL, NULL, NULL);
  g_assert_cmpuint(steps->len, >, 57);
  g_assert_cmpint(pencilmark_step_get_size(steps->pdata[0]), ==, 1);
  g_assert_nonnull(strstr(pencilmark_step_get_eureka(steps->pdata[0]), " => "));
  g_autoptr(GPtrArray) others =
      pencilmark_explain_short(puzzle, (const char *[]){"pointing", NULL}, NULL, NULL);
  for (guint i = 0; i < others->len; i++)
    g_assert_cmpstr(pencilmark_step_get_technique(others->pdata[i]), !=, "pointing");
  GError *error = NULL;
  assert_invalid(pencilmark_explain_short(puzzle, (const char *[]){"luck", NULL}, NULL, &error),
                 &error);
}

static void test_rate_and_explain(void) {
  g_autoptr(PencilmarkPuzzle) puzzle = read_one(POINTING, NULL);
  g_autoptr(PencilmarkRating) rating = pencilmark_rate(puzzle, NULL, NULL);
  g_assert_cmpstr(pencilmark_rating_get_text(rating), ==, "2.6/1.2/1.2");
  g_assert_cmpstr(pencilmark_rating_get_level(rating), ==, "medium");
  g_assert_cmpint(pencilmark_rating_get_tenths(rating), ==, 26);
  g_assert_cmpint(pencilmark_rate_depth(puzzle, NULL, NULL), ==, 1);

  g_autoptr(GPtrArray) steps = pencilmark_explain(puzzle, 0, NULL, NULL);
  g_autoptr(GPtrArray) hint = pencilmark_explain(puzzle, 1, NULL, NULL);
  g_assert_cmpuint(steps->len, >, 57);
  g_assert_cmpuint(hint->len, ==, 1);
  const PencilmarkStep *step = hint->pdata[0];
  g_assert_cmpstr(pencilmark_step_get_technique(step), ==, "hidden-single");
  g_assert_cmpint(pencilmark_step_get_tenths(step), ==, 12);
  g_assert_cmpstr(pencilmark_step_get_text(step), ==, pencilmark_step_get_text(steps->pdata[0]));
  g_assert_nonnull(strstr(pencilmark_step_get_json(step), pencilmark_step_get_text(step)));
}

static void test_generate_and_minimize(void) {
  static const char *const methods[] = {"graded", "eliminate", "priced", "classic", "diagonal"};
  for (gsize i = 0; i < G_N_ELEMENTS(methods); i++) {
    g_autoptr(PencilmarkPuzzle) puzzle =
        pencilmark_generate(methods[i], NULL, NULL, 1, 2, NULL, NULL);
    g_autofree char *line = pencilmark_write(puzzle, "line", NULL);
    g_assert_cmpuint(strlen(line), ==, i < 3 ? 729 : 81);
    g_assert_cmpint(pencilmark_solve(puzzle, NULL, NULL, NULL), ==, 1);
  }

  g_autoptr(PencilmarkPuzzle) puzzle = read_one(POINTING, NULL);
  g_autofree char *solution = NULL, *again = NULL;
  pencilmark_solve(puzzle, NULL, &solution, NULL);
  g_autoptr(PencilmarkPuzzle) full = read_one(solution, NULL);
  g_autoptr(PencilmarkPuzzle) minimal = pencilmark_minimize(full, 1, NULL, NULL);
  g_autofree char *line = pencilmark_write(minimal, "line", NULL);
  g_assert_nonnull(strchr(line, '.'));
  g_assert_cmpint(pencilmark_solve(minimal, NULL, &again, NULL), ==, 1);
  g_assert_cmpstr(again, ==, solution);
}

static void test_variants(void) {
  g_autoptr(PencilmarkPuzzle) made =
      pencilmark_generate("graded", "easy", "jigsaw,anti-knight", 1, 0, NULL, NULL);
  g_autofree char *text = pencilmark_write(made, "json", NULL);
  g_assert_nonnull(strstr(text, "anti-knight,jigsaw=1"));
  g_autoptr(PencilmarkPuzzle) read = read_one(text, NULL);
  g_assert_cmpint(pencilmark_solve(read, NULL, NULL, NULL), ==, 1);

  g_autoptr(GError) error = NULL;
  g_assert_null(pencilmark_generate("graded", NULL, "x,anti-knight,anti-king", 1, 0, NULL, &error));
  g_assert_error(error, PENCILMARK_ERROR, PENCILMARK_ERROR_IMPOSSIBLE);
}

static void test_styles(void) {
  g_autoptr(PencilmarkPuzzle) ring =
      pencilmark_generate_in_style("cells", NULL, "ring", NULL, NULL, 1, 0, NULL, NULL);
  g_autofree char *line = pencilmark_write(ring, "line", NULL);
  g_assert_true(g_str_has_prefix(line, "123456789123456789"));
  g_assert_false(g_str_has_prefix(line, "123456789123456789123456789"));
  g_assert_cmpint(pencilmark_solve(ring, NULL, NULL, NULL), ==, 1);

  g_autoptr(GString) start = g_string_new("123......");
  while (start->len < 729)
    g_string_append(start, "123456789");
  g_autoptr(PencilmarkPuzzle) begun = read_one(start->str, NULL);
  g_autoptr(PencilmarkPuzzle) done =
      pencilmark_complete(begun, "runs", "rotational", "medium", 1, NULL, NULL);
  g_autofree char *completed = pencilmark_write(done, "line", NULL);
  g_assert_true(g_str_has_prefix(completed, "123......"));
  g_assert_false(g_str_has_suffix(completed, "123456789"));
  g_assert_cmpint(pencilmark_solve(done, NULL, NULL, NULL), ==, 1);

  GError *error = NULL;
  assert_invalid(pencilmark_generate_in_style("dots", NULL, NULL, NULL, NULL, 1, 0, NULL, &error),
                 &error);
  assert_invalid(pencilmark_complete(begun, "runs", "spiral", "hard", 1, NULL, &error), &error);
}

static void test_practice(void) {
  g_assert_true(pencilmark_can_practise("x-wing", NULL, NULL));
  g_assert_false(pencilmark_can_practise("trial", NULL, NULL));
  g_autoptr(PencilmarkPuzzle) position =
      pencilmark_generate_practice("x-wing", TRUE, NULL, NULL, 1, 0, NULL, NULL);
  g_autoptr(GPtrArray) steps = pencilmark_explain(position, 1, NULL, NULL);
  g_assert_nonnull(strstr(pencilmark_step_get_json(steps->pdata[0]), "\"x-wing\""));
}

static void assert_all_stop(const PencilmarkLimit *limit, GQuark domain, int code) {
  g_autoptr(PencilmarkPuzzle) puzzle = read_one(POINTING, NULL);
  GError *error = NULL;
  g_autofree char *solution = NULL;
  g_assert_cmpint(pencilmark_solve(puzzle, limit, &solution, &error), ==, -1);
  assert_failed(solution, &error, domain, code);
  assert_failed(pencilmark_rate(puzzle, limit, &error), &error, domain, code);
  assert_failed(pencilmark_explain(puzzle, 0, limit, &error), &error, domain, code);
  assert_failed(pencilmark_explain_short(puzzle, NULL, limit, &error), &error, domain, code);
  assert_failed(pencilmark_minimize(puzzle, 0, limit, &error), &error, domain, code);
  assert_failed(pencilmark_generate("graded", NULL, NULL, 1, 0, limit, &error), &error, domain,
                code);
}

static void test_limits(void) {
  GCancellable *cancellable = g_cancellable_new();
  g_autoptr(PencilmarkLimit) cancelled = pencilmark_limit_new(cancellable, 0);
  g_cancellable_cancel(cancellable);
  g_object_unref(cancellable);
  assert_all_stop(cancelled, G_IO_ERROR, G_IO_ERROR_CANCELLED);

  g_autoptr(PencilmarkLimit) expired = pencilmark_limit_new(NULL, 0.001);
  g_usleep(2000);
  assert_all_stop(expired, PENCILMARK_ERROR, PENCILMARK_ERROR_TIMED_OUT);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/library/forms-read-back", test_forms_read_back);
  g_test_add_func("/library/bad-requests", test_bad_requests);
  g_test_add_func("/library/improper-puzzles", test_improper_puzzles);
  g_test_add_func("/library/short-path", test_short_path);
  g_test_add_func("/library/rate-and-explain", test_rate_and_explain);
  g_test_add_func("/library/generate-and-minimize", test_generate_and_minimize);
  g_test_add_func("/library/styles", test_styles);
  g_test_add_func("/library/limits", test_limits);
  g_test_add_func("/library/practice", test_practice);
  g_test_add_func("/library/variants", test_variants);
  return g_test_run();
}
