/* The choice of what stands under a puzzle.
 *
 * Signals:
 *   "changed"  by the user */
#pragma once

#include <adwaita.h>

#include "ui/render/paper/print-settings.h"

#define PM_TYPE_CAPTION_ROW (pm_caption_row_get_type())
G_DECLARE_FINAL_TYPE(PmCaptionRow, pm_caption_row, PM, CAPTION_ROW, AdwExpanderRow)

PmCaption pm_caption_row_get(PmCaptionRow *self);
void pm_caption_row_set(PmCaptionRow *self, PmCaption caption);
