/* The puzzle in an editor: its state, its history, and the edit that is running on it.
 *
 *   "changed" (): the state is another
 *   "progressed" (): pm_puzzle_document_get_hardening() has news
 *   "produced" (): an edit has ended in a puzzle for the gallery
 *   "failed" (const char *message): an edit has failed, or found nothing to change
 *
 * The property "busy" says whether an edit is running. */
#pragma once

#include "ui/editing/edit-operations.h"

#define PM_TYPE_PUZZLE_DOCUMENT (pm_puzzle_document_get_type())
G_DECLARE_FINAL_TYPE(PmPuzzleDocument, pm_puzzle_document, PM, PUZZLE_DOCUMENT, GObject)

/* Valid until the next change. */
const PmEditState *pm_puzzle_document_get_state(PmPuzzleDocument *self);

/* Takes the state, and adds it to the history unless nothing would change; the result says which.
 * Whatever changes the state stops the running edit. */
bool pm_puzzle_document_commit(PmPuzzleDocument *self, PmEditState state);

/* The same, but it takes the place of the latest commit, so that a typed word is one step. */
void pm_puzzle_document_amend(PmPuzzleDocument *self, PmEditState state);

/* Takes the state that an earlier run left, as the start of the history. Edits that were made
 * before it arrived stay on top of it. */
void pm_puzzle_document_restore(PmPuzzleDocument *self, PmEditState state);

/* `direction` is -1 to undo, and 1 to redo. */
bool pm_puzzle_document_can_step(PmPuzzleDocument *self, int direction);
void pm_puzzle_document_step(PmPuzzleDocument *self, int direction);

/* Applies the edit in the background to `start`, or with NULL to the present state, and commits the
 * result. It replaces the running edit. */
void pm_puzzle_document_run(PmPuzzleDocument *self, const PmEdit *edit, const PmEditState *start);
void pm_puzzle_document_stop(PmPuzzleDocument *self);
bool pm_puzzle_document_is_busy(PmPuzzleDocument *self);

/* NULL unless a search for a harder puzzle is running, and has reported. */
const PmHardening *pm_puzzle_document_get_hardening(PmPuzzleDocument *self);
