/* What a list shows of one entry. */
#pragma once

#include <gtk/gtk.h>

#include "ui/library/library.h"

#define PM_TYPE_ENTRY_ROW (pm_entry_row_get_type())
G_DECLARE_FINAL_TYPE(PmEntryRow, pm_entry_row, PM, ENTRY_ROW, GtkBox)

/* It also labels its parent, the list's own row, for screen readers. */
void pm_entry_row_show(PmEntryRow *self, PmLibrary *library, const PmEntry *entry, bool selecting,
                       bool selected);
