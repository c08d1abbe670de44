/* A puzzle as one line of a collection's file. docs/library.md describes the fields. */
#pragma once

#include "engine/core/record.h"

#define PM_COLLECTION_FORMAT "pencilmark-collection"

enum {
  PM_COLLECTION_VERSION = 2,
};

/* Appends a tab and the text, which may be NULL. */
void pm_stored_text_write(GString *line, const char *text);

/* An empty field gives NULL. */
bool pm_stored_text_read(const char *field, char **text);

/* The first version of the format that can hold the record. */
int pm_stored_row_version(const PmRecord *record);

void pm_stored_row_write(GString *text, guint number, const PmRecord *record);

/* NULL if the line, which has no line end, is not a sound row. */
PmRecord *pm_stored_row_read(const char *line, guint *number);

/* The same for a row from elsewhere, which is held to the rules of any other text. */
PmRecord *pm_stored_row_import(const char *line, guint *number);
