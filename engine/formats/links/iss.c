#include "engine/formats/links/iss.h"

#include "engine/formats/links/fpuzzles.h"
#include "engine/formats/links/link-errors.h"
#include "engine/formats/links/link-pattern.h"
#include "engine/formats/links/link-rules.h"

/* The first constraint is one that we know, or has more after it, unlike ".NET" in a sentence. */
#define FIRST                                                                                      \
  "\\.(?:~[Rr]|Anti|Windoku|DisjointSets|NoBoxes|[A-Z][A-Za-z]{0,30}+(?=\\s*+[.~][" PM_WORD        \
  "~-]|\\s*\\n)"                                                                                   \
  ")"

static PmLinkPattern link_pattern = {
    "(?:https://sigh\\.github\\.io/)?Interactive-Sudoku-Solver/?(?:index\\.html)?"
    "\\?(?:[^\\s&]{1,80}&){0,9}q=([" PM_WORD ".~%+-]*+)",
    {"Interactive-Sudoku-Solver"},
};

/* Comments and spaces may stand anywhere, but words after it on its last line are not part of it.
 */
static PmLinkPattern text_pattern = {
    "(?s)(?<![" PM_WORD ".~*-])(" FIRST "(?:.*\\n)?(?:[ \\t>]*+[.~][" PM_WORD ".~%-]*+|[" PM_WORD
    ".~%-]++)*+)",
    {"~", ".Anti", ".Windoku", ".DisjointSets", ".NoBoxes"},
};

typedef struct {
  PmLinkedPuzzle *linked;
  char layout[PM_CELLS + 1]; /* A jigsaw's, or empty. */
  bool no_boxes;
} Reading;

static bool read_givens(char **arguments, PmGrid *candidates) {
  for (; *arguments; arguments++) {
    g_auto(GStrv) parts = g_strsplit(*arguments, "_", -1);
    const int cell = pm_link_cell(parts[0]);
    if (cell < 0)
      return false;
    PmDigits digits = 0;
    for (char **part = parts + 1; *part; part++) {
      if (!pm_is_digit(**part) || (*part)[1])
        return false;
      digits |= pm_digit_bit(**part - '0');
    }
    candidates->cells[cell] &= digits;
  }
  return true;
}

static bool read_house(char **arguments, PmLinkedPuzzle *linked) {
  PmCellSet cells = {0};
  for (; *arguments; arguments++) {
    const int cell = pm_link_cell(*arguments);
    if (cell < 0)
      return false;
    pm_cells_add(&cells, cell);
  }
  if (pm_cells_count(cells) == PM_DIGITS)
    pm_linked_add_house(linked, cells);
  else
    pm_linked_add_foreign(linked, PM_FOREIGN_CONSTRAINT, "AllDifferent");
  return true;
}

/* Older texts have the grid's shape before the layout. */
static bool read_jigsaw(char **arguments, Reading *reading) {
  const char *layout = *arguments ? arguments[g_strv_length(arguments) - 1] : "";
  if (*reading->layout || strlen(layout) != PM_CELLS)
    return false;
  g_strlcpy(reading->layout, layout, sizeof reading->layout);
  return true;
}

/* Those that are the same whenever they are there. */
static const struct {
  const char *text;
  PmVariantFlags flag;
  PmDiagonals diagonal;
  PmChessMoves move;
} switches[] = {
    {"Diagonal~-1", .diagonal = PM_FALLING_DIAGONAL},
    {"Diagonal~1", .diagonal = PM_RISING_DIAGONAL},
    {"Windoku", .flag = PM_VARIANT_WINDOKU},
    {"DisjointSets", .flag = PM_VARIANT_DISJOINT},
    {"AntiKnight", .move = PM_MOVE_OF_KNIGHT},
    {"AntiKing", .move = PM_MOVE_OF_KING},
    {"Shape~9x9"},
    {"Shape~9x9~9"},
    {"Shape~9x9~1-9"},
};

static bool read_switch(const char *item, PmLinkedPuzzle *linked) {
  for (gsize i = 0; i < G_N_ELEMENTS(switches); i++)
    if (g_str_equal(item, switches[i].text)) {
      linked->variants.flags |= switches[i].flag;
      linked->variants.chess_moves |= switches[i].move;
      pm_linked_add_diagonal(linked, switches[i].diagonal);
      return true;
    }
  return false;
}

/* Returns false for a constraint that it knows but cannot read. */
static bool read_item(const char *item, Reading *reading) {
  if (!*item || read_switch(item, reading->linked))
    return true;
  g_auto(GStrv) parts = g_strsplit(item, "~", -1);
  const char *name = parts[0];
  if (!*name || g_str_equal(name, "Given"))
    return read_givens(parts + 1, &reading->linked->stated.candidates);
  if (g_str_equal(name, "AllDifferent"))
    return read_house(parts + 1, reading->linked);
  if (g_str_equal(name, "Jigsaw"))
    return read_jigsaw(parts + 1, reading);
  if (g_str_equal(name, "NoBoxes"))
    reading->no_boxes = true;
  else if (!g_str_equal(name, "SearchPriority") && !g_str_equal(name, "End"))
    pm_linked_add_foreign(reading->linked, PM_FOREIGN_CONSTRAINT,
                          g_str_equal(name, "Shape") ? item : name);
  return true;
}

/* Beside the boxes, a layout's regions of nine cells are extra ones. */
static void apply_layout(const Reading *reading) {
  int labels[PM_CELLS];
  PmCellSet regions[G_MAXUINT8 + 1] = {0};
  for (int cell = 0; cell < PM_CELLS; cell++) {
    labels[cell] = (guint8)reading->layout[cell];
    pm_cells_add(&regions[labels[cell]], cell);
  }
  if (reading->no_boxes && !*reading->layout)
    pm_linked_add_foreign(reading->linked, PM_FOREIGN_CONSTRAINT, "NoBoxes");
  else if (reading->no_boxes)
    pm_linked_set_regions(reading->linked, labels);
  else
    for (gsize label = 0; label < G_N_ELEMENTS(regions); label++)
      if (pm_cells_count(regions[label]) == PM_DIGITS)
        pm_linked_add_house(reading->linked, regions[label]);
}

/* The text cannot tell a given from a last candidate, any more than a table can. */
static void find_givens(PmStatedBoard *stated) {
  PmValues givens = {0};
  stated->form = PM_FORM_TABLE;
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const PmDigits digits = stated->candidates.cells[cell];
    if (pm_digits_count(digits) == 1)
      givens.cells[cell] = pm_digits_first(digits);
    else if (digits != PM_ALL_DIGITS)
      return;
  }
  stated->givens = givens;
  stated->candidates = pm_grid_full();
}

/* Without spaces, quoting and lines of comment. */
static char *squeeze(const char *text) {
  GString *squeezed = g_string_new(NULL);
  while (*text)
    if (*text == '#')
      text += strcspn(text, "\n");
    else if (pm_is_one_of(*text, " \t\r\n>"))
      text++;
    else
      g_string_append_c(squeezed, *text++);
  return g_string_free(squeezed, FALSE);
}

static void read_text(const char *text, PmLineMatch *match) {
  g_autoptr(PmLinkedPuzzle) linked = pm_linked_new();
  Reading reading = {linked};
  g_autofree char *squeezed = squeeze(text);
  g_auto(GStrv) items = g_strsplit(squeezed, ".", -1);
  const char *damaged = NULL;
  for (char **item = items; *item; item++)
    if (!read_item(*item, &reading))
      damaged = *item;
  apply_layout(&reading);
  /* Another constraint may bring cells and digits of its own, and is then the real cause. */
  if (damaged && linked->foreign[PM_FOREIGN_CONSTRAINT]->len == 0) {
    g_autofree char *name = g_strndup(damaged, strcspn(damaged, "~"));
    pm_link_lacks(*name ? name : "Given", &match->error);
    return;
  }
  find_givens(&linked->stated);
  pm_linked_finish(linked, match);
}

bool pm_read_iss(const char *text, PmLineMatch *match) {
  g_autofree char *escaped = pm_link_find(&link_pattern, text, match);
  g_autofree char *found = escaped ? g_uri_unescape_string(g_strdelimit(escaped, "+", ' '), NULL)
                                   : pm_link_find(&text_pattern, text, match);
  if (found)
    read_text(found, match);
  else if (escaped)
    pm_link_is_damaged(&match->error);
  return found || escaped;
}

static void append_cell(GString *text, int cell) {
  g_string_append_printf(text, "~R%dC%d", pm_cell_row(cell) + 1, pm_cell_column(cell) + 1);
}

static void append_rules(GString *text, PmVariants variants) {
  if (pm_variants_have_regions(variants)) {
    g_string_append(text, ".NoBoxes.Jigsaw~");
    for (int cell = 0; cell < PM_CELLS; cell++)
      g_string_append_c(text, '0' + variants.regions[cell] - 1);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(switches); i++)
    if (variants.flags & switches[i].flag || variants.chess_moves & switches[i].move ||
        pm_variants_diagonals(variants) & switches[i].diagonal)
      g_string_append_printf(text, ".%s", switches[i].text);
  g_autoptr(GArray) houses = pm_link_list_houses(variants, 0);
  for (guint i = 0; i < houses->len; i++) {
    g_string_append(text, ".AllDifferent");
    PM_FOR_EACH_CELL (cell, g_array_index(houses, PmHouse, i).set)
      append_cell(text, cell);
  }
}

char *pm_write_iss(const PmRecord *record) {
  const PmValues values = pm_position_values(&record->position, &record->puzzle);
  const bool digits_suffice =
      pm_puzzle_is_classic(&record->puzzle) && !pm_grid_count(&record->position.struck);
  const PmGrid shown = pm_position_candidates(&record->position, &record->puzzle);
  GString *text = g_string_new(NULL);
  append_rules(text, record->puzzle.variants);
  const gsize rules_length = text->len;
  for (int cell = 0; cell < PM_CELLS; cell++) {
    if (digits_suffice ? !values.cells[cell] : shown.cells[cell] == PM_ALL_DIGITS)
      continue;
    append_cell(g_string_append(text, text->len == rules_length ? "." : ""), cell);
    PM_FOR_EACH_DIGIT (digit, digits_suffice ? pm_digit_bit(values.cells[cell]) : shown.cells[cell])
      g_string_append_printf(text, "_%d", digit);
  }
  return g_string_free(g_string_append(text, text->len ? "" : ".Shape~9x9"), FALSE);
}
