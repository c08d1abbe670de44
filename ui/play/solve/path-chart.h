/* A path's difficulty, a bar for each step. A click on one emits "chosen" (guint index). */
#pragma once

#include "ui/play/solve/step-sequence.h"

#define PM_TYPE_PATH_CHART (pm_path_chart_get_type())
G_DECLARE_FINAL_TYPE(PmPathChart, pm_path_chart, PM, PATH_CHART, GtkDrawingArea)

void pm_path_chart_show(PmPathChart *self, PmStepSequence *path, guint current);
