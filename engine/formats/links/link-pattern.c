#include "engine/formats/links/link-pattern.h"

#include <string.h>

static bool has_sign(const PmLinkPattern *pattern, const char *text) {
  for (const char *const *sign = pattern->signs; *sign; sign++)
    if (strstr(text, *sign))
      return true;
  return false;
}

char *pm_link_find(PmLinkPattern *pattern, const char *text, PmLineMatch *match) {
  if (!has_sign(pattern, text))
    return NULL;
  if (g_once_init_enter(&pattern->regex))
    g_once_init_leave(&pattern->regex, g_regex_new(pattern->pattern, G_REGEX_RAW, 0, NULL));
  g_autoptr(GMatchInfo) found = NULL;
  if (!g_regex_match(pattern->regex, text, 0, &found))
    return NULL;
  int start = 0, end = 0;
  g_match_info_fetch_pos(found, 0, &start, &end);
  match->start = text + start;
  match->end = text + end;
  return g_match_info_fetch(found, g_match_info_get_match_count(found) - 1);
}
