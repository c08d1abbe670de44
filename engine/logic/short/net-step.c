/* A net lists only its constraints. To write it out, they are followed again on the board, and the
 * contradiction is traced back: one branch turns the last member of the empty constraint on, and
 * the other turns it off. */
#include "engine/logic/chains/branches.h"
#include "engine/logic/chains/chain-wording.h"
#include "engine/logic/short/net.h"

typedef struct {
  PmClaim claim;
  int constraint; /* That it was confined in; -1 for a supposition, or what a nested net shows. */
  PmCandidateSet turns_off;
  PmStep *nested;
} Fact;

/* One supposition, which is its first fact, and what follows from it. */
typedef struct {
  const PmConstraintGraph *graph;
  const PmBoard *board;
  int depth;
  PmCandidateSet off_outside;
  PmCandidateSet off;
  GArray *facts;
  PmCandidateSet needs; /* The part of `off_outside` that the branches use. */
} Scope;

typedef struct {
  Scope *scope;
  GArray *links;
  GPtrArray *nested; /* Of PmStep: the nested nets that the links use. */
} Writer;

static void clear_fact(gpointer fact) {
  pm_step_free(((Fact *)fact)->nested);
}

static const Fact *fact_at(const Scope *scope, guint index) {
  return &g_array_index(scope->facts, Fact, index);
}

static PmClaim claim_of(int candidate, bool on) {
  return pm_literal_claim(pm_literal(candidate, on));
}

static void list_members(const Scope *scope, int constraint, PmCandidateList *members) {
  members->count = 0;
  const unsigned all =
      pm_constraint_is_cell(constraint)
          ? scope->board->grid.cells[constraint]
          : scope->board
                ->slots[pm_constraint_house(constraint)][pm_constraint_digit(constraint) - 1];
  for (unsigned slots = all; slots; slots &= slots - 1)
    members->items[members->count++] = pm_constraint_member(scope->graph, constraint, slots);
}

/* The index of the first fact that turns the candidate off; -1 if it was off before them. */
static int cause_of(const Scope *scope, int candidate) {
  if (pm_set_has(&scope->off_outside, candidate))
    return -1;
  int index = 0;
  while (!pm_set_has(&fact_at(scope, index)->turns_off, candidate))
    index++;
  return index;
}

static bool is_linked(const Writer *writer, PmClaim claim) {
  for (guint i = 0; i < writer->links->len; i++)
    if (pm_claim_equal(g_array_index(writer->links, PmLink, i).to, claim))
      return true;
  return false;
}

static void link_off(Writer *writer, int candidate);

/* Links `link.to` from each of `premises` being off. */
static void link_from_all(Writer *writer, const PmCandidateList *premises, PmLink link) {
  for (int i = 0; i < premises->count; i++)
    link_off(writer, premises->items[i]);
  const guint before = writer->links->len;
  for (int i = 0; i < premises->count; i++) {
    link.from = claim_of(premises->items[i], false);
    if (cause_of(writer->scope, premises->items[i]) >= 0)
      g_array_append_val(writer->links, link);
  }
  link.from = fact_at(writer->scope, 0)->claim;
  if (writer->links->len == before)
    g_array_append_val(writer->links, link);
}

static void link_confined(Writer *writer, int constraint, PmClaim claim) {
  PmCandidateList members;
  list_members(writer->scope, constraint, &members);
  int count = 0;
  for (int i = 0; i < members.count; i++)
    if (pm_candidate_digit(members.items[i]) != claim.digit ||
        !pm_cells_has(claim.cells, pm_candidate_cell(members.items[i])))
      members.items[count++] = members.items[i];
  members.count = count;
  link_from_all(
      writer, &members,
      (PmLink){.to = claim,
               .reason = pm_cells_count(claim.cells) > 1 ? PM_REASON_LOCKED : PM_REASON_RULES,
               .houses = pm_constraint_houses(constraint)});
}

static void link_nested(Writer *writer, const Fact *fact) {
  const PmGrid *absent = &pm_step_branch(fact->nested, 0)->absent;
  PmCandidateList premises = {0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, absent->cells[cell])
      premises.items[premises.count++] = pm_candidate(cell, digit);
  link_from_all(writer, &premises, (PmLink){.to = fact->claim, .reason = PM_REASON_NESTED});
  g_ptr_array_add(writer->nested, fact->nested);
}

static void link_off(Writer *writer, int candidate) {
  const int cause = cause_of(writer->scope, candidate);
  if (cause < 0) {
    pm_set_add(&writer->scope->needs, candidate);
    return;
  }
  const Fact *fact = fact_at(writer->scope, cause);
  const PmLink link = {fact->claim, claim_of(candidate, false)};
  if (is_linked(writer, link.to))
    return;
  if (fact->nested) {
    link_nested(writer, fact);
    return;
  }
  if (cause > 0 && !is_linked(writer, fact->claim))
    link_confined(writer, fact->constraint, fact->claim);
  g_array_append_val(writer->links, link);
}

static void copy_branches(PmStep *step, const PmStep *source) {
  for (guint i = 0; i < pm_step_count_branches(source); i++) {
    const PmBranch *original = pm_step_branch(source, i);
    PmBranch *branch = pm_step_add_branch(step, original->start, original->end);
    GArray *links = g_array_append_vals(branch->links, original->links->data, original->links->len);
    *branch = *original;
    branch->links = links;
  }
}

static void add_branch(PmStep *step, Scope *scope, int constraint, int last, bool on) {
  PmBranch *branch = pm_step_add_branch(step, fact_at(scope, 0)->claim, claim_of(last, on));
  branch->argument = PM_ARGUMENT_CONTRADICTION;
  branch->depth = scope->depth;
  branch->part = !on;
  branch->n_parts = 2;
  g_autoptr(GPtrArray) nested = g_ptr_array_new();
  Writer writer = {scope, branch->links, nested};
  if (on)
    link_confined(&writer, constraint, branch->end);
  else
    link_off(&writer, last);
  for (guint i = 0; i < nested->len; i++)
    copy_branches(step, nested->pdata[i]);
}

static PmStep *write_contradiction(Scope *scope, int constraint) {
  PmCandidateList members = {0};
  list_members(scope, constraint, &members);
  int last = members.items[0];
  for (int i = 1; i < members.count; i++)
    if (cause_of(scope, members.items[i]) > cause_of(scope, last))
      last = members.items[i];
  PmStep *step = g_new0(PmStep, 1);
  add_branch(step, scope, constraint, last, true);
  add_branch(step, scope, constraint, last, false);
  for (guint i = 0; i < step->branches->len && scope->depth > 0; i++) {
    PmBranch *branch = &g_array_index(step->branches, PmBranch, i);
    branch->absent = pm_grid_from_set(&scope->needs);
    pm_grid_add_claim(&branch->rules_out, branch->start);
  }
  return step;
}

/* The constraint's members that are not off. The claim has no cells if there is none. */
static Fact confine(const Scope *scope, int constraint) {
  Fact fact = {.claim.on = true, .constraint = constraint};
  PmCandidateList members;
  list_members(scope, constraint, &members);
  for (int i = 0; i < members.count; i++) {
    const int member = members.items[i];
    if (pm_set_has(&scope->off, member))
      continue;
    if (pm_cells_empty(fact.claim.cells))
      fact.turns_off = scope->graph->conflicts[member];
    pm_set_intersect(&fact.turns_off, &scope->graph->conflicts[member]);
    pm_cells_add(&fact.claim.cells, pm_candidate_cell(member));
    fact.claim.digit = pm_candidate_digit(member);
  }
  return fact;
}

static const PmNetItem *skip_supposition(const PmNetItem *item) {
  int depth = 0;
  do {
    depth += (item->kind == PM_NET_SUPPOSE) - (item->kind == PM_NET_EMPTY);
    item++;
  } while (depth > 0);
  return item;
}

/* `item` is a supposition. The contradiction may come sooner than the net says. */
static PmStep *write_supposition(const Scope *outer, const PmNetItem *item) {
  g_autoptr(GArray) facts = g_array_new(FALSE, FALSE, sizeof(Fact));
  g_array_set_clear_func(facts, clear_fact);
  Scope scope = {outer->graph, outer->board, outer->depth + 1, outer->off, outer->off, facts};
  Fact fact = {claim_of(item->subject, true), -1, scope.graph->conflicts[item->subject]};
  for (item++;;) {
    g_array_append_val(facts, fact);
    pm_set_unite(&scope.off, &fact.turns_off);
    if (item->kind == PM_NET_SUPPOSE) {
      fact = (Fact){claim_of(item->subject, false), -1};
      if (!pm_set_has(&scope.off, item->subject))
        fact.nested = write_supposition(&scope, item);
      pm_set_add(&fact.turns_off, item->subject);
      item = skip_supposition(item);
      continue;
    }
    fact = confine(&scope, item->subject);
    if (pm_cells_empty(fact.claim.cells))
      return write_contradiction(&scope, item->subject);
    item++;
  }
}

/* By the scale's measure: the easiest kind of forcing chain that has its links, and its length. */
static void rate(PmStep *step) {
  PmTier tier = PM_TIER_DYNAMIC;
  int nodes = 0;
  for (guint i = 0; i < step->branches->len; i++) {
    const PmBranch *branch = pm_step_branch(step, i);
    nodes++;
    for (guint j = 0; j < branch->links->len; j++) {
      nodes += pm_branch_link_completes(branch, j);
      if (pm_branch_link(branch, j)->reason == PM_REASON_LOCKED)
        tier = MAX(tier, PM_TIER_PLUS);
    }
    if (branch->depth > 0)
      tier = PM_TIER_NESTING_DYNAMIC;
  }
  step->technique = pm_tier_rules[tier].technique;
  step->rating = pm_rate_chain(pm_tier_rules[tier].base, nodes);
}

PmStep *pm_net_to_step(const PmNet *net, const PmConstraintGraph *graph, const PmBoard *board) {
  PmStep *step = write_supposition(&(Scope){graph, board, .depth = -1}, net->items);
  step->rules = board->rules;
  step->wording = &pm_chain_wording;
  step->form = PM_ARGUMENT_CONTRADICTION;
  rate(step);
  pm_grid_add_claim(&step->candidates[PM_ROLE_KEY], pm_step_branch(step, 0)->start);
  step->candidates[PM_ROLE_REMOVE] = step->candidates[PM_ROLE_KEY];
  return step;
}
