#include "engine/formats/links/sudokupad.h"

#include <glib/gi18n-lib.h>

#include "engine/formats/links/link-errors.h"
#include "engine/formats/links/link-rules.h"

static const char *const known_keys[] = {
    "id",        "cellSize", "cells",    "regions",   "cages",     "lines",
    "underlays", "overlays", "arrows",   "global",    "metadata",  "metaData",
    "settings",  "videos",   "duration", "diagonal+", "diagonal-", "antiknight",
    "antiking",  "title",    "author",   "rules",     "solution",  NULL,
};

/* From pairs of a row and a column. */
static bool read_cells(JsonNode *pairs, PmCellSet *cells) {
  *cells = (PmCellSet){0};
  for (guint i = 0; i < pm_node_length(pairs); i++) {
    JsonNode *pair = pm_node_element(pairs, i);
    const int row = pm_node_number(pm_node_element(pair, 0), PM_DIGITS - 1);
    const int column = pm_node_number(pm_node_element(pair, 1), PM_DIGITS - 1);
    if (row >= 0 && column >= 0)
      pm_cells_add(cells, pm_cell_at(row, column));
    else if (pm_node_is_set(pair))
      return false;
  }
  return true;
}

static bool read_grid(JsonNode *rows, PmLinkedPuzzle *linked, GError **error) {
  for (int cell = 0; cell < PM_CELLS; cell++) {
    JsonNode *row = pm_node_element(rows, pm_cell_row(cell));
    JsonNode *entry = pm_node_element(row, pm_cell_column(cell));
    if (pm_node_length(row) != PM_DIGITS)
      return pm_link_lacks("cells", error);
    const int digit = pm_node_number(pm_node_member(entry, "value"), PM_DIGITS);
    if (digit < 1 && pm_node_has(entry, "value"))
      return pm_link_lacks("value", error);
    if (digit > 0)
      linked->stated.givens.cells[cell] = digit;
    else if (!pm_node_digits(pm_node_member(entry, "centremarks"),
                             &linked->stated.candidates.cells[cell]))
      return pm_link_lacks("centremarks", error);
    if (pm_node_has(entry, "pencilMarks"))
      pm_linked_add_foreign(linked, PM_FOREIGN_NOTE, _("corner marks"));
  }
  return true;
}

static bool read_regions(JsonNode *regions, PmLinkedPuzzle *linked, GError **error) {
  int labels[PM_CELLS] = {0};
  for (guint i = 0; i < pm_node_length(regions); i++) {
    PmCellSet cells;
    if (!read_cells(pm_node_element(regions, i), &cells))
      return pm_link_lacks("regions", error);
    if (i >= PM_DIGITS)
      pm_linked_add_house(linked, cells);
    else
      PM_FOR_EACH_CELL (cell, cells)
        labels[cell] = (int)i + 1;
  }
  pm_linked_set_regions(linked, labels);
  return true;
}

/* A cage is a detail, or a house, or a constraint. */
static void read_cage(JsonNode *cage, PmLinkedPuzzle *linked) {
  const char *label = pm_node_text(pm_node_member(cage, "value"));
  if (pm_linked_set_labelled_detail(linked, label) || !pm_node_has(cage, "cells"))
    return;
  PmCellSet cells;
  if (read_cells(pm_node_member(cage, "cells"), &cells) && pm_cells_count(cells) == PM_DIGITS &&
      pm_node_has(cage, "unique") && (!pm_node_has(cage, "value") || !g_strcmp0(label, "45")))
    pm_linked_add_house(linked, cells);
  else if (pm_node_has(cage, "unique") && pm_node_has(cage, "value"))
    pm_linked_add_foreign(linked, PM_FOREIGN_CONSTRAINT, _("killer cages"));
  else
    pm_linked_add_foreign(linked, PM_FOREIGN_DRAWING, "cages");
}

static void read_global(const char *name, PmLinkedPuzzle *linked) {
  if (!g_strcmp0(name, "antiknight"))
    linked->variants.chess_moves |= PM_MOVE_OF_KNIGHT;
  else if (!g_strcmp0(name, "antiking"))
    linked->variants.chess_moves |= PM_MOVE_OF_KING;
  else if (!g_strcmp0(name, "disjoint"))
    pm_link_add_disjoint_groups(linked->variants, linked->houses);
  else
    pm_linked_add_foreign(linked, PM_FOREIGN_CONSTRAINT, name);
}

/* The board's corners are numbered in reading order, from 0. Any other point is -1. */
static int corner_of(JsonNode *point) {
  const int down = pm_node_number(pm_node_element(point, 0), PM_DIGITS);
  const int across = pm_node_number(pm_node_element(point, 1), PM_DIGITS);
  return down % PM_DIGITS || across % PM_DIGITS ? -1 : (2 * down + across) / PM_DIGITS;
}

static void read_line(JsonNode *line, PmLinkedPuzzle *linked) {
  JsonNode *points = pm_node_member(line, "wayPoints");
  const int from = corner_of(pm_node_element(points, 0)),
            to = corner_of(pm_node_element(points, 1));
  if (pm_node_length(points) == 2 && from + to == 3 && MIN(from, to) >= 0)
    pm_linked_add_diagonal(linked, MIN(from, to) ? PM_RISING_DIAGONAL : PM_FALLING_DIAGONAL);
  else if (pm_node_is_set(line))
    pm_linked_add_foreign(linked, PM_FOREIGN_DRAWING, "lines");
}

/* A plain rectangle of whole cells only colours them. */
static void read_underlay(JsonNode *shape, PmLinkedPuzzle *linked) {
  if (pm_node_number(pm_node_member(shape, "width"), PM_DIGITS) > 0 &&
      pm_node_number(pm_node_member(shape, "height"), PM_DIGITS) > 0 &&
      !pm_node_has(shape, "rounded") && !pm_node_has(shape, "text"))
    pm_linked_add_foreign(linked, PM_FOREIGN_NOTE, _("colours"));
  else if (pm_node_is_set(shape))
    pm_linked_add_foreign(linked, PM_FOREIGN_DRAWING, "underlays");
}

static void read_each(JsonNode *list, void (*read)(JsonNode *, PmLinkedPuzzle *),
                      PmLinkedPuzzle *linked) {
  for (guint i = 0; i < pm_node_length(list); i++)
    read(pm_node_element(list, i), linked);
}

static void note_foreign_keys(JsonNode *root, PmLinkedPuzzle *linked) {
  static const char *const drawings[] = {"arrows", "overlays"};
  g_auto(GStrv) others = pm_node_other_keys(root, known_keys);
  for (char **key = others; *key; key++)
    pm_linked_add_foreign(linked, PM_FOREIGN_CONSTRAINT, *key);
  for (gsize i = 0; i < G_N_ELEMENTS(drawings); i++)
    if (pm_node_has(root, drawings[i]))
      pm_linked_add_foreign(linked, PM_FOREIGN_DRAWING, drawings[i]);
}

bool pm_sudokupad_read(JsonNode *root, PmLinkedPuzzle *linked, GError **error) {
  JsonNode *rows = pm_node_member(root, "cells");
  if (!pm_node_length(rows))
    return pm_link_lacks("cells", error);
  const bool usual_size =
      pm_linked_set_size(linked, pm_node_length(rows), pm_node_length(pm_node_element(rows, 0)));
  if (usual_size && !(read_grid(rows, linked, error) &&
                      read_regions(pm_node_member(root, "regions"), linked, error)))
    return false;
  note_foreign_keys(root, linked);
  read_each(pm_node_member(root, "cages"), read_cage, linked);
  read_each(pm_node_member(root, "lines"), read_line, linked);
  read_each(pm_node_member(root, "underlays"), read_underlay, linked);
  JsonNode *globals = pm_node_member(root, "global");
  for (guint i = 0; i < pm_node_length(globals); i++)
    read_global(pm_node_text(pm_node_element(globals, i)), linked);

  JsonNode *const holders[] = {root, pm_node_member(root, "metaData"),
                               pm_node_member(root, "metadata")};
  for (gsize i = 0; i < G_N_ELEMENTS(holders); i++) {
    pm_linked_read_details(linked, holders[i]);
    pm_linked_read_switches(linked, holders[i]);
  }
  return true;
}
