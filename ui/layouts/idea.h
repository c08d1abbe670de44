/* What a diagonal layout is, in pictures. Its buttons activate the page's actions, "layouts.*". */
#pragma once

#include <adwaita.h>

#define PM_TYPE_IDEA (pm_idea_get_type())
G_DECLARE_FINAL_TYPE(PmIdea, pm_idea, PM, IDEA, AdwBin)
