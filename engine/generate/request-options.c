/* The options of a request, and its text form. A new option is a field of PmRequest and a row of
 * `options`: the command line, its help and the text form all follow from the row. */
#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/generate/clue-patterns.h"
#include "engine/generate/request.h"

struct PmOptionType {
  /* NULL `text` is "not stated". */
  bool (*read)(const char *text, void *field, GError **error);

  /* NULL for "not stated", and the empty string for a flag that is set. */
  char *(*write)(const void *field);
};

static bool read_flag(const char *text, void *field, GError **error) {
  *(bool *)field = text != NULL;
  return true;
}

static char *write_flag(const void *field) {
  return *(const bool *)field ? g_strdup("") : NULL;
}

/* The method's check has the range. */
static bool read_integer(const char *text, void *field, GError **error) {
  char *end = NULL;
  const gint64 number = g_ascii_strtoll(text, &end, 0);
  *(int *)field = (int)CLAMP(number, G_MININT, G_MAXINT);
  if (*text && !*end)
    return true;
  g_set_error(error, PM_ERROR, PM_ERROR_INVALID, _("“%s” is not a whole number"), text);
  return false;
}

static char *write_integer(const void *field) {
  return g_strdup_printf("%d", *(const int *)field);
}

/* The rules have two fields, so these take the whole request. */
static bool read_rules(const char *text, void *request, GError **error) {
  PmWantedRules rules;
  if (!pm_wanted_rules_from_string(text, &rules, error))
    return false;
  pm_request_set_rules(request, rules);
  return true;
}

static char *write_rules(const void *request) {
  return pm_wanted_rules_to_string(pm_request_rules(request));
}

static bool read_level(const char *text, void *field, GError **error) {
  *(PmLevel *)field = PM_ANY_LEVEL;
  return !text || pm_level_from_id(text, field, error);
}

static char *write_level(const void *field) {
  const PmLevel level = *(const PmLevel *)field;
  return level == PM_ANY_LEVEL ? NULL : g_strdup(pm_level_id(level));
}

static bool read_technique(const char *text, void *field, GError **error) {
  *(PmTechnique *)field = PM_ANY_TECHNIQUE;
  return !text || pm_technique_from_id(text, field, error);
}

static char *write_technique(const void *field) {
  const PmTechnique technique = *(const PmTechnique *)field;
  return technique == PM_ANY_TECHNIQUE ? NULL : g_strdup(pm_technique_id(technique));
}

static bool read_symmetry(const char *text, void *field, GError **error) {
  return pm_symmetry_from_id(text, field, error);
}

static char *write_symmetry(const void *field) {
  return g_strdup(pm_symmetry_id(*(const PmSymmetry *)field));
}

static bool read_style(const char *text, void *field, GError **error) {
  return pm_style_from_id(text, field, error);
}

static char *write_style(const void *field) {
  return g_strdup(pm_style_id(*(const PmStyle *)field));
}

static bool read_density(const char *text, void *field, GError **error) {
  g_auto(GStrv) ends = text ? g_strsplit(text, "-", -1) : NULL;
  guint64 fewest = 0, most = 0;
  if (ends && (g_strv_length(ends) != 2 ||
               !g_ascii_string_to_unsigned(ends[0], 10, 0, PM_CANDIDATES, &fewest, NULL) ||
               !g_ascii_string_to_unsigned(ends[1], 10, 1, PM_CANDIDATES, &most, NULL))) {
    g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
                _("--candidates needs two numbers up to %d, as in 300-400"), PM_CANDIDATES);
    return false;
  }
  *(PmDensity *)field = (PmDensity){(int)fewest, (int)most};
  return true;
}

static char *write_density(const void *field) {
  const PmDensity *density = field;
  return density->most ? g_strdup_printf("%d-%d", density->fewest, density->most) : NULL;
}

static bool read_pattern(const char *text, void *field, GError **error) {
  PmCellSet blank = {0};
  int cell = 0;
  const char *at = text ? text : "";
  for (; *at && (g_ascii_isspace(*at) || (cell < PM_CELLS && strchr(".xX", *at))); at++) {
    if (*at == '.')
      pm_cells_add(&blank, cell);
    cell += !g_ascii_isspace(*at);
  }
  *(PmCellSet *)field = blank;
  if (!text || (!*at && cell == PM_CELLS))
    return true;
  g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID,
                      _("A pattern is 81 characters: x where a given may stand, and a dot "
                        "elsewhere"));
  return false;
}

static char *pattern_to_text(PmCellSet blank) {
  char *text = g_malloc0(PM_CELLS + 1);
  for (int cell = 0; cell < PM_CELLS; cell++)
    text[cell] = pm_cells_has(blank, cell) ? '.' : 'x';
  return text;
}

static char *write_pattern(const void *field) {
  const PmCellSet blank = *(const PmCellSet *)field;
  return pm_cells_empty(blank) ? NULL : pattern_to_text(blank);
}

/* A pattern with no x would be taken for no pattern at all. */
static bool read_clues(const char *text, void *field, GError **error) {
  PmCellSet *clues = field, blank = pm_cells_all();
  for (int pattern = 0; pattern < PM_N_CLUE_PATTERNS; pattern++)
    if (g_strcmp0(text, pm_clue_pattern_id(pattern)) == 0) {
      *clues = pm_clue_pattern_cells(pattern);
      return true;
    }
  const bool valid = !text || (read_pattern(text, &blank, NULL) && strpbrk(text, "xX"));
  *clues = pm_cells_minus(pm_cells_all(), blank);
  if (!valid)
    g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID,
                        _("A pattern is 81 characters, with x for each clue cell and a dot "
                          "elsewhere, or one of diamond, cross, ring, flower and heart"));
  return valid;
}

static char *write_clues(const void *field) {
  const PmCellSet clues = *(const PmCellSet *)field;
  const int pattern = pm_clue_pattern_find(clues);
  if (pattern >= 0)
    return g_strdup(pm_clue_pattern_id(pattern));
  return pm_cells_empty(clues) ? NULL : pattern_to_text(pm_cells_minus(pm_cells_all(), clues));
}

static const PmOptionType flag_type = {read_flag, write_flag};
static const PmOptionType integer_type = {read_integer, write_integer};
static const PmOptionType rules_type = {read_rules, write_rules};
static const PmOptionType level_type = {read_level, write_level};
static const PmOptionType technique_type = {read_technique, write_technique};
static const PmOptionType symmetry_type = {read_symmetry, write_symmetry};
static const PmOptionType style_type = {read_style, write_style};
static const PmOptionType density_type = {read_density, write_density};
static const PmOptionType pattern_type = {read_pattern, write_pattern};
static const PmOptionType clues_type = {read_clues, write_clues};

enum {
  GRADED = 1 << PM_METHOD_GRADED,
  CLASSIC = 1 << PM_METHOD_CLASSIC,
  ELIMINATE = 1 << PM_METHOD_ELIMINATE,
  DIAGONAL = 1 << PM_METHOD_DIAGONAL,
  PRICED = 1 << PM_METHOD_PRICED,
  EVERY_METHOD = (1 << PM_N_METHODS) - 1,
};

#define FIELD(type, name) &type##_type, offsetof(PmRequest, name)

/* A stored request leaves out what is at its default, so a default never changes. */
static const PmOption options[] = {
    {"rules", EVERY_METHOD, &rules_type, 0, "", N_("LIST"), NULL},
    {"anomalies", DIAGONAL, FIELD(integer, max_anomalies), "2", "0..9",
     N_("The most givens that may break the layout’s rules (default: 2)")},
    {"level", GRADED, FIELD(level, level), NULL, N_("LEVEL"),
     N_("easy (default), medium, hard, expert, master or extreme")},
    {"level", CLASSIC | DIAGONAL, FIELD(level, level), NULL, N_("LEVEL"),
     N_("easy, medium, hard, expert, master or extreme (default: any)")},
    {"requires", GRADED, FIELD(technique, technique), NULL, N_("ID"),
     N_("A technique that the puzzle must need, such as x-wing; it sets the level")},
    {"at-step", GRADED, FIELD(flag, at_step), NULL, NULL,
     N_("With --requires: the position at which that technique is the easiest step")},
    {"candidates", GRADED, FIELD(density, density), NULL, N_("MIN-MAX"),
     N_("How many candidates the puzzle has (default: by level)")},
    {"min-size", GRADED, FIELD(integer, min_size), "1", "1..4",
     N_("The fewest candidates in any constraint (default: 1 for easy, else 2)")},
    {"min-size", ELIMINATE, FIELD(integer, min_size), "2", "2..4",
     N_("The fewest candidates left in any constraint (default: 2)")},
    {"min-size", PRICED, FIELD(integer, min_size), "5", "2..6",
     N_("The fewest candidates in any constraint (default: 5; 6 needs a variant)")},
    {"warm-up", ELIMINATE, FIELD(integer, warm_up), "200", N_("N"),
     N_("How many candidates go before the solver is asked (default: 200)")},
    {"minimal", ELIMINATE, FIELD(flag, minimal), NULL, NULL, N_("Go on to a truly minimal puzzle")},
    {"style", GRADED, FIELD(style, style), "scatter", "scatter|cells|runs",
     N_("Candidates everywhere (default), or from medium up a few clue cells, or clues such as "
        "234")},
    {"symmetry", GRADED, FIELD(symmetry, symmetry), "none", "none|rotational|mirror",
     N_("Of the clue cells (default: none)")},
    {"pattern", GRADED, FIELD(clues, clues), NULL, N_("FILE"),
     N_("81 characters with x for each clue cell, or diamond, cross, ring, flower or heart")},
    {"symmetry", CLASSIC, FIELD(symmetry, symmetry), "none", "none|rotational|mirror",
     N_("Of the givens (default: none)")},
    {"pattern", CLASSIC | DIAGONAL, FIELD(pattern, blank), NULL, N_("FILE"),
     N_("81 characters: x where a given may stand, and a dot elsewhere")},
    {NULL},
};

const PmOption *pm_method_next_option(PmMethod method, const PmOption *previous) {
  for (const PmOption *option = previous ? previous + 1 : options; option->name; option++)
    if (option->methods & 1U << method)
      return option;
  return NULL;
}

static const PmOption *find_option(PmMethod method, const char *name) {
  const PmOption *option = NULL;
  while ((option = pm_method_next_option(method, option)))
    if (g_str_equal(option->name, name))
      break;
  return option;
}

PmRequest pm_request_new(PmMethod method) {
  PmRequest request = {.method = method, .level = PM_ANY_LEVEL, .technique = PM_ANY_TECHNIQUE};
  for (const PmOption *option = NULL; (option = pm_method_next_option(method, option));)
    option->type->read(option->fallback, (char *)&request + option->offset, NULL);
  return request;
}

bool pm_request_set(PmRequest *request, const char *name, const char *value, GError **error) {
  const PmOption *option = find_option(request->method, name);
  if (!option)
    g_set_error(error, PM_ERROR, PM_ERROR_INVALID, _("The method “%1$s” has no option “%2$s”"),
                pm_method_id(request->method), name);
  else if (option->value && !value)
    g_set_error(error, PM_ERROR, PM_ERROR_INVALID, _("The option “%s” needs a value"), name);
  else if (option->type->read(value ? value : "", (char *)request + option->offset, error))
    return true;
  else if (option->type == &integer_type) /* The other types' messages name what they read. */
    g_prefix_error(error, "--%s: ", name);
  return false;
}

char *pm_request_options_to_text(const PmRequest *request) {
  GString *text = g_string_new(NULL);
  for (const PmOption *option = NULL; (option = pm_method_next_option(request->method, option));) {
    g_autofree char *value = option->type->write((const char *)request + option->offset);
    if (g_strcmp0(value, option->fallback) != 0)
      g_string_append_printf(text, "%s--%s%s%s", text->len ? " " : "", option->name,
                             option->value ? " " : "", value);
  }
  return g_string_free(text, FALSE);
}

char *pm_request_to_text(const PmRequest *request) {
  g_autofree char *stated = pm_request_options_to_text(request);
  return g_strdup_printf("--method %s%s%s --seed %" G_GUINT64_FORMAT " --skip %" G_GUINT64_FORMAT,
                         pm_method_id(request->method), *stated ? " " : "", stated, request->seed,
                         request->index);
}

static bool read_count(const char *text, guint64 *number, GError **error) {
  if (g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, number, NULL))
    return true;
  g_set_error(error, PM_ERROR, PM_ERROR_INVALID, _("“%s” is not a whole number"), text);
  return false;
}

/* Reads an option and its value, and moves `words` past them. */
static bool read_option(char ***words, PmRequest *request, GError **error) {
  const char *word = *(*words)++;
  if (!g_str_has_prefix(word, "--")) {
    g_set_error(error, PM_ERROR, PM_ERROR_INVALID, _("“%s” is not an option"), word);
    return false;
  }
  const char *name = word + strlen("--");
  const PmOption *option = find_option(request->method, name);
  const char *value = **words && (!option || option->value) ? *(*words)++ : NULL;
  if (g_str_equal(name, "seed"))
    return read_count(value ? value : "", &request->seed, error);
  if (g_str_equal(name, "skip"))
    return read_count(value ? value : "", &request->index, error);
  return pm_request_set(request, name, value, error);
}

/* The method comes first, since it decides which options there are. */
bool pm_request_from_text(const char *text, PmRequest *request, GError **error) {
  g_auto(GStrv) words = g_strsplit(text, " ", -1);
  PmMethod method;
  if (g_strv_length(words) < 2 || !g_str_equal(words[0], "--method")) {
    g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID, _("A request begins with --method"));
    return false;
  }
  if (!pm_method_from_id(words[1], &method, error))
    return false;
  *request = pm_request_new(method);
  for (char **rest = words + 2; *rest;)
    if (!read_option(&rest, request, error))
      return false;
  return true;
}
