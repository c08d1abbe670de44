/* The change that takes back the Library page's last one. */
#pragma once

#include "ui/common/page.h"
#include "ui/library/library.h"

typedef struct {
  PmPage *page;
  const PmLibraryChange *change; /* NULL if there is nothing to undo. */
  gpointer data;
} PmUndo;

/* Takes the data. With `text`, a toast says what was done and offers to undo it. */
void pm_undo_set(PmUndo *undo, const PmLibraryChange *change, gpointer data, const char *text);

/* Does not tell the page, which may be going. */
void pm_undo_clear(PmUndo *undo);

void pm_undo_run(PmUndo *undo, PmLibrary *library);
