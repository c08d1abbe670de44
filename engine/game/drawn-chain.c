#include "engine/game/drawn-chain.h"

static bool is_open(const PmGrid *open, int candidate) {
  return pm_grid_has(open, pm_candidate_cell(candidate), pm_candidate_digit(candidate));
}

/* The open candidates that cannot be true together with this one. */
static PmGrid rivals(const PmRules *rules, const PmGrid *open, int candidate) {
  PmGrid after = *open;
  pm_rules_place(rules, &after, pm_candidate_cell(candidate), pm_candidate_digit(candidate));
  return pm_grid_difference(open, &after);
}

/* For two rivals: whether they are the last two of some constraint. */
static bool are_last_two(const PmRules *rules, const PmGrid *open, int first, int second) {
  const int cell = pm_candidate_cell(first);
  const int other_cell = pm_candidate_cell(second);
  if (cell == other_cell)
    return pm_digits_count(open->cells[cell]) == 2;
  PM_FOR_EACH_BIT (house, rules->houses_of[cell] & rules->houses_of[other_cell])
    if (pm_cells_count(pm_house_places(&rules->houses[house], open, pm_candidate_digit(first))) ==
        2)
      return true;
  return false;
}

PmLinkStatus pm_drawn_link_check(PmDrawnLink link, const PmRules *rules, const PmGrid *open) {
  if (!is_open(open, link.from) || !is_open(open, link.to))
    return PM_LINK_GONE;
  const PmGrid excluded = rivals(rules, open, link.from);
  if (!is_open(&excluded, link.to))
    return PM_LINK_UNRELATED;
  if (link.strong && !are_last_two(rules, open, link.from, link.to))
    return PM_LINK_NOT_STRONG;
  return PM_LINK_HOLDS;
}

typedef struct {
  PmDrawnLink links[2 * PM_MAX_DRAWN_LINKS]; /* Each one that holds, in both directions. */
  int n_links;
} Net;

/* Marks what follows when `candidate` is on or off. A strong link serves as a weak one too. */
static void follow(const Net *net, int candidate, bool on, bool reached[2][PM_CANDIDATES]) {
  if (reached[on][candidate])
    return;
  reached[on][candidate] = true;
  for (int i = 0; i < net->n_links; i++)
    if (net->links[i].from == candidate && (on || net->links[i].strong))
      follow(net, net->links[i].to, !on, reached);
}

/* Either `start` is true, or all that its absence turns on is. A rival of both sides is false. */
static PmGrid proved_from(const Net *net, int start, const PmRules *rules, const PmGrid *open) {
  bool reached[2][PM_CANDIDATES] = {0};
  follow(net, start, false, reached);

  PmGrid when_off = {0};
  for (int candidate = 0; candidate < PM_CANDIDATES; candidate++)
    if (reached[true][candidate]) {
      const PmGrid excluded = rivals(rules, open, candidate);
      when_off = pm_grid_union(&when_off, &excluded);
    }
  const PmGrid when_on = rivals(rules, open, start);
  return pm_grid_intersection(&when_on, &when_off);
}

PmGrid pm_drawn_chain_eliminations(const PmAnnotations *annotations, const PmRules *rules,
                                   const PmGrid *open) {
  Net net = {0};
  for (int i = 0; i < annotations->n_links; i++) {
    const PmDrawnLink link = annotations->links[i];
    if (pm_drawn_link_check(link, rules, open) != PM_LINK_HOLDS)
      continue;
    net.links[net.n_links++] = link;
    net.links[net.n_links++] = (PmDrawnLink){link.to, link.from, link.strong};
  }

  PmGrid proved = {0};
  for (int i = 0; i < net.n_links; i++)
    if (net.links[i].strong) {
      const PmGrid more = proved_from(&net, net.links[i].from, rules, open);
      proved = pm_grid_union(&proved, &more);
    }
  return proved;
}
