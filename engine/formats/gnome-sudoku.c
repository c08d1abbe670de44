/* In the share text, each character after "#" is a pair of numbers below nine. Five say how often
 * each digit is given, and the rest are the rows and columns of the ones, the twos and so on. */
#include "engine/formats/gnome-sudoku.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/formats/lines.h"

enum {
  FIRST_CODE = '!',
  COUNT_CODES = 5,
};

static int pair_at(const char *codes, int index) {
  return codes[index] - FIRST_CODE;
}

static int count_of_digit(const char *codes, int digit) {
  const int pair = pair_at(codes, (digit - 1) / 2);
  return digit % 2 ? pair % PM_DIGITS : pair / PM_DIGITS;
}

static bool place_givens(const char *codes, int length, PmValues *givens) {
  int next = COUNT_CODES;
  for (int digit = 1; digit <= PM_DIGITS; digit++)
    for (int left = count_of_digit(codes, digit); left > 0; left--) {
      if (next == length)
        return false;
      const int pair = pair_at(codes, next++);
      const int cell = pm_cell_at(pair % PM_DIGITS, pair / PM_DIGITS);
      if (givens->cells[cell])
        return false;
      givens->cells[cell] = digit;
    }
  return next == length;
}

/* Text that does not add up is a comment, unless its signs and capitals show that it is no word. */
bool pm_read_gnome_share(const char *text, PmLineMatch *match) {
  const char *sign = text + strspn(text, "> \t");
  if (*sign != '#')
    return false;
  const char *codes = sign + 1;
  int length = 0, capitals = 0, signs = 0;
  for (; codes[length] >= FIRST_CODE && codes[length] < FIRST_CODE + PM_CELLS; length++) {
    capitals += g_ascii_isupper(codes[length]);
    signs += g_ascii_ispunct(codes[length]) && !pm_is_one_of(codes[length], "#-_=*.,:/");
  }
  if (length < COUNT_CODES + PM_FEWEST_CLASSIC_GIVENS || *pm_skip_spaces(codes + length))
    return false;

  PmValues givens = {0};
  const bool sound = place_givens(codes, length, &givens);
  if (!sound && (signs <= 2 || capitals <= 2))
    return false;
  match->start = sign;
  match->end = codes + length;
  match->stated.givens = givens;
  if (!sound)
    g_set_error_literal(&match->error, PM_ERROR, PM_ERROR_INVALID,
                        _("The text from GNOME Sudoku is damaged or cut short"));
  return true;
}

static JsonArray *array_member(JsonNode *node, const char *key) {
  JsonNode *member =
      JSON_NODE_HOLDS_OBJECT(node) ? json_object_get_member(json_node_get_object(node), key) : NULL;
  return member && JSON_NODE_HOLDS_ARRAY(member) ? json_node_get_array(member) : NULL;
}

bool pm_is_gnome_save(JsonObject *object) {
  JsonNode *cells = json_object_get_member(object, "cells");
  return cells && JSON_NODE_HOLDS_ARRAY(cells) &&
         json_array_get_length(json_node_get_array(cells)) > 0 &&
         array_member(json_array_get_element(json_node_get_array(cells), 0), "position");
}

/* -1 unless it is a whole number from 0 to `most`. */
static int number_in(JsonNode *node, int most) {
  const gint64 number =
      node && json_node_get_value_type(node) == G_TYPE_INT64 ? json_node_get_int(node) : -1;
  return number >= 0 && number <= most ? (int)number : -1;
}

static bool read_cell(JsonNode *node, PmStatedBoard *stated) {
  JsonArray *position = array_member(node, "position");
  if (!position || json_array_get_length(position) != 2)
    return false;
  JsonObject *object = json_node_get_object(node);
  JsonNode *fixed = json_object_get_member(object, "fixed");
  const int row = number_in(json_array_get_element(position, 0), PM_DIGITS - 1),
            column = number_in(json_array_get_element(position, 1), PM_DIGITS - 1),
            digit = number_in(json_object_get_member(object, "value"), PM_DIGITS);
  if (row < 0 || column < 0 || digit < 0 || !fixed ||
      json_node_get_value_type(fixed) != G_TYPE_BOOLEAN)
    return false;
  const int cell = pm_cell_at(row, column);
  if (stated->givens.cells[cell] || stated->placed.cells[cell])
    return false;
  (json_node_get_boolean(fixed) ? &stated->givens : &stated->placed)->cells[cell] = digit;
  return true;
}

bool pm_read_gnome_save(JsonObject *object, PmStatedBoard *stated, bool *has_notes,
                        GError **error) {
  JsonArray *cells = json_object_get_array_member(object, "cells");
  for (guint i = 0; i < json_array_get_length(cells); i++) {
    JsonNode *cell = json_array_get_element(cells, i);
    if (!read_cell(cell, stated)) {
      g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
                  _("Entry %u of the saved game’s cells is damaged"), i + 1);
      return false;
    }
    JsonArray *notes = array_member(cell, "earmarks");
    *has_notes |= notes && json_array_get_length(notes) > 0;
  }
  return true;
}
