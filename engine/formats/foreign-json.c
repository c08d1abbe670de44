/* A board is known by its shape: a string of cells, or an array of 81 cells, or of nine rows that
 * are strings or arrays. Each is written out as a run, and read as any other. Within one object the
 * filled boards come last, so that they are seen to be solutions. */
#include "engine/formats/foreign-json.h"

#include <glib/gi18n-lib.h>

#include "engine/formats/gnome-sudoku.h"
#include "engine/formats/parse.h"

enum {
  SHORTEST_BOARD = PM_CELLS / 2
};

typedef struct {
  PmCollector *collector;
  gint64 line;
  int found;
} Search;

static const char *text_of(JsonNode *node) {
  const char *text =
      node && json_node_get_value_type(node) == G_TYPE_STRING ? json_node_get_string(node) : NULL;
  return text && g_utf8_validate(text, -1, NULL) ? text : NULL;
}

static bool append_text(GString *run, const char *text) {
  const gsize length = strlen(text);
  const bool spaces_are_blanks = (length == 1 || length == PM_DIGITS || length == PM_CELLS) &&
                                 strspn(text, " 123456789") == length;
  if (length == 0)
    g_string_append_c(run, '.');
  for (const char *at = text; *at; at++)
    if (pm_is_cell(*at))
      g_string_append_c(run, *at);
    else if (spaces_are_blanks)
      g_string_append_c(run, '.');
    else if (!pm_is_one_of(*at, " \t\r\n,;|/"))
      return false;
  return true;
}

/* Returns false for a value that is not made of cells. A number that is no digit is written "?". */
static bool append_cells(GString *run, JsonNode *node) {
  if (JSON_NODE_HOLDS_NULL(node)) {
    g_string_append_c(run, '.');
  } else if (JSON_NODE_HOLDS_ARRAY(node)) {
    JsonArray *array = json_node_get_array(node);
    for (guint i = 0; i < json_array_get_length(array); i++)
      if (!append_cells(run, json_array_get_element(array, i)))
        return false;
  } else if (json_node_get_value_type(node) == G_TYPE_INT64 ||
             json_node_get_value_type(node) == G_TYPE_DOUBLE) {
    const double number = json_node_get_double(node);
    const bool cell = number >= -1 && number <= PM_DIGITS && number == (int)number;
    g_string_append_c(run, cell ? '0' + MAX((int)number, 0) : '?');
  } else {
    return text_of(node) && append_text(run, text_of(node));
  }
  return true;
}

static gsize count_cells(JsonNode *node) {
  g_autoptr(GString) run = g_string_new(NULL);
  return append_cells(run, node) ? run->len : 0;
}

static bool has_parts_of(JsonArray *array, gsize cells) {
  for (guint i = 0; i < json_array_get_length(array); i++)
    if (count_cells(json_array_get_element(array, i)) != cells)
      return false;
  return true;
}

bool pm_foreign_json_holds_list(JsonNode *node) {
  JsonArray *array = JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
  return array && json_array_get_length(array) > 0 &&
         count_cells(json_array_get_element(array, 0)) >= PM_CELLS - PM_DIGITS;
}

/* The cells of a value that is one board, sound or not; or NULL. */
static char *run_of(JsonNode *node) {
  g_autoptr(GString) run = g_string_new(NULL);
  if (!append_cells(run, node) || run->len < SHORTEST_BOARD || !strpbrk(run->str, "123456789"))
    return NULL;
  if (pm_foreign_json_holds_list(node))
    return NULL;
  return g_string_free(g_steal_pointer(&run), FALSE);
}

static bool is_filled(JsonNode *node) {
  g_autofree char *run = run_of(node);
  return run && strspn(run, "123456789") == PM_CELLS;
}

static void add_board(Search *search, const char *key, JsonNode *node, const char *run,
                      const PmDetails *details) {
  g_auto(PmStatedBoard) stated = pm_stated_board_new(PM_FORM_LINE, search->line);
  g_autoptr(GError) error = NULL;
  g_autofree char *name = NULL;
  pm_detail_set(&name, key, -1);
  JsonArray *array = JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
  search->found++;
  if (array && !has_parts_of(array, 1) && !has_parts_of(array, PM_DIGITS)) {
    pm_collector_add_problem(search->collector, search->line,
                             _("“%s” is not nine rows of nine cells"), name ? name : "");
  } else if (strchr(run, '?')) {
    pm_collector_add_problem(search->collector, search->line,
                             _("“%s” has a number that is neither a digit nor a blank"),
                             name ? name : "");
  } else if (!pm_parse_run(run, strlen(run), &stated, &error)) {
    pm_collector_add_problem(search->collector, search->line, "%s", error->message);
  } else {
    pm_details_fill(&stated.details, details);
    pm_collector_add_board(search->collector, &stated);
  }
}

static void add_gnome_save(Search *search, JsonObject *object) {
  g_auto(PmStatedBoard) stated = pm_stated_board_new(PM_FORM_DOCUMENT, search->line);
  g_autoptr(GError) error = NULL;
  bool has_notes = false;
  search->found++;
  if (!pm_read_gnome_save(object, &stated, &has_notes, &error)) {
    pm_collector_add_problem(search->collector, search->line, "%s", error->message);
    return;
  }
  if (has_notes)
    pm_collector_add_notice(search->collector, search->line, _("The player’s notes were left out"));
  pm_collector_add_board(search->collector, &stated);
}

static void read_detail(JsonObject *object, const char *key, char **detail) {
  const char *text = text_of(json_object_get_member(object, key));
  if (text && !*detail)
    pm_detail_set(detail, text, -1);
}

static void search_object(Search *search, JsonObject *object);

static void search_value(Search *search, const char *key, JsonNode *node,
                         const PmDetails *details) {
  g_autofree char *run = run_of(node);
  if (run) {
    add_board(search, key, node, run, details);
  } else if (JSON_NODE_HOLDS_OBJECT(node)) {
    search_object(search, json_node_get_object(node));
  } else if (JSON_NODE_HOLDS_ARRAY(node)) {
    JsonArray *array = json_node_get_array(node);
    for (guint i = 0; i < json_array_get_length(array); i++)
      search_value(search, key, json_array_get_element(array, i), details);
  } else if (text_of(node)) {
    pm_collector_add_unused(search->collector, search->line, text_of(node));
  } else if (json_node_get_value_type(node) == G_TYPE_INT64) {
    /* Enough lone digits may be a puzzle, cell by cell. */
    const gint64 number = json_node_get_int(node);
    if (number >= 1 && number <= PM_DIGITS)
      pm_collector_add_unused(search->collector, search->line, "1");
  }
}

static bool has_elements(JsonNode *node) {
  if (node && JSON_NODE_HOLDS_ARRAY(node))
    return json_array_get_length(json_node_get_array(node)) > 0;
  return node && JSON_NODE_HOLDS_OBJECT(node) && json_object_get_size(json_node_get_object(node));
}

/* What other programs call the parts of a variant. The board is not the puzzle without them. */
static bool refuse_constraint(JsonObject *object, gint64 line, PmCollector *collector) {
  static const char *const keys[] = {"cages",   "killercage", "regions",     "constraints",
                                     "thermos", "arrows",     "thermometer", "arrow"};
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
    if (has_elements(json_object_get_member(object, keys[i]))) {
      pm_collector_add_problem(collector, line,
                               _("The puzzle has “%s”, which cannot be read from JSON"), keys[i]);
      return true;
    }
  return false;
}

static void report_variant(Search *search, JsonObject *object, const char *key) {
  static const char *const usual[] = {"", "classic", "standard", "normal", NULL};
  const char *text = text_of(json_object_get_member(object, key));
  g_autofree char *name = g_ascii_strdown(text ? text : "", -1);
  if (!g_strv_contains(usual, name))
    pm_collector_add_notice(search->collector, search->line,
                            _("“%s” looks like part of a puzzle, but was not used"), key);
}

static void search_object(Search *search, JsonObject *object) {
  if (pm_is_gnome_save(object)) {
    add_gnome_save(search, object);
    return;
  }
  if (refuse_constraint(object, search->line, search->collector)) {
    search->found++;
    return;
  }
  PmDetails details = {0};
  read_detail(object, "title", &details.title);
  read_detail(object, "name", &details.title);
  read_detail(object, "author", &details.author);
  read_detail(object, "rating", &details.rating);
  read_detail(object, "difficulty", &details.rating);

  const int before = search->found;
  g_autoptr(GList) keys = json_object_get_members(object);
  for (int filled = false; filled <= true; filled++)
    for (const GList *key = keys; key; key = key->next) {
      JsonNode *node = json_object_get_member(object, key->data);
      if (is_filled(node) != filled)
        continue;
      if (filled && search->found == before && g_str_has_prefix(key->data, "solution"))
        continue;
      search_value(search, key->data, node, &details);
    }
  pm_details_clear(&details);
  if (search->found > before) {
    report_variant(search, object, "variant");
    report_variant(search, object, "rules");
  }
}

bool pm_foreign_json_read(JsonObject *object, gint64 line, PmCollector *collector) {
  Search search = {collector, line};
  search_object(&search, object);
  return search.found > 0;
}

bool pm_foreign_json_check(JsonObject *object, gint64 line, PmCollector *collector) {
  static const char *const ours[] = {"puzzle",   "given_digits", "placed",  "struck", "text",
                                     "solution", "solutions",    "request", "rules",  NULL};
  JsonObjectIter members;
  const char *key = NULL;
  JsonNode *node = NULL;
  json_object_iter_init_ordered(&members, object);
  while (json_object_iter_next_ordered(&members, &key, &node)) {
    g_autofree char *run = g_strv_contains(ours, key) ? NULL : run_of(node);
    if (!run || strlen(run) < PM_CELLS || strchr(run, '?'))
      continue;
    g_autofree char *name = NULL;
    pm_detail_set(&name, key, -1);
    pm_collector_add_notice(
        collector, line, _("“%s” looks like part of a puzzle, but was not used"), name ? name : "");
  }
  return !refuse_constraint(object, line, collector);
}
