/* What a page does for the window's own commands. Every method is optional. */
#pragma once

#include <gtk/gtk.h>

#include "engine/core/record.h"

#define PM_TYPE_PAGE (pm_page_get_type())
G_DECLARE_INTERFACE(PmPage, pm_page, PM, PAGE, GtkWidget)

enum {
  PM_UNDO = -1,
  PM_REDO = 1
};

struct _PmPageInterface {
  GTypeInterface parent;

  /* The puzzle that Copy, Export and Print act on, or NULL. */
  PmRecord *(*dup_record)(PmPage *page);

  /* Offers a puzzle that was pasted, dropped or opened. If the page declines, it is played. */
  bool (*take_record)(PmPage *page, const PmRecord *record);

  /* Turns to the page's own editor with a puzzle from another page. */
  void (*edit_record)(PmPage *page, const PmRecord *record);

  /* For a page that prints something other than one puzzle. False if there is nothing. */
  bool (*print)(PmPage *page);

  bool (*can_step)(PmPage *page, int direction);
  void (*step)(PmPage *page, int direction);
};

PmRecord *pm_page_dup_record(PmPage *page);
bool pm_page_take_record(PmPage *page, const PmRecord *record);
void pm_page_edit_record(PmPage *page, const PmRecord *record);
bool pm_page_print(PmPage *page);
bool pm_page_can_step(PmPage *page, int direction);
void pm_page_step(PmPage *page, int direction);

/* Emits "page-changed", which has the window ask again what the page can do. */
void pm_page_changed(PmPage *page);
