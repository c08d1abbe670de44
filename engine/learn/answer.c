#include "engine/learn/answer.h"

#include <glib/gi18n-lib.h>

#include "engine/learn/inspection.h"
#include "engine/logic/path.h"
#include "engine/logic/sweep.h"

enum {
  LONGEST_EXAMPLE = 8, /* Candidates in a counterexample that is still worth reading. */
};

static void say(PmFeedback *feedback, PmAnswerStatus status, const char *sentence) {
  feedback->status = status;
  pm_text_add(feedback->words, sentence, NULL, 0);
}

static PmGrid grid_of(int cell, int digit) {
  PmGrid grid = {0};
  pm_grid_add(&grid, cell, digit);
  return grid;
}

static PmBoard board_without(const PmBoard *board, const PmGrid *struck) {
  PmBoard after = *board;
  for (int cell = 0; cell < PM_CELLS; cell++)
    pm_board_remove(&after, cell, struck->cells[cell]);
  return after;
}

static PmStep *find_hidden_single(const PmBoard *board, const PmGrid *struck) {
  const PmBoard after = board_without(board, struck);
  return pm_next_step_among(&after, PM_TECHNIQUE_BIT(PM_TECHNIQUE_HIDDEN_SINGLE), PM_NO_CEILING,
                            NULL);
}

static bool must_place_after(PmTechnique technique) {
  return pm_task_stage_after(technique, PM_STAGE_STRIKE) == PM_STAGE_PLACE;
}

static void drop_outcomes_without_single(PmInspection *inspection) {
  for (guint i = inspection->outcomes->len; i--;) {
    g_autoptr(PmStep) single =
        find_hidden_single(inspection->board, &g_array_index(inspection->outcomes, PmGrid, i));
    if (!single)
      g_array_remove_index(inspection->outcomes, i);
  }
}

static void check_pattern(PmInspection *inspection, PmFeedback *feedback) {
  pm_inspection_run(inspection);
  const bool holds = inspection->outcomes->len > 0;
  if (must_place_after(inspection->technique))
    drop_outcomes_without_single(inspection);
  if (holds && !inspection->outcomes->len) {
    say(feedback, PM_ANSWER_INCOMPLETE,
        _("That pattern is true, but it leaves no digit with a single place. Look for another."));
  } else if (!holds && inspection->idle) {
    say(feedback, PM_ANSWER_INCOMPLETE,
        _("That pattern is true, but there is nothing for it to strike. Look for another."));
  } else if (!holds) {
    feedback->status = PM_ANSWER_WRONG;
    pm_text_free(feedback->words);
    feedback->words = g_steal_pointer(&inspection->fault);
    feedback->blamed = inspection->blamed;
  }
  for (guint i = 0; i < inspection->outcomes->len; i++) {
    const PmGrid *outcome = &g_array_index(inspection->outcomes, PmGrid, i);
    if (pm_grid_count(outcome) > pm_grid_count(&feedback->expected))
      feedback->expected = *outcome;
  }
}

/* Of PmGrid: the cells, and the digits in houses, whose candidates are all marked. */
static GArray *marked_constraints(const PmBoard *board, const PmMarks *marks) {
  GArray *constraints = g_array_new(FALSE, FALSE, sizeof(PmGrid));
  PM_FOR_EACH_CELL (cell, marks->cells)
    if (board->grid.cells[cell] && marks->candidates.cells[cell] == board->grid.cells[cell]) {
      const PmMarks members = pm_marks_of_cells(board, pm_cells_of(cell));
      g_array_append_val(constraints, members.candidates);
    }
  for (int house = 0; house < board->rules->n_houses; house++)
    for (int digit = 1; digit <= PM_DIGITS; digit++) {
      const PmCellSet places =
          pm_house_places(&board->rules->houses[house], &marks->candidates, digit);
      if (pm_cells_empty(places) || !pm_cells_equal(places, pm_board_places(board, house, digit)))
        continue;
      PmGrid members = {0};
      PM_FOR_EACH_CELL (cell, places)
        pm_grid_add(&members, cell, digit);
      g_array_append_val(constraints, members);
    }
  return constraints;
}

/* Chooses one of `open` for each constraint from `index` on, so that no two choices clash. */
static bool fill(const PmRules *rules, const GArray *constraints, guint index, const PmGrid *open,
                 PmGrid *chosen) {
  if (index == constraints->len)
    return true;
  const PmGrid members = pm_grid_intersection(&g_array_index(constraints, PmGrid, index), open);
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, members.cells[cell]) {
      PmGrid rest = *open;
      pm_rules_place(rules, &rest, cell, digit);
      if (fill(rules, constraints, index + 1, &rest, chosen)) {
        pm_grid_add(chosen, cell, digit);
        return true;
      }
    }
  return false;
}

/* A strike that the technique does not list still counts if the marked pattern proves it. Otherwise
 * the way in which the pattern can be filled around it shows the player why it fails. */
static bool check_extra_strike(const PmInspection *inspection, int cell, int digit,
                               PmFeedback *feedback) {
  const PmBoard *board = inspection->board;
  g_autoptr(GArray) constraints = marked_constraints(board, &inspection->marks);
  PmGrid open = board->grid, example = {0};
  pm_rules_place(board->rules, &open, cell, digit);
  if (!fill(board->rules, constraints, 0, &open, &example))
    return true;

  feedback->status = PM_ANSWER_WRONG;
  feedback->blamed = grid_of(cell, digit);
  pm_grid_remove(&example, cell, digit);
  const PmInspector inspect = pm_task_of(inspection->technique)->inspect;
  const bool telling = inspect != pm_inspect_found && inspect != pm_inspect_rectangle &&
                       pm_grid_count(&example) > 0 && pm_grid_count(&example) <= LONGEST_EXAMPLE;
  PM_TEXT_ADD(feedback->words,
              telling ? _("The pattern does not rule out {candidate}: that could be true together "
                          "with {example}.")
                      : _("The pattern does not rule out {candidate}: it can still be filled if "
                          "that is true."),
              pm_phrase("candidate", PM_ROLE_KEY, pm_name_candidates(&feedback->blamed)),
              pm_phrase("example", PM_ROLE_FIRST, pm_name_candidates(&example)));
  return false;
}

static void check_strikes(const PmInspection *inspection, const PmGrid *struck,
                          PmFeedback *feedback) {
  PmGrid extra = *struck;
  int missing = PM_CANDIDATES;
  for (guint i = 0; i < inspection->outcomes->len; i++) {
    const PmGrid *outcome = &g_array_index(inspection->outcomes, PmGrid, i);
    const PmGrid left = pm_grid_difference(outcome, struck);
    extra = pm_grid_difference(&extra, outcome);
    missing = MIN(missing, pm_grid_count(&left));
  }
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, extra.cells[cell])
      if (!check_extra_strike(inspection, cell, digit, feedback))
        return;
  if (!missing)
    return;
  feedback->status = PM_ANSWER_INCOMPLETE;
  PM_TEXT_ADD(feedback->words,
              g_dngettext(GETTEXT_PACKAGE, "Right so far. The pattern rules out {count} more.",
                          "Right so far. The pattern rules out {count} more.", missing),
              PM_COUNT_PHRASE("count", missing));
}

static bool is_broken(const PmBoard *board) {
  const PmGrid whole = pm_board_whole_grid(board);
  return pm_rules_min_size(board->rules, &whole) == 0;
}

/* Whether assuming the candidate leads to a contradiction, by what the net may use on its way. */
static bool leads_nowhere(const PmBoard *board, PmTechnique net, int cell, int digit,
                          const PmLimit *limit) {
  PmTechniqueSet techniques = PM_SINGLES;
  int ceiling = pm_technique_lowest_rating(PM_TECHNIQUE_HIDDEN_PAIR);
  if (net == PM_TECHNIQUE_NESTED_FORCING_CHAIN)
    ceiling = pm_technique_lowest_rating(net) - 1;
  if (net == PM_TECHNIQUE_NESTED_FORCING_CHAIN || net == PM_TECHNIQUE_DYNAMIC_FORCING_CHAIN_PLUS)
    techniques = PM_SCALE_TECHNIQUES;
  else if (net != PM_TECHNIQUE_DYNAMIC_FORCING_CHAIN)
    return false;
  PmBoard assumed = *board;
  assumed.unique = false;
  pm_board_place(&assumed, cell, digit);
  while (!is_broken(&assumed)) {
    g_autoptr(PmStep) step = pm_next_step_among(&assumed, techniques, ceiling, limit);
    if (!step)
      return false;
    pm_board_apply(&assumed, step);
  }
  return true;
}

static void check_net(const PmBoard *board, const PmStep *known, const PmGrid *struck,
                      const PmLimit *limit, PmFeedback *feedback) {
  const PmGrid proven = pm_step_strikes(known, board);
  PmGrid doubtful = pm_grid_difference(struck, &proven);
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, doubtful.cells[cell])
      if (leads_nowhere(board, known->technique, cell, digit, limit))
        pm_grid_remove(&doubtful, cell, digit);
  if (pm_grid_count(&doubtful) && known->technique != PM_TECHNIQUE_NESTED_FORCING_CHAIN) {
    g_autoptr(GPtrArray) steps = pm_every_pattern(board, known->technique, limit);
    for (guint i = 0; i < steps->len; i++) {
      const PmGrid strikes = pm_step_strikes(steps->pdata[i], board);
      doubtful = pm_grid_difference(&doubtful, &strikes);
    }
  }
  if (!pm_grid_count(&doubtful))
    return;
  feedback->status = PM_ANSWER_WRONG;
  feedback->blamed = doubtful;
  PM_TEXT_ADD(feedback->words,
              _("Suppose {candidates}: this technique leads from there to no contradiction."),
              pm_phrase("candidates", PM_ROLE_KEY, pm_name_candidates(&doubtful)));
}

static void check_placement(const PmBoard *board, PmTechnique technique, const PmGrid *placed,
                            PmFeedback *feedback) {
  const int cell = pm_cells_first(pm_marks_of_candidates(placed).cells);
  const int digit = pm_digits_first(placed->cells[cell]);
  const PmDigits others = board->grid.cells[cell] & ~pm_digit_bit(digit);
  bool hidden = false;
  PM_FOR_EACH_BIT (house, board->rules->houses_of[cell])
    hidden |= pm_cells_count(pm_board_places(board, house, digit)) == 1;
  if (technique == PM_TECHNIQUE_NAKED_SINGLE ? !others : hidden)
    return;
  if (hidden || !others) {
    say(feedback, PM_ANSWER_INCOMPLETE,
        _("That digit is right, but it is the other kind of single. Look for this kind."));
    return;
  }
  feedback->status = PM_ANSWER_WRONG;
  if (technique == PM_TECHNIQUE_NAKED_SINGLE) {
    feedback->blamed.cells[cell] = others;
    PM_TEXT_ADD(feedback->words, _("{cell} could also hold {digits}."),
                PM_CELLS_PHRASE("cell", PM_ROLE_NONE, pm_cells_of(cell)),
                pm_phrase("digits", PM_ROLE_KEY, pm_name_digits(others)));
    return;
  }
  PmInspection inspection = {board, technique, pm_marks_of_candidates(placed),
                             .fault = feedback->words};
  PM_FOR_EACH_BIT (house, board->rules->houses_of[cell])
    pm_inspection_blame_places(&inspection, pm_house_bit(house), digit);
  feedback->blamed = inspection.blamed;
}

static bool is_blank(const PmAnswer *answer) {
  if (answer->stage == PM_STAGE_PATTERN)
    return pm_cells_empty(answer->pattern.cells);
  return !pm_grid_count(answer->stage == PM_STAGE_STRIKE ? &answer->struck : &answer->placed);
}

static void check_stage(const PmBoard *board, const PmStep *known, const PmAnswer *answer,
                        const PmLimit *limit, PmFeedback *feedback) {
  if (answer->stage == PM_STAGE_PLACE) {
    const PmBoard after = board_without(board, &answer->struck);
    check_placement(&after, known->technique, &answer->placed, feedback);
    return;
  }
  if (pm_task_marking(known->technique) == PM_MARK_NOTHING) {
    check_net(board, known, &answer->struck, limit, feedback);
    return;
  }
  g_auto(PmInspection) inspection = {board, known->technique, answer->pattern, .limit = limit};
  check_pattern(&inspection, feedback);
  if (answer->stage == PM_STAGE_PATTERN || feedback->status != PM_ANSWER_RIGHT)
    return;
  check_strikes(&inspection, &answer->struck, feedback);
  g_autoptr(PmStep) single = find_hidden_single(board, &answer->struck);
  feedback->expected = single ? single->candidates[PM_ROLE_PLACE] : (PmGrid){0};
}

PmFeedback *pm_check_answer(const PmBoard *board, const PmStep *known, const PmAnswer *answer,
                            const PmLimit *limit) {
  PmFeedback *feedback = g_new0(PmFeedback, 1);
  feedback->words = pm_text_new();
  if (is_blank(answer))
    say(feedback, PM_ANSWER_INCOMPLETE, _("Nothing is marked yet."));
  else
    check_stage(board, known, answer, limit, feedback);
  if (feedback->status == PM_ANSWER_WRONG && pm_limit_reached(limit)) {
    pm_text_free(feedback->words);
    *feedback = (PmFeedback){.words = pm_text_new()};
    say(feedback, PM_ANSWER_INCOMPLETE, _("No proof of that was found in time. Try another."));
  }
  return feedback;
}

void pm_feedback_free(PmFeedback *feedback) {
  pm_text_free(feedback->words);
  g_free(feedback);
}
