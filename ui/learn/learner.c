#include "ui/learn/learner.h"

#include <glib/gi18n.h>

#include "ui/common/job.h"
#include "ui/common/objects.h"

struct _PmLearner {
  GObject parent_instance;
  char *root;
  PmStanding standing; /* With all that is unsaved. */
  GArray *unsaved;     /* Of PmAchievement. A running job has a copy of the first few. */
  bool failing;        /* A failure to write has been reported, and no write has worked since. */
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE(PmLearner, pm_learner, G_TYPE_OBJECT)

typedef struct {
  PmLearner *learner; /* A reference, so that the last change is written whoever lets go. */
  GArray *achievements;
  PmStanding stored;
} Transfer;

static void free_transfer(gpointer data) {
  g_autofree Transfer *transfer = data;
  g_array_unref(transfer->achievements);
  g_object_unref(transfer->learner);
}

static gpointer store(gpointer input, const PmLimit *limit, GError **error) {
  Transfer *transfer = input;
  pm_standing_store(transfer->learner->root, (const PmAchievement *)transfer->achievements->data,
                    transfer->achievements->len, &transfer->stored, error);
  return NULL;
}

static void report(PmLearner *self, const GError *error, bool writing) {
  g_autofree char *words =
      writing ? g_strdup_printf(_("Your progress could not be saved. It will be tried again. %s"),
                                error->message)
              : g_strdup(error->message);
  if (!self->failing)
    g_signal_emit_by_name(self, "notice", words);
  self->failing = writing;
}

static void on_stored(gpointer owner, gpointer input, gpointer unused, const GError *error) {
  PmLearner *self = owner;
  const Transfer *transfer = input;
  const bool more = self->unsaved->len > transfer->achievements->len;
  if (error) {
    report(self, error, transfer->achievements->len);
  } else {
    self->failing = false;
    self->standing = transfer->stored;
    g_array_remove_range(self->unsaved, 0, transfer->achievements->len);
    for (guint i = 0; i < self->unsaved->len; i++)
      pm_standing_add(&self->standing, &g_array_index(self->unsaved, PmAchievement, i));
    g_signal_emit_by_name(self, "changed");
  }
  if (more)
    pm_learner_hurry(self);
}

static void start_job(PmLearner *self) {
  static const PmJobType job = {store, on_stored, free_transfer};
  const Transfer transfer = {g_object_ref(self), g_array_copy(self->unsaved)};
  pm_job_start(&self->job, &job, self, g_memdup2(&transfer, sizeof transfer));
}

void pm_learner_hurry(PmLearner *self) {
  if (self->unsaved->len && !self->job)
    start_job(self);
}

void pm_learner_add(PmLearner *self, PmAchievement achievement) {
  pm_standing_add(&self->standing, &achievement);
  g_array_append_val(self->unsaved, achievement);
  pm_learner_hurry(self);
  g_signal_emit_by_name(self, "changed");
}

const PmStanding *pm_learner_get_standing(PmLearner *self) {
  return &self->standing;
}

PmLearner *pm_learner_new(const char *root) {
  PmLearner *self = g_object_new(PM_TYPE_LEARNER, NULL);
  self->root = g_strdup(root);
  start_job(self);
  return self;
}

static void finalize(GObject *object) {
  PmLearner *self = PM_LEARNER(object);
  g_array_unref(self->unsaved);
  g_free(self->root);
  G_OBJECT_CLASS(pm_learner_parent_class)->finalize(object);
}

static void pm_learner_class_init(PmLearnerClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  pm_signal_new(klass, "changed", 0);
  pm_signal_new(klass, "notice", 1, G_TYPE_STRING);
}

static void pm_learner_init(PmLearner *self) {
  self->unsaved = g_array_new(FALSE, FALSE, sizeof(PmAchievement));
}
