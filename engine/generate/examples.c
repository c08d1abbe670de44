#include "engine/generate/examples.h"

#include <gio/gio.h>
#include <json-glib/json-glib.h>

/* Made from examples.gresource.xml. */
GResource *pm_examples_get_resource(void);

GBytes *pm_examples_text(void) {
  return g_resource_lookup_data(pm_examples_get_resource(), "/pencilmark-engine/examples.jsonl", 0,
                                NULL);
}

static JsonNode *find_example(PmTechnique technique) {
  g_autoptr(GBytes) text = pm_examples_text();
  g_autofree char *title = g_strdup_printf("\"%s\"", pm_technique_id(technique));
  g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(text, NULL), "\n", -1);
  for (guint i = g_strv_length(lines); i--;)
    if (strstr(lines[i], title))
      return json_from_string(lines[i], NULL);
  return NULL;
}

static const char *member(JsonNode *example, const char *name) {
  return json_object_get_string_member_with_default(json_node_get_object(example), name, "");
}

static void order_lines(PmRandom *random, int lines[PM_DIGITS]) {
  int bands[3], within[3];
  pm_random_order(random, bands, 3);
  for (int band = 0; band < 3; band++) {
    pm_random_order(random, within, 3);
    for (int i = 0; i < 3; i++)
      lines[3 * band + i] = 3 * bands[band] + within[i];
  }
}

static PmGrid shuffle(const PmGrid *grid, PmRandom *random) {
  int rows[PM_DIGITS], columns[PM_DIGITS], digits[PM_DIGITS];
  order_lines(random, rows);
  order_lines(random, columns);
  pm_random_order(random, digits, PM_DIGITS);
  const bool transposed = pm_random_below(random, 2);
  PmGrid shuffled = {0};
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const int row = rows[pm_cell_row(cell)], column = columns[pm_cell_column(cell)];
    const int across = transposed ? row : column, down = transposed ? column : row;
    PM_FOR_EACH_DIGIT (digit, grid->cells[cell])
      pm_grid_add(&shuffled, pm_cell_at(down, across), digits[digit - 1] + 1);
  }
  return shuffled;
}

bool pm_example_shuffled(PmTechnique technique, PmRandom *random, PmBoard *board) {
  g_autoptr(JsonNode) example = find_example(technique);
  if (!example)
    return false;
  PmPuzzle puzzle = pm_puzzle_from_givens(PM_STANDARD_RULES, &(PmValues){0});
  PmPosition position = {0};
  if (strlen(member(example, "puzzle")) == PM_CELLS)
    pm_values_from_line(member(example, "puzzle"), &puzzle.givens);
  else
    pm_grid_from_line(member(example, "puzzle"), &puzzle.offered);
  if (*member(example, "placed"))
    pm_values_from_line(member(example, "placed"), &position.placed);
  if (*member(example, "struck"))
    pm_grid_from_line(member(example, "struck"), &position.struck);

  PmRandom same = *random;
  const PmGrid start = pm_puzzle_candidates(&puzzle);
  PmGrid left = pm_position_candidates(&position, &puzzle);
  left = shuffle(&left, &same);
  pm_board_init_grid(board, pm_puzzle_rules(&puzzle), &left);
  board->start = shuffle(&start, random);
  board->unique = true;
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (pm_digits_count(left.cells[cell]) == 1)
      pm_board_place(board, cell, pm_digits_first(left.cells[cell]));
  return true;
}
