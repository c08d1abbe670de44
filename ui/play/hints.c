#include "ui/play/hints.h"

#include <glib/gi18n.h>

#include "engine/logic/describe.h"
#include "engine/logic/short-path.h"
#include "ui/common/job.h"
#include "ui/common/objects.h"
#include "ui/play/checks.h"
#include "ui/play/position-snapshot.h"
#include "ui/steps/technique-choice.h"

typedef enum {
  STAGE_NONE,
  STAGE_THINKING,
  STAGE_TECHNIQUE,
  STAGE_PLACE,
  STAGE_STEP
} Stage;

struct _PmHints {
  GObject parent_instance;
  PmSession *session;
  PmAdviceCard *card;
  const PmAdvice *shown; /* Only compared with what the card holds. */
  Stage stage;
  PmShownStep *step;
  PmPosition position; /* Where the step was found. */
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE(PmHints, pm_hints, G_TYPE_OBJECT)

static void forget(PmHints *self) {
  pm_job_cancel(&self->job);
  g_clear_pointer(&self->step, pm_shown_step_unref);
  self->stage = STAGE_NONE;
  self->shown = NULL;
}

static void on_card_replaced(PmHints *self) {
  if (!self->shown || pm_advice_card_get(self->card) != self->shown)
    forget(self);
}

static void show(PmHints *self, Stage stage, PmAdvice *advice) {
  self->stage = stage;
  self->shown = advice;
  pm_advice_card_show(self->card, advice);
}

static void show_stage(PmHints *self, Stage stage) {
  const PmStep *step = self->step->step;
  g_autofree char *heading = pm_label_step_among(step, pm_chosen_techniques());
  PmAdvice *advice = pm_advice_new(heading, pm_technique_description(step->technique));
  advice->button = _("Show Where");
  advice->action = "play.hint";
  advice->lesson = pm_technique_id(step->technique);
  if (stage == STAGE_PLACE) {
    pm_text_free(advice->text);
    advice->text = pm_step_look(step, &advice->cells);
    advice->ink = PM_INK_KEY;
    advice->button = _("Show the Step");
  } else if (stage == STAGE_STEP) {
    advice->step = pm_shown_step_ref(self->step);
    advice->button = _("Apply");
    advice->action = "play.apply-hint";
  }
  show(self, stage, advice);
}

typedef struct {
  PmPositionSnapshot snapshot;
  PmTechniqueSet techniques;
} Question;

static gpointer find_step(gpointer input, const PmLimit *limit, GError **error) {
  Question *question = input;
  PmBoard board;
  if (!pm_position_snapshot_prepare(&question->snapshot, &board, limit))
    return NULL;
  g_autoptr(PmStep) step = pm_leading_step(&board, question->techniques, limit);
  if (!step && question->techniques != PM_ALL_TECHNIQUES)
    step = pm_leading_step(&board, PM_ALL_TECHNIQUES, limit);
  return step ? pm_shown_step_new(step) : NULL;
}

static void on_found(gpointer owner, gpointer input, gpointer step, const GError *error) {
  PmHints *self = owner;
  if (!step) {
    const PmPositionSnapshot *snapshot = &((const Question *)input)->snapshot;
    pm_advice_card_show(self->card,
                        pm_advise_on_work(pm_session_get_game(self->session), &snapshot->outcome));
    return;
  }
  self->step = pm_shown_step_ref(step);
  self->position = pm_game_state(pm_session_get_game(self->session))->position;
  pm_session_count_hint(self->session, self->step->step->technique);
  show_stage(self, STAGE_TECHNIQUE);
}

static void start(PmHints *self) {
  static const PmJobType job = {find_step, on_found, g_free, (GDestroyNotify)pm_shown_step_unref};
  PmAdvice *advice = pm_advice_new(_("Looking for a Step…"), NULL);
  advice->busy = true;
  show(self, STAGE_THINKING, advice);
  const Question question = {pm_position_snapshot_of(self->session), pm_chosen_techniques()};
  pm_job_start(&self->job, &job, self, g_memdup2(&question, sizeof question));
}

void pm_hints_apply(PmHints *self) {
  if (self->stage != STAGE_STEP)
    return;
  PmPosition position = pm_game_state(pm_session_get_game(self->session))->position;
  pm_step_apply(self->step->step, &position);
  pm_session_play(self->session, &(PmMove){PM_MOVE_SET_POSITION, .position = &position});
}

bool pm_hints_still_apply(PmHints *self) {
  const PmGame *game = pm_session_get_game(self->session);
  if (!self->step || !game || pm_session_is_paused(self->session))
    return false;
  const PmPosition *now = &pm_game_state(game)->position;
  PmPosition done = self->position;
  pm_step_apply(self->step->step, &done);
  const PmGrid restored = pm_grid_difference(&self->position.struck, &now->struck);
  const PmGrid beyond = pm_grid_difference(&now->struck, &done.struck);
  return pm_values_equal(&now->placed, &self->position.placed) && !pm_grid_count(&restored) &&
         !pm_grid_count(&beyond) && !pm_position_equal(now, &done);
}

void pm_hints_advance(PmHints *self) {
  if (self->stage == STAGE_NONE)
    start(self);
  else if (self->stage == STAGE_TECHNIQUE || self->stage == STAGE_PLACE)
    show_stage(self, self->stage + 1);
  else if (!pm_step_view_turn(pm_advice_card_get_view(self->card), 1))
    pm_hints_apply(self);
}

static void dispose(GObject *object) {
  forget(PM_HINTS(object));
  G_OBJECT_CLASS(pm_hints_parent_class)->dispose(object);
}

static void pm_hints_class_init(PmHintsClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void pm_hints_init(PmHints *self) {
}

PmHints *pm_hints_new(PmSession *session, PmAdviceCard *card) {
  PmHints *self = g_object_new(PM_TYPE_HINTS, NULL);
  self->session = session;
  self->card = card;
  pm_connect(card, "replaced", on_card_replaced, self);
  return self;
}
