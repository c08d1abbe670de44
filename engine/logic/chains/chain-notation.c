/* A chain is written as (5)r1c2 = (5-3)r1c7 = (3)r4c7, with = for a strong link and - for a weak.
 * A forcing branch is its assumption and what that turns on, as in r1c2=5 -> r4c7=3 -> r4c1<>3,
 * with each nested argument in brackets after it. */
#include "engine/logic/chains/chain-wording.h"

static char sign_of(const PmLink *link) {
  return link->to.on ? '=' : '-';
}

static void close_term(GString *notation, PmCellSet cells) {
  g_autofree char *where = pm_notate_cells(cells);
  g_string_append_printf(notation, ")%s", where);
}

/* The cells to write for the claim before link `index`. Both ends of a link within an almost locked
 * set take all of its cells, as in (1=5)r1c234. */
static PmCellSet cells_before(const PmBranch *branch, guint index) {
  for (guint i = MAX(index, 1) - 1; i <= index && i < branch->links->len; i++)
    if (pm_branch_link(branch, i)->reason == PM_REASON_ALMOST_LOCKED)
      return pm_branch_link(branch, i)->set.cells;
  return index ? pm_branch_link(branch, index - 1)->to.cells : branch->start.cells;
}

static void append_hidden_set(GString *notation, const PmAlmostSet *set) {
  const PmCellSet lost_cell = pm_cells_of(set->lost_cell);
  g_autofree char *digits = pm_notate_digits(set->digits);
  g_autofree char *lost = pm_notate_cells(lost_cell);
  g_autofree char *filled = pm_notate_cells(pm_cells_minus(set->cells, lost_cell));
  g_string_append_printf(notation, " - (%s)%s = (%s)%s", digits, lost, digits, filled);
}

static void append_eureka(GString *notation, const PmBranch *branch) {
  const bool cycle = branch->argument == PM_ARGUMENT_CYCLE;
  PmCellSet last = cells_before(branch, 0);
  g_string_append_printf(notation, "(%d", branch->start.digit);
  for (guint i = 0; i + cycle < branch->links->len; i++) {
    const PmLink *link = pm_branch_link(branch, i);
    const PmCellSet cells = cells_before(branch, i + 1);
    if (pm_cells_equal(cells, last)) {
      g_string_append_printf(notation, "%c%d", sign_of(link), link->to.digit);
    } else {
      close_term(notation, last);
      if (link->reason == PM_REASON_ALMOST_HIDDEN)
        append_hidden_set(notation, &link->set);
      g_string_append_printf(notation, " %c (%d", sign_of(link), link->to.digit);
    }
    last = cells;
  }
  close_term(notation, last);
  if (cycle)
    g_string_append(notation, " - loop");
}

static void append_claim(GString *notation, const char *before, PmClaim claim) {
  g_autofree char *cells = pm_notate_cells(claim.cells);
  g_string_append_printf(notation, "%s%s%s%d", before, cells, claim.on ? "=" : "<>", claim.digit);
}

static void append_implications(GString *notation, const PmBranch *branch) {
  append_claim(notation, "", branch->start);
  for (guint i = 0; i < branch->links->len; i++) {
    const PmLink *link = pm_branch_link(branch, i);
    if (pm_branch_link_completes(branch, i) &&
        (link->to.on || link->reason == PM_REASON_NESTED || i + 1 == branch->links->len))
      append_claim(notation, " -> ", link->to);
  }
}

char *pm_notate_chain(const PmStep *step) {
  GString *notation = g_string_new(NULL);
  int depth = 0;
  for (guint i = 0; i < step->branches->len; i++) {
    const PmBranch *branch = pm_step_branch(step, i);
    const bool opens = branch->depth > 0 && branch->part == 0;
    for (; depth > branch->depth - opens; depth--)
      g_string_append_c(notation, ']');
    g_string_append(notation, opens ? " [" : i ? " || " : "");
    depth = branch->depth;
    if (branch->argument == PM_ARGUMENT_CHAIN || branch->argument == PM_ARGUMENT_CYCLE)
      append_eureka(notation, branch);
    else
      append_implications(notation, branch);
  }
  for (; depth > 0; depth--)
    g_string_append_c(notation, ']');
  return g_string_free(notation, FALSE);
}
