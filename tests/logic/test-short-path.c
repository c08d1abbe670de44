/* Short paths, and the truths and proofs of steps. */
#include "engine/generate/graded.h"
#include "engine/logic/chains/chain-wording.h"
#include "engine/logic/eureka.h"
#include "engine/logic/proof-lines.h"
#include "engine/logic/short-path.h"
#include "engine/logic/sweep.h"
#include "tests/chains/checker.h"
#include "tests/logic/fixtures.h"
#include "tests/logic/truth-checker.h"
#include "tests/support/corpus.h"

#define NETS                                                                                       \
  (FIXTURE_BIT(DYNAMIC_FORCING_CHAIN) | FIXTURE_BIT(DYNAMIC_FORCING_CHAIN_PLUS) |                  \
   FIXTURE_BIT(NESTED_FORCING_CHAIN))

/* A path whose steps were checked as they came. */
typedef struct {
  const Fixture *fixture;
  bool solved;
  GPtrArray *steps;
  GArray *truths; /* Of each step. */
  PmTechniqueSet used;
  int hard_steps; /* Beyond the basics. */
  int hard_size;
  int largest;
} Path;

static void path_clear(Path *path) {
  g_ptr_array_unref(path->steps);
  g_array_unref(path->truths);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Path, path_clear)

/* Each line but an assumption cites earlier ones, and the last is the conclusion. */
static void assert_proof_ordered(const PmStep *step) {
  g_autoptr(GArray) proof = pm_step_proof(step);
  g_assert_true(proof->len > 0 || step->wording != &pm_chain_wording);
  for (guint i = 0; i < proof->len; i++) {
    const PmProofLine *line = pm_proof_line(proof, i);
    g_assert_null(strchr(line->text->string->str, '{'));
    g_assert_cmpint(line->from->len == 0, ==, line->kind == PM_LINE_ASSUMPTION);
    for (guint j = 0; j < line->from->len; j++)
      g_assert_cmpuint(g_array_index(line->from, guint, j), <, i);
    g_assert_true(i + 1 < proof->len || line->kind == PM_LINE_CONCLUSION);
  }
}

static bool check_step(const PmStep *step, const PmBoard *before, gpointer data) {
  Path *path = data;
  assert_step_sound(step, before, &path->fixture->solution);
  if (NETS & PM_TECHNIQUE_BIT(step->technique))
    assert_chain_valid(step, before, &path->fixture->solution);
  assert_reasons_true(step, before);
  assert_proof_ordered(step);
  const PmTruths truths = assert_truths_valid(step, before);
  const int size = pm_truths_count(&truths);
  g_ptr_array_add(path->steps, pm_step_copy(step));
  g_array_append_val(path->truths, truths);
  path->used |= PM_TECHNIQUE_BIT(step->technique);
  path->hard_steps += !pm_step_is_basic(step);
  path->hard_size += pm_step_is_basic(step) ? 0 : size;
  path->largest = MAX(path->largest, size);
  return true;
}

static Path follow_within(const Fixture *fixture, PmPathKind kind, PmTechniqueSet techniques,
                          const PmLimit *limit) {
  Path path = {fixture, .steps = g_ptr_array_new_with_free_func((GDestroyNotify)pm_step_free),
               .truths = g_array_new(FALSE, FALSE, sizeof(PmTruths))};
  /* The cap on sizes comes from the path of `explain`, where a direct step only places. */
  path.solved = kind == PM_PATH_SHORT
                    ? pm_explain_path(&fixture->board, kind, techniques, check_step, &path, limit)
                    : pm_explain_among(&fixture->board, techniques, check_step, &path, limit);
  return path;
}

static Path follow(const Fixture *fixture, PmPathKind kind) {
  return follow_within(fixture, kind, PM_ALL_TECHNIQUES, NULL);
}

/* The first from `seed` on whose easiest path has at least so many steps beyond the basics. */
static Fixture hard_fixture(guint64 seed, int hard_steps) {
  for (;; seed++) {
    const Fixture fixture = fixture_pencilmark(PM_STANDARD_RULES, seed, 44);
    PmBoard board = fixture.board;
    if (pm_sweep(&board, PM_SCALE_TECHNIQUES, 79, NULL) ||
        !pm_sweep(&board, PM_SCALE_TECHNIQUES, 89, NULL))
      continue;
    g_auto(Path) path = follow(&fixture, PM_PATH_EASIEST);
    if (path.hard_steps >= hard_steps)
      return fixture;
  }
}

/* Whether the basics and those other steps that their truths still prove solve the puzzle. */
static bool solves_without(const Path *path, guint spare) {
  PmBoard board = path->fixture->board;
  for (guint i = 0; i < path->steps->len; i++) {
    const PmStep *step = path->steps->pdata[i];
    if (i == spare || pm_step_is_basic(step))
      continue;
    pm_sweep(&board, pm_basic_techniques(), PM_NO_CEILING, NULL);
    if (truths_prove(&g_array_index(path->truths, PmTruths, i), step, &board))
      pm_board_apply(&board, step);
  }
  return pm_sweep(&board, pm_basic_techniques(), PM_NO_CEILING, NULL);
}

static int count_spare(const Path *path) {
  int count = 0;
  for (guint i = 0; i < path->steps->len; i++)
    count += !pm_step_is_basic(path->steps->pdata[i]) && solves_without(path, i);
  return count;
}

static void test_shorter(void) {
  const Fixture fixture = hard_fixture(0, 20);
  g_auto(Path) easiest = follow(&fixture, PM_PATH_EASIEST);
  g_auto(Path) path = follow(&fixture, PM_PATH_SHORT);
  g_assert_true(path.solved);
  g_assert_cmpint(3 * path.hard_steps, <=, easiest.hard_steps);
  g_assert_cmpint(2 * path.hard_size, <=, easiest.hard_size);
  g_assert_cmpint(2 * path.largest, <=, 3 * easiest.largest);
  g_assert_cmpint(count_spare(&easiest), >, 0);
  g_assert_cmpint(count_spare(&path), ==, 0);

  g_auto(Path) again = follow(&fixture, PM_PATH_SHORT);
  g_autofree char *text = pm_path_to_eureka(path.steps, true);
  g_autofree char *text_again = pm_path_to_eureka(again.steps, true);
  g_assert_cmpstr(text, ==, text_again);
  g_assert_true(g_str_has_suffix(text, "; stte"));
  g_autofree char *last = g_strdup_printf("\n%d. ", path.hard_steps);
  g_assert_nonnull(strstr(text, last));
}

static void test_within_level(void) {
  for (PmLevel level = PM_LEVEL_HARD; level <= PM_LEVEL_EXPERT; level++)
    for (guint64 index = 0; index < 3; index++) {
      g_autoptr(PmRecord) record = pm_graded(&(PmGradedOptions){.level = level},
                                             &(PmGeneration){.seed = 3, .index = index}, NULL);
      g_autofree char *line = pm_grid_to_line(&record->puzzle.offered);
      const Fixture fixture = fixture_from_line(line);
      g_auto(Path) path = follow(&fixture, PM_PATH_SHORT);
      g_assert_true(path.solved);
      for (guint i = 0; i < path.steps->len; i++)
        g_assert_cmpint(((const PmStep *)path.steps->pdata[i])->rating, <=,
                        pm_level_highest(level));
    }
}

/* With groups left out, nets have to be nested sooner. */
static void test_nested(void) {
  const PmTechniqueSet techniques =
      PM_SINGLES | FIXTURE_BIT(DYNAMIC_FORCING_CHAIN) | FIXTURE_BIT(NESTED_FORCING_CHAIN);
  for (guint64 seed = 0;; seed++) {
    const Fixture fixture = fixture_pencilmark(PM_STANDARD_RULES, seed, 44);
    PmBoard board = fixture.board;
    if (pm_sweep(&board, techniques & ~FIXTURE_BIT(NESTED_FORCING_CHAIN), PM_NO_CEILING, NULL))
      continue;
    g_auto(Path) path = follow_within(&fixture, PM_PATH_SHORT, techniques, NULL);
    g_assert_true(path.solved && (path.used & FIXTURE_BIT(NESTED_FORCING_CHAIN)));
    g_autofree char *text = pm_path_to_eureka(path.steps, true);
    g_assert_nonnull(strstr(text, " empty] -> "));
    return;
  }
}

static void test_without(void) {
  const Fixture fixture = hard_fixture(0, 1);
  const PmTechniqueSet some = pm_basic_techniques() | FIXTURE_BIT(DYNAMIC_FORCING_CHAIN);
  g_auto(Path) path = follow_within(&fixture, PM_PATH_SHORT, some, NULL);
  g_assert_true(path.solved && !(path.used & ~some));
  g_auto(Path) stuck = follow_within(&fixture, PM_PATH_SHORT, pm_basic_techniques(), NULL);
  g_assert_true(!stuck.solved && stuck.hard_steps == 0);
}

/* Whenever the deadline falls, the steps that there are hold. */
static void test_limits(void) {
  const Fixture fixture = hard_fixture(0, 1);
  for (int milliseconds = 1; milliseconds < 300; milliseconds *= 4) {
    const PmLimit limit = pm_limit_new(NULL, milliseconds / 1000.0);
    g_auto(Path) path = follow_within(&fixture, PM_PATH_SHORT, PM_ALL_TECHNIQUES, &limit);
    PmBoard board = fixture.board;
    for (guint i = 0; i < path.steps->len; i++)
      pm_board_apply(&board, path.steps->pdata[i]);
    g_assert_cmpint(path.solved, ==, pm_board_solved(&board));
  }
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);
  const PmLimit limit = pm_limit_new(cancellable, 0);
  g_auto(Path) path = follow_within(&fixture, PM_PATH_SHORT, PM_ALL_TECHNIQUES, &limit);
  g_assert_true(!path.solved && path.steps->len == 0);
}

static void test_hints(void) {
  const Fixture fixture = hard_fixture(0, 20);
  g_auto(Path) easiest = follow(&fixture, PM_PATH_EASIEST);
  int hard_steps = 0;
  for (PmBoard board = fixture.board; !pm_board_solved(&board);) {
    g_autoptr(PmStep) step = pm_leading_step(&board, PM_ALL_TECHNIQUES, NULL);
    assert_step_sound(step, &board, &fixture.solution);
    assert_truths_valid(step, &board);
    hard_steps += !pm_step_is_basic(step);
    pm_board_apply(&board, step);
  }
  g_assert_cmpint(hard_steps, <, easiest.hard_steps);
}

static bool spoil_step(const PmStep *step, const PmBoard *before, gpointer data) {
  Path *path = data;
  if (pm_step_assumes_uniqueness(step))
    return true;
  const PmTruths truths = pm_step_truths(step, before);
  g_assert_false(truths_prove(&(PmTruths){0}, step, before));
  /* A pattern's truths are the fewest that will do. */
  if (step->wording != &pm_chain_wording)
    PM_FOR_EACH_TRUTH (truth, &truths) {
      PmTruths fewer = truths;
      pm_truths_remove(&fewer, truth);
      g_assert_false(truths_prove(&fewer, step, before));
      path->hard_size += !pm_step_is_basic(step);
    }
  PmStep wrong = *step;
  const int cell = pm_cells_first(before->open);
  pm_grid_add(&wrong.candidates[PM_ROLE_REMOVE], cell, path->fixture->solution.cells[cell]);
  g_assert_false(truths_prove(&truths, &wrong, before));
  return true;
}

static void test_checker_rejects(void) {
  const Fixture fixture = hard_fixture(0, 20);
  Path path = {&fixture};
  g_assert_true(pm_explain(&fixture.board, spoil_step, &path, NULL));
  g_assert_cmpint(path.hard_size, >, 0);
}

/* Every step on offer once the basics are done, and both paths. Returns the short one's count. */
static int check_puzzle(const Fixture *fixture) {
  PmBoard board = fixture->board;
  pm_sweep(&board, pm_basic_techniques(), PM_NO_CEILING, NULL);
  g_autoptr(GPtrArray) steps =
      pm_all_steps(&board, PM_ALL_TECHNIQUES & ~NETS & ~FIXTURE_BIT(TRIAL), NULL);
  for (guint i = 0; i < steps->len; i++) {
    assert_truths_valid(steps->pdata[i], &board);
    assert_proof_ordered(steps->pdata[i]);
  }
  g_auto(Path) easiest = follow(fixture, PM_PATH_EASIEST);
  g_auto(Path) path = follow(fixture, PM_PATH_SHORT);
  g_assert_true(path.solved);
  g_assert_cmpint(2 * path.largest, <=, 3 * easiest.largest);
  return path.hard_steps;
}

static void test_seeded(gconstpointer data) {
  const PmVariants variants = fixture_variants(GPOINTER_TO_INT(data));
  const int further_rules = pm_count_nine(variants.flags) + pm_count_nine(variants.chess_moves);
  const int seeds = g_test_slow() ? 150 : 1;
  int puzzles = 0;
  int hard_steps = 0;
  for (int seed = 0; seed < 20 * seeds && (puzzles < seeds || !hard_steps); seed++) {
    const Fixture fixture =
        seed % 4 == 3 ? fixture_classic(variants, seed)
                      : fixture_pencilmark(variants, seed, 38 + seed % 4 * 3 + 5 * further_rules);
    PmBoard board = fixture.board;
    if (!pm_sweep(&board, PM_SCALE_TECHNIQUES, g_test_slow() ? 89 : 73, NULL))
      continue;
    hard_steps += check_puzzle(&fixture);
    puzzles++;
  }
  g_assert_cmpint(puzzles, >=, seeds);
  g_test_message("%d puzzles, %d short steps beyond the basics", puzzles, hard_steps);
}

static void test_corpus(gconstpointer name) {
  g_auto(GStrv) lines = corpus_lines(name);
  for (guint i = 0; lines && i < g_strv_length(lines); i += g_strv_length(lines) / 12 + 1) {
    const Fixture fixture = fixture_from_line(lines[i]);
    check_puzzle(&fixture);
  }
}

int main(int argc, char **argv) {
  static const char *const files[] = {"pencilmark/size-2.txt", "pencilmark/rated.txt",
                                      "pencilmark/rectangle-traps.txt", "classic/rated.txt"};
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/short-path/shorter", test_shorter);
  g_test_add_func("/short-path/within-level", test_within_level);
  g_test_add_func("/short-path/nested", test_nested);
  g_test_add_func("/short-path/without", test_without);
  g_test_add_func("/short-path/limits", test_limits);
  g_test_add_func("/short-path/hints", test_hints);
  g_test_add_func("/short-path/checker-rejects", test_checker_rejects);
  for (int i = 0; i < N_FIXTURE_RULES; i++) {
    g_autofree char *path = g_strdup_printf("/short-path/seeded/%d", i);
    g_test_add_data_func(path, GINT_TO_POINTER(i), test_seeded);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(files) && g_test_slow(); i++) {
    g_autofree char *path = g_strconcat("/short-path/corpus/", files[i], NULL);
    g_test_add_data_func(path, files[i], test_corpus);
  }
  return g_test_run();
}
