#include "engine/logic/describe.h"
#include "tests/logic/fixtures.h"

/* Takes the string. */
static void assert_taken(char *taken, const char *expected) {
  g_autofree char *text = taken;
  g_assert_cmpstr(text, ==, expected);
}

static void assert_span(const PmText *text, guint index, const char *words, PmRole role) {
  const PmSpan span = g_array_index(text->spans, PmSpan, index);
  assert_taken(g_strndup(text->string->str + span.start, span.end - span.start), words);
  g_assert_cmpint(span.role, ==, role);
}

/* A translation may reorder gaps, drop them or misspell them. */
static void test_gaps(void) {
  g_autoptr(PmText) text = pm_text_new();
  PM_TEXT_ADD(text, "É {cells} {cell} {other} {", pm_phrase("cell", PM_ROLE_KEY, g_strdup("one")),
              pm_phrase("cells", PM_ROLE_FIRST, g_strdup("many")),
              pm_phrase("unused", PM_ROLE_THIRD, g_strdup("none")));
  PM_TEXT_ADD(text, "{plain}.", pm_phrase("plain", PM_ROLE_NONE, g_strdup("End")));
  g_assert_cmpstr(text->string->str, ==, "É many one {other} { End.");
  g_assert_cmpuint(text->spans->len, ==, 2);
  assert_span(text, 0, "many", PM_ROLE_FIRST);
  assert_span(text, 1, "one", PM_ROLE_KEY);
}

static void test_names(void) {
  const PmRules *rules = pm_rules_get(pm_variants_of(PM_VARIANT_WINDOKU));
  const PmHouseSet houses =
      pm_house_bit(0) | pm_house_bit(3) | pm_house_bit(PM_FIRST_VARIANT_HOUSE);
  assert_taken(pm_name_houses(rules, houses), "row 1, row 4 and window 1");
  assert_taken(pm_notate_houses(rules, houses), "r14w1");

  const PmGrid grid = {{[1] = 0x50, [2] = 0x50, [80] = 0x1}};
  assert_taken(pm_name_candidates(&grid), "1 in r9c9; 5 and 7 in r1c2 and r1c3");
  assert_taken(pm_notate_candidates(&grid), "(1)r9c9 (57)r1c23");
}

/* An X-wing on 5 in rows 2 and 7, on an otherwise open board. */
static PmStep *new_x_wing(void) {
  PmGrid grid = pm_grid_full();
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const bool base = pm_cell_row(cell) == 1 || pm_cell_row(cell) == 6;
    const bool cover = pm_cell_column(cell) == 2 || pm_cell_column(cell) == 7;
    if (base != cover && cell != pm_cell_at(3, 2) && cell != pm_cell_at(4, 7))
      pm_grid_remove(&grid, cell, 5);
  }
  PmBoard board;
  pm_board_init_grid(&board, pm_rules_get(PM_STANDARD_RULES), &grid);
  g_autoptr(GPtrArray) steps = pm_all_steps(&board, FIXTURE_BIT(X_WING), NULL);
  g_assert_cmpuint(steps->len, ==, 1);
  return pm_step_copy(steps->pdata[0]);
}

static void test_step(void) {
  g_autoptr(PmStep) step = new_x_wing();
  assert_taken(pm_step_notation(step), "(5) r27 / c38 => r4c3,r5c8<>5");

  g_autoptr(PmText) sentence = pm_step_sentence(step);
  assert_span(sentence, 0, "row 2 and row 7", PM_ROLE_FIRST);
  assert_span(sentence, 2, "column 3 and column 8", PM_ROLE_SECOND);
  assert_span(sentence, sentence->spans->len - 1, "5 in r4c3 and r5c8", PM_ROLE_REMOVE);

  PmCellSet shaded;
  g_autoptr(PmText) look = pm_step_look(step, &shaded);
  g_assert_cmpstr(look->string->str, ==, "Look at where 5 can go in row 2 and row 7.");
  g_assert_cmpint(pm_cells_count(shaded), ==, 18);
}

static void test_json(void) {
  g_autoptr(PmStep) step = new_x_wing();
  g_autoptr(JsonObject) object = pm_step_to_json(step);
  g_assert_true(g_str_has_prefix(json_object_get_string_member(object, "text"), "Each of row 2"));
  json_object_remove_member(object, "text");
  g_autoptr(JsonNode) expected =
      json_from_string("{\"technique\": \"x-wing\", \"rating\": 3.2, \"place\": [], \"remove\": "
                       "[\"r4c3-5\", \"r5c8-5\"], \"notation\": \"(5) r27 / c38 => r4c3,r5c8<>5\"}",
                       NULL);
  g_assert_true(json_object_equal(object, json_node_get_object(expected)));
}

static void test_techniques(void) {
  for (int technique = 0; technique < PM_N_TECHNIQUES; technique++) {
    PmTechnique read = PM_N_TECHNIQUES;
    g_assert_true(pm_technique_from_id(pm_technique_id(technique), &read, NULL));
    g_assert_cmpint(read, ==, technique);
    g_assert_true(g_str_has_suffix(pm_technique_description(technique), "."));
  }
  g_autoptr(GError) error = NULL;
  g_assert_false(pm_technique_from_id("xwing", &(PmTechnique){0}, &error));
  g_assert_nonnull(strstr(error->message, "x-wing"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/text/gaps", test_gaps);
  g_test_add_func("/text/names", test_names);
  g_test_add_func("/text/step", test_step);
  g_test_add_func("/text/json", test_json);
  g_test_add_func("/text/techniques", test_techniques);
  return g_test_run();
}
