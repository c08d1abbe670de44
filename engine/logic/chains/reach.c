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

static void find_exits(PmReach *reach, int candidate) {
  const PmKnot *knot = &reach->ground->web->knots[candidate];
  PmJunction *junction = &reach->junctions[candidate];
  int count = 0;
  for (int i = 0; i < knot->n_rivals; i++) {
    junction->exits[count] = knot->rivals[i];
    count += pm_set_has(&reach->linked, knot->rivals[i]);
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

static void find_linked(PmReach *reach) {
  const PmGround *ground = reach->ground;
  reach->linked = (PmCandidateSet){0};
  guint16 strong[PM_MAX_CONSTRAINTS] = {0};
  int count = 0;
  for (int constraint = 0; constraint < ground->web->n_constraints; constraint++) {
    strong[count] = constraint;
    count += pm_count_nine(ground->tally.left[constraint]) == 2;
  }
  for (int i = 0; i < count; i++) {
    const unsigned slots = ground->tally.left[strong[i]];
    pm_set_add(&reach->linked, pm_web_member(ground->web, strong[i], slots));
    pm_set_add(&reach->linked, pm_web_member(ground->web, strong[i], slots & (slots - 1)));
  }
  pm_set_list(&reach->linked, &reach->linked_list);
}

/* Finds the exits of those of `candidates` that are not linked, and lists them. */
static void find_other_exits(PmReach *reach, PmCandidateSet candidates, PmCandidateList *others) {
  pm_set_subtract(&candidates, &reach->linked);
  pm_set_list(&candidates, others);
  for (int i = 0; i < others->count; i++)
    find_exits(reach, others->items[i]);
}

void pm_reach_survey(PmReach *reach, const PmGround *ground) {
  reach->ground = ground;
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

  reach->doomed = (PmCandidateSet){0};
  for (int i = 0; i < linked->count; i++) {
    const int candidate = linked->items[i];
    const PmJunction *junction = &reach->junctions[candidate];
    if (!search.lowest[candidate])
      visit(&search, candidate);
    for (int j = 0; j < junction->n_partners; j++)
      pm_set_unite_common(&reach->doomed, &reach->victims[candidate],
                          &ground->web->rivals[junction->partners[j].candidate]);
  }
  PmCandidateList others;
  if (pm_set_intersect(&reach->doomed, &ground->open))
    find_other_exits(reach, reach->doomed, &others);
}

void pm_reach_complete(PmReach *reach) {
  PmCandidateList others;
  find_other_exits(reach, reach->ground->open, &others);
  for (int i = 0; i < others.count; i++) {
    const int candidate = others.items[i];
    const PmJunction *junction = &reach->junctions[candidate];
    PmCandidateSet victims = reach->ground->web->rivals[candidate];
    for (int j = 0; j < junction->n_exits; j++) {
      const PmJunction *exit = &reach->junctions[junction->exits[j]];
      for (int k = 0; k < exit->n_partners; k++)
        pm_set_unite(&victims, &reach->victims[exit->partners[k].candidate]);
    }
    reach->victims[candidate] = victims;
  }
}
