/* The generators' options as a list of rows. It shows those that the chosen method has. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

#define PM_TYPE_OPTIONS_FORM (pm_options_form_get_type())
G_DECLARE_FINAL_TYPE(PmOptionsForm, pm_options_form, PM, OPTIONS_FORM, AdwBin)

/* Shows and changes saved options. A form for players leaves out the level,
 * which they choose elsewhere, and what only setters want. */
void pm_options_form_bind(PmOptionsForm *self, GSettings *settings, bool for_players);
