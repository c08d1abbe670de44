/* A scrolling list of entries, any number of them, from which some can be selected. It takes the
 * model "library".
 *
 * Signals:
 *   "activated"          (PmEntry *entry) by Enter or a double click, outside selection mode
 *   "current-changed"
 *   "dropped"            (PmEntry *dragged, PmEntry *target)
 *   "selection-changed"
 *   "scrolled" */
#pragma once

#include <adwaita.h>

#include "engine/library/entry.h"

#define PM_TYPE_ENTRY_LIST (pm_entry_list_get_type())
G_DECLARE_FINAL_TYPE(PmEntryList, pm_entry_list, PM, ENTRY_LIST, AdwBin)

/* Keeps a reference to the array. The scrolling and the focus stay where they are, and what is no
 * longer listed is no longer selected. The rows are drawn afresh, even for the same array. */
void pm_entry_list_set_entries(PmEntryList *self, GPtrArray *entries);
GPtrArray *pm_entry_list_get_entries(PmEntryList *self);

/* Also makes the first of the next entries the current one. */
void pm_entry_list_scroll_to_top(PmEntryList *self);

/* The row that was clicked or focused last; NULL only if there is none. Among new entries it is
 * the same game or puzzle, or else what has taken its position. */
PmEntry *pm_entry_list_get_current(PmEntryList *self);

/* Keeps it in view as it moves, until the player chooses another. */
void pm_entry_list_follow_current(PmEntryList *self);

void pm_entry_list_set_single_click(PmEntryList *self, bool activates);
void pm_entry_list_set_draggable(PmEntryList *self, bool draggable);

/* In selection mode, activating a row selects it, or with Shift all rows from the one selected
 * last. Leaving the mode clears the selection. */
void pm_entry_list_set_selecting(PmEntryList *self, bool selecting);
bool pm_entry_list_is_selecting(PmEntryList *self);

/* Selects all, or none if all are selected. */
void pm_entry_list_toggle_all(PmEntryList *self);
guint pm_entry_list_count_selected(PmEntryList *self);

/* New arrays, in the order shown. */
GPtrArray *pm_entry_list_dup_selected(PmEntryList *self);
GPtrArray *pm_entry_list_dup_in_view(PmEntryList *self);
