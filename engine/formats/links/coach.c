#include "engine/formats/links/coach.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/formats/links/link-board.h"
#include "engine/formats/links/link-errors.h"
#include "engine/formats/links/link-pattern.h"
#include "engine/formats/links/link-rules.h"
#include "engine/formats/links/linked-puzzle.h"
#include "engine/formats/links/packing.h"

#define HEADER "SCv7_32_"

static PmLinkPattern pattern = {PM_WORD_START "(SCv[0-9]{1,2}_[" PM_WORD "]*+)", {"SCv"}};

static const struct {
  const char *type;
  PmDiagonals diagonal;
  PmChessMoves move;
} switches[] = {
    {"diagonalNegative", .diagonal = PM_FALLING_DIAGONAL},
    {"diagonalPositive", .diagonal = PM_RISING_DIAGONAL},
    {"antiKnight", .move = PM_MOVE_OF_KNIGHT},
    {"antiKing", .move = PM_MOVE_OF_KING},
};

static bool read_digits(JsonNode *root, const char *key, PmValues *values, GError **error) {
  g_autofree char *line = pm_node_join(pm_node_member(root, key), "");
  return !*line || pm_values_from_line(g_strdelimit(line, "0", '.'), values) ||
         pm_link_lacks(key, error);
}

/* In a mask, digit d is the bit 1 << d. */
static bool read_marks(JsonNode *root, PmStatedBoard *stated, GError **error) {
  g_autofree char *list = pm_node_join(pm_node_member(root, "userCellCandidates"), "-");
  g_auto(GStrv) masks = g_strsplit(list, "-", PM_CELLS);
  for (int cell = 0; masks[cell]; cell++) {
    guint64 mask = 0;
    if (!g_ascii_string_to_unsigned(masks[cell], 10, 0, PM_ALL_DIGITS << 1, &mask, NULL) ||
        mask & 1)
      return pm_link_lacks("userCellCandidates", error);
    if (mask && !stated->givens.cells[cell] && !stated->placed.cells[cell])
      stated->candidates.cells[cell] = mask >> 1;
  }
  return true;
}

static void read_regions(JsonNode *regions, PmLinkedPuzzle *linked) {
  int labels[PM_CELLS];
  for (int cell = 0; cell < PM_CELLS; cell++)
    labels[cell] = pm_node_number(pm_node_element(regions, cell), PM_CELLS);
  pm_linked_set_regions(linked, labels);
}

static bool read_extra_regions(JsonNode *segments, PmLinkedPuzzle *linked, GError **error) {
  for (guint i = 0; i < pm_node_length(segments); i++) {
    JsonNode *numbers = pm_node_member(pm_node_element(segments, i), "cells");
    PmCellSet cells = {0};
    for (guint j = 0; j < pm_node_length(numbers); j++) {
      const int cell = pm_node_number(pm_node_element(numbers, j), PM_CELLS - 1);
      if (cell < 0)
        return pm_link_lacks("region", error);
      pm_cells_add(&cells, cell);
    }
    pm_linked_add_house(linked, cells);
  }
  return true;
}

static bool read_constraint(JsonNode *constraint, PmLinkedPuzzle *linked, GError **error) {
  const char *type = pm_node_text(pm_node_member(constraint, "type"));
  if (!type)
    return pm_link_lacks("givenConstraints", error);
  if (g_str_equal(type, "region"))
    return read_extra_regions(pm_node_member(constraint, "segments"), linked, error);
  for (gsize i = 0; i < G_N_ELEMENTS(switches); i++)
    if (g_str_equal(type, switches[i].type)) {
      pm_linked_add_diagonal(linked, switches[i].diagonal);
      linked->variants.chess_moves |= switches[i].move;
      return true;
    }
  pm_linked_add_foreign(
      linked, g_str_has_prefix(type, "cosmetic") ? PM_FOREIGN_DRAWING : PM_FOREIGN_CONSTRAINT,
      type);
  return true;
}

/* Whether a list with one entry a cell has more than its separators and `blank`. */
static bool has_entries(JsonNode *root, const char *key, const char *blanks) {
  const char *list = pm_node_text(pm_node_member(root, key));
  return list && list[strspn(list, blanks)];
}

static bool read_puzzle(JsonNode *root, PmLinkedPuzzle *linked, GError **error) {
  const int size = pm_node_number(pm_node_member(root, "gridSize"), PM_CELLS);
  if (size < 0)
    return pm_link_lacks("gridSize", error);
  const bool usual_size = pm_linked_set_size(linked, size, size);
  JsonNode *constraints = pm_node_member(root, "givenConstraints");
  for (guint i = 0; i < pm_node_length(constraints); i++)
    if (!read_constraint(pm_node_element(constraints, i), linked, usual_size ? error : NULL))
      return !usual_size;
  if (!usual_size)
    return true;
  if (pm_node_member(root, "regions"))
    read_regions(pm_node_member(root, "regions"), linked);
  if (has_entries(root, "givenColours", ","))
    pm_linked_add_foreign(linked, PM_FOREIGN_NOTE, _("colours"));
  if (has_entries(root, "userBoxCandidates", "0-"))
    pm_linked_add_foreign(linked, PM_FOREIGN_NOTE, _("corner marks"));
  pm_linked_read_details(linked, root);
  return read_digits(root, "givenDigits", &linked->stated.givens, error) &&
         read_digits(root, "userDigits", &linked->stated.placed, error) &&
         read_marks(root, &linked->stated, error);
}

bool pm_read_coach(const char *text, PmLineMatch *match) {
  g_autofree char *code = pm_link_find(&pattern, text, match);
  if (!code)
    return false;
  if (!g_str_has_prefix(code, HEADER)) {
    g_set_error(&match->error, PM_ERROR, PM_ERROR_INVALID,
                _("The sudoku.coach text begins “%.8s”, but only SCv7_32_ can be read"), code);
    return true;
  }
  g_autofree char *json = pm_zlib_base32_unpack(code + strlen(HEADER), &match->error);
  g_autoptr(JsonNode) root = json ? pm_link_json_parse(json, &match->error) : NULL;
  g_autoptr(PmLinkedPuzzle) linked = pm_linked_new();
  if (root && read_puzzle(root, linked, &match->error))
    pm_linked_finish(linked, match);
  return true;
}

static void add_digits(JsonBuilder *json, const char *key, const PmValues *values) {
  g_autofree char *line = pm_values_to_line(values);
  pm_link_json_add_text(json, key, g_strdelimit(line, ".", '0'));
}

static void add_marks(JsonBuilder *json, const PmRecord *record) {
  const PmGrid marks = pm_link_marks(record);
  g_autoptr(GString) list = g_string_new(NULL);
  for (int cell = 0; cell < PM_CELLS; cell++)
    g_string_append_printf(list, cell ? "-%d" : "%d",
                           marks.cells[cell] == PM_ALL_DIGITS ? 0 : marks.cells[cell] << 1);
  pm_link_json_add_text(json, "userCellCandidates", list->str);
}

static void add_numbers(JsonBuilder *json, const char *key, const guint8 *numbers, int count,
                        int offset) {
  json_builder_begin_array(json_builder_set_member_name(json, key));
  for (int i = 0; i < count; i++)
    json_builder_add_int_value(json, numbers[i] + offset);
  json_builder_end_array(json);
}

static void add_empty_object(JsonBuilder *json, const char *key) {
  json_builder_end_object(json_builder_begin_object(json_builder_set_member_name(json, key)));
}

/* `houses` may be NULL. */
static void add_constraint(JsonBuilder *json, const char *type, const GArray *houses) {
  pm_link_json_add_text(json_builder_begin_object(json), "type", type);
  json_builder_begin_array(json_builder_set_member_name(json, "segments"));
  for (guint i = 0; houses && i < houses->len; i++) {
    json_builder_begin_object(json);
    add_numbers(json, "cells", g_array_index(houses, PmHouse, i).cells, PM_DIGITS, 0);
    add_empty_object(json, "parameters");
    json_builder_end_object(json);
  }
  add_empty_object(json_builder_end_array(json), "settings");
  json_builder_end_object(json);
}

static void add_rules(JsonBuilder *json, PmVariants variants) {
  if (pm_variants_have_regions(variants))
    add_numbers(json, "regions", variants.regions, PM_CELLS, -1);
  json_builder_begin_array(json_builder_set_member_name(json, "givenConstraints"));
  for (gsize i = 0; i < G_N_ELEMENTS(switches); i++)
    if (pm_variants_diagonals(variants) & switches[i].diagonal ||
        variants.chess_moves & switches[i].move)
      add_constraint(json, switches[i].type, NULL);
  g_autoptr(GArray) houses =
      pm_link_list_houses(variants, 1 << PM_HOUSE_WINDOW | 1 << PM_HOUSE_GROUP);
  if (houses->len > 0)
    add_constraint(json, "region", houses);
  json_builder_end_array(json);
}

/* The site keeps a title and an author beside its text. They are added for other readers. */
char *pm_write_coach(const PmRecord *record) {
  JsonBuilder *json = json_builder_begin_object(json_builder_new());
  json_builder_add_int_value(json_builder_set_member_name(json, "gridSize"), PM_DIGITS);
  add_digits(json, "givenDigits", &record->puzzle.givens);
  add_digits(json, "userDigits", &record->position.placed);
  add_marks(json, record);
  if (!pm_variants_are_standard(record->puzzle.variants))
    add_rules(json, record->puzzle.variants);
  pm_link_json_add_text(json, "title", record->title);
  pm_link_json_add_text(json, "author", record->author);
  g_autofree char *text = pm_link_json_finish(json_builder_end_object(json));
  g_autofree char *packed = pm_zlib_base32_pack(text);
  return g_strconcat(HEADER, packed, NULL);
}
