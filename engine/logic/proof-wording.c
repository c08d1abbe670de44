#include "engine/logic/proof-wording.h"

#include <glib/gi18n-lib.h>

#include "engine/logic/chains/chain-wording.h"
#include "engine/logic/describe.h"

static const char *assumption_sentence(const PmBranch *branch) {
  if (branch->argument == PM_ARGUMENT_CASES || branch->argument == PM_ARGUMENT_EITHER_WAY)
    return branch->start.on ? _("Case {part} of {parts}: {digit} is in {cells}.")
                            : _("Case {part} of {parts}: {digit} is not in {cells}.");
  return branch->start.on ? _("Suppose that {digit} is in {cells}.")
                          : _("Suppose that {digit} is not in {cells}.");
}

static const char *off_sentence(const PmProofLine *line, const PmLink *link) {
  if (link->reason == PM_REASON_HIDDEN_PAIR)
    return _("{digit} is not in {cells}, as a hidden pair fills {other_cells}.");
  if (link->from.digit != link->to.digit)
    return pm_cells_count(line->cells) == 1
               ? _("{digit} is not in {cells}, as that cell holds {other_digit}.")
               : _("{digit} is not in {cells}, as {other_digit} is in {other_cells}.");
  if (pm_cells_count(link->from.cells) > 1)
    return line->houses
               ? _("{digit} is not in {cells}, as {houses} has it in one of {other_cells}.")
               : _("{digit} is not in {cells}, as it is in one of {other_cells}, which see it.");
  return line->houses ? _("{digit} is not in {cells}, as {houses} has it in {other_cells}.")
                      : _("{digit} is not in {cells}, as it is in {other_cells}, which sees it.");
}

static const char *on_sentence(const PmProofLine *line) {
  if (line->reason == PM_REASON_NAKED_PAIR)
    return _("{digit} is in one of {cells}, as those cells have only two digits left.");
  if (line->reason == PM_REASON_X_WING)
    return _("{digit} is in one of {cells}, as its places left in {houses} form an X-wing.");
  const bool group = pm_cells_count(line->claim.cells) > 1;
  if (line->houses)
    return group ? _("{digit} is in one of {cells}, its only places left in {houses}.")
                 : _("{digit} is in {cells}, its only place left in {houses}.");
  return _("{digit} is in {cells}, the only candidate left in that cell.");
}

static const char *sentence_of(const PmBranch *branch, const PmProofLine *line,
                               const PmLink *link) {
  if (line->kind == PM_LINE_ASSUMPTION)
    return assumption_sentence(branch);
  if (line->kind == PM_LINE_CLASH)
    return _("{digit} is both in {cells} and not in it, which is impossible.");
  if (line->kind == PM_LINE_EMPTY)
    return line->houses ? _("{digit} has no place left in {houses}, which is impossible.")
                        : _("No candidate is left in {cells}, which is impossible.");
  return line->claim.on || !link ? on_sentence(line) : off_sentence(line, link);
}

static PmRole role_of(PmClaim claim) {
  return claim.on ? PM_ROLE_FIRST : PM_ROLE_SECOND;
}

static PmText *word_conclusion(const PmStep *step, const PmProofLine *line) {
  if (!line->depth)
    return pm_step_sentence(step);
  PmText *text = pm_text_new();
  pm_write_argument(step, pm_step_branch(step, line->branch), text);
  PM_TEXT_ADD(text, _("Under the earlier assumptions, that rules out {candidates}."),
              pm_phrase("candidates", PM_ROLE_SECOND, pm_name_candidates(&line->removes)));
  return text;
}

static PmText *word_set_link(const PmStep *step, const PmLink *link) {
  const PmAlmostSet *set = &link->set;
  const bool hidden = link->reason == PM_REASON_ALMOST_HIDDEN;
  const PmCellSet cells =
      hidden ? pm_cells_minus(set->cells, pm_cells_of(set->lost_cell)) : set->cells;
  const PmDigits digits = hidden ? set->digits : set->digits & ~pm_digit_bit(link->from.digit);
  const char *sentence =
      hidden ? _("{digit} is not in {cells}: {other_digit} in {other_cells} keeps {set_digits} out "
                 "of {lost}, so in {houses} they fill {set_cells}.")
      : pm_cells_count(link->to.cells) > 1
          ? _("{digit} is in one of {cells}: {set_cells} have only {set_digits} left, and need "
              "them all.")
          : _("{digit} is in {cells}: {set_cells} have only {set_digits} left, and need them all.");
  PmText *text = pm_text_new();
  PM_TEXT_ADD(
      text, sentence,
      pm_phrase("digit", role_of(link->to), pm_name_digits(pm_digit_bit(link->to.digit))),
      pm_phrase("cells", role_of(link->to), pm_notate_cells(link->to.cells)),
      pm_phrase("other_digit", role_of(link->from), pm_name_digits(pm_digit_bit(link->from.digit))),
      pm_phrase("other_cells", role_of(link->from), pm_notate_cells(link->from.cells)),
      pm_phrase("lost", PM_ROLE_NONE, pm_notate_cells(pm_cells_of(set->lost_cell))),
      pm_phrase("set_digits", PM_ROLE_NONE, pm_name_digits(digits)),
      pm_phrase("set_cells", PM_ROLE_NONE, pm_notate_cells(cells)),
      pm_phrase("houses", PM_ROLE_NONE, pm_name_houses(step->rules, pm_house_bit(set->house))));
  return text;
}

PmText *pm_word_proof_line(const PmStep *step, const PmProofLine *line, const PmLink *link) {
  if (line->kind == PM_LINE_CONCLUSION)
    return word_conclusion(step, line);
  if (link && pm_cells_count(link->set.cells) > 1)
    return word_set_link(step, link);
  const PmBranch *branch = pm_step_branch(step, line->branch);
  const PmClaim other = link ? link->from : line->claim;
  const bool forcing = branch->n_parts > 1 || branch->depth > 0;
  const PmRole role =
      line->kind == PM_LINE_ASSUMPTION && forcing ? PM_ROLE_KEY : role_of(line->claim);
  PmText *text = pm_text_new();
  PM_TEXT_ADD(text, sentence_of(branch, line, link),
              pm_phrase("digit", role, pm_name_digits(pm_digit_bit(line->claim.digit))),
              pm_phrase("cells", role, pm_notate_cells(line->claim.cells)),
              pm_phrase("other_digit", role_of(other), pm_name_digits(pm_digit_bit(other.digit))),
              pm_phrase("other_cells", role_of(other), pm_notate_cells(other.cells)),
              pm_phrase("houses", PM_ROLE_NONE, pm_name_houses(step->rules, line->houses)),
              pm_phrase("part", PM_ROLE_NONE, g_strdup_printf("%d", branch->part + 1)),
              pm_phrase("parts", PM_ROLE_NONE, g_strdup_printf("%d", branch->n_parts)));
  return text;
}
