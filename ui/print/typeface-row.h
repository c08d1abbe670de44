/* The choice of a font family.
 *
 * Signals:
 *   "changed" */
#pragma once

#include <adwaita.h>

#define PM_TYPE_TYPEFACE_ROW (pm_typeface_row_get_type())
G_DECLARE_FINAL_TYPE(PmTypefaceRow, pm_typeface_row, PM, TYPEFACE_ROW, AdwActionRow)

/* NULL stands for the standard one, as does an empty name. */
const char *pm_typeface_row_get(PmTypefaceRow *self);
void pm_typeface_row_set(PmTypefaceRow *self, const char *family);
