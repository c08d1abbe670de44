#include "engine/formats/links/fpuzzles.h"
#include "engine/formats/links/link-board.h"
#include "engine/formats/links/link-rules.h"
#include "engine/formats/links/packing.h"
#include "engine/formats/links/rule-words.h"

static void add_number(JsonBuilder *json, const char *key, int number) {
  json_builder_add_int_value(json_builder_set_member_name(json, key), number);
}

static void add_switch(JsonBuilder *json, const char *key, bool on) {
  if (on)
    json_builder_add_boolean_value(json_builder_set_member_name(json, key), TRUE);
}

static void add_marks(JsonBuilder *json, const char *key, PmDigits marks) {
  if (!marks || marks == PM_ALL_DIGITS)
    return;
  json_builder_begin_array(json_builder_set_member_name(json, key));
  PM_FOR_EACH_DIGIT (digit, marks)
    json_builder_add_int_value(json, digit);
  json_builder_end_array(json);
}

/* Solvers read the given marks. SudokuPad shows only the centre marks and the given digits, so an
 * entered digit is a mark as well. On a full board it is only that: both sites would take digits in
 * every cell for the solution. */
static void add_grid(JsonBuilder *json, const PmRecord *record) {
  const PmPuzzle *puzzle = &record->puzzle;
  const PmGrid marks = pm_link_marks(record);
  const PmValues values = pm_position_values(&record->position, puzzle);
  const bool full = pm_values_count(&values) == PM_CELLS;
  json_builder_begin_array(json_builder_set_member_name(json, "grid"));
  for (int row = 0; row < PM_DIGITS; row++) {
    json_builder_begin_array(json);
    for (int cell = pm_cell_at(row, 0); cell < pm_cell_at(row + 1, 0); cell++) {
      const int placed = record->position.placed.cells[cell];
      json_builder_begin_object(json);
      if (values.cells[cell] && !(placed && full))
        add_number(json, "value", values.cells[cell]);
      add_switch(json, "given", puzzle->givens.cells[cell]);
      if (pm_variants_have_regions(puzzle->variants))
        add_number(json, "region", puzzle->variants.regions[cell] - 1);
      add_marks(json, "centerPencilMarks", placed ? pm_digit_bit(placed) : marks.cells[cell]);
      add_marks(json, "givenPencilMarks", puzzle->offered.cells[cell]);
      json_builder_end_object(json);
    }
    json_builder_end_array(json);
  }
  json_builder_end_array(json);
}

static void add_extra_regions(JsonBuilder *json, const GArray *houses) {
  json_builder_begin_array(json_builder_set_member_name(json, "extraregion"));
  for (guint i = 0; i < houses->len; i++) {
    json_builder_begin_object(json);
    json_builder_begin_array(json_builder_set_member_name(json, "cells"));
    PM_FOR_EACH_CELL (cell, g_array_index(houses, PmHouse, i).set) {
      const char name[] = {'R', '1' + pm_cell_row(cell), 'C', '1' + pm_cell_column(cell), 0};
      json_builder_add_string_value(json, name);
    }
    json_builder_end_object(json_builder_end_array(json));
  }
  json_builder_end_array(json);
}

/* The sites' disjoint groups follow a jigsaw's regions, while ours keep to the boxes. */
static void add_rules(JsonBuilder *json, PmVariants variants) {
  const bool jigsaw = pm_variants_have_regions(variants);
  add_switch(json, "diagonal+", pm_variants_diagonals(variants) & PM_RISING_DIAGONAL);
  add_switch(json, "diagonal-", pm_variants_diagonals(variants) & PM_FALLING_DIAGONAL);
  add_switch(json, "antiknight", variants.chess_moves & PM_MOVE_OF_KNIGHT);
  add_switch(json, "antiking", variants.chess_moves & PM_MOVE_OF_KING);
  add_switch(json, "disjointgroups", variants.flags & PM_VARIANT_DISJOINT && !jigsaw);
  g_autoptr(GArray) houses =
      pm_link_list_houses(variants, 1 << PM_HOUSE_WINDOW | jigsaw << PM_HOUSE_GROUP);
  if (houses->len > 0)
    add_extra_regions(json, houses);
}

static void add_solution(JsonBuilder *json, const PmPuzzle *puzzle) {
  const PmOutcome outcome = pm_link_solve(puzzle);
  if (outcome.verdict != PM_VERDICT_UNIQUE)
    return;
  json_builder_begin_array(json_builder_set_member_name(json, "solution"));
  for (int cell = 0; cell < PM_CELLS; cell++)
    json_builder_add_int_value(json, outcome.solutions[0].cells[cell]);
  json_builder_end_array(json);
}

static char *write_link(const char *address, const PmRecord *record) {
  g_autofree char *words = pm_rule_words_write(&record->puzzle);
  JsonBuilder *json = json_builder_begin_object(json_builder_new());
  add_number(json, "size", PM_DIGITS);
  pm_link_json_add_text(json, "title", record->title);
  pm_link_json_add_text(json, "author", record->author);
  pm_link_json_add_text(json, "ruleset", words);
  add_grid(json, record);
  add_rules(json, record->puzzle.variants);
  add_solution(json, &record->puzzle);
  g_autofree char *text = pm_link_json_finish(json_builder_end_object(json));
  g_autofree char *packed = pm_lz_string_pack(text);
  return g_strconcat(address, packed, NULL);
}

char *pm_write_fpuzzles(const PmRecord *record) {
  return write_link("https://www.f-puzzles.com/?load=", record);
}

char *pm_write_sudokupad(const PmRecord *record) {
  return write_link("https://sudokupad.app/fpuzzles", record);
}
