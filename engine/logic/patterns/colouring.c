/* Simple colouring and remote pairs: cells that alternate, so that they fall into two colours. */
#include <glib/gi18n-lib.h>

#include "engine/logic/patterns/clusters.h"
#include "engine/logic/patterns/patterns.h"
#include "engine/logic/wording.h"

static const PmWording trap_wording = {
    .sentence = N_("Following the houses where {first_digits} has two places, it is either in all "
                   "of {first_cells} or in all of {second_cells}. So no cell that sees both "
                   "colours can hold it. Remove {remove}."),
    .look = N_("Colour the houses where {first_digits} has just two places, starting from the "
               "shaded cells."),
    .notation = "({first_digits}) {first_cells} / {second_cells}",
    .look_cells = PM_ROLE_BIT(FIRST) | PM_ROLE_BIT(SECOND),
};

static const PmWording wrap_wording = {
    .sentence = N_("Following the houses where {first_digits} has two places, it is either in all "
                   "of {first_cells} or in all of {remove_cells}. Two of the latter see each "
                   "other, so remove {remove_digits} from them all."),
    .look = N_("Colour the houses where {first_digits} has just two places, starting from the "
               "shaded cells."),
    .notation = "({first_digits}) {first_cells} / {remove_cells}",
    .look_cells = PM_ROLE_BIT(FIRST) | PM_ROLE_BIT(REMOVE),
};

static const PmWording remote_wording = {
    .sentence = N_("The digits {first_digits} alternate along a chain of cells: one is in "
                   "{first_cells}, and the other in {second_cells}. A cell that sees both kinds "
                   "can hold neither. Remove {remove}."),
    .look = N_("Look at the cells that hold only {first_digits}."),
    .notation = "({first_digits}) {first_cells} / {second_cells}",
    .look_cells = PM_ROLE_BIT(FIRST) | PM_ROLE_BIT(SECOND),
};

static void offer(const PmCluster *cluster, int digit, PmStep *step, PmStepCollector *collector) {
  step->rating = pm_technique_lowest_rating(step->technique);
  PmBranch *branch =
      pm_step_add_branch(step, pm_cluster_claim(cluster, 1, cluster->cells[0], digit),
                         pm_cluster_claim(cluster, 1, cluster->cells[cluster->count - 1], digit));
  branch->n_parts = 1;
  pm_cluster_add_links(cluster, 1, digit, branch->links);
  pm_step_collector_offer(collector, step, cluster->count);
}

static void offer_trap(const PmBoard *board, const PmCluster *cluster, PmDigits digits,
                       PmStepCollector *collector) {
  const PmCellSet coloured = pm_cells_or(cluster->colours[0], cluster->colours[1]);
  const PmCellSet removals =
      pm_cells_minus(pm_cells_and(cluster->sees[0], cluster->sees[1]), coloured);
  if (!(pm_board_digits(board, removals) & digits))
    return;
  const bool remote = pm_count_nine(digits) == 2;
  PmStep step = {.technique = remote ? PM_TECHNIQUE_REMOTE_PAIR : PM_TECHNIQUE_SIMPLE_COLOURING,
                 .wording = remote ? &remote_wording : &trap_wording};
  pm_step_mark(&step, PM_ROLE_FIRST, &board->grid, cluster->colours[0], digits);
  pm_step_mark(&step, PM_ROLE_SECOND, &board->grid, cluster->colours[1], digits);
  pm_step_mark(&step, PM_ROLE_REMOVE, &board->grid, removals, digits);
  offer(cluster, pm_digits_first(digits), &step, collector);
}

static void offer_wraps(const PmBoard *board, const PmCluster *cluster, int digit,
                        PmStepCollector *collector) {
  for (int colour = 0; colour < 2; colour++) {
    if (!pm_cells_overlap(cluster->colours[colour], cluster->sees[colour]))
      continue;
    PmStep step = {.technique = PM_TECHNIQUE_SIMPLE_COLOURING, .wording = &wrap_wording};
    pm_step_mark(&step, PM_ROLE_FIRST, &board->grid, cluster->colours[!colour],
                 pm_digit_bit(digit));
    pm_step_mark(&step, PM_ROLE_REMOVE, &board->grid, cluster->colours[colour],
                 pm_digit_bit(digit));
    offer(cluster, digit, &step, collector);
  }
}

static void colour_digit(const PmBoard *board, int digit, PmStepCollector *collector) {
  PmCellSet opposites[PM_CELLS] = {0};
  PmCellSet rest = pm_cluster_opposites(board, digit, opposites);
  while (!pm_cells_empty(rest)) {
    const PmCluster cluster = pm_cluster_take(board->rules, opposites, &rest);
    if (cluster.count < 3)
      continue;
    offer_wraps(board, &cluster, digit, collector);
    offer_trap(board, &cluster, pm_digit_bit(digit), collector);
  }
}

void pm_find_simple_colouring(const PmBoard *board, int size, PmStepCollector *collector) {
  for (int digit = 1; digit <= PM_DIGITS; digit++)
    colour_digit(board, digit, collector);
}

void pm_find_remote_pairs(const PmBoard *board, int size, PmStepCollector *collector) {
  PmCellSet bivalue = pm_board_cells_of_size(board, 2);
  while (!pm_cells_empty(bivalue)) {
    const PmDigits pair = board->grid.cells[pm_cells_first(bivalue)];
    PmCellSet rest = pm_cells_minus(bivalue, pm_board_cells(board, PM_ALL_DIGITS & ~pair));
    bivalue = pm_cells_minus(bivalue, rest);
    while (!pm_cells_empty(rest)) {
      const PmCluster cluster = pm_cluster_take(board->rules, board->rules->peers, &rest);
      if (cluster.count >= 4)
        offer_trap(board, &cluster, pair, collector);
    }
  }
}
