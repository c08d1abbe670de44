/* The checker against the finders, which share no pattern code with its inspectors, and against the
 * solution. Positions are drills, and the positions along their paths. */
#include "engine/core/random.h"
#include "engine/learn/attempt.h"
#include "engine/learn/inspection.h"
#include "engine/logic/direct.h"
#include "engine/logic/path.h"
#include "engine/logic/truths.h"

enum {
  DEAR_INSTANCES = 3, /* Of one position, for a technique that is slow to check. */
  DEAR_INSTANCES_IF_SLOW = 40,
  CHANGES_AN_INSTANCE = 8,
};

#define BIT(name) PM_TECHNIQUE_BIT(PM_TECHNIQUE_##name)

/* Their finders list every instance, so whatever they do not list is false. */
#define LISTED_IN_FULL                                                                             \
  (BIT(POINTING) | BIT(CLAIMING) | BIT(NAKED_PAIR) | BIT(NAKED_TRIPLE) | BIT(NAKED_QUAD) |         \
   BIT(HIDDEN_PAIR) | BIT(HIDDEN_TRIPLE) | BIT(HIDDEN_QUAD) | BIT(X_WING) | BIT(SWORDFISH) |       \
   BIT(JELLYFISH) | BIT(SKYSCRAPER) | BIT(TWO_STRING_KITE) | BIT(TURBOT_FISH) |                    \
   BIT(EMPTY_RECTANGLE) | BIT(XY_WING) | BIT(XYZ_WING) | BIT(W_WING) | BIT(FINNED_FISH) |          \
   BIT(WXYZ_WING) | BIT(UNIQUE_RECTANGLE))

typedef struct {
  const PmBoard *board;
  const PmStep *known; /* Always the drill's own, whichever instance is given as the answer. */
  PmValues solution;
  PmRandom random;
  GPtrArray *instances;
} Trial;

static int n_accepted, n_refused;

static PmAnswerStatus status_of(const Trial *trial, const PmAnswer *answer) {
  g_autoptr(PmFeedback) feedback = pm_check_answer(trial->board, trial->known, answer, NULL);
  g_assert_cmpint(feedback->words->string->len > 0, ==, feedback->status != PM_ANSWER_RIGHT);
  g_assert_null(strchr(feedback->words->string->str, '{'));
  *(feedback->status == PM_ANSWER_RIGHT ? &n_accepted : &n_refused) += 1;
  if (feedback->status != PM_ANSWER_RIGHT && g_test_verbose())
    g_test_message("%s", feedback->words->string->str);
  return feedback->status;
}

static int random_candidate(PmRandom *random, const PmGrid *grid) {
  int skipped = pm_random_below(random, pm_grid_count(grid));
  for (int candidate = 0;; candidate++)
    if (pm_grid_has(grid, pm_candidate_cell(candidate), pm_candidate_digit(candidate)) &&
        !skipped--)
      return candidate;
}

static void toggle(PmGrid *grid, int candidate) {
  grid->cells[pm_candidate_cell(candidate)] ^= pm_digit_bit(pm_candidate_digit(candidate));
}

static void assert_true_instance_passes(Trial *trial, const PmStep *step) {
  const PmTechnique technique = step->technique;
  PmAnswer answer = {0, pm_step_marks(step, trial->board), pm_step_strikes(step, trial->board),
                     step->candidates[PM_ROLE_PLACE]};
  for (answer.stage = pm_task_first_stage(technique); answer.stage != PM_STAGE_DONE;
       answer.stage = pm_task_stage_after(technique, answer.stage)) {
    g_autoptr(PmFeedback) feedback = pm_check_answer(trial->board, trial->known, &answer, NULL);
    n_accepted++;
    if (feedback->status == PM_ANSWER_RIGHT)
      continue;
    /* Some finders list a part of what their pattern rules out. */
    g_assert_cmpstr(feedback->words->string->str, !=, "");
    if (answer.stage != PM_STAGE_STRIKE || feedback->status != PM_ANSWER_INCOMPLETE ||
        LISTED_IN_FULL & PM_TECHNIQUE_BIT(technique)) {
      g_autofree char *marks = pm_notate_candidates(&answer.pattern.candidates);
      g_autofree char *conclusions = pm_notate_conclusions(step);
      g_error("%s => %s was refused: %s", marks, conclusions, feedback->words->string->str);
    }
  }
}

static void assert_true_candidates_stay(Trial *trial, const PmStep *step) {
  const PmGrid truth = pm_grid_from_values(&trial->solution);
  const PmGrid open_truth = pm_grid_intersection(&truth, &trial->board->grid);
  PmAnswer answer = {PM_STAGE_STRIKE, pm_step_marks(step, trial->board),
                     pm_step_strikes(step, trial->board)};
  const PmGrid in_pattern = pm_grid_intersection(&open_truth, &answer.pattern.candidates);
  const bool near = pm_grid_count(&in_pattern) && pm_random_below(&trial->random, 2);
  toggle(&answer.struck, random_candidate(&trial->random, near ? &in_pattern : &open_truth));
  g_assert_cmpint(status_of(trial, &answer), ==, PM_ANSWER_WRONG);
}

/* Adds, drops or moves a mark. What is added is of a marked digit, or the fault would be plain. */
static PmMarks change_marks(Trial *trial, PmTechnique technique, const PmMarks *marks) {
  PmGrid alike = trial->board->grid, changed = marks->candidates;
  PmDigits digits = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    digits |= marks->candidates.cells[cell];
  for (int cell = 0; cell < PM_CELLS; cell++)
    alike.cells[cell] &= digits;
  const int kind = pm_random_below(&trial->random, 4);
  const int dropped = random_candidate(&trial->random, &marks->candidates);
  const int added = random_candidate(&trial->random, &alike);
  const bool by_cells = pm_task_marking(technique) == PM_MARK_CELLS;
  if (kind != 0)
    changed.cells[pm_candidate_cell(dropped)] &=
        by_cells ? 0 : ~pm_digit_bit(pm_candidate_digit(dropped));
  if (kind != 1)
    pm_grid_add(&changed, pm_candidate_cell(added), pm_candidate_digit(added));
  const PmMarks result = pm_marks_of_candidates(&changed);
  return by_cells ? pm_marks_of_cells(trial->board, result.cells) : result;
}

static bool is_listed(const Trial *trial, const PmMarks *marks) {
  for (guint i = 0; i < trial->instances->len; i++) {
    const PmStep *step = trial->instances->pdata[i];
    const PmMarks listed = pm_step_marks(step, trial->board);
    const PmCellSet whole = pm_cells_or(listed.cells, pm_step_cells(step, PM_ROLE_SECOND));
    if (pm_marks_equal(&listed, marks) ||
        (pm_step_assumes_uniqueness(step) && pm_cells_equal(whole, marks->cells)))
      return true;
  }
  return false;
}

static void assert_changed_marks_fail_or_hold(Trial *trial, const PmStep *step, bool easiest) {
  const PmMarks marks = pm_step_marks(step, trial->board);
  const PmAnswer answer = {PM_STAGE_PATTERN, change_marks(trial, step->technique, &marks)};
  if (status_of(trial, &answer) != PM_ANSWER_RIGHT)
    return;
  g_autoptr(PmFeedback) feedback = pm_check_answer(trial->board, trial->known, &answer, NULL);
  g_assert_cmpint(pm_grid_count(&feedback->expected), >, 0);
  for (int cell = 0; cell < PM_CELLS; cell++)
    g_assert_false(pm_grid_has(&feedback->expected, cell, trial->solution.cells[cell]));
  /* Finders leave out a pattern that holds an easier one. */
  if (easiest && LISTED_IN_FULL & PM_TECHNIQUE_BIT(step->technique))
    g_assert_true(is_listed(trial, &answer.pattern));
}

static void assert_only_singles_are_placed(Trial *trial) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, trial->board->grid.cells[cell]) {
      PmAnswer answer = {PM_STAGE_PLACE};
      pm_grid_add(&answer.placed, cell, digit);
      bool listed = false;
      for (guint i = 0; i < trial->instances->len; i++) {
        const PmStep *step = trial->instances->pdata[i];
        listed |= pm_grid_equal(&step->candidates[PM_ROLE_PLACE], &answer.placed);
      }
      g_assert_cmpint(status_of(trial, &answer) == PM_ANSWER_RIGHT, ==, listed);
    }
}

/* Tries `marks` with every way to add up to `more` of `rest`. A digit of 0 marks whole cells. */
static void assert_only_listed_marks_pass(Trial *trial, PmCellSet marked, PmCellSet rest, int digit,
                                          int more) {
  PM_FOR_EACH_CELL (cell, rest) {
    PmAnswer answer = {PM_STAGE_PATTERN,
                       pm_marks_of_cells(trial->board, pm_cells_or(marked, pm_cells_of(cell)))};
    for (int i = 0; digit && i < PM_CELLS; i++)
      answer.pattern.candidates.cells[i] &= pm_digit_bit(digit);
    g_assert_cmpint(status_of(trial, &answer) == PM_ANSWER_RIGHT, ==,
                    is_listed(trial, &answer.pattern));
    PmCellSet later = rest;
    for (int i = 0; i <= cell; i++)
      pm_cells_remove(&later, i);
    if (more > 1)
      assert_only_listed_marks_pass(trial, answer.pattern.cells, later, digit, more - 1);
  }
}

/* The most marks that the pattern has, where that is few enough to try them all; otherwise 0. */
static int small_size_of(PmTechnique technique) {
  const PmTechniqueSet bit = PM_TECHNIQUE_BIT(technique);
  if (bit & (BIT(NAKED_PAIR) | BIT(HIDDEN_PAIR)))
    return 2;
  if (bit & (BIT(POINTING) | BIT(CLAIMING) | BIT(NAKED_TRIPLE) | BIT(HIDDEN_TRIPLE) | BIT(XY_WING) |
             BIT(XYZ_WING)))
    return 3;
  return bit & (BIT(X_WING) | BIT(SKYSCRAPER) | BIT(TURBOT_FISH)) ? 4 : 0;
}

static void try_every_marking(Trial *trial) {
  const PmTechnique technique = trial->known->technique;
  const int size = small_size_of(technique);
  if (pm_task_marking(technique) == PM_MARK_CELLS)
    assert_only_listed_marks_pass(trial, (PmCellSet){0}, trial->board->open, 0, size);
  else
    for (int digit = 1; digit <= PM_DIGITS; digit++)
      assert_only_listed_marks_pass(trial, (PmCellSet){0}, trial->board->places[digit], digit,
                                    size);
}

static void try_position(Trial *trial, bool easiest, bool exhaustive) {
  const PmTechnique technique = trial->known->technique;
  const bool quick = pm_technique_lowest_rating(technique) < 58;
  const bool marked = pm_task_marking(technique) != PM_MARK_NOTHING;
  g_autoptr(GPtrArray) instances = g_ptr_array_new_with_free_func((GDestroyNotify)pm_step_free);
  if (technique != PM_TECHNIQUE_NESTED_FORCING_CHAIN && (quick || marked || g_test_slow()))
    g_ptr_array_extend_and_steal(instances, pm_every_pattern(trial->board, technique, NULL));
  g_ptr_array_insert(instances, 0, pm_step_copy(trial->known));
  trial->instances = instances;
  const guint most = quick           ? instances->len
                     : g_test_slow() ? DEAR_INSTANCES_IF_SLOW
                                     : DEAR_INSTANCES;
  for (guint i = 0; i < instances->len; i += (instances->len + most - 1) / most) {
    PmStep *step = instances->pdata[i];
    pm_step_add_direct_removals(step, trial->board);
    assert_true_instance_passes(trial, step);
    if (marked || (i == 0 && pm_technique_lowest_rating(technique) < 90 && !quick))
      assert_true_candidates_stay(trial, step);
    for (int change = 0; marked && change < (quick ? CHANGES_AN_INSTANCE : 2); change++)
      assert_changed_marks_fail_or_hold(trial, step, easiest);
  }
  if (pm_task_first_stage(technique) == PM_STAGE_PLACE)
    assert_only_singles_are_placed(trial);
  if (exhaustive && small_size_of(technique))
    try_every_marking(trial);
}

static void try_drill(const PmDrill *drill, guint64 seed, bool easiest) {
  const PmBoard *board = &drill->board;
  Trial trial = {board, drill->step,
                 pm_solve(board->rules, &board->start, PM_SOLVER_AUTO, NULL).solutions[0],
                 pm_random_new(seed, drill->step->technique)};
  try_position(&trial, easiest, easiest && (seed == 1 || g_test_slow()));
}

static void assert_help_leads_to_the_end(PmDrill *drill) {
  g_autoptr(PmAttempt) attempt = pm_attempt_new(drill);
  while (attempt->answer.stage != PM_STAGE_DONE) {
    while (attempt->help != PM_HELP_ANSWER) {
      pm_attempt_help(attempt);
      g_assert_cmpuint(attempt->remark->string->len, >, 0);
    }
    pm_attempt_erase(attempt);
    g_assert_cmpstr(attempt->remark->string->str, ==, "");
    pm_attempt_help(attempt);
    g_autoptr(PmFeedback) feedback =
        pm_check_answer(&drill->board, drill->step, &attempt->answer, NULL);
    g_assert_cmpstr(feedback->words->string->str, ==, "");
    pm_attempt_take_feedback(attempt, feedback);
  }
  g_assert_false(attempt->clean);
}

static void test_technique(gconstpointer data) {
  const PmTechnique technique = GPOINTER_TO_INT(data);
  const int rating = pm_technique_lowest_rating(technique);
  n_accepted = n_refused = 0;
  g_autoptr(PmDrill) example = pm_drill_new_example(technique, NULL);
  try_drill(example, 0, false);
  assert_help_leads_to_the_end(example);
  const int usual = rating <= 44 ? 6 : rating <= 45 ? 1 : 0;
  const int drills = g_test_slow() && rating < 74 ? 5 * usual + 6 : usual;
  for (int seed = 1; seed <= drills; seed++) {
    g_autoptr(PmDrill) drill = pm_drill_new(technique, seed, 0, NULL);
    g_autoptr(PmStep) easiest = pm_next_step(&drill->board, NULL);
    g_assert_cmpint(easiest->technique, ==, technique);
    try_drill(drill, seed, true);
    assert_help_leads_to_the_end(drill);
  }
  g_test_message("%d answers accepted and %d refused", n_accepted, n_refused);
}

/* A board with every candidate but these places of 1, which is enough for a pattern to be read. */
static PmBoard board_confining(const char *rows) {
  PmGrid grid = pm_grid_full();
  for (int cell = 0; rows[cell]; cell++)
    if (rows[cell] == '.')
      pm_grid_remove(&grid, cell, 1);
  PmBoard board;
  pm_board_init_grid(&board, pm_rules_get(PM_STANDARD_RULES), &grid);
  return board;
}

static PmGrid ones_in(const char *rows) {
  PmGrid grid = {0};
  for (int cell = 0; rows[cell]; cell++)
    if (rows[cell] == '1')
      pm_grid_add(&grid, cell, 1);
  return grid;
}

static void assert_told(const char *board_rows, PmTechnique technique, const char *marked,
                        const char *struck, const char *words) {
  const PmBoard board = board_confining(board_rows);
  const PmGrid marks = ones_in(marked);
  const PmAnswer answer = {struck ? PM_STAGE_STRIKE : PM_STAGE_PATTERN,
                           pm_marks_of_candidates(&marks), ones_in(struck ? struck : "")};
  g_autoptr(PmFeedback) feedback =
      pm_check_answer(&board, &(PmStep){.technique = technique}, &answer, NULL);
  g_assert_cmpstr(feedback->words->string->str, ==, words);
}

static void test_reasons(void) {
  const char *pointing = "11.111111"
                         "...111111"
                         "...111111";
  assert_told(pointing, PM_TECHNIQUE_POINTING, "11", "...111111", "");
  assert_told(pointing, PM_TECHNIQUE_POINTING, "11", "...1111",
              "Right so far. The pattern rules out 2 more.");
  assert_told(pointing, PM_TECHNIQUE_POINTING, "11", "............1",
              "The pattern does not rule out 1 in r2c4: that could be true together with 1 in "
              "r1c1.");
  assert_told(pointing, PM_TECHNIQUE_POINTING, "1..1", NULL,
              "The marked places are not all in one box.");
  assert_told(pointing, PM_TECHNIQUE_CLAIMING, "11", NULL,
              "In row 1, 1 can also go in r1c4, r1c5, r1c6, r1c7, r1c8 and r1c9.");
  const char *spoilt = "1...1...."
                       "1...1..1.";
  assert_told(spoilt, PM_TECHNIQUE_X_WING, "1...1....1...1", NULL,
              "In row 2, 1 can also go in r2c8.");
  assert_told(spoilt, PM_TECHNIQUE_SKYSCRAPER, "1...1....1......1", NULL,
              "No strong link among the marks has 1 in r2c1 as an end. In row 2, 1 can also go in "
              "r2c5.");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/answers/reasons", test_reasons);
  for (PmTechnique technique = 0; technique < PM_N_TECHNIQUES; technique++) {
    g_autofree char *path = g_strconcat("/answers/", pm_technique_id(technique), NULL);
    if (pm_task_exists(technique))
      g_test_add_data_func(path, GINT_TO_POINTER(technique), test_technique);
  }
  return g_test_run();
}
