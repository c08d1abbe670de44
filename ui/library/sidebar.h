/* The list of the library's sections.
 *
 * Signals: "selected" when the section changes, and "activated" when the player asks to go there.
 */
#pragma once

#include <adwaita.h>

#include "engine/library/catalogue.h"
#include "ui/library/section.h"

#define PM_TYPE_SIDEBAR (pm_sidebar_get_type())
G_DECLARE_FINAL_TYPE(PmSidebar, pm_sidebar, PM, SIDEBAR, AdwBin)

/* If the selected collection has gone, the first section is selected. */
void pm_sidebar_show(PmSidebar *self, const PmCatalogue *catalogue);

PmSection pm_sidebar_get_section(PmSidebar *self);

/* False if it is not listed. */
bool pm_sidebar_select(PmSidebar *self, const PmSection *section);
