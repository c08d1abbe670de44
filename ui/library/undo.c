#include "ui/library/undo.h"

#include <glib/gi18n.h>

#include "ui/library/notices.h"

static void on_accepted(gpointer window, gpointer page) {
  pm_page_step(page, PM_UNDO);
}

void pm_undo_clear(PmUndo *undo) {
  if (undo->change)
    undo->change->free_data(undo->data);
  undo->change = NULL;
}

void pm_undo_set(PmUndo *undo, const PmLibraryChange *change, gpointer data, const char *text) {
  pm_undo_clear(undo);
  undo->change = change;
  undo->data = data;
  pm_page_changed(undo->page);
  if (text)
    pm_offer(undo->page,
             &(PmOffer){text, _("_Undo"), on_accepted, g_object_ref(undo->page), g_object_unref});
}

void pm_undo_run(PmUndo *undo, PmLibrary *library) {
  pm_library_change(library, undo->page, g_steal_pointer(&undo->change), undo->data);
  pm_page_changed(undo->page);
}
