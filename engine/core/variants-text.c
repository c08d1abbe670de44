/* The rules as a list of ids, and as a list of names. */
#include <glib/gi18n-lib.h>
#include <string.h>

#include "engine/core/error.h"
#include "engine/core/rule-set.h"

#define JIGSAW "jigsaw"
#define EXTRA "extra"

/* In the order in which they are written. */
static const PmRule plain_rules[] = {
    PM_RULE_X,        PM_RULE_FALLING_DIAGONAL, PM_RULE_RISING_DIAGONAL, PM_RULE_WINDOKU,
    PM_RULE_DISJOINT, PM_RULE_ANTI_KNIGHT,      PM_RULE_ANTI_KING,
};

static bool has_rule(PmWantedRules wanted, PmRule rule) {
  return pm_wanted_rule_set(wanted) & 1U << rule;
}

static void add_item(GString *list, const char *separator, const char *item) {
  if (list->len)
    g_string_append(list, separator);
  g_string_append(list, item);
}

static void add_map(GString *list, const char *id, const guint8 *map) {
  add_item(list, ",", id);
  g_string_append_c(list, '=');
  for (int cell = 0; cell < PM_CELLS; cell++)
    g_string_append_c(list, map[cell] ? '0' + map[cell] : '.');
}

char *pm_wanted_rules_to_string(PmWantedRules wanted) {
  GString *list = g_string_new(NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(plain_rules); i++)
    if (has_rule(wanted, plain_rules[i]))
      add_item(list, ",", pm_rule_id(plain_rules[i]));
  if (wanted.draws_regions)
    add_item(list, ",", JIGSAW);
  else if (pm_variants_have_regions(wanted.variants))
    add_map(list, JIGSAW, wanted.variants.regions);
  if (pm_variants_have_extra_regions(wanted.variants))
    add_map(list, EXTRA, wanted.variants.extra_regions);
  return g_string_free(list, FALSE);
}

char *pm_variants_to_string(PmVariants variants) {
  return pm_wanted_rules_to_string((PmWantedRules){variants});
}

char *pm_wanted_rules_describe(PmWantedRules wanted) {
  GString *list = g_string_new(NULL);
  if (has_rule(wanted, PM_RULE_JIGSAW))
    add_item(list, ", ", pm_rule_name(PM_RULE_JIGSAW));
  for (gsize i = 0; i < G_N_ELEMENTS(plain_rules); i++)
    if (has_rule(wanted, plain_rules[i]))
      add_item(list, ", ", pm_rule_name(plain_rules[i]));
  if (has_rule(wanted, PM_RULE_EXTRA_REGIONS))
    add_item(list, ", ", pm_rule_name(PM_RULE_EXTRA_REGIONS));
  if (!list->len)
    g_string_append(list, _("Standard rules"));
  return g_string_free(list, FALSE);
}

char *pm_variants_describe(PmVariants variants) {
  return pm_wanted_rules_describe((PmWantedRules){variants});
}

/* Some programs count regions from 0. */
static void count_from_one(guint8 *map) {
  if (memchr(map, PM_DIGITS, PM_CELLS))
    return;
  for (int cell = 0; cell < PM_CELLS; cell++)
    map[cell]++;
}

static bool read_map(const char *text, const char *allowed, guint8 *map) {
  if (strlen(text) != PM_CELLS || strspn(text, allowed) != PM_CELLS)
    return false;
  for (int cell = 0; cell < PM_CELLS; cell++)
    map[cell] = text[cell] == '.' ? 0 : text[cell] - '0';
  return true;
}

static bool read_regions(const char *text, PmWantedRules *wanted, GError **error) {
  if (!read_map(text, "0123456789", wanted->variants.regions)) {
    g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID,
                        _("A jigsaw’s map is 81 digits, which name each cell’s region"));
    return false;
  }
  if (strchr(text, '0'))
    count_from_one(wanted->variants.regions);
  return true;
}

static bool read_extra_regions(const char *text, PmWantedRules *wanted, GError **error) {
  if (read_map(text, ".0123456789", wanted->variants.extra_regions))
    return true;
  g_set_error_literal(
      error, PM_ERROR, PM_ERROR_INVALID,
      _("A map of extra regions is 81 characters: a cell’s region, or a dot for none"));
  return false;
}

static bool read_rule(const char *item, PmWantedRules *wanted, GError **error) {
  PmVariants *variants = &wanted->variants;
  for (gsize i = 0; i < G_N_ELEMENTS(plain_rules); i++) {
    if (g_ascii_strcasecmp(item, pm_rule_id(plain_rules[i])) != 0)
      continue;
    *variants = pm_variants_with_rule_set(*variants,
                                          pm_variants_rule_set(*variants) | 1U << plain_rules[i]);
    return true;
  }
  if (g_ascii_strcasecmp(item, JIGSAW) == 0) {
    wanted->draws_regions = true;
    return true;
  }
  const bool regions = g_ascii_strncasecmp(item, JIGSAW "=", strlen(JIGSAW "=")) == 0;
  const bool extra = g_ascii_strncasecmp(item, EXTRA "=", strlen(EXTRA "=")) == 0;
  if ((regions && pm_variants_have_regions(*variants)) ||
      (extra && pm_variants_have_extra_regions(*variants))) {
    g_set_error(error, PM_ERROR, PM_ERROR_INVALID, _("The rules have two maps for “%s”"),
                regions ? JIGSAW : EXTRA);
    return false;
  }
  if (regions || extra)
    return (regions ? read_regions : read_extra_regions)(strchr(item, '=') + 1, wanted, error);
  g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
              _("Unknown rule “%s”: the choices are x, windoku, disjoint, anti-knight, anti-king, "
                "jigsaw=MAP, falling-diagonal, rising-diagonal and extra=MAP"),
              item);
  return false;
}

bool pm_wanted_rules_from_string(const char *list, PmWantedRules *wanted, GError **error) {
  g_auto(GStrv) items = g_strsplit(list, ",", -1);
  PmWantedRules read = {0};
  for (char **item = items; *item; item++)
    if (*g_strstrip(*item) && !read_rule(*item, &read, error))
      return false;
  if (!pm_variants_check(read.variants, error))
    return false;
  read.draws_regions &= !pm_variants_have_regions(read.variants);
  *wanted = read;
  return true;
}

bool pm_wanted_rules_check_settled(PmWantedRules wanted, GError **error) {
  if (wanted.draws_regions)
    g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID,
                        _("A jigsaw needs its regions: write jigsaw=MAP, with a digit for each of "
                          "the 81 cells"));
  return !wanted.draws_regions;
}

bool pm_variants_from_string(const char *list, PmVariants *variants, GError **error) {
  PmWantedRules wanted;
  if (!pm_wanted_rules_from_string(list, &wanted, error) ||
      !pm_wanted_rules_check_settled(wanted, error))
    return false;
  *variants = wanted.variants;
  return true;
}
