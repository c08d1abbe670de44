#include "engine/formats/lines.h"

#include "engine/formats/reader.h"

enum {
  LONGEST_TAG = 400,
  /* No form of several lines is nearly this large, so lookahead ends here. */
  MOST_BYTES_AHEAD = PM_MAX_LINE_BYTES,
};

struct PmInputLines {
  PmDecoder *decoder;
  GCancellable *cancellable;
  GPtrArray *ahead;
  gsize bytes_ahead;
  gint64 count;
  GError *error;
};

static void line_free(gpointer data) {
  PmInputLine *line = data;
  g_free(line->raw);
  g_free(line->plain);
  g_free(line);
}

PmInputLines *pm_lines_new(GInputStream *stream, GCancellable *cancellable) {
  PmInputLines *lines = g_new0(PmInputLines, 1);
  lines->decoder = pm_decoder_new(stream, cancellable);
  g_set_object(&lines->cancellable, cancellable);
  lines->ahead = g_ptr_array_new_with_free_func(line_free);
  return lines;
}

void pm_lines_free(PmInputLines *lines) {
  pm_decoder_free(lines->decoder);
  g_clear_object(&lines->cancellable);
  g_ptr_array_unref(lines->ahead);
  g_clear_error(&lines->error);
  g_free(lines);
}

/* Byte-order marks, soft hyphens, zero-width spaces and the like, but not the joiners that words
 * and emoji need. */
static void drop_invisible(char *text) {
  char *out = text;
  for (const char *in = text; *in;) {
    const char *next = g_utf8_next_char(in);
    const gunichar character = g_utf8_get_char(in);
    const bool joiner = character == 0x200c || character == 0x200d;
    if (joiner || g_unichar_type(character) != G_UNICODE_FORMAT) {
      memmove(out, in, next - in);
      out += next - in;
    }
    in = next;
  }
  *out = '\0';
}

/* The ASCII that a character stands in for, or NULL. */
static const char *look_alike(gunichar character) {
  static const struct {
    const char *characters;
    const char *ascii;
  } table[] = {
      {"│┃║┆┇┊┋╎╏¦", "|"}, {"─━═┄┅┈┉╌╍", "="}, {"‐‑‒–—―−", "-"}, {"·•∙⋅․□", "."},
      {"…", "..."},        {"‘’´", "'"},       {"“”„", "\""},    {"×", "x"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(table); i++)
    if (g_utf8_strchr(table[i].characters, -1, character))
      return table[i].ascii;
  if (character >= 0x2500 && character < 0x2580)
    return "+";
  return g_unichar_isspace(character) ? " " : NULL;
}

static void append_as_ascii(GString *plain, gunichar character) {
  enum {
    FULL_WIDTH_FIRST = 0xff01,
    FULL_WIDTH_LAST = 0xff5e
  };
  const char *ascii = look_alike(character);
  if (ascii)
    g_string_append(plain, ascii);
  else if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
    g_string_append_c(plain, (char)(character - FULL_WIDTH_FIRST + '!'));
  else
    g_string_append_unichar(plain, character);
}

/* The length of the forum or HTML tag that `text` starts with, or 0. */
static gsize tag_length(const char *text) {
  static const char *const names[] = {"code",  "quote", "pre",  "b",   "i",  "u", "tt",  "size",
                                      "color", "font",  "span", "url", "br", "p", "div", "spoiler"};
  const char close = *text == '[' ? ']' : '>';
  const char *name = text + 1 + (text[1] == '/');
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    const gsize length = strlen(names[i]);
    if (g_ascii_strncasecmp(name, names[i], length) != 0 || !pm_is_one_of(name[length], "]>= /"))
      continue;
    const char *end = memchr(name, close, strnlen(name, LONGEST_TAG));
    return end ? end + 1 - text : 0;
  }
  return 0;
}

static char *make_plain(const char *raw) {
  GString *plain = g_string_sized_new(strlen(raw));
  for (const char *at = raw; *at;) {
    const gsize tag = *at == '[' || *at == '<' ? tag_length(at) : 0;
    if (tag) {
      at += tag;
      continue;
    }
    if ((guchar)*at >= 0x80)
      append_as_ascii(plain, g_utf8_get_char(at));
    else
      g_string_append_c(plain, *at == '`' || (g_ascii_iscntrl(*at) && *at != '\t') ? ' ' : *at);
    at = g_utf8_next_char(at);
  }
  /* A leading tab stays, since it may be a spreadsheet's empty cell. */
  g_string_erase(plain, 0, strspn(plain->str, "> "));
  return g_string_free(plain, FALSE);
}

static bool read_line(PmInputLines *lines) {
  if (lines->error || (lines->ahead->len > 1 && lines->bytes_ahead > MOST_BYTES_AHEAD))
    return false;
  PmDamage damage;
  char *raw = pm_decoder_next(lines->decoder, &damage, &lines->error);
  if (!raw)
    return false;
  if (!g_str_is_ascii(raw))
    drop_invisible(raw);

  PmInputLine *line = g_new(PmInputLine, 1);
  *line = (PmInputLine){++lines->count, damage, raw, make_plain(damage ? "" : raw)};
  g_ptr_array_add(lines->ahead, line);
  lines->bytes_ahead += strlen(raw);
  return true;
}

const PmInputLine *pm_lines_peek(PmInputLines *lines, int ahead) {
  while ((int)lines->ahead->len <= ahead)
    if (!read_line(lines))
      return NULL;
  return lines->ahead->pdata[ahead];
}

void pm_lines_skip(PmInputLines *lines, int count) {
  for (int i = 0; i < count; i++)
    lines->bytes_ahead -= strlen(pm_lines_peek(lines, i)->raw);
  g_ptr_array_remove_range(lines->ahead, 0, count);
}

bool pm_lines_failed(PmInputLines *lines, GError **error) {
  if (!lines->error)
    return g_cancellable_set_error_if_cancelled(lines->cancellable, error);
  g_propagate_error(error, g_error_copy(lines->error));
  return true;
}

gint64 pm_lines_bytes_read(const PmInputLines *lines) {
  return pm_decoder_bytes_read(lines->decoder);
}
