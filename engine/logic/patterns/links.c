#include "engine/logic/patterns/links.h"

#include <glib/gi18n-lib.h>

void pm_step_add_sequence(PmStep *step, const PmClaim *claims, int count) {
  PmBranch *branch = pm_step_add_branch(step, claims[0], claims[count - 1]);
  for (int i = 1; i < count; i++) {
    const PmLink link = {.from = claims[i - 1], .to = claims[i]};
    g_array_append_val(branch->links, link);
  }
  if (branch->start.on)
    branch->argument = PM_ARGUMENT_CASES;
  else if (pm_claim_equal(branch->start, branch->end))
    branch->argument = PM_ARGUMENT_CYCLE;
  branch->part = step->branches->len - 1;
  for (guint i = 0; i < step->branches->len; i++)
    g_array_index(step->branches, PmBranch, i).n_parts = step->branches->len;
}

static PmRole role_of(const PmStep *step, PmClaim claim) {
  int role = 0;
  while (role < PM_N_ROLES &&
         !pm_grid_has(&step->candidates[role], pm_cells_first(claim.cells), claim.digit))
    role++;
  return role;
}

static void add_claim(PmText *text, const PmStep *step, PmClaim claim, bool assumed) {
  /* By whether the claim is assumed, and then whether it is on. */
  static const char *const sentences[2][2] = {
      {N_("Then {digit} is not in {cells}."), N_("So {digit} is in {cells}.")},
      {N_("Suppose that {digit} is not in {cells}."), N_("Suppose that {digit} is in {cells}.")},
  };
  const PmRole role = role_of(step, claim);
  PM_TEXT_ADD(text, _(sentences[assumed][claim.on]),
              pm_phrase("digit", role, pm_name_digits(pm_digit_bit(claim.digit))),
              pm_phrase("cells", role, pm_notate_cells(claim.cells)));
}

void pm_write_sequence(const PmStep *step, guint index, PmText *text) {
  const PmBranch *branch = pm_step_branch(step, index);
  add_claim(text, step, branch->start, true);
  for (guint i = 0; i < branch->links->len; i++)
    add_claim(text, step, pm_branch_link(branch, i)->to, false);
}
