/* The quoting of CSV (RFC 4180), for all that write or read it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Appends the fields with commas between them, and a line feed. NULL is an empty field. One that a
 * spreadsheet would run as a formula gets an apostrophe before it. */
void pm_csv_append_row(GString *text, const char *const *fields, gsize count);

/* The fields of one row, without their quotes, that apostrophe or the spaces around them. */
GStrv pm_csv_split(const char *row, char separator);

/* Whether the text ends inside a quoted field, which then goes on after a line break. */
bool pm_csv_ends_in_quotes(const char *text, char separator);
