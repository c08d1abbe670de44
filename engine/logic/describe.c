#include "engine/logic/describe.h"

#include <glib/gi18n-lib.h>

#include "engine/logic/proof-lines.h"
#include "engine/logic/truths.h"
#include "engine/logic/wording.h"

static PmHouseSet houses_used(const PmStep *step) {
  PmHouseSet houses = 0;
  for (int role = 0; role < PM_N_ROLES; role++)
    houses |= step->houses[role];
  return houses;
}

/* The three rows or columns that a hidden window shares with two drawn ones, if any. */
static PmHouseSet lines_of_window(const PmRules *rules, const PmHouse *window) {
  PmHouseSet crossed = 0;
  PM_FOR_EACH_CELL (cell, window->set)
    crossed |= rules->houses_of[cell];
  const PmHouseSet rows = crossed & PM_ALL_DIGITS;
  const PmHouseSet columns = crossed & (PmHouseSet)PM_ALL_DIGITS << PM_FIRST_COLUMN;
  if (!(rows & pm_house_bit(PM_FIRST_ROW)))
    return rows;
  return columns & pm_house_bit(PM_FIRST_COLUMN) ? 0 : columns;
}

/* The board does not draw hidden windows, so the first that is named is also explained. */
static void explain_hidden_window(PmText *text, const PmRules *rules, PmHouseSet named) {
  PM_FOR_EACH_BIT (index, named) {
    const PmHouse *house = &rules->houses[index];
    if (!pm_house_is_implied(house))
      continue;
    const PmHouseSet lines = lines_of_window(rules, house);
    PM_TEXT_ADD(text,
                lines ? _("The cells {cells} form {window}: {lines} hold each digit three times, "
                          "and their two windows hold it only twice.")
                      : _("The cells {cells} form {window}: the other eight windows leave one of "
                          "each digit for them."),
                pm_phrase("cells", PM_ROLE_NONE, pm_notate_cells(house->set)),
                pm_phrase("window", PM_ROLE_NONE, pm_name_houses(rules, pm_house_bit(index))),
                pm_phrase("lines", PM_ROLE_NONE, pm_name_houses(rules, lines)));
    return;
  }
}

PmText *pm_step_sentence(const PmStep *step) {
  PmText *text = pm_text_new();
  explain_hidden_window(text, step->rules, houses_used(step));
  if (step->wording->write_sentence)
    step->wording->write_sentence(step, text);
  else
    pm_text_add_template(text, step, _(step->wording->sentence));
  return text;
}

static PmCellSet cells_to_shade(const PmStep *step) {
  PmCellSet cells = {0};
  PM_FOR_EACH_BIT (role, step->wording->look_houses)
    PM_FOR_EACH_BIT (house, step->houses[role])
      cells = pm_cells_or(cells, step->rules->houses[house].set);
  PM_FOR_EACH_BIT (role, step->wording->look_cells)
    cells = pm_cells_or(cells, pm_step_cells(step, role));
  return cells;
}

PmText *pm_step_look(const PmStep *step, PmCellSet *cells) {
  PmText *text = pm_text_new();
  if (step->wording->write_look) {
    *cells = step->wording->write_look(step, text);
  } else {
    pm_text_add_template(text, step, _(step->wording->look));
    *cells = cells_to_shade(step);
  }
  /* The board shows no roles yet, and a colour could give the conclusion away. */
  g_array_set_size(text->spans, 0);
  return text;
}

PmText *pm_step_branch_sentence(const PmStep *step, guint index) {
  g_return_val_if_fail(index < pm_step_count_branches(step), NULL);
  if (!step->wording->write_branch)
    return pm_step_sentence(step);
  PmText *text = pm_text_new();
  step->wording->write_branch(step, index, text);
  return text;
}

char *pm_step_notation(const PmStep *step) {
  g_autofree char *premises = step->wording->write_notation
                                  ? step->wording->write_notation(step)
                                  : pm_notate_template(step, step->wording->notation);
  g_autofree char *conclusions = pm_notate_conclusions(step);
  return g_strconcat(premises, " => ", conclusions, NULL);
}

static JsonArray *list_conclusions(const PmGrid *grid, char sign) {
  JsonArray *items = json_array_new();
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, grid->cells[cell]) {
      g_autofree char *item = g_strdup_printf("r%dc%d%c%d", pm_cell_row(cell) + 1,
                                              pm_cell_column(cell) + 1, sign, digit);
      json_array_add_string_element(items, item);
    }
  return items;
}

JsonObject *pm_step_to_json(const PmStep *step) {
  g_autoptr(PmText) sentence = pm_step_sentence(step);
  g_autofree char *notation = pm_step_notation(step);
  JsonObject *object = json_object_new();
  json_object_set_string_member(object, "technique", pm_technique_id(step->technique));
  json_object_set_double_member(object, "rating", step->rating / 10.0);
  json_object_set_string_member(object, "text", sentence->string->str);
  json_object_set_string_member(object, "notation", notation);
  json_object_set_array_member(object, "place",
                               list_conclusions(&step->candidates[PM_ROLE_PLACE], '='));
  json_object_set_array_member(object, "remove",
                               list_conclusions(&step->candidates[PM_ROLE_REMOVE], '-'));
  return object;
}

static JsonArray *list_truths(const PmStep *step, const PmBoard *before) {
  JsonArray *items = json_array_new();
  const PmTruths truths = pm_step_truths(step, before);
  PM_FOR_EACH_TRUTH (truth, &truths) {
    g_autofree char *item = pm_notate_truth(step->rules, truth);
    json_array_add_string_element(items, item);
  }
  return items;
}

/* A cell's price is taken off, so that a candidate's excess is the sum over its constraints. */
JsonObject *pm_prices_to_json(const PmPrices *prices, const PmRules *rules) {
  JsonObject *object = json_object_new();
  for (int constraint = 0; constraint < PM_MAX_CONSTRAINTS; constraint++) {
    const int price =
        pm_constraint_is_cell(constraint)
            ? -prices->cells[constraint]
            : prices->houses[pm_constraint_house(constraint)][pm_constraint_digit(constraint) - 1];
    g_autofree char *name = price ? pm_notate_truth(rules, constraint) : NULL;
    if (name)
      json_object_set_int_member(object, name, price);
  }
  return object;
}

static JsonObject *line_to_json(const PmProofLine *line) {
  JsonArray *from = json_array_new();
  for (guint i = 0; i < line->from->len; i++)
    json_array_add_int_element(from, g_array_index(line->from, guint, i) + 1);
  JsonObject *object = json_object_new();
  json_object_set_string_member(object, "text", line->text->string->str);
  json_object_set_array_member(object, "from", from);
  json_object_set_int_member(object, "depth", line->depth);
  return object;
}

JsonObject *pm_step_to_full_json(const PmStep *step, const PmBoard *before) {
  JsonObject *object = pm_step_to_json(step);
  if (pm_step_assumes_uniqueness(step))
    json_object_set_boolean_member(object, "uniqueness", TRUE);
  else
    json_object_set_array_member(object, "truths", list_truths(step, before));
  if (step->prices)
    json_object_set_object_member(object, "prices", pm_prices_to_json(step->prices, step->rules));
  g_autoptr(GArray) proof = pm_step_proof(step);
  if (proof->len) {
    JsonArray *lines = json_array_new();
    for (guint i = 0; i < proof->len; i++)
      json_array_add_object_element(lines, line_to_json(pm_proof_line(proof, i)));
    json_object_set_array_member(object, "proof", lines);
  }
  return object;
}
