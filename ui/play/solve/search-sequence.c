#include "ui/play/solve/search-sequence.h"

#include <glib/gi18n.h>

#include "engine/search/trace.h"
#include "ui/common/job.h"
#include "ui/common/labels.h"
#include "ui/render/scene-step.h"

/* Hours of watching, and enough for most puzzles to be searched to the end. */
enum {
  MOST_EVENTS = 100000
};

struct _PmSearchSequence {
  PmFrameSequence parent_instance;
  PmPositionSnapshot snapshot;
  GArray *events; /* One frame each, and a last frame gives the verdict. NULL at first. */
  PmVerdict verdict;
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE(PmSearchSequence, pm_search_sequence, PM_TYPE_FRAME_SEQUENCE)

static const PmTraceEvent *event_at(PmFrameSequence *sequence, guint frame) {
  const GArray *events = PM_SEARCH_SEQUENCE(sequence)->events;
  return events && frame < events->len ? &g_array_index(events, PmTraceEvent, frame) : NULL;
}

static guint count(PmFrameSequence *sequence) {
  const GArray *events = PM_SEARCH_SEQUENCE(sequence)->events;
  return events ? events->len + 1 : 0;
}

static bool is_growing(PmFrameSequence *sequence) {
  return PM_SEARCH_SEQUENCE(sequence)->job != NULL;
}

static int count_parts(PmFrameSequence *sequence, guint frame) {
  return 1;
}

static double seconds(PmFrameSequence *sequence, guint frame, int part) {
  const PmTraceEvent *event = event_at(sequence, frame);
  if (!event || event->kind == PM_DLX_BACKTRACK)
    return 0.3;
  if (event->kind == PM_DLX_SOLUTION)
    return 3;
  return event->size == 1 ? 0.45 : 1.2;
}

static PmPosition position(PmFrameSequence *sequence, guint frame) {
  const PmSearchSequence *self = PM_SEARCH_SEQUENCE(sequence);
  PmPosition shown = self->snapshot.position;
  for (guint i = 0; i < frame; i++) {
    const PmTraceEvent *event = &g_array_index(self->events, PmTraceEvent, i);
    if (event->candidate >= 0)
      shown.placed.cells[pm_candidate_cell(event->candidate)] =
          event->kind == PM_DLX_TRY ? pm_candidate_digit(event->candidate) : 0;
  }
  return shown;
}

static PmCellSet cells_of(const PmRules *rules, PmConstraint constraint) {
  return constraint.cell >= 0 ? pm_cells_of(constraint.cell) : rules->houses[constraint.house].set;
}

/* Choosing and covering are drawn as a logical step would be. */
static void add_choice(PmScene *scene, const PmTraceEvent *event, double time) {
  const PmCellSet cells = cells_of(scene->rules, event->constraint);
  const int digit = event->constraint.digit;
  PmStep step = {.rules = scene->rules};
  pm_scene_add_outline(scene, (PmOutline){cells, PM_INK_FIRST, 1});
  pm_step_mark(&step, PM_ROLE_FIRST, &scene->candidates, cells,
               digit ? pm_digit_bit(digit) : PM_ALL_DIGITS);
  if (event->kind == PM_DLX_CHOOSE) {
    pm_scene_add_step(scene, &step, MIN(time, PM_STEP_AT_REST));
    return;
  }
  const int cell = pm_candidate_cell(event->candidate);
  PmGrid left = scene->candidates;
  pm_rules_place(scene->rules, &left, cell, pm_candidate_digit(event->candidate));
  pm_grid_add(&step.candidates[PM_ROLE_PLACE], cell, pm_candidate_digit(event->candidate));
  step.candidates[PM_ROLE_REMOVE] = pm_grid_difference(&scene->candidates, &left);
  pm_scene_add_step(scene, &step, 0.25 + 0.75 * time);
}

static void add_to_scene(PmFrameSequence *sequence, guint frame, double time, PmScene *scene) {
  const PmTraceEvent *event = event_at(sequence, frame);
  if (!event)
    return;
  if (event->kind == PM_DLX_SOLUTION) {
    pm_scene_fill(scene, pm_cells_all(), PM_INK_SUCCESS, 0.15);
  } else if (event->kind == PM_DLX_BACKTRACK) {
    PmCellLook *look = &scene->cells[pm_candidate_cell(event->candidate)];
    look->value_ink = look->ring = PM_INK_ERROR;
  } else if (event->kind == PM_DLX_DEAD_END) {
    const PmCellSet cells = cells_of(scene->rules, event->constraint);
    pm_scene_fill(scene, cells, PM_INK_ERROR, 0.15);
    pm_scene_add_outline(scene, (PmOutline){cells, PM_INK_ERROR, 1, .dashed = true});
  } else {
    add_choice(scene, event, time);
  }
}

static const char *sentence_for(const PmTraceEvent *event) {
  const bool cell = event->constraint.cell >= 0;
  switch (event->kind) {
  case PM_DLX_CHOOSE:
    if (cell)
      return ngettext("The search turns to {where}, which has {size} candidate left.",
                      "The search turns to {where}, which has {size} candidates left.",
                      event->size);
    return ngettext("The search turns to {digit} in {where}, which has {size} place left.",
                    "The search turns to {digit} in {where}, which has {size} places left.",
                    event->size);
  case PM_DLX_TRY:
    return event->size == 1 ? _("{candidate} is forced. Its rivals are covered.")
                            : _("It tries {candidate}, and covers its rivals.");
  case PM_DLX_DEAD_END:
    return cell ? _("No candidate is left in {where}, so an earlier choice was wrong.")
                : _("No place is left for {digit} in {where}, so an earlier choice was wrong.");
  case PM_DLX_BACKTRACK:
    return _("It takes back {candidate}, and uncovers its rivals.");
  default:
    return _("Every cell is filled. The search goes on, to see whether there is another solution.");
  }
}

static char *describe_event(const PmRules *rules, const PmTraceEvent *event, PmStepText *view) {
  static const char *const headings[] = {
      [PM_DLX_CHOOSE] = N_("Choose"),       [PM_DLX_TRY] = N_("Cover"),
      [PM_DLX_DEAD_END] = N_("Dead End"),   [PM_DLX_BACKTRACK] = N_("Backtrack"),
      [PM_DLX_SOLUTION] = N_("A Solution"),
  };
  const PmConstraint constraint = event->constraint;
  const PmRole role = event->kind == PM_DLX_DEAD_END ? PM_ROLE_REMOVE : PM_ROLE_FIRST;
  const PmHouseSet house = constraint.house >= 0 ? (PmHouseSet)1 << constraint.house : 0;
  g_autoptr(PmText) text = pm_text_new();
  PM_TEXT_ADD(text, sentence_for(event),
              pm_phrase("where", role,
                        constraint.cell >= 0 ? pm_name_cells(pm_cells_of(constraint.cell))
                                             : pm_name_houses(rules, house)),
              pm_phrase("digit", role, g_strdup_printf("%d", constraint.digit)),
              pm_phrase("size", PM_ROLE_NONE, g_strdup_printf("%d", event->size)),
              pm_phrase("candidate", event->kind == PM_DLX_TRY ? PM_ROLE_PLACE : PM_ROLE_REMOVE,
                        pm_label_candidate(MAX(event->candidate, 0))));
  pm_step_text_show(view, text, NULL);
  return g_strdup(_(headings[event->kind]));
}

static char *describe(PmFrameSequence *sequence, guint frame, int part, PmStepText *text) {
  static const char *const endings[] = {
      [PM_VERDICT_UNKNOWN] = N_("The recording ends here, long before the search would."),
      [PM_VERDICT_NONE] = N_("Every choice has been tried, and none leads to a solution."),
      [PM_VERDICT_UNIQUE] = N_("Every choice has been tried, and there is exactly one solution."),
      [PM_VERDICT_MULTIPLE] = N_("That was a second solution, which settles the question."),
  };
  const PmSearchSequence *self = PM_SEARCH_SEQUENCE(sequence);
  if (event_at(sequence, frame))
    return describe_event(pm_puzzle_rules(&self->snapshot.puzzle), event_at(sequence, frame), text);
  pm_step_text_show_plain(text, self->events ? _(endings[self->verdict]) : "");
  return g_strdup(self->events ? _("The End of the Search") : _("Searching…"));
}

static gpointer record(gpointer input, const PmLimit *limit, GError **error) {
  const PmPositionSnapshot *snapshot = input;
  const PmGrid grid = pm_position_playable_candidates(&snapshot->position, &snapshot->puzzle);
  return pm_trace_record(pm_puzzle_rules(&snapshot->puzzle), &grid, MOST_EVENTS, limit);
}

/* The search also “chooses” the digits that are on the board already. That is not worth watching.
 */
static bool concerns_filled_cell(const PmTrace *trace, int index, const PmValues *filled) {
  const bool choice = trace->events[index].kind == PM_DLX_CHOOSE && index + 1 < trace->n_events;
  const int candidate = trace->events[index + choice].candidate;
  return candidate >= 0 && filled->cells[pm_candidate_cell(candidate)];
}

static void on_recorded(gpointer owner, gpointer input, gpointer result, const GError *error) {
  PmSearchSequence *self = owner;
  const PmTrace *trace = result;
  const PmValues filled = pm_position_values(&self->snapshot.position, &self->snapshot.puzzle);
  self->verdict = trace->outcome.verdict;
  self->events = g_array_new(FALSE, FALSE, sizeof(PmTraceEvent));
  for (int i = 0; i < trace->n_events; i++)
    if (!concerns_filled_cell(trace, i, &filled))
      g_array_append_val(self->events, trace->events[i]);
  g_signal_emit_by_name(self, "changed");
}

PmSearchSequence *pm_search_sequence_new(const PmPositionSnapshot *snapshot) {
  static const PmJobType job = {record, on_recorded, g_free, (GDestroyNotify)pm_trace_free};
  PmSearchSequence *self = g_object_new(PM_TYPE_SEARCH_SEQUENCE, NULL);
  self->snapshot = *snapshot;
  pm_job_start(&self->job, &job, self, g_memdup2(snapshot, sizeof *snapshot));
  return self;
}

static void finalize(GObject *object) {
  PmSearchSequence *self = PM_SEARCH_SEQUENCE(object);
  pm_job_cancel(&self->job);
  g_clear_pointer(&self->events, g_array_unref);
  G_OBJECT_CLASS(pm_search_sequence_parent_class)->finalize(object);
}

static void pm_search_sequence_class_init(PmSearchSequenceClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  PM_FRAME_SEQUENCE_CLASS(klass)->methods = (PmFrameSequenceMethods){
      count, is_growing, count_parts, seconds, position, add_to_scene, describe};
}

static void pm_search_sequence_init(PmSearchSequence *self) {
}
