#include "ui/play/solve/step-sequence.h"

#include <glib/gi18n.h>

#include "engine/logic/path.h"
#include "ui/common/labels.h"
#include "ui/common/stream.h"
#include "ui/play/checks.h"
#include "ui/render/scene-step.h"

enum {
  COLLECT_MS = 40,
  AVAILABLE_SECONDS = 20
};

typedef struct {
  PmPositionSnapshot snapshot;
  bool is_path;
  bool solved;
  bool cut_short;
} Search;

struct _PmStepSequence {
  PmFrameSequence parent_instance;
  PmSession *session;
  Search search; /* Our own copy, brought up to date when the worker is done. */
  GPtrArray *steps;
  GArray *positions; /* Before each step of a path, and after the last. */
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE(PmStepSequence, pm_step_sequence, PM_TYPE_FRAME_SEQUENCE)

guint pm_step_sequence_count_steps(PmStepSequence *self) {
  return self->steps->len;
}

const PmStep *pm_step_sequence_get(PmStepSequence *self, guint index) {
  return index < self->steps->len ? self->steps->pdata[index] : NULL;
}

static guint count(PmFrameSequence *sequence) {
  const PmStepSequence *self = PM_STEP_SEQUENCE(sequence);
  return self->steps->len + self->search.solved;
}

static bool is_growing(PmFrameSequence *sequence) {
  return PM_STEP_SEQUENCE(sequence)->job != NULL;
}

static int count_parts(PmFrameSequence *sequence, guint frame) {
  const PmStep *step = pm_step_sequence_get(PM_STEP_SEQUENCE(sequence), frame);
  return step ? pm_step_count_parts(step) : 1;
}

static double seconds(PmFrameSequence *sequence, guint frame, int part) {
  const PmStep *step = pm_step_sequence_get(PM_STEP_SEQUENCE(sequence), frame);
  return step ? pm_step_part_seconds(step, part) : 0.1;
}

static PmPosition position(PmFrameSequence *sequence, guint frame) {
  const PmStepSequence *self = PM_STEP_SEQUENCE(sequence);
  return g_array_index(self->positions, PmPosition, self->search.is_path ? frame : 0);
}

static void add_to_scene(PmFrameSequence *sequence, guint frame, double time, PmScene *scene) {
  const PmStep *step = pm_step_sequence_get(PM_STEP_SEQUENCE(sequence), frame);
  if (step)
    pm_scene_add_step(scene, step, time);
}

static char *describe_without_step(PmStepSequence *self, PmStepText *text) {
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
  g_autoptr(PmAdvice) advice =
      pm_advise_on_work(pm_session_get_game(self->session), &self->search.snapshot.outcome);
  pm_step_text_show(text, advice->text);
  return g_strdup(advice->heading);
}

static char *describe(PmFrameSequence *sequence, guint frame, int part, PmStepText *text) {
  const PmStep *step = pm_step_sequence_get(PM_STEP_SEQUENCE(sequence), frame);
  if (!step)
    return describe_without_step(PM_STEP_SEQUENCE(sequence), text);
  pm_step_text_show_step(text, step, part);
  g_autofree char *label = pm_label_step(step);
  /* Translators: %s is a technique and its rating */
  return PM_STEP_SEQUENCE(sequence)->search.cut_short
             ? g_strdup_printf(_("%s (time ran out, so the list lacks the hardest techniques)"),
                               label)
             : g_steal_pointer(&label);
}

static bool send_step(const PmStep *step, const PmBoard *before, gpointer stream) {
  pm_stream_send(stream, pm_step_copy(step));
  return true;
}

/* Returns whether there was time to find them all. */
static bool send_available(const PmBoard *board, PmStream *stream, const PmLimit *limit) {
  const PmLimit timed = pm_limit_new(limit->cancellable, AVAILABLE_SECONDS);
  g_autoptr(GPtrArray) steps = pm_all_steps(board, PM_ALL_TECHNIQUES, &timed);
  const bool complete = !pm_limit_reached(&timed);

  PmTechniqueSet sent = 0;
  for (guint first = 0; first < steps->len; first++) {
    const PmTechnique technique = ((const PmStep *)steps->pdata[first])->technique;
    for (guint i = first; i < steps->len && !(sent & PM_TECHNIQUE_BIT(technique)); i++)
      if (((const PmStep *)steps->pdata[i])->technique == technique)
        send_step(steps->pdata[i], board, stream);
    sent |= PM_TECHNIQUE_BIT(technique);
  }
  return complete;
}

static void receive_steps(gpointer owner, GPtrArray *steps) {
  PmStepSequence *self = owner;
  for (guint i = 0; i < steps->len; i++) {
    PmPosition after = position(PM_FRAME_SEQUENCE(self), self->steps->len);
    pm_step_apply(steps->pdata[i], &after);
    g_array_append_vals(self->positions, &after, self->search.is_path);
    g_ptr_array_add(self->steps, pm_step_copy(steps->pdata[i]));
  }
  if (steps->len && self->job)
    g_signal_emit_by_name(self, "changed");
}

static void on_searched(gpointer owner, gpointer search, gpointer result, const GError *error) {
  PM_STEP_SEQUENCE(owner)->search = *(const Search *)search;
  g_signal_emit_by_name(owner, "changed");
}

static gpointer find(gpointer input, PmStream *stream, const PmLimit *limit, GError **error) {
  Search *search = input;
  PmBoard board;
  if (!pm_position_snapshot_prepare(&search->snapshot, &board, limit))
    return NULL;
  if (search->is_path)
    search->solved = pm_explain(&board, send_step, stream, limit);
  else
    search->cut_short = !send_available(&board, stream, limit);
  return NULL;
}

static PmStepSequence *start(PmSession *session, const PmPositionSnapshot *snapshot, bool is_path) {
  static const PmStreamType type = {find,        receive_steps,
                                    on_searched, (GDestroyNotify)pm_step_free,
                                    g_free,      .interval_ms = COLLECT_MS};
  PmStepSequence *self = g_object_new(PM_TYPE_STEP_SEQUENCE, NULL);
  self->session = session;
  self->search = (Search){*snapshot, is_path};
  g_array_append_val(self->positions, snapshot->position);
  pm_stream_start(&self->job, &type, self, g_memdup2(&self->search, sizeof self->search));
  return self;
}

PmStepSequence *pm_step_sequence_new_path(PmSession *session, const PmPositionSnapshot *snapshot) {
  return start(session, snapshot, true);
}

PmStepSequence *pm_step_sequence_new_available(PmSession *session,
                                               const PmPositionSnapshot *snapshot) {
  return start(session, snapshot, false);
}

static void finalize(GObject *object) {
  PmStepSequence *self = PM_STEP_SEQUENCE(object);
  pm_job_cancel(&self->job);
  g_ptr_array_unref(self->steps);
  g_array_unref(self->positions);
  G_OBJECT_CLASS(pm_step_sequence_parent_class)->finalize(object);
}

static void pm_step_sequence_class_init(PmStepSequenceClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  PM_FRAME_SEQUENCE_CLASS(klass)->methods = (PmFrameSequenceMethods){
      count, is_growing, count_parts, seconds, position, add_to_scene, describe};
}

static void pm_step_sequence_init(PmStepSequence *self) {
  self->steps = g_ptr_array_new_with_free_func((GDestroyNotify)pm_step_free);
  self->positions = g_array_new(FALSE, FALSE, sizeof(PmPosition));
}
