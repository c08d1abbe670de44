/* What the Library page shares with the file that holds its commands. */
#pragma once

#include "ui/library/best-times.h"
#include "ui/library/deleter.h"
#include "ui/library/entry-list.h"
#include "ui/library/library-page.h"
#include "ui/library/listing.h"
#include "ui/library/sidebar.h"

struct _PmLibraryPage {
  AdwBin parent_instance;
  AdwLeaflet *leaflet;
  PmSidebar *sidebar;
  GtkWidget *content;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *buttons;
  GtkWidget *search_bar;
  GtkEditable *search;
  GtkWidget *filter_button;
  GtkStack *stack;
  PmEntryList *list;
  PmBestTimes *best_times;
  AdwStatusPage *empty;
  GtkActionBar *selection_bar;
  GtkLabel *selection_count;
  GtkWidget *entry_commands;
  GtkWidget *bin_commands;
  GMenu *level_menu;
  GMenu *export_menu;
  GMenu *export_submenu;

  PmSession *session;
  PmLibrary *library;
  PmRatings *ratings;
  PmListing *listing;
  PmDeleter *deleter;
  GSimpleActionGroup *actions;
  PmSection wanted; /* A collection to turn to once the catalogue has it. */
  GCancellable *exporting;
};

void pm_library_page_add_actions(PmLibraryPage *self);
void pm_library_page_update_actions(PmLibraryPage *self);
void pm_library_page_set_selecting(PmLibraryPage *self, bool selecting);

/* From the search entry and the filters. */
void pm_library_page_read_query(PmLibraryPage *self);
void pm_library_page_clear_query(PmLibraryPage *self);
