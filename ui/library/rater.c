#include "ui/library/rater.h"

#include "ui/common/job.h"
#include "ui/common/objects.h"
#include "ui/library/library.h"
#include "ui/session/session.h"

enum {
  PUZZLE_SECONDS = 5,
  TURN_MS = 300,
  MOST_IN_A_TURN = 2000,
  WATCHED_REST_MS = 30,
  UNWATCHED_REST_MS = 2000,
};

struct _PmRater {
  GObject parent_instance;
  GPtrArray *lists[PM_N_RATE_LISTS];
  guint done[PM_N_RATE_LISTS]; /* The entries before this index are graded. */
  GCancellable *job;
  guint timer;
  bool watched;
  bool unsaved;
};

G_DEFINE_FINAL_TYPE(PmRater, pm_rater, G_TYPE_OBJECT)

typedef struct {
  PmGrades *grades;
  GPtrArray *entries;
} Turn;

static void free_turn(gpointer turn) {
  g_ptr_array_unref(((Turn *)turn)->entries);
  g_free(turn);
}

static bool needs_grade(PmGrades *grades, const PmEntry *entry) {
  PmGrade grade;
  return entry->record && !pm_grades_get(grades, entry->key, &grade);
}

static gpointer take_turn(gpointer input, const PmLimit *limit, GError **error) {
  const Turn *turn = input;
  const PmLimit whole = pm_limit_new(limit->cancellable, TURN_MS / 1000.0);
  for (guint i = 0; i < turn->entries->len && !pm_limit_reached(&whole); i++) {
    const PmEntry *entry = turn->entries->pdata[i];
    if (!needs_grade(turn->grades, entry))
      continue;
    const PmLimit single = pm_limit_new(limit->cancellable, PUZZLE_SECONDS);
    const PmGrade grade = pm_grade_puzzle(&entry->record->puzzle, &single);
    if (!pm_limit_reached(limit))
      pm_grades_set(turn->grades, entry->key, &grade);
  }
  pm_grades_save(turn->grades);
  return NULL;
}

static void skip_graded(PmRater *self) {
  PmGrades *grades = pm_library_get_grades(pm_library_get_default());
  for (int list = 0; list < PM_N_RATE_LISTS; list++) {
    const GPtrArray *entries = self->lists[list];
    while (entries && self->done[list] < entries->len &&
           !needs_grade(grades, entries->pdata[self->done[list]]))
      self->done[list]++;
  }
}

static void schedule(PmRater *self);

static void on_turn_taken(gpointer owner, gpointer turn, gpointer result, const GError *error) {
  skip_graded(owner);
  schedule(owner);
  g_signal_emit_by_name(owner, "graded");
}

static void begin_turn(gpointer data) {
  static const PmJobType job = {take_turn, on_turn_taken, free_turn};
  PmRater *self = data;
  self->timer = 0;
  g_autoptr(GPtrArray) next = pm_entries_new();
  for (int list = 0; list < PM_N_RATE_LISTS; list++) {
    const GPtrArray *entries = self->lists[list];
    for (guint i = self->done[list]; entries && i < entries->len && next->len < MOST_IN_A_TURN; i++)
      g_ptr_array_add(next, pm_entry_ref(entries->pdata[i]));
  }
  if (!next->len && !self->unsaved)
    return;
  self->unsaved = false;
  Turn *turn = g_new(Turn, 1);
  *turn = (Turn){pm_library_get_grades(pm_library_get_default()), g_steal_pointer(&next)};
  pm_job_start(&self->job, &job, self, turn);
}

static void schedule(PmRater *self) {
  if (!self->timer && !self->job)
    self->timer =
        g_timeout_add_once(self->watched ? WATCHED_REST_MS : UNWATCHED_REST_MS, begin_turn, self);
}

void pm_rater_set_list(PmRater *self, PmRateList list, GPtrArray *entries) {
  g_ptr_array_ref(entries);
  g_clear_pointer(&self->lists[list], g_ptr_array_unref);
  self->lists[list] = entries;
  self->done[list] = 0;
  skip_graded(self);
  schedule(self);
}

void pm_rater_set_watched(PmRater *self, bool watched) {
  self->watched = watched;
  g_clear_handle_id(&self->timer, g_source_remove);
  schedule(self);
}

guint pm_rater_count_done(PmRater *self, PmRateList list) {
  return self->done[list];
}

/* The game being played is rated anyway, and with more patience. */
static void on_assessed(PmRater *self, PmAssessment *assessment) {
  const PmGame *game = pm_session_get_game(pm_session_get_default());
  const PmRating *rating = pm_assessment_get_rating(assessment);
  if (!game || !rating || rating->kind == PM_RATING_CUT_SHORT)
    return;
  PmGrades *grades = pm_library_get_grades(pm_library_get_default());
  const guint64 key = pm_puzzle_key(pm_game_puzzle(game));
  PmGrade known;
  if (pm_grades_get(grades, key, &known) && pm_grade_has_level(&known))
    return;
  pm_grades_set(grades, key, &(PmGrade){PM_VERDICT_UNIQUE, *rating});
  self->unsaved = true;
  schedule(self);
}

static void finalize(GObject *object) {
  PmRater *self = PM_RATER(object);
  pm_job_cancel(&self->job);
  g_clear_handle_id(&self->timer, g_source_remove);
  for (int list = 0; list < PM_N_RATE_LISTS; list++)
    g_clear_pointer(&self->lists[list], g_ptr_array_unref);
  G_OBJECT_CLASS(pm_rater_parent_class)->finalize(object);
}

static void pm_rater_class_init(PmRaterClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  pm_signal_new(klass, "graded", 0);
}

static void pm_rater_init(PmRater *self) {
  pm_connect(pm_session_get_assessment(pm_session_get_default()), "changed", on_assessed, self);
}
