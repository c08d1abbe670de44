/* The print dialog's background work, with no window. */
#include "engine/generate/request.h"
#include "ui/print/print-job.h"

typedef struct {
  PmGrades *grades;
  PmPrintJob *job;
  int n_ready;
} Fixture;

static void count_ready(Fixture *fixture) {
  fixture->n_ready++;
}

static void set_up(Fixture *fixture, gconstpointer unused) {
  fixture->grades = pm_grades_new(g_get_user_data_dir());
  fixture->job = pm_print_job_new(fixture->grades);
  g_signal_connect_swapped(fixture->job, "ready-to-print", G_CALLBACK(count_ready), fixture);
}

static void tear_down(Fixture *fixture, gconstpointer unused) {
  g_object_unref(fixture->job);
  pm_grades_unref(fixture->grades);
}

static void wait_for_rest(const Fixture *fixture) {
  while (pm_print_job_get_activity(fixture->job))
    g_main_context_iteration(NULL, TRUE);
}

/* Returns the grade that the cache has once the puzzle is ready to print. */
static PmGrade print_one(Fixture *fixture, const char *stated_rating) {
  const PmRequest request = pm_request_new(PM_METHOD_GRADED);
  g_autoptr(PmRecord) record = pm_request_run(&request, (PmGeneration){0}, NULL);
  g_free(record->rating);
  record->rating = g_strdup(stated_rating);
  g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free);
  g_ptr_array_add(records, pm_record_copy(record));
  pm_print_job_load(fixture->job, records, NULL);
  pm_print_job_send(fixture->job, NULL, PM_DOCUMENT_PDF);
  wait_for_rest(fixture);
  PmGrade grade;
  g_assert_true(pm_grades_get(fixture->grades, pm_puzzle_key(&record->puzzle), &grade));
  return grade;
}

static void test_only_found_ratings_are_cached(Fixture *fixture, gconstpointer unused) {
  const PmGrade stated = print_one(fixture, "9.9/9.9/9.9");
  g_assert_false(pm_grade_is_rated(&stated));
  const PmGrade found = print_one(fixture, NULL);
  g_assert_true(pm_grade_is_rated(&found));
  g_assert_cmpint(pm_level_of(found.rating.er), ==, PM_LEVEL_EASY);
}

static void test_sending_waits_for_the_last_choices(Fixture *fixture, gconstpointer unused) {
  pm_print_job_generate(fixture->job, &(PmSeries){3, .seed = 1});
  pm_print_job_send(fixture->job, NULL, PM_DOCUMENT_PDF);
  g_assert_false(pm_print_job_can_send(fixture->job));
  char title[] = "Late";
  pm_print_job_set_settings(fixture->job,
                            &(PmPrintSettings){title, .options = {.per_page = 2, .cover = true}});
  wait_for_rest(fixture);
  const PmBooklet *booklet = pm_print_job_get_booklet(fixture->job);
  g_assert_cmpint(fixture->n_ready, ==, 1);
  g_assert_cmpstr(pm_booklet_get_title(booklet), ==, "Late");
  g_assert_cmpint(pm_booklet_count_pages(booklet), ==, 3);
}

static void test_stopping_sends_nothing(Fixture *fixture, gconstpointer unused) {
  pm_print_job_generate(fixture->job, &(PmSeries){3, .seed = 1});
  pm_print_job_send(fixture->job, NULL, PM_DOCUMENT_PDF);
  pm_print_job_stop(fixture->job);
  g_assert_false(pm_print_job_can_send(fixture->job));
  pm_print_job_generate(fixture->job, &(PmSeries){1, .seed = 1});
  while (!pm_print_job_get_booklet(fixture->job))
    g_main_context_iteration(NULL, TRUE);
  wait_for_rest(fixture);
  g_assert_false(pm_print_job_is_waiting_to_send(fixture->job));
  g_assert_cmpint(fixture->n_ready, ==, 0);
  print_one(fixture, NULL);
  g_assert_cmpint(fixture->n_ready, ==, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add("/print-job/only-found-ratings-are-cached", Fixture, NULL, set_up,
             test_only_found_ratings_are_cached, tear_down);
  g_test_add("/print-job/sending-waits-for-the-last-choices", Fixture, NULL, set_up,
             test_sending_waits_for_the_last_choices, tear_down);
  g_test_add("/print-job/stopping-sends-nothing", Fixture, NULL, set_up,
             test_stopping_sends_nothing, tear_down);
  return g_test_run();
}
