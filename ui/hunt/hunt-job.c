#include "ui/hunt/hunt-job.h"

#include <glib/gi18n.h>

#include "ui/common/job.h"
#include "ui/common/objects.h"

enum {
  TICK_MILLISECONDS = 250,
};

typedef struct {
  PmRecord *record; /* NULL unless it beats all earlier finds. */
  PmChartPoint point;
  char *problem;
} News;

typedef struct {
  PmHuntKind quarry;
  GPtrArray *starts;
  int best_kept;
  PmRecord *unsaved; /* The best of an earlier hunt, if saving it failed. */
  gint64 began;
  GCancellable *stop; /* Unlike the job's own, this lets the job report back. */
  PmProgress progress;
  GAsyncQueue *news;
} Outing;

struct _PmHuntJob {
  GObject parent_instance;
  PmHuntReport report;
  GCancellable *job;
  Outing *outing; /* While it hunts. */
  guint ticker;
  bool best_unsaved;
};

G_DEFINE_FINAL_TYPE(PmHuntJob, pm_hunt_job, G_TYPE_OBJECT)

static void news_free(gpointer data) {
  News *news = data;
  g_clear_pointer(&news->record, pm_record_free);
  g_free(news->problem);
  g_free(news);
}

static void outing_free(gpointer data) {
  Outing *outing = data;
  g_ptr_array_unref(outing->starts);
  pm_record_free(outing->unsaved);
  g_object_unref(outing->stop);
  g_async_queue_unref(outing->news);
  g_free(outing);
}

static double seconds_of(const Outing *outing) {
  return (double)(g_get_monotonic_time() - outing->began) / G_USEC_PER_SEC;
}

static PmRecord *generate(const PmGeneration *generation, void *data, GError **error) {
  const Outing *outing = data;
  return pm_hunt_kind_generate(outing->quarry, generation, error);
}

/* Returns the problem, or NULL. */
static char *save(const Outing *outing, const PmRecord *record) {
  g_autoptr(GError) error = NULL;
  return pm_hunt_kind_save(outing->quarry, record, &error)
             ? NULL
             : g_strdup_printf(_("The finds cannot be saved: %s"), error->message);
}

static bool keep_find(const PmRecord *record, int score, void *data) {
  const Outing *outing = data;
  News *news = g_new0(News, 1);
  const bool in_tenths = pm_hunt_kind_goal(outing->quarry) == PM_HUNT_RATING;
  news->point = (PmChartPoint){seconds_of(outing), in_tenths ? score / 10.0 : score};
  if (score > outing->best_kept) {
    news->record = pm_record_copy(record);
    news->problem = save(outing, record);
  }
  g_async_queue_push(outing->news, news);
  return true;
}

static gpointer hunt(gpointer input, const PmLimit *limit, GError **error) {
  Outing *outing = input;
  g_autofree char *problem = outing->unsaved ? save(outing, outing->unsaved) : NULL;
  if (problem) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, problem);
    return NULL;
  }
  g_clear_pointer(&outing->unsaved, pm_record_free);
  pm_hunt_run(&(PmHunt){.goal = pm_hunt_kind_goal(outing->quarry),
                        .starts = outing->starts,
                        .generate = generate,
                        .found = keep_find,
                        .data = outing,
                        .seed = pm_random_fresh_seed(),
                        .limit = {outing->stop},
                        .progress = &outing->progress},
              error);
  return NULL;
}

static void set_problem(PmHuntJob *self, const char *problem) {
  g_free(self->report.problem);
  self->report.problem = g_strdup(problem);
}

static gboolean take_news(gpointer data) {
  PmHuntJob *self = data;
  PmHuntReport *report = &self->report;
  const guint n_finds = report->finds->len;
  for (News *news; (news = g_async_queue_try_pop(self->outing->news)); news_free(news)) {
    g_array_append_val(report->course, news->point);
    if (news->record) {
      g_ptr_array_add(report->finds, g_steal_pointer(&news->record));
      set_problem(self, news->problem);
      self->best_unsaved = news->problem != NULL;
    }
  }
  report->seconds = seconds_of(self->outing);
  report->tried = pm_progress_read(&self->outing->progress).done;
  g_signal_emit_by_name(self, report->finds->len > n_finds ? "changed" : "ticked");
  return G_SOURCE_CONTINUE;
}

static void come_to_rest(PmHuntJob *self, const GError *error) {
  if (error)
    set_problem(self, error->message);
  self->report.state = PM_HUNT_JOB_RESTING;
  g_signal_emit_by_name(self, "changed");
}

static void on_hunted(gpointer owner, gpointer input, gpointer result, const GError *error) {
  PmHuntJob *self = owner;
  take_news(self);
  self->best_unsaved |= ((const Outing *)input)->unsaved != NULL;
  g_clear_handle_id(&self->ticker, g_source_remove);
  self->outing = NULL;
  come_to_rest(self, error);
}

void pm_hunt_job_start(PmHuntJob *self, bool resume) {
  static const PmJobType job = {hunt, on_hunted, outing_free};
  PmHuntReport *report = &self->report;
  if (report->state != PM_HUNT_JOB_RESTING)
    return;
  Outing *outing = g_new0(Outing, 1);
  *outing = (Outing){.quarry = report->quarry,
                     .starts = g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free),
                     .began = g_get_monotonic_time(),
                     .stop = g_cancellable_new(),
                     .news = g_async_queue_new_full(news_free)};
  for (guint i = 0; i < report->finds->len; i++) {
    outing->best_kept =
        pm_hunt_stated_score(pm_hunt_kind_goal(report->quarry), report->finds->pdata[i]);
    if (resume)
      g_ptr_array_add(outing->starts, pm_record_copy(report->finds->pdata[i]));
  }
  if (self->best_unsaved)
    outing->unsaved = pm_record_copy(report->finds->pdata[report->finds->len - 1]);
  self->best_unsaved = false;
  self->outing = outing;
  pm_job_start(&self->job, &job, self, outing);

  self->ticker = g_timeout_add(TICK_MILLISECONDS, take_news, self);
  report->state = PM_HUNT_JOB_HUNTING;
  report->seconds = report->tried = 0;
  g_array_set_size(report->course, 0);
  set_problem(self, NULL);
  g_signal_emit_by_name(self, "changed");
}

void pm_hunt_job_stop(PmHuntJob *self) {
  if (self->outing)
    g_cancellable_cancel(self->outing->stop);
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
  come_to_rest(self, error);
}

PmHuntJob *pm_hunt_job_new(PmHuntKind quarry) {
  static const PmJobType job = {load, on_loaded, g_free, (GDestroyNotify)g_ptr_array_unref};
  PmHuntJob *self = g_object_new(PM_TYPE_HUNT_JOB, NULL);
  self->report.quarry = quarry;
  pm_job_start(&self->job, &job, self, g_memdup2(&quarry, sizeof quarry));
  return self;
}

const PmHuntReport *pm_hunt_job_get_report(PmHuntJob *self) {
  return &self->report;
}

static void finalize(GObject *object) {
  PmHuntJob *self = PM_HUNT_JOB(object);
  pm_hunt_job_stop(self);
  pm_job_cancel(&self->job);
  g_clear_handle_id(&self->ticker, g_source_remove);
  g_ptr_array_unref(self->report.finds);
  g_array_unref(self->report.course);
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
  self->report.course = g_array_new(FALSE, FALSE, sizeof(PmChartPoint));
}
