#include <glib/gi18n-lib.h>

#include "engine/formats/lines.h"
#include "engine/formats/links/fpuzzles.h"
#include "engine/formats/links/link-errors.h"
#include "engine/formats/links/link-rules.h"

/* Any other key is taken for a constraint, since user scripts add their own. */
static const char *const known_keys[] = {
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "diagonal+",
    "diagonal-",
    "antiknight",
    "antiking",
    "extraregion",
    "disjointgroups",
    "negative",
    "cage",
    "metadata",
    "disabledlogic",
    "highlightConflicts",
    "truecandidatesoptions",
    NULL,
};
static const char *const drawings[] = {"line", "rectangle", "circle", "text", NULL};
static const char *const known_cell_keys[] = {
    "value",
    "given",
    "region",
    "givenPencilMarks",
    "centerPencilMarks",
    "cornerPencilMarks",
    "c",
    "cArray",
    "highlight",
    "highlightArray",
    NULL,
};

int pm_link_cell(const char *name) {
  return name && strlen(name) == 4 && g_ascii_toupper(name[0]) == 'R' && pm_is_digit(name[1]) &&
                 g_ascii_toupper(name[2]) == 'C' && pm_is_digit(name[3])
             ? pm_cell_at(name[1] - '1', name[3] - '1')
             : -1;
}

static void note_foreign_keys(JsonNode *root, PmLinkedPuzzle *linked) {
  g_auto(GStrv) others = pm_node_other_keys(root, known_keys);
  for (char **key = others; *key; key++)
    pm_linked_add_foreign(
        linked, g_strv_contains(drawings, *key) ? PM_FOREIGN_DRAWING : PM_FOREIGN_CONSTRAINT, *key);
  if (pm_node_has(root, "negative")) {
    g_autofree char *kinds = pm_node_join(pm_node_member(root, "negative"), "/");
    g_autofree char *name = g_strconcat("negative ", kinds, NULL);
    pm_linked_add_foreign(linked, PM_FOREIGN_CONSTRAINT, name);
  }
}

static void read_details(JsonNode *root, PmLinkedPuzzle *linked) {
  JsonNode *cages = pm_node_member(root, "cage");
  for (guint i = 0; i < pm_node_length(cages); i++)
    if (!pm_linked_set_labelled_detail(
            linked, pm_node_text(pm_node_member(pm_node_element(cages, i), "value"))))
      pm_linked_add_foreign(linked, PM_FOREIGN_DRAWING, "cage");
  pm_linked_read_details(linked, pm_node_member(root, "metadata"));
  pm_linked_read_details(linked, root);
  pm_linked_set_detail(linked, "rules", pm_node_text(pm_node_member(root, "ruleset")));
}

static bool read_cell(JsonNode *entry, int cell, PmLinkedPuzzle *linked, GError **error) {
  if (!entry || !JSON_NODE_HOLDS_OBJECT(entry))
    return pm_link_lacks("grid", error);
  if (pm_node_has(entry, "value")) {
    const int digit = pm_node_number(pm_node_member(entry, "value"), PM_DIGITS);
    if (digit < 0)
      return pm_link_lacks("value", error);
    PmValues *values =
        pm_node_has(entry, "given") ? &linked->stated.givens : &linked->stated.placed;
    values->cells[cell] = digit;
  }
  if (!pm_node_digits(pm_node_member(entry, "givenPencilMarks"), &linked->offered.cells[cell]))
    return pm_link_lacks("givenPencilMarks", error);
  if (!pm_node_has(entry, "value") && !pm_node_digits(pm_node_member(entry, "centerPencilMarks"),
                                                      &linked->stated.candidates.cells[cell]))
    return pm_link_lacks("centerPencilMarks", error);

  if (pm_node_has(entry, "cornerPencilMarks"))
    pm_linked_add_foreign(linked, PM_FOREIGN_NOTE, _("corner marks"));
  if (pm_node_has(entry, "c") || pm_node_has(entry, "cArray"))
    pm_linked_add_foreign(linked, PM_FOREIGN_NOTE, _("colours"));
  g_auto(GStrv) others = pm_node_other_keys(entry, known_cell_keys);
  for (char **key = others; *key; key++)
    pm_linked_add_foreign(linked, PM_FOREIGN_CONSTRAINT, *key);
  return true;
}

static bool read_grid(JsonNode *grid, PmLinkedPuzzle *linked, GError **error) {
  int regions[PM_CELLS];
  for (int cell = 0; cell < PM_CELLS; cell++) {
    JsonNode *row = pm_node_element(grid, pm_cell_row(cell));
    JsonNode *entry = pm_node_element(row, pm_cell_column(cell));
    if (pm_node_length(row) != PM_DIGITS)
      return pm_link_lacks("grid", error);
    if (!read_cell(entry, cell, linked, error))
      return false;
    JsonNode *region = pm_node_member(entry, "region");
    regions[cell] = region ? pm_node_number(region, PM_CELLS) : pm_cell_box(cell);
  }
  pm_linked_set_regions(linked, regions);
  return true;
}

static bool read_extra_regions(JsonNode *regions, PmLinkedPuzzle *linked, GError **error) {
  if (pm_node_is_set(regions) && !pm_node_length(regions))
    return pm_link_lacks("extraregion", error);
  for (guint i = 0; i < pm_node_length(regions); i++) {
    JsonNode *names = pm_node_member(pm_node_element(regions, i), "cells");
    PmCellSet cells = {0};
    for (guint j = 0; j < pm_node_length(names); j++) {
      const int cell = pm_link_cell(pm_node_text(pm_node_element(names, j)));
      if (cell < 0)
        return pm_link_lacks("extraregion", error);
      pm_cells_add(&cells, cell);
    }
    pm_linked_add_house(linked, cells);
  }
  return true;
}

bool pm_fpuzzles_read(JsonNode *root, PmLinkedPuzzle *linked, GError **error) {
  JsonNode *grid = pm_node_member(root, "grid");
  if (!pm_node_length(grid))
    return pm_link_lacks("grid", error);
  const bool usual_size =
      pm_linked_set_size(linked, pm_node_length(grid), pm_node_length(pm_node_element(grid, 0)));
  note_foreign_keys(root, linked);
  read_details(root, linked);
  if (!usual_size)
    return true;
  if (!read_grid(grid, linked, error))
    return false;
  pm_linked_read_switches(linked, root);
  if (pm_node_has(root, "disjointgroups"))
    pm_link_add_disjoint_groups(linked->variants, linked->houses);
  return read_extra_regions(pm_node_member(root, "extraregion"), linked, error);
}
