/* What the Library page shares with the files that hold its listing and its commands. */
#pragma once

#include "engine/library/query.h"
#include "ui/library/best-times.h"
#include "ui/library/entry-list.h"
#include "ui/library/library-page.h"
#include "ui/library/library.h"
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
  GtkWidget *shelf_commands;
  GtkWidget *bin_commands;
  GMenu *level_menu;
  GMenu *export_menu;
  GMenu *export_submenu;

  PmLibrary *library;
  PmRatings *ratings;
  GSimpleActionGroup *actions;
  PmPlace place;
  PmPlace wanted; /* A collection to turn to once the catalogue has it. */

  PmQuery query;
  GPtrArray *source;    /* All the entries of the place; NULL while they are loaded. */
  guint64 source_stamp; /* Of the collection's file that they are from. */
  bool listed;          /* The list shows this place, and no longer the one before. */
  gint64 listed_at;     /* Monotonic. */
  GCancellable *loading;
  GCancellable *querying;
  GCancellable *packing;

  GPtrArray *doomed; /* Games to delete as soon as they are saved. */
  GPtrArray *undo;   /* What the last deletion put in the bin. */
};

/* library-listing.c */
void pm_library_page_turn_to(PmLibraryPage *self, const PmPlace *place);
void pm_library_page_fetch(PmLibraryPage *self);
void pm_library_page_run_query(PmLibraryPage *self);
void pm_library_page_show_state(PmLibraryPage *self);

/* NULL unless the place is a collection. */
PmEntry *pm_library_page_get_collection(PmLibraryPage *self);

/* library-actions.c */
void pm_library_page_add_actions(PmLibraryPage *self);
void pm_library_page_update_actions(PmLibraryPage *self);
void pm_library_page_clear_query(PmLibraryPage *self);
void pm_library_page_set_selecting(PmLibraryPage *self, bool selecting);

/* library-bin.c. These take the arrays. */
void pm_library_page_delete(PmLibraryPage *self, GPtrArray *entries);
void pm_library_page_restore(PmLibraryPage *self, GPtrArray *binned);
void pm_library_page_erase(PmLibraryPage *self, GPtrArray *binned);
void pm_library_page_delete_doomed(PmLibraryPage *self);

/* library-export.c */
void pm_library_page_fill_export_menu(PmLibraryPage *self);
void pm_library_page_export(PmLibraryPage *self, GPtrArray *entries, const char *form);
