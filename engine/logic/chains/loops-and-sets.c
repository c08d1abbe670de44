/* Nice loops, and chains through almost locked and almost hidden sets.
 *
 * A chain whose last node conflicts with its first is a loop. Each of its links then has exactly
 * one true end, so whatever conflicts with both ends of a weak link is false. Each almost locked
 * set lacks one of its two linking digits, and so holds all its others. */
#include "engine/logic/chains/branches.h"
#include "engine/logic/chains/chain-wording.h"
#include "engine/logic/chains/chains.h"
#include "engine/logic/chains/lightest-chain.h"

enum {
  PLAIN_LOOP_BASE = 70,
  GROUPED_LOOP_BASE = 71,
  ALS_CHAIN_BASE = 69, /* It has only one kind of link. */
  ALS_AIC_BASE = 70,
  HEAVIEST_ALS_AIC = 24,
  HEAVIEST_SET_LOOP = 16,
  FEWEST_ALS_CHAIN_SETS = 4, /* Two are an ALS-XZ, and three an ALS-XY-wing. */
};

typedef struct {
  const PmBoard *board;
  PmTechnique technique;
  PmStepCollector *collector;
  const PmLinkGraph *graph;
  PmLightestSearch *lightest;
} Search;

static const PmLinkNode *node_at(const Search *search, const PmNodeChain *chain, int index) {
  return pm_link_node(search->graph, chain->nodes[index % chain->length]);
}

static PmClaim claim_at(const Search *search, const PmNodeChain *chain, int index) {
  PmClaim claim = node_at(search, chain, index)->claim;
  claim.on = index % 2;
  return claim;
}

static bool turns_off(const PmLinkNode *on, const PmLinkNode *off) {
  PM_FOR_EACH_CELL (cell, off->claim.cells)
    if (!pm_set_has(&on->conflicts, pm_candidate(cell, off->claim.digit)))
      return false;
  return true;
}

static void add_locked_digits(const PmBoard *board, PmCellSet cells, PmDigits digits,
                              PmCandidateSet *removed) {
  PM_FOR_EACH_DIGIT (digit, digits) {
    const PmCellSet places = board->places[digit];
    const PmCellSet seeing =
        pm_cells_and(places, pm_common_peers(board->rules, pm_cells_and(cells, places)));
    PM_FOR_EACH_CELL (cell, seeing)
      pm_set_add(removed, pm_candidate(cell, digit));
  }
}

static PmCandidateSet removed_by_loop(const Search *search, const PmNodeChain *chain) {
  PmCandidateSet removed = {0};
  for (int i = 1; i < chain->length; i += 2) {
    const PmLinkNode *on = node_at(search, chain, i);
    pm_set_unite_common(&removed, &on->conflicts, &node_at(search, chain, i + 1)->conflicts);
    const PmAlmostSet *set = &chain->links[i]->set;
    const PmDigits linking =
        pm_digit_bit(on->claim.digit) | pm_digit_bit(node_at(search, chain, i - 1)->claim.digit);
    add_locked_digits(search->board, set->cells, set->digits & ~linking, &removed);
  }
  return removed;
}

/* No link ends at their digits, which would otherwise not show. */
static void mark_hidden_sets(PmStep *step, const PmBoard *board, const GArray *links) {
  const PmGrid nodes =
      pm_grid_union(&step->candidates[PM_ROLE_FIRST], &step->candidates[PM_ROLE_SECOND]);
  const PmGrid others = pm_grid_difference(&board->grid, &nodes);
  for (guint i = 0; i < links->len; i++) {
    const PmLink *link = &g_array_index(links, PmLink, i);
    if (link->reason == PM_REASON_ALMOST_HIDDEN)
      pm_step_mark(step, PM_ROLE_THIRD, &others, link->set.cells, link->set.digits);
  }
}

static void add_branch(PmStep *step, const Search *search, const PmNodeChain *chain) {
  const int last = step->form == PM_ARGUMENT_CYCLE ? chain->length : chain->length - 1;
  PmBranch *branch =
      pm_step_add_branch(step, claim_at(search, chain, 0), claim_at(search, chain, last));
  branch->argument = step->form;
  branch->n_parts = 1;
  for (int i = 1; i <= last; i++) {
    PmLink link = {claim_at(search, chain, i - 1), claim_at(search, chain, i)};
    const PmGraphLink *taken = chain->links[i % chain->length];
    if (taken) {
      link.houses = taken->houses;
      link.set = taken->set;
    }
    if (link.set.digits)
      link.reason = link.to.on ? PM_REASON_ALMOST_LOCKED : PM_REASON_ALMOST_HIDDEN;
    g_array_append_val(branch->links, link);
  }
  pm_step_mark_chain(step);
  mark_hidden_sets(step, search->board, branch->links);
}

/* Of chains that weigh the same, the one that removes most is best. */
static int cost_of(int weight, int n_conclusions) {
  return weight * PM_CANDIDATES - n_conclusions;
}

static void offer(const Search *search, const PmNodeChain *chain, int rating) {
  const PmLinkNode *start = node_at(search, chain, 0);
  const PmLinkNode *end = node_at(search, chain, chain->length - 1);
  const bool places = start == end && !end->group;
  const bool loop = turns_off(end, start);
  PmCandidateSet set = {0};
  if (places)
    pm_set_add(&set, pm_candidate(pm_cells_first(end->claim.cells), end->claim.digit));
  else if (loop)
    set = removed_by_loop(search, chain);
  else
    pm_set_unite_common(&set, &start->conflicts, &end->conflicts);
  PmCandidateList settled;
  pm_set_list(&set, &settled);
  const int cost = cost_of(search->lightest->weight, settled.count);
  if (!settled.count || !pm_step_collector_open(search->collector, rating, cost))
    return;

  PmStep step = {.wording = &pm_chain_wording,
                 .technique = search->technique,
                 .form = loop ? PM_ARGUMENT_CYCLE : PM_ARGUMENT_CHAIN,
                 .rating = rating};
  step.candidates[places ? PM_ROLE_PLACE : PM_ROLE_REMOVE] = pm_grid_from_set(&set);
  add_branch(&step, search, chain);
  pm_step_collector_offer(search->collector, &step, cost);
}

/* A plain loop of two strong links is a pair or an X-wing. */
static void find_loops_from(const Search *search, int start) {
  const bool grouped = search->technique == PM_TECHNIQUE_GROUPED_NICE_LOOP;
  const int base = grouped ? GROUPED_LOOP_BASE : PLAIN_LOOP_BASE;
  PmLightestSearch *lightest = search->lightest;
  pm_lightest_search_restart(lightest, pm_most_nodes(base, search->collector->ceiling) / 2);
  pm_lightest_search_assume(lightest, start);
  for (int on = pm_lightest_search_next(lightest); on >= 0;
       on = pm_lightest_search_next(lightest)) {
    PmNodeChain chain;
    if (lightest->weight >= (grouped ? 2 : 3) &&
        turns_off(pm_link_node(search->graph, on), pm_link_node(search->graph, start)) &&
        pm_lightest_search_trace(lightest, on, &chain) && chain.grouped == grouped)
      offer(search, &chain, pm_rate_chain(base, chain.length));
  }
}

/* Whether no simpler technique has the same chain. */
static bool needs_technique(const Search *search, const PmNodeChain *chain) {
  if (search->technique == PM_TECHNIQUE_ALS_CHAIN)
    return chain->n_sets && chain->length >= 2 * FEWEST_ALS_CHAIN_SETS;
  bool only_sets = true;
  for (int i = 1; i < chain->length; i += 2)
    only_sets &=
        !chain->links[i]->houses && !chain->links[i - 1] &&
        node_at(search, chain, i)->claim.digit == node_at(search, chain, i + 1)->claim.digit;
  return chain->n_sets && !only_sets && chain->length > 2;
}

static int base_of_sets(const Search *search) {
  return search->technique == PM_TECHNIQUE_ALS_AIC ? ALS_AIC_BASE : ALS_CHAIN_BASE;
}

static void restart_with_sets(const Search *search) {
  const int heaviest =
      search->technique == PM_TECHNIQUE_ALS_AIC ? HEAVIEST_ALS_AIC : PM_HEAVIEST_CHAIN;
  pm_lightest_search_restart(search->lightest,
                             MIN(heaviest, search->collector->ceiling - base_of_sets(search)));
}

/* Sets give too many nodes to pair them all. So the search starts from all that one candidate would
 * turn off, and ends at the lightest chains that turn the candidate off in return. */
static void find_chains_against(const Search *search, int target) {
  PmLightestSearch *lightest = search->lightest;
  restart_with_sets(search);
  for (int node = 0; node < (int)search->graph->nodes->len; node++)
    if (pm_set_has(&pm_link_node(search->graph, node)->conflicts, target))
      pm_lightest_search_assume(lightest, node);
  for (int on = pm_lightest_search_next(lightest); on >= 0;
       on = pm_lightest_search_next(lightest)) {
    PmNodeChain chain;
    if (!pm_set_has(&pm_link_node(search->graph, on)->conflicts, target) ||
        !pm_lightest_search_trace(lightest, on, &chain))
      continue;
    lightest->heaviest = lightest->weight;
    if (needs_technique(search, &chain))
      offer(search, &chain, base_of_sets(search) + lightest->weight);
  }
}

/* What a loop removes by locking a set need not be the target of any chain, so light loops are
 * sought by themselves. */
static void find_set_loops_from(const Search *search, int start) {
  PmLightestSearch *lightest = search->lightest;
  restart_with_sets(search);
  lightest->heaviest = MIN(lightest->heaviest, HEAVIEST_SET_LOOP);
  pm_lightest_search_assume(lightest, start);
  for (int on = pm_lightest_search_next(lightest); on >= 0;
       on = pm_lightest_search_next(lightest)) {
    PmNodeChain chain;
    if (turns_off(pm_link_node(search->graph, on), pm_link_node(search->graph, start)) &&
        pm_lightest_search_trace(lightest, on, &chain) && needs_technique(search, &chain))
      offer(search, &chain, base_of_sets(search) + lightest->weight);
  }
}

void pm_find_nice_loops(const PmBoard *board, int technique, PmStepCollector *collector) {
  g_auto(PmLinkGraph) graph;
  pm_link_graph_init(&graph, board,
                     technique == PM_TECHNIQUE_NICE_LOOP ? PM_TECHNIQUE_AIC
                                                         : PM_TECHNIQUE_GROUPED_AIC);
  g_auto(PmLightestSearch) lightest;
  pm_lightest_search_init(&lightest, &graph);
  const Search search = {board, technique, collector, &graph, &lightest};
  for (int start = 0; start < (int)graph.nodes->len && !pm_limit_reached(collector->limit); start++)
    find_loops_from(&search, start);
}

void pm_find_set_chains(const PmBoard *board, int technique, PmStepCollector *collector) {
  g_auto(PmLinkGraph) graph;
  pm_link_graph_init(&graph, board, technique);
  g_auto(PmLightestSearch) lightest;
  pm_lightest_search_init(&lightest, &graph);
  const Search search = {board, technique, collector, &graph, &lightest};
  for (int cell = 0; cell < PM_CELLS && !pm_limit_reached(collector->limit); cell++)
    PM_FOR_EACH_DIGIT (digit, board->grid.cells[cell])
      find_chains_against(&search, pm_candidate(cell, digit));
  for (int start = 0; technique == PM_TECHNIQUE_ALS_AIC && start < (int)graph.nodes->len &&
                      !pm_limit_reached(collector->limit);
       start++)
    if (!pm_link_node(&graph, start)->group)
      find_set_loops_from(&search, start);
}
