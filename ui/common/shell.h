/* What the window does for the pages, which therefore need not know it or each other. */
#pragma once

#include <adwaita.h>

#include "engine/core/record.h"
#include "ui/common/toasts.h"

#define PM_TYPE_SHELL (pm_shell_get_type())
G_DECLARE_INTERFACE(PmShell, pm_shell, PM, SHELL, GtkWindow)

struct _PmShellInterface {
  GTypeInterface parent;
  void (*add_toast)(PmShell *shell, AdwToast *toast);
  void (*play)(PmShell *shell, const PmRecord *record);
  void (*edit)(PmShell *shell, const char *page, const PmRecord *record);
};

/* In all of these, `widget` is any widget of the window or of one of its dialogs. */

/* NULL once the widget has left its window, or the window has closed. */
PmShell *pm_shell_of(gpointer widget);

/* Plain text that wraps, shown for as long as it takes to read. It replaces the toast before. */
void pm_shell_say(gpointer widget, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* For a toast with a button: make it with pm_toast_new(), and hand it over here. */
void pm_shell_add_toast(gpointer widget, AdwToast *toast);

/* Starts a new game, and turns to the Play page. The game before it stays saved. */
void pm_shell_play(gpointer widget, const PmRecord *record);

/* Opens the puzzle in the editor of the page "create" or "layouts". Undo brings back what was
 * there. */
void pm_shell_edit(gpointer widget, const char *page, const PmRecord *record);

/* Whether keys belong to a text field just now. */
bool pm_shell_is_typing(gpointer widget);
