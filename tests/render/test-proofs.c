/* A reader must be able to check each line of a proof from its picture alone. */
#include "engine/learn/drill.h"
#include "engine/logic/repeats.h"
#include "engine/logic/short-path.h"
#include "ui/render/scene-step.h"
#include "ui/render/shown-step.h"

static PmDrill *example_of(const char *id) {
  PmTechnique technique;
  g_assert_true(pm_technique_from_id(id, &technique, NULL));
  return pm_drill_new_example(technique, NULL);
}

static PmBoard board_of(const PmDrill *example) {
  PmBoard board;
  pm_board_init(&board, &example->record->puzzle, &example->record->position);
  board.unique = true;
  return board;
}

static void draw(PmScene *scene, const PmBoard *board, const PmShownStep *shown, PmProofStyle style,
                 double time) {
  pm_scene_init(scene, board->rules, &board->grid);
  pm_scene_add_shown_step(scene, shown, style, time);
}

static bool rests_on(const PmScene *scene, const PmProofLine *line, int cell, int digit) {
  return pm_cells_has(line->cells, cell) ||
         (digit == line->claim.digit && (scene->rules->houses_of[cell] & line->houses));
}

/* Whatever else could fill the line's cell or house must be gone, struck, or lit as false. */
static void assert_reason_shows(const PmScene *scene, const PmProofLine *line) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, scene->candidates.cells[cell]) {
      const PmCandidateLook *look = &scene->looks[pm_candidate(cell, digit)];
      const bool claimed =
          line->claim.on && digit == line->claim.digit && pm_cells_has(line->claim.cells, cell);
      if (rests_on(scene, line, cell, digit) && !claimed)
        g_assert_true(look->strike > 0 || (look->ink && look->ink != PM_INK_FIRST && !look->pale));
    }
}

static int count_numbered(const PmScene *scene, guint index) {
  int count = 0;
  for (int candidate = 0; candidate < PM_CANDIDATES; candidate++)
    count += scene->looks[candidate].number == (int)index + 1;
  return count;
}

static void assert_ghosts_keep_the_rules(const PmScene *scene) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_CELL (peer, scene->rules->peers[cell])
      g_assert_true(!scene->cells[cell].value ||
                    scene->cells[cell].value != scene->cells[peer].value);
}

static void check_line(const PmScene *scene, const GArray *lines, guint index) {
  const PmProofLine *line = pm_proof_line(lines, index);
  const bool plain = line->reason == PM_REASON_RULES || line->reason == PM_REASON_LOCKED;
  const bool single = line->kind == PM_LINE_INFERENCE && line->claim.on && plain &&
                      (line->houses || pm_cells_count(line->cells) == 1);
  if (single || line->kind == PM_LINE_EMPTY)
    assert_reason_shows(scene, line);
  if (line->kind == PM_LINE_ASSUMPTION || line->kind == PM_LINE_INFERENCE)
    g_assert_cmpint(count_numbered(scene, index), >, 0);
  for (guint i = 0; i < line->from->len; i++)
    g_assert_cmpuint(g_array_index(line->from, guint, i), <, index);
  for (guint later = index + 1; later < lines->len; later++)
    g_assert_cmpint(count_numbered(scene, later), ==, 0);
  /* A new case starts from the real board. */
  for (guint i = 0; line->kind == PM_LINE_ASSUMPTION && !line->depth && i < index; i++)
    g_assert_cmpint(count_numbered(scene, i), ==, 0);
}

static void assert_ends_in_next_position(const PmBoard *board, const PmShownStep *shown,
                                         PmProofStyle style) {
  PmScene scene;
  draw(&scene, board, shown, style, pm_shown_step_count_parts(shown, style));
  PmBoard after = *board;
  pm_board_apply(&after, shown->step);
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, board->grid.cells[cell])
      g_assert_cmpint(scene.looks[pm_candidate(cell, digit)].fade < 1, ==,
                      pm_grid_has(&after.grid, cell, digit));
}

static bool check_step(const PmStep *step, const PmBoard *board, gpointer checked) {
  g_autoptr(PmShownStep) shown = pm_shown_step_new(step);
  for (PmProofStyle style = 0; style < PM_N_PROOF_STYLES; style++) {
    const GArray *lines = shown->lines[style];
    for (guint index = 0; index < lines->len; index++) {
      PmScene scene;
      draw(&scene, board, shown, style, index + 1 + PM_STEP_AT_REST);
      check_line(&scene, lines, index);
      assert_ghosts_keep_the_rules(&scene);
    }
    assert_ends_in_next_position(board, shown, style);
    ((guint *)checked)[style] += lines->len;
  }
  return true;
}

static void test_examples(void) {
  guint checked[PM_N_PROOF_STYLES] = {0};
  for (PmTechnique technique = 0; technique < PM_N_TECHNIQUES; technique++) {
    g_autoptr(PmDrill) example = example_of(pm_technique_id(technique));
    const PmBoard board = board_of(example);
    check_step(example->step, &board, checked);
  }
  g_assert_cmpuint(checked[PM_PROOF_WHAT_IF], >, 30);
  g_assert_cmpuint(checked[PM_PROOF_LINKS], >, checked[PM_PROOF_WHAT_IF]);
}

static void test_whole_path(void) {
  g_autoptr(PmDrill) example = example_of("dynamic-forcing-chain");
  const PmBoard board = board_of(example);
  guint checked[PM_N_PROOF_STYLES] = {0};
  g_assert_true(
      pm_explain_path(&board, PM_PATH_SHORT, PM_ALL_TECHNIQUES, check_step, checked, NULL));
  g_assert_cmpuint(checked[PM_PROOF_WHAT_IF], >, 10);
}

static void test_sets_outline_their_own_cells(void) {
  g_autoptr(PmDrill) example = example_of("als-xy-wing");
  const PmBoard board = board_of(example);
  g_autoptr(PmShownStep) shown = pm_shown_step_new(example->step);
  PmScene scene;
  draw(&scene, &board, shown, PM_PROOF_LINKS, PM_STEP_AT_REST);
  g_assert_cmpint(scene.n_outlines, ==, 0);
  g_assert_cmpint(scene.n_sets, ==, 3);
  for (int role = 0; role < 3; role++) {
    const PmSceneSet *set = &scene.sets[role];
    g_assert_true(set->letter == 'A' + role);
    g_assert_true(pm_cells_equal(set->cells, pm_step_cells(example->step, role)));
    for (const PmSceneSet *other = scene.sets; other < set; other++)
      g_assert_true(!pm_cells_overlap(set->cells, other->cells) || set->inset != other->inset);
  }
}

static void test_a_direct_step_is_needed_once(void) {
  g_autoptr(PmDrill) example = example_of("direct-hidden-triple");
  PmBoard board = board_of(example);
  pm_board_apply(&board, example->step);
  const PmCellSet triple = pm_step_cells(example->step, PM_ROLE_FIRST);
  g_assert_cmphex(pm_board_digits(&board, triple), ==,
                  pm_step_digits(example->step, PM_ROLE_FIRST));
  g_assert_cmphex(pm_step_digits(example->step, PM_ROLE_KEY), ==, 0);
}

static void test_repeats_are_dropped(void) {
  const PmGrid full = pm_grid_full();
  PmBoard board;
  pm_board_init_grid(&board, pm_rules_get(PM_STANDARD_RULES), &full);
  PmStep place = {.candidates[PM_ROLE_PLACE].cells[0] = 1};
  PmStep implied = {.candidates[PM_ROLE_REMOVE].cells[8] = 1};
  PmStep more = {.candidates[PM_ROLE_REMOVE].cells[8] = 3};
  PmStep less = {.candidates[PM_ROLE_REMOVE].cells[8] = 2};
  g_autoptr(GPtrArray) steps = g_ptr_array_new();
  g_ptr_array_add(steps, &place);
  g_ptr_array_add(steps, &implied);
  g_ptr_array_add(steps, &more);
  g_ptr_array_add(steps, &less);
  g_assert_cmpuint(pm_drop_repeated_steps(steps, &board), ==, 2);
  g_assert_true(steps->pdata[0] == &place && steps->pdata[1] == &more);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/proofs/examples", test_examples);
  g_test_add_func("/proofs/whole-path", test_whole_path);
  g_test_add_func("/proofs/sets-outline-their-own-cells", test_sets_outline_their_own_cells);
  g_test_add_func("/proofs/a-direct-step-is-needed-once", test_a_direct_step_is_needed_once);
  g_test_add_func("/proofs/repeats-are-dropped", test_repeats_are_dropped);
  return g_test_run();
}
