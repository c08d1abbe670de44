#include "ui/play/checks.h"

#include <glib/gi18n.h>

#include "engine/game/drawn-chain.h"
#include "engine/game/review.h"
#include "ui/common/labels.h"

static PmAdvice *advise_on_differences(const PmValues solutions[2]) {
  const PmGrid first = pm_grid_from_values(&solutions[0]);
  const PmGrid second = pm_grid_from_values(&solutions[1]);
  PmAdvice *advice = pm_advice_new(_("Several Solutions"), NULL);
  advice->candidates[PM_ROLE_FIRST] = pm_grid_difference(&first, &second);
  advice->candidates[PM_ROLE_SECOND] = pm_grid_difference(&second, &first);
  advice->ink = PM_INK_THIRD;
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (first.cells[cell] != second.cells[cell])
      pm_cells_add(&advice->cells, cell);

  const int count = pm_cells_count(advice->cells);
  PM_TEXT_ADD(advice->text,
              ngettext("Two of the solutions differ in {count} cell. One uses the {first}, and the "
                       "other the {second}.",
                       "Two of the solutions differ in {count} cells. One uses the {first}, and "
                       "the other the {second}.",
                       count),
              pm_phrase("count", PM_ROLE_THIRD, g_strdup_printf("%d", count)),
              pm_phrase("first", PM_ROLE_FIRST, g_strdup(_("digits in discs"))),
              pm_phrase("second", PM_ROLE_SECOND, g_strdup(_("digits in squares"))));
  return advice;
}

PmAdvice *pm_advise_on_verdict(const PmOutcome *outcome) {
  if (outcome->verdict == PM_VERDICT_MULTIPLE)
    return advise_on_differences(outcome->solutions);
  if (outcome->verdict == PM_VERDICT_NONE)
    return pm_advice_new(_("No Solution"),
                         _("No way of filling the board keeps to this puzzle’s candidates and "
                           "rules. It may have been copied wrongly."));
  return pm_advice_new(_("Not Known Yet"),
                       _("The search for this puzzle’s solution has not finished. That says "
                         "nothing against the puzzle."));
}

PmAdvice *pm_advise_on_mistakes(const PmGame *game, const PmValues *solution) {
  const PmCellSet mistakes = pm_review_mistakes(&pm_game_state(game)->position, solution);
  const int count = pm_cells_count(mistakes);
  if (!count)
    return NULL;

  PmAdvice *advice =
      pm_advice_new(ngettext("There Is a Mistake", "There Are Mistakes", count), NULL);
  advice->cells = mistakes;
  advice->ink = PM_INK_ERROR;
  PM_TEXT_ADD(advice->text, _("A wrong digit is placed, or the right one struck, in {cells}."),
              pm_phrase("cells", PM_ROLE_REMOVE, pm_name_cells(mistakes)));
  advice->button =
      pm_review_last_sound_state(game, solution) >= 0 ? _("Go Back to Before It") : _("Restart");
  advice->action = "play.go-back";
  return advice;
}

PmAdvice *pm_advise_on_work(const PmGame *game, const PmOutcome *outcome) {
  if (outcome->verdict != PM_VERDICT_UNIQUE)
    return pm_advise_on_verdict(outcome);
  PmAdvice *mistakes = pm_advise_on_mistakes(game, &outcome->solutions[0]);
  return mistakes ? mistakes
                  : pm_advice_new(_("No Mistakes"),
                                  _("Every digit that you have placed or struck is right."));
}

static const char *name_fault(PmDrawnLink link, PmLinkStatus status) {
  if (status == PM_LINK_NOT_STRONG)
    return _("{from} and {to} could both be false, because they are not the last two of a "
             "cell or a house. Their link is only weak.");
  if (link.strong)
    return _("{from} and {to} could both be false. A strong link needs all the places of a digit "
             "in a house, or of two digits in a cell or an almost locked set.");
  return _("{from} and {to} could both be true. A weak link needs two digits of one cell, or "
           "places of one digit that all see each other.");
}

static char *name_node(PmDrawnNode node) {
  g_autofree char *cells = pm_notate_cells(node.cells);
  return g_strdup_printf("(%d)%s", node.digit, cells);
}

static PmAdvice *advise_on_broken_link(PmDrawnLink link, PmLinkStatus status) {
  PmAdvice *advice = pm_advice_new(_("A Link Does Not Hold"), NULL);
  advice->candidates[PM_ROLE_FIRST] = pm_drawn_node_grid(link.from);
  advice->candidates[PM_ROLE_SECOND] = pm_drawn_node_grid(link.to);
  PM_TEXT_ADD(advice->text, name_fault(link, status),
              pm_phrase("from", PM_ROLE_FIRST, name_node(link.from)),
              pm_phrase("to", PM_ROLE_SECOND, name_node(link.to)));
  return advice;
}

PmAdvice *pm_advise_on_chain(const PmGame *game) {
  const PmRules *rules = pm_puzzle_rules(pm_game_puzzle(game));
  const PmState *state = pm_game_state(game);
  const PmGrid open = pm_position_open_candidates(&state->position, pm_game_puzzle(game));
  int holding = 0;
  for (int i = 0; i < state->annotations->n_links; i++) {
    const PmLinkStatus status = pm_drawn_link_check(state->annotations->links[i], rules, &open);
    if (status == PM_LINK_UNRELATED || status == PM_LINK_NOT_STRONG)
      return advise_on_broken_link(state->annotations->links[i], status);
    holding += status == PM_LINK_HOLDS;
  }
  if (!holding)
    return pm_advice_new(_("No Links Yet"),
                         _("With the Link tool, choose one candidate after "
                           "another. Strong and weak links take turns. For a group, or "
                           "an end of an almost locked set, select its cells and type the digit."));

  const PmGrid proved = pm_drawn_chain_eliminations(state->annotations, rules, &open);
  PmAdvice *advice =
      pm_grid_count(&proved)
          ? pm_advice_new(_("The Chain Is Sound"), NULL)
          : pm_advice_new(_("Every Link Holds"),
                          _("They rule nothing out yet. A chain that starts and ends with a strong "
                            "link rules out whatever sees both of its ends."));
  advice->notation = pm_drawn_chain_notation(state->annotations, rules, &open);
  if (!pm_grid_count(&proved))
    return advice;
  advice->candidates[PM_ROLE_REMOVE] = proved;
  PM_TEXT_ADD(advice->text, _("It rules out {candidates}."),
              pm_phrase("candidates", PM_ROLE_REMOVE, pm_name_candidates(&proved)));
  advice->button = _("Strike Them");
  advice->action = "play.strike-proved";
  return advice;
}

PmAdvice *pm_advise_on_finish(const PmGame *game) {
  const char *sentence = game->hints
                             ? ngettext("You finished in {time}, with {hints} hint.",
                                        "You finished in {time}, with {hints} hints.", game->hints)
                             : _("You finished in {time}, with no hints at all.");
  PmAdvice *advice = pm_advice_new(_("Solved!"), NULL);
  PM_TEXT_ADD(advice->text, game->revealed ? _("Every digit is in its place.") : sentence,
              pm_phrase("time", PM_ROLE_PLACE, pm_label_duration(game->elapsed_ms)),
              pm_phrase("hints", PM_ROLE_NONE, g_strdup_printf("%d", game->hints)));
  advice->button = _("New Game");
  advice->action = "win.new";
  return advice;
}
