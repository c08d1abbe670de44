/* The first layer of reading: bytes, with any line ends, to UTF-8 lines. The encoding is UTF-8
 * unless a byte-order mark names another. It is never guessed, as a guess fails on text that is
 * mostly digits. Bytes that are not valid in it become U+FFFD. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef enum {
  PM_DAMAGE_NONE,
  PM_DAMAGE_TOO_LONG,
  PM_DAMAGE_NOT_TEXT,
} PmDamage;

typedef struct PmDecoder PmDecoder;

PmDecoder *pm_decoder_new(GInputStream *stream, GCancellable *cancellable);
void pm_decoder_free(PmDecoder *decoder);

/* The next line, which is empty if it is damaged, unless it is too long and may be part of a saved
 * game. NULL at the end or on failure. It never waits
 * for bytes beyond the line's end, so that another program can talk to us through a pipe. */
char *pm_decoder_next(PmDecoder *decoder, PmDamage *damage, GError **error);

/* Whether the next line has yet to come from the stream. */
bool pm_decoder_may_wait(const PmDecoder *decoder);

gint64 pm_decoder_bytes_read(const PmDecoder *decoder);

/* The next `length` bytes, if they are at hand and a line ends after them, or else NULL. The second
 * function passes those bytes, which must be one line. */
const char *pm_decoder_peek(const PmDecoder *decoder, gsize length);
void pm_decoder_skip(PmDecoder *decoder, gsize length);
