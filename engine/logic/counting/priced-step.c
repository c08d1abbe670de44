#include "engine/logic/counting/priced-step.h"

#include <glib/gi18n-lib.h>

#include "engine/search/relax.h"

enum {
  ROUNDS_OF_SCALING = 256,
};

bool pm_has_small_prices(const PmBoard *board) {
  const PmGrid whole = pm_board_whole_grid(board);
  PmGrid relaxed = whole;
  pm_relax(board->rules, &relaxed, ROUNDS_OF_SCALING);
  return !pm_grid_equal(&relaxed, &whole);
}

bool pm_step_set_prices(PmStep *step, const PmBoard *board, PmPrices *prices) {
  const PmGrid dear = pm_prices_settle(prices, board->rules, &board->grid);
  /* Less than no slack means no solution, which is not for a step to say. */
  if (!pm_grid_count(&dear) || pm_prices_slack(prices) < 0)
    return false;
  step->candidates[PM_ROLE_REMOVE] = dear;
  step->prices = g_memdup2(prices, sizeof *prices);
  return true;
}

PmCellSet pm_priced_cells(const PmStep *step) {
  return pm_cells_minus(pm_cells_all(), pm_prices_cells_at(step->prices, 0));
}

static PmRole role_of(const PmHouse *house) {
  return house->kind == PM_HOUSE_ROW      ? PM_ROLE_FIRST
         : house->kind == PM_HOUSE_COLUMN ? PM_ROLE_SECOND
                                          : PM_ROLE_THIRD;
}

void pm_offer_locked_cells(const PmBoard *board, PmTechnique technique, const PmWording *wording,
                           PmPrices *prices, PmStepCollector *collector) {
  PmStep step = {
      .technique = technique, .rating = pm_technique_lowest_rating(technique), .wording = wording};
  if (!pm_step_set_prices(&step, board, prices))
    return;
  const PmCellSet cells = pm_priced_cells(&step);
  const PmGrid kept = pm_grid_difference(&board->grid, &step.candidates[PM_ROLE_REMOVE]);
  for (int i = 0; i < board->rules->n_houses; i++) {
    const PmHouse *house = &board->rules->houses[i];
    pm_step_mark(&step, role_of(house), &kept, pm_cells_and(cells, house->set),
                 pm_prices_digits_at(prices, i, 1));
  }
  /* The fewest cells, and then the most removals. */
  pm_step_collector_offer(collector, &step,
                          pm_cells_count(cells) * PM_CANDIDATES + pm_grid_count(&kept));
}

/* "3 and 8 in row 2; 5 in row 8", or nothing. */
static char *name_offers(const PmStep *step, PmRole role) {
  GString *words = g_string_new(NULL);
  for (int house = 0; house < step->rules->n_houses; house++) {
    const PmDigits digits = pm_prices_digits_at(step->prices, house, 1);
    if (!digits || role_of(&step->rules->houses[house]) != role)
      continue;
    g_autoptr(PmText) text = pm_text_new();
    PM_TEXT_ADD(text, _("{digits} in {houses}"), pm_phrase("digits", role, pm_name_digits(digits)),
                pm_phrase("houses", role, pm_name_houses(step->rules, pm_house_bit(house))));
    g_string_append_printf(words, "%s%s", words->len ? "; " : "", text->string->str);
  }
  return g_string_free(words, FALSE);
}

void pm_write_locked_cells(const PmStep *step, PmText *text) {
  const char *const sentences[] = {
      [PM_ROLE_FIRST] = _("The rows can give them {offers}."),
      [PM_ROLE_SECOND] = _("The columns can give them {offers}."),
      [PM_ROLE_THIRD] = _("Other houses can give them {offers}."),
  };
  for (PmRole role = PM_ROLE_FIRST; role <= PM_ROLE_THIRD; role++) {
    g_autofree char *offers = name_offers(step, role);
    if (*offers)
      PM_TEXT_ADD(text, sentences[role], pm_phrase("offers", role, g_steal_pointer(&offers)));
  }
  PM_TEXT_ADD(
      text,
      _("That covers all their candidates, and makes only {count} digits for as many "
        "cells. So each is used there, and nowhere else in its house."),
      pm_phrase("count", PM_ROLE_NONE, g_strdup_printf("%d", pm_prices_total(step->prices))));
  pm_text_add_template(text, step, _("So remove {remove}."));
}

char *pm_notate_locked_cells(const PmStep *step) {
  const int count = pm_prices_total(step->prices);
  g_autofree char *cells = pm_notate_cells(pm_priced_cells(step));
  GString *notation = g_string_new(NULL);
  g_string_printf(notation, "%d cells %s; %d links", count, cells, count);
  for (int house = 0; house < step->rules->n_houses; house++) {
    g_autofree char *digits = pm_notate_digits(pm_prices_digits_at(step->prices, house, 1));
    g_autofree char *name = pm_notate_houses(step->rules, pm_house_bit(house));
    if (*digits)
      g_string_append_printf(notation, " %s%s", digits, name);
  }
  return g_string_free(notation, FALSE);
}

/* The sum needs every cell with a price to be filled, and every refund to be had. All the other
 * prices need only be paid at most once, which conflicts see to. */
void pm_add_priced_truths(const PmStep *step, const PmBoard *before, PmTruths *truths) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (step->prices->cells[cell] > 0)
      pm_truths_add(truths, cell);
  for (int house = 0; house < step->rules->n_houses; house++)
    for (int digit = 1; digit <= PM_DIGITS; digit++)
      if (step->prices->houses[house][digit - 1] < 0)
        pm_truths_add(truths, pm_house_constraint(house, digit));
}
