#include "tests/chains/checker.h"

#include "engine/logic/describe.h"
#include "tests/logic/fixtures.h"

typedef struct {
  const PmStep *step;
  const PmBoard *board;
  const char *fault;
} Check;

/* The links from `first` up to `end` of a branch, which lead to one claim. */
typedef struct {
  const PmLink *first;
  const PmLink *end;
} Causes;

/* A nested argument that has passed. */
typedef struct {
  PmGrid absent;
  PmGrid rules_out;
} Lemma;

typedef struct {
  PmGrid on;
  PmGrid off;
} Proven;

static Proven check_argument(Check *check, guint *index, int depth);

static void require(Check *check, bool holds, const char *fault) {
  if (!holds && !check->fault)
    check->fault = fault;
}

static const PmLink *link_at(const PmBranch *branch, guint index) {
  return &g_array_index(branch->links, PmLink, index);
}

static bool within(const PmGrid *part, const PmGrid *whole) {
  const PmGrid rest = pm_grid_difference(part, whole);
  return pm_grid_count(&rest) == 0;
}

static void add_claim(PmGrid *grid, PmClaim claim) {
  PM_FOR_EACH_CELL (cell, claim.cells)
    pm_grid_add(grid, cell, claim.digit);
}

static PmClaim opposite(PmClaim claim) {
  claim.on = !claim.on;
  return claim;
}

/* What cannot be true if any of the claim's candidates is. */
static PmGrid clashes(const PmRules *rules, PmClaim claim) {
  PmGrid common = pm_grid_full();
  PM_FOR_EACH_CELL (cell, claim.cells) {
    PmGrid own = {0};
    own.cells[cell] = PM_ALL_DIGITS & ~pm_digit_bit(claim.digit);
    add_claim(&own, (PmClaim){rules->peers[cell], claim.digit});
    common = pm_grid_intersection(&common, &own);
  }
  return common;
}

static bool all_see_each_other(const PmRules *rules, PmCellSet cells) {
  PM_FOR_EACH_CELL (cell, cells)
    if (!pm_cells_within(pm_cells_minus(cells, pm_cells_of(cell)), rules->peers[cell]))
      return false;
  return true;
}

/* Whether the claim must be on when only the candidates of `left` remain. */
static bool forced_on(const PmRules *rules, const PmGrid *left, const PmLink *link) {
  const PmClaim to = link->to;
  if (!link->houses) {
    PmDigits digits = pm_digit_bit(to.digit);
    PM_FOR_EACH_CELL (cell, to.cells)
      digits |= left->cells[cell];
    return pm_digits_count(digits) == pm_cells_count(to.cells) &&
           all_see_each_other(rules, to.cells);
  }
  PmCellSet covered = {0};
  PmCellSet elsewhere = {0};
  int n_houses = 0;
  PM_FOR_EACH_BIT (house, link->houses) {
    if (pm_cells_overlap(covered, rules->houses[house].set))
      return false;
    covered = pm_cells_or(covered, rules->houses[house].set);
    elsewhere = pm_cells_or(elsewhere, pm_house_places(&rules->houses[house], left, to.digit));
    n_houses++;
  }
  elsewhere = pm_cells_minus(elsewhere, to.cells);
  return n_houses == 1 ? pm_cells_empty(elsewhere) : all_see_each_other(rules, elsewhere);
}

static bool hidden_pair_excludes(Causes causes) {
  if (causes.end - causes.first != 2)
    return false;
  const PmClaim a = causes.first[0].from;
  const PmClaim b = causes.first[1].from;
  const PmClaim to = causes.first->to;
  return a.on && b.on && pm_cells_equal(a.cells, b.cells) && pm_cells_count(a.cells) == 2 &&
         pm_cells_within(to.cells, a.cells) &&
         pm_digits_count(pm_digit_bit(a.digit) | pm_digit_bit(b.digit) | pm_digit_bit(to.digit)) ==
             3;
}

static bool follows(const Check *check, const PmBranch *branch, Causes causes,
                    const GArray *lemmas) {
  const PmLink *link = causes.first;
  PmGrid gone = branch->absent;
  for (const PmLink *cause = causes.first; cause < causes.end; cause++)
    if (!cause->from.on)
      add_claim(&gone, cause->from);
  const PmGrid left = pm_grid_difference(&check->board->grid, &gone);
  if (link->to.on)
    return forced_on(check->board->rules, &left, link);
  if (link->reason == PM_REASON_HIDDEN_PAIR)
    return hidden_pair_excludes(causes);

  PmGrid target = {0};
  add_claim(&target, link->to);
  if (link->reason != PM_REASON_NESTED) {
    const PmGrid excluded = clashes(check->board->rules, link->from);
    return link->from.on && within(&target, &excluded);
  }
  for (guint i = 0; i < lemmas->len; i++) {
    const Lemma *lemma = &g_array_index(lemmas, Lemma, i);
    if (within(&target, &lemma->rules_out) && within(&lemma->absent, &gone))
      return true;
  }
  return false;
}

static bool known_before(const PmBranch *branch, const PmLink *end, PmClaim claim) {
  for (const PmLink *link = link_at(branch, 0); link < end; link++)
    if (pm_claim_equal(link->to, claim))
      return true;
  return pm_claim_equal(branch->start, claim);
}

static void check_links(Check *check, const PmBranch *branch, const GArray *lemmas) {
  if (!branch->links->len) {
    require(check, pm_claim_equal(branch->start, branch->end), "ends without a link");
    return;
  }
  const PmLink *end = link_at(branch, 0) + branch->links->len;
  for (Causes causes = {link_at(branch, 0), link_at(branch, 0)}; causes.first < end;
       causes.first = causes.end) {
    for (; causes.end < end && pm_claim_equal(causes.end->to, causes.first->to); causes.end++)
      require(check, known_before(branch, causes.first, causes.end->from),
              "uses a claim before it is shown");
    require(check, follows(check, branch, causes, lemmas), "has a link that does not follow");
  }
  require(check, pm_claim_equal(end[-1].to, branch->end), "does not reach its end");
}

static const PmBranch *branch_at(const Check *check, guint index) {
  return index < check->step->branches->len ? &g_array_index(check->step->branches, PmBranch, index)
                                            : NULL;
}

/* Moves past the branch and those nested in it. */
static void check_branch(Check *check, guint *index) {
  const PmBranch *branch = branch_at(check, (*index)++);
  g_autoptr(GArray) lemmas = g_array_new(FALSE, FALSE, sizeof(Lemma));
  for (const PmBranch *nested;
       !check->fault && (nested = branch_at(check, *index)) && nested->depth > branch->depth;) {
    const Proven proven = check_argument(check, index, branch->depth + 1);
    require(check, within(&nested->rules_out, &proven.off), "has a nested chain that falls short");
    const Lemma lemma = {nested->absent, nested->rules_out};
    g_array_append_val(lemmas, lemma);
  }
  check_links(check, branch, lemmas);
}

static void prove(Proven *proven, const PmRules *rules, PmClaim claim) {
  add_claim(claim.on ? &proven->on : &proven->off, claim);
  if (claim.on)
    proven->off = clashes(rules, claim);
}

/* At least one of two claims has a true candidate. */
static void prove_either(Proven *proven, const PmRules *rules, PmClaim a, PmClaim b) {
  const PmGrid first = clashes(rules, a);
  const PmGrid second = clashes(rules, b);
  const PmGrid both = pm_grid_intersection(&first, &second);
  proven->off = pm_grid_union(&proven->off, &both);
  if (pm_claim_equal(opposite(a), b) && pm_cells_count(b.cells) == 1)
    add_claim(&proven->on, b);
}

/* In a cycle each claim leads to every other. */
static void prove_cycle(Check *check, const PmBranch *branch, Proven *proven) {
  require(check, pm_claim_equal(branch->start, branch->end), "is a cycle that does not close");
  for (guint i = 0; i < branch->links->len; i++) {
    const PmLink *link = link_at(branch, i);
    require(check, !i || pm_claim_equal(link->from, link[-1].to), "is a cycle with a gap");
    for (guint j = 0; j < branch->links->len; j++)
      if (!link->to.on && link_at(branch, j)->to.on)
        prove_either(proven, check->board->rules, link->to, link_at(branch, j)->to);
  }
}

static bool cases_exhaust(const Check *check, const PmBranch *const *parts, int n_parts) {
  PmGrid gone = parts[0]->absent;
  for (int i = 0; i < n_parts; i++) {
    if (!parts[i]->start.on)
      return false;
    add_claim(&gone, parts[i]->start);
  }
  const PmGrid left = pm_grid_difference(&check->board->grid, &gone);
  if (!parts[0]->houses)
    return !left.cells[pm_cells_first(parts[0]->start.cells)];
  const PmHouse *house = &check->board->rules->houses[pm_next_bit(parts[0]->houses, -1)];
  return pm_cells_empty(pm_house_places(house, &left, parts[0]->start.digit));
}

static Proven conclude(Check *check, const PmBranch *const *parts, int n_parts) {
  const PmRules *rules = check->board->rules;
  const PmBranch *first = parts[0];
  const PmBranch *last = parts[n_parts - 1];
  Proven proven = {0};
  if (first->argument == PM_ARGUMENT_CHAIN) {
    require(check, !first->start.on && first->end.on, "is a chain that does not run off to on");
    prove_either(&proven, rules, first->start, first->end);
  } else if (first->argument == PM_ARGUMENT_CYCLE) {
    prove_cycle(check, first, &proven);
  } else if (first->argument == PM_ARGUMENT_CONTRADICTION) {
    require(check,
            pm_claim_equal(first->start, last->start) &&
                pm_claim_equal(first->end, opposite(last->end)),
            "has no contradiction");
    prove(&proven, rules, opposite(first->start));
  } else {
    require(check,
            first->argument == PM_ARGUMENT_CASES
                ? cases_exhaust(check, parts, n_parts)
                : pm_claim_equal(first->start, opposite(last->start)),
            "leaves out a case");
    for (int i = 0; i < n_parts; i++)
      require(check, pm_claim_equal(parts[i]->end, first->end), "has cases that disagree");
    prove(&proven, rules, first->end);
  }
  return proven;
}

static Proven check_argument(Check *check, guint *index, int depth) {
  const PmBranch *parts[PM_DIGITS] = {&g_array_index(check->step->branches, PmBranch, *index)};
  const int n_parts = parts[0]->n_parts;
  g_assert_true(n_parts >= 1 && n_parts <= PM_DIGITS);
  for (int i = 0; i < n_parts; i++) {
    parts[i] = branch_at(check, *index);
    if (!parts[i] || parts[i]->depth != depth || parts[i]->part != i) {
      require(check, false, "lacks a branch");
      return (Proven){0};
    }
    require(check, pm_grid_equal(&parts[i]->absent, &parts[0]->absent),
            "changes what it takes as absent");
    require(check, depth > 0 || !pm_grid_count(&parts[i]->absent), "takes something for granted");
    check_branch(check, index);
  }
  return conclude(check, parts, n_parts);
}

const char *chain_fault(const PmStep *step, const PmBoard *board) {
  if (!pm_step_count_branches(step))
    return "has no branch";
  Check check = {step, board};
  guint index = 0;
  const Proven proven = check_argument(&check, &index, 0);
  require(&check, index == step->branches->len, "has a branch too many");
  require(&check,
          within(&step->candidates[PM_ROLE_PLACE], &proven.on) &&
              within(&step->candidates[PM_ROLE_REMOVE], &proven.off),
          "concludes more than it proves");
  return check.fault;
}

void assert_chain_valid(const PmStep *step, const PmBoard *board, const PmValues *solution) {
  assert_step_sound(step, board, solution);
  const char *fault = chain_fault(step, board);
  if (fault)
    g_error("%s %s: %s, under rules [%s] on %s", pm_technique_id(step->technique), fault,
            pm_step_notation(step), pm_variants_to_string(board->rules->variants),
            pm_grid_to_line(&board->grid));
}
