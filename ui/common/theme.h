/* What the desktop asks of our own drawing. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

#include "ui/render/palette.h"

PmPalette pm_theme_palette(void);

/* Calls back with the widget when the palette changes, for as long as the widget lives. */
void pm_theme_watch(gpointer widget, GCallback callback);

/* False when the user has asked for reduced animation. */
bool pm_theme_animates(gpointer widget);
