#include "ui/play/dead-end-advice.h"

#include <glib/gi18n.h>

#include "ui/common/labels.h"

static void add_fault(PmText *text, const PmDeadEnd *end, const PmRules *rules) {
  static const char *const sentences[] = {
      [PM_DEAD_END_CLASH] = N_("The cells {where} cannot both hold {digit}."),
      [PM_DEAD_END_EMPTY_CELL] = N_("No candidate is left in {where}."),
      [PM_DEAD_END_NO_PLACE] = N_("No place is left for {digit} in {where}."),
  };
  PM_TEXT_ADD(text, _(sentences[end->kind]),
              pm_phrase("digit", PM_ROLE_REMOVE, pm_name_digits(pm_digit_bit(end->digit))),
              pm_phrase("where", PM_ROLE_REMOVE,
                        end->kind == PM_DEAD_END_NO_PLACE
                            ? pm_name_houses(rules, (PmHouseSet)1 << end->house)
                            : pm_name_cells(end->cells)));
}

static void add_cause(PmText *text, const PmDeadEnd *end) {
  const bool placed = end->placement >= 0;
  PM_TEXT_ADD(text,
              placed ? _("The last one, {last}, went when you placed {placement}.")
                     : _("You struck the last one, {last}."),
              pm_phrase("last", PM_ROLE_REMOVE, pm_label_candidate(end->last)),
              pm_phrase("placement", PM_ROLE_SECOND,
                        pm_label_candidate(placed ? end->placement : end->last)));
  pm_text_add(text, _("That move was wrong, or one before it."), NULL, 0);
}

PmAdvice *pm_advise_on_dead_end(const PmDeadEnd *end, const PmRules *rules) {
  if (!end->kind)
    return NULL;
  PmAdvice *advice =
      pm_advice_new(end->kind == PM_DEAD_END_CLASH ? _("Digits Clash") : _("Dead End"), NULL);
  add_fault(advice->text, end, rules);
  if (end->last >= 0) {
    add_cause(advice->text, end);
    advice->button = _("Go Back to Before the Mistake");
    advice->action = "play.go-back";
  }
  return advice;
}
