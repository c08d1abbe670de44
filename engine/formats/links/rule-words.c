#include "engine/formats/links/rule-words.h"

#include <glib/gi18n-lib.h>

#include "engine/core/rule-set.h"

#define ANY_DIAGONAL (1 << PM_RULE_X | 1 << PM_RULE_FALLING_DIAGONAL | 1 << PM_RULE_RISING_DIAGONAL)

/* The lowest of `rules` is what the word is taken to mean, and any of them accounts for it. */
static const struct {
  const char *pattern;
  PmRuleSet rules;
} names[] = {
    {"\\b(anti.?)?knight", 1 << PM_RULE_ANTI_KNIGHT},
    {"\\b(anti.?)?kings?\\b", 1 << PM_RULE_ANTI_KING},
    {"\\bwindoku", 1 << PM_RULE_WINDOKU},
    {"\\bdisjoint", 1 << PM_RULE_DISJOINT},
    {"\\bdiagonals?\\b", ANY_DIAGONAL},
    {"\\b((non|anti).?)?consecutive|\\b(killer|cage|thermo|arrow|kropki|sandwich|whisper|renban|"
     "palindrom|entrop|modular|skyscraper|taxicab|queen|parity|index)\\w*|\\b(sums?|fog|xv)\\b"},
};

static char *write_words(PmVariants variants, bool marked) {
  GString *words = g_string_new(
      pm_variants_have_regions(variants)
          ? _("Fill the grid so that each row and column holds the digits 1 to 9 once.")
          : _("Fill the grid so that each row, column and box holds the digits 1 to 9 once."));
  PM_FOR_EACH_BIT (rule, pm_variants_rule_set(variants))
    g_string_append_printf(words, " %s", pm_rule_sentence(rule));
  if (marked)
    g_string_append_printf(
        words, " %s",
        _("A cell with small digits takes one of them. A blank cell may take any digit."));
  return g_string_free(words, FALSE);
}

char *pm_rule_words_write(const PmPuzzle *puzzle) {
  return write_words(puzzle->variants, pm_grid_count(&puzzle->offered) < PM_CANDIDATES);
}

bool pm_rule_words_are_plain(const char *words, PmVariants variants) {
  g_autofree char *own = write_words(variants, true);
  return !words || g_str_has_prefix(own, words);
}

/* The first words that match, unless `rules` account for them. */
static char *find_name(const char *words, gsize index, PmRuleSet rules) {
  static GRegex *regexes[G_N_ELEMENTS(names)];
  if (!words || names[index].rules & rules)
    return NULL;
  if (g_once_init_enter(&regexes[index]))
    g_once_init_leave(&regexes[index],
                      g_regex_new(names[index].pattern, G_REGEX_CASELESS, 0, NULL));
  g_autoptr(GMatchInfo) found = NULL;
  return g_regex_match(regexes[index], words, 0, &found) ? g_match_info_fetch(found, 0) : NULL;
}

PmVariants pm_rule_words_add_rules(const char *words, PmVariants variants) {
  PmRuleSet rules = pm_variants_rule_set(variants);
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *name = find_name(words, i, rules);
    if (name)
      rules |= names[i].rules & -names[i].rules;
  }
  return pm_variants_with_rule_set(variants, rules);
}

char *pm_rule_words_find_other(const char *words, PmVariants variants) {
  char *name = NULL;
  for (gsize i = 0; !name && i < G_N_ELEMENTS(names); i++)
    name = find_name(words, i, pm_variants_rule_set(variants));
  return name;
}
