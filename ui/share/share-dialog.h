/* Sends one puzzle to a site or a program, which the user picks by name. */
#pragma once

#include "engine/core/record.h"

/* `widget` is any widget of the window. The record is copied. */
void pm_share_present(gpointer widget, const PmRecord *record);
