#include "engine/logic/direct.h"

#include <glib/gi18n-lib.h>

#include "engine/logic/wording.h"

static const PmWording intersection_wording = {
    .sentence = N_("In {first_houses}, every place for {first_digits} lies in {second_houses}, so "
                   "remove {remove}. That leaves {place_cells} as the only place for "
                   "{place_digits} in {third_houses}."),
    .look = N_("Look at where {first_digits} can go in {first_houses}, and at what that means for "
               "the houses nearby."),
    .notation = "({first_digits}) {first_houses} / {second_houses}, then {third_houses}",
    .look_houses = PM_ROLE_BIT(FIRST),
};

static const PmWording subset_wording = {
    .sentence = N_("In {first_houses}, the digits {first_digits} can go only in {first_cells}, so "
                   "remove {remove}. That leaves {place_cells} as the only place for "
                   "{place_digits} in {first_houses}."),
    .look = N_("Look in {first_houses} for digits that fill some cells between them, and at what "
               "is left for the others."),
    .notation = "({first_digits}){first_cells} in {first_houses}",
    .look_houses = PM_ROLE_BIT(FIRST),
};

void pm_step_add_direct_removals(PmStep *step, const PmBoard *before) {
  const PmCellSet cells = pm_step_cells(step, PM_ROLE_FIRST);
  const PmDigits digits = pm_step_digits(step, PM_ROLE_FIRST);
  switch (step->technique) {
  case PM_TECHNIQUE_DIRECT_POINTING:
  case PM_TECHNIQUE_DIRECT_CLAIMING: {
    const PmHouse *cover = &step->rules->houses[pm_next_bit(step->houses[PM_ROLE_SECOND], -1)];
    pm_step_mark(step, PM_ROLE_REMOVE, &before->grid, pm_cells_minus(cover->set, cells), digits);
    step->wording = &intersection_wording;
    break;
  }
  case PM_TECHNIQUE_DIRECT_HIDDEN_PAIR:
  case PM_TECHNIQUE_DIRECT_HIDDEN_TRIPLE:
    pm_step_mark(step, PM_ROLE_REMOVE, &before->grid, cells, PM_ALL_DIGITS & ~digits);
    step->wording = &subset_wording;
    break;
  default:
    return;
  }
  step->candidates[PM_ROLE_KEY] = (PmGrid){0};
}
