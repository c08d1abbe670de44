/* Reads puzzles from text in any known form, which it tells by content. */
#pragma once

#include <gio/gio.h>

#include "engine/core/record.h"

enum {
  PM_MAX_LINE_BYTES = 4 << 20,  /* Also of one JSON value or XML element. */
  PM_MAX_NESTING = 32,          /* In JSON and XML. */
  PM_MAX_READ_BYTES = 64 << 20, /* For pm_read_bytes(); a PmReader has no limit. */
  PM_MAX_READ_ITEMS = 200000,   /* Likewise. */
};

typedef enum {
  PM_ITEM_PUZZLE,
  PM_ITEM_NOTICE,  /* Something was repaired or passed over, and the user should know. */
  PM_ITEM_PROBLEM, /* Something could not be read. Reading goes on after it. */
} PmItemKind;

typedef struct {
  PmItemKind kind;
  gint64 line;      /* From 1; 0 when it concerns the whole input. */
  PmRecord *record; /* Of a puzzle. May be stolen. */
  char *message;    /* Of a notice or a problem: translated plain text, without the line. */
} PmItem;

void pm_item_free(PmItem *item);

/* The message with its line, such as "Line 9: Row 7 has 8 cells". */
char *pm_item_describe(const PmItem *item);

typedef struct PmReader PmReader;

/* `rules` are for puzzles whose text states none; their `rules_stated` is false. */
PmReader *pm_reader_new(GInputStream *stream, PmVariants rules, GCancellable *cancellable);
void pm_reader_free(PmReader *reader);

/* The next item, in constant memory. NULL at the end, with `error` set if the stream failed or the
 * reading was cancelled. Input without a puzzle yields at least one problem, unless it is blank. */
PmItem *pm_reader_next(PmReader *reader, GError **error);

/* How much of the stream has been taken, for progress. */
gint64 pm_reader_bytes_read(const PmReader *reader);

/* Everything in one text, such as the clipboard's. */
typedef struct {
  GPtrArray *records; /* PmRecord; never empty. */
  GPtrArray *remarks; /* PmItem: the notices and problems, in order. */
} PmReading;

/* Fails when there is no puzzle, with the first problem and its line as the message. */
PmReading *pm_read_bytes(GBytes *bytes, PmVariants rules, GCancellable *cancellable,
                         GError **error);
void pm_reading_free(PmReading *reading);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmItem, pm_item_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmReader, pm_reader_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmReading, pm_reading_free)
