/* A list model that only counts, for a view whose rows look up what is at their position. New
 * contents then cost no objects, and disturb neither the focus nor the scrolling. */
#pragma once

#include <gio/gio.h>

#define PM_TYPE_ROW_COUNT (pm_row_count_get_type())
G_DECLARE_FINAL_TYPE(PmRowCount, pm_row_count, PM, ROW_COUNT, GObject)

void pm_row_count_set(PmRowCount *self, guint count);
