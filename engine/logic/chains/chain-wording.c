#include "engine/logic/chains/chain-wording.h"

#include <glib/gi18n-lib.h>

/* What a sentence may name besides its claim. */
typedef struct {
  PmRole role;
  PmHouseSet houses;
  PmClaim other;
} Setting;

static PmRole role_of(PmClaim claim) {
  return claim.on ? PM_ROLE_FIRST : PM_ROLE_SECOND;
}

static char *name_digit(PmClaim claim) {
  return pm_name_digits(pm_digit_bit(claim.digit));
}

static void say(PmText *text, const PmStep *step, const char *sentence, PmClaim claim,
                Setting setting) {
  PM_TEXT_ADD(
      text, sentence, pm_phrase("digit", setting.role, name_digit(claim)),
      pm_phrase("cells", setting.role, pm_notate_cells(claim.cells)),
      pm_phrase("other_digit", role_of(setting.other), name_digit(setting.other)),
      pm_phrase("other_cells", role_of(setting.other), pm_notate_cells(setting.other.cells)),
      pm_phrase("houses", PM_ROLE_NONE, pm_name_houses(step->rules, setting.houses)));
}

static const char *weak_sentence(const PmLink *link) {
  if (link->reason == PM_REASON_NESTED)
    return _("With that much gone, a nested chain rules out {digit} in {cells}.");
  if (link->reason == PM_REASON_HIDDEN_PAIR)
    return _("That is a hidden pair, which leaves no room for {digit} in {cells}.");
  if (link->reason == PM_REASON_ALMOST_HIDDEN)
    return _("That leaves a hidden set in {houses}, with no room for {digit} in {cells}.");
  return _("Then {digit} is not in {cells}.");
}

static const char *strong_sentence(const PmLink *link) {
  if (link->reason == PM_REASON_NAKED_PAIR)
    return _("So {cells} are a naked pair, and one of them holds {digit}.");
  if (link->reason == PM_REASON_X_WING)
    return _("So there is an X-wing in {houses}, and {digit} is in one of {cells}.");
  if (link->reason == PM_REASON_ALMOST_LOCKED)
    return _("That locks a set in {houses}, so {digit} must be in {cells}.");
  if (pm_cells_count(link->to.cells) > 1)
    return _("So in {houses}, {digit} must be in one of {cells}.");
  return link->houses ? _("So in {houses}, {digit} must be in {cells}.")
                      : _("So only {digit} is left in {cells}.");
}

static void say_links(PmText *text, const PmStep *step, const PmBranch *branch) {
  const char *opening = branch->start.on ? _("Suppose that {digit} is in {cells}.")
                                         : _("Suppose that {digit} is not in {cells}.");
  const bool forcing = branch->n_parts > 1 || branch->depth > 0;
  say(text, step, opening, branch->start,
      (Setting){forcing ? PM_ROLE_KEY : role_of(branch->start)});
  for (guint i = 0; i < branch->links->len; i++) {
    const PmLink *link = pm_branch_link(branch, i);
    if (pm_branch_link_completes(branch, i))
      say(text, step, link->to.on ? strong_sentence(link) : weak_sentence(link), link->to,
          (Setting){role_of(link->to),
                    link->set.digits ? pm_house_bit(link->set.house) : link->houses});
  }
}

static void say_chain(PmText *text, const PmStep *step, const PmBranch *branch) {
  const bool returns = branch->start.digit == branch->end.digit &&
                       pm_cells_equal(branch->start.cells, branch->end.cells);
  say(text, step,
      returns ? _("If {digit} were not in {cells}, the chain would lead round and put it there "
                  "after all.")
              : _("Either {digit} is in {cells}, or else the chain puts {other_digit} in "
                  "{other_cells}. A candidate that clashes with both cannot be true."),
      branch->start, (Setting){PM_ROLE_SECOND, .other = branch->end});
}

static void say_cycle(PmText *text, const PmStep *step, const PmBranch *branch) {
  say(text, step,
      _("The chain from {digit} in {cells} closes into a loop, so its candidates are true and "
        "false by turns, one way round or the other. Whatever sees one of each kind is false."),
      branch->start, (Setting){PM_ROLE_SECOND});
  for (guint i = 0; i < branch->links->len; i++) {
    const PmLink *link = pm_branch_link(branch, i);
    if (link->reason != PM_REASON_ALMOST_LOCKED)
      continue;
    const PmDigits linking = pm_digit_bit(link->from.digit) | pm_digit_bit(link->to.digit);
    PM_TEXT_ADD(text, _("Either way, the set {cells} holds {digits}."),
                pm_phrase("cells", PM_ROLE_NONE, pm_notate_cells(link->set.cells)),
                pm_phrase("digits", PM_ROLE_NONE, pm_name_digits(link->set.digits & ~linking)));
  }
}

static const char *forcing_sentence(const PmBranch *branch) {
  const bool on = branch->end.on;
  if (branch->argument == PM_ARGUMENT_CONTRADICTION)
    return branch->start.on ? _("If {digit} were in {cells}, then {other_digit} would have to be "
                                "in {other_cells}, and could not be.")
                            : _("If {digit} were not in {cells}, then {other_digit} would have to "
                                "be in {other_cells}, and could not be.");
  if (branch->argument == PM_ARGUMENT_EITHER_WAY)
    return on ? _("Whether or not {digit} is in {cells}, a chain puts {other_digit} in "
                  "{other_cells}.")
              : _("Whether or not {digit} is in {cells}, a chain rules out {other_digit} in "
                  "{other_cells}.");
  if (branch->houses)
    return on ? _("Wherever {digit} goes in {houses}, a chain puts {other_digit} in {other_cells}.")
              : _("Wherever {digit} goes in {houses}, a chain rules out {other_digit} in "
                  "{other_cells}.");
  return on ? _("Whichever digit goes in {cells}, a chain puts {other_digit} in {other_cells}.")
            : _("Whichever digit goes in {cells}, a chain rules out {other_digit} in "
                "{other_cells}.");
}

/* Where a contradiction is a cell or a house that runs empty: the link to its last member. */
static const PmLink *emptying_link(const PmBranch *first) {
  if (first->argument != PM_ARGUMENT_CONTRADICTION)
    return NULL;
  const PmBranch *branch = first;
  while (!branch->end.on || branch->depth != first->depth)
    branch++;
  const guint count = branch->links->len;
  const PmLink *link = count ? pm_branch_link(branch, count - 1) : NULL;
  return link && link->reason == PM_REASON_RULES ? link : NULL;
}

static const char *emptying_sentence(const PmBranch *branch, const PmLink *link) {
  if (link->houses)
    return branch->start.on ? _("If {digit} were in {cells}, {other_digit} would have no place "
                                "left in {houses}.")
                            : _("If {digit} were not in {cells}, {other_digit} would have no place "
                                "left in {houses}.");
  return branch->start.on
             ? _("If {digit} were in {cells}, no candidate would be left in {other_cells}.")
             : _("If {digit} were not in {cells}, no candidate would be left in {other_cells}.");
}

void pm_write_argument(const PmStep *step, const PmBranch *branch, PmText *text) {
  const PmLink *emptying = emptying_link(branch);
  if (emptying)
    say(text, step, emptying_sentence(branch, emptying), branch->start,
        (Setting){PM_ROLE_KEY, emptying->houses, emptying->to});
  else if (branch->argument == PM_ARGUMENT_CHAIN)
    say_chain(text, step, branch);
  else if (branch->argument == PM_ARGUMENT_CYCLE)
    say_cycle(text, step, branch);
  else
    say(text, step, forcing_sentence(branch), branch->start,
        (Setting){PM_ROLE_KEY, branch->houses, branch->end});
}

static void say_conclusion(PmText *text, const PmStep *step) {
  pm_text_add_template(text, step,
                       pm_step_digits(step, PM_ROLE_PLACE) ? _("So place {place}.")
                                                           : _("So remove {remove}."));
}

static void write_sentence(const PmStep *step, PmText *text) {
  pm_write_argument(step, pm_step_branch(step, 0), text);
  say_conclusion(text, step);
}

static void write_branch(const PmStep *step, guint index, PmText *text) {
  const PmBranch *branch = pm_step_branch(step, index);
  if (branch->depth > 0 && branch->part == 0)
    PM_TEXT_ADD(text,
                _("This nested chain starts from what the branch around it has left, and rules "
                  "out {candidates}."),
                pm_phrase("candidates", PM_ROLE_NONE, pm_name_candidates(&branch->rules_out)));
  say_links(text, step, branch);
  if (branch->part + 1 < branch->n_parts)
    return;
  if (branch->argument == PM_ARGUMENT_CONTRADICTION)
    pm_text_add(text, _("That contradicts the other branch, so the assumption was wrong."), NULL,
                0);
  else if (branch->n_parts > 1)
    pm_text_add(text, _("Every case ends in the same way, and one of them is true."), NULL, 0);
}

static PmCellSet write_look(const PmStep *step, PmText *text) {
  const PmBranch *branch = pm_step_branch(step, 0);
  const char *sentence = _("Follow strong and weak links by turns, starting from {digit} in "
                           "{cells}.");
  if (branch->houses)
    sentence = _("Try each place for {digit} in {houses}, and compare where they lead.");
  else if (branch->argument == PM_ARGUMENT_CASES)
    sentence = _("Try each candidate of {cells}, and compare where they lead.");
  else if (branch->argument == PM_ARGUMENT_EITHER_WAY)
    sentence = _("Try {cells} with {digit} and without, and compare where they lead.");
  else if (branch->argument == PM_ARGUMENT_CONTRADICTION)
    sentence = _("Test the candidates of {cells}, and look for a contradiction.");
  say(text, step, sentence, branch->start, (Setting){PM_ROLE_NONE, branch->houses});
  return branch->houses ? step->rules->houses[pm_next_bit(branch->houses, -1)].set
                        : branch->start.cells;
}

const PmWording pm_chain_wording = {
    .write_sentence = write_sentence,
    .write_look = write_look,
    .write_notation = pm_notate_chain,
    .write_branch = write_branch,
};
