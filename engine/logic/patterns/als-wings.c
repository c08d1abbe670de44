/* ALS-XY-wing and death blossom: a centre that must lock one of the almost locked sets round it.
 * Of equal ratings, the pattern with the fewest cells comes first. */
#include <glib/gi18n-lib.h>

#include "engine/logic/patterns/almost-locked.h"
#include "engine/logic/patterns/links.h"
#include "engine/logic/patterns/patterns.h"
#include "engine/logic/wording.h"

static const PmWording wing_wording = {
    .sentence = N_("Sets A ({first_cells}), B ({second_cells}) and C ({third_cells}) each have "
                   "just one digit more than they have cells, so each can spare only one. C holds "
                   "at least one of {key_digits}, and so takes it from A or from B, which then "
                   "needs all its other digits. Either way, A or B holds {remove_digits}. Remove "
                   "{remove}."),
    .sets = PM_ROLE_BIT(FIRST) | PM_ROLE_BIT(SECOND) | PM_ROLE_BIT(THIRD),
    .look =
        N_("Count the digits in sets A ({first_cells}), B ({second_cells}) and C ({third_cells})."),
    .notation = "A=({first_digits}){first_cells}, B=({second_digits}){second_cells}, "
                "C=({third_digits}){third_cells}, XY={key_digits}",
    .look_cells = PM_ROLE_BIT(FIRST) | PM_ROLE_BIT(SECOND) | PM_ROLE_BIT(THIRD),
    .write_branch = pm_write_sequence,
};

static const PmWording blossom_wording = {
    .sentence = N_("Whichever of {first_digits} goes in the stem {first_cells}, it is lost to one "
                   "of the outlined sets, which each have just one digit more than cells. That set "
                   "then needs all its other digits, and {remove_digits} is among them. Remove "
                   "{remove}."),
    .look = N_("Try each candidate of {first_cells} against the shaded cells that it sees."),
    .look_cells = PM_ROLE_BIT(FIRST) | PM_ROLE_BIT(SECOND),
    .write_notation = pm_notate_chain,
    .write_branch = pm_write_sequence,
};

/* A set that is locked if the centre holds `link`. */
typedef struct {
  const PmAls *als;
  int link;
} LinkedSet;

static void try_linked_sets(const PmBoard *board, const PmAls *centre, LinkedSet a, LinkedSet b,
                            PmStepCollector *collector) {
  const PmDigits links = pm_digit_bit(a.link) | pm_digit_bit(b.link);
  const PmDigits targets = pm_als_targets(a.als, b.als, ~links);
  if (!targets || a.link == b.link || pm_cells_within(a.als->cells, b.als->cells))
    return;
  PmStep step = {.technique = PM_TECHNIQUE_ALS_XY_WING,
                 .rating = pm_technique_lowest_rating(PM_TECHNIQUE_ALS_XY_WING),
                 .wording = &wing_wording};
  pm_als_mark(&step, PM_ROLE_FIRST, board, a.als, pm_digit_bit(a.link));
  pm_als_mark(&step, PM_ROLE_SECOND, board, b.als, pm_digit_bit(b.link));
  pm_als_mark(&step, PM_ROLE_THIRD, board, centre, links);
  pm_als_remove(&step, a.als, b.als, targets);
  const int end = pm_digits_first(targets);
  const PmClaim line[] = {
      pm_als_claim(board, a.als, end, false),     pm_als_claim(board, a.als, a.link, true),
      pm_als_claim(board, centre, a.link, false), pm_als_claim(board, centre, b.link, true),
      pm_als_claim(board, b.als, b.link, false),  pm_als_claim(board, b.als, end, true)};
  pm_step_add_sequence(&step, line, G_N_ELEMENTS(line));
  pm_als_name_link(&step, 0, a.als);
  pm_als_name_link(&step, 2, centre);
  pm_als_name_link(&step, 4, b.als);
  pm_step_collector_offer(collector, &step, centre->size + a.als->size + b.als->size);
}

static bool wing_wanted(const PmStepCollector *collector, int cells) {
  return pm_step_collector_open(collector, pm_technique_lowest_rating(PM_TECHNIQUE_ALS_XY_WING),
                                cells);
}

/* By link and then by digit: the places that some earlier set with another link would rule out. It
 * spares most sets the comparison with every other. */
typedef PmCellSet Reach[PM_DIGITS + 1][PM_DIGITS + 1];

static bool meets_reach(Reach reach, const PmAls *centre, LinkedSet linked) {
  bool meets = false;
  PM_FOR_EACH_DIGIT (digit, linked.als->exposed & ~pm_digit_bit(linked.link)) {
    meets |= pm_cells_overlap(reach[linked.link][digit], linked.als->seen[digit]);
    PM_FOR_EACH_DIGIT (other, centre->exposed & ~pm_digit_bit(linked.link))
      reach[other][digit] = pm_cells_or(reach[other][digit], linked.als->seen[digit]);
  }
  return meets;
}

static void try_centre(const PmBoard *board, const GArray *sets, const PmAls *centre,
                       GArray *linked_sets, PmStepCollector *collector) {
  Reach reach = {0};
  g_array_set_size(linked_sets, 0);
  for (guint i = 0; i < sets->len; i++) {
    const PmAls *als = &g_array_index(sets, PmAls, i);
    if (!wing_wanted(collector, centre->size + als->size + 1))
      return;
    PM_FOR_EACH_DIGIT (link, pm_als_links(board, centre, als)) {
      const LinkedSet linked = {als, link};
      const guint conflicts = meets_reach(reach, centre, linked) ? linked_sets->len : 0;
      for (guint j = 0; j < conflicts; j++) {
        const LinkedSet other = g_array_index(linked_sets, LinkedSet, j);
        if (wing_wanted(collector, centre->size + als->size + other.als->size))
          try_linked_sets(board, centre, other, linked, collector);
      }
      g_array_append_val(linked_sets, linked);
    }
  }
}

void pm_find_als_xy_wings(const PmBoard *board, int size, PmStepCollector *collector) {
  g_autoptr(GArray) sets = pm_als_gather(board, 1, PM_LARGEST_ALS);
  g_autoptr(GArray) linked_sets = g_array_new(FALSE, FALSE, sizeof(LinkedSet));
  for (guint i = 0; i < sets->len && !pm_limit_reached(collector->limit); i++)
    try_centre(board, sets, &g_array_index(sets, PmAls, i), linked_sets, collector);
}

/* A death blossom needs one set, a petal, for each digit of the stem. They are added digit by
 * digit. Of partial blossoms that rule out the same places only the smallest is kept, since any
 * petal that completes one completes the others.
 *
 * This holds petals for the stem's first few digits, and the places of one digit that they all rule
 * out. */
typedef struct {
  PmCellSet removals;
  int cells;
  const PmAls *petals[PM_DIGITS + 1];
} Blossom;

static void keep_smallest(GArray *blossoms, const Blossom *blossom) {
  for (guint i = 0; i < blossoms->len; i++) {
    Blossom *kept = &g_array_index(blossoms, Blossom, i);
    if (pm_cells_equal(kept->removals, blossom->removals)) {
      if (blossom->cells < kept->cells)
        *kept = *blossom;
      return;
    }
  }
  g_array_append_val(blossoms, *blossom);
}

/* Replaces the blossoms with those that have a petal for `link` too. */
static void add_petal(GArray *blossoms, const GArray *linked_sets, int link, int target) {
  g_autoptr(GArray) grown = g_array_new(FALSE, FALSE, sizeof(Blossom));
  for (guint i = 0; i < linked_sets->len; i++) {
    const LinkedSet linked = g_array_index(linked_sets, LinkedSet, i);
    for (guint j = 0; linked.link == link && j < blossoms->len; j++) {
      if (!pm_cells_overlap(g_array_index(blossoms, Blossom, j).removals, linked.als->seen[target]))
        continue;
      Blossom blossom = g_array_index(blossoms, Blossom, j);
      blossom.removals = pm_cells_and(blossom.removals, linked.als->seen[target]);
      blossom.cells += linked.als->size;
      blossom.petals[link] = linked.als;
      keep_smallest(grown, &blossom);
    }
  }
  g_array_append_vals(g_array_set_size(blossoms, 0), grown->data, grown->len);
}

static void offer_blossom(const PmBoard *board, int stem, int target, const Blossom *blossom,
                          PmStepCollector *collector) {
  PmStep step = {.technique = PM_TECHNIQUE_DEATH_BLOSSOM,
                 .rating = pm_technique_lowest_rating(PM_TECHNIQUE_DEATH_BLOSSOM),
                 .wording = &blossom_wording};
  if (!pm_step_collector_wants(collector, step.technique, step.rating, blossom->cells))
    return;
  pm_step_mark(&step, PM_ROLE_FIRST, &board->grid, pm_cells_of(stem), PM_ALL_DIGITS);
  pm_step_mark(&step, PM_ROLE_REMOVE, &board->grid, blossom->removals, pm_digit_bit(target));
  PM_FOR_EACH_DIGIT (link, board->grid.cells[stem]) {
    const PmAls *petal = blossom->petals[link];
    pm_als_mark(&step, PM_ROLE_SECOND, board, petal, pm_digit_bit(link));
    const PmClaim line[] = {{pm_cells_of(stem), link, true},
                            pm_als_claim(board, petal, link, false),
                            pm_als_claim(board, petal, target, true)};
    pm_step_add_sequence(&step, line, G_N_ELEMENTS(line));
    pm_als_name_link(&step, 1, petal);
  }
  pm_step_collector_offer(collector, &step, blossom->cells);
}

static void try_stem(const PmBoard *board, const GArray *sets, int stem,
                     PmStepCollector *collector) {
  const PmDigits digits = board->grid.cells[stem];
  g_autoptr(GArray) linked_sets = g_array_new(FALSE, FALSE, sizeof(LinkedSet));
  for (guint i = 0; i < sets->len; i++) {
    const PmAls *als = &g_array_index(sets, PmAls, i);
    PM_FOR_EACH_DIGIT (link, digits & als->exposed)
      if (pm_cells_has(als->seen[link], stem))
        g_array_append_vals(linked_sets, (&(LinkedSet){als, link}), 1);
  }
  PM_FOR_EACH_DIGIT (target, PM_ALL_DIGITS & ~digits) {
    g_autoptr(GArray) blossoms = g_array_new(FALSE, FALSE, sizeof(Blossom));
    g_array_append_vals(blossoms, &(Blossom){.removals = board->places[target]}, 1);
    PM_FOR_EACH_DIGIT (link, digits)
      if (blossoms->len)
        add_petal(blossoms, linked_sets, link, target);
    for (guint i = 0; i < blossoms->len; i++)
      offer_blossom(board, stem, target, &g_array_index(blossoms, Blossom, i), collector);
  }
}

void pm_find_death_blossoms(const PmBoard *board, int size, PmStepCollector *collector) {
  g_autoptr(GArray) sets = pm_als_gather(board, 1, PM_LARGEST_ALS);
  PM_FOR_EACH_CELL (stem, board->open)
    if (pm_count_nine(board->grid.cells[stem]) >= 2)
      try_stem(board, sets, stem, collector);
}
