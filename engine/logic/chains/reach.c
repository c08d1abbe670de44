#include "engine/logic/chains/reach.h"

/* Candidates that turn each other on have the same victims, so one pass of Tarjan's search for
 * strongly connected components finds them all. */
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
  const PmWeb *web = reach->ground->web;
  const PmKnot *knot = &web->knots[candidate];
  PmJunction *junction = &reach->junctions[candidate];
  int count = 0;
  for (int i = 0; i < knot->n_memberships; i++) {
    const PmMembership in = knot->memberships[i];
    const unsigned others = reach->ground->tally.left[in.constraint] & ~in.slot;
    junction->partners[count] = (PmPartner){
        pm_web_member(web, in.constraint, others | 1U << (PM_DIGITS - 1)), in.constraint};
    count += pm_count_nine(others) == 1;
  }
  junction->n_partners = count;
  junction->in_cycle = false;
}

static void find_exits(PmReach *reach, const guint8 *linked, int candidate) {
  const PmKnot *knot = &reach->ground->web->knots[candidate];
  PmJunction *junction = &reach->junctions[candidate];
  int count = 0;
  for (int i = 0; i < knot->n_rivals; i++) {
    junction->exits[count] = knot->rivals[i];
    count += linked[knot->rivals[i]];
  }
  junction->n_exits = count;
}

static void close_component(Components *search, int root) {
  PmReach *reach = search->reach;
  for (int member = -1; member != root;) {
    member = search->stack[--search->height];
    search->lowest[member] = CLOSED;
    if (member != root) {
      reach->victims[member] = reach->victims[root];
      reach->junctions[member].in_cycle = reach->junctions[root].in_cycle = true;
    }
  }
}

static void visit(Components *search, int candidate) {
  PmReach *reach = search->reach;
  const PmJunction *junction = &reach->junctions[candidate];
  const int number = ++search->n_visited;
  search->lowest[candidate] = number;
  search->stack[search->height++] = candidate;
  reach->victims[candidate] = reach->ground->web->rivals[candidate];
  for (int i = 0; i < junction->n_exits; i++) {
    const PmJunction *exit = &reach->junctions[junction->exits[i]];
    for (int j = 0; j < exit->n_partners; j++) {
      const int next = exit->partners[j].candidate;
      if (next == candidate)
        continue;
      if (!search->lowest[next])
        visit(search, next);
      search->lowest[candidate] = MIN(search->lowest[candidate], search->lowest[next]);
      pm_set_unite(&reach->victims[candidate], &reach->victims[next]);
    }
  }
  if (search->lowest[candidate] == number)
    close_component(search, candidate);
}

void pm_reach_survey(PmReach *reach, const PmGround *ground) {
  reach->ground = ground;
  pm_set_list(&ground->open, &reach->open);
  guint8 linked[PM_CANDIDATES] = {0};
  for (int i = 0; i < reach->open.count; i++) {
    const int candidate = reach->open.items[i];
    find_partners(reach, candidate);
    linked[candidate] = reach->junctions[candidate].n_partners > 0;
  }
  for (int i = 0; i < reach->open.count; i++)
    find_exits(reach, linked, reach->open.items[i]);

  Components search = {.reach = reach};
  reach->doomed = (PmCandidateSet){0};
  for (int i = 0; i < reach->open.count; i++) {
    const int candidate = reach->open.items[i];
    const PmJunction *junction = &reach->junctions[candidate];
    if (linked[candidate] && !search.lowest[candidate])
      visit(&search, candidate);
    for (int j = 0; j < junction->n_partners; j++)
      pm_set_unite_common(&reach->doomed, &reach->victims[candidate],
                          &ground->web->rivals[junction->partners[j].candidate]);
  }
  pm_set_intersect(&reach->doomed, &ground->open);
}

void pm_reach_complete(PmReach *reach) {
  for (int i = 0; i < reach->open.count; i++) {
    const int candidate = reach->open.items[i];
    const PmJunction *junction = &reach->junctions[candidate];
    if (junction->n_partners)
      continue;
    PmCandidateSet victims = reach->ground->web->rivals[candidate];
    for (int j = 0; j < junction->n_exits; j++) {
      const PmJunction *exit = &reach->junctions[junction->exits[j]];
      for (int k = 0; k < exit->n_partners; k++)
        pm_set_unite(&victims, &reach->victims[exit->partners[k].candidate]);
    }
    reach->victims[candidate] = victims;
  }
}
