/* A proof holds only its source and its conclusion. To write it out, its trails are followed
 * again and each derivation becomes a branch, causes first. A lemma that is a nested chain is
 * written by running the inner search again from the same point of the trail, and its branches
 * come straight after the branch that uses it, one level deeper. */
#include "engine/logic/chains/branches.h"

#include "engine/logic/chains/trail.h"

/* One branch while it is written. */
typedef struct {
  const PmChainSearch *search;
  GArray *links;
} Writer;

/* A lemma that a branch uses, and the candidates that it takes from it. */
typedef struct {
  PmLemma lemma;
  int cause;
  PmGrid rules_out;
} Use;

static void add_argument(PmStep *step, PmChainSearch *search, const PmProof *proof,
                         PmBranch outline);

PmClaim pm_literal_claim(PmLiteral literal) {
  const int candidate = pm_literal_candidate(literal);
  return (PmClaim){pm_cells_of(pm_candidate_cell(candidate)), pm_candidate_digit(candidate),
                   pm_literal_on(literal)};
}

void pm_grid_add_claim(PmGrid *grid, PmClaim claim) {
  PM_FOR_EACH_CELL (cell, claim.cells)
    pm_grid_add(grid, cell, claim.digit);
}

PmGrid pm_grid_from_set(const PmCandidateSet *set) {
  PmCandidateList list;
  pm_set_list(set, &list);
  PmGrid grid = {0};
  for (int i = 0; i < list.count; i++)
    pm_grid_add(&grid, pm_candidate_cell(list.items[i]), pm_candidate_digit(list.items[i]));
  return grid;
}

static PmClaim off_claim(int candidate) {
  return pm_literal_claim(pm_literal(candidate, false));
}

static GArray *add_branch(PmStep *step, PmBranch outline, PmLiteral start, PmLiteral end) {
  outline.start = pm_literal_claim(start);
  outline.end = pm_literal_claim(end);
  PmBranch *branch = pm_step_add_branch(step, outline.start, outline.end);
  outline.links = branch->links;
  *branch = outline;
  return branch->links;
}

static void add_link(GArray *links, PmLink link) {
  g_array_append_val(links, link);
}

/* Leaves out the candidate that a chain removes, and so always runs from off. */
static void add_route(PmStep *step, PmChainSearch *search, const PmProof *proof, PmBranch outline) {
  PmRoute route;
  pm_route_follow(&route, pm_search_reach(search), proof);
  const int first = pm_literal_on(proof->source);
  int last = route.length - 1 - first;
  if (proof->argument == PM_ARGUMENT_CYCLE) {
    last = route.length;
    route.literals[last] = route.literals[first];
  }
  outline.n_parts = 1;
  GArray *links = add_branch(step, outline, route.literals[first], route.literals[last]);
  for (int i = first + 1; i <= last; i++) {
    const PmClaim to = pm_literal_claim(route.literals[i]);
    add_link(links, (PmLink){pm_literal_claim(route.literals[i - 1]), to, PM_REASON_RULES,
                             to.on ? pm_constraint_houses(route.constraints[i]) : 0});
  }
}

static void link_last_member(const Writer *writer, PmLiteral literal, int constraint) {
  const PmSearchState *start = &writer->search->start;
  for (unsigned slots = start->assignment.left[constraint]; slots; slots &= slots - 1) {
    const int member = pm_constraint_member(start->graph, constraint, slots);
    if (member != pm_literal_candidate(literal))
      add_link(writer->links, (PmLink){off_claim(member), pm_literal_claim(literal),
                                       PM_REASON_RULES, pm_constraint_houses(constraint)});
  }
}

static void link_premises(const Writer *writer, const PmLemma *lemma, PmLink link) {
  PmCandidateList premises;
  pm_lemma_premises(writer->search, lemma, &premises);
  for (int i = 0; i < premises.count; i++) {
    link.from = off_claim(premises.items[i]);
    add_link(writer->links, link);
  }
}

static bool has_claim(const GArray *links, PmClaim claim) {
  for (guint i = 0; i < links->len; i++)
    if (pm_claim_equal(g_array_index(links, PmLink, i).to, claim))
      return true;
  return false;
}

/* Where a pattern confines a digit: those members of its bases that lie in `constraint`. */
static PmClaim confinement(const PmConstraintGraph *graph, const PmLemma *lemma, int constraint) {
  PmCandidateSet members = {0};
  for (int i = 0; i < lemma->pattern.size; i++)
    pm_constraint_add_members(graph, lemma->pattern.bases[i], &members);
  PmCandidateSet within = {0};
  pm_constraint_add_members(graph, constraint, &within);
  pm_set_intersect(&members, &within);
  pm_set_subtract(&members, &lemma->needs);
  PmCandidateList list;
  pm_set_list(&members, &list);
  PmClaim claim = {.digit = pm_constraint_digit(constraint), .on = true};
  for (int i = 0; i < list.count; i++)
    pm_cells_add(&claim.cells, pm_candidate_cell(list.items[i]));
  return claim;
}

/* A pattern is drawn as the groups that it confines its digits to. */
static void link_pattern(const Writer *writer, const PmLemma *lemma, int removal) {
  const PmConstraintGraph *graph = writer->search->start.graph;
  const PmInnerPattern *pattern = &lemma->pattern;
  const bool hidden = pattern->reason == PM_REASON_HIDDEN_PAIR;
  const PmHouseSet houses = pm_constraint_houses(pattern->bases[0]) |
                            pm_constraint_houses(pattern->bases[pattern->size - 1]);
  PmClaim groups[2];
  int count = 0;
  for (int i = 0; i < pattern->size; i++) {
    PmCandidateSet covered = {0};
    pm_constraint_add_members(graph, pattern->covers[i], &covered);
    if (hidden || pm_set_has(&covered, removal))
      groups[count++] = confinement(graph, lemma, hidden ? pattern->bases[i] : pattern->covers[i]);
  }
  for (int i = 0; i < count; i++)
    if (!has_claim(writer->links, groups[i]))
      link_premises(writer, lemma,
                    (PmLink){.to = groups[i], .reason = pattern->reason, .houses = houses});
  for (int i = 0; i < count; i++)
    add_link(writer->links, (PmLink){groups[i], off_claim(removal),
                                     hidden ? PM_REASON_HIDDEN_PAIR : PM_REASON_RULES});
}

static void note_use(GArray *uses, const PmLemma *lemma, PmInference inference) {
  guint index = 0;
  while (index < uses->len && g_array_index(uses, Use, index).cause != inference.cause)
    index++;
  if (index == uses->len) {
    const Use use = {*lemma, inference.cause};
    g_array_append_val(uses, use);
  }
  pm_grid_add_claim(&g_array_index(uses, Use, index).rules_out,
                    pm_literal_claim(inference.literal));
}

void pm_step_add_derivation(PmStep *step, PmChainSearch *search, PmDerivation derivation,
                            PmBranch outline) {
  const Writer writer = {search,
                         add_branch(step, outline, derivation.trail->source, derivation.end)};
  g_autoptr(GArray) uses = g_array_new(FALSE, FALSE, sizeof(Use));
  PmInferenceList inferences;
  pm_derivation_inferences(search, derivation, &inferences);
  for (int i = 1; i < inferences.count; i++) {
    const PmInference inference = inferences.items[i];
    const PmClaim claim = pm_literal_claim(inference.literal);
    const PmLemma *lemma = pm_trail_lemma(derivation.trail, inference.cause);
    if (lemma && lemma->pattern.reason == PM_REASON_NESTED) {
      link_premises(&writer, lemma, (PmLink){.to = claim, .reason = PM_REASON_NESTED});
      note_use(uses, lemma, inference);
    } else if (lemma) {
      link_pattern(&writer, lemma, pm_literal_candidate(inference.literal));
    } else if (claim.on) {
      link_last_member(&writer, inference.literal, inference.cause);
    } else {
      add_link(writer.links, (PmLink){pm_literal_claim(pm_literal(inference.cause, true)), claim});
    }
  }

  for (guint i = 0; i < uses->len; i++) {
    const Use *use = &g_array_index(uses, Use, i);
    add_argument(step,
                 pm_search_descend(search, derivation.trail, use->lemma.n_off, use->lemma.tier),
                 &use->lemma.proof,
                 (PmBranch){.depth = outline.depth + 1,
                            .absent = pm_grid_from_set(&use->lemma.needs),
                            .rules_out = use->rules_out});
  }
}

static void add_argument(PmStep *step, PmChainSearch *search, const PmProof *proof,
                         PmBranch outline) {
  outline.argument = proof->argument;
  if (search->tier == PM_TIER_ALTERNATING) {
    add_route(step, search, proof, outline);
    return;
  }
  PmDerivation derivations[PM_DIGITS];
  outline.n_parts = pm_proof_derivations(search, proof, derivations);
  if (proof->argument == PM_ARGUMENT_CASES)
    outline.houses = pm_constraint_houses(proof->source);
  for (; outline.part < outline.n_parts && !pm_search_stopped(search); outline.part++)
    pm_step_add_derivation(step, search, derivations[outline.part], outline);
}

void pm_step_add_proof(PmStep *step, PmChainSearch *search, const PmProof *proof) {
  add_argument(step, search, proof, (PmBranch){0});
}

void pm_step_mark_chain(PmStep *step) {
  const GArray *links = g_array_index(step->branches, PmBranch, 0).links;
  for (guint i = 0; i < links->len; i++) {
    const PmLink *link = &g_array_index(links, PmLink, i);
    if (link->to.on) {
      pm_grid_add_claim(&step->candidates[PM_ROLE_SECOND], link->from);
      pm_grid_add_claim(&step->candidates[PM_ROLE_FIRST], link->to);
    }
  }
}
