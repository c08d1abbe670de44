/* Chains that branch on a tridagon's spare candidates. One of those is true, so whatever the trails
 * from all of them share is true too. */
#include <glib/gi18n-lib.h>

#include "engine/logic/chains/branches.h"
#include "engine/logic/chains/chain-wording.h"
#include "engine/logic/chains/trail.h"
#include "engine/logic/patterns/tridagon.h"

enum {
  MOST_SPARES = 8,
  RATING_FOR_PATTERNS = 5, /* More, for trails that use patterns on their way. */
};

static void write_sentence(const PmStep *step, PmText *text) {
  pm_write_tridagon(step, text);
  pm_text_add_template(text, step,
                       pm_step_digits(step, PM_ROLE_PLACE)
                           ? _("Whichever it is, a chain leads to {place}. So place it.")
                           : _("Whichever it is, a chain rules out {remove}. So remove it."));
}

static void write_branch(const PmStep *step, guint index, PmText *text) {
  pm_chain_wording.write_branch(step, index, text);
}

static char *write_notation(const PmStep *step) {
  g_autofree char *tridagon = pm_notate_tridagon(step);
  g_autofree char *chains = pm_notate_chain(step);
  return g_strconcat(tridagon, ": ", chains, NULL);
}

static void add_truths(const PmStep *step, const PmBoard *before, PmTruths *truths) {
  PmStep chains = *step;
  chains.wording = &pm_chain_wording;
  *truths = pm_step_truths(&chains, before);
  pm_add_tridagon_truths(step, before, truths);
}

static const PmWording wording = {
    .sets = PM_ROLE_BIT(FIRST) | PM_ROLE_BIT(SECOND),
    .write_sentence = write_sentence,
    .write_look = pm_write_tridagon_look,
    .write_notation = write_notation,
    .write_branch = write_branch,
    .add_truths = add_truths,
};

typedef struct {
  PmChainSearch *search;
  const PmTridagon *tridagon;
  const PmTrail *trails[MOST_SPARES];
  int base; /* The rating before length. */
} Cases;

static void try_conclusion(const Cases *cases, PmLiteral conclusion, PmStepCollector *collector) {
  const int n_cases = cases->tridagon->n_spares;
  int nodes = 0;
  for (int i = 0; i < n_cases; i++) {
    PmInferenceList inferences;
    pm_derivation_inferences(cases->search, (PmDerivation){cases->trails[i], conclusion},
                             &inferences);
    nodes += inferences.count;
  }
  const int rating = pm_rate_chain(cases->base, nodes);
  if (!pm_step_collector_wants(collector, PM_TECHNIQUE_TRIDAGON_CHAIN, rating, nodes))
    return;

  PmStep step = {.technique = PM_TECHNIQUE_TRIDAGON_CHAIN,
                 .form = PM_ARGUMENT_CASES,
                 .rating = rating,
                 .wording = &wording};
  const PmClaim claim = pm_literal_claim(conclusion);
  pm_grid_add_claim(&step.candidates[claim.on ? PM_ROLE_PLACE : PM_ROLE_REMOVE], claim);
  pm_step_mark_tridagon(&step, cases->search->start.graph->board, cases->tridagon);
  for (int i = 0; i < n_cases; i++)
    pm_step_add_derivation(
        &step, cases->search, (PmDerivation){cases->trails[i], conclusion},
        (PmBranch){.argument = PM_ARGUMENT_CASES, .part = i, .n_parts = n_cases});
  pm_step_collector_offer(collector, &step, nodes);
}

static void try_cases(Cases *cases, PmStepCollector *collector) {
  const PmSearchState *start = &cases->search->start;
  const PmTridagon *tridagon = cases->tridagon;
  const PmCellSet cells = pm_cells_or(tridagon->cells[0], tridagon->cells[1]);
  PmCandidateSet agreed[2] = {start->open, start->open};
  int count = 0;
  PM_FOR_EACH_CELL (cell, cells)
    PM_FOR_EACH_DIGIT (digit, start->graph->board->grid.cells[cell] & ~tridagon->digits) {
      const PmTrail *trail = pm_trail(cases->search, pm_literal(pm_candidate(cell, digit), true));
      cases->trails[count++] = trail;
      pm_set_intersect(&agreed[false], &trail->sets[false]);
      pm_set_intersect(&agreed[true], &trail->sets[true]);
    }
  for (int on = 1; on >= 0; on--) {
    PmCandidateList list;
    pm_set_list(&agreed[on], &list);
    for (int i = 0; i < list.count; i++)
      try_conclusion(cases, pm_literal(list.items[i], on), collector);
  }
}

void pm_find_tridagon_chains(const PmBoard *board, int tier, PmStepCollector *collector) {
  g_autoptr(GArray) tridagons = pm_list_tridagons(board, MOST_SPARES);
  if (!tridagons->len)
    return;
  g_autoptr(PmChainSearch) search = pm_search_new(collector->limit);
  g_autofree PmConstraintGraph *graph = g_new(PmConstraintGraph, 1);
  pm_constraint_graph_init(graph, board, &search->start);
  pm_search_reset(search, tier);
  Cases cases = {search, .base = pm_technique_lowest_rating(PM_TECHNIQUE_TRIDAGON_CHAIN) +
                                 (tier == PM_TIER_PLUS ? RATING_FOR_PATTERNS : 0)};
  for (guint i = 0; i < tridagons->len && !pm_search_stopped(search); i++) {
    cases.tridagon = &g_array_index(tridagons, PmTridagon, i);
    /* A single spare candidate is simply true. */
    if (cases.tridagon->n_spares > 1)
      try_cases(&cases, collector);
  }
}
