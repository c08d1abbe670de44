/* Diagonal layouts: the idea, a board to explore them on, and an experiment. */
#pragma once

#include <adwaita.h>

#define PM_TYPE_LAYOUTS_PAGE (pm_layouts_page_get_type())
G_DECLARE_FINAL_TYPE(PmLayoutsPage, pm_layouts_page, PM, LAYOUTS_PAGE, AdwBin)
