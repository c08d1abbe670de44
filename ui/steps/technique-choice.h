/* Which techniques hints and solutions use. The preference lists those that are turned off, so
 * that one which a later release adds is on. */
#pragma once

#include <gtk/gtk.h>

#include "engine/logic/step.h"

/* In the "play" settings. */
#define PM_UNUSED_TECHNIQUES_KEY "unused-techniques"

PmTechniqueSet pm_chosen_techniques(void);

/* As pm_label_step(), with a remark if its technique is not among the chosen. */
char *pm_label_step_among(const PmStep *step, PmTechniqueSet chosen);

/* Opens the dialog over the widget's window. */
void pm_technique_choice_present(GtkWidget *widget);
