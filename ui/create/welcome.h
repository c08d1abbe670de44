/* What a first start shows: how a puzzle without givens works, and an easy one to try. */
#pragma once

#include <adwaita.h>

#define PM_TYPE_WELCOME (pm_welcome_get_type())
G_DECLARE_FINAL_TYPE(PmWelcome, pm_welcome, PM, WELCOME, AdwBin)
