/* A pattern that the start did not have must have a base that has lost a member since. So only
 * the changed constraints are scanned, for one kind of pattern at a time, and the first kind
 * with a result ends the scan. `order` sorts those as the scale would meet them, which decides
 * the cause that a removed candidate keeps. */
#include "engine/logic/chains/inner-patterns.h"

#include <string.h>

typedef struct {
  const PmConstraintGraph *graph;
  const PmSlots *left;
  GArray *patterns;
} Scan;

typedef struct {
  int count;
  guint16 items[PM_MAX_CONSTRAINTS];
} ConstraintList;

/* The changed constraints that could be the base of a pattern. */
typedef struct {
  ConstraintList confined; /* Digits whose places in a house all lie in another. */
  ConstraintList two_places;
  ConstraintList two_digits;
} Bases;

/* Regions, then columns, then rows, then the rest. */
static int house_order(int house) {
  return house < PM_FIRST_VARIANT_HOUSE ? (2 - house / PM_DIGITS) * PM_DIGITS + house % PM_DIGITS
                                        : house;
}

static int member_cell(const Scan *scan, int constraint, unsigned slots) {
  return pm_candidate_cell(pm_constraint_member(scan->graph, constraint, slots));
}

static void scan_locked(const Scan *scan, int base) {
  const PmRules *rules = scan->graph->board->rules;
  const int house = pm_constraint_house(base);
  const int digit = pm_constraint_digit(base);
  PmHouseSet others = ~pm_house_bit(house);
  for (unsigned slots = scan->left[base]; slots; slots &= slots - 1)
    others &= rules->houses_of[rules->houses[house].cells[__builtin_ctz(slots)]];
  PM_FOR_EACH_BIT (other, others) {
    const int cover = pm_house_constraint(other, digit);
    if (pm_count_nine(scan->left[cover]) == pm_count_nine(scan->left[base]))
      continue;
    const int kinds = house_order(house) / PM_DIGITS * 8 + house_order(other) / PM_DIGITS;
    const int order = ((kinds * 16 + digit) * PM_MAX_HOUSES + house) * PM_MAX_HOUSES + other;
    const PmInnerPattern pattern = {PM_REASON_LOCKED, order, 1, {base}, {cover}};
    g_array_append_val(scan->patterns, pattern);
  }
}

static void add_pair(const Scan *scan, PmInnerPattern pattern) {
  if (pm_count_nine(scan->left[pattern.covers[0]]) > 2 ||
      pm_count_nine(scan->left[pattern.covers[1]]) > 2)
    g_array_append_val(scan->patterns, pattern);
}

static void scan_hidden_pair(const Scan *scan, int base) {
  const int house = pm_constraint_house(base);
  const unsigned slots = scan->left[base];
  for (int digit = 1; digit <= PM_DIGITS; digit++) {
    const int mate = pm_house_constraint(house, digit);
    if (scan->left[mate] != slots || mate == base)
      continue;
    const int order = house_order(house) << PM_DIGITS | pm_digit_bit(digit) |
                      pm_digit_bit(pm_constraint_digit(base));
    add_pair(scan, (PmInnerPattern){PM_REASON_HIDDEN_PAIR,
                                    order,
                                    2,
                                    {base, mate},
                                    {member_cell(scan, base, slots),
                                     member_cell(scan, base, slots & (slots - 1))}});
  }
}

static void scan_naked_pair(const Scan *scan, int cell) {
  const PmBoard *board = scan->graph->board;
  const PmDigits digits = scan->left[cell];
  const int low = pm_digits_first(digits);
  const int high = pm_digits_first(digits & (digits - 1));
  for (int i = 0; i < board->geometry->n_positions[cell]; i++) {
    const PmHouseSlot position = board->geometry->positions[cell][i];
    const int covers[2] = {pm_house_constraint(position.house, low),
                           pm_house_constraint(position.house, high)};
    PM_FOR_EACH_BIT (slot, scan->left[covers[0]] & scan->left[covers[1]] & ~position.slot) {
      const int mate = board->rules->houses[position.house].cells[slot];
      const int order = house_order(position.house) << PM_DIGITS | position.slot | 1 << slot;
      if (scan->left[mate] == digits)
        add_pair(scan, (PmInnerPattern){
                           PM_REASON_NAKED_PAIR, order, 2, {cell, mate}, {covers[0], covers[1]}});
    }
  }
}

static void scan_x_wing(const Scan *scan, int base) {
  if (pm_constraint_house(base) >= PM_FIRST_REGION)
    return;
  const int house = pm_constraint_house(base);
  const int digit = pm_constraint_digit(base);
  const bool in_rows = house < PM_FIRST_COLUMN;
  const int lines = in_rows ? PM_FIRST_ROW : PM_FIRST_COLUMN;
  const int across = in_rows ? PM_FIRST_COLUMN : PM_FIRST_ROW;
  const unsigned slots = scan->left[base];
  const int covers[2] = {pm_house_constraint(across + __builtin_ctz(slots), digit),
                         pm_house_constraint(across + __builtin_ctz(slots & (slots - 1)), digit)};
  PM_FOR_EACH_BIT (line, scan->left[covers[0]] & scan->left[covers[1]]) {
    const int mate = pm_house_constraint(lines + line, digit);
    const int order = (in_rows << PM_DIGITS | 1 << line | 1 << (house - lines)) * 16 + digit;
    if (scan->left[mate] == slots && mate != base)
      add_pair(scan,
               (PmInnerPattern){PM_REASON_X_WING, order, 2, {base, mate}, {covers[0], covers[1]}});
  }
}

static int compare_patterns(gconstpointer a, gconstpointer b) {
  return ((const PmInnerPattern *)a)->order - ((const PmInnerPattern *)b)->order;
}

typedef PmSlots SlotsVector __attribute__((vector_size(PM_CONSTRAINTS_AT_ONCE * sizeof(PmSlots))));
typedef guint64 TwoWords __attribute__((vector_size(sizeof(SlotsVector))));

/* Bit i is set if constraint `first` + i has changed, and has two or more members left. If a base
 * can have at `most` three, larger ones are left out. */
static inline guint64 changed_bits(const PmSlots *before, const PmSlots *now, int first, int most) {
  SlotsVector start;
  SlotsVector left;
  memcpy(&start, before + first, sizeof start);
  memcpy(&left, now + first, sizeof left);
  SlotsVector rest = left & (left - 1);
  SlotsVector wanted = (SlotsVector)((left != start) & (rest != 0));
  rest &= rest - 1;
  rest &= rest - 1;
  if (most <= 3)
    wanted &= (SlotsVector)(rest == 0);
  const TwoWords bits = (TwoWords)(wanted & (SlotsVector){1, 2, 4, 8, 16, 32, 64, 128});
  return (bits[0] | bits[1]) * 0x0001000100010001U >> 48; /* Adds up the four quarters. */
}

static int list_changed(const Scan *scan, const PmSlots *before, guint16 *changed) {
  const int n_constraints = pm_padded_constraints(scan->graph);
  const int most = scan->graph->board->geometry->largest_crossing;
  int count = 0;
  for (int first = 0; first < n_constraints; first += 64) {
    guint64 bits = 0;
    for (int at = first; at < MIN(first + 64, n_constraints); at += PM_CONSTRAINTS_AT_ONCE)
      bits |= changed_bits(before, scan->left, at, most) << (at - first);
    for (; bits; bits &= bits - 1)
      changed[count++] = first + __builtin_ctzll(bits);
  }
  return count;
}

/* With no `if`, which the processor could not predict. */
static void list_bases(const Scan *scan, const PmSlots *before, Bases *bases) {
  const PmGeometry *geometry = scan->graph->board->geometry;
  guint16 changed[PM_MAX_CONSTRAINTS];
  const int n_changed = list_changed(scan, before, changed);
  int i = 0;
  int n_two_digits = 0;
  for (; i < n_changed && pm_constraint_is_cell(changed[i]); i++) {
    bases->two_digits.items[n_two_digits] = changed[i];
    n_two_digits += pm_count_nine(scan->left[changed[i]]) == 2;
  }
  int n_confined = 0;
  int n_two_places = 0;
  for (; i < n_changed; i++) {
    const unsigned left = scan->left[changed[i]];
    const PmSlotsKind kind = pm_slots_kind(geometry, pm_constraint_house(changed[i]), left);
    bases->confined.items[n_confined] = bases->two_places.items[n_two_places] = changed[i];
    n_confined += kind == PM_SLOTS_ONE_NODE;
    n_two_places += pm_count_nine(left) == 2;
  }
  bases->confined.count = n_confined;
  bases->two_places.count = n_two_places;
  bases->two_digits.count = n_two_digits;
}

/* Does nothing if an easier kind was found. */
static inline void scan_each(const Scan *scan, const ConstraintList *bases,
                             void (*scan_one)(const Scan *scan, int base)) {
  const int count = scan->patterns->len ? 0 : bases->count;
  for (int i = 0; i < count; i++)
    scan_one(scan, bases->items[i]);
}

void pm_find_inner_patterns(const PmConstraintGraph *graph, const PmAssignment *before,
                            const PmAssignment *assignment, GArray *patterns) {
  const Scan scan = {graph, assignment->left, patterns};
  Bases bases;
  list_bases(&scan, before->left, &bases);
  g_array_set_size(patterns, 0);
  scan_each(&scan, &bases.confined, scan_locked);
  scan_each(&scan, &bases.two_places, scan_hidden_pair);
  scan_each(&scan, &bases.two_digits, scan_naked_pair);
  scan_each(&scan, &bases.two_places, scan_x_wing);
  if (patterns->len > 1)
    g_array_sort(patterns, compare_patterns);
}

static bool in_bases(const PmInnerPattern *pattern, const PmCandidateLinks *links) {
  for (int i = 0; i < links->n_memberships; i++)
    if (links->memberships[i].constraint == pattern->bases[0] ||
        links->memberships[i].constraint == pattern->bases[pattern->size - 1])
      return true;
  return false;
}

void pm_inner_pattern_add_removals(const PmInnerPattern *pattern, const PmConstraintGraph *graph,
                                   const PmAssignment *assignment, PmCandidateSet *removals) {
  for (int i = 0; i < pattern->size; i++)
    for (unsigned slots = assignment->left[pattern->covers[i]]; slots; slots &= slots - 1) {
      const int member = pm_constraint_member(graph, pattern->covers[i], slots);
      if (!in_bases(pattern, &graph->links[member]))
        pm_set_add(removals, member);
    }
}
