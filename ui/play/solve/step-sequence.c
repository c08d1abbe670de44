#include "ui/play/solve/step-sequence.h"

#include <glib/gi18n.h>

#include "engine/logic/eureka.h"
#include "ui/common/labels.h"
#include "ui/common/settings.h"
#include "ui/play/checks.h"
#include "ui/steps/technique-choice.h"

enum {
  COLLECT_MS = 40
};

struct _PmStepSequence {
  PmFrameSequence parent_instance;
  PmSession *session;
  GSettings *settings;
  PmStepSearch search; /* Our own copy, brought up to date when the worker is done. */
  GPtrArray *found;    /* Of PmFoundStep, as they came. */
  GPtrArray *steps;    /* Those on show, borrowed. */
  GArray *positions;   /* Before each step of a path, and after the last. */
  char *filter;
  PmStepOrder order;
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE(PmStepSequence, pm_step_sequence, PM_TYPE_FRAME_SEQUENCE)

guint pm_step_sequence_count_steps(PmStepSequence *self) {
  return self->steps->len;
}

static PmShownStep *shown_at(gpointer sequence, guint index) {
  const GPtrArray *steps = PM_STEP_SEQUENCE(sequence)->steps;
  return index < steps->len ? ((const PmFoundStep *)steps->pdata[index])->shown : NULL;
}

const PmStep *pm_step_sequence_get(PmStepSequence *self, guint index) {
  return shown_at(self, index) ? shown_at(self, index)->step : NULL;
}

static PmProofStyle style_of(PmFrameSequence *sequence) {
  return pm_chosen_proof_style(PM_STEP_SEQUENCE(sequence)->settings);
}

static guint count(PmFrameSequence *sequence) {
  const PmStepSequence *self = PM_STEP_SEQUENCE(sequence);
  return self->steps->len + self->search.solved;
}

static bool is_growing(PmFrameSequence *sequence) {
  return PM_STEP_SEQUENCE(sequence)->job != NULL;
}

static int count_parts(PmFrameSequence *sequence, guint frame) {
  const PmShownStep *shown = shown_at(sequence, frame);
  return shown ? pm_shown_step_count_parts(shown, style_of(sequence)) : 1;
}

static double seconds(PmFrameSequence *sequence, guint frame, int part) {
  const PmShownStep *shown = shown_at(sequence, frame);
  return shown ? pm_shown_step_seconds(shown, style_of(sequence), part) : 0.1;
}

static PmPosition position(PmFrameSequence *sequence, guint frame) {
  const PmStepSequence *self = PM_STEP_SEQUENCE(sequence);
  return g_array_index(self->positions, PmPosition, self->search.is_path ? frame : 0);
}

static void add_to_scene(PmFrameSequence *sequence, guint frame, double time, PmScene *scene) {
  const PmShownStep *shown = shown_at(sequence, frame);
  if (shown)
    pm_scene_add_shown_step(scene, shown, style_of(sequence), time);
}

static char *describe_without_step(PmStepSequence *self, PmStepText *text) {
  const bool short_path = self->search.is_path && self->search.kind == PM_PATH_SHORT;
  if (self->job) {
    pm_step_text_show_plain(text, short_path ? _("A short path is worked out as a whole, which can "
                                                 "take a while. The easiest path starts at once.")
                                             : "");
    return g_strdup(_("Looking for Steps…"));
  }
  if (self->search.solved) {
    const guint steps = self->steps->len;
    g_autofree char *sentence = g_strdup_printf(
        ngettext("%u step leads to the solution.", "%u steps lead to the solution.", steps), steps);
    pm_step_text_show_plain(text, sentence);
    return g_strdup(_("The Solution"));
  }
  if (self->found->len) {
    pm_step_text_show_plain(text, _("Filter by a technique, a digit or a cell, such as r4c5."));
    return g_strdup(_("No Step Matches"));
  }
  if (self->search.cut_short) {
    pm_step_text_show_plain(text, _("No step was found in the time allowed. The path takes as long "
                                    "as it needs."));
    return g_strdup(_("No Step Yet"));
  }
  if (self->search.searched && self->search.techniques != PM_ALL_TECHNIQUES) {
    pm_step_text_show_plain(text, _("None of the techniques that you chose applies here."));
    return g_strdup(_("No Step Matches"));
  }
  g_autoptr(PmAdvice) advice =
      pm_advise_on_work(pm_session_get_game(self->session), &self->search.snapshot.outcome);
  pm_step_text_show(text, advice->text, NULL);
  return g_strdup(advice->heading);
}

static char *describe(PmFrameSequence *sequence, guint frame, int part, PmStepText *text) {
  PmStepSequence *self = PM_STEP_SEQUENCE(sequence);
  PmShownStep *shown = shown_at(sequence, frame);
  if (!shown)
    return describe_without_step(self, text);
  pm_step_text_show_step(text, shown, part);
  return pm_label_step_among(shown->step, self->search.techniques);
}

char *pm_step_sequence_describe_omissions(PmStepSequence *self) {
  g_autoptr(GString) kinds = g_string_new(NULL);
  const guint hidden = self->found->len - self->steps->len;
  const guint repeats = self->search.repeats;
  if (self->job || !self->found->len)
    return g_strdup("");
  if (hidden)
    pm_label_take_part(
        kinds, g_strdup_printf(ngettext("%u by the filter", "%u by the filter", hidden), hidden));
  if (repeats)
    pm_label_take_part(kinds, g_strdup_printf(ngettext("%u that repeats an easier step",
                                                       "%u that repeat an easier step", repeats),
                                              repeats));
  if (self->search.techniques != PM_ALL_TECHNIQUES)
    pm_label_add_part(kinds, _("techniques that you turned off"));
  pm_label_add_part(kinds, self->search.cut_short
                               ? _("the hardest techniques, as time ran out")
                               : _("last resorts such as forcing chains, once there is a step"));
  /* Translators: %s lists kinds of step, as in “3 by the filter · techniques that you turned off”
   */
  return g_strdup_printf(_("Left out: %s"), kinds->str);
}

char *pm_step_sequence_to_eureka(PmStepSequence *self) {
  g_autoptr(GPtrArray) steps = g_ptr_array_new();
  for (guint i = 0; i < self->steps->len; i++)
    g_ptr_array_add(steps, shown_at(self, i)->step);
  return pm_path_to_eureka(steps, self->search.solved);
}

static void order_steps(PmStepSequence *self) {
  g_ptr_array_unref(self->steps);
  self->steps = pm_order_steps(self->found, self->filter ? self->filter : "", self->order);
}

void pm_step_sequence_arrange(PmStepSequence *self, const char *filter, PmStepOrder order) {
  g_free(self->filter);
  self->filter = g_strdup(filter);
  self->order = order;
  if (!self->job)
    order_steps(self);
}

static void receive_steps(gpointer owner, GPtrArray *steps) {
  PmStepSequence *self = owner;
  for (guint i = 0; i < steps->len; i++) {
    PmFoundStep *found = g_atomic_rc_box_acquire(steps->pdata[i]);
    g_ptr_array_add(self->found, found);
    if (!self->search.is_path)
      continue;
    PmPosition after = position(PM_FRAME_SEQUENCE(self), self->steps->len);
    pm_step_apply(found->shown->step, &after);
    g_array_append_val(self->positions, after);
    g_ptr_array_add(self->steps, found);
  }
  if (steps->len && self->job)
    g_signal_emit_by_name(self, "changed");
}

static void on_searched(gpointer owner, gpointer search, gpointer result, const GError *error) {
  PmStepSequence *self = owner;
  self->search = *(const PmStepSearch *)search;
  if (!self->search.is_path)
    order_steps(self);
  g_signal_emit_by_name(owner, "changed");
}

static PmStepSequence *start(PmSession *session, const PmPositionSnapshot *snapshot, bool is_path,
                             PmPathKind kind) {
  static const PmStreamType type = {pm_step_search_run,
                                    receive_steps,
                                    on_searched,
                                    (GDestroyNotify)pm_found_step_unref,
                                    g_free,
                                    .interval_ms = COLLECT_MS};
  PmStepSequence *self = g_object_new(PM_TYPE_STEP_SEQUENCE, NULL);
  self->session = session;
  self->search = (PmStepSearch){*snapshot, pm_chosen_techniques(), is_path, kind};
  g_array_append_val(self->positions, snapshot->position);
  pm_stream_start(&self->job, &type, self, g_memdup2(&self->search, sizeof self->search));
  return self;
}

PmStepSequence *pm_step_sequence_new_path(PmSession *session, const PmPositionSnapshot *snapshot,
                                          PmPathKind kind) {
  return start(session, snapshot, true, kind);
}

PmStepSequence *pm_step_sequence_new_available(PmSession *session,
                                               const PmPositionSnapshot *snapshot) {
  return start(session, snapshot, false, PM_PATH_EASIEST);
}

static void finalize(GObject *object) {
  PmStepSequence *self = PM_STEP_SEQUENCE(object);
  pm_job_cancel(&self->job);
  g_object_unref(self->settings);
  g_ptr_array_unref(self->steps);
  g_ptr_array_unref(self->found);
  g_array_unref(self->positions);
  g_free(self->filter);
  G_OBJECT_CLASS(pm_step_sequence_parent_class)->finalize(object);
}

static void pm_step_sequence_class_init(PmStepSequenceClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  PM_FRAME_SEQUENCE_CLASS(klass)->methods = (PmFrameSequenceMethods){
      count, is_growing, count_parts, seconds, position, add_to_scene, describe};
}

static void pm_step_sequence_init(PmStepSequence *self) {
  self->settings = pm_settings_new("play");
  self->found = g_ptr_array_new_with_free_func((GDestroyNotify)pm_found_step_unref);
  self->steps = g_ptr_array_new();
  self->positions = g_array_new(FALSE, FALSE, sizeof(PmPosition));
}
