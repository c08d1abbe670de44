#include "ui/layouts/bench.h"

#include <glib/gi18n.h>

#include "engine/core/error.h"
#include "engine/generate/layout-edit.h"
#include "engine/generate/minimize.h"
#include "ui/common/job.h"
#include "ui/common/objects.h"

struct _PmBench {
  GObject parent_instance;
  GArray *history; /* Of PmLayoutDraft. */
  guint current;
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE(PmBench, pm_bench, G_TYPE_OBJECT)

PmBench *pm_bench_new(const PmLayoutDraft *draft) {
  PmBench *self = g_object_new(PM_TYPE_BENCH, NULL);
  g_array_append_vals(self->history, draft, 1);
  return self;
}

const PmLayoutDraft *pm_bench_get_draft(PmBench *self) {
  return &g_array_index(self->history, PmLayoutDraft, self->current);
}

void pm_bench_stop(PmBench *self) {
  pm_job_cancel(&self->job);
  g_signal_emit_by_name(self, "changed");
}

bool pm_bench_is_busy(PmBench *self) {
  return self->job != NULL;
}

void pm_bench_commit(PmBench *self, const PmLayoutDraft *draft) {
  if (!pm_draft_equal(draft, pm_bench_get_draft(self))) {
    g_array_set_size(self->history, ++self->current);
    g_array_append_vals(self->history, draft, 1);
  }
  pm_bench_stop(self);
}

bool pm_bench_can_step(PmBench *self, int direction) {
  return self->current + direction < self->history->len;
}

void pm_bench_step(PmBench *self, int direction) {
  self->current += direction;
  pm_bench_stop(self);
}

static gpointer read_layout(gpointer input, const PmLimit *limit, GError **error) {
  const PmRecord *record = input;
  const PmLayoutAnalysis analysis = pm_layout_analyse(&record->puzzle.givens);
  const PmLayoutDraft draft = pm_draft_from_record(record, &analysis);
  return g_memdup2(&draft, sizeof draft);
}

static void on_layout_read(gpointer self, gpointer record, gpointer draft, const GError *error) {
  pm_bench_commit(self, draft);
}

void pm_bench_open(PmBench *self, const PmRecord *record) {
  static const PmJobType job = {read_layout, on_layout_read, (GDestroyNotify)pm_record_free,
                                g_free};
  pm_job_start(&self->job, &job, self, pm_record_copy(record));
}

typedef struct {
  PmBenchTask task;
  PmDiagonalOptions options;
  int rating;
  PmPuzzle puzzle; /* Changed in place. */
} Order;

static bool remove_spare_givens(PmPuzzle *puzzle, PmRandom *random, const PmLimit *limit,
                                GError **error) {
  const PmValues before = puzzle->givens;
  if (!pm_drop_spare_clues(puzzle, random, &(PmGeneration){.limit = limit}, error))
    return false;
  if (!pm_values_equal(&before, &puzzle->givens))
    return true;
  g_set_error_literal(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                      _("No given is spare: each one keeps out a second solution"));
  return false;
}

static bool carry_out(Order *order, const PmLimit *limit, GError **error) {
  PmRandom random = pm_random_new(pm_random_fresh_seed(), 0);
  switch (order->task) {
  case PM_BENCH_FILL:
    return pm_diagonal_find(&order->options, &random, &(PmGeneration){.limit = limit},
                            &order->puzzle, error);
  case PM_BENCH_ADD_ANOMALY:
    return pm_layout_add_anomaly(&order->options, &random, limit, &order->puzzle, error);
  case PM_BENCH_REMOVE_SPARE:
    return remove_spare_givens(&order->puzzle, &random, limit, error);
  default:
    return pm_layout_harden(&order->options, order->rating, &random, limit, &order->puzzle, error);
  }
}

/* The result is whether the puzzle now has one solution. */
static gpointer work(gpointer input, const PmLimit *limit, GError **error) {
  Order *order = input;
  if (!carry_out(order, limit, error))
    return NULL;
  const PmGrid grid = pm_puzzle_candidates(&order->puzzle);
  const PmOutcome outcome = pm_solve(pm_puzzle_rules(&order->puzzle), &grid, PM_SOLVER_AUTO, limit);
  return GINT_TO_POINTER(outcome.verdict == PM_VERDICT_UNIQUE);
}

static void on_done(gpointer self, gpointer input, gpointer unique, const GError *error) {
  const Order *order = input;
  PmLayoutDraft draft = *pm_bench_get_draft(self);
  if (!error)
    pm_draft_set_givens(&draft, &order->puzzle.givens);
  pm_bench_commit(self, &draft);
  if (error)
    g_signal_emit_by_name(self, "failed", error->message);
  else if (unique)
    g_signal_emit_by_name(self, "produced");
}

void pm_bench_run(PmBench *self, PmBenchTask task, int max_anomalies, int rating) {
  static const PmJobType job = {work, on_done, g_free};
  const PmLayoutDraft *draft = pm_bench_get_draft(self);
  const Order order = {task,
                       {draft->variants, max_anomalies, draft->layout, draft->blank},
                       rating,
                       pm_draft_puzzle(draft)};
  pm_job_start(&self->job, &job, self, g_memdup2(&order, sizeof order));
  g_signal_emit_by_name(self, "changed");
}

static void finalize(GObject *object) {
  PmBench *self = PM_BENCH(object);
  pm_job_cancel(&self->job);
  g_array_unref(self->history);
  G_OBJECT_CLASS(pm_bench_parent_class)->finalize(object);
}

static void pm_bench_class_init(PmBenchClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  pm_signal_new(klass, "changed", 0);
  pm_signal_new(klass, "produced", 0);
  pm_signal_new(klass, "failed", 1, G_TYPE_STRING);
}

static void pm_bench_init(PmBench *self) {
  self->history = g_array_new(FALSE, FALSE, sizeof(PmLayoutDraft));
}
