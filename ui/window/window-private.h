/* What the window shares with the files that hold its commands. */
#pragma once

#include "ui/common/page.h"
#include "ui/editing/workspace.h"
#include "ui/learn/learn-page.h"
#include "ui/learn/learner.h"
#include "ui/library/library.h"
#include "ui/session/session.h"
#include "ui/window/window.h"

struct _PmWindow {
  AdwApplicationWindow parent_instance;
  AdwToastOverlay *toasts;
  AdwViewStack *pages;
  AdwSqueezer *switcher;
  AdwViewSwitcherBar *tab_bar;
  GtkWidget *history_buttons;
  GtkWidget *save_warning;
  GtkLabel *save_problem;
  GtkMenuButton *menu_button;
  GMenu *copy_menu;
  GMenu *export_menu;
  guint offered_forms; /* In those two: a bit for each writer. */

  PmSession *session;
  PmLibrary *library;
  PmRatings *ratings;
  PmWorkspace *workspace;
  PmLearner *learner;
  GSettings *settings;
  GCancellable *reading;
  GQueue requests; /* To open more, once the reading is done. */
  GCancellable *packing;
  GCancellable *picturing;
  enum {
    OPEN,
    WAITING_TO_CLOSE,
    ASKING,
    FREE_TO_CLOSE
  } closing;
};

PmPage *pm_window_get_page(PmWindow *self);

/* window-actions.c */
void pm_window_add_actions(PmWindow *self);
void pm_window_update_actions(PmWindow *self);

/* window-import.c */
void pm_window_free_request(gpointer data);
void pm_window_paste(PmWindow *self);
void pm_window_accept_drops(PmWindow *self);

/* window-export.c */
/* Lists the forms that would hold something of the record, which may be NULL. */
void pm_window_offer_forms(PmWindow *self, const PmRecord *record);
void pm_window_copy_as(PmWindow *self, const char *form);
void pm_window_export_as(PmWindow *self, const char *form);
void pm_window_save_copy(PmWindow *self);

/* window-pictures.c */
void pm_window_add_picture_actions(PmWindow *self);

/* window-saving.c */
void pm_window_watch_saving(PmWindow *self);
