#include "engine/learn/attempt.h"

#include <glib/gi18n-lib.h>

#include "engine/learn/course.h"
#include "engine/logic/describe.h"

enum {
  MOST_TELLING_DIGITS = 4
};

PmAttempt *pm_attempt_new(PmDrill *drill) {
  const PmStep *step = drill->step;
  const PmStage stage = pm_task_first_stage(step->technique);
  PmAttempt *attempt = g_new(PmAttempt, 1);
  *attempt = (PmAttempt){pm_drill_ref(drill),
                         {stage},
                         stage == PM_STAGE_PLACE ? step->candidates[PM_ROLE_PLACE]
                                                 : pm_step_strikes(step, &drill->board),
                         .clean = true,
                         .remark = pm_text_new()};
  return attempt;
}

void pm_attempt_free(PmAttempt *attempt) {
  pm_drill_unref(attempt->drill);
  pm_text_free(attempt->remark);
  g_free(attempt);
}

static PmMarking marking_of(const PmAttempt *attempt) {
  return pm_task_marking(attempt->drill->step->technique);
}

static PmDigits digits_in(const PmGrid *grid) {
  PmDigits digits = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    digits |= grid->cells[cell];
  return digits;
}

static PmDigits digits_on_offer(const PmAttempt *attempt, int cell) {
  const PmDigits digits = attempt->drill->board.grid.cells[cell];
  const PmAnswer *answer = &attempt->answer;
  return answer->stage == PM_STAGE_PLACE ? digits & ~answer->struck.cells[cell] : digits;
}

int pm_attempt_digit_meant(const PmAttempt *attempt, int cell, int digit) {
  const PmDigits offered = digits_on_offer(attempt, cell);
  const PmDigits marked = digits_in(&attempt->answer.pattern.candidates);
  PmDigits likely = pm_digit_bit(attempt->lit);
  if (marking_of(attempt) == PM_MARK_ONE_DIGIT && pm_digits_count(marked) == 1 && !likely)
    likely = marked;
  if (marking_of(attempt) == PM_MARK_ONE_DIGIT && offered & likely)
    return pm_digits_first(likely);
  if (offered & pm_digit_bit(digit))
    return digit;
  return pm_digits_first(pm_digits_count(offered) == 1 ? offered : offered & likely);
}

static bool can_mark_cell(const PmAttempt *attempt, int cell) {
  return pm_cells_has(attempt->drill->board.open, cell) ||
         attempt->drill->step->technique == PM_TECHNIQUE_AVOIDABLE_RECTANGLE;
}

static void toggle_cell(PmAttempt *attempt, int cell) {
  PmCellSet cells = attempt->answer.pattern.cells;
  (pm_cells_has(cells, cell) ? pm_cells_remove : pm_cells_add)(&cells, cell);
  attempt->answer.pattern = pm_marks_of_cells(&attempt->drill->board, cells);
}

bool pm_attempt_toggle(PmAttempt *attempt, int cell, int digit) {
  PmAnswer *answer = &attempt->answer;
  const PmDigits bit = digits_on_offer(attempt, cell) & pm_digit_bit(digit);
  if (answer->stage == PM_STAGE_PATTERN && marking_of(attempt) == PM_MARK_CELLS) {
    if (!can_mark_cell(attempt, cell))
      return false;
    toggle_cell(attempt, cell);
  } else if (!bit || answer->stage == PM_STAGE_DONE) {
    return false;
  } else if (answer->stage == PM_STAGE_PATTERN) {
    answer->pattern.candidates.cells[cell] ^= bit;
    answer->pattern = pm_marks_of_candidates(&answer->pattern.candidates);
  } else if (answer->stage == PM_STAGE_STRIKE) {
    answer->struck.cells[cell] ^= bit;
  } else {
    const PmDigits placed = bit & ~answer->placed.cells[cell];
    answer->placed = (PmGrid){0};
    answer->placed.cells[cell] = placed;
  }
  attempt->blamed = (PmGrid){0};
  return true;
}

static void set_marks(PmAttempt *attempt, const PmMarks *pattern, const PmGrid *candidates) {
  PmAnswer *answer = &attempt->answer;
  if (answer->stage == PM_STAGE_PATTERN)
    answer->pattern = *pattern;
  else if (answer->stage == PM_STAGE_STRIKE)
    answer->struck = *candidates;
  else if (answer->stage == PM_STAGE_PLACE)
    answer->placed = *candidates;
  attempt->blamed = (PmGrid){0};
}

/* Takes the text. */
static void remark(PmAttempt *attempt, PmRemarkKind kind, PmText *text) {
  pm_text_free(attempt->remark);
  attempt->remark = text;
  attempt->remark_kind = kind;
  attempt->blamed = (PmGrid){0};
}

void pm_attempt_erase(PmAttempt *attempt) {
  set_marks(attempt, &(PmMarks){0}, &(PmGrid){0});
  /* A fault or a given answer speaks of the marks. */
  if (attempt->remark_kind == PM_REMARK_FAULT || attempt->help == PM_HELP_ANSWER)
    remark(attempt, PM_REMARK_HELP, pm_text_new());
}

static void remark_plain(PmAttempt *attempt, PmRemarkKind kind, const char *sentence) {
  remark(attempt, kind, pm_text_new());
  pm_text_add(attempt->remark, sentence, NULL, 0);
}

bool pm_attempt_found_known_step(const PmAttempt *attempt) {
  const PmDrill *drill = attempt->drill;
  const PmMarks pattern = pm_step_marks(drill->step, &drill->board);
  const PmGrid strikes = pm_step_strikes(drill->step, &drill->board);
  const PmGrid shared = pm_grid_intersection(&strikes, &attempt->answer.struck);
  const bool places = pm_grid_count(&attempt->answer.placed);
  return pm_marks_equal(&pattern, &attempt->answer.pattern) &&
         (places ? pm_grid_equal(&attempt->answer.placed, &drill->step->candidates[PM_ROLE_PLACE])
                 : pm_grid_count(&shared) > 0);
}

void pm_attempt_take_feedback(PmAttempt *attempt, const PmFeedback *feedback) {
  PmAnswer *answer = &attempt->answer;
  if (feedback->status != PM_ANSWER_RIGHT) {
    const bool wrong = feedback->status == PM_ANSWER_WRONG;
    remark(attempt, wrong ? PM_REMARK_FAULT : PM_REMARK_HELP, pm_text_copy(feedback->words));
    attempt->blamed = feedback->blamed;
    attempt->clean &= !wrong;
    answer->placed = (PmGrid){0};
    return;
  }
  answer->stage = pm_task_stage_after(attempt->drill->step->technique, answer->stage);
  attempt->expected = feedback->expected;
  attempt->help = PM_HELP_NONE;
  attempt->shaded = (PmCellSet){0};
  remark_plain(attempt, PM_REMARK_PRAISE,
               answer->stage == PM_STAGE_STRIKE ? _("Yes, that is the pattern.")
                                                : _("That is right."));
}

/* False if there are too many to be of use. */
static bool tell_digits(PmAttempt *attempt) {
  const PmDrill *drill = attempt->drill;
  const PmStage stage = attempt->answer.stage;
  const PmDigits digits = stage == PM_STAGE_PATTERN
                              ? pm_step_digits(drill->step, PM_ROLE_FIRST) |
                                    pm_digit_bit(pm_step_lone_digit(drill->step))
                              : digits_in(&attempt->expected);
  if (!digits || pm_digits_count(digits) > MOST_TELLING_DIGITS)
    return false;
  attempt->lit = pm_digits_count(digits) == 1 ? pm_digits_first(digits) : 0;
  remark(attempt, PM_REMARK_HELP, pm_text_new());
  PM_TEXT_ADD(attempt->remark, _("Look at {digits}."),
              pm_phrase("digits", PM_ROLE_NONE, pm_name_digits(digits)));
  const int count = pm_grid_count(&attempt->expected);
  if (stage == PM_STAGE_STRIKE)
    PM_TEXT_ADD(attempt->remark,
                g_dngettext(GETTEXT_PACKAGE, "There is {count} candidate to strike.",
                            "There are {count} candidates to strike.", count),
                pm_phrase("count", PM_ROLE_NONE, g_strdup_printf("%d", count)));
  return true;
}

void pm_attempt_help(PmAttempt *attempt) {
  const PmDrill *drill = attempt->drill;
  if (attempt->answer.stage == PM_STAGE_DONE)
    return;
  attempt->clean = false;
  if (attempt->help == PM_HELP_NONE && tell_digits(attempt)) {
    attempt->help = PM_HELP_DIGITS;
  } else if (attempt->help < PM_HELP_WHERE &&
             attempt->answer.stage == pm_task_first_stage(drill->step->technique)) {
    attempt->help = PM_HELP_WHERE;
    remark(attempt, PM_REMARK_HELP, pm_step_look(drill->step, &attempt->shaded));
  } else {
    const PmMarks pattern = pm_step_marks(drill->step, &drill->board);
    attempt->help = PM_HELP_ANSWER;
    set_marks(attempt, &pattern, &attempt->expected);
    remark_plain(attempt, PM_REMARK_HELP,
                 _("The answer is marked now. See why it fits, and then press Check."));
  }
}

void pm_attempt_guide(PmAttempt *attempt) {
  while (attempt->help < PM_HELP_WHERE)
    pm_attempt_help(attempt);
  remark(attempt, PM_REMARK_HELP, pm_text_new());
}
