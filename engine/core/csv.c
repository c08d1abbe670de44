#include "engine/core/csv.h"

#include <string.h>

/* Apostrophes are passed over, so that a text which begins with "'=" comes back as it was. */
static bool looks_like_formula(const char *field) {
  const char first = field[strspn(field, "' \t\r\n")];
  return first && strchr("=+-@", first);
}

static void append_field(GString *text, const char *field) {
  /* Some spreadsheets also part fields at a semicolon or a tab. */
  const bool quoted = strpbrk(field, ",;\t\"\r\n") != NULL;
  if (quoted)
    g_string_append_c(text, '"');
  if (looks_like_formula(field))
    g_string_append_c(text, '\'');
  for (const char *at = field; *at; at++) {
    if (*at == '"')
      g_string_append_c(text, '"');
    g_string_append_c(text, *at);
  }
  if (quoted)
    g_string_append_c(text, '"');
}

void pm_csv_append_row(GString *text, const char *const *fields, gsize count) {
  for (gsize i = 0; i < count; i++) {
    if (i > 0)
      g_string_append_c(text, ',');
    append_field(text, fields[i] ? fields[i] : "");
  }
  g_string_append_c(text, '\n');
}

/* Returns the separator or the end that closes the field. Only a quote at its start is quoting. */
static const char *read_field(const char *at, char separator, GString *field, bool *quoted) {
  g_string_truncate(field, 0);
  at += strspn(at, " ");
  *quoted = *at == '"';
  for (at += *quoted; *at && (*quoted || *at != separator); at++) {
    if (*quoted && at[0] == '"' && at[1] != '"') {
      *quoted = false;
      continue;
    }
    at += *quoted && *at == '"';
    g_string_append_c(field, *at);
  }
  return at;
}

GStrv pm_csv_split(const char *row, char separator) {
  g_autoptr(GStrvBuilder) fields = g_strv_builder_new();
  g_autoptr(GString) field = g_string_new(NULL);
  bool quoted = false;
  do {
    row = read_field(row, separator, field, &quoted);
    const char *text = g_strstrip(field->str);
    g_strv_builder_add(fields, text + (*text == '\'' && looks_like_formula(text)));
  } while (*row++);
  return g_strv_builder_end(fields);
}

bool pm_csv_ends_in_quotes(const char *text, char separator) {
  g_autoptr(GString) field = g_string_new(NULL);
  bool quoted = false;
  do
    text = read_field(text, separator, field, &quoted);
  while (*text++);
  return quoted;
}
