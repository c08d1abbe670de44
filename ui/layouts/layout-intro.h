/* What a diagonal layout is, in pictures. Its buttons activate the page's actions, "layouts.*". */
#pragma once

#include <adwaita.h>

#define PM_TYPE_LAYOUT_INTRO (pm_layout_intro_get_type())
G_DECLARE_FINAL_TYPE(PmLayoutIntro, pm_layout_intro, PM, LAYOUT_INTRO, AdwBin)
