/* What a setter wants to know beyond the verdict: how many solutions there are, which clues clash,
 * and one view of their choice. Emits "changed" when its marks have. */
#pragma once

#include <adwaita.h>

#include "ui/render/scene.h"

#define PM_TYPE_FINDINGS (pm_findings_get_type())
G_DECLARE_FINAL_TYPE(PmFindings, pm_findings, PM, FINDINGS, GtkBox)

void pm_findings_show(PmFindings *self, const PmPuzzle *puzzle);

/* Makes the whole scene, if a step of the solving path is on show. */
bool pm_findings_compose_step(PmFindings *self, PmScene *scene);

/* Otherwise it adds to the puzzle's own scene. */
void pm_findings_mark(PmFindings *self, PmScene *scene);
