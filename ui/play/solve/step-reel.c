#include "ui/play/solve/step-reel.h"

#include <glib/gi18n.h>

#include "engine/logic/path.h"
#include "ui/common/job.h"
#include "ui/common/labels.h"
#include "ui/play/checks.h"
#include "ui/render/scene-step.h"

enum {
  COLLECT_MS = 40,
  AVAILABLE_SECONDS = 20
};

typedef struct {
  PmVantage vantage;
  GAsyncQueue *found; /* Of PmStep, from the worker to the main thread. */
  bool solved;
  bool cut_short;
} Search;

struct _PmStepReel {
  PmReel parent_instance;
  bool is_path;
  Search search; /* Our own copy, brought up to date when the worker is done. */
  GPtrArray *steps;
  GArray *positions; /* Before each step of a path, and after the last. */
  GCancellable *job;
  guint collector;
};

G_DEFINE_FINAL_TYPE(PmStepReel, pm_step_reel, PM_TYPE_REEL)

guint pm_step_reel_count_steps(PmStepReel *self) {
  return self->steps->len;
}

const PmStep *pm_step_reel_get(PmStepReel *self, guint index) {
  return index < self->steps->len ? self->steps->pdata[index] : NULL;
}

static guint count(PmReel *reel) {
  const PmStepReel *self = PM_STEP_REEL(reel);
  return self->steps->len + self->search.solved;
}

static bool is_growing(PmReel *reel) {
  return PM_STEP_REEL(reel)->job != NULL;
}

static int count_parts(PmReel *reel, guint frame) {
  const PmStep *step = pm_step_reel_get(PM_STEP_REEL(reel), frame);
  return step ? pm_step_count_parts(step) : 1;
}

static double seconds(PmReel *reel, guint frame, int part) {
  const PmStep *step = pm_step_reel_get(PM_STEP_REEL(reel), frame);
  return step ? pm_step_part_seconds(step, part) : 0.1;
}

static PmPosition position(PmReel *reel, guint frame) {
  const PmStepReel *self = PM_STEP_REEL(reel);
  return g_array_index(self->positions, PmPosition, self->is_path ? frame : 0);
}

static void add_to_scene(PmReel *reel, guint frame, double time, PmScene *scene) {
  const PmStep *step = pm_step_reel_get(PM_STEP_REEL(reel), frame);
  if (step)
    pm_scene_add_step(scene, step, time);
}

static char *describe_without_step(PmStepReel *self, PmStepText *text) {
  if (self->job) {
    pm_step_text_show_plain(text, "");
    return g_strdup(_("Looking for Steps…"));
  }
  if (self->search.solved) {
    const guint steps = self->steps->len;
    g_autofree char *sentence = g_strdup_printf(
        ngettext("%u step leads to the solution.", "%u steps lead to the solution.", steps), steps);
    pm_step_text_show_plain(text, sentence);
    return g_strdup(_("The Solution"));
  }
  if (self->search.cut_short) {
    pm_step_text_show_plain(text, _("No step was found in the time allowed. The path takes as long "
                                    "as it needs."));
    return g_strdup(_("No Step Yet"));
  }
  g_autoptr(PmAdvice) advice = pm_advise_on_work(pm_session_get_game(pm_session_get_default()),
                                                 &self->search.vantage.outcome);
  pm_step_text_show(text, advice->text);
  return g_strdup(advice->heading);
}

static char *describe(PmReel *reel, guint frame, int part, PmStepText *text) {
  const PmStep *step = pm_step_reel_get(PM_STEP_REEL(reel), frame);
  if (!step)
    return describe_without_step(PM_STEP_REEL(reel), text);
  pm_step_text_show_step(text, step, part);
  g_autofree char *label = pm_label_step(step);
  /* Translators: %s is a technique and its rating */
  return PM_STEP_REEL(reel)->search.cut_short
             ? g_strdup_printf(_("%s (time ran out, so the list lacks the hardest techniques)"),
                               label)
             : g_steal_pointer(&label);
}

static bool send_step(const PmStep *step, const PmBoard *before, gpointer found) {
  g_async_queue_push(found, pm_step_copy(step));
  return true;
}

static gpointer find_path(gpointer input, const PmLimit *limit, GError **error) {
  Search *search = input;
  PmBoard board;
  if (pm_vantage_prepare(&search->vantage, &board, limit))
    search->solved = pm_explain(&board, send_step, search->found, limit);
  return NULL;
}

static gpointer find_available(gpointer input, const PmLimit *limit, GError **error) {
  Search *search = input;
  PmBoard board;
  if (!pm_vantage_prepare(&search->vantage, &board, limit))
    return NULL;
  const PmLimit timed = pm_limit_new(limit->cancellable, AVAILABLE_SECONDS);
  g_autoptr(GPtrArray) steps = pm_all_steps(&board, PM_ALL_TECHNIQUES, &timed);
  search->cut_short = pm_limit_reached(&timed);

  PmTechniqueSet sent = 0;
  for (guint first = 0; first < steps->len; first++) {
    const PmTechnique technique = ((const PmStep *)steps->pdata[first])->technique;
    for (guint i = first; i < steps->len && !(sent & PM_TECHNIQUE_BIT(technique)); i++)
      if (((const PmStep *)steps->pdata[i])->technique == technique)
        send_step(steps->pdata[i], &board, search->found);
    sent |= PM_TECHNIQUE_BIT(technique);
  }
  return NULL;
}

static bool take_found(PmStepReel *self) {
  const guint before = self->steps->len;
  PmStep *step;
  while ((step = g_async_queue_try_pop(self->search.found))) {
    PmPosition after = position(PM_REEL(self), self->steps->len);
    pm_step_apply(step, &after);
    g_array_append_vals(self->positions, &after, self->is_path);
    g_ptr_array_add(self->steps, step);
  }
  return self->steps->len > before;
}

static gboolean collect(gpointer self) {
  if (take_found(self))
    g_signal_emit_by_name(self, "changed");
  return G_SOURCE_CONTINUE;
}

static void on_searched(gpointer owner, gpointer search, gpointer result, const GError *error) {
  PmStepReel *self = owner;
  g_clear_handle_id(&self->collector, g_source_remove);
  self->search = *(const Search *)search;
  take_found(self);
  g_signal_emit_by_name(self, "changed");
}

static void free_search(gpointer search) {
  g_async_queue_unref(((Search *)search)->found);
  g_free(search);
}

static PmStepReel *start(const PmJobType *job, const PmVantage *vantage) {
  PmStepReel *self = g_object_new(PM_TYPE_STEP_REEL, NULL);
  self->is_path = job->work == find_path;
  self->search.vantage = *vantage;
  g_array_append_val(self->positions, vantage->position);
  g_async_queue_ref(self->search.found);
  pm_job_start(&self->job, job, self, g_memdup2(&self->search, sizeof self->search));
  if (self->is_path)
    self->collector = g_timeout_add(COLLECT_MS, collect, self);
  return self;
}

PmStepReel *pm_step_reel_new_path(const PmVantage *vantage) {
  static const PmJobType job = {find_path, on_searched, free_search};
  return start(&job, vantage);
}

PmStepReel *pm_step_reel_new_available(const PmVantage *vantage) {
  static const PmJobType job = {find_available, on_searched, free_search};
  return start(&job, vantage);
}

static void finalize(GObject *object) {
  PmStepReel *self = PM_STEP_REEL(object);
  pm_job_cancel(&self->job);
  g_clear_handle_id(&self->collector, g_source_remove);
  g_async_queue_unref(self->search.found);
  g_ptr_array_unref(self->steps);
  g_array_unref(self->positions);
  G_OBJECT_CLASS(pm_step_reel_parent_class)->finalize(object);
}

static void pm_step_reel_class_init(PmStepReelClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  PM_REEL_CLASS(klass)->methods =
      (PmReelMethods){count, is_growing, count_parts, seconds, position, add_to_scene, describe};
}

static void pm_step_reel_init(PmStepReel *self) {
  self->search.found = g_async_queue_new_full((GDestroyNotify)pm_step_free);
  self->steps = g_ptr_array_new_with_free_func((GDestroyNotify)pm_step_free);
  self->positions = g_array_new(FALSE, FALSE, sizeof(PmPosition));
}
