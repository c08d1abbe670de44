#pragma once

#include <adwaita.h>

#define PM_TYPE_PLAY_PAGE (pm_play_page_get_type())
G_DECLARE_FINAL_TYPE(PmPlayPage, pm_play_page, PM, PLAY_PAGE, AdwBin)
