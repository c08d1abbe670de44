/* The histogram and the figures of one kind of layout. Its button activates "experiment.hardest"
 * with the kind. */
#pragma once

#include <adwaita.h>

#include "engine/generate/layout-comparison.h"

#define PM_TYPE_SAMPLE_CARD (pm_sample_card_get_type())
G_DECLARE_FINAL_TYPE(PmSampleCard, pm_sample_card, PM, SAMPLE_CARD, AdwBin)

PmSampleCard *pm_sample_card_new(PmLayoutKind kind);

/* The histogram reaches up to `scale`, so that cards side by side can be compared. */
void pm_sample_card_show(PmSampleCard *self, const PmLayoutSummary *summary, int threshold,
                         guint64 scale);
guint64 pm_sample_card_tallest_bar(const PmLayoutSummary *summary);
