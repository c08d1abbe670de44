/* The second layer: lines without what forums, mail and browsers wrap them in, with lookahead. */
#pragma once

#include <string.h>

#include "engine/formats/decode.h"

/* The characters that stand for an empty cell. */
#define PM_BLANKS ".0*_-Xx"

typedef struct {
  gint64 number;
  PmDamage damage;
  bool bare;    /* Only digits and dots, as in a list of 729-character lines: quick to read. */
  bool garbled; /* It has U+FFFD, which stands for bytes that were no character. */
  char *raw;    /* As it was written, less invisible characters. */
  char *plain;  /* Without quoting and tags; look-alikes and box drawing turned into ASCII. */
  int indent;   /* So many spaces stand before `plain`, and may be read. */
} PmInputLine;

/* A parser says what it has understood, which becomes spaces in `plain`. Whatever is left when the
 * line is passed goes to leftovers.h. The first takes a part of `plain`, and the second of `raw`;
 * the last two make pointers into `plain` invalid. */
void pm_line_use(PmInputLine *line, const char *start, const char *end);
void pm_line_use_raw(PmInputLine *line, const char *start, const char *end);
void pm_line_use_all(PmInputLine *line);

typedef struct PmInputLines PmInputLines;

PmInputLines *pm_lines_new(GInputStream *stream, GCancellable *cancellable);
void pm_lines_free(PmInputLines *lines);

/* The line `ahead` lines on from the current one, or NULL past the end or after a failure. */
PmInputLine *pm_lines_peek(PmInputLines *lines, int ahead);

/* Makes one line of the first `count`, which have been peeked at. Its `raw` has their breaks. */
void pm_lines_join(PmInputLines *lines, int count);

/* Frees the current line. Parsers call pm_parser_pass(). */
void pm_lines_drop(PmInputLines *lines);

/* As pm_decoder_peek() and pm_decoder_skip(), for a current line that nothing has peeked at. The
 * second returns its number. */
const char *pm_lines_peek_unread(const PmInputLines *lines, gsize length);
gint64 pm_lines_skip_unread(PmInputLines *lines, gsize length);

/* Whether peeking at the current line may have to wait for the stream. */
bool pm_lines_may_wait(const PmInputLines *lines);

/* Whether the stream failed or the reading was cancelled. */
bool pm_lines_failed(PmInputLines *lines, GError **error);

gint64 pm_lines_bytes_read(const PmInputLines *lines);

static inline bool pm_is_digit(char character) {
  return character >= '1' && character <= '9';
}

static inline bool pm_is_one_of(char character, const char *set) {
  return character && strchr(set, character);
}

/* Digits and dots take the same branch, since they alternate unpredictably. */
static inline bool pm_is_cell(char character) {
  return (character >= '.' && character <= '9' && character != '/') ||
         pm_is_one_of(character, PM_BLANKS);
}

static inline const char *pm_skip_spaces(const char *text) {
  return text + strspn(text, " \t");
}
