/* Franken and mutant fish: fish whose base and cover may hold any kind of house.
 *
 * Choices of houses are too many to try, so the search starts from the candidate to be removed, the
 * target. If it were true, the places that it sees would go. A fish is then some base houses that
 * share none of the places left, with all of those in one cover house fewer: the last cover is a
 * house of the target, and whatever else the target took from the base is a fin.
 *
 * A fish cannot remove a place that is part of some way to put the digit in every house. That test
 * is quick, and leaves few targets or none. Each gets only its smallest fish. */
#include <glib/gi18n-lib.h>
#include <string.h>

#include "engine/logic/patterns/patterns.h"
#include "engine/logic/wording.h"

enum {
  SMALLEST = 2,
  LARGEST_COMMON = 4,
  LARGEST = 6,
};

#define ROWS ((PmHouseSet)PM_ALL_DIGITS << PM_FIRST_ROW)
#define COLUMNS ((PmHouseSet)PM_ALL_DIGITS << PM_FIRST_COLUMN)

#define LOOK                                                                                       \
  .look = N_("Look at where {first_digits} can go in {first_houses}."),                            \
  .look_houses = PM_ROLE_BIT(FIRST)

static const PmWording plain_wording = {
    .sentence = N_("Each of {first_houses} needs its own {first_digits}, and all their places "
                   "lie in {second_houses}. Those are just as many houses, so they have no room "
                   "for another {first_digits}. Remove {remove}."),
    .notation = "({first_digits}) {first_houses} / {second_houses}",
    LOOK};

static const PmWording finned_wording = {
    .sentence = N_("If {first_digits} is not in a fin, at {key_cells}, then each of {first_houses} "
                   "needs its own {first_digits} within {second_houses}. Those are just as "
                   "many houses, so they have no room for another. Both cases rule out {remove}."),
    .notation = "({first_digits}) {first_houses} / {second_houses} fins {key_cells}",
    LOOK};

typedef struct {
  const PmBoard *board;
  PmStepCollector *collector;
  PmTechnique technique;
  int digit;
  int target;
  PmCellSet left;      /* The digit's places if the target is true, without the target. */
  PmHouseSet weakened; /* The houses that lose a place to the target. */
  PmHouseSet meeting[PM_MAX_HOUSES]; /* By house: those that share a place left with it. */
  int size;
  bool offering;
  bool found;
} Search;

typedef struct {
  PmHouseSet bases;
  PmHouseSet covers;
  int n_bases;
  int n_covers;
  PmCellSet in_bases; /* Of the places left. */
  PmCellSet in_covers;
  PmHouseSet reached;    /* The houses that have a place left in the cover. */
  PmHouseSet free_bases; /* The houses that may still be added. */
  PmHouseSet free_covers;
} Fish;

/* Finds places for the digit in `houses`, and adds them to `used`. */
static bool place_in_houses(const PmRules *rules, PmHouseSet houses, PmCellSet places,
                            PmCellSet *used) {
  if (!houses)
    return true;
  PmCellSet fewest = {0};
  int least = PM_CELLS;
  PM_FOR_EACH_BIT (house, houses) {
    const PmCellSet here = pm_cells_and(places, rules->houses[house].set);
    const int count = pm_cells_count(here);
    if (count < least) {
      least = count;
      fewest = here;
    }
    if (least < 2)
      break;
  }
  PM_FOR_EACH_CELL (cell, fewest)
    if (place_in_houses(rules, houses & ~rules->houses_of[cell],
                        pm_cells_minus(places, rules->peers[cell]), used)) {
      pm_cells_add(used, cell);
      return true;
    }
  return false;
}

/* The places that are part of no way to put the digit in all of `houses`. */
static PmCellSet find_targets(const PmBoard *board, int digit, PmHouseSet houses) {
  const PmRules *rules = board->rules;
  const PmCellSet places = board->places[digit];
  PmCellSet used = {0};
  PM_FOR_EACH_CELL (cell, places)
    if (!pm_cells_has(used, cell) &&
        place_in_houses(rules, houses & ~rules->houses_of[cell],
                        pm_cells_minus(places, rules->peers[cell]), &used))
      pm_cells_add(&used, cell);
  return pm_cells_minus(places, used);
}

static int rating_of(PmTechnique technique, int size) {
  static const int more[] = {0, 3, 8, 18, 23};
  return pm_technique_lowest_rating(technique) + more[size - SMALLEST];
}

/* PM_TECHNIQUE_FINNED_FISH stands for any fish of lines alone. */
static PmTechnique kind_of(PmHouseSet bases, PmHouseSet covers) {
  if (((bases & ROWS) || (covers & COLUMNS)) && ((bases & COLUMNS) || (covers & ROWS)))
    return PM_TECHNIQUE_MUTANT_FISH;
  return (bases | covers) & ~(ROWS | COLUMNS) ? PM_TECHNIQUE_FRANKEN_FISH
                                              : PM_TECHNIQUE_FINNED_FISH;
}

static void offer_fish(const Search *search, PmHouseSet bases, PmHouseSet covers) {
  const PmBoard *board = search->board;
  PmCellSet base = {0};
  PmCellSet cover = {0};
  PmCellSet fins = {0};
  /* A place in two base houses would serve both, so it is a fin too. */
  PM_FOR_EACH_BIT (house, bases) {
    const PmCellSet places = pm_board_places(board, house, search->digit);
    fins = pm_cells_or(fins, pm_cells_and(base, places));
    base = pm_cells_or(base, places);
  }
  PM_FOR_EACH_BIT (house, covers)
    cover = pm_cells_or(cover, pm_board_places(board, house, search->digit));
  fins = pm_cells_or(fins, pm_cells_minus(base, cover));

  PmStep step = {.technique = search->technique,
                 .rating = rating_of(search->technique, search->size),
                 .wording = pm_cells_empty(fins) ? &plain_wording : &finned_wording,
                 .houses[PM_ROLE_FIRST] = bases,
                 .houses[PM_ROLE_SECOND] = covers};
  const PmCellSet removals =
      pm_cells_and(pm_cells_minus(cover, base), pm_common_peers(board->rules, fins));
  const PmDigits digit = pm_digit_bit(search->digit);
  pm_step_mark(&step, PM_ROLE_FIRST, &board->grid, pm_cells_minus(base, fins), digit);
  pm_step_mark(&step, PM_ROLE_KEY, &board->grid, fins, digit);
  pm_step_mark(&step, PM_ROLE_REMOVE, &board->grid, removals, digit);
  pm_step_collector_offer(search->collector, &step,
                          pm_cells_count(fins) * PM_CELLS - pm_cells_count(removals));
}

static void add_last_cover(Search *search, const Fish *fish) {
  const PmBoard *board = search->board;
  PmCellSet base = {0};
  PM_FOR_EACH_BIT (house, fish->bases)
    base = pm_cells_or(base, pm_board_places(board, house, search->digit));
  PM_FOR_EACH_BIT (house, fish->free_covers & board->rules->houses_of[search->target]) {
    if (!pm_cells_overlap(base, board->rules->houses[house].set))
      continue;
    const PmHouseSet covers = fish->covers | pm_house_bit(house);
    search->found = true;
    if (search->offering && kind_of(fish->bases, covers) == search->technique)
      offer_fish(search, fish->bases, covers);
  }
}

static void add_base(Search *search, Fish fish);

/* Covers the first place that needs it, in every way. */
static void add_covers(Search *search, Fish fish) {
  const PmRules *rules = search->board->rules;
  const int cell = pm_cells_first(pm_cells_minus(fish.in_bases, fish.in_covers));
  if (cell < 0) {
    if (fish.n_covers >= fish.n_bases)
      add_base(search, fish);
    else if (fish.n_bases == search->size)
      add_last_cover(search, &fish);
    return;
  }
  if (fish.n_covers == search->size - 1)
    return;
  const PmHouseSet choices = fish.free_covers & rules->houses_of[cell];
  PM_FOR_EACH_BIT (house, choices) {
    fish.free_covers &= ~pm_house_bit(house);
    Fish larger = fish;
    larger.covers |= pm_house_bit(house);
    larger.n_covers++;
    larger.in_covers = pm_cells_or(fish.in_covers, rules->houses[house].set);
    larger.reached |= search->meeting[house];
    larger.free_bases &= ~pm_house_bit(house);
    add_covers(search, larger);
  }
}

/* A smallest fish hangs together: its first base house lost a place to the target, and each further
 * one has a place in the cover so far. */
static void add_base(Search *search, Fish fish) {
  const PmBoard *board = search->board;
  const PmHouseSet choices = fish.free_bases & (fish.n_bases ? fish.reached : search->weakened);
  const bool cover_complete = fish.n_covers == search->size - 1;
  PM_FOR_EACH_BIT (house, choices) {
    const PmCellSet places = pm_cells_and(board->rules->houses[house].set, search->left);
    fish.free_bases &= ~pm_house_bit(house);
    if (cover_complete && !pm_cells_within(places, fish.in_covers))
      continue;
    Fish larger = fish;
    larger.bases |= pm_house_bit(house);
    larger.n_bases++;
    larger.in_bases = pm_cells_or(fish.in_bases, places);
    larger.free_bases &= ~search->meeting[house];
    larger.free_covers &= ~pm_house_bit(house);
    add_covers(search, larger);
  }
}

static void search_size(Search *search, PmHouseSet houses) {
  const PmHouseSet bases = houses & ~search->board->rules->houses_of[search->target];
  if (search->technique == PM_TECHNIQUE_MUTANT_FISH) {
    add_base(search, (Fish){.free_bases = bases, .free_covers = houses});
    return;
  }
  add_base(search, (Fish){.free_bases = bases & ~COLUMNS, .free_covers = houses & ~ROWS});
  add_base(search, (Fish){.free_bases = bases & ~ROWS, .free_covers = houses & ~COLUMNS});
}

/* Whether the target by itself takes every place from one of the houses. That is plain pointing. */
static bool empties_house(const Search *search, PmHouseSet houses) {
  const PmRules *rules = search->board->rules;
  PM_FOR_EACH_BIT (house, houses & ~rules->houses_of[search->target])
    if (!pm_cells_overlap(search->left, rules->houses[house].set))
      return true;
  return false;
}

static void assume_target(Search *search, int target) {
  const PmRules *rules = search->board->rules;
  const PmCellSet places =
      pm_cells_minus(search->board->places[search->digit], pm_cells_of(target));
  search->target = target;
  search->left = pm_cells_minus(places, rules->peers[target]);
  search->weakened = 0;
  memset(search->meeting, 0, sizeof search->meeting);
  PM_FOR_EACH_CELL (cell, places)
    if (pm_cells_has(rules->peers[target], cell))
      search->weakened |= rules->houses_of[cell];
  PM_FOR_EACH_CELL (cell, search->left)
    PM_FOR_EACH_BIT (house, rules->houses_of[cell])
      search->meeting[house] |= rules->houses_of[cell];
}

static void search_digit(Search *search, int largest) {
  const PmBoard *board = search->board;
  PmHouseSet houses = 0;
  PM_FOR_EACH_CELL (cell, board->places[search->digit])
    houses |= board->rules->houses_of[cell];
  const PmCellSet targets = find_targets(board, search->digit, houses);
  PM_FOR_EACH_CELL (target, targets) {
    assume_target(search, target);
    search->found = empties_house(search, houses);
    for (search->size = SMALLEST; search->size <= largest && !search->found; search->size++) {
      if (!pm_step_collector_open(search->collector, rating_of(search->technique, search->size),
                                  G_MININT) ||
          pm_limit_reached(search->collector->limit))
        break;
      search->offering = largest == LARGEST_COMMON || search->size > LARGEST_COMMON;
      search_size(search, houses);
    }
  }
}

static void search_board(const PmBoard *board, PmTechnique technique, int largest,
                         PmStepCollector *collector) {
  Search search = {board, collector, technique};
  for (search.digit = 1; search.digit <= PM_DIGITS; search.digit++)
    search_digit(&search, largest);
}

void pm_find_complex_fish(const PmBoard *board, int technique, PmStepCollector *collector) {
  search_board(board, technique, LARGEST_COMMON, collector);
}

/* A variant's further houses would make this search a hundred times slower. */
void pm_find_large_complex_fish(const PmBoard *board, int technique, PmStepCollector *collector) {
  if (board->rules->n_houses == PM_FIRST_VARIANT_HOUSE)
    search_board(board, technique, LARGEST, collector);
}
