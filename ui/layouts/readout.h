/* The figures of the puzzle on the setter's board. */
#pragma once

#include <adwaita.h>

#include "ui/common/assessment.h"
#include "ui/layouts/survey.h"

#define PM_TYPE_READOUT (pm_readout_get_type())
G_DECLARE_FINAL_TYPE(PmReadout, pm_readout, PM, READOUT, AdwBin)

void pm_readout_show(PmReadout *self, const PmSurvey *survey, PmAssessment *assessment);
