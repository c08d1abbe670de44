/* The steps of a sequence, numbered or grouped by technique. Emits "chosen" (guint index). */
#pragma once

#include <adwaita.h>

#include "ui/play/solve/step-sequence.h"

#define PM_TYPE_STEP_LIST (pm_step_list_get_type())
G_DECLARE_FINAL_TYPE(PmStepList, pm_step_list, PM, STEP_LIST, AdwBin)

/* The sequence is borrowed, and may be NULL. */
void pm_step_list_load(PmStepList *self, PmStepSequence *sequence, bool grouped);

/* Selects a step's row and brings it into view, without emitting anything. */
void pm_step_list_select(PmStepList *self, guint index);
