/* What a setter wants to know beyond the verdict: where two solutions differ, which clues are
 * spare, and the sizes of the constraints. Emits "changed" when its marks have. */
#pragma once

#include <adwaita.h>

#include "engine/search/solve.h"
#include "ui/render/scene.h"

#define PM_TYPE_FINDINGS (pm_findings_get_type())
G_DECLARE_FINAL_TYPE(PmFindings, pm_findings, PM, FINDINGS, GtkBox)

/* Call it again when the outcome becomes known. */
void pm_findings_show(PmFindings *self, const PmPuzzle *puzzle, const PmOutcome *outcome,
                      bool counting);

void pm_findings_mark(PmFindings *self, PmScene *scene);
