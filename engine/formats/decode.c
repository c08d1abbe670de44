#include "engine/formats/decode.h"

#include "engine/formats/reader.h"
#include "engine/game/save.h"

enum {
  CHUNK_BYTES = 1 << 16,
  SNIFFED_BYTES = 4,
  MAX_INDENT_BYTES = 256,
};

typedef struct {
  const char *name;
  const char *mark;
  gsize mark_bytes;
  gsize unit_bytes;
  gsize low_byte; /* Where an ASCII character stands in its unit. */
} Encoding;

/* The mark of UTF-32LE begins with that of UTF-16LE. The last row is the default. */
static const Encoding encodings[] = {
    {"UTF-32LE", "\xff\xfe\0\0", 4, 4, 0}, {"UTF-32BE", "\0\0\xfe\xff", 4, 4, 3},
    {"UTF-16LE", "\xff\xfe", 2, 2, 0},     {"UTF-16BE", "\xfe\xff", 2, 2, 1},
    {"UTF-8", "\xef\xbb\xbf", 3, 1, 0},
};

struct PmDecoder {
  GInputStream *stream;
  GCancellable *cancellable;
  const Encoding *encoding; /* NULL until the first bytes are seen. */
  GByteArray *buffer;
  gsize start; /* Of the next line, in the buffer. */
  gint64 bytes_read;
  bool ended;
  bool after_return; /* A line feed now would belong to the line before. */
  bool in_long_line; /* The rest of the line is to be thrown away. */
};

PmDecoder *pm_decoder_new(GInputStream *stream, GCancellable *cancellable) {
  PmDecoder *decoder = g_new0(PmDecoder, 1);
  decoder->stream = g_object_ref(stream);
  g_set_object(&decoder->cancellable, cancellable);
  decoder->buffer = g_byte_array_sized_new(CHUNK_BYTES);
  return decoder;
}

void pm_decoder_free(PmDecoder *decoder) {
  g_object_unref(decoder->stream);
  g_clear_object(&decoder->cancellable);
  g_byte_array_unref(decoder->buffer);
  g_free(decoder);
}

gint64 pm_decoder_bytes_read(const PmDecoder *decoder) {
  return decoder->bytes_read - (gint64)(decoder->buffer->len - decoder->start);
}

static bool read_more(PmDecoder *decoder, GError **error) {
  GByteArray *buffer = g_byte_array_remove_range(decoder->buffer, 0, decoder->start);
  const gsize kept = buffer->len;
  decoder->start = 0;
  g_byte_array_set_size(buffer, kept + CHUNK_BYTES);
  const gssize count = g_input_stream_read(decoder->stream, buffer->data + kept, CHUNK_BYTES,
                                           decoder->cancellable, error);
  g_byte_array_set_size(buffer, kept + MAX(count, 0));
  decoder->bytes_read += MAX(count, 0);
  decoder->ended = count <= 0;
  return count >= 0;
}

/* The ASCII character that a unit holds, or -1. */
static int ascii_in(const Encoding *encoding, const guint8 *unit) {
  for (gsize i = 0; i < encoding->unit_bytes; i++)
    if (i != encoding->low_byte && unit[i])
      return -1;
  return unit[encoding->low_byte] < 0x80 ? unit[encoding->low_byte] : -1;
}

static bool starts_with_ascii(const Encoding *encoding, const GByteArray *buffer) {
  if (buffer->len < SNIFFED_BYTES)
    return false;
  for (gsize at = 0; at < SNIFFED_BYTES; at += encoding->unit_bytes)
    if (ascii_in(encoding, buffer->data + at) < '\t')
      return false;
  return true;
}

/* The mark itself stays in the first line, and is dropped with other invisible characters. */
static const Encoding *sniff(const GByteArray *buffer) {
  const Encoding *const last = &encodings[G_N_ELEMENTS(encodings) - 1];
  for (const Encoding *each = encodings; each < last; each++) {
    const bool marked =
        buffer->len >= each->mark_bytes && memcmp(buffer->data, each->mark, each->mark_bytes) == 0;
    if (marked || starts_with_ascii(each, buffer))
      return each;
  }
  return last;
}

static char *to_utf8(const Encoding *encoding, const char *bytes, gsize length) {
  if (length == 0)
    return g_strdup("");
  if (encoding->unit_bytes > 1)
    return g_convert(bytes, length, "UTF-8", encoding->name, NULL, NULL, NULL);
  if (g_utf8_validate_len(bytes, length, NULL))
    return g_strndup(bytes, length);
  char *western = g_convert(bytes, length, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);
  return western ? western : g_utf8_make_valid(bytes, length);
}

/* Advances `length` to the line's end or the buffer's, and returns the line end, if any. */
static char scan_line(const PmDecoder *decoder, gsize *length, PmDamage *damage) {
  const gsize unit = decoder->encoding->unit_bytes;
  const guint8 *line = decoder->buffer->data + decoder->start;
  const gsize available = decoder->buffer->len - decoder->start;
  for (; *length + unit <= available; *length += unit) {
    const int character = unit == 1 ? line[*length] : ascii_in(decoder->encoding, line + *length);
    if (character == '\n' || character == '\r')
      return (char)character;
    if (character == 0)
      *damage = PM_DAMAGE_NOT_TEXT;
  }
  return 0;
}

/* A saved game may be one line, or have a change of any length on one. So a line that begins like
 * a piece of JSON is kept up to the size of a game, though it is marked as too long. */
static gsize limit_of_line(const PmDecoder *decoder, gsize length) {
  const guint8 *line = decoder->buffer->data + decoder->start;
  const gsize unit = decoder->encoding->unit_bytes;
  if (length <= PM_MAX_LINE_BYTES || decoder->in_long_line)
    return PM_MAX_LINE_BYTES;
  for (gsize at = 0; at < MAX_INDENT_BYTES; at += unit) {
    const int character = ascii_in(decoder->encoding, line + at);
    if (character > ' ' && character < 0x80)
      return character == '{' || character == '"' ? PM_SAVE_MAX_BYTES : PM_MAX_LINE_BYTES;
  }
  return PM_MAX_LINE_BYTES;
}

static char *take_line(PmDecoder *decoder, gsize length, char line_end, PmDamage *damage) {
  const char *bytes = (const char *)decoder->buffer->data + decoder->start;
  const bool readable = !*damage && (length <= PM_MAX_LINE_BYTES ||
                                     limit_of_line(decoder, length) > PM_MAX_LINE_BYTES);
  decoder->start += length + (line_end ? decoder->encoding->unit_bytes : 0);
  decoder->after_return = line_end == '\r';
  decoder->in_long_line = !line_end;
  if (!*damage && length > PM_MAX_LINE_BYTES)
    *damage = PM_DAMAGE_TOO_LONG;

  char *line = readable ? to_utf8(decoder->encoding, bytes, length) : NULL;
  if (!line && !*damage)
    *damage = PM_DAMAGE_NOT_TEXT;
  return line ? line : g_strdup("");
}

char *pm_decoder_next(PmDecoder *decoder, PmDamage *damage, GError **error) {
  while (!decoder->encoding) {
    if (!read_more(decoder, error))
      return NULL;
    if (decoder->ended || decoder->buffer->len >= SNIFFED_BYTES)
      decoder->encoding = sniff(decoder->buffer);
  }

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
