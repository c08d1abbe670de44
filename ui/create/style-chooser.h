/* The styles side by side, each with a picture of one box. */
#pragma once

#include <adwaita.h>

#define PM_TYPE_STYLE_CHOOSER (pm_style_chooser_get_type())
G_DECLARE_FINAL_TYPE(PmStyleChooser, pm_style_chooser, PM, STYLE_CHOOSER, GtkBox)

/* Shows the style that the saved options come to, and changes the key "style". Choosing one that
 * the level is too low for raises the level. */
void pm_style_chooser_bind(PmStyleChooser *self, GSettings *settings);
