/* lz-string is LZW over UTF-16 units, with a dictionary that starts empty.
 *
 * Codes 0 and 1 bring in a new unit, whose 8 or 16 bits follow, and 2 ends the text. Any other code
 * is a phrase of the dictionary. A new unit becomes a phrase, and so does each phrase together with
 * the first unit of the next. A code is as wide as the dictionary's size, and is written from its
 * lowest bit; a character of base64 is filled from its highest. */
#include <string.h>

#include "engine/formats/links/link-errors.h"
#include "engine/formats/links/packing.h"

static const char base64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

enum {
  NARROW_UNIT,
  WIDE_UNIT,
  END,
  FIRST_PHRASE,
};

enum {
  CHARACTER_BITS = 6
};

static guint unit_width(guint code) {
  return code == NARROW_UNIT ? 8 : 16;
}

typedef struct {
  GString *text;
  guint bits; /* Those of the next character, behind a leading 1. */
  GHashTable *codes;
} Packer;

static void put_bits(Packer *packer, guint value, guint width) {
  for (guint i = 0; i < width; i++) {
    packer->bits = packer->bits << 1 | (value >> i & 1);
    if (packer->bits >> CHARACTER_BITS) {
      g_string_append_c(packer->text, base64[packer->bits - (1 << CHARACTER_BITS)]);
      packer->bits = 1;
    }
  }
}

static guint next_code(const Packer *packer) {
  return FIRST_PHRASE + g_hash_table_size(packer->codes);
}

/* The phrase that is `prefix` and one more unit, or 0. The prefix of a lone unit is 0. */
static guint find_phrase(const Packer *packer, guint prefix, gunichar2 unit) {
  const gint64 key = (gint64)prefix << 16 | unit;
  return GPOINTER_TO_UINT(g_hash_table_lookup(packer->codes, &key));
}

static guint add_phrase(Packer *packer, guint prefix, gunichar2 unit) {
  const gint64 key = (gint64)prefix << 16 | unit;
  const guint code = next_code(packer);
  g_hash_table_insert(packer->codes, g_memdup2(&key, sizeof key), GUINT_TO_POINTER(code));
  return code;
}

char *pm_lz_string_pack(const char *text) {
  g_autofree gunichar2 *units = g_utf8_to_utf16(text, -1, NULL, NULL, NULL);
  g_autoptr(GHashTable) codes = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  Packer packer = {g_string_new(NULL), 1, codes};
  guint previous = 0;
  for (const gunichar2 *at = units; at && *at;) {
    const guint width = g_bit_storage(next_code(&packer));
    const gunichar2 first = *at++;
    const guint known = find_phrase(&packer, 0, first);
    guint code = known ? known : add_phrase(&packer, 0, first);
    if (previous)
      add_phrase(&packer, previous, first);
    if (known) {
      while (*at && find_phrase(&packer, code, *at))
        code = find_phrase(&packer, code, *at++);
      put_bits(&packer, code, width);
    } else {
      const guint kind = first > G_MAXUINT8 ? WIDE_UNIT : NARROW_UNIT;
      put_bits(&packer, kind, width);
      put_bits(&packer, first, unit_width(kind));
    }
    previous = code;
  }
  put_bits(&packer, END, g_bit_storage(next_code(&packer)));
  do
    put_bits(&packer, 0, 1);
  while (packer.bits != 1);
  while (packer.text->len % 4)
    g_string_append_c(packer.text, '=');
  return g_string_free(packer.text, FALSE);
}

/* Every phrase is a stretch of what has been unpacked. */
typedef struct {
  guint start;
  guint length;
} Phrase;

typedef struct {
  const char *packed;
  gsize position; /* In bits. */
  GArray *units;
  GArray *phrases;
} Unpacker;

static bool take_bits(Unpacker *unpacker, guint width, guint *value) {
  *value = 0;
  for (guint i = 0; i < width; i++, unpacker->position++) {
    const char character = unpacker->packed[unpacker->position / CHARACTER_BITS];
    const char *digit = character ? strchr(base64, character) : NULL;
    if (!digit)
      return false;
    const gsize shift = CHARACTER_BITS - 1 - unpacker->position % CHARACTER_BITS;
    *value |= ((guint)(digit - base64) >> shift & 1) << i;
  }
  return true;
}

static bool append_new_unit(Unpacker *unpacker, guint kind) {
  guint value = 0;
  if (!take_bits(unpacker, unit_width(kind), &value) || !value)
    return false;
  const Phrase phrase = {unpacker->units->len, 1};
  const gunichar2 unit = value;
  g_array_append_val(unpacker->phrases, phrase);
  g_array_append_val(unpacker->units, unit);
  return true;
}

/* A unit at a time, because the newest phrase ends with the first unit that this appends. */
static bool append_phrase(Unpacker *unpacker, guint index) {
  if (index >= unpacker->phrases->len)
    return false;
  const Phrase phrase = g_array_index(unpacker->phrases, Phrase, index);
  for (guint i = 0; i < phrase.length; i++) {
    const gunichar2 unit = g_array_index(unpacker->units, gunichar2, phrase.start + i);
    g_array_append_val(unpacker->units, unit);
  }
  return true;
}

static bool unpack_units(Unpacker *unpacker, GError **error) {
  guint previous = 0, code = 0; /* Where the phrase before starts. */
  while (take_bits(unpacker, g_bit_storage(FIRST_PHRASE + unpacker->phrases->len), &code)) {
    if (code == END)
      return true;
    const guint start = unpacker->units->len;
    if (code < END && !append_new_unit(unpacker, code))
      break;
    const Phrase longer = {previous, start - previous + 1};
    if (start > 0)
      g_array_append_val(unpacker->phrases, longer);
    if (code > END && !append_phrase(unpacker, code - FIRST_PHRASE))
      break;
    if (unpacker->units->len > PM_MAX_UNPACKED_BYTES)
      return pm_link_is_too_large(error);
    previous = start;
  }
  return pm_link_is_damaged(error);
}

char *pm_lz_string_unpack(const char *packed, GError **error) {
  g_autoptr(GArray) units = g_array_new(TRUE, FALSE, sizeof(gunichar2));
  g_autoptr(GArray) phrases = g_array_new(FALSE, FALSE, sizeof(Phrase));
  if (!unpack_units(&(Unpacker){packed, 0, units, phrases}, error))
    return NULL;
  g_autofree char *text = g_utf16_to_utf8((gunichar2 *)(void *)units->data, -1, NULL, NULL, NULL);
  if (text && strlen(text) <= PM_MAX_UNPACKED_BYTES)
    return g_steal_pointer(&text);
  (text ? pm_link_is_too_large : pm_link_is_damaged)(error);
  return NULL;
}
