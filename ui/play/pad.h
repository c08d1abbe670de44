/* The on-screen digits, the tools and their options. Its buttons fire the actions of PmTools. */
#pragma once

#include "ui/play/tools.h"

#define PM_TYPE_PAD (pm_pad_get_type())
G_DECLARE_FINAL_TYPE(PmPad, pm_pad, PM, PAD, GtkBox)

void pm_pad_show_tool(PmPad *self, PmTool tool);

/* Two short rows instead of a square, for a phone. */
void pm_pad_set_compact(PmPad *self, bool compact);
