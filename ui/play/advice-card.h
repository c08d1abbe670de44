/* Shows one piece of advice at a time. Emits "changed" whenever the board should be drawn again. */
#pragma once

#include <adwaita.h>

#include "ui/play/advice.h"
#include "ui/steps/step-view.h"

#define PM_TYPE_ADVICE_CARD (pm_advice_card_get_type())
G_DECLARE_FINAL_TYPE(PmAdviceCard, pm_advice_card, PM, ADVICE_CARD, AdwBin)

/* Takes the advice, and emits "replaced". NULL hides the card. */
void pm_advice_card_show(PmAdviceCard *self, PmAdvice *advice);

const PmAdvice *pm_advice_card_get(PmAdviceCard *self);

/* It shows a proof, or the long argument of one of the hardest patterns. */
bool pm_advice_card_needs_panel(PmAdviceCard *self);
PmStepView *pm_advice_card_get_view(PmAdviceCard *self);

void pm_advice_card_add_to_scene(PmAdviceCard *self, PmScene *scene);
