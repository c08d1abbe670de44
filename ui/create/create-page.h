/* One board, and beside it a mode to work in. Each mode is a PmPage, to which the window's commands
 * are passed on, and draws on the board while it is on screen. */
#pragma once

#include <adwaita.h>

#define PM_TYPE_CREATE_PAGE (pm_create_page_get_type())
G_DECLARE_FINAL_TYPE(PmCreatePage, pm_create_page, PM, CREATE_PAGE, AdwBin)
