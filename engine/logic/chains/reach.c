/* Finds what each candidate turns off by alternating chains of any length.
 *
 * Let A lead to C if A conflicts with some B that has a strong link to C: when A is on, B is off
 * and C is on. What A turns off is then its own conflicts, and all that those it leads to turn
 * off. Candidates that lead to each other have the same answer, so one pass of Tarjan's search
 * for strongly connected components gives every set. A set is final once its component is
 * closed.
 *
 * One end of every strong link is true. So a candidate is refuted if it conflicts with one end,
 * and the other end turns it off. */
#include "engine/logic/chains/reach.h"

#include <string.h>

#include "engine/logic/wide.h"

/* The state of that search. */
typedef struct {
  PmReach *reach;
  int n_visited;
  int height;
  guint16 stack[PM_CANDIDATES];
  guint16 lowest[PM_CANDIDATES]; /* 0 before a visit, and CLOSED once the component is known. */
} Components;

enum {
  CLOSED = G_MAXUINT16,
};

static void find_partners(PmReach *reach, int candidate) {
  const PmConstraintGraph *graph = reach->start->graph;
  const PmCandidateLinks *links = &graph->links[candidate];
  PmChainLinks *node = &reach->nodes[candidate];
  int count = 0;
  for (int i = 0; i < links->n_memberships; i++) {
    const PmMembership in = links->memberships[i];
    const unsigned others = reach->start->assignment.left[in.constraint] & ~in.slot;
    node->partners[count] = (PmPartner){
        pm_constraint_member(graph, in.constraint, others | 1U << (PM_DIGITS - 1)), in.constraint};
    count += pm_count_nine(others) == 1;
  }
  node->n_partners = count;
  node->in_cycle = false;
}

static void find_exits(PmReach *reach, int candidate) {
  const PmCandidateLinks *links = &reach->start->graph->links[candidate];
  PmChainLinks *node = &reach->nodes[candidate];
  const gsize n_conflicts = links->n_conflicts;
  gsize count = 0;
  for (gsize i = 0; i < n_conflicts; i++) {
    const gsize conflict = links->conflicts[i];
    node->exits[count] = conflict;
    count += reach->is_linked[conflict];
  }
  node->n_exits = count;
}

static void close_component(Components *search, int root) {
  PmReach *reach = search->reach;
  for (int member = -1; member != root;) {
    member = search->stack[--search->height];
    search->lowest[member] = CLOSED;
    if (member != root) {
      reach->removals[member] = reach->removals[root];
      reach->nodes[member].in_cycle = reach->nodes[root].in_cycle = true;
    }
  }
}

static void visit(Components *search, int candidate) {
  PmReach *reach = search->reach;
  const PmChainLinks *node = &reach->nodes[candidate];
  const int number = ++search->n_visited;
  search->lowest[candidate] = number;
  search->stack[search->height++] = candidate;
  reach->removals[candidate] = reach->start->graph->conflicts[candidate];
  for (int i = 0; i < node->n_exits; i++) {
    const PmChainLinks *exit = &reach->nodes[node->exits[i]];
    for (int j = 0; j < exit->n_partners; j++) {
      const int next = exit->partners[j].candidate;
      if (next == candidate)
        continue;
      if (!search->lowest[next])
        visit(search, next);
      search->lowest[candidate] = MIN(search->lowest[candidate], search->lowest[next]);
      pm_set_unite(&reach->removals[candidate], &reach->removals[next]);
    }
  }
  if (search->lowest[candidate] == number)
    close_component(search, candidate);
}

static void find_linked(PmReach *reach) {
  const PmSearchState *start = reach->start;
  reach->linked = (PmCandidateSet){0};
  guint16 strong[PM_MAX_CONSTRAINTS] = {0};
  int count = 0;
  for (int constraint = 0; constraint < start->graph->n_constraints; constraint++) {
    strong[count] = constraint;
    count += pm_count_nine(start->assignment.left[constraint]) == 2;
  }
  for (int i = 0; i < count; i++) {
    const unsigned slots = start->assignment.left[strong[i]];
    pm_set_add(&reach->linked, pm_constraint_member(start->graph, strong[i], slots));
    pm_set_add(&reach->linked, pm_constraint_member(start->graph, strong[i], slots & (slots - 1)));
  }
  pm_set_list(&reach->linked, &reach->linked_list);
  memset(reach->is_linked, 0, sizeof reach->is_linked);
  for (int i = 0; i < reach->linked_list.count; i++)
    reach->is_linked[reach->linked_list.items[i]] = true;
}

static void find_refuted_exits(PmReach *reach) {
  PmCandidateSet unlinked = reach->refuted;
  pm_set_subtract(&unlinked, &reach->linked);
  PmCandidateList others;
  pm_set_list(&unlinked, &others);
  for (int i = 0; i < others.count; i++)
    find_exits(reach, others.items[i]);
}

void pm_reach_init(PmReach *reach, const PmSearchState *start) {
  reach->start = start;
  find_linked(reach);
  const PmCandidateList *linked = &reach->linked_list;
  Components search;
  search.reach = reach;
  search.n_visited = search.height = 0;
  for (int i = 0; i < linked->count; i++) {
    find_partners(reach, linked->items[i]);
    find_exits(reach, linked->items[i]);
    search.lowest[linked->items[i]] = 0;
  }

  reach->refuted = (PmCandidateSet){0};
  for (int i = 0; i < linked->count; i++) {
    const int candidate = linked->items[i];
    const PmChainLinks *node = &reach->nodes[candidate];
    if (!search.lowest[candidate])
      visit(&search, candidate);
    for (int j = 0; j < node->n_partners; j++)
      pm_set_unite_common(&reach->refuted, &reach->removals[candidate],
                          &start->graph->conflicts[node->partners[j].candidate]);
  }
  if (pm_set_intersect(&reach->refuted, &start->open))
    find_refuted_exits(reach);
}

/* There are few linked candidates, so each hands its partners' removals to all its conflicts. The
 * linked ones among those have them already. */
PM_WIDE_INLINE void complete(PmReach *reach) {
  const PmConstraintGraph *graph = reach->start->graph;
  PmCandidateSet unlinked = reach->start->open;
  pm_set_subtract(&unlinked, &reach->linked);
  PmCandidateList others;
  pm_set_list(&unlinked, &others);
  for (int i = 0; i < others.count; i++)
    reach->removals[others.items[i]] = graph->conflicts[others.items[i]];
  for (int i = 0; i < reach->linked_list.count; i++) {
    const int exit = reach->linked_list.items[i];
    const PmChainLinks *node = &reach->nodes[exit];
    PmCandidateSet beyond = {0};
    for (int j = 0; j < node->n_partners; j++)
      pm_set_unite(&beyond, &reach->removals[node->partners[j].candidate]);
    const PmCandidateLinks *links = &graph->links[exit];
    for (int j = 0; j < links->n_conflicts; j++)
      pm_set_unite(&reach->removals[links->conflicts[j]], &beyond);
  }
}

PM_WIDE static void complete_wide(PmReach *reach) {
  complete(reach);
}

void pm_reach_complete(PmReach *reach) {
  if (pm_has_wide_vectors())
    complete_wide(reach);
  else
    complete(reach);
}
