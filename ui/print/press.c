#include "ui/print/press.h"

#include <glib/gi18n.h>

#include "ui/common/job.h"
#include "ui/common/objects.h"

/* Its job owns it, and may outlive the press. */
typedef struct {
  GPtrArray *entries; /* NULL when the series is to be generated. */
  PmSeries series;
  PmStage stage;
  PmProgress progress;
} Task;

struct _PmPress {
  GObject parent_instance;
  GPtrArray *entries;
  int next_stage;
  bool wants_working;
  char *problem;
  GCancellable *job;
  Task *task; /* Borrowed from the job. */
};

G_DEFINE_FINAL_TYPE(PmPress, pm_press, G_TYPE_OBJECT)

static void free_task(gpointer data) {
  Task *task = data;
  g_clear_pointer(&task->entries, g_ptr_array_unref);
  g_free(task);
}

static gpointer work(gpointer input, const PmLimit *limit, GError **error) {
  Task *task = input;
  const PmStudy study = {.cancellable = limit->cancellable, .progress = &task->progress};
  if (!task->entries) {
    g_autoptr(GPtrArray) records = pm_series_generate(&task->series, &study, error);
    return records ? pm_print_entries_new(records, NULL) : NULL;
  }
  GPtrArray *entries = pm_print_entries_copy(task->entries);
  pm_print_entries_study(entries, task->stage, &study);
  return entries;
}

static void go_on(PmPress *self);

static void on_done(gpointer owner, gpointer input, gpointer entries, const GError *error) {
  PmPress *self = owner;
  const Task *task = input;
  g_clear_pointer(&self->entries, g_ptr_array_unref);
  self->entries = entries ? g_ptr_array_ref(entries) : NULL;
  self->problem = error ? g_strdup(error->message) : NULL;
  self->next_stage = task->entries ? (int)task->stage + 1 : PM_STAGE_SOLVE;
  go_on(self);
}

static void start(PmPress *self, const Task *task) {
  static const PmJobType job = {work, on_done, free_task, (GDestroyNotify)g_ptr_array_unref};
  self->task = g_memdup2(task, sizeof *task);
  pm_job_start(&self->job, &job, self, self->task);
}

static void go_on(PmPress *self) {
  const int last_stage = self->wants_working ? PM_STAGE_EXPLAIN : PM_STAGE_RATE;
  if (!self->job && self->entries && self->next_stage <= last_stage)
    start(self, &(Task){g_ptr_array_ref(self->entries), .stage = self->next_stage});
  g_signal_emit_by_name(self, "changed");
}

static void forget(PmPress *self) {
  pm_job_cancel(&self->job);
  g_clear_pointer(&self->entries, g_ptr_array_unref);
  g_clear_pointer(&self->problem, g_free);
  self->next_stage = PM_STAGE_SOLVE;
}

void pm_press_load(PmPress *self, GPtrArray *entries) {
  forget(self);
  self->entries = g_ptr_array_ref(entries);
  go_on(self);
}

void pm_press_generate(PmPress *self, const PmSeries *series) {
  forget(self);
  start(self, &(Task){.series = *series});
  go_on(self);
}

void pm_press_want_working(PmPress *self, bool wanted) {
  if (wanted == self->wants_working)
    return;
  self->wants_working = wanted;
  if (self->job && self->task->stage == PM_STAGE_EXPLAIN)
    pm_press_stop(self);
  else if (wanted)
    go_on(self);
}

void pm_press_stop(PmPress *self) {
  pm_job_cancel(&self->job);
  g_signal_emit_by_name(self, "changed");
}

GPtrArray *pm_press_get_entries(PmPress *self) {
  return self->entries;
}

const char *pm_press_get_problem(PmPress *self) {
  return self->problem;
}

const char *pm_press_get_activity(PmPress *self) {
  static const char *const activities[] = {N_("Solving…"), N_("Rating…"),
                                           N_("Working out the steps…")};
  if (!self->job)
    return NULL;
  return self->task->entries ? _(activities[self->task->stage]) : _("Generating…");
}

const PmProgress *pm_press_get_progress(PmPress *self) {
  return self->job ? &self->task->progress : NULL;
}

static void dispose(GObject *object) {
  forget(PM_PRESS(object));
  G_OBJECT_CLASS(pm_press_parent_class)->dispose(object);
}

static void pm_press_class_init(PmPressClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_signal_new(klass, "changed", 0);
}

static void pm_press_init(PmPress *self) {
}
