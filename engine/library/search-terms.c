#include "engine/library/search-terms.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "engine/logic/technique.h"

#define MIDDLE_DOT 0xb7

char *pm_search_fold(const char *text) {
  if (g_str_is_ascii(text))
    return g_ascii_strdown(text, -1);
  g_autofree char *normal = g_utf8_normalize(text, -1, G_NORMALIZE_ALL);
  return g_utf8_casefold(normal ? normal : "", -1);
}

/* “X-Wing, 3.2” becomes “ x wing | 3.2 ”: every word has a space on either side. */
static char *spell_out(const char *text) {
  g_autofree char *folded = pm_search_fold(text);
  GString *words = g_string_new(" ");
  for (const char *at = folded; *at; at = g_utf8_next_char(at)) {
    const gunichar c = g_utf8_get_char(at);
    const char last = words->str[words->len - 1];
    const bool in_number =
        (c == '.' || c == ':') && g_ascii_isdigit(last) && g_ascii_isdigit(at[1]);
    const bool ends_part = c == '\n' || c == ',' || c == MIDDLE_DOT;
    if (g_unichar_ismark(c))
      continue;
    if (in_number || !(ends_part || g_unichar_ispunct(c) || g_unichar_isspace(c)))
      g_string_append_unichar(words, c);
    else if (last != ' ')
      g_string_append_c(words, ' ');
    if (ends_part)
      g_string_append(words, "| ");
  }
  if (words->str[words->len - 1] != ' ')
    g_string_append_c(words, ' ');
  return g_string_free(words, FALSE);
}

static gsize match_phrase(const char *words, const char *phrase) {
  g_autofree char *spelled = spell_out(phrase);
  return g_str_has_prefix(words, spelled) ? strlen(spelled) : 0;
}

/* The length of the longest phrase with which the words begin, with both its spaces, or 0. */
static gsize measure_phrase(const char *words) {
  const guint number = (guint)g_ascii_strtoull(words + strcspn(words, "0123456789"), NULL, 10);
  g_autofree char *puzzle = g_strdup_printf(_("Puzzle %u"), number);
  gsize longest = match_phrase(words, puzzle);
  for (PmTechnique technique = 0; technique < PM_N_TECHNIQUES; technique++) {
    const gsize length = match_phrase(words, pm_technique_name(technique));
    longest = MAX(longest, length);
  }
  return longest;
}

GStrv pm_search_terms_new(const char *typed) {
  g_autofree char *words = spell_out(typed);
  g_autoptr(GStrvBuilder) terms = g_strv_builder_new();
  for (const char *at = words; at[1];) {
    const gsize phrase = measure_phrase(at);
    const gsize length = phrase ? phrase : strcspn(at + 1, " ") + 2;
    const bool whole = phrase || strspn(at + 1, "0123456789.:") == length - 2;
    g_autofree char *term = whole ? g_strndup(at, length) : g_strndup(at + 1, length - 2);
    if (*term != '|')
      g_strv_builder_add(terms, term);
    at += length - 1;
  }
  return g_strv_builder_end(terms);
}

bool pm_search_terms_match(GStrv terms, const char *text) {
  g_autofree char *words = spell_out(text);
  for (; *terms; terms++)
    if (!strstr(words, *terms))
      return false;
  return true;
}
