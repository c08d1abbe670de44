#include "engine/game/change.h"

#include <string.h>

/* Appends " field:r1c2:", or " field:game:" for what belongs to no cell. */
static void begin_edit(GString *text, const char *field, int cell) {
  g_string_append(text, text->len ? " " : "");
  g_string_append(text, field);
  if (cell == PM_GAME_NOTE)
    g_string_append(text, ":game:");
  else
    g_string_append_printf(text, ":r%dc%d:", pm_cell_row(cell) + 1, pm_cell_column(cell) + 1);
}

static void write_sets(GString *text, const char *field, const PmGrid *before,
                       const PmGrid *after) {
  for (int cell = 0; cell < PM_CELLS; cell++) {
    if (before->cells[cell] == after->cells[cell])
      continue;
    begin_edit(text, field, cell);
    PM_FOR_EACH_DIGIT (digit, after->cells[cell])
      g_string_append_c(text, (char)('0' + digit));
  }
}

/* For an array with `width` small numbers a cell. */
static void write_numbers(GString *text, const char *field, const guint8 *before,
                          const guint8 *after, int width) {
  if (memcmp(before, after, PM_CELLS * width) == 0)
    return;
  for (int cell = 0; cell < PM_CELLS; cell++) {
    if (memcmp(&before[cell * width], &after[cell * width], width) == 0)
      continue;
    begin_edit(text, field, cell);
    for (int i = 0; i < width; i++)
      g_string_append_c(text, (char)('0' + after[cell * width + i]));
  }
}

static void write_node(GString *text, PmDrawnNode node) {
  g_string_append_printf(text, "%d", node.digit);
  PM_FOR_EACH_CELL (cell, node.cells)
    g_string_append_printf(text, "r%dc%d", pm_cell_row(cell) + 1, pm_cell_column(cell) + 1);
}

static void write_links(GString *text, const PmAnnotations *annotations) {
  begin_edit(text, "links", PM_GAME_NOTE);
  for (int i = 0; i < annotations->n_links; i++) {
    g_string_append(text, i ? "," : "");
    write_node(text, annotations->links[i].from);
    g_string_append_c(text, annotations->links[i].strong ? '=' : '-');
    write_node(text, annotations->links[i].to);
  }
}

static void write_annotations(GString *text, const PmAnnotations *before,
                              const PmAnnotations *after) {
  write_numbers(text, "colour", before->cell_colours, after->cell_colours, 1);
  write_numbers(text, "colours", before->candidate_colours, after->candidate_colours, PM_DIGITS);
  write_sets(text, "pencilled", &before->pencilmarks, &after->pencilmarks);
  write_sets(text, "circled", &before->circled, &after->circled);
  write_sets(text, "crossed", &before->crossed, &after->crossed);
  if (!pm_annotations_same_links(before, after))
    write_links(text, after);
  for (int index = 0; index <= PM_GAME_NOTE; index++) {
    if (g_strcmp0(before->notes[index], after->notes[index]) == 0)
      continue;
    begin_edit(text, "note", index);
    g_string_append_uri_escaped(text, after->notes[index] ? after->notes[index] : "", NULL, FALSE);
  }
}

char *pm_change_write(const PmState *before, const PmState *after) {
  GString *text = g_string_new(NULL);
  write_numbers(text, "placed", before->position.placed.cells, after->position.placed.cells, 1);
  write_sets(text, "struck", &before->position.struck, &after->position.struck);
  if (before->annotations != after->annotations)
    write_annotations(text, before->annotations, after->annotations);
  return g_string_free(text, FALSE);
}

static bool is_digit(char character) {
  return character >= '1' && character <= '9';
}

/* The cell named at the start of `text`, or -1. */
static int read_cell(const char *text) {
  if (text[0] != 'r' || !is_digit(text[1]) || text[2] != 'c' || !is_digit(text[3]))
    return -1;
  return pm_cell_at(text[1] - '1', text[3] - '1');
}

/* Returns the text after the node, or NULL. */
static const char *read_node(const char *text, PmDrawnNode *node) {
  if (!is_digit(*text))
    return NULL;
  *node = (PmDrawnNode){.digit = *text++ - '0'};
  for (int cell; (cell = read_cell(text)) >= 0; text += strlen("r1c1"))
    pm_cells_add(&node->cells, cell);
  return pm_cells_empty(node->cells) ? NULL : text;
}

static bool read_set(const char *value, PmDigits *digits) {
  for (*digits = 0; is_digit(*value); value++)
    *digits |= pm_digit_bit(*value - '0');
  return !*value;
}

static bool read_numbers(const char *value, guint8 *numbers, int width, int highest) {
  for (int i = 0; i < width; i++) {
    if (value[i] < '0' || value[i] > '0' + highest)
      return false;
    numbers[i] = value[i] - '0';
  }
  return !value[width];
}

static bool read_links(const char *value, PmAnnotations *annotations) {
  g_auto(GStrv) links = g_strsplit(value, ",", PM_MAX_DRAWN_LINKS);
  annotations->n_links = 0;
  for (char **link = links; *link; link++) {
    PmDrawnNode from, to;
    const char *sign = read_node(*link, &from);
    const char *end = sign && (*sign == '=' || *sign == '-') ? read_node(sign + 1, &to) : NULL;
    if (!end || *end || pm_drawn_node_equal(from, to))
      return false;
    annotations->links[annotations->n_links++] = (PmDrawnLink){from, to, *sign == '='};
  }
  return true;
}

static bool read_note(const char *value, PmAnnotations *annotations, int index) {
  g_autofree char *note = g_uri_unescape_string(value, NULL);
  if (!note || !g_utf8_validate(note, -1, NULL))
    return false;
  pm_annotations_set_note(annotations, index, note);
  return true;
}

static bool read_annotation(const char *field, int cell, const char *value,
                            PmAnnotations *annotations) {
  if (g_str_equal(field, "note"))
    return read_note(value, annotations, cell);
  if (cell == PM_GAME_NOTE)
    return g_str_equal(field, "links") && read_links(value, annotations);
  if (g_str_equal(field, "colour"))
    return read_numbers(value, &annotations->cell_colours[cell], 1, PM_COLOURS);
  if (g_str_equal(field, "colours"))
    return read_numbers(value, &annotations->candidate_colours[pm_candidate(cell, 1)], PM_DIGITS,
                        PM_COLOURS);
  if (g_str_equal(field, "pencilled"))
    return read_set(value, &annotations->pencilmarks.cells[cell]);
  if (g_str_equal(field, "circled"))
    return read_set(value, &annotations->circled.cells[cell]);
  return g_str_equal(field, "crossed") && read_set(value, &annotations->crossed.cells[cell]);
}

static bool apply_edit(const char *edit, PmState *state) {
  g_auto(GStrv) parts = g_strsplit(edit, ":", 3);
  if (g_strv_length(parts) != 3 || strlen(parts[1]) != strlen("r1c1"))
    return false;
  const char *field = parts[0];
  const int cell = g_str_equal(parts[1], "game") ? PM_GAME_NOTE : read_cell(parts[1]);
  const char *value = parts[2];
  if (cell < 0)
    return false;

  if (cell < PM_CELLS && g_str_equal(field, "placed"))
    return read_numbers(value, &state->position.placed.cells[cell], 1, PM_DIGITS);
  if (cell < PM_CELLS && g_str_equal(field, "struck"))
    return read_set(value, &state->position.struck.cells[cell]);
  return read_annotation(field, cell, value, pm_state_annotate(state));
}

bool pm_change_apply(const char *change, PmState *state) {
  g_auto(GStrv) edits = g_strsplit(change, " ", -1);
  for (char **edit = edits; *edit; edit++)
    if (!apply_edit(*edit, state))
      return false;
  return true;
}
