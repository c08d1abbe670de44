/* A chain names its truths: each strong link has one. For any other step they are found by search.
 * Ever wider guesses are made from what the step marks, until one proves the conclusions, and then
 * every truth that it can do without is dropped. The last guess is the whole board, which proves
 * anything that is so. */
#include "engine/logic/truths.h"

#include "engine/logic/chains/chain-wording.h"
#include "engine/logic/refute.h"

enum {
  NODES_FOR_GUESS = 20000,
  NODES_FOR_DROPPING = 100000,
};

typedef enum {
  GUESS_MARKED_HOUSES, /* Digits of the first houses whose places are all marked. */
  GUESS_MARKED,        /* Any constraint whose members are all marked. */
  GUESS_NEARLY_MARKED, /* The conclusions count as marked, and the marked houses are added. */
  GUESS_TOUCHED,       /* Any constraint with a marked member. */
  GUESS_ALL,
} Guess;

int pm_truths_count(const PmTruths *truths) {
  int count = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(truths->words); i++)
    count += __builtin_popcountll(truths->words[i]);
  return count;
}

int pm_truths_next(const PmTruths *truths, int after) {
  for (gsize at = after + 1; at / 64 < G_N_ELEMENTS(truths->words); at = (at / 64 + 1) * 64) {
    const guint64 rest = truths->words[at / 64] >> (at % 64);
    if (rest)
      return (int)at + __builtin_ctzll(rest);
  }
  return -1;
}

PmTechniqueSet pm_uniqueness_techniques(void) {
  return PM_TECHNIQUE_BIT(PM_TECHNIQUE_UNIQUE_RECTANGLE) |
         PM_TECHNIQUE_BIT(PM_TECHNIQUE_UNIQUE_LOOP) | PM_TECHNIQUE_BIT(PM_TECHNIQUE_BUG) |
         PM_TECHNIQUE_BIT(PM_TECHNIQUE_HIDDEN_RECTANGLE) |
         PM_TECHNIQUE_BIT(PM_TECHNIQUE_AVOIDABLE_RECTANGLE);
}

bool pm_step_assumes_uniqueness(const PmStep *step) {
  return (pm_uniqueness_techniques() & PM_TECHNIQUE_BIT(step->technique)) != 0;
}

static void add_cells(PmTruths *truths, PmCellSet cells) {
  PM_FOR_EACH_CELL (cell, cells)
    pm_truths_add(truths, cell);
}

static void add_link_truths(PmTruths *truths, const PmLink *link) {
  if (link->reason == PM_REASON_ALMOST_HIDDEN)
    PM_FOR_EACH_DIGIT (digit, link->set.digits)
      pm_truths_add(truths, pm_house_constraint(link->set.house, digit));
  if (!link->to.on)
    return;
  if (link->reason == PM_REASON_ALMOST_LOCKED) {
    add_cells(truths, link->set.cells);
    return;
  }
  if (!link->houses || link->reason == PM_REASON_NAKED_PAIR) {
    add_cells(truths, link->to.cells);
    return;
  }
  PM_FOR_EACH_BIT (house, link->houses) {
    pm_truths_add(truths, pm_house_constraint(house, link->to.digit));
    /* Any one of a plain link's houses will do. */
    if (link->reason == PM_REASON_RULES)
      return;
  }
}

static PmTruths linked_truths(const PmStep *step) {
  PmTruths truths = {0};
  for (guint i = 0; i < pm_step_count_branches(step); i++) {
    const PmBranch *branch = pm_step_branch(step, i);
    if (branch->argument == PM_ARGUMENT_CASES)
      add_link_truths(&truths, &(PmLink){.to = branch->start, .houses = branch->houses});
    for (guint j = 0; j < branch->links->len; j++)
      add_link_truths(&truths, pm_branch_link(branch, j));
  }
  return truths;
}

static PmCandidateSet marked_up_to(const PmStep *step, PmRole last) {
  PmCandidateSet set = {0};
  for (PmRole role = 0; role <= last; role++)
    for (int cell = 0; cell < PM_CELLS; cell++)
      PM_FOR_EACH_DIGIT (digit, step->candidates[role].cells[cell])
        pm_set_add(&set, pm_candidate(cell, digit));
  return set;
}

static PmTruths guess_truths(const PmStep *step, const PmSearchState *start, Guess guess) {
  const PmCandidateSet marked =
      marked_up_to(step, guess < GUESS_NEARLY_MARKED ? PM_ROLE_PLACE : PM_ROLE_REMOVE);
  PmHouseSet houses = 0;
  for (PmRole role = 0; role < PM_N_ROLES; role++)
    houses |= step->houses[role];
  PmTruths truths = {0};
  for (int constraint = 0; constraint < start->graph->n_constraints; constraint++) {
    const unsigned left = start->assignment.left[constraint];
    int n_marked = 0;
    for (unsigned slots = left; slots; slots &= slots - 1)
      n_marked += pm_set_has(&marked, pm_constraint_member(start->graph, constraint, slots));
    const PmHouseSet house = pm_constraint_houses(constraint);
    const bool whole = n_marked == pm_count_nine(left);
    const bool guesses[] = {
        [GUESS_MARKED_HOUSES] = whole && (house & step->houses[PM_ROLE_FIRST]),
        [GUESS_MARKED] = whole,
        [GUESS_NEARLY_MARKED] = whole || (n_marked && (house & houses)),
        [GUESS_TOUCHED] = n_marked || (house & houses),
        [GUESS_ALL] = true,
    };
    if (left && guesses[guess])
      pm_truths_add(&truths, constraint);
  }
  return truths;
}

/* If the truths prove every conclusion, narrows them to those that were used. */
static PmRefutation prove(const PmStep *step, const PmSearchState *start, PmTruths *truths,
                          int *budget) {
  PmTruths used = {0};
  for (PmRole role = PM_ROLE_PLACE; role <= PM_ROLE_REMOVE; role++)
    for (int cell = 0; cell < PM_CELLS; cell++)
      PM_FOR_EACH_DIGIT (digit, step->candidates[role].cells[cell] & start->assignment.left[cell]) {
        const PmLiteral denial = pm_literal(pm_candidate(cell, digit), role == PM_ROLE_REMOVE);
        const PmRefutation result = pm_refute(start, truths, denial, budget, &used);
        if (result != PM_REFUTED)
          return result;
      }
  *truths = used;
  return PM_REFUTED;
}

/* Houses go first, so that a pattern of cells keeps its cells. */
static void drop_spare(const PmStep *step, const PmSearchState *start, PmTruths *truths) {
  int budget = NODES_FOR_DROPPING;
  for (int constraint = start->graph->n_constraints - 1; constraint >= 0; constraint--) {
    if (!pm_truths_has(truths, constraint))
      continue;
    PmTruths fewer = *truths;
    pm_truths_remove(&fewer, constraint);
    if (prove(step, start, &fewer, &budget) == PM_REFUTED)
      *truths = fewer;
  }
}

static bool links_name_truths(const PmStep *step) {
  if (step->wording != &pm_chain_wording)
    return false;
  for (guint i = 0; i < pm_step_count_branches(step); i++) {
    const PmBranch *branch = pm_step_branch(step, i);
    for (guint j = 0; j < branch->links->len; j++)
      if (pm_branch_link(branch, j)->reason > PM_REASON_ALMOST_HIDDEN)
        return false;
  }
  return true;
}

PmTruths pm_step_truths(const PmStep *step, const PmBoard *before) {
  if (pm_step_assumes_uniqueness(step))
    return (PmTruths){0};
  if (step->wording->add_truths) {
    PmTruths stated = {0};
    step->wording->add_truths(step, before, &stated);
    return stated;
  }
  const PmTruths linked = linked_truths(step);
  if (links_name_truths(step))
    return linked;

  g_autofree PmConstraintGraph *graph = g_new(PmConstraintGraph, 1);
  PmSearchState start;
  pm_constraint_graph_init(graph, before, &start);
  for (Guess guess = 0;; guess++) {
    PmTruths truths = guess_truths(step, &start, guess);
    if (guess > GUESS_MARKED_HOUSES)
      pm_truths_unite(&truths, &linked);
    int budget = NODES_FOR_GUESS;
    if (prove(step, &start, &truths, &budget) == PM_REFUTED) {
      drop_spare(step, &start, &truths);
      return truths;
    }
    if (guess == GUESS_ALL)
      return guess_truths(step, &start, guess);
  }
}

char *pm_notate_truth(const PmRules *rules, int constraint) {
  if (pm_constraint_is_cell(constraint))
    return pm_notate_cells(pm_cells_of(constraint));
  g_autofree char *house = pm_notate_houses(rules, pm_constraint_houses(constraint));
  return g_strdup_printf("%d%s", pm_constraint_digit(constraint), house);
}
