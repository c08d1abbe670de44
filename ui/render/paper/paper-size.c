#include "ui/render/paper/paper-size.h"

#include <string.h>

static const struct {
  const char *id;
  double width, height;
} named[PM_PAPER_CUSTOM] = {
    [PM_PAPER_A4] = {"a4", 210, 297},
    [PM_PAPER_LETTER] = {"letter", 215.9, 279.4},
    [PM_PAPER_A5] = {"a5", 148, 210},
    [PM_PAPER_6X9] = {"6x9", 152.4, 228.6},
};

PmPaper pm_paper_of_locale(void) {
  static const char *const variables[] = {"LC_ALL", "LC_PAPER", "LANG"};
  static const char *const letter_countries[] = {"_BZ", "_CA", "_CL", "_CO", "_CR", "_GT", "_MX",
                                                 "_NI", "_PA", "_PH", "_PR", "_SV", "_US", "_VE"};
  const char *locale = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS(variables) && !(locale && *locale); i++)
    locale = g_getenv(variables[i]);
  for (gsize i = 0; i < G_N_ELEMENTS(letter_countries) && locale; i++)
    if (strstr(locale, letter_countries[i]))
      return (PmPaper){PM_PAPER_LETTER};
  return (PmPaper){PM_PAPER_A4};
}

char *pm_paper_to_text(PmPaper paper) {
  if (paper.kind != PM_PAPER_CUSTOM)
    return g_strdup(named[paper.kind].id);
  char width[G_ASCII_DTOSTR_BUF_SIZE], height[G_ASCII_DTOSTR_BUF_SIZE];
  return g_strdup_printf("%sx%smm", g_ascii_formatd(width, sizeof width, "%g", paper.width),
                         g_ascii_formatd(height, sizeof height, "%g", paper.height));
}

static bool read_side(const GMatchInfo *match, int group, double *side) {
  g_autofree char *number = g_match_info_fetch(match, group);
  *side = g_ascii_strtod(g_strdelimit(number, ",", '.'), NULL);
  return *side >= PM_SHORTEST_PAPER_SIDE && *side <= PM_LONGEST_PAPER_SIDE;
}

bool pm_paper_from_text(const char *text, PmPaper *paper) {
  for (PmPaperKind kind = 0; kind < PM_PAPER_CUSTOM; kind++)
    if (g_ascii_strcasecmp(text, named[kind].id) == 0) {
      *paper = (PmPaper){kind};
      return true;
    }
  g_autoptr(GRegex) regex = g_regex_new("^(\\d+(?:[.,]\\d+)?) ?[x×] ?(\\d+(?:[.,]\\d+)?) ?mm$",
                                        G_REGEX_CASELESS, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  PmPaper custom = {PM_PAPER_CUSTOM};
  if (!g_utf8_validate(text, -1, NULL) || !g_regex_match(regex, text, 0, &match) ||
      !read_side(match, 1, &custom.width) || !read_side(match, 2, &custom.height))
    return false;
  *paper = custom;
  return true;
}

PmPaper pm_paper_measure(PmPaper paper) {
  return paper.kind == PM_PAPER_CUSTOM
             ? paper
             : (PmPaper){paper.kind, named[paper.kind].width, named[paper.kind].height};
}
