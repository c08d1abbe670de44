/* One toast at a time: a new one takes the place of the last, instead of queueing behind it. */
#pragma once

#include <adwaita.h>

/* Plain text that wraps, shown for as long as it takes to read. */
AdwToast *pm_toast_new(const char *text);

/* Takes the toast. */
void pm_toast_show(AdwToastOverlay *overlay, AdwToast *toast);

/* In place of adw_toast_dismiss(), which does not know of a toast that still waits its turn. */
void pm_toast_dismiss(AdwToast *toast);
