#include "ui/common/theme.h"

PmPalette pm_theme_palette(void) {
  AdwStyleManager *style = adw_style_manager_get_default();
  const bool dark = adw_style_manager_get_dark(style);
  if (adw_style_manager_get_high_contrast(style))
    return dark ? PM_PALETTE_DARK_CONTRAST : PM_PALETTE_LIGHT_CONTRAST;
  return dark ? PM_PALETTE_DARK : PM_PALETTE_LIGHT;
}

void pm_theme_watch(gpointer widget, GCallback callback) {
  AdwStyleManager *style = adw_style_manager_get_default();
  g_signal_connect_object(style, "notify::dark", callback, widget, G_CONNECT_SWAPPED);
  g_signal_connect_object(style, "notify::high-contrast", callback, widget, G_CONNECT_SWAPPED);
}

bool pm_theme_animates(gpointer widget) {
  return adw_get_enable_animations(widget);
}
