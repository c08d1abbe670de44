/* The on-screen digits, the tools and their options. Its buttons fire the actions of PmTools. */
#pragma once

#include "ui/play/tools.h"

#define PM_TYPE_PAD (pm_pad_get_type())
G_DECLARE_FINAL_TYPE(PmPad, pm_pad, PM, PAD, GtkBox)

void pm_pad_show(PmPad *self, PmTool tool, const PmHighlights *highlights);

/* One row of digits and one of tools, for a phone. */
void pm_pad_set_compact(PmPad *self, bool compact);

/* Without the tools and their options, the digits alone are left. */
void pm_pad_show_tools(PmPad *self, bool shown);
