#pragma once

#include <gtk/gtk.h>

/* Adds a button for each digit, which activates `action` with it. */
void pm_digit_pad_fill(GtkBox *pad, const char *action);
