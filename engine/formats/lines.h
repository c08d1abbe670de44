/* The second layer: lines without what forums, mail and browsers wrap them in, with lookahead. */
#pragma once

#include "engine/formats/decode.h"

/* The characters that stand for an empty cell. */
#define PM_BLANKS ".0*_-Xx"

typedef struct {
  gint64 number;
  PmDamage damage;
  char *raw;   /* As it was written, less invisible characters. */
  char *plain; /* Without quoting and tags; look-alikes and box drawing turned into ASCII. */
} PmInputLine;

typedef struct PmInputLines PmInputLines;

PmInputLines *pm_lines_new(GInputStream *stream, GCancellable *cancellable);
void pm_lines_free(PmInputLines *lines);

/* The line `ahead` lines on from the current one, or NULL past the end or after a failure. */
const PmInputLine *pm_lines_peek(PmInputLines *lines, int ahead);

/* Passes over lines that have been peeked at, and frees them. */
void pm_lines_skip(PmInputLines *lines, int count);

/* Whether the stream failed or the reading was cancelled. */
bool pm_lines_failed(PmInputLines *lines, GError **error);

gint64 pm_lines_bytes_read(const PmInputLines *lines);

static inline bool pm_is_digit(char character) {
  return character >= '1' && character <= '9';
}

static inline bool pm_is_one_of(char character, const char *set) {
  return character && strchr(set, character);
}

static inline bool pm_is_cell(char character) {
  return pm_is_digit(character) || character == '.' || pm_is_one_of(character, PM_BLANKS);
}

static inline const char *pm_skip_spaces(const char *text) {
  return text + strspn(text, " \t");
}
