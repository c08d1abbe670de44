/* A puzzle's verdict, rating and figures, with the buttons that play, copy, print and keep it. */
#pragma once

#include <adwaita.h>

#include "engine/core/record.h"
#include "ui/common/assessment.h"

#define PM_TYPE_RESULT_CARD (pm_result_card_get_type())
G_DECLARE_FINAL_TYPE(PmResultCard, pm_result_card, PM, RESULT_CARD, GtkBox)

/* Copies the record, and begins to assess it. NULL hides the card. */
void pm_result_card_show(PmResultCard *self, const PmRecord *record);

/* A copy of the record with the rating that was found, or NULL. */
PmRecord *pm_result_card_dup_record(PmResultCard *self);

PmAssessment *pm_result_card_get_assessment(PmResultCard *self);
