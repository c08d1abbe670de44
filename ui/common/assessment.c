#include "ui/common/assessment.h"

#include <glib/gi18n.h>

#include "engine/logic/path.h"
#include "ui/common/job.h"
#include "ui/common/objects.h"

typedef struct {
  PmPuzzle puzzle;
  double seconds;
} Question;

struct _PmAssessment {
  GObject parent_instance;
  GCancellable *job;
  PmOutcome outcome;
  bool rated;
  PmRating rating;
  int effort;
};

G_DEFINE_FINAL_TYPE(PmAssessment, pm_assessment, G_TYPE_OBJECT)

static gpointer solve(gpointer input, const PmLimit *limit, GError **error) {
  const Question *question = input;
  const PmLimit timed = pm_limit_new(limit->cancellable, question->seconds);
  const PmGrid grid = pm_puzzle_candidates(&question->puzzle);
  const PmOutcome outcome =
      pm_solve(pm_puzzle_rules(&question->puzzle), &grid, PM_SOLVER_AUTO, &timed);
  return g_memdup2(&outcome, sizeof outcome);
}

static PmBoard unique_board(const Question *question) {
  PmBoard board;
  pm_board_init(&board, &question->puzzle, NULL);
  board.unique = true;
  return board;
}

static gpointer rate(gpointer input, const PmLimit *limit, GError **error) {
  const Question *question = input;
  const PmLimit timed = pm_limit_new(limit->cancellable, question->seconds);
  const PmBoard board = unique_board(question);
  const PmRating rating = pm_rate(&board, PM_NO_CEILING, &timed);
  return g_memdup2(&rating, sizeof rating);
}

static gpointer sum_effort(gpointer input, const PmLimit *limit, GError **error) {
  const Question *question = input;
  const PmLimit timed = pm_limit_new(limit->cancellable, question->seconds);
  const PmBoard board = unique_board(question);
  const PmPathSummary summary = pm_summarize_path(&board, &timed);
  return GINT_TO_POINTER(summary.solved ? summary.effort : 0);
}

/* `job` is the next stage, or NULL after the last. */
static void go_on(PmAssessment *self, const PmJobType *job, const Question *question) {
  if (job)
    pm_job_start(&self->job, job, self, g_memdup2(question, sizeof *question));
  g_signal_emit_by_name(self, "changed");
}

static void on_summed(gpointer owner, gpointer question, gpointer effort, const GError *error) {
  PM_ASSESSMENT(owner)->effort = GPOINTER_TO_INT(effort);
  go_on(owner, NULL, NULL);
}

static void on_rated(gpointer owner, gpointer question, gpointer rating, const GError *error) {
  static const PmJobType job = {sum_effort, on_summed, g_free};
  PmAssessment *self = owner;
  self->rated = true;
  self->rating = *(const PmRating *)rating;
  go_on(self, self->rating.kind == PM_RATING_EXACT ? &job : NULL, question);
}

static void on_solved(gpointer owner, gpointer question, gpointer outcome, const GError *error) {
  static const PmJobType job = {rate, on_rated, g_free, g_free};
  PmAssessment *self = owner;
  self->outcome = *(const PmOutcome *)outcome;
  go_on(self, self->outcome.verdict == PM_VERDICT_UNIQUE ? &job : NULL, question);
}

void pm_assessment_start(PmAssessment *self, const PmPuzzle *puzzle, double seconds) {
  static const PmJobType job = {solve, on_solved, g_free, g_free};
  self->outcome = (PmOutcome){PM_VERDICT_UNKNOWN};
  self->rated = false;
  self->effort = 0;
  go_on(self, &job, &(Question){*puzzle, seconds});
}

const PmRating *pm_assessment_get_rating(PmAssessment *self) {
  return self->rated ? &self->rating : NULL;
}

int pm_assessment_get_effort(PmAssessment *self) {
  return self->effort;
}

void pm_assessment_stop(PmAssessment *self) {
  pm_job_cancel(&self->job);
}

bool pm_assessment_is_busy(PmAssessment *self) {
  return self->job != NULL;
}

const PmOutcome *pm_assessment_get_outcome(PmAssessment *self) {
  return &self->outcome;
}

const char *pm_assessment_describe(PmAssessment *self) {
  switch (self->outcome.verdict) {
  case PM_VERDICT_UNIQUE:
    return _("One solution");
  case PM_VERDICT_MULTIPLE:
    return _("Several solutions");
  case PM_VERDICT_NONE:
    return _("No solution");
  default:
    return _("Solutions not known yet");
  }
}

static void dispose(GObject *object) {
  pm_assessment_stop(PM_ASSESSMENT(object));
  G_OBJECT_CLASS(pm_assessment_parent_class)->dispose(object);
}

static void pm_assessment_class_init(PmAssessmentClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_signal_new(klass, "changed", 0);
}

static void pm_assessment_init(PmAssessment *self) {
}
