#pragma once

#include <adwaita.h>

#define PM_TYPE_LIBRARY_PAGE (pm_library_page_get_type())
G_DECLARE_FINAL_TYPE(PmLibraryPage, pm_library_page, PM, LIBRARY_PAGE, AdwBin)
