/* The lessons' words against their examples, and a learner's progress. */

#include "engine/learn/standing.h"
#include "engine/learn/task.h"
#include "engine/logic/path.h"
#include "engine/logic/wording.h"
#include "tests/support/scratch.h"

static void assert_gaps_are_filled(const char *template, const PmStep *step) {
  for (const char *gap = strchr(template, '{'); gap; gap = strchr(gap + 1, '{')) {
    g_autofree char *alone = g_strndup(gap, strchr(gap, '}') - gap + 1);
    g_autoptr(PmText) text = pm_text_new();
    pm_text_add_template(text, step, alone);
    if (!text->string->len || strchr(text->string->str, '{'))
      g_error("%s is empty in “%s”", alone, template);
  }
}

static void test_lessons_fit_their_examples(void) {
  g_assert_cmpint(pm_course_count(), <=, 64);
  for (int i = 0; i < pm_course_count(); i++) {
    const PmLesson *lesson = pm_course_lesson(i);
    g_autoptr(PmDrill) example = pm_lesson_new_example(lesson, NULL);
    g_assert_true(pm_task_exists(lesson->technique));
    for (int j = 0; j < pm_lesson_count_moves(lesson); j++) {
      const PmLessonMove *move = &lesson->moves[j];
      g_autoptr(PmText) text = pm_lesson_move_text(move, example->step);
      g_test_message("%s: %s", lesson->id, text->string->str);
      assert_gaps_are_filled(move->text, example->step);
      if (move->shows & PM_SHOW_DIGIT)
        g_assert_cmpint(pm_step_lone_digit(example->step), >, 0);
    }
  }
}

static void test_an_opening_strikes_before_it_places(void) {
  for (guint64 seed = 1; seed <= 3; seed++) {
    g_autoptr(PmDrill) drill = pm_drill_new_opening(seed, NULL);
    int strikes = 0;
    for (; !pm_grid_count(&drill->step->candidates[PM_ROLE_PLACE]); strikes++) {
      g_autoptr(PmDrill) before = drill;
      g_assert_cmpint(pm_level_of(before->step->rating), ==, PM_LEVEL_MEDIUM);
      drill = pm_drill_new_after(before, &before->step->candidates[PM_ROLE_REMOVE], NULL);
    }
    g_assert_cmpint(strikes, >=, 2);
  }
}

static void test_an_impatient_drill_is_a_shuffled_example(void) {
  g_autoptr(PmDrill) one = pm_drill_new(PM_TECHNIQUE_ALS_XZ, 1, 1e-6, NULL);
  g_autoptr(PmDrill) other = pm_drill_new(PM_TECHNIQUE_ALS_XZ, 2, 1e-6, NULL);
  g_autoptr(PmStep) easiest = pm_next_step(&one->board, NULL);
  g_assert_cmpint(easiest->technique, ==, PM_TECHNIQUE_ALS_XZ);
  g_assert_false(pm_grid_equal(&one->board.grid, &other->board.grid));
}

static void test_a_step_that_the_example_has_lost_is_generated(void) {
  g_autoptr(PmDrill) drill = pm_drill_new(PM_TECHNIQUE_DIRECT_HIDDEN_PAIR, 7, 1e-6, NULL);
  g_autoptr(PmStep) easiest = pm_next_step(&drill->board, NULL);
  g_assert_cmpint(easiest->technique, ==, PM_TECHNIQUE_DIRECT_HIDDEN_PAIR);
}

static void add_drills(PmStanding *standing, PmTechnique technique, const char *results) {
  for (; *results; results++)
    pm_standing_add(standing, &(PmAchievement){NULL, technique, *results == '+', 1000});
}

static void test_suggestions(void) {
  PmStanding standing = {0};
  g_assert_true(pm_standing_suggest(&standing).lesson == pm_course_lesson(0));
  pm_standing_add(&standing, &(PmAchievement){pm_course_lesson(0)});
  g_assert_true(pm_standing_suggest(&standing).lesson == pm_course_lesson(1));
  add_drills(&standing, PM_TECHNIQUE_HIDDEN_SINGLE, "+--");
  g_assert_null(pm_standing_suggest(&standing).lesson);
  g_assert_cmpint(pm_standing_suggest(&standing).technique, ==, PM_TECHNIQUE_HIDDEN_SINGLE);
  add_drills(&standing, PM_TECHNIQUE_HIDDEN_SINGLE, "+");
  g_assert_false(pm_score_is_learnt(&standing.scores[PM_TECHNIQUE_HIDDEN_SINGLE]));
  add_drills(&standing, PM_TECHNIQUE_HIDDEN_SINGLE, "+");
  g_assert_true(pm_score_is_learnt(&standing.scores[PM_TECHNIQUE_HIDDEN_SINGLE]));

  for (int i = 0; i < pm_course_count(); i++)
    pm_standing_add(&standing, &(PmAchievement){pm_course_lesson(i)});
  g_assert_null(pm_standing_suggest(&standing).lesson);
  g_assert_cmpint(pm_standing_suggest(&standing).technique, ==, PM_TECHNIQUE_DIRECT_POINTING);
}

static void test_storing(void) {
  g_autofree char *root = g_build_filename(scratch_folder(), "pencilmark", NULL);
  g_autofree char *path = g_build_filename(root, "learning.json", NULL);
  const PmAchievement done[] = {{pm_course_lesson(2)},
                                {NULL, PM_TECHNIQUE_X_WING, true, 7000},
                                {NULL, PM_TECHNIQUE_X_WING, false, 90000}};
  PmStanding standing;
  g_assert_true(pm_standing_store(root, NULL, 0, &standing, NULL));
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
  g_assert_true(pm_standing_store(root, done, 3, &standing, NULL));
  g_assert_true(pm_standing_store(root, &done[1], 1, &standing, NULL));
  g_assert_true(pm_standing_store(root, NULL, 0, &standing, NULL));
  const PmScore *score = &standing.scores[PM_TECHNIQUE_X_WING];
  g_assert_cmphex(standing.lessons, ==, 4);
  g_assert_cmpint(score->drills, ==, 3);
  g_assert_cmpint(score->clean, ==, 2);
  g_assert_cmpint(score->clean_milliseconds, ==, 14000);
  g_assert_cmphex(score->recent, ==, 5);

  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  g_autoptr(GString) changed = g_string_new(text);
  g_string_replace(changed, "\"scanning\"", "\"of-a-later-release\"", 1);
  g_assert_true(g_file_set_contents(path, changed->str, -1, NULL));
  g_assert_true(pm_standing_store(root, &done[1], 1, &standing, NULL));
  g_autofree char *later = NULL;
  g_assert_true(g_file_get_contents(path, &later, NULL, NULL));
  g_assert_nonnull(strstr(later, "of-a-later-release"));

  g_string_replace(changed, "14000", "-1", 1);
  g_assert_true(g_file_set_contents(path, changed->str, -1, NULL));
  g_autoptr(GError) error = NULL;
  g_assert_false(pm_standing_store(root, &done[1], 1, &standing, &error));
  g_assert_nonnull(error);
  g_assert_true(pm_standing_store(root, &done[1], 1, &standing, NULL));
  g_assert_cmpint(score->drills, ==, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/course/lessons-fit-their-examples", test_lessons_fit_their_examples);
  g_test_add_func("/course/opening", test_an_opening_strikes_before_it_places);
  g_test_add_func("/course/impatient-drill", test_an_impatient_drill_is_a_shuffled_example);
  g_test_add_func("/course/lost-step", test_a_step_that_the_example_has_lost_is_generated);
  g_test_add_func("/course/suggestions", test_suggestions);
  g_test_add_func("/course/storing", test_storing);
  return g_test_run();
}
