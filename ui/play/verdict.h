/* What the puzzle is: its title, its rules and whether it has one solution. Takes "session". */
#pragma once

#include <gtk/gtk.h>

#define PM_TYPE_VERDICT_BOX (pm_verdict_box_get_type())
G_DECLARE_FINAL_TYPE(PmVerdictBox, pm_verdict_box, PM, VERDICT_BOX, GtkBox)
