/* Multi-colouring: two clusters of one digit, where a colour of one sees a colour of the other. */
#include <glib/gi18n-lib.h>

#include "engine/logic/patterns/clusters.h"
#include "engine/logic/patterns/patterns.h"
#include "engine/logic/wording.h"

#define LOOK                                                                                       \
  .look = N_("Colour the houses where {first_digits} has just two places. The shaded cells form "  \
             "two separate groups."),                                                              \
  .look_cells = PM_ROLE_BIT(FIRST) | PM_ROLE_BIT(SECOND) | PM_ROLE_BIT(THIRD) | PM_ROLE_BIT(KEY)

static const PmWording trap_wording = {
    .sentence = N_(
        "Following the houses where {first_digits} has two places, it is either in "
        "{first_cells} or in {second_cells}. Likewise it is either in {third_cells} or in "
        "{key_cells}. The two second choices clash, so at least one of the first is true, and no "
        "cell that sees both can hold {first_digits}. Remove {remove}."),
    .notation = "({first_digits}) {first_cells} / {second_cells} - {key_cells} / {third_cells}",
    LOOK};

static const PmWording wrap_wording = {
    .sentence = N_("Following the houses where {first_digits} has two places, it is either in "
                   "{first_cells} or in {second_cells}. Likewise it is either in {third_cells} or "
                   "in {key_cells}. Both of these clash with the second choice, so remove "
                   "{remove}."),
    .notation =
        "({first_digits}) {first_cells} / {second_cells} - both {key_cells} / {third_cells}",
    LOOK};

/* A cluster and one of its two colours. */
typedef struct {
  const PmCluster *cluster;
  int colour;
} Colour;

static Colour opposite(Colour colour) {
  return (Colour){colour.cluster, !colour.colour};
}

static PmCellSet cells_of(Colour colour) {
  return colour.cluster->colours[colour.colour];
}

static PmCellSet seen_by(Colour colour) {
  return colour.cluster->sees[colour.colour];
}

static PmLink clash(const PmRules *rules, Colour from, Colour to, int digit) {
  const int seen = pm_cells_first(pm_cells_and(seen_by(from), cells_of(to)));
  const int seeing = pm_cells_first(pm_cells_and(rules->peers[seen], cells_of(from)));
  return (PmLink){{pm_cells_of(seeing), digit, true}, {pm_cells_of(seen), digit, false}};
}

/* The links show what follows if `a` is true. */
static void add_links(PmStep *step, const PmRules *rules, Colour a, Colour b, int digit) {
  const PmLink link = clash(rules, a, b, digit);
  PmBranch *branch = pm_step_add_branch(step, link.from, link.to);
  branch->n_parts = 1;
  pm_cluster_add_links(a.cluster, a.colour, digit, branch->links);
  g_array_append_val(branch->links, link);
  pm_cluster_add_links(b.cluster, !b.colour, digit, branch->links);
  if (step->wording == &wrap_wording) {
    const PmLink second = clash(rules, a, opposite(b), digit);
    g_array_append_val(branch->links, second);
  }
}

static void try_colours(const PmBoard *board, Colour a, Colour b, int digit,
                        PmStepCollector *collector) {
  if (!pm_cells_overlap(seen_by(a), cells_of(b)))
    return;
  const bool wraps = pm_cells_overlap(seen_by(a), cells_of(opposite(b)));
  const PmCellSet trapped = pm_cells_minus(pm_cells_and(seen_by(opposite(a)), seen_by(opposite(b))),
                                           pm_cells_or(cells_of(a), cells_of(b)));
  const PmCellSet removals = wraps ? cells_of(a) : pm_cells_and(trapped, board->places[digit]);
  if (pm_cells_empty(removals))
    return;

  PmStep step = {.technique = PM_TECHNIQUE_MULTI_COLOURING,
                 .rating = pm_technique_lowest_rating(PM_TECHNIQUE_MULTI_COLOURING),
                 .wording = wraps ? &wrap_wording : &trap_wording};
  const PmDigits digits = pm_digit_bit(digit);
  pm_step_mark(&step, PM_ROLE_FIRST, &board->grid, cells_of(opposite(a)), digits);
  pm_step_mark(&step, PM_ROLE_SECOND, &board->grid, cells_of(a), digits);
  pm_step_mark(&step, PM_ROLE_THIRD, &board->grid, cells_of(opposite(b)), digits);
  pm_step_mark(&step, PM_ROLE_KEY, &board->grid, cells_of(b), digits);
  pm_step_mark(&step, PM_ROLE_REMOVE, &board->grid, removals, digits);
  add_links(&step, board->rules, a, b, digit);
  pm_step_collector_offer(collector, &step, a.cluster->count + b.cluster->count);
}

void pm_find_multi_colouring(const PmBoard *board, int size, PmStepCollector *collector) {
  for (int digit = 1; digit <= PM_DIGITS; digit++) {
    PmCellSet opposites[PM_CELLS] = {0};
    PmCellSet rest = pm_cluster_opposites(board, digit, opposites);
    PmCluster clusters[PM_CELLS / 2];
    int count = 0;
    while (!pm_cells_empty(rest))
      clusters[count++] = pm_cluster_take(board->rules, opposites, &rest);
    for (int a = 0; a < 2 * count; a++)
      for (int b = 0; b < 2 * count; b++)
        if (a / 2 != b / 2)
          try_colours(board, (Colour){&clusters[a / 2], a % 2}, (Colour){&clusters[b / 2], b % 2},
                      digit, collector);
  }
}
