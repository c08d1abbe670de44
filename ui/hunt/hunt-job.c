#include "ui/hunt/hunt-job.h"

#include <glib/gi18n.h>

#include "ui/common/objects.h"
#include "ui/common/stream.h"

enum {
  TICK_MILLISECONDS = 250,
};

typedef struct {
  PmRecord *record; /* NULL if it is not worth showing. */
  bool is_best;     /* It beats all earlier finds. */
  PmChartPoint point;
  char *problem;
} Find;

typedef struct {
  PmHuntKind kind;
  GPtrArray *starts;
  bool from_board;
  int best_kept;
  PmRecord *unsaved; /* The best of an earlier hunt, if saving it failed. */
  gint64 began;
  PmProgress progress;
  PmStream *stream;
} HuntRun;

struct _PmHuntJob {
  GObject parent_instance;
  PmHuntReport report;
  GCancellable *job;
  HuntRun *run; /* These two while it hunts. */
  PmStream *stream;
  bool best_unsaved;
};

G_DEFINE_FINAL_TYPE(PmHuntJob, pm_hunt_job, G_TYPE_OBJECT)

static void find_free(gpointer data) {
  Find *find = data;
  g_clear_pointer(&find->record, pm_record_free);
  g_free(find->problem);
  g_free(find);
}

static void run_free(gpointer data) {
  HuntRun *run = data;
  g_ptr_array_unref(run->starts);
  pm_record_free(run->unsaved);
  g_free(run);
}

static double seconds_of(const HuntRun *run) {
  return (double)(g_get_monotonic_time() - run->began) / G_USEC_PER_SEC;
}

static PmRecord *generate(const PmGeneration *generation, void *data, GError **error) {
  const HuntRun *run = data;
  return pm_hunt_kind_generate(run->kind, generation, error);
}

/* Returns the problem, or NULL. */
static char *save(const HuntRun *run, const PmRecord *record) {
  g_autoptr(GError) error = NULL;
  return pm_hunt_kind_save(run->kind, record, &error)
             ? NULL
             : g_strdup_printf(_("The finds cannot be saved: %s"), error->message);
}

static bool keep_find(const PmRecord *record, int score, void *data) {
  const HuntRun *run = data;
  Find *find = g_new0(Find, 1);
  const bool in_tenths = pm_hunt_kind_goal(run->kind) == PM_HUNT_RATING;
  find->point = (PmChartPoint){seconds_of(run), in_tenths ? score / 10.0 : score};
  const bool is_start =
      run->from_board &&
      pm_puzzle_equal(&record->puzzle, &((const PmRecord *)run->starts->pdata[0])->puzzle);
  find->is_best = score > run->best_kept && !is_start;
  if (find->is_best || (run->from_board && !is_start))
    find->record = pm_record_copy(record);
  if (find->is_best)
    find->problem = save(run, record);
  pm_stream_send(run->stream, find);
  return true;
}

static gpointer hunt(gpointer input, PmStream *stream, const PmLimit *limit, GError **error) {
  HuntRun *run = input;
  run->stream = stream;
  g_autofree char *problem = run->unsaved ? save(run, run->unsaved) : NULL;
  if (problem) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, problem);
    return NULL;
  }
  g_clear_pointer(&run->unsaved, pm_record_free);
  pm_hunt_run(&(PmHunt){.goal = pm_hunt_kind_goal(run->kind),
                        .starts = run->starts,
                        .generate = generate,
                        .found = keep_find,
                        .data = run,
                        .seed = pm_random_fresh_seed(),
                        .limit = *limit,
                        .progress = &run->progress},
              error);
  return NULL;
}

static void set_problem(PmHuntJob *self, const char *problem) {
  g_free(self->report.problem);
  self->report.problem = g_strdup(problem);
}

static void receive(gpointer owner, GPtrArray *items) {
  PmHuntJob *self = owner;
  PmHuntReport *report = &self->report;
  bool changed = false;
  for (guint i = 0; i < items->len; i++) {
    Find *find = items->pdata[i];
    g_array_append_val(report->scores, find->point);
    if (!find->record)
      continue;
    changed = true;
    g_clear_pointer(&report->latest, pm_record_free);
    if (!find->is_best) {
      report->latest = g_steal_pointer(&find->record);
    } else {
      g_ptr_array_add(report->finds, g_steal_pointer(&find->record));
      set_problem(self, find->problem);
      self->best_unsaved = find->problem != NULL;
    }
  }
  report->seconds = seconds_of(self->run);
  report->tried = pm_progress_read(&self->run->progress).done;
  g_signal_emit_by_name(self, changed ? "changed" : "ticked");
}

static void become_idle(PmHuntJob *self, const GError *error) {
  if (error)
    set_problem(self, error->message);
  self->report.state = PM_HUNT_JOB_IDLE;
  g_signal_emit_by_name(self, "changed");
}

static void on_hunted(gpointer owner, gpointer input, gpointer result, const GError *error) {
  PmHuntJob *self = owner;
  self->best_unsaved |= ((const HuntRun *)input)->unsaved != NULL;
  self->run = NULL;
  self->stream = NULL;
  become_idle(self, error);
}

void pm_hunt_job_start(PmHuntJob *self, const PmPuzzle *start, bool resume) {
  static const PmStreamType job = {hunt,      receive,  on_hunted,
                                   find_free, run_free, .interval_ms = TICK_MILLISECONDS};
  PmHuntReport *report = &self->report;
  if (report->state != PM_HUNT_JOB_IDLE)
    return;
  HuntRun *run = g_new0(HuntRun, 1);
  *run = (HuntRun){.kind = report->kind,
                   .starts = g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free),
                   .from_board = start != NULL,
                   .began = g_get_monotonic_time()};
  for (guint i = 0; i < report->finds->len; i++) {
    run->best_kept = pm_hunt_stated_score(pm_hunt_kind_goal(report->kind), report->finds->pdata[i]);
    if (resume && !start)
      g_ptr_array_add(run->starts, pm_record_copy(report->finds->pdata[i]));
  }
  if (start)
    g_ptr_array_add(run->starts, pm_record_new(start));
  if (self->best_unsaved)
    run->unsaved = pm_record_copy(report->finds->pdata[report->finds->len - 1]);
  self->best_unsaved = false;
  self->run = run;
  self->stream = pm_stream_start(&self->job, &job, self, run);

  report->state = PM_HUNT_JOB_HUNTING;
  report->seconds = report->tried = 0;
  g_array_set_size(report->scores, 0);
  set_problem(self, NULL);
  g_signal_emit_by_name(self, "changed");
}

void pm_hunt_job_stop(PmHuntJob *self) {
  if (self->stream)
    pm_stream_stop(self->stream);
}

static gpointer load(gpointer input, const PmLimit *limit, GError **error) {
  return pm_hunt_kind_load(*(PmHuntKind *)input, error);
}

static void on_loaded(gpointer owner, gpointer input, gpointer finds, const GError *error) {
  PmHuntJob *self = owner;
  if (finds) {
    g_ptr_array_unref(self->report.finds);
    self->report.finds = g_ptr_array_ref(finds);
  }
  become_idle(self, error);
}

PmHuntJob *pm_hunt_job_new(PmHuntKind kind) {
  static const PmJobType job = {load, on_loaded, g_free, (GDestroyNotify)g_ptr_array_unref};
  PmHuntJob *self = g_object_new(PM_TYPE_HUNT_JOB, NULL);
  self->report.kind = kind;
  pm_job_start(&self->job, &job, self, g_memdup2(&kind, sizeof kind));
  return self;
}

const PmHuntReport *pm_hunt_job_get_report(PmHuntJob *self) {
  return &self->report;
}

static void finalize(GObject *object) {
  PmHuntJob *self = PM_HUNT_JOB(object);
  pm_job_cancel(&self->job);
  g_ptr_array_unref(self->report.finds);
  pm_record_free(self->report.latest);
  g_array_unref(self->report.scores);
  g_free(self->report.problem);
  G_OBJECT_CLASS(pm_hunt_job_parent_class)->finalize(object);
}

static void pm_hunt_job_class_init(PmHuntJobClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  pm_signal_new(klass, "changed", 0);
  pm_signal_new(klass, "ticked", 0);
}

static void pm_hunt_job_init(PmHuntJob *self) {
  self->report.finds = g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free);
  self->report.scores = g_array_new(FALSE, FALSE, sizeof(PmChartPoint));
}
