/* The words of a step: its sentence, its proof and its notation, under a bar that offers the
 * what-if and a copy for a forum. Its owner says which part is on show; PmStepView is one that does
 * so by itself.
 *
 * Properties: "title", a widget for the start of the bar; "fills", to take whatever height it is
 * given and scroll, where it would otherwise be as tall as its words or a page of its proof.
 * Emits "part-chosen" (int part) when the user picks a line, or changes the style of proof. */
#pragma once

#include <gtk/gtk.h>

#include "ui/render/shown-step.h"

#define PM_TYPE_STEP_TEXT (pm_step_text_get_type())
G_DECLARE_FINAL_TYPE(PmStepText, pm_step_text, PM, STEP_TEXT, GtkBox)

void pm_step_text_show_step(PmStepText *self, PmShownStep *shown, int part);

/* Any other words, in the sentence's place. `notation` may be NULL. */
void pm_step_text_show(PmStepText *self, const PmText *text, const char *notation);
void pm_step_text_show_plain(PmStepText *self, const char *text);

/* The user's choice, which is a preference that all such widgets share. */
PmProofStyle pm_chosen_proof_style(GSettings *play_settings);
PmProofStyle pm_step_text_get_style(PmStepText *self);

/* The words without the bar, for an owner that has keys of its own there. */
GtkWidget *pm_step_text_get_body(PmStepText *self);

/* These do nothing where the words on show have no what-if, or nothing to copy. */
void pm_step_text_toggle_what_if(PmStepText *self);
void pm_step_text_copy(PmStepText *self);
