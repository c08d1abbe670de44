#include "ui/common/ratings.h"

#include <string.h>

#include "ui/common/job.h"
#include "ui/common/objects.h"

enum {
  TURN_MS = 300,
  MOST_IN_A_TURN = 2000,
  WATCHED_REST_MS = 30,
  UNWATCHED_REST_MS = 2000,
};

/* The lists are gone through in this order, each as far as a stage. */
static const struct {
  PmRateList list;
  PmGradeStage stage;
} passes[] = {
    {PM_RATE_IN_VIEW, PM_GRADE_RATING},    {PM_RATE_IN_VIEW, PM_GRADE_EFFORT},
    {PM_RATE_FINISHED, PM_GRADE_RATING},   {PM_RATE_UNFINISHED, PM_GRADE_RATING},
    {PM_RATE_COLLECTION, PM_GRADE_RATING}, {PM_RATE_FINISHED, PM_GRADE_EFFORT},
    {PM_RATE_UNFINISHED, PM_GRADE_EFFORT}, {PM_RATE_COLLECTION, PM_GRADE_EFFORT},
};

struct _PmRatings {
  GObject parent_instance;
  PmGrades *grades;
  int n_workers;
  GList *requests; /* The newest first. */
  GPtrArray *lists[PM_N_RATE_LISTS];
  /* The entries before this index have had their brief try at the stage. */
  guint done[PM_N_RATE_LISTS][PM_GRADE_COMPLETE];
  bool watched;
  guint rest; /* The timer before the next turn. */
  GCancellable *turn;
  PmPatience turn_patience;
  GCancellable *saving;
};

G_DEFINE_FINAL_TYPE(PmRatings, pm_ratings, G_TYPE_OBJECT)

static void schedule(PmRatings *self);
static void save(PmRatings *self);

static gpointer write_grades(gpointer grades, const PmLimit *limit, GError **error) {
  pm_grades_save(grades);
  return NULL;
}

static void on_saved(gpointer self, gpointer grades, gpointer unused, const GError *error) {
  save(self);
}

/* A job of its own, because it may have to wait for the folder's lock. */
static void save(PmRatings *self) {
  static const PmJobType job = {write_grades, on_saved, (GDestroyNotify)pm_grades_unref};
  if (!self->saving && !pm_grades_are_saved(self->grades))
    pm_job_start(&self->saving, &job, self, pm_grades_ref(self->grades));
}

static void end_job(PmRatings *self) {
  save(self);
  schedule(self);
  g_signal_emit_by_name(self, "graded");
}

typedef struct {
  PmGrades *grades;
  PmRatingRequest request; /* The worker's copy. */
} Stage;

static void free_stage(gpointer stage) {
  pm_grades_unref(((Stage *)stage)->grades);
  g_free(stage);
}

static gpointer run_stage(gpointer input, const PmLimit *limit, GError **error) {
  Stage *stage = input;
  PmRatingRequest *request = &stage->request;
  const PmGrading grading = {stage->grades, request->seconds, limit->cancellable,
                             .threads = (int)g_get_num_processors()};
  if (request->stage == PM_GRADE_VERDICT) {
    request->outcome = pm_grade_solve(&request->grade, &request->puzzle, &grading);
  } else {
    pm_grades_load(stage->grades);
    pm_grade_improve(&request->grade, &request->puzzle, request->stage, &grading);
  }
  return NULL;
}

static void on_stage_run(gpointer owner, gpointer input, gpointer unused, const GError *error) {
  PmRatingRequest *request = owner;
  const PmRatingRequest *result = &((const Stage *)input)->request;
  g_autoptr(PmRatings) self = g_object_ref(request->queue);
  request->outcome = result->outcome;
  request->grade = result->grade;

  const PmGradeStage next = pm_grade_next_stage(&request->grade);
  const PmGradeStage last =
      request->priority == PM_PRIORITY_SHOWN ? PM_GRADE_EFFORT : PM_GRADE_RATING;
  if (request->outcome.verdict == PM_VERDICT_UNIQUE && next > request->stage &&
      pm_grade_can_improve(&request->grade, last, request->seconds))
    request->stage = next;
  else
    pm_ratings_withdraw(request);
  request->changed(request->owner);
  end_job(self);
}

typedef struct {
  PmGrades *grades;
  GPtrArray *entries;
  PmPatience patience;
  PmGradeStage stage;
} Turn;

static void free_turn(gpointer data) {
  Turn *turn = data;
  pm_grades_unref(turn->grades);
  g_ptr_array_unref(turn->entries);
  g_free(turn);
}

static gpointer take_turn(gpointer input, const PmLimit *limit, GError **error) {
  const Turn *turn = input;
  pm_grades_load(turn->grades);
  const PmGrading grading = {turn->grades, turn->patience, limit->cancellable};
  const PmLimit whole = pm_limit_new(limit->cancellable, TURN_MS / 1000.0);
  for (guint i = 0; i < turn->entries->len && !pm_limit_reached(&whole); i++) {
    const PmEntry *entry = turn->entries->pdata[i];
    if (entry->record)
      pm_grade_improve(&(PmGrade){0}, &entry->record->puzzle, turn->stage, &grading);
  }
  return NULL;
}

static void on_turn_taken(gpointer self, gpointer turn, gpointer unused, const GError *error) {
  end_job(self);
}

static bool can_improve(PmRatings *self, const PmEntry *entry, PmGradeStage stage,
                        PmPatience patience) {
  PmGrade grade;
  pm_grades_get(self->grades, entry->key, &grade);
  return entry->record && pm_grade_can_improve(&grade, stage, patience);
}

/* Passes over what is graded, and returns whether any entry still waits for its brief try. */
static bool advance_lists(PmRatings *self) {
  bool waiting = false;
  for (gsize pass = 0; pass < G_N_ELEMENTS(passes); pass++) {
    const GPtrArray *entries = self->lists[passes[pass].list];
    guint *done = &self->done[passes[pass].list][passes[pass].stage];
    while (*done < entries->len &&
           !can_improve(self, entries->pdata[*done], passes[pass].stage, PM_PATIENCE_BRIEF))
      ++*done;
    waiting |= *done < entries->len;
  }
  return waiting;
}

static PmEntry *find_bound_in_view(PmRatings *self) {
  const GPtrArray *entries = self->lists[PM_RATE_IN_VIEW];
  for (guint i = 0; self->watched && i < entries->len; i++)
    if (can_improve(self, entries->pdata[i], PM_GRADE_EFFORT, PM_PATIENCE_LONG))
      return entries->pdata[i];
  return NULL;
}

static void begin_turn(gpointer data) {
  static const PmJobType job = {take_turn, on_turn_taken, free_turn};
  PmRatings *self = data;
  self->rest = 0;
  GPtrArray *next = pm_entries_new();
  PmGradeStage stage = PM_GRADE_EFFORT;
  for (gsize pass = 0; pass < G_N_ELEMENTS(passes) && !next->len; pass++) {
    const GPtrArray *entries = self->lists[passes[pass].list];
    stage = passes[pass].stage;
    for (guint i = self->done[passes[pass].list][stage];
         i < entries->len && next->len < MOST_IN_A_TURN; i++)
      g_ptr_array_add(next, pm_entry_ref(entries->pdata[i]));
  }
  PmEntry *bound = next->len ? NULL : find_bound_in_view(self);
  if (bound)
    g_ptr_array_add(next, pm_entry_ref(bound));
  self->turn_patience = bound ? PM_PATIENCE_LONG : PM_PATIENCE_BRIEF;
  const Turn turn = {pm_grades_ref(self->grades), next, self->turn_patience, stage};
  pm_job_start(&self->turn, &job, self, g_memdup2(&turn, sizeof turn));
}

static int compare_requests(gconstpointer one, gconstpointer other) {
  const PmRatingRequest *a = one;
  const PmRatingRequest *b = other;
  return a->priority != b->priority ? (int)a->priority - (int)b->priority
                                    : (int)a->stage - (int)b->stage;
}

/* Hands out the workers afresh. Work that keeps its worker is not disturbed. */
static void schedule(PmRatings *self) {
  static const PmJobType job = {run_stage, on_stage_run, free_stage};
  int spare = self->n_workers;
  g_autoptr(GList) pressing = g_list_sort(g_list_copy(self->requests), compare_requests);
  for (const GList *each = pressing; each; each = each->next, spare--) {
    PmRatingRequest *request = each->data;
    if (spare <= 0) {
      pm_job_cancel(&request->job);
    } else if (!request->job) {
      const Stage stage = {pm_grades_ref(self->grades), *request};
      pm_job_start(&request->job, &job, request, g_memdup2(&stage, sizeof stage));
    }
  }

  const bool waiting = advance_lists(self);
  const bool wanted = spare > 0 && (waiting || find_bound_in_view(self));
  /* A brief turn ends soon by itself. A long one gives way to any other work. */
  if (self->turn_patience == PM_PATIENCE_LONG ? waiting || !wanted : spare <= 0)
    pm_job_cancel(&self->turn);
  if (!wanted)
    g_clear_handle_id(&self->rest, g_source_remove);
  else if (!self->turn && !self->rest)
    self->rest =
        g_timeout_add_once(self->watched ? WATCHED_REST_MS : UNWATCHED_REST_MS, begin_turn, self);
}

void pm_ratings_submit(PmRatings *self, PmRatingRequest *request) {
  pm_ratings_withdraw(request);
  request->stage = PM_GRADE_VERDICT;
  request->outcome = (PmOutcome){PM_VERDICT_UNKNOWN};
  request->grade = (PmGrade){PM_VERDICT_UNKNOWN};
  request->queue = self;
  self->requests = g_list_prepend(self->requests, request);
  schedule(self);
}

void pm_ratings_withdraw(PmRatingRequest *request) {
  PmRatings *self = request->queue;
  if (!self)
    return;
  pm_job_cancel(&request->job);
  request->stage = PM_GRADE_COMPLETE;
  request->queue = NULL;
  self->requests = g_list_remove(self->requests, request);
  schedule(self);
}

void pm_ratings_set_list(PmRatings *self, PmRateList list, GPtrArray *entries) {
  g_ptr_array_ref(entries);
  g_ptr_array_unref(self->lists[list]);
  self->lists[list] = entries;
  memset(self->done[list], 0, sizeof self->done[list]);
  schedule(self);
}

void pm_ratings_set_watched(PmRatings *self, bool watched) {
  self->watched = watched;
  g_clear_handle_id(&self->rest, g_source_remove);
  schedule(self);
}

guint pm_ratings_count_done(PmRatings *self, PmRateList list, PmGradeStage stage) {
  return self->done[list][stage];
}

PmGrades *pm_ratings_get_grades(PmRatings *self) {
  return self->grades;
}

bool pm_ratings_is_idle(PmRatings *self) {
  return !(self->requests && self->n_workers) && !self->rest && !self->turn && !self->saving;
}

void pm_ratings_stop(PmRatings *self) {
  self->n_workers = 0;
  schedule(self);
  save(self);
}

PmRatings *pm_ratings_new(const char *root, int n_workers) {
  PmRatings *self = g_object_new(PM_TYPE_RATINGS, NULL);
  self->grades = pm_grades_new(root);
  self->n_workers = n_workers ? n_workers : MAX((int)g_get_num_processors(), 2);
  return self;
}

static void finalize(GObject *object) {
  PmRatings *self = PM_RATINGS(object);
  pm_ratings_stop(self);
  pm_job_cancel(&self->saving);
  for (int list = 0; list < PM_N_RATE_LISTS; list++)
    g_ptr_array_unref(self->lists[list]);
  pm_grades_unref(self->grades);
  G_OBJECT_CLASS(pm_ratings_parent_class)->finalize(object);
}

static void pm_ratings_class_init(PmRatingsClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  pm_signal_new(klass, "graded", 0);
}

static void pm_ratings_init(PmRatings *self) {
  for (int list = 0; list < PM_N_RATE_LISTS; list++)
    self->lists[list] = pm_entries_new();
}
