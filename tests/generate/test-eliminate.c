#include "engine/core/error.h"
#include "engine/generate/eliminate.h"
#include "engine/generate/minimize.h"
#include "engine/generate/needed-rules.h"
#include "engine/jobs/batch.h"

static PmRecord *generate(const PmEliminateOptions *options, const PmGeneration *generation) {
  g_autoptr(GError) error = NULL;
  PmRecord *record = pm_eliminate(options, generation, &error);
  g_assert_no_error(error);
  return record;
}

static PmVerdict verdict_of(const PmPuzzle *puzzle) {
  return pm_solve(pm_puzzle_rules(puzzle), &puzzle->offered, PM_SOLVER_AUTO, NULL).verdict;
}

static void check_puzzle(PmVariants variants, int min_size, int index) {
  /* Three variants together leave few solutions, so the usual warm-up takes many attempts. */
  const int warm_up = variants.flags == PM_VARIANT_ALL ? 130 : PM_ELIMINATE_WARM_UP;
  g_autoptr(PmRecord) record = generate(&(PmEliminateOptions){variants, min_size, warm_up},
                                        &(PmGeneration){.seed = 7, .index = index});
  const PmPuzzle *puzzle = &record->puzzle;
  const PmRules *rules = pm_rules_get(variants);
  g_assert_true(pm_variants_equal(puzzle->variants, variants));
  g_assert_cmpint(pm_solve(rules, &puzzle->offered, PM_SOLVER_DLX, NULL).verdict, ==,
                  PM_VERDICT_UNIQUE);
  g_assert_cmpint(pm_rules_min_size(rules, &puzzle->offered), >=, min_size);
  g_assert_cmpint(pm_grid_count(&puzzle->offered), <=, PM_CANDIDATES - warm_up);
  g_assert_cmpstr(record->origin.method, ==, "eliminate");
  g_assert_cmpint(record->origin.version, ==, pm_version_under(variants, PM_ELIMINATE_VERSION));
  g_assert_cmpuint(record->origin.seed, ==, 7);
  g_assert_cmpuint(record->origin.index, ==, index);
}

static void test_unique_and_large_enough(void) {
  for (int index = 0; index < (g_test_thorough() ? 20 : 1); index++) {
    for (int min_size = 2; min_size <= 4; min_size++)
      check_puzzle(PM_STANDARD_RULES, min_size, index);
    for (PmVariantFlags flags = 1; flags <= PM_VARIANT_ALL; flags++)
      check_puzzle(pm_variants_of(flags), 2 + flags % 2, index);
  }
}

/* Holds each event to the method's definition, with a fresh search and no short cut. */
typedef struct {
  PmEliminateOptions options;
  PmPuzzle board;
  PmGrid tried;
  int counts[PM_GENERATOR_FINISHED + 1];
} Referee;

static bool keeps_size_limit(const Referee *referee, const PmPuzzle *puzzle) {
  return pm_rules_min_size(pm_puzzle_rules(puzzle), &puzzle->offered) >= referee->options.min_size;
}

static void judge_move(Referee *referee, const PmGeneratorEvent *event) {
  const int cell = pm_candidate_cell(event->candidate);
  const int digit = pm_candidate_digit(event->candidate);
  g_assert_false(pm_grid_has(&referee->tried, cell, digit));
  pm_grid_add(&referee->tried, cell, digit);

  PmPuzzle without = referee->board;
  pm_grid_remove(&without.offered, cell, digit);
  g_assert_cmpint(keeps_size_limit(referee, &without), ==, event->kind != PM_GENERATOR_GUARDED);
  const int n_removed = PM_CANDIDATES - pm_grid_count(&without.offered);
  if (event->kind == PM_GENERATOR_GUARDED) {
    g_assert_true(event->constraint.cell == cell || event->constraint.digit == digit);
  } else if (n_removed >= referee->options.warm_up) {
    g_assert_cmpint(verdict_of(&without) == PM_VERDICT_NONE, ==,
                    event->kind == PM_GENERATOR_RETURNED);
    if (n_removed > referee->options.warm_up)
      g_assert_cmpint(verdict_of(&referee->board), ==, PM_VERDICT_MULTIPLE);
  }
  if (event->kind == PM_GENERATOR_REMOVED)
    referee->board = without;
}

static void judge(const PmGeneratorEvent *event, void *data) {
  Referee *referee = data;
  referee->counts[event->kind]++;
  if (event->kind == PM_GENERATOR_RESTARTED) {
    referee->board.offered = pm_grid_full();
    referee->tried = (PmGrid){0};
  } else if (event->kind == PM_GENERATOR_FINISHED) {
    g_assert_cmpint(verdict_of(&referee->board), ==, PM_VERDICT_UNIQUE);
  } else {
    judge_move(referee, event);
  }
  g_assert_true(pm_puzzle_equal(&event->puzzle, &referee->board));
}

static void test_events_follow_the_method(void) {
  Referee referee = {.options = {.min_size = 3, .warm_up = 325}};
  PmProgress progress = {0};
  for (int index = 0; index < 3; index++) {
    referee.board.offered = pm_grid_full();
    referee.tried = (PmGrid){0};
    g_autoptr(PmRecord) watched =
        generate(&referee.options, &(PmGeneration){1, index, .progress = &progress,
                                                   .observer = judge, .observer_data = &referee});
    g_autoptr(PmRecord) unwatched = generate(&referee.options, &(PmGeneration){1, index});
    g_assert_true(pm_puzzle_equal(&watched->puzzle, &referee.board));
    g_assert_true(pm_puzzle_equal(&watched->puzzle, &unwatched->puzzle));
  }
  g_assert_cmpint(referee.counts[PM_GENERATOR_GUARDED], >, 0);
  g_assert_cmpint(referee.counts[PM_GENERATOR_RETURNED], >, 0);
  g_assert_cmpint(referee.counts[PM_GENERATOR_RESTARTED], >, 0);
  g_assert_cmpint(referee.counts[PM_GENERATOR_RESTARTED], ==, pm_progress_read(&progress).restarts);
  g_assert_cmpint(referee.counts[PM_GENERATOR_FINISHED], ==, 3);
  g_assert_cmpfloat(pm_progress_fraction(&progress), ==, 1);
}

typedef struct {
  PmGeneration generation;
  PmRecord *record;
} Job;

typedef struct {
  Job jobs[6];
  gsize n_taken;
  PmSolver solver;
  GChecksum *checksum;
} Series;

static void *next_job(void *data) {
  Series *series = data;
  if (series->n_taken == G_N_ELEMENTS(series->jobs))
    return NULL;
  series->jobs[series->n_taken].generation = (PmGeneration){2006, series->n_taken, series->solver};
  return &series->jobs[series->n_taken++];
}

static void run_job(void *item, void *data) {
  Job *job = item;
  PmEliminateOptions options = PM_ELIMINATE_DEFAULTS;
  options.minimal = job->generation.index == 0;
  options.variants =
      job->generation.index == 1 ? pm_variants_of(PM_VARIANT_DISJOINT) : PM_STANDARD_RULES;
  job->record = generate(&options, &job->generation);
}

static bool sum_job(void *item, void *data) {
  const Job *job = item;
  const Series *series = data;
  g_autofree char *line = pm_grid_to_line(&job->record->puzzle.offered);
  g_checksum_update(series->checksum, (const guchar *)line, -1);
  pm_record_free(job->record);
  return true;
}

/* If this sum has to change, so does PM_ELIMINATE_VERSION. */
static void test_seed_means_one_puzzle(void) {
  for (int run = 0; run < 3; run++) {
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
    Series series = {.solver = run == 1 ? PM_SOLVER_DLX : PM_SOLVER_AUTO, .checksum = checksum};
    g_assert_true(pm_batch_run(&(PmBatch){next_job, run_job, sum_job, NULL, &series, 1 + run}));
    g_assert_cmpstr(g_checksum_get_string(checksum), ==, "da7c193eb32c34ab78698a908dd9fa81");
  }
}

static void test_minimal_option(void) {
  PmEliminateOptions options = PM_ELIMINATE_DEFAULTS;
  g_autoptr(PmRecord) plain = generate(&options, &(PmGeneration){.seed = 3});
  options.minimal = true;
  g_autoptr(PmRecord) record = generate(&options, &(PmGeneration){.seed = 3});
  const PmGrid lost = pm_grid_difference(&plain->puzzle.offered, &record->puzzle.offered);
  g_assert_cmpint(pm_grid_count(&lost), ==, 0);
  bool minimal = false;
  g_assert_true(pm_check_minimal(&record->puzzle, PM_SOLVER_AUTO, NULL, &minimal, NULL));
  g_assert_true(minimal);
}

static void assert_fails(const PmEliminateOptions *options, const PmGeneration *generation,
                         GQuark domain, int code) {
  g_autoptr(GError) error = NULL;
  g_assert_null(pm_eliminate(options, generation, &error));
  g_assert_error(error, domain, code);
}

static void test_bad_options(void) {
  static const PmEliminateOptions invalid[] = {{.min_size = 1},
                                               {.min_size = 5},
                                               {.min_size = 2, .warm_up = -1},
                                               {.min_size = 4, .warm_up = 406}};
  for (gsize i = 0; i < G_N_ELEMENTS(invalid); i++)
    assert_fails(&invalid[i], &(PmGeneration){0}, PM_ERROR, PM_ERROR_INVALID);
  assert_fails(&(PmEliminateOptions){.min_size = 4, .warm_up = 405}, &(PmGeneration){0}, PM_ERROR,
               PM_ERROR_IMPOSSIBLE);
}

static void cancel_once(const PmGeneratorEvent *event, void *cancellable) {
  g_assert_false(g_cancellable_is_cancelled(cancellable));
  g_cancellable_cancel(cancellable);
}

static void test_limit(void) {
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  const PmLimit limit = pm_limit_new(cancellable, 0), past = {.deadline = 1};
  assert_fails(
      &PM_ELIMINATE_DEFAULTS,
      &(PmGeneration){.limit = &limit, .observer = cancel_once, .observer_data = cancellable},
      G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_fails(&PM_ELIMINATE_DEFAULTS, &(PmGeneration){.limit = &past}, PM_ERROR,
               PM_ERROR_TIMED_OUT);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/eliminate/unique-and-large-enough", test_unique_and_large_enough);
  g_test_add_func("/eliminate/events-follow-the-method", test_events_follow_the_method);
  g_test_add_func("/eliminate/minimal-option", test_minimal_option);
  g_test_add_func("/eliminate/bad-options", test_bad_options);
  g_test_add_func("/eliminate/limit", test_limit);
  g_test_add_func("/eliminate/seed-means-one-puzzle", test_seed_means_one_puzzle);
  return g_test_run();
}
