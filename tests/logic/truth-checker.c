#include "tests/logic/truth-checker.h"

/* Nine cells and digits, of which one must be true. */
typedef struct {
  int cells[PM_DIGITS];
  int digits[PM_DIGITS];
} Truth;

typedef struct {
  const PmRules *rules;
  int count;
  Truth truths[PM_MAX_CONSTRAINTS];
} Problem;

typedef struct {
  PmGrid open;
  PmValues chosen;
} Choice;

static Truth spell_out(const PmRules *rules, int constraint) {
  Truth truth;
  const int house = (constraint - PM_CELLS) / PM_DIGITS;
  for (int i = 0; i < PM_DIGITS; i++) {
    truth.cells[i] = constraint < PM_CELLS ? constraint : rules->houses[house].cells[i];
    truth.digits[i] = constraint < PM_CELLS ? i + 1 : (constraint - PM_CELLS) % PM_DIGITS + 1;
  }
  return truth;
}

static Choice choose(const PmRules *rules, Choice choice, int cell, int digit) {
  choice.chosen.cells[cell] = digit;
  choice.open.cells[cell] = 0;
  PM_FOR_EACH_CELL (peer, rules->peers[cell])
    pm_grid_remove(&choice.open, peer, digit);
  return choice;
}

/* More than nine for a truth that is met. */
static int count_options(const Truth *truth, const Choice *choice) {
  int count = 0;
  for (int i = 0; i < PM_DIGITS; i++) {
    if (choice->chosen.cells[truth->cells[i]] == truth->digits[i])
      return PM_DIGITS + 1;
    count += pm_grid_has(&choice->open, truth->cells[i], truth->digits[i]);
  }
  return count;
}

static bool can_be_met(const Problem *problem, const Choice *choice) {
  const Truth *tightest = NULL;
  int fewest = PM_DIGITS + 1;
  for (int i = 0; i < problem->count && fewest > 0; i++) {
    const int count = count_options(&problem->truths[i], choice);
    if (count < fewest) {
      fewest = count;
      tightest = &problem->truths[i];
    }
  }
  for (int i = 0; tightest && i < PM_DIGITS; i++)
    if (pm_grid_has(&choice->open, tightest->cells[i], tightest->digits[i])) {
      const Choice next = choose(problem->rules, *choice, tightest->cells[i], tightest->digits[i]);
      if (can_be_met(problem, &next))
        return true;
    }
  return !tightest;
}

/* A search cannot count. So give each constraint a weight, and each candidate the sum of its
 * constraints' weights. A choice meets each constraint at most once, and each truth exactly once,
 * so it weighs no more than all the weights if only truths have a negative one. Then, if no
 * candidate has a negative weight, none that weighs more than that can be chosen. */
static bool weights_prove(const PmTruths *truths, const PmStep *step, const PmBoard *board) {
  int weights[PM_CELLS][PM_DIGITS + 1] = {0};
  int total = 0;
  for (int constraint = 0; constraint < PM_CELLS + board->rules->n_houses * PM_DIGITS;
       constraint++) {
    const int weight = constraint < PM_CELLS
                           ? -step->prices->cells[constraint]
                           : step->prices->houses[(constraint - PM_CELLS) / PM_DIGITS]
                                                 [(constraint - PM_CELLS) % PM_DIGITS];
    if (weight < 0 && !pm_truths_has(truths, constraint))
      return false;
    total += weight;
    const Truth members = spell_out(board->rules, constraint);
    for (int i = 0; i < PM_DIGITS; i++)
      weights[members.cells[i]][members.digits[i]] += weight;
  }
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, board->grid.cells[cell])
      if (weights[cell][digit] < 0 ||
          (pm_grid_has(&step->candidates[PM_ROLE_REMOVE], cell, digit) &&
           weights[cell][digit] <= total))
        return false;
  return !pm_step_digits(step, PM_ROLE_PLACE);
}

bool truths_prove(const PmTruths *truths, const PmStep *step, const PmBoard *board) {
  if (step->prices)
    return weights_prove(truths, step, board);
  g_autofree Problem *problem = g_new0(Problem, 1);
  problem->rules = board->rules;
  for (int constraint = 0; constraint < PM_MAX_CONSTRAINTS; constraint++)
    if (pm_truths_has(truths, constraint))
      problem->truths[problem->count++] = spell_out(board->rules, constraint);
  const Choice start = {board->grid, board->values};
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, board->grid.cells[cell]) {
      Choice denial = start;
      if (pm_grid_has(&step->candidates[PM_ROLE_REMOVE], cell, digit))
        denial = choose(board->rules, start, cell, digit);
      else if (pm_grid_has(&step->candidates[PM_ROLE_PLACE], cell, digit))
        pm_grid_remove(&denial.open, cell, digit);
      else
        continue;
      if (can_be_met(problem, &denial))
        return false;
    }
  return true;
}

PmTruths assert_truths_valid(const PmStep *step, const PmBoard *board) {
  const PmTruths truths = pm_step_truths(step, board);
  if (!pm_step_assumes_uniqueness(step) && !truths_prove(&truths, step, board))
    g_error("The truths of a step of %s do not prove it on %s", pm_technique_id(step->technique),
            pm_grid_to_line(&board->grid));
  return truths;
}
