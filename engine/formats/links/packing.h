/* The two ways in which sites pack JSON into a link. Unpacking gives UTF-8, or NULL with `error`.
 */
#pragma once

#include <glib.h>

enum {
  PM_MAX_UNPACKED_BYTES = 1 << 20
};

/* Pieroxy's lz-string, in its base64 form. */
char *pm_lz_string_pack(const char *text);
char *pm_lz_string_unpack(const char *packed, GError **error);

/* zlib, in base32 with the digits 0-9a-v and no padding. */
char *pm_zlib_base32_pack(const char *text);
char *pm_zlib_base32_unpack(const char *packed, GError **error);
