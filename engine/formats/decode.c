#include "engine/formats/decode.h"

#include <glib/gi18n-lib.h>
#include <unicode/ucnv.h>

#include "engine/core/error.h"
#include "engine/formats/reader.h"
#include "engine/game/save.h"

enum {
  CHUNK_BYTES = 1 << 16,
  MARK_BYTES = 4,
  MAX_INDENT_BYTES = 256,
  PIVOT_UNITS = 1024,
};

struct PmDecoder {
  GInputStream *stream;
  GCancellable *cancellable;
  gint64 bytes_read;
  bool ended;

  /* ICU keeps a character that is split between two chunks in these. */
  UConverter *from;
  UConverter *to;
  UChar pivot[PIVOT_UNITS];
  UChar *pivot_source;
  UChar *pivot_target;

  GString *text;
  gsize start;       /* Of the next line, in the text. */
  bool after_return; /* A line feed now would belong to the line before. */
  bool in_long_line; /* The rest of the line is to be thrown away. */
};

PmDecoder *pm_decoder_new(GInputStream *stream, GCancellable *cancellable) {
  PmDecoder *decoder = g_new0(PmDecoder, 1);
  decoder->stream = g_object_ref(stream);
  g_set_object(&decoder->cancellable, cancellable);
  decoder->pivot_source = decoder->pivot_target = decoder->pivot;
  decoder->text = g_string_new(NULL);
  return decoder;
}

void pm_decoder_free(PmDecoder *decoder) {
  g_object_unref(decoder->stream);
  g_clear_object(&decoder->cancellable);
  ucnv_close(decoder->from);
  ucnv_close(decoder->to);
  g_string_free(decoder->text, TRUE);
  g_free(decoder);
}

gint64 pm_decoder_bytes_read(const PmDecoder *decoder) {
  return MAX(decoder->bytes_read - (gint64)(decoder->text->len - decoder->start), 0);
}

static gsize start_of_next_line(const PmDecoder *decoder) {
  return decoder->start + (decoder->after_return && decoder->text->str[decoder->start] == '\n');
}

bool pm_decoder_may_wait(const PmDecoder *decoder) {
  return !decoder->ended && !strpbrk(decoder->text->str + start_of_next_line(decoder), "\r\n");
}

const char *pm_decoder_peek(const PmDecoder *decoder, gsize length) {
  const gsize start = start_of_next_line(decoder);
  if (decoder->in_long_line || start + length >= decoder->text->len)
    return NULL;
  const char *line = decoder->text->str + start;
  return line[length] == '\n' || line[length] == '\r' ? line : NULL;
}

void pm_decoder_skip(PmDecoder *decoder, gsize length) {
  const gsize end = start_of_next_line(decoder) + length;
  decoder->after_return = decoder->text->str[end] == '\r';
  decoder->start = end + 1;
}

/* ICU reads the byte-order mark, which stays in the text, and puts U+FFFD for invalid bytes. */
static bool append_text(PmDecoder *decoder, const char *bytes, gsize count, GError **error) {
  UErrorCode status = U_ZERO_ERROR;
  if (!decoder->from) {
    const char *marked = ucnv_detectUnicodeSignature(bytes, (int32_t)count, NULL, &status);
    decoder->from = ucnv_open(marked ? marked : "UTF-8", &status);
    decoder->to = ucnv_open("UTF-8", &status);
  }
  const char *const end = bytes + count;
  do {
    char converted[4 * PIVOT_UNITS], *next = converted;
    status = status == U_BUFFER_OVERFLOW_ERROR ? U_ZERO_ERROR : status;
    ucnv_convertEx(decoder->to, decoder->from, &next, converted + sizeof converted, &bytes, end,
                   decoder->pivot, &decoder->pivot_source, &decoder->pivot_target,
                   decoder->pivot + PIVOT_UNITS, false, (UBool)decoder->ended, &status);
    g_string_append_len(decoder->text, converted, next - converted);
  } while (status == U_BUFFER_OVERFLOW_ERROR);
  if (U_FAILURE(status))
    g_set_error(error, PM_ERROR, PM_ERROR_INVALID, _("The text cannot be decoded: %s"),
                u_errorName(status));
  return U_SUCCESS(status);
}

static bool read_more(PmDecoder *decoder, GError **error) {
  g_string_erase(decoder->text, 0, (gssize)decoder->start);
  decoder->start = 0;
  g_autofree char *bytes = g_malloc(CHUNK_BYTES);
  gsize count = 0;
  do {
    const gssize more = g_input_stream_read(decoder->stream, bytes + count, CHUNK_BYTES - count,
                                            decoder->cancellable, error);
    decoder->ended = more <= 0;
    if (more < 0)
      return false;
    count += more;
  } while (!decoder->from && !decoder->ended && count < MARK_BYTES);
  decoder->bytes_read += (gint64)count;
  return append_text(decoder, bytes, count, error);
}

/* Advances `length` to the line's end or the text's, and returns the line end, if any. */
static char scan_line(const PmDecoder *decoder, gsize *length, PmDamage *damage) {
  const char *line = decoder->text->str + decoder->start;
  const gsize available = decoder->text->len - decoder->start;
  while ((*length += strcspn(line + *length, "\r\n")) < available && !line[*length]) {
    *damage = PM_DAMAGE_NOT_TEXT;
    ++*length;
  }
  return line[*length];
}

/* A saved game may be one line, or have a change of any length on one. So a line that begins like
 * a piece of JSON is kept up to the size of a game, though it is marked as too long. */
static gsize limit_of_line(const PmDecoder *decoder, gsize length) {
  const char *line = decoder->text->str + decoder->start;
  if (length <= PM_MAX_LINE_BYTES || decoder->in_long_line)
    return PM_MAX_LINE_BYTES;
  for (gsize at = 0; at < MAX_INDENT_BYTES; at++)
    if (g_ascii_isgraph(line[at]))
      return line[at] == '{' || line[at] == '"' ? PM_SAVE_MAX_BYTES : PM_MAX_LINE_BYTES;
  return PM_MAX_LINE_BYTES;
}

static char *take_line(PmDecoder *decoder, gsize length, char line_end, PmDamage *damage) {
  const char *line = decoder->text->str + decoder->start;
  const bool readable = !*damage && (length <= PM_MAX_LINE_BYTES ||
                                     limit_of_line(decoder, length) > PM_MAX_LINE_BYTES);
  decoder->start += length + (line_end != '\0');
  decoder->after_return = line_end == '\r';
  decoder->in_long_line = !line_end;
  if (!*damage && length > PM_MAX_LINE_BYTES)
    *damage = PM_DAMAGE_TOO_LONG;
  /* A line that was cut at its limit may end inside a character. */
  if (readable && *damage)
    return g_utf8_make_valid(line, (gssize)length);
  return g_strndup(line, readable ? length : 0);
}

char *pm_decoder_next(PmDecoder *decoder, PmDamage *damage, GError **error) {
  *damage = PM_DAMAGE_NONE;
  for (gsize length = 0;;) {
    const char line_end = scan_line(decoder, &length, damage);
    if (line_end || length > limit_of_line(decoder, length) || (decoder->ended && length > 0)) {
      const bool unwanted =
          decoder->in_long_line || (decoder->after_return && line_end == '\n' && length == 0);
      g_autofree char *line = take_line(decoder, length, line_end, damage);
      if (!unwanted)
        return g_steal_pointer(&line);
      length = 0;
      *damage = PM_DAMAGE_NONE;
    } else if (decoder->ended || !read_more(decoder, error)) {
      return NULL;
    }
  }
}
