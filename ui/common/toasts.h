/* One toast at a time: a new one takes the place of the last, instead of queueing behind it. */
#pragma once

#include <adwaita.h>

/* Plain text that wraps, shown for as long as it takes to read. */
AdwToast *pm_toast_new(const char *text);

/* Takes the toast. */
void pm_toast_show(AdwToastOverlay *overlay, AdwToast *toast);

/* In place of adw_toast_dismiss(), which does not know of a toast that still waits its turn. */
void pm_toast_dismiss(AdwToast *toast);

/* For an overlay with no child that is itself laid over the pages by a GtkOverlay: it then keeps to
 * the foot of the panel beside or below the board, if one is on show. */
void pm_toasts_keep_off_board(AdwToastOverlay *overlay);
