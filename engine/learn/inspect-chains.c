/* Chains, and the wings and linked sets that are short ones.
 *
 * The player marks candidates, in no order. First all the strong links that lie wholly among the
 * marks are listed. A search then strings them together by weak links in every way, and each string
 * that uses up the marks, and has the technique's shape, is a reading of them. */
#include <glib/gi18n-lib.h>

#include "engine/learn/inspection.h"

enum {
  LONGEST = 32,
  MOST_TRIES = 20000000, /* Only marks that cover much of the board come near it. */
};

typedef enum {
  IN_CELL = 1,
  IN_HOUSE = 2,
  IN_SET = 4,
} Kind;

/* A digit somewhere in some cells. */
typedef struct {
  PmCellSet cells;
  int digit;
} Node;

/* If the tail is false, the head is true. */
typedef struct {
  Kind kind;
  Node tail;
  Node head;
  PmCellSet head_sees;
  PmCellSet cells; /* The candidates that it rests on are those of `digits` in these. */
  PmDigits digits;
  int house;
} Link;

typedef struct {
  PmInspection *inspection;
  const PmBoard *board;
  int length; /* 0 for any. */
  GArray *links;
  const Link *chain[LONGEST];
  int tries;
  bool misshapen;  /* A chain used up the marks, but is of another technique. */
  PmGrid left_out; /* By the chain that came closest. */
} Search;

static Node node_of(const PmBoard *board, PmCellSet cells, int digit) {
  return (Node){pm_cells_and(cells, board->places[digit]), digit};
}

static void add_link(Search *search, Link link) {
  link.head_sees = pm_common_peers(search->board->rules, link.head.cells);
  g_array_append_val(search->links, link);
}

/* A cell with two candidates is the smallest almost locked set. */
static void add_set_links(Search *search, PmCellSet cells) {
  const PmBoard *board = search->board;
  const PmDigits digits = pm_board_digits(board, cells);
  const int size = pm_cells_count(cells);
  if (pm_digits_count(digits) != size + 1)
    return;
  PM_FOR_EACH_DIGIT (tail, digits)
    PM_FOR_EACH_DIGIT (head, digits & ~pm_digit_bit(tail))
      add_link(search, (Link){size == 1 ? IN_CELL : IN_SET, node_of(board, cells, tail),
                              node_of(board, cells, head), .cells = cells, .digits = digits});
}

static void add_sets_of_house(Search *search, int index, PmCellSet whole) {
  const PmHouse *house = &search->board->rules->houses[index];
  unsigned slots = 0;
  for (int slot = 0; slot < PM_DIGITS; slot++)
    slots |= (unsigned)pm_cells_has(whole, house->cells[slot]) << slot;
  for (unsigned part = slots; part; part = (part - 1) & slots) {
    const PmCellSet cells = pm_slots_cells(house, part);
    if (pm_count_nine(part) > 1 &&
        pm_next_bit(pm_common_houses(search->board->rules, cells), -1) == index)
      add_set_links(search, cells);
  }
}

static bool is_node(const PmBoard *board, int house, unsigned slots) {
  return slots && pm_slots_kind(board->geometry, house, slots) == PM_SLOTS_ONE_NODE;
}

static void add_digit_links(Search *search, int index, int digit) {
  const PmBoard *board = search->board;
  const PmHouse *house = &board->rules->houses[index];
  const PmCellSet places = pm_board_places(board, index, digit);
  const unsigned slots = board->slots[index][digit - 1];
  PM_FOR_EACH_CELL (cell, places)
    if (!pm_grid_has(&search->inspection->marks.candidates, cell, digit))
      return;
  for (unsigned part = slots; part; part = (part - 1) & slots)
    if (is_node(board, index, part) && is_node(board, index, slots & ~part))
      add_link(search, (Link){IN_HOUSE,
                              {pm_slots_cells(house, part), digit},
                              {pm_slots_cells(house, slots & ~part), digit},
                              .cells = places,
                              .digits = pm_digit_bit(digit),
                              .house = index});
}

static void gather_links(Search *search, unsigned kinds) {
  const PmMarks *marks = &search->inspection->marks;
  PmCellSet whole = {0};
  PM_FOR_EACH_CELL (cell, marks->cells)
    if (marks->candidates.cells[cell] == search->board->grid.cells[cell]) {
      pm_cells_add(&whole, cell);
      if (kinds & IN_CELL)
        add_set_links(search, pm_cells_of(cell));
    }
  for (int house = 0; house < search->board->rules->n_houses; house++) {
    if (kinds & IN_SET)
      add_sets_of_house(search, house, whole);
    for (int digit = 1; digit <= PM_DIGITS && kinds & IN_HOUSE; digit++)
      add_digit_links(search, house, digit);
  }
}

/* Sets and cells are linked by a digit that they share. Other chains may turn inside a cell. */
static bool joins(const Search *search, const Link *link, const Link *next) {
  if (link->head.digit == next->tail.digit)
    return pm_cells_within(next->tail.cells, link->head_sees);
  return pm_task_marking(search->inspection->technique) != PM_MARK_CELLS &&
         pm_cells_count(link->head.cells) == 1 &&
         pm_cells_equal(link->head.cells, next->tail.cells);
}

static PmGrid clashing_with(const PmBoard *board, Node node) {
  PmGrid clashing = {0};
  const PmCellSet peers = pm_common_peers(board->rules, node.cells);
  PM_FOR_EACH_CELL (cell, peers)
    pm_grid_add(&clashing, cell, node.digit);
  if (pm_cells_count(node.cells) == 1)
    clashing.cells[pm_cells_first(node.cells)] = PM_ALL_DIGITS & ~pm_digit_bit(node.digit);
  return clashing;
}

/* One of the two is true. */
static void rule_out(const PmBoard *board, Node one, Node other, PmGrid *removals) {
  const PmGrid first = clashing_with(board, one), second = clashing_with(board, other);
  const PmGrid both = pm_grid_intersection(&first, &second);
  *removals = pm_grid_union(removals, &both);
}

/* In a loop each weak link has a true end, and each set holds all but one of its two ends. */
static void rule_out_by_loop(const Search *search, int length, PmGrid *removals) {
  for (int i = 0; i < length; i++) {
    const Link *link = search->chain[i];
    rule_out(search->board, link->head, search->chain[(i + 1) % length]->tail, removals);
    const PmDigits ends = pm_digit_bit(link->tail.digit) | pm_digit_bit(link->head.digit);
    PM_FOR_EACH_DIGIT (digit, link->digits & ~ends) {
      const Node locked = node_of(search->board, link->cells, digit);
      rule_out(search->board, locked, locked, removals);
    }
  }
}

static bool is_grouped(const Link *link) {
  return link->kind == IN_HOUSE && pm_cells_count(link->cells) > 2;
}

static PmTechnique name_two_links(const Search *search) {
  bool box = false, grouped_box = false;
  for (int i = 0; i < 2; i++)
    if (search->chain[i]->house >= PM_FIRST_REGION) {
      box = true;
      grouped_box |= is_grouped(search->chain[i]);
    }
  if (box)
    return grouped_box ? PM_TECHNIQUE_EMPTY_RECTANGLE : PM_TECHNIQUE_TURBOT_FISH;
  const PmHouse *houses = search->board->rules->houses;
  return houses[search->chain[0]->house].kind == houses[search->chain[1]->house].kind
             ? PM_TECHNIQUE_SKYSCRAPER
             : PM_TECHNIQUE_TWO_STRING_KITE;
}

static bool has_shape(const Search *search, int length, bool loop) {
  const PmTechnique technique = search->inspection->technique;
  const PmCellSet cells = search->inspection->marks.cells;
  const Link *first = search->chain[0], *last = search->chain[length - 1];
  bool grouped = false, with_set = false;
  for (int i = 0; i < length; i++) {
    grouped |= is_grouped(search->chain[i]);
    with_set |= search->chain[i]->kind == IN_SET;
  }
  if (length < 2 || (search->length && length != search->length))
    return false;
  switch (technique) {
  case PM_TECHNIQUE_SKYSCRAPER:
  case PM_TECHNIQUE_TWO_STRING_KITE:
  case PM_TECHNIQUE_TURBOT_FISH:
  case PM_TECHNIQUE_EMPTY_RECTANGLE:
    return !pm_cells_overlap(first->cells, last->cells) && name_two_links(search) == technique;
  case PM_TECHNIQUE_XY_WING:
    return first->tail.digit == last->head.digit;
  case PM_TECHNIQUE_XYZ_WING: /* Cells of three, two and two candidates. */
    return pm_cells_count(cells) == 3 && first->kind == IN_CELL &&
           pm_grid_count(&search->inspection->marks.candidates) == 7;
  case PM_TECHNIQUE_WXYZ_WING:
    return pm_cells_count(cells) == 4 && first->kind == IN_CELL;
  case PM_TECHNIQUE_ALS_CHAIN:
    return length >= 4;
  case PM_TECHNIQUE_GROUPED_AIC:
    return grouped;
  case PM_TECHNIQUE_NICE_LOOP:
    return loop;
  case PM_TECHNIQUE_GROUPED_NICE_LOOP:
    return loop && grouped;
  case PM_TECHNIQUE_ALS_AIC:
    return with_set;
  default:
    return true;
  }
}

static void conclude(Search *search, int length) {
  const Link *first = search->chain[0], *last = search->chain[length - 1];
  const bool loop = joins(search, last, first);
  if (!has_shape(search, length, loop)) {
    search->misshapen = true;
    return;
  }
  PmGrid removals = {0};
  if (loop)
    rule_out_by_loop(search, length, &removals);
  else
    rule_out(search->board, first->tail, last->head, &removals);
  pm_inspection_conclude(search->inspection, &removals);
}

/* False if the link needs none of the marks that are left. */
static bool use_marks(const Link *link, PmGrid *left) {
  bool any = false;
  PM_FOR_EACH_CELL (cell, link->cells) {
    any |= (left->cells[cell] & link->digits) != 0;
    left->cells[cell] &= ~link->digits;
  }
  return any;
}

static void extend(Search *search, const Link *link, int depth, PmGrid left) {
  if (!use_marks(link, &left))
    return;
  search->chain[depth++] = link;
  const int count = pm_grid_count(&left);
  if (count < pm_grid_count(&search->left_out))
    search->left_out = left;
  if (!count)
    conclude(search, depth);
  if (!count || depth == LONGEST || depth == search->length)
    return;
  for (guint i = 0; i < search->links->len && search->tries++ < MOST_TRIES; i++) {
    const Link *next = &g_array_index(search->links, Link, i);
    if (joins(search, link, next))
      extend(search, next, depth, left);
  }
}

/* The player most likely saw a link in a house that has another mark of the digit. */
static void blame_unlinked(PmInspection *inspection, int cell, int digit, unsigned kinds) {
  const PmBoard *board = inspection->board;
  if (!(kinds & IN_HOUSE)) {
    inspection->blamed.cells[cell] = board->grid.cells[cell];
    PM_TEXT_ADD(inspection->fault,
                _("{cell} is in no almost locked set: that takes cells of one row, column or box "
                  "with just one digit more than cells."),
                PM_CELLS_PHRASE("cell", PM_ROLE_KEY, pm_cells_of(cell)));
    return;
  }
  PmGrid alone = {0};
  pm_grid_add(&alone, cell, digit);
  PM_TEXT_ADD(inspection->fault, _("No strong link among the marks has {candidate} as an end."),
              pm_phrase("candidate", PM_ROLE_FIRST, pm_name_candidates(&alone)));
  int likeliest = -1, fewest = PM_DIGITS;
  PM_FOR_EACH_BIT (house, board->rules->houses_of[cell]) {
    const PmCellSet places = pm_board_places(board, house, digit);
    const int marked = pm_cells_count(
        pm_house_places(&board->rules->houses[house], &inspection->marks.candidates, digit));
    const int others = pm_cells_count(places) - marked;
    if (marked > 1 && others > 0 && others < fewest) {
      likeliest = house;
      fewest = others;
    }
  }
  if (likeliest >= 0)
    pm_inspection_blame_places(inspection, pm_house_bit(likeliest), digit);
}

static void explain_failure(const Search *search, unsigned kinds) {
  PmInspection *inspection = search->inspection;
  PmGrid unlinked = inspection->marks.candidates;
  for (guint i = 0; i < search->links->len; i++)
    use_marks(&g_array_index(search->links, Link, i), &unlinked);
  const int cell = pm_cells_first(pm_marks_of_candidates(&unlinked).cells);
  if (cell >= 0) {
    blame_unlinked(inspection, cell, pm_digits_first(unlinked.cells[cell]), kinds);
  } else if (search->misshapen) {
    pm_inspection_blame_shape(inspection);
  } else {
    inspection->blamed = search->left_out;
    PM_TEXT_ADD(
        inspection->fault,
        _("The marks do not join up: the nearest to this pattern leaves out {cells}. One "
          "part must see the next, by a digit that cannot be in both."),
        PM_CELLS_PHRASE("cells", PM_ROLE_KEY, pm_marks_of_candidates(&search->left_out).cells));
  }
}

static void search_chains(PmInspection *inspection, int length, unsigned kinds) {
  g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(Link));
  Search search = {inspection, inspection->board, length, links,
                   .left_out = inspection->marks.candidates};
  gather_links(&search, kinds);
  for (guint i = 0; i < links->len; i++)
    extend(&search, &g_array_index(links, Link, i), 0, inspection->marks.candidates);
  if (!inspection->outcomes->len)
    explain_failure(&search, kinds);
}

void pm_inspect_chain(PmInspection *inspection, int size) {
  const bool with_sets = inspection->technique == PM_TECHNIQUE_ALS_AIC;
  search_chains(inspection, size, IN_CELL | IN_HOUSE | (with_sets ? IN_SET : 0));
  /* The links of almost hidden sets are known only to the finder. */
  if (with_sets && !inspection->outcomes->len)
    pm_inspect_found(inspection, size);
}

void pm_inspect_bivalue_chain(PmInspection *inspection, int size) {
  if ((!size || pm_inspection_need_cells(inspection, size)) &&
      pm_inspection_need_candidates_each(inspection, 2))
    search_chains(inspection, size, IN_CELL);
}

void pm_inspect_set_chain(PmInspection *inspection, int size) {
  search_chains(inspection, size, IN_CELL | IN_SET);
}

/* Whether some house has the digit only in `bridge`, whose ends see one wing each. */
static bool bridges(const PmBoard *board, PmCellSet bridge, int digit, int one, int other) {
  const PmCellSet *peers = board->rules->peers;
  const int near = pm_cells_first(bridge), far = pm_cells_next(bridge, near);
  bool strong = false;
  PM_FOR_EACH_BIT (house, pm_common_houses(board->rules, bridge))
    strong |= pm_cells_equal(pm_board_places(board, house, digit), bridge);
  return strong && ((pm_cells_has(peers[one], near) && pm_cells_has(peers[other], far)) ||
                    (pm_cells_has(peers[one], far) && pm_cells_has(peers[other], near)));
}

void pm_inspect_w_wing(PmInspection *inspection, int size) {
  const PmBoard *board = inspection->board;
  const PmCellSet cells = inspection->marks.cells;
  if (!pm_inspection_need_cells(inspection, size))
    return;
  bool twins = false;
  PM_FOR_EACH_CELL (one, cells)
    for (int other = pm_cells_next(cells, one); other >= 0; other = pm_cells_next(cells, other)) {
      const PmDigits pair = board->grid.cells[one];
      const PmCellSet wings = pm_cells_or(pm_cells_of(one), pm_cells_of(other));
      if (pair != board->grid.cells[other] || pm_digits_count(pair) != 2)
        continue;
      twins = true;
      PM_FOR_EACH_DIGIT (digit, pair)
        if (bridges(board, pm_cells_minus(cells, wings), digit, one, other))
          pm_inspection_conclude_cells(inspection, pm_common_peers(board->rules, wings),
                                       pair & ~pm_digit_bit(digit));
    }
  pm_text_add(inspection->fault,
              twins ? _("The other two cells must be the only places in a row, column or box for "
                        "one digit of the pair, and each must see one cell of the pair.")
                    : _("No two of the marked cells have just the same two candidates."),
              NULL, 0);
}
