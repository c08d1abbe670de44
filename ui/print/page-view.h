/* A widget that shows a page of a booklet as a sheet of paper, with that which faces it in a book.
 * A worker thread draws it. */
#pragma once

#include <gtk/gtk.h>

#include "ui/render/paper/booklet.h"

#define PM_TYPE_PAGE_VIEW (pm_page_view_get_type())
G_DECLARE_FINAL_TYPE(PmPageView, pm_page_view, PM, PAGE_VIEW, GtkWidget)

void pm_page_view_show(PmPageView *self, PmBooklet *booklet, int page);
