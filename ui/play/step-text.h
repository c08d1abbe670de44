/* The words of a step: its sentence, that of the branch on show, and its notation. */
#pragma once

#include <gtk/gtk.h>

#include "engine/logic/text.h"

#define PM_TYPE_STEP_TEXT (pm_step_text_get_type())
G_DECLARE_FINAL_TYPE(PmStepText, pm_step_text, PM, STEP_TEXT, GtkBox)

void pm_step_text_show_step(PmStepText *self, const PmStep *step, int part);

/* Any other words, in the sentence's place. */
void pm_step_text_show(PmStepText *self, const PmText *text);
void pm_step_text_show_plain(PmStepText *self, const char *text);
