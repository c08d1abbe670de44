/* Most trails prove nothing: they do not clash, and agree with no others. To know that, it is
 * enough to have what a trail turns off in the end, and that takes no proofs. A bound is the board
 * with one candidate placed, and then everything removed that the tier's rule can remove, until
 * nothing more goes. It ignores the scale's limits on where a chain may start, so it may go further
 * than the trail, but never less far.
 *
 * What follows on a board also follows on any smaller one. So a bound is kept from step to step: it
 * loses what the board has lost, and goes on from there. */
#include "engine/logic/chains/trail-bounds.h"

#include "engine/logic/chains/agreement.h"

enum {
  FIRST_TIER = PM_TIER_PLUS,
  N_TIERS = PM_TIER_NESTING_DYNAMIC - FIRST_TIER + 1,
};

typedef enum {
  STAGE_UNKNOWN,
  STAGE_OPEN,
  STAGE_CLASHED,
} Stage;

typedef struct {
  PmCellSet open_cells; /* Of the board on which these were begun. */
  guint8 stages[PM_CANDIDATES];
  PmSearchState states[PM_CANDIDATES];
} TierBounds;

struct PmTrailBounds {
  TierBounds *tiers[N_TIERS]; /* NULL until needed. */
};

PmTrailBounds *pm_trail_bounds_new(void) {
  return g_new0(PmTrailBounds, 1);
}

void pm_trail_bounds_free(PmTrailBounds *bounds) {
  for (int i = 0; i < N_TIERS; i++)
    g_free(bounds->tiers[i]);
  g_free(bounds);
}

bool pm_trail_bounds_apply(const PmChainSearch *search) {
  const bool has_outlook = !search->start.graph->board->geometry->has_loose_peers;
  return search->bounds && search->tier >= PM_TIER_PLUS &&
         search->tier <= (has_outlook ? PM_TIER_NESTING_DYNAMIC : PM_TIER_NESTING_MULTIPLE);
}

/* A placed digit leaves the board too, which a bound would take for a clash. So they begin anew. */
void pm_trail_bounds_prepare(const PmChainSearch *search) {
  TierBounds **tier = &search->bounds->tiers[search->tier - FIRST_TIER];
  const PmCellSet open_cells = search->start.graph->board->open;
  if (*tier && pm_cells_equal((*tier)->open_cells, open_cells))
    return;
  if (!*tier)
    *tier = g_new(TierBounds, 1);
  (*tier)->open_cells = open_cells;
  memset((*tier)->stages, STAGE_UNKNOWN, sizeof((*tier)->stages));
}

/* Also removes the conflicts of each single that this leaves. Returns false at a clash. */
static bool remove_all(PmSearchState *state, PmCandidateSet going) {
  const PmConstraintGraph *graph = state->graph;
  while (pm_set_intersect(&going, &state->open)) {
    PmCandidateList list;
    pm_set_list(&going, &list);
    for (int i = 0; i < list.count; i++) {
      const PmCandidateLinks *links = &graph->links[list.items[i]];
      pm_set_remove(&state->open, list.items[i]);
      state->assignment.truths[list.items[i]] = PM_TRUTH_OFF;
      for (int j = 0; j < links->n_memberships; j++) {
        const PmMembership in = links->memberships[j];
        const unsigned left = state->assignment.left[in.constraint] &= ~in.slot;
        if (G_LIKELY(left & (left - 1)))
          continue;
        if (!left)
          return false;
        pm_set_unite(&going, &graph->conflicts[pm_constraint_member(graph, in.constraint, left)]);
      }
    }
  }
  return true;
}

static PmCandidateSet removed_by_patterns(PmChainSearch *worker, const PmAssignment *before,
                                          const PmSearchState *state) {
  PmCandidateSet removed = {0};
  pm_find_inner_patterns(state->graph, before, &state->assignment, worker->patterns);
  for (guint i = 0; i < worker->patterns->len; i++)
    pm_inner_pattern_add_removals(&g_array_index(worker->patterns, PmInnerPattern, i), state->graph,
                                  &state->assignment, &removed);
  return removed;
}

/* Each tier's strongest kind of inner chain finds all that the weaker kinds do. */
static PmCandidateSet removed_by_chains(PmChainSearch *worker, const PmSearchState *state) {
  PmChainSearch *scratch = pm_search_inner(worker);
  PmAgreements agreements;
  if (worker->tier == PM_TIER_NESTING_DYNAMIC) {
    pm_outlook_init_in_full(&scratch->outlook, state);
    pm_agreements_find(&agreements, state, scratch->outlook.removals);
    pm_set_unite(&agreements.removed, &scratch->outlook.unsettled);
    return agreements.removed;
  }
  pm_reach_init(&scratch->reach, state);
  if (worker->tier == PM_TIER_NESTING_ALTERNATING)
    return scratch->reach.refuted;
  pm_reach_complete(&scratch->reach);
  pm_agreements_find(&agreements, state, scratch->reach.removals);
  return agreements.removed;
}

static Stage advance(PmChainSearch *worker, PmSearchState *state, PmCandidateSet going) {
  while (pm_set_overlap(&going, &state->open)) {
    const PmAssignment before = state->assignment;
    while (pm_set_overlap(&going, &state->open)) {
      if (!remove_all(state, going))
        return STAGE_CLASHED;
      going = removed_by_patterns(worker, &before, state);
    }
    if (worker->tier != PM_TIER_PLUS)
      going = removed_by_chains(worker, state);
  }
  return STAGE_OPEN;
}

bool pm_trail_bound(PmTrailBounds *bounds, PmChainSearch *worker, int candidate,
                    PmCandidateSet *removals) {
  TierBounds *tier = bounds->tiers[worker->tier - FIRST_TIER];
  const PmSearchState *start = &worker->start;
  PmSearchState *state = &tier->states[candidate];
  if (tier->stages[candidate] == STAGE_UNKNOWN) {
    *state = *start;
    tier->stages[candidate] = advance(worker, state, start->graph->conflicts[candidate]);
  } else if (tier->stages[candidate] == STAGE_OPEN) {
    PmCandidateSet lost = state->open;
    pm_set_subtract(&lost, &start->open);
    tier->stages[candidate] = advance(worker, state, lost);
  }
  *removals = start->open;
  pm_set_subtract(removals, &state->open);
  return tier->stages[candidate] == STAGE_OPEN;
}
