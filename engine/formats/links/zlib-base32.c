#include <gio/gio.h>
#include <string.h>

#include "engine/formats/links/link-errors.h"
#include "engine/formats/links/packing.h"

static const char base32[] = "0123456789abcdefghijklmnopqrstuv";

enum {
  DIGIT_BITS = 5,
  BYTE_BITS = 8,
};

/* In one call, so `room` bounds the output. Says how it ended, and sets `written`. */
static GConverterResult convert(gpointer converter, const void *input, gsize length, void *output,
                                gsize room, gsize *written) {
  gsize read = 0;
  return g_converter_convert(converter, input, length, output, room, G_CONVERTER_INPUT_AT_END,
                             &read, written, NULL);
}

char *pm_zlib_base32_pack(const char *text) {
  g_autoptr(GZlibCompressor) compressor = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1);
  const gsize room = 2 * strlen(text) + 64; /* Far more than zlib's worst case. */
  g_autofree guint8 *bytes = g_malloc0(room + 1);
  gsize length = 0;
  convert(compressor, text, strlen(text), bytes, room, &length);

  GString *packed = g_string_new(NULL);
  for (gsize bit = 0; bit < length * BYTE_BITS; bit += DIGIT_BITS) {
    const guint pair = bytes[bit / BYTE_BITS] << BYTE_BITS | bytes[bit / BYTE_BITS + 1];
    const gsize shift = 2 * BYTE_BITS - DIGIT_BITS - bit % BYTE_BITS;
    g_string_append_c(packed, base32[(pair >> shift) % (1 << DIGIT_BITS)]);
  }
  return g_string_free(packed, FALSE);
}

/* Up to the first character that is no digit. */
static GByteArray *decode_base32(const char *packed) {
  GByteArray *bytes = g_byte_array_new();
  guint bits = 0, count = 0;
  for (const char *digit; *packed && (digit = strchr(base32, g_ascii_tolower(*packed))); packed++) {
    bits = bits << DIGIT_BITS | (guint)(digit - base32);
    count += DIGIT_BITS;
    if (count >= BYTE_BITS) {
      count -= BYTE_BITS;
      const guint8 byte = bits >> count;
      g_byte_array_append(bytes, &byte, 1);
    }
  }
  return bytes;
}

char *pm_zlib_base32_unpack(const char *packed, GError **error) {
  g_autoptr(GByteArray) bytes = decode_base32(packed);
  g_autoptr(GZlibDecompressor) decompressor =
      g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  g_autofree char *text = g_malloc(PM_MAX_UNPACKED_BYTES + 1);
  gsize length = 0;
  const bool whole =
      bytes->len > 0 && convert(decompressor, bytes->data, bytes->len, text,
                                PM_MAX_UNPACKED_BYTES + 1, &length) == G_CONVERTER_FINISHED;
  if (length > PM_MAX_UNPACKED_BYTES)
    pm_link_is_too_large(error);
  else if (!whole || !g_utf8_validate_len(text, length, NULL))
    pm_link_is_damaged(error);
  else
    return g_strndup(text, length);
  return NULL;
}
