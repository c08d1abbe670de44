#include "ui/common/assessment.h"

#include "ui/common/objects.h"
#include "ui/render/grade-words.h"

struct _PmAssessment {
  GObject parent_instance;
  PmRatings *ratings;
  PmRatingRequest request;
};

G_DEFINE_FINAL_TYPE(PmAssessment, pm_assessment, G_TYPE_OBJECT)

PmAssessment *pm_assessment_new(PmRatings *ratings, PmPriority priority) {
  PmAssessment *self = g_object_new(PM_TYPE_ASSESSMENT, "ratings", ratings, NULL);
  self->request.priority = priority;
  return self;
}

static void emit_changed(gpointer self) {
  g_signal_emit_by_name(self, "changed");
}

void pm_assessment_start(PmAssessment *self, const PmPuzzle *puzzle, double seconds) {
  self->request.puzzle = *puzzle;
  self->request.seconds = seconds;
  self->request.stage = PM_GRADE_VERDICT;
  if (self->ratings)
    pm_ratings_submit(self->ratings, &self->request);
  emit_changed(self);
}

void pm_assessment_stop(PmAssessment *self) {
  pm_ratings_withdraw(&self->request);
  self->request.stage = PM_GRADE_COMPLETE;
}

bool pm_assessment_is_busy(PmAssessment *self) {
  return self->request.stage != PM_GRADE_COMPLETE;
}

const PmOutcome *pm_assessment_get_outcome(PmAssessment *self) {
  return &self->request.outcome;
}

const PmRating *pm_assessment_get_rating(PmAssessment *self) {
  const PmRatingRequest *request = &self->request;
  const bool known = request->outcome.verdict == PM_VERDICT_UNIQUE &&
                     request->stage > PM_GRADE_RATING && pm_grade_is_rated(&request->grade);
  return known ? &request->grade.rating : NULL;
}

const PmDepth *pm_assessment_get_depth(PmAssessment *self) {
  const PmGrade *grade = &self->request.grade;
  return pm_assessment_get_rating(self) && pm_grade_has_depth(grade) ? &grade->depth : NULL;
}

int pm_assessment_get_effort(PmAssessment *self) {
  return self->request.grade.effort;
}

const char *pm_assessment_describe(PmAssessment *self) {
  return pm_label_verdict(self->request.outcome.verdict);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  PmAssessment *self = PM_ASSESSMENT(object);
  const bool busy = pm_assessment_is_busy(self);
  if (g_set_object(&self->ratings, g_value_get_object(value)) && self->ratings && busy)
    pm_ratings_submit(self->ratings, &self->request);
}

static void dispose(GObject *object) {
  PmAssessment *self = PM_ASSESSMENT(object);
  pm_assessment_stop(self);
  g_clear_object(&self->ratings);
  G_OBJECT_CLASS(pm_assessment_parent_class)->dispose(object);
}

static void pm_assessment_class_init(PmAssessmentClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->set_property = set_property;
  object_class->dispose = dispose;
  g_object_class_install_property(
      object_class, 1,
      g_param_spec_object("ratings", NULL, NULL, PM_TYPE_RATINGS, G_PARAM_WRITABLE));
  pm_signal_new(klass, "changed", 0);
}

static void pm_assessment_init(PmAssessment *self) {
  self->request =
      (PmRatingRequest){.changed = emit_changed, .owner = self, .stage = PM_GRADE_COMPLETE};
}
