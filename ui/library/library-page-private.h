/* What the Library page shares with the files that hold its commands. */
#pragma once

#include "ui/editing/workspace.h"
#include "ui/library/best-times.h"
#include "ui/library/deleter.h"
#include "ui/library/entry-list.h"
#include "ui/library/library-page.h"
#include "ui/library/listing.h"
#include "ui/library/preview.h"
#include "ui/library/sidebar.h"

struct _PmLibraryPage {
  AdwBin parent_instance;
  AdwLeaflet *leaflet;
  AdwLeaflet *panes; /* The content and the preview. */
  PmSidebar *sidebar;
  PmPreview *preview;
  GtkWidget *preview_separator;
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
  PmWorkspace *workspace;
  PmListing *listing;
  PmUndo undo;
  PmDeleter *deleter;
  GSimpleActionGroup *actions;
  PmSection wanted; /* A collection to turn to once the catalogue has it. */
  GCancellable *exporting;
  GCancellable *printing;
  GCancellable *generating;
};

void pm_library_page_add_actions(PmLibraryPage *self);
void pm_library_page_update_actions(PmLibraryPage *self);
void pm_library_page_set_selecting(PmLibraryPage *self, bool selecting);

/* The commands on the current row, and those that order a collection or replace its puzzles. */
void pm_library_page_add_entry_actions(PmLibraryPage *self);
void pm_library_page_update_entry_actions(PmLibraryPage *self);
void pm_library_page_add_order_actions(PmLibraryPage *self);
void pm_library_page_update_order_actions(PmLibraryPage *self);

/* Resumes a game, or starts a puzzle. */
void pm_library_page_play(PmLibraryPage *self, const PmEntry *entry);

/* Takes the entries, and moves them to the bin, or in the bin offers to erase them. */
void pm_library_page_delete(PmLibraryPage *self, GPtrArray *entries);

/* Moves a puzzle of the collection to the place of another. */
void pm_library_page_move(PmLibraryPage *self, PmEntry *puzzle, const PmEntry *target);

/* Whether the keyboard is in the list or the preview. */
bool pm_library_page_is_at_entry(PmLibraryPage *self);

/* From the search entry and the filters. */
void pm_library_page_read_query(PmLibraryPage *self);
void pm_library_page_clear_query(PmLibraryPage *self);
