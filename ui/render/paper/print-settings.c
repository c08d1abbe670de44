#include "ui/render/paper/print-settings.h"

static const char *const format_ids[] = {"sheets", "book", "handout"};
static const char *const caption_ids[PM_N_CAPTION_PARTS] = {"number", "title", "level",
                                                            "rating", "rules", "seed"};

static const struct {
  const char *name;
  glong offset;
} switches[] = {
    {"large-print", G_STRUCT_OFFSET(PmPrintOptions, large_print)},
    {"fresh", G_STRUCT_OFFSET(PmPrintOptions, fresh)},
    {"candidates", G_STRUCT_OFFSET(PmPrintOptions, pencilled)},
    {"arrangements", G_STRUCT_OFFSET(PmPrintOptions, arrangements)},
    {"cover", G_STRUCT_OFFSET(PmPrintOptions, cover)},
    {"solutions", G_STRUCT_OFFSET(PmPrintOptions, solutions)},
    {"worked", G_STRUCT_OFFSET(PmPrintOptions, worked)},
    {"key-steps", G_STRUCT_OFFSET(PmPrintOptions, key_steps)},
    {"easiest", G_STRUCT_OFFSET(PmPrintOptions, easiest)},
};

PmPrintSettings *pm_print_settings_new(void) {
  return pm_print_settings_copy(&(PmPrintSettings){.options = {pm_paper_of_locale(), 1}});
}

PmPrintSettings *pm_print_settings_copy(const PmPrintSettings *settings) {
  PmPrintSettings *copy = g_new(PmPrintSettings, 1);
  *copy = (PmPrintSettings){g_strdup(settings->title), g_strdup(settings->author),
                            g_strdup(settings->typeface), settings->options};
  return copy;
}

void pm_print_settings_free(PmPrintSettings *settings) {
  g_free(settings->title);
  g_free(settings->author);
  g_free(settings->typeface);
  g_free(settings);
}

PmCaption pm_print_options_caption(const PmPrintOptions *options) {
  if (options->own_caption)
    return options->caption;
  return options->format == PM_PRINT_SHEETS
             ? PM_CAPTION_ALL
             : PM_CAPTION_ALL & ~(PM_CAPTION_RATING | PM_CAPTION_SEED);
}

/* -1 if it is not there. */
static int find_id(const char *id, const char *const *ids, int count) {
  while (count-- > 0 && g_ascii_strcasecmp(id, ids[count]) != 0)
    continue;
  return count;
}

bool pm_caption_from_text(const char *text, PmCaption *caption) {
  g_auto(GStrv) ids = g_strsplit(text, ",", -1);
  PmCaption parts = PM_CAPTION_NONE;
  for (char **id = ids; *id && g_ascii_strcasecmp(text, "none") != 0; id++) {
    const int part = find_id(g_strstrip(*id), caption_ids, PM_N_CAPTION_PARTS);
    if (part < 0)
      return false;
    parts |= 1 << part;
  }
  *caption = parts;
  return *text != '\0';
}

static char *caption_to_text(PmCaption caption) {
  GString *text = g_string_new(caption ? NULL : "none");
  for (int part = 0; part < PM_N_CAPTION_PARTS; part++)
    if (caption & 1 << part)
      g_string_append_printf(text, "%s%s", text->len ? "," : "", caption_ids[part]);
  return g_string_free(text, FALSE);
}

static void set_text(JsonObject *object, const char *name, const char *text) {
  if (text && *text)
    json_object_set_string_member(object, name, text);
}

JsonObject *pm_print_settings_to_json(const PmPrintSettings *settings) {
  const PmPrintOptions *options = &settings->options;
  g_autofree char *paper = pm_paper_to_text(options->paper);
  g_autofree char *caption = options->own_caption ? caption_to_text(options->caption) : NULL;
  JsonObject *object = json_object_new();
  set_text(object, "format", format_ids[options->format]);
  set_text(object, "title", settings->title);
  set_text(object, "author", settings->author);
  set_text(object, "typeface", settings->typeface);
  set_text(object, "paper", paper);
  set_text(object, "caption", caption);
  json_object_set_int_member(object, "per-page", options->per_page);
  for (gsize i = 0; i < G_N_ELEMENTS(switches); i++)
    json_object_set_boolean_member(object, switches[i].name,
                                   G_STRUCT_MEMBER(bool, options, switches[i].offset));
  return object;
}

/* NULL unless it has that type. */
static JsonNode *get_member(JsonObject *object, const char *name, GType type) {
  JsonNode *node = json_object_get_member(object, name);
  return node && JSON_NODE_HOLDS_VALUE(node) && json_node_get_value_type(node) == type ? node
                                                                                       : NULL;
}

static const char *get_text(JsonObject *object, const char *name) {
  JsonNode *node = get_member(object, name, G_TYPE_STRING);
  return node ? json_node_get_string(node) : "";
}

PmPrintSettings *pm_print_settings_from_json(JsonObject *object) {
  PmPrintSettings *settings = pm_print_settings_new();
  PmPrintOptions *options = &settings->options;
  settings->title = g_utf8_make_valid(get_text(object, "title"), -1);
  settings->author = g_utf8_make_valid(get_text(object, "author"), -1);
  settings->typeface = g_utf8_make_valid(get_text(object, "typeface"), -1);
  const int format = find_id(get_text(object, "format"), format_ids, G_N_ELEMENTS(format_ids));
  options->format = MAX(format, PM_PRINT_SHEETS);
  pm_paper_from_text(get_text(object, "paper"), &options->paper);
  options->own_caption = pm_caption_from_text(get_text(object, "caption"), &options->caption);

  JsonNode *node = get_member(object, "per-page", G_TYPE_INT64);
  const gint64 per_page = node ? json_node_get_int(node) : 1;
  if (per_page == 2 || per_page == 4 || per_page == 6)
    options->per_page = (int)per_page;
  for (gsize i = 0; i < G_N_ELEMENTS(switches); i++) {
    node = get_member(object, switches[i].name, G_TYPE_BOOLEAN);
    G_STRUCT_MEMBER(bool, options, switches[i].offset) = node && json_node_get_boolean(node);
  }
  return settings;
}
