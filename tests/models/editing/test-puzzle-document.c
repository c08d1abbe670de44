#include "engine/generate/layout-examples.h"
#include "engine/search/solve.h"
#include "ui/editing/puzzle-document.h"
#include "ui/editing/stored-forms.h"

#define STATE(document) pm_puzzle_document_get_state(document)
#define PUZZLE(document) pm_edit_state_puzzle(STATE(document))

static PmPuzzleDocument *new_document(void) {
  return g_object_new(PM_TYPE_PUZZLE_DOCUMENT, NULL);
}

static bool toggle(PmPuzzleDocument *document, int cell, int digit) {
  PmEditState state = pm_edit_state_copy(STATE(document));
  pm_edit_state_toggle_candidate(&state, pm_cells_of(cell), digit);
  return pm_puzzle_document_commit(document, state);
}

/* Easter Monster, as if a generator had made it. */
static PmEditState titled_state(void) {
  g_autoptr(PmRecord) record = pm_layout_example(PM_EXAMPLE_EASTER_MONSTER);
  record->origin.method = g_strdup("classic");
  record->origin.seed = G_MAXUINT64;
  g_free(record->rating);
  record->rating = g_strdup("11.6");
  return pm_edit_state_from_record(record);
}

static void run(PmPuzzleDocument *document, PmEditOperation operation) {
  pm_puzzle_document_run(document, &(PmEdit){operation, 1, 2}, NULL);
  g_assert_true(pm_puzzle_document_is_busy(document));
  while (pm_puzzle_document_is_busy(document))
    g_main_context_iteration(NULL, TRUE);
}

static void increment(int *count) {
  ++*count;
}

static void count_signals(PmPuzzleDocument *document, const char *name, int *count) {
  g_signal_connect_swapped(document, name, G_CALLBACK(increment), count);
}

static void test_history(void) {
  g_autoptr(PmPuzzleDocument) document = new_document();
  int changes = 0;
  count_signals(document, "changed", &changes);
  pm_puzzle_document_step(document, -1);
  g_assert_false(pm_puzzle_document_commit(document, pm_edit_state_new(PM_STANDARD_RULES)));
  g_assert_cmpint(changes, ==, 0);

  g_assert_true(toggle(document, 0, 1));
  g_assert_true(toggle(document, 0, 2));
  g_assert_false(pm_puzzle_document_can_step(document, 1));
  pm_puzzle_document_step(document, -1);
  g_assert_cmpint(pm_grid_count(&PUZZLE(document)->offered), ==, 728);
  g_assert_true(pm_puzzle_document_can_step(document, 1));
  g_assert_true(toggle(document, 0, 1));
  g_assert_cmpint(pm_grid_count(&PUZZLE(document)->offered), ==, 729);
  g_assert_false(pm_puzzle_document_can_step(document, 1));

  PmEditState locked = pm_edit_state_copy(STATE(document));
  locked.locked = 1;
  g_assert_true(pm_puzzle_document_commit(document, locked));
  g_assert_cmpint(changes, ==, 5);
}

static void test_late_restore(void) {
  g_autoptr(PmPuzzleDocument) document = new_document();
  toggle(document, 0, 1);
  pm_puzzle_document_restore(document, titled_state());
  g_assert_cmpint(pm_grid_count(&PUZZLE(document)->offered), ==, 728);
  pm_puzzle_document_step(document, -1);
  g_assert_cmpstr(STATE(document)->record->author, ==, "JPF");
}

static void assert_credit_without_origin(const PmEditState *state) {
  g_assert_cmpstr(state->record->title, ==, "Easter Monster");
  g_assert_cmpstr(state->record->author, ==, "JPF");
  g_assert_null(state->record->origin.method);
  g_assert_null(state->record->rating);
}

static void test_title_and_origin(void) {
  g_autoptr(PmPuzzleDocument) document = new_document();
  pm_puzzle_document_commit(document, titled_state());
  g_assert_false(toggle(document, 1, 1)); /* The given beside it rules it out. */
  g_assert_nonnull(STATE(document)->record->origin.method);
  g_assert_true(toggle(document, 1, 4));
  assert_credit_without_origin(STATE(document));
  pm_puzzle_document_step(document, -1);
  g_assert_cmpuint(STATE(document)->record->origin.seed, ==, G_MAXUINT64);

  g_auto(PmEditState) state = titled_state();
  pm_edit_state_set_rules(&state, pm_variants_of(PM_VARIANT_X));
  assert_credit_without_origin(&state);
  pm_edit_state_type(&state, pm_cells_of(0), 0);
  g_assert_null(state.record->title);

  run(document, PM_EDIT_RANDOM_SOLUTION);
  g_assert_cmpint(pm_grid_count(&PUZZLE(document)->offered), ==, PM_CELLS);
  g_assert_null(STATE(document)->record->title);
}

static void test_background_edits(void) {
  g_autoptr(PmPuzzleDocument) document = new_document();
  int produced = 0, failed = 0;
  count_signals(document, "produced", &produced);
  count_signals(document, "failed", &failed);
  PmEditState state = titled_state();
  pm_edit_state_erase(&state, pm_cells_of(0));
  pm_puzzle_document_commit(document, state);
  run(document, PM_EDIT_MAKE_UNIQUE);
  const PmGrid grid = pm_puzzle_candidates(PUZZLE(document));
  g_assert_cmpint(pm_solve(pm_puzzle_rules(PUZZLE(document)), &grid, PM_SOLVER_AUTO, NULL).verdict,
                  ==, PM_VERDICT_UNIQUE);
  assert_credit_without_origin(STATE(document));
  g_assert_cmpint(produced + failed, ==, 0);

  state = pm_edit_state_new(PM_STANDARD_RULES);
  pm_edit_state_set_blank(&state, pm_cells_of(40));
  pm_puzzle_document_commit(document, state);
  run(document, PM_EDIT_FILL_LAYOUT);
  g_assert_cmpint(produced, ==, 1);
  g_assert_cmpint(PUZZLE(document)->givens.cells[40], ==, 0);
  run(document, PM_EDIT_REMOVE_SPARE_GIVENS);
  run(document, PM_EDIT_MINIMIZE);
  g_assert_cmpint(failed, ==, 2);
  pm_puzzle_document_step(document, -1);
  g_assert_cmpint(pm_values_count(&PUZZLE(document)->givens), ==, 0);
}

static void test_a_change_stops_the_edit(void) {
  g_autoptr(PmPuzzleDocument) document = new_document();
  pm_puzzle_document_run(document, &(PmEdit){PM_EDIT_RANDOM_SOLUTION}, NULL);
  toggle(document, 0, 1);
  g_assert_false(pm_puzzle_document_is_busy(document));
  g_main_context_iteration(NULL, TRUE); /* The job's end is the only event. */
  g_assert_cmpint(pm_grid_count(&PUZZLE(document)->offered), ==, 728);
}

/* Boards that no reader would take for a puzzle: empty cells, and givens that clash. */
static void test_any_state_is_stored_whole(void) {
  PmRandom random = pm_random_new(1, 0);
  for (int round = 0; round < 50; round++) {
    g_auto(PmEditState) state = titled_state();
    PmPuzzle *puzzle = &state.record->puzzle;
    puzzle->variants = pm_variants_of(round % 8);
    for (int cell = 0; cell < PM_CELLS; cell++) {
      puzzle->offered.cells[cell] = PM_ALL_DIGITS & pm_random_below(&random, 1024);
      puzzle->givens.cells[cell] = pm_random_below(&random, 10);
    }
    pm_layout_shuffle(&state.layout, 0, &random);
    state.locked = pm_random_below(&random, 1 << PM_LAYOUT_SQUARES);
    state.blank = pm_cells_or(pm_cells_of(round), pm_cells_of(80));
    state.plan = (PmSetterPlan){pm_cells_of(80 - round), round % PM_N_LEVELS,
                                round % (PM_N_STYLES + 1), round % PM_N_SYMMETRIES};

    g_autoptr(JsonObject) object = pm_edit_state_to_json(&state);
    g_auto(PmEditState) read = pm_edit_state_from_json(object);
    g_assert_true(pm_puzzle_equal(&read.record->puzzle, puzzle));
    g_assert_cmpmem(&read.layout, sizeof read.layout, &state.layout, sizeof state.layout);
    g_assert_cmpmem(&read.blank, sizeof read.blank, &state.blank, sizeof state.blank);
    g_assert_cmpuint(read.locked, ==, state.locked);
    g_assert_true(pm_cells_equal(read.plan.locked, state.plan.locked));
    g_assert_cmpint(read.plan.level, ==, state.plan.level);
    g_assert_cmpint(read.plan.style, ==, state.plan.style);
    g_assert_cmpint(read.plan.symmetry, ==, state.plan.symmetry);
    g_assert_cmpstr(read.record->title, ==, "Easter Monster");
    g_assert_cmpuint(read.record->origin.seed, ==, G_MAXUINT64);
  }
}

static void test_a_state_without_a_plan_opens(void) {
  g_auto(PmEditState) state = titled_state();
  g_autoptr(JsonObject) object = pm_edit_state_to_json(&state);
  json_object_remove_member(json_object_get_object_member(object, "state"), "plan");
  g_auto(PmEditState) read = pm_edit_state_from_json(object);
  g_assert_true(pm_puzzle_equal(&read.record->puzzle, &state.record->puzzle));
  g_assert_true(pm_cells_empty(read.plan.locked));
  g_assert_cmpint(read.plan.style, ==, PM_STYLE_OF_BOARD);
}

static void test_commands_keep_the_locks(void) {
  g_autoptr(PmPuzzleDocument) document = new_document();
  int failed = 0;
  count_signals(document, "failed", &failed);
  const PmDigits clue = pm_digit_bit(1) | pm_digit_bit(5);
  PmEditState state = titled_state();
  pm_edit_state_set_givens(&state, &(PmValues){{[40] = 7}});
  state.plan.symmetry = PM_SYMMETRY_MIRROR;
  pm_edit_state_set_clue(&state, pm_cells_of(0), clue);
  pm_edit_state_lock_open(&state, pm_cells_or(pm_cells_of(1), pm_cells_of(30)));
  g_assert_cmpint(pm_cells_count(state.plan.locked), ==, 5);
  g_assert_true(pm_cells_equal(
      pm_setter_plan_missing_partners(&state.plan, pm_edit_state_puzzle(&state)), pm_cells_of(8)));
  pm_puzzle_document_commit(document, state);

  run(document, PM_EDIT_MAKE_UNIQUE);
  g_assert_cmpint(failed, ==, 1);
  run(document, PM_EDIT_COMPLETE);
  g_assert_cmpint(failed, ==, 1);
  g_assert_cmpint(pm_puzzle_clue_symmetry(PUZZLE(document)), ==, PM_SYMMETRY_MIRROR);
  g_assert_cmpint(PUZZLE(document)->givens.cells[40], ==, 7);
  g_assert_cmpint(PUZZLE(document)->offered.cells[7], ==, PM_ALL_DIGITS);
  g_assert_cmpint(PUZZLE(document)->offered.cells[0], ==, clue);

  state = pm_edit_state_copy(STATE(document));
  pm_edit_state_toggle_lock(&state, pm_cells_all());
  pm_puzzle_document_commit(document, state);
  run(document, PM_EDIT_MINIMIZE);
  g_assert_cmpint(failed, ==, 2);
}

static void test_minimizing_keeps_the_locks(void) {
  g_autoptr(PmPuzzleDocument) document = new_document();
  run(document, PM_EDIT_RANDOM_SOLUTION);
  PmEditState state = pm_edit_state_copy(STATE(document));
  const PmDigits single = PUZZLE(document)->offered.cells[40];
  pm_edit_state_toggle_lock(&state, pm_cells_minus(pm_cells_all(), pm_cells_of(0)));
  pm_puzzle_document_commit(document, state);
  run(document, PM_EDIT_MINIMIZE);
  g_assert_cmpint(PUZZLE(document)->offered.cells[0], ==, PM_ALL_DIGITS);
  g_assert_cmpint(PUZZLE(document)->offered.cells[40], ==, single);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/document/history", test_history);
  g_test_add_func("/document/late-restore", test_late_restore);
  g_test_add_func("/document/title-and-origin", test_title_and_origin);
  g_test_add_func("/document/background-edits", test_background_edits);
  g_test_add_func("/document/a-change-stops-the-edit", test_a_change_stops_the_edit);
  g_test_add_func("/document/any-state-is-stored-whole", test_any_state_is_stored_whole);
  g_test_add_func("/document/a-state-without-a-plan-opens", test_a_state_without_a_plan_opens);
  g_test_add_func("/document/commands-keep-the-locks", test_commands_keep_the_locks);
  g_test_add_func("/document/minimizing-keeps-the-locks", test_minimizing_keeps_the_locks);
  return g_test_run();
}
