#include "engine/formats/lines.h"

#include "engine/formats/reader.h"
#include "engine/formats/spelled-blanks.h"
#include "engine/formats/unknown-characters.h"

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
  g_free(line->plain - line->indent);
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

static bool needs_no_change(char character) {
  return character >= ' ' && character <= '~' && character != '[' && character != '<' &&
         character != '`';
}

static char *to_ascii(const char *raw) {
  const char *at = raw;
  while (needs_no_change(*at))
    at++;
  if (!*at)
    return g_strndup(raw, at - raw);

  GString *plain = g_string_new_len(raw, at - raw);
  while (*at) {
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
  return g_string_free(plain, FALSE);
}

static void make_plain(PmInputLine *line) {
  if (line->plain)
    g_free(line->plain - line->indent);
  char *text = to_ascii(line->damage ? "" : line->raw);
  pm_settle_spelled_blanks(text);
  if (line->garbled)
    pm_settle_unknown_characters(text);
  /* A leading tab stays, since it may be a spreadsheet's empty cell. */
  line->indent = (int)strspn(text, "> ");
  line->plain = (char *)memset(text, ' ', line->indent) + line->indent;
}

void pm_line_use(PmInputLine *line, const char *start, const char *end) {
  memset(line->plain + (start - line->plain), ' ', end - start);
}

void pm_line_use_raw(PmInputLine *line, const char *start, const char *end) {
  memset(line->raw + (start - line->raw), ' ', end - start);
  make_plain(line);
}

void pm_line_use_all(PmInputLine *line) {
  *line->plain = '\0';
}

static bool read_line(PmInputLines *lines) {
  if (lines->error || (lines->ahead->len > 1 && lines->bytes_ahead > MOST_BYTES_AHEAD))
    return false;
  PmDamage damage;
  char *raw = pm_decoder_next(lines->decoder, &damage, &lines->error);
  if (!raw)
    return false;

  PmInputLine *line = g_new(PmInputLine, 1);
  *line = (PmInputLine){.number = ++lines->count, .damage = damage, .raw = raw};
  line->bare = !damage && !raw[strspn(raw, "0123456789.")];
  if (line->bare) {
    line->plain = g_strdup(raw);
  } else {
    if (!g_str_is_ascii(raw))
      drop_invisible(raw);
    line->garbled = strstr(raw, PM_UNKNOWN_CHARACTER) != NULL;
    make_plain(line);
  }
  g_ptr_array_add(lines->ahead, line);
  lines->bytes_ahead += strlen(raw);
  return true;
}

PmInputLine *pm_lines_peek(PmInputLines *lines, int ahead) {
  while ((int)lines->ahead->len <= ahead)
    if (!read_line(lines))
      return NULL;
  return lines->ahead->pdata[ahead];
}

void pm_lines_join(PmInputLines *lines, int count) {
  PmInputLine *first = lines->ahead->pdata[0];
  GString *raw = g_string_new(first->raw);
  for (int i = 1; i < count; i++) {
    const PmInputLine *next = lines->ahead->pdata[i];
    g_string_append(g_string_append_c(raw, '\n'), next->raw);
    first->garbled |= next->garbled;
    lines->bytes_ahead++;
  }
  g_ptr_array_remove_range(lines->ahead, 1, count - 1);
  g_free(first->raw);
  first->raw = g_string_free(raw, FALSE);
  first->bare = false;
  make_plain(first);
}

void pm_lines_drop(PmInputLines *lines) {
  lines->bytes_ahead -= strlen(pm_lines_peek(lines, 0)->raw);
  g_ptr_array_remove_index(lines->ahead, 0);
}

const char *pm_lines_peek_unread(const PmInputLines *lines, gsize length) {
  return lines->ahead->len == 0 ? pm_decoder_peek(lines->decoder, length) : NULL;
}

gint64 pm_lines_skip_unread(PmInputLines *lines, gsize length) {
  pm_decoder_skip(lines->decoder, length);
  return ++lines->count;
}

bool pm_lines_may_wait(const PmInputLines *lines) {
  return lines->ahead->len == 0 && pm_decoder_may_wait(lines->decoder);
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
