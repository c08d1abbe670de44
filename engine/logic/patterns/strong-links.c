/* Skyscrapers, kites, turbot fish, empty rectangles and short X-chains.
 *
 * A strong link splits a digit's places in a house in two, each part being one cell or a group
 * that lies in another house. Links join where one's head sees all of the next one's tail.
 *
 * Under a variant the scale has fewer of these. It has only the links of scale-links.c, and joins
 * them only through a house. */
#include <glib/gi18n-lib.h>

#include "engine/logic/patterns/links.h"
#include "engine/logic/patterns/patterns.h"
#include "engine/logic/patterns/scale-links.h"
#include "engine/logic/wording.h"

enum {
  LONGEST = 4,
  MAX_LINKS = 512, /* Far more than any board has; the rest would only be missed. */
  LINK_WORDS = MAX_LINKS / 64,
};

static void write_sentence(const PmStep *step, PmText *text) {
  const PmBranch *branch = pm_step_branch(step, 0);
  const bool ring = branch->argument == PM_ARGUMENT_CYCLE;
  for (guint i = 0; i < branch->links->len; i += 2) {
    const PmLink *link = pm_branch_link(branch, i);
    const bool last = i + 1 == branch->links->len;
    PM_TEXT_ADD(
        text, _("In {house}, {digit} is in {tail} or in {head}."),
        pm_phrase("house", PM_ROLE_NONE, pm_name_houses(step->rules, link->houses)),
        pm_phrase("digit", PM_ROLE_NONE, pm_name_digits(pm_digit_bit(link->to.digit))),
        pm_phrase("tail", ring || i == 0 ? PM_ROLE_FIRST : PM_ROLE_SECOND,
                  pm_notate_cells(link->from.cells)),
        pm_phrase("head", last ? PM_ROLE_FIRST : PM_ROLE_SECOND, pm_notate_cells(link->to.cells)));
  }
  if (ring)
    pm_text_add_template(text, step,
                         _("Each second choice sees the next first one, all the way round. So "
                           "either all first choices are true or all second ones, and no cell that "
                           "sees one of each can hold {first_digits}."));
  else
    PM_TEXT_ADD(text,
                _("Each second choice sees the next first one, so if it is not in {start}, it is "
                  "in {end}. No cell that sees both ends can hold it."),
                pm_phrase("start", PM_ROLE_FIRST, pm_notate_cells(branch->start.cells)),
                pm_phrase("end", PM_ROLE_FIRST, pm_notate_cells(branch->end.cells)));
  pm_text_add_template(text, step, _("Remove {remove}."));
}

static const PmWording wording = {
    .look = N_("Look at where {first_digits} can go in {first_houses}."),
    .look_houses = PM_ROLE_BIT(FIRST),
    .write_sentence = write_sentence,
    .write_notation = pm_notate_chain,
    .write_branch = pm_write_sequence,
};

/* If the digit is not in the tail, it is in the head. */
typedef struct {
  int house;
  bool grouped;
  PmCellSet tail;
  PmCellSet head;
  PmCellSet tail_sees; /* The digit's other places that see all of the tail. */
  PmCellSet head_sees;
  guint64 next[LINK_WORDS]; /* The links that can follow. */
} Link;

typedef struct {
  const PmBoard *board;
  PmStepCollector *collector;
  bool narrow; /* Keeps to what the scale has under a variant. */
  int length;
  int digit;
  int n_links;
  Link links[MAX_LINKS];
  const Link *chain[LONGEST];
} Search;

/* Adds the link both ways round, unless an end leads nowhere. */
static void add_link(Search *search, int house, PmSlots one, PmSlots other) {
  const PmRules *rules = search->board->rules;
  const PmCellSet outside =
      pm_cells_minus(search->board->places[search->digit], rules->houses[house].set);
  PmSlots seen[2] = {one, other};
  if (search->narrow && !pm_scale_has_link(rules, house, seen))
    return;
  PmCellSet ends[2];
  PmCellSet sees[2];
  for (int i = 0; i < 2; i++) {
    ends[i] = pm_slots_cells(&rules->houses[house], i ? other : one);
    sees[i] = pm_cells_and(outside,
                           pm_common_peers(rules, pm_slots_cells(&rules->houses[house], seen[i])));
    if (pm_cells_empty(sees[i]))
      return;
  }
  const bool grouped = pm_count_nine(one | other) > 2;
  for (int i = 0; i < 2 && search->n_links < MAX_LINKS; i++)
    search->links[search->n_links++] = (Link){house, grouped, ends[i], ends[!i], sees[i], sees[!i]};
}

static void add_links_of_house(Search *search, int house) {
  const PmGeometry *geometry = search->board->geometry;
  const PmSlots slots = search->board->slots[house][search->digit - 1];
  if (pm_slots_kind(geometry, house, slots) != PM_SLOTS_TWO_NODES && pm_count_nine(slots) != 2)
    return;
  const unsigned but_first = slots & (slots - 1);
  for (unsigned part = but_first; part; part = (part - 1) & but_first)
    if (pm_slots_kind(geometry, house, part) == PM_SLOTS_ONE_NODE &&
        pm_slots_kind(geometry, house, slots & ~part) == PM_SLOTS_ONE_NODE)
      add_link(search, house, slots & ~part, part);
}

static PmHouseSet joint_houses(const Search *search, const Link *link, const Link *next) {
  return pm_common_houses(search->board->rules, pm_cells_or(link->head, next->tail));
}

static bool joins(const Search *search, const Link *link, const Link *next) {
  return pm_cells_within(next->tail, link->head_sees) &&
         (!search->narrow || joint_houses(search, link, next));
}

static guint64 followers(const Search *search, const Link *link, int word) {
  const int count = MIN(search->n_links - word * 64, 64);
  guint64 bits = 0;
  for (int i = 0; i < count; i++)
    bits |= (guint64)joins(search, link, &search->links[word * 64 + i]) << i;
  return bits;
}

static void gather_links(Search *search) {
  search->n_links = 0;
  for (int turn = 0; turn < search->board->rules->n_houses; turn++)
    add_links_of_house(search, pm_house_in_turn(turn));
  for (int from = 0; from < search->n_links; from++)
    for (int word = 0; word * 64 < search->n_links; word++)
      search->links[from].next[word] = followers(search, &search->links[from], word);
}

static int base_rating(int length) {
  return length == 2 ? 40 : 54 + 4 * (length - 3);
}

/* Parallel lines are the easiest to see; then two kinds of house, then three. Groups and a
 * variant's own houses are hardest. */
static void classify(const Search *search, PmStep *step) {
  const unsigned line_kinds = 1U << PM_HOUSE_ROW | 1U << PM_HOUSE_COLUMN;
  unsigned kinds = 0;
  unsigned grouped_kinds = 0;
  for (int i = 0; i < search->length; i++) {
    const unsigned kind = 1U << search->board->rules->houses[search->chain[i]->house].kind;
    kinds |= kind;
    grouped_kinds |= search->chain[i]->grouped ? kind : 0;
  }
  const int variety = pm_count_nine(kinds & line_kinds) + (kinds & ~line_kinds ? 1 : 0);
  const int extra = kinds & line_kinds ? variety - 1 : 1;
  const bool hardest = grouped_kinds || kinds >> PM_HOUSE_DIAGONAL;
  step->rating = base_rating(search->length) + (hardest ? 3 : extra);

  if (search->length > 2)
    step->technique = PM_TECHNIQUE_X_CHAIN;
  else if (!(kinds & ~line_kinds))
    step->technique = kinds == line_kinds ? PM_TECHNIQUE_TWO_STRING_KITE : PM_TECHNIQUE_SKYSCRAPER;
  else if (grouped_kinds & 1U << PM_HOUSE_BOX)
    step->technique = PM_TECHNIQUE_EMPTY_RECTANGLE;
  else
    step->technique = PM_TECHNIQUE_TURBOT_FISH;
}

static void draw_chain(const Search *search, bool ring, PmStep *step) {
  const PmGrid *grid = &search->board->grid;
  const PmDigits digit = pm_digit_bit(search->digit);
  PmClaim claims[2 * LONGEST + 1];
  int count = 0;
  for (int i = 0; i < search->length; i++) {
    const Link *link = search->chain[i];
    const bool last = i == search->length - 1;
    step->houses[PM_ROLE_FIRST] |= pm_house_bit(link->house);
    pm_step_mark(step, ring || i == 0 ? PM_ROLE_FIRST : PM_ROLE_SECOND, grid, link->tail, digit);
    pm_step_mark(step, !ring && last ? PM_ROLE_FIRST : PM_ROLE_SECOND, grid, link->head, digit);
    claims[count++] = (PmClaim){link->tail, search->digit, false};
    claims[count++] = (PmClaim){link->head, search->digit, true};
  }
  if (ring)
    claims[count++] = claims[0];
  pm_step_add_sequence(step, claims, count);
  GArray *links = pm_step_branch(step, 0)->links;
  for (guint i = 0; i < links->len; i += 2)
    g_array_index(links, PmLink, i).houses = pm_house_bit(search->chain[i / 2]->house);
}

/* Whether a ring of two parallel lines is an X-wing, or locked candidates in a band of boxes. */
static bool has_easier_name(const Search *search) {
  const PmHouseSet covers =
      search->board->geometry->is_variant ? PM_ALL_LINES : PM_ALL_LINES | PM_ALL_REGIONS;
  return (joint_houses(search, search->chain[0], search->chain[1]) & covers) &&
         (joint_houses(search, search->chain[1], search->chain[0]) & covers);
}

/* The scale removes nothing from the houses that join an open chain. */
static PmCellSet cells_of_joints(const Search *search) {
  PmCellSet cells = {0};
  for (int i = 1; i < search->length; i++) {
    const PmHouseSet houses = joint_houses(search, search->chain[i - 1], search->chain[i]);
    cells = pm_cells_or(cells, search->board->rules->houses[__builtin_ctzll(houses)].set);
  }
  return cells;
}

static void conclude(const Search *search, PmCellSet used) {
  const Link *first = search->chain[0];
  const Link *last = search->chain[search->length - 1];
  const bool ring = joins(search, last, first);
  PmCellSet removals = pm_cells_and(first->tail_sees, last->head_sees);
  for (int i = 1; ring && i < search->length; i++)
    removals = pm_cells_or(
        removals, pm_cells_and(search->chain[i - 1]->head_sees, search->chain[i]->tail_sees));
  removals = pm_cells_minus(removals, used);
  if (search->narrow && !ring && !pm_cells_empty(removals))
    removals = pm_cells_minus(removals, cells_of_joints(search));
  const int cost = -pm_cells_count(removals);
  if (!cost || !pm_step_collector_open(search->collector, base_rating(search->length), cost))
    return;

  PmStep step = {.wording = &wording};
  classify(search, &step);
  const bool x_wing = ring && step.rating == base_rating(2) && has_easier_name(search);
  if (x_wing || !pm_step_collector_wants(search->collector, step.technique, step.rating, cost))
    return;
  draw_chain(search, ring, &step);
  pm_step_mark(&step, PM_ROLE_REMOVE, &search->board->grid, removals, pm_digit_bit(search->digit));
  pm_step_collector_offer(search->collector, &step, cost);
}

static void extend(Search *search, const Link *link, int depth, PmCellSet used) {
  const PmCellSet cells = pm_cells_or(link->tail, link->head);
  if (pm_cells_overlap(cells, used))
    return;
  used = pm_cells_or(used, cells);
  search->chain[depth] = link;
  if (depth + 1 == search->length) {
    /* Every chain is also met from its other end. */
    if (link > search->chain[0])
      conclude(search, used);
    return;
  }
  for (int word = 0; word * 64 < search->n_links; word++)
    for (guint64 rest = link->next[word]; rest; rest &= rest - 1)
      extend(search, &search->links[word * 64 + __builtin_ctzll(rest)], depth + 1, used);
}

static void search_board(const PmBoard *board, int size, bool narrow, PmStepCollector *collector) {
  g_autofree Search *search = g_new(Search, 1);
  search->board = board;
  search->collector = collector;
  search->narrow = narrow;
  search->length = size;
  PM_FOR_EACH_DIGIT (digit, collector->changes.digits) {
    search->digit = digit;
    gather_links(search);
    for (int first = 0; first < search->n_links; first++)
      extend(search, &search->links[first], 0, (PmCellSet){0});
  }
}

void pm_find_strong_links(const PmBoard *board, int size, PmStepCollector *collector) {
  search_board(board, size, board->geometry->is_variant, collector);
}

void pm_find_variant_links(const PmBoard *board, int size, PmStepCollector *collector) {
  if (board->geometry->is_variant)
    search_board(board, size, false, collector);
}
