/* Results are delivered by the main loop, so the order of events does not depend on timing. */
#include "tests/support/samples.h"
#include "tests/support/scratch.h"
#include "ui/common/assessment.h"

/* Rated 7.3. It needs chains, before which a rating looks at its limit. */
static const char hard_line[] =
    "..34..78.123..6.8.1.3.56...123.....9.2..5..8.1.34.67.....45.7..123..6.891....6.89"
    ".23..6.8.1.3.5.7.9.2.4.6....23.5...9...4.67....34.6.8..2...678.1....6....2...6.8."
    "12...6....2.4.6..91234.6.8.12.4..7.912.4.67.912..5..8...345.78....4.67.91.3.....9"
    "12..56..9.2.4.67.9.23....8.12...67..1.345.7..123456.8.12...6.....34.6.8.12.4567.9"
    "12....7891.3.5....12......9....56...1.345..8.12345....1234..7....345..89...4.678."
    "...456.8912...678912.4.678.123..678.123.5.789.2...6..9123..67....3.56...12..567.9"
    "123.56....234.6.8.12345678.1234...8.1...56.8.1.....789..34..7.9..3456...1.3456.8."
    ".23.56..9.23..67..1.34...8.1.345....1...56..912..56...123.567...23.5678.1...56..."
    "..3.56..912.4...8..2.4567.9.234..789.23...7.....456...123.5678912......9.23456.8.";

static const PmGrade brief_bound = {
    PM_VERDICT_UNIQUE, {PM_RATING_CUT_SHORT, 55, 20, 20}, .spent_ms = PM_PATIENCE_BRIEF * 1000};

static PmPuzzle hard_puzzle(void) {
  PmGrid grid = {0};
  for (int candidate = 0; candidate < PM_CANDIDATES; candidate++)
    if (hard_line[candidate] != '.')
      pm_grid_add(&grid, pm_candidate_cell(candidate), pm_candidate_digit(candidate));
  return pm_puzzle_from_candidates(PM_STANDARD_RULES, &grid);
}

/* A solved board with one cell blank. */
static PmPuzzle easy_puzzle(int blank) {
  PmRandom random = pm_random_new(1, 0);
  PmValues givens = sample_solution(&random);
  givens.cells[blank] = 0;
  return pm_puzzle_from_givens(PM_STANDARD_RULES, &givens);
}

static PmGrade cached(PmRatings *ratings, PmPuzzle puzzle) {
  PmGrade grade;
  pm_grades_get(pm_ratings_get_grades(ratings), pm_puzzle_key(&puzzle), &grade);
  return grade;
}

static void cache(PmRatings *ratings, PmPuzzle puzzle, const PmGrade *grade) {
  pm_grades_set(pm_ratings_get_grades(ratings), pm_puzzle_key(&puzzle), grade);
}

static void list_one(PmRatings *ratings, PmRateList list, PmPuzzle puzzle) {
  g_autoptr(GPtrArray) entries = pm_entries_new();
  g_ptr_array_add(entries, pm_entry_new_puzzle(pm_record_new(&puzzle), 1));
  pm_ratings_set_list(ratings, list, entries);
}

static void run_dry(PmRatings *ratings) {
  while (!pm_ratings_is_idle(ratings))
    g_main_context_iteration(NULL, TRUE);
}

static PmRatings *new_queue(void) {
  PmRatings *ratings = pm_ratings_new(scratch_folder(), 1);
  pm_ratings_set_watched(ratings, true);
  return ratings;
}

static PmAssessment *assess(PmRatings *ratings, PmPriority priority, PmPuzzle puzzle,
                            double seconds) {
  PmAssessment *assessment = pm_assessment_new(ratings, priority);
  pm_assessment_start(assessment, &puzzle, seconds);
  return assessment;
}

/* Writes the assessment's name and how many of its three parts are known. */
static void note_stage(PmAssessment *assessment, GString *log) {
  const int known = (pm_assessment_get_outcome(assessment)->verdict == PM_VERDICT_UNIQUE) +
                    (pm_assessment_get_rating(assessment) != NULL) +
                    (pm_assessment_get_effort(assessment) > 0);
  g_string_append_printf(log, "%s%d ", (char *)g_object_get_data(G_OBJECT(assessment), "name"),
                         known);
}

static void watch(PmAssessment *assessment, const char *name, GString *log) {
  g_object_set_data_full(G_OBJECT(assessment), "name", g_strdup(name), g_free);
  g_signal_connect(assessment, "changed", G_CALLBACK(note_stage), log);
}

static void test_priority(void) {
  g_autoptr(GString) log = g_string_new(NULL);
  g_autoptr(PmRatings) ratings = new_queue();
  list_one(ratings, PM_RATE_IN_VIEW, easy_puzzle(0));
  g_autoptr(PmAssessment) older = assess(ratings, PM_PRIORITY_SHOWN, easy_puzzle(1), 0);
  g_autoptr(PmAssessment) newer = assess(ratings, PM_PRIORITY_SHOWN, easy_puzzle(2), 0);
  g_autoptr(PmAssessment) waiting = assess(ratings, PM_PRIORITY_WAITING, easy_puzzle(3), 0);
  watch(older, "older", log);
  watch(newer, "newer", log);
  watch(waiting, "waiting", log);
  while (pm_assessment_is_busy(waiting))
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpstr(log->str, ==, "newer1 older1 newer2 older2 newer3 older3 waiting1 waiting2 ");
  g_assert_cmpuint(pm_ratings_count_done(ratings, PM_RATE_IN_VIEW, PM_GRADE_RATING), ==, 0);
  run_dry(ratings);
  g_assert_cmpuint(pm_ratings_count_done(ratings, PM_RATE_IN_VIEW, PM_GRADE_RATING), ==, 1);
  g_assert_cmpint(cached(ratings, easy_puzzle(0)).rating.er, ==, 10);
}

static void test_lists_get_their_techniques(void) {
  g_autoptr(PmRatings) ratings = new_queue();
  list_one(ratings, PM_RATE_COLLECTION, easy_puzzle(0));
  g_assert_cmpuint(pm_ratings_count_done(ratings, PM_RATE_COLLECTION, PM_GRADE_EFFORT), ==, 0);
  run_dry(ratings);
  g_assert_cmpuint(pm_ratings_count_done(ratings, PM_RATE_COLLECTION, PM_GRADE_EFFORT), ==, 1);
  const PmGrade grade = cached(ratings, easy_puzzle(0));
  g_assert_cmpint(grade.n_steps, ==, 1);
  g_assert_true(grade.techniques == PM_TECHNIQUE_BIT(PM_TECHNIQUE_HIDDEN_SINGLE));
}

static void test_cancellation(void) {
  g_autoptr(GString) log = g_string_new(NULL);
  g_autoptr(PmRatings) ratings = new_queue();
  g_autoptr(PmAssessment) replaced = assess(ratings, PM_PRIORITY_SHOWN, hard_puzzle(), 0);
  g_autoptr(PmAssessment) stopped = assess(ratings, PM_PRIORITY_SHOWN, easy_puzzle(1), 0);
  g_object_unref(assess(ratings, PM_PRIORITY_SHOWN, easy_puzzle(2), 0));
  watch(replaced, "replaced", log);
  watch(stopped, "stopped", log);
  pm_assessment_stop(stopped);
  const PmPuzzle empty = pm_puzzle_from_givens(PM_STANDARD_RULES, &(PmValues){0});
  pm_assessment_start(replaced, &empty, 0);
  run_dry(ratings);
  g_assert_cmpstr(log->str, ==, "replaced0 replaced0 ");
  g_assert_cmpint(pm_assessment_get_outcome(replaced)->verdict, ==, PM_VERDICT_MULTIPLE);
  g_assert_false(pm_assessment_is_busy(stopped));
}

static void test_stopped_queue_starts_nothing(void) {
  g_autoptr(PmRatings) ratings = new_queue();
  g_autoptr(PmAssessment) before = assess(ratings, PM_PRIORITY_SHOWN, easy_puzzle(0), 0);
  pm_ratings_stop(ratings);
  g_autoptr(PmAssessment) after = assess(ratings, PM_PRIORITY_SHOWN, easy_puzzle(1), 0);
  list_one(ratings, PM_RATE_IN_VIEW, easy_puzzle(2));
  run_dry(ratings);
  g_assert_cmpint(pm_assessment_get_outcome(before)->verdict, ==, PM_VERDICT_UNKNOWN);
  g_assert_cmpint(pm_assessment_get_outcome(after)->verdict, ==, PM_VERDICT_UNKNOWN);
  g_assert_cmpuint(pm_ratings_count_done(ratings, PM_RATE_IN_VIEW, PM_GRADE_RATING), ==, 0);
}

static void test_work_waits_for_a_queue(void) {
  g_autoptr(PmRatings) ratings = new_queue();
  g_autoptr(PmAssessment) assessment = assess(NULL, PM_PRIORITY_SHOWN, easy_puzzle(0), 0);
  g_assert_true(pm_assessment_is_busy(assessment));
  g_object_set(assessment, "ratings", ratings, NULL);
  run_dry(ratings);
  g_assert_cmpint(pm_assessment_get_rating(assessment)->er, ==, 10);
}

static void test_cancelled_stage_is_not_a_timeout(void) {
  const PmPuzzle puzzle = hard_puzzle();
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  const PmGrading grading = {NULL, PM_PATIENCE_LONG, cancellable};
  PmGrade grade = {0};
  pm_grade_solve(&grade, &puzzle, &grading);
  g_cancellable_cancel(cancellable);
  pm_grade_improve(&grade, &puzzle, PM_GRADE_EFFORT, &grading);
  g_assert_cmpint(grade.verdict, ==, PM_VERDICT_UNIQUE);
  g_assert_false(pm_grade_is_rated(&grade));
  g_assert_true(pm_grade_can_improve(&grade, PM_GRADE_RATING, PM_PATIENCE_BRIEF));
}

static void test_timeout_waits_for_more_time(void) {
  const double no_time = 1e-9;
  const PmPuzzle puzzle = hard_puzzle();
  PmGrade grade = {0};
  pm_grade_solve(&grade, &puzzle, &(PmGrading){0});
  pm_grade_improve(&grade, &puzzle, PM_GRADE_EFFORT, &(PmGrading){NULL, no_time});
  g_assert_true(grade.rating.kind == PM_RATING_CUT_SHORT && pm_grade_is_rated(&grade));
  g_assert_true(pm_grade_has_depth(&grade) && grade.depth.levels == 1 && grade.depth.exact);
  g_assert_false(pm_grade_can_improve(&grade, PM_GRADE_EFFORT, no_time));
  pm_grade_improve(&grade, &puzzle, PM_GRADE_RATING, &(PmGrading){0});
  g_assert_true(grade.rating.kind == PM_RATING_EXACT && grade.rating.er == 73);
  g_assert_cmpint(grade.spent_ms, ==, 0);
  g_assert_false(pm_grade_has_depth(&grade));
}

static void test_weaker_never_replaces_stronger(void) {
  static const PmGrade rising[] = {
      {PM_VERDICT_UNKNOWN, .spent_ms = 5000},
      {PM_VERDICT_UNKNOWN, .spent_ms = 60000},
      {PM_VERDICT_UNIQUE, {PM_RATING_CUT_SHORT}},
      {PM_VERDICT_UNIQUE, {PM_RATING_CUT_SHORT, 55}, .spent_ms = 5000},
      {PM_VERDICT_UNIQUE, {PM_RATING_CUT_SHORT, 65}, .spent_ms = 5000},
      {PM_VERDICT_UNIQUE, {PM_RATING_CUT_SHORT, 65}, .spent_ms = 60000},
      {PM_VERDICT_UNIQUE, {PM_RATING_CUT_SHORT, 65}, .spent_ms = 60000, .depth = {2}},
      {PM_VERDICT_UNIQUE, {PM_RATING_CUT_SHORT, 65}, .spent_ms = 60000, .depth = {3}},
      {PM_VERDICT_UNIQUE, {PM_RATING_CUT_SHORT, 65}, .spent_ms = 60000, .depth = {3, true}},
      {PM_VERDICT_UNIQUE, {PM_RATING_EXACT, 73}},
      {PM_VERDICT_UNIQUE, {PM_RATING_EXACT, 73}, .spent_ms = 5000},
      {PM_VERDICT_UNIQUE,
       {PM_RATING_EXACT, 73},
       .effort = 900,
       .n_steps = 90,
       .techniques =
           PM_TECHNIQUE_BIT(PM_TECHNIQUE_HIDDEN_SINGLE) | PM_TECHNIQUE_BIT(PM_TECHNIQUE_TRIAL)},
  };
  const guint64 count = G_N_ELEMENTS(rising);
  g_autoptr(PmGrades) grades = pm_grades_new(scratch_folder());
  for (guint64 pair = 0; pair < count * count; pair++) {
    pm_grades_set(grades, pair, &rising[pair / count]);
    pm_grades_set(grades, pair, &rising[pair % count]);
  }
  /* Another process, which has not loaded them, appends the weakest. */
  g_autoptr(PmGrades) other = pm_grades_new(scratch_folder());
  for (guint64 pair = 0; pair < count * count; pair++)
    pm_grades_set(other, pair, &rising[0]);
  pm_grades_save(grades);
  pm_grades_save(other);

  g_autoptr(PmGrades) loaded = pm_grades_new(scratch_folder());
  pm_grades_load(loaded);
  for (guint64 pair = 0; pair < count * count; pair++) {
    PmGrade grade;
    g_assert_true(pm_grades_get(loaded, pair, &grade));
    g_assert_cmpmem(&grade, sizeof grade, &rising[MAX(pair / count, pair % count)], sizeof grade);
  }
}

static void test_bound_is_taken_up_when_played(void) {
  g_autoptr(PmRatings) ratings = new_queue();
  cache(ratings, hard_puzzle(), &brief_bound);
  list_one(ratings, PM_RATE_COLLECTION, hard_puzzle());
  g_autoptr(PmAssessment) brief =
      assess(ratings, PM_PRIORITY_SHOWN, hard_puzzle(), PM_PATIENCE_BRIEF);
  run_dry(ratings);
  g_assert_cmpint(pm_assessment_get_rating(brief)->er, ==, 55);

  g_autoptr(PmAssessment) played =
      assess(ratings, PM_PRIORITY_SHOWN, hard_puzzle(), PM_PATIENCE_LONG);
  run_dry(ratings);
  g_assert_cmpint(pm_assessment_get_rating(played)->er, ==, 73);

  g_autoptr(PmRatings) restarted = new_queue();
  pm_grades_load(pm_ratings_get_grades(restarted));
  const PmGrade kept = cached(restarted, hard_puzzle());
  g_assert_true(kept.rating.kind == PM_RATING_EXACT && kept.rating.er == 73 && kept.effort > 0);
}

static void test_bound_is_taken_up_in_view(void) {
  g_autoptr(PmRatings) ratings = new_queue();
  cache(ratings, hard_puzzle(), &brief_bound);
  pm_ratings_set_watched(ratings, false);
  list_one(ratings, PM_RATE_IN_VIEW, hard_puzzle());
  run_dry(ratings);
  g_assert_cmpint(cached(ratings, hard_puzzle()).rating.er, ==, 55);
  pm_ratings_set_watched(ratings, true);
  run_dry(ratings);
  g_assert_cmpint(cached(ratings, hard_puzzle()).rating.er, ==, 73);
}

/* No easy puzzle is rated 7.2, so that rating can only have come from the file. */
static void test_released_cache(void) {
  const PmPuzzle easy = easy_puzzle(0);
  const PmPuzzle hard = hard_puzzle();
  g_autofree char *path = g_build_filename(scratch_folder(), "ratings-1", NULL);
  g_autofree char *text =
      g_strdup_printf("%016" G_GINT64_MODIFIER "x unique exact 72 26 12 .\n\n"
                      "%016" G_GINT64_MODIFIER "x unique cut-short 55 20 20 .\n",
                      pm_puzzle_key(&easy), pm_puzzle_key(&hard));
  g_assert_true(g_file_set_contents(path, text, -1, NULL));
  g_autoptr(PmRatings) ratings = new_queue();
  list_one(ratings, PM_RATE_FINISHED, easy);
  list_one(ratings, PM_RATE_COLLECTION, hard);
  run_dry(ratings);
  g_assert_cmpint(cached(ratings, easy).rating.er, ==, 72);
  g_assert_cmpint(cached(ratings, hard).rating.er, ==, 73);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/queue/priority", test_priority);
  g_test_add_func("/queue/techniques", test_lists_get_their_techniques);
  g_test_add_func("/queue/cancellation", test_cancellation);
  g_test_add_func("/queue/stopped", test_stopped_queue_starts_nothing);
  g_test_add_func("/queue/given-late", test_work_waits_for_a_queue);
  g_test_add_func("/queue/bound-played", test_bound_is_taken_up_when_played);
  g_test_add_func("/queue/bound-in-view", test_bound_is_taken_up_in_view);
  g_test_add_func("/queue/released-cache", test_released_cache);
  g_test_add_func("/grade/cancelled", test_cancelled_stage_is_not_a_timeout);
  g_test_add_func("/grade/timeout", test_timeout_waits_for_more_time);
  g_test_add_func("/grade/stronger", test_weaker_never_replaces_stronger);
  return g_test_run();
}
