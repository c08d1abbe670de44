/* A counting argument with any prices: prices.h has the argument, and price-search.c finds it. */
#include "engine/logic/counting/counting.h"

#include <glib/gi18n-lib.h>

#include "engine/logic/counting/priced-step.h"

enum {
  LARGE_PRICES_RATING = 104,
  MOST_REMOVALS_NAMED = 12,
};

static char *name_number(int number) {
  return g_strdup_printf(number < 0 ? "−%d" : "%d", ABS(number));
}

static void write_sentence(const PmStep *step, PmText *text) {
  const int total = pm_prices_total(step->prices), slack = pm_prices_slack(step->prices);
  const int removals = pm_grid_count(&step->candidates[PM_ROLE_REMOVE]);
  PM_TEXT_ADD(text,
              _("Give the digits of each house the {prices}, and let a candidate cost its digit’s "
                "prices in the houses of its cell. A minus is a refund, and a blank is 0. Any "
                "solution pays each "
                "price once, so it costs {total} in all."),
              pm_phrase("prices", PM_ROLE_FIRST, g_strdup(_("prices shown"))),
              pm_phrase("total", PM_ROLE_NONE, name_number(total)));
  PM_TEXT_ADD(text,
              slack ? _("The {cheapest} of the cells, shown at their feet, add up to {least}. So "
                        "no cell can afford more than {slack} above its lowest cost.")
                    : _("The {cheapest} of the cells, shown at their feet, already add up to "
                        "{least}. So no cell can afford more than its lowest cost."),
              pm_phrase("cheapest", PM_ROLE_KEY, g_strdup(_("lowest costs"))),
              pm_phrase("least", PM_ROLE_NONE, name_number(total - slack)),
              pm_phrase("slack", PM_ROLE_NONE, name_number(slack)));
  if (removals <= MOST_REMOVALS_NAMED)
    pm_text_add_template(text, step, _("So remove {remove}."));
  else
    PM_TEXT_ADD(text,
                ngettext("Remove the {count} candidate that costs more.",
                         "Remove the {count} candidates that cost more.", removals),
                pm_phrase("count", PM_ROLE_REMOVE, name_number(removals)));
}

static PmCellSet write_look(const PmStep *step, PmText *text) {
  pm_text_add(text, _("Weigh what the shaded cells need against what their houses can give."), NULL,
              0);
  const PmCellSet cells = pm_priced_cells(step);
  return pm_cells_empty(cells) ? pm_cells_all() : cells;
}

/* "prices +1: 12r1 5c3; -1: 7b2; total 2; cells +1: r1c23; total 2". */
static char *write_notation(const PmStep *step) {
  const PmPrices *prices = step->prices;
  const int largest = pm_prices_largest(prices), total = pm_prices_total(prices);
  GString *notation = g_string_new("prices");
  g_autoptr(GString) of_cells = g_string_new(NULL);
  for (int price = largest; price >= -largest; price--) {
    g_autoptr(GString) of_houses = g_string_new(NULL);
    for (int house = 0; price && house < step->rules->n_houses; house++) {
      g_autofree char *digits = pm_notate_digits(pm_prices_digits_at(prices, house, price));
      g_autofree char *name = pm_notate_houses(step->rules, pm_house_bit(house));
      if (*digits)
        g_string_append_printf(of_houses, " %s%s", digits, name);
    }
    if (of_houses->len)
      g_string_append_printf(notation, " %+d:%s;", price, of_houses->str);
    g_autofree char *cells = pm_notate_cells(pm_prices_cells_at(prices, price));
    if (price && *cells)
      g_string_append_printf(of_cells, " %+d: %s;", price, cells);
  }
  g_string_append_printf(notation, " total %d; cells%s total %d", total, of_cells->str,
                         total - pm_prices_slack(prices));
  return g_string_free(notation, FALSE);
}

static const PmWording wording = {
    .write_sentence = write_sentence,
    .write_look = write_look,
    .write_notation = write_notation,
    .add_truths = pm_add_priced_truths,
};

void pm_find_counting(const PmBoard *board, int largest, PmStepCollector *collector) {
  const bool small = largest <= PM_SMALL_PRICE;
  PmStep step = {.technique = PM_TECHNIQUE_COUNTING,
                 .rating = small ? pm_technique_lowest_rating(PM_TECHNIQUE_COUNTING)
                                 : LARGE_PRICES_RATING,
                 .wording = &wording};
  PmPrices prices;
  if (pm_step_collector_wants(collector, step.technique, step.rating, 0) &&
      (!small || pm_has_small_prices(board)) &&
      pm_search_prices(board->rules, &board->grid, &prices, collector->limit) &&
      pm_prices_largest(&prices) <= largest && pm_step_set_prices(&step, board, &prices))
    pm_step_collector_offer(collector, &step, 0);
}
