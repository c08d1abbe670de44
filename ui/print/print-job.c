#include "ui/print/print-job.h"

#include <glib/gi18n.h>

#include "ui/common/files.h"
#include "ui/common/job.h"
#include "ui/common/objects.h"

/* What a worker is given. It belongs to the worker's job, which may outlive the print job. */
typedef struct {
  GPtrArray *records; /* NULL until the series has been generated. */
  PmAnnotations *annotations;
  GPtrArray *entries; /* Never changed: a stage gives a new array. NULL until the first begins. */
  PmSeries series;
  PmPreparationStage stage;
  PmGrades *grades;
  PmPrintSettings *settings;
  PmBooklet *booklet;
  GFile *file;
  PmDocumentType type;
  PmProgress progress;
} Task;

struct _PmPrintJob {
  GObject parent_instance;
  Task state; /* Each task is a copy of this. Its stage is the next to be finished. */
  char *problem;
  bool waiting_to_send;
  GCancellable *preparing, *laying_out, *writing;
  const Task *preparing_task, *writing_task;
};

G_DEFINE_FINAL_TYPE(PmPrintJob, pm_print_job, G_TYPE_OBJECT)

static void clear_task(Task *task) {
  g_clear_pointer(&task->records, g_ptr_array_unref);
  g_clear_pointer(&task->annotations, pm_annotations_unref);
  g_clear_pointer(&task->entries, g_ptr_array_unref);
  g_clear_pointer(&task->grades, pm_grades_unref);
  g_clear_pointer(&task->settings, pm_print_settings_free);
  g_clear_pointer(&task->booklet, pm_booklet_unref);
  g_clear_object(&task->file);
}

static void free_task(gpointer task) {
  clear_task(task);
  g_free(task);
}

static const Task *start(PmPrintJob *self, GCancellable **slot, const PmJobType *type) {
  Task *task = g_memdup2(&self->state, sizeof *task);
  task->records = task->records ? g_ptr_array_ref(task->records) : NULL;
  task->annotations = task->annotations ? pm_annotations_copy(task->annotations) : NULL;
  task->entries = task->entries ? g_ptr_array_ref(task->entries) : NULL;
  task->grades = pm_grades_ref(task->grades);
  task->settings = pm_print_settings_copy(task->settings);
  task->booklet = task->booklet ? pm_booklet_ref(task->booklet) : NULL;
  task->file = task->file ? g_object_ref(task->file) : NULL;
  pm_job_start(slot, type, self, task);
  return task;
}

static gpointer write_file(gpointer input, const PmLimit *limit, GError **error) {
  Task *task = input;
  g_autoptr(GBytes) bytes =
      pm_document_write(task->booklet, task->type, limit, &task->progress, error);
  if (bytes)
    pm_file_write(task->file, bytes, error);
  return NULL;
}

static void on_written(gpointer self, gpointer task, gpointer unused, const GError *error) {
  g_signal_emit_by_name(self, "changed");
  g_signal_emit_by_name(self, "written", ((const Task *)task)->file, error);
}

static void send_if_ready(PmPrintJob *self) {
  static const PmJobType job = {write_file, on_written, free_task};
  const bool due = self->waiting_to_send && !self->preparing && !self->laying_out;
  if (due)
    self->waiting_to_send = false;
  if (due && self->state.booklet && self->state.file)
    self->writing_task = start(self, &self->writing, &job);
  g_signal_emit_by_name(self, "changed");
  if (due && self->state.booklet && !self->state.file)
    g_signal_emit_by_name(self, "ready-to-print");
}

static gpointer lay_out(gpointer input, const PmLimit *limit, GError **error) {
  const Task *task = input;
  return pm_booklet_new(task->entries, task->settings, limit, error);
}

static void on_laid_out(gpointer owner, gpointer task, gpointer booklet, const GError *error) {
  PmPrintJob *self = owner;
  g_clear_pointer(&self->state.booklet, pm_booklet_unref);
  self->state.booklet = pm_booklet_ref(booklet);
  send_if_ready(self);
}

static void update_pages(PmPrintJob *self) {
  static const PmJobType job = {lay_out, on_laid_out, free_task, (GDestroyNotify)pm_booklet_unref};
  if (self->state.entries) {
    start(self, &self->laying_out, &job);
  } else {
    pm_job_cancel(&self->laying_out);
    g_clear_pointer(&self->state.booklet, pm_booklet_unref);
  }
  send_if_ready(self);
}

static PmPreparation preparation_of(Task *task, const PmLimit *limit) {
  return (PmPreparation){{task->grades, .cancellable = limit->cancellable},
                         .progress = &task->progress,
                         .easiest = task->settings->options.easiest};
}

/* The first result has the puzzles as they came, so that there are pages to look at soon. */
static gpointer prepare(gpointer input, const PmLimit *limit, GError **error) {
  Task *task = input;
  if (!task->entries)
    return pm_print_entries_new(task->records, task->annotations);
  const PmPreparation preparation = preparation_of(task, limit);
  GPtrArray *entries = pm_print_entries_copy(task->entries);
  pm_print_entries_prepare(entries, task->stage, &preparation);
  return entries;
}

static void start_next_stage(PmPrintJob *self);

static void on_prepared(gpointer owner, gpointer task, gpointer entries, const GError *error) {
  PmPrintJob *self = owner;
  self->state.stage += self->state.entries != NULL;
  g_clear_pointer(&self->state.entries, g_ptr_array_unref);
  self->state.entries = g_ptr_array_ref(entries);
  start_next_stage(self);
  update_pages(self);
}

static void start_next_stage(PmPrintJob *self) {
  static const PmJobType job = {prepare, on_prepared, free_task, (GDestroyNotify)g_ptr_array_unref};
  const bool worked = self->state.settings->options.worked;
  const PmPreparationStage last = worked ? PM_PREPARE_EXPLAIN : PM_PREPARE_RATE;
  if (!self->preparing && self->state.records && self->state.stage <= last)
    self->preparing_task = start(self, &self->preparing, &job);
}

static void forget_puzzles(PmPrintJob *self) {
  pm_job_cancel(&self->preparing);
  g_clear_pointer(&self->problem, g_free);
  g_clear_pointer(&self->state.records, g_ptr_array_unref);
  g_clear_pointer(&self->state.annotations, pm_annotations_unref);
  g_clear_pointer(&self->state.entries, g_ptr_array_unref);
  self->state.stage = PM_PREPARE_SOLVE;
}

void pm_print_job_load(PmPrintJob *self, GPtrArray *records, const PmAnnotations *annotations) {
  forget_puzzles(self);
  self->state.records = g_ptr_array_ref(records);
  self->state.annotations = annotations ? pm_annotations_copy(annotations) : NULL;
  start_next_stage(self);
  update_pages(self);
}

static gpointer generate(gpointer input, const PmLimit *limit, GError **error) {
  Task *task = input;
  const PmPreparation preparation = preparation_of(task, limit);
  return pm_series_generate(&task->series, &preparation, error);
}

static void on_generated(gpointer owner, gpointer task, gpointer records, const GError *error) {
  PmPrintJob *self = owner;
  if (records) {
    pm_print_job_load(self, records, NULL);
  } else {
    self->problem = error ? g_strdup(error->message) : NULL;
    update_pages(self);
  }
}

void pm_print_job_generate(PmPrintJob *self, const PmSeries *series) {
  static const PmJobType job = {generate, on_generated, free_task,
                                (GDestroyNotify)g_ptr_array_unref};
  forget_puzzles(self);
  self->state.series = *series;
  self->preparing_task = start(self, &self->preparing, &job);
  update_pages(self);
}

void pm_print_job_set_settings(PmPrintJob *self, const PmPrintSettings *settings) {
  const PmPrintOptions before = self->state.settings->options;
  const PmPrintOptions *now = &settings->options;
  const bool other_path = now->easiest != before.easiest && self->state.stage >= PM_PREPARE_EXPLAIN;
  pm_print_settings_free(self->state.settings);
  self->state.settings = pm_print_settings_copy(settings);
  if (other_path)
    self->state.stage = PM_PREPARE_EXPLAIN;
  if (other_path || (!now->worked && self->state.stage == PM_PREPARE_EXPLAIN))
    pm_job_cancel(&self->preparing);
  if (now->worked && (other_path || !before.worked))
    start_next_stage(self);
  update_pages(self);
}

void pm_print_job_send(PmPrintJob *self, GFile *file, PmDocumentType type) {
  self->waiting_to_send = true;
  g_set_object(&self->state.file, file);
  self->state.type = type;
  send_if_ready(self);
}

bool pm_print_job_can_send(PmPrintJob *self) {
  return !self->writing && !self->waiting_to_send && (self->preparing || self->state.entries);
}

bool pm_print_job_is_waiting_to_send(PmPrintJob *self) {
  return self->waiting_to_send;
}

bool pm_print_job_is_writing(PmPrintJob *self) {
  return self->writing != NULL;
}

void pm_print_job_stop(PmPrintJob *self) {
  self->waiting_to_send = false;
  pm_job_cancel(&self->preparing);
  pm_job_cancel(&self->writing);
  g_signal_emit_by_name(self, "changed");
}

PmBooklet *pm_print_job_get_booklet(PmPrintJob *self) {
  return self->state.booklet;
}

bool pm_print_job_has_puzzles(PmPrintJob *self) {
  return self->state.records != NULL;
}

GPtrArray *pm_print_job_get_records(PmPrintJob *self) {
  return self->state.records;
}

const char *pm_print_job_get_problem(PmPrintJob *self) {
  return self->problem;
}

const char *pm_print_job_get_activity(PmPrintJob *self) {
  static const char *const stages[] = {N_("Solving…"), N_("Rating…"), N_("Working out the steps…")};
  if (self->preparing && !self->writing)
    return self->state.records ? _(stages[self->state.stage]) : _("Generating…");
  return self->writing || self->waiting_to_send ? _("Drawing the pages…") : NULL;
}

double pm_print_job_get_fraction(PmPrintJob *self) {
  if (self->writing)
    return pm_progress_fraction(&self->writing_task->progress);
  return self->preparing ? pm_progress_fraction(&self->preparing_task->progress) : 0;
}

PmPrintJob *pm_print_job_new(PmGrades *grades) {
  PmPrintJob *self = g_object_new(PM_TYPE_PRINT_JOB, NULL);
  self->state.grades = pm_grades_ref(grades);
  self->state.settings = pm_print_settings_new();
  return self;
}

static void dispose(GObject *object) {
  PmPrintJob *self = PM_PRINT_JOB(object);
  pm_job_cancel(&self->preparing);
  pm_job_cancel(&self->laying_out);
  pm_job_cancel(&self->writing);
  g_clear_pointer(&self->problem, g_free);
  clear_task(&self->state);
  G_OBJECT_CLASS(pm_print_job_parent_class)->dispose(object);
}

static void pm_print_job_class_init(PmPrintJobClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_signal_new(klass, "changed", 0);
  pm_signal_new(klass, "written", 2, G_TYPE_FILE, G_TYPE_ERROR);
  pm_signal_new(klass, "ready-to-print", 0);
}

static void pm_print_job_init(PmPrintJob *self) {
}
