#include "ui/editing/stored-forms.h"

#include <string.h>

#include "engine/formats/json.h"

static void take_text(JsonObject *object, const char *key, char *text) {
  json_object_set_string_member(object, key, text);
  g_free(text);
}

static JsonNode *member(JsonObject *object, const char *key, GType type) {
  JsonNode *node = json_object_get_member(object, key);
  return node && json_node_get_value_type(node) == type ? node : NULL;
}

static const char *text_member(JsonObject *object, const char *key) {
  JsonNode *node = member(object, key, G_TYPE_STRING);
  return node ? json_node_get_string(node) : "";
}

static bool read_number(JsonObject *object, const char *key, int most, int *number) {
  JsonNode *node = member(object, key, G_TYPE_INT64);
  const gint64 value = node ? json_node_get_int(node) : -1;
  *number = (int)CLAMP(value, 0, most);
  return *number == value;
}

static bool read_layout(const char *text, PmLayout *layout) {
  if (strspn(text, "0123456") != PM_LAYOUT_SQUARES)
    return false;
  for (int square = 0; square < PM_LAYOUT_SQUARES; square++)
    layout->arrangements[square] = text[square] - '0';
  return true;
}

static char *cells_to_line(PmCellSet cells) {
  PmValues marks = {0};
  PM_FOR_EACH_CELL (cell, cells)
    marks.cells[cell] = 1;
  return pm_values_to_line(&marks);
}

static bool read_cells(const char *text, PmCellSet *cells) {
  PmValues marks;
  if (!pm_values_from_line(text, &marks))
    return false;
  *cells = (PmCellSet){0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (marks.cells[cell])
      pm_cells_add(cells, cell);
  return true;
}

static JsonObject *plan_to_json(const PmSetterPlan *plan) {
  JsonObject *object = json_object_new();
  take_text(object, "locked", cells_to_line(plan->locked));
  json_object_set_string_member(object, "level", pm_level_id(plan->level));
  json_object_set_string_member(object, "symmetry", pm_symmetry_id(plan->symmetry));
  if (plan->style != PM_STYLE_OF_BOARD)
    json_object_set_string_member(object, "style", pm_style_id(plan->style));
  return object;
}

static bool read_plan(JsonObject *state, PmSetterPlan *plan) {
  *plan = PM_SETTER_PLAN_DEFAULTS;
  JsonNode *node = member(state, "plan", JSON_TYPE_OBJECT);
  if (!node)
    return !json_object_has_member(state, "plan");
  JsonObject *object = json_node_get_object(node);
  return read_cells(text_member(object, "locked"), &plan->locked) &&
         pm_level_from_id(text_member(object, "level"), &plan->level, NULL) &&
         pm_symmetry_from_id(text_member(object, "symmetry"), &plan->symmetry, NULL) &&
         (!json_object_has_member(object, "style") ||
          pm_style_from_id(text_member(object, "style"), &plan->style, NULL));
}

/* The record's own "puzzle" would lose the candidates that lie hidden behind givens, and its reader
 * may refuse a board that is half made. So the board has members of its own. */
JsonObject *pm_edit_state_to_json(const PmEditState *state) {
  const PmPuzzle *puzzle = pm_edit_state_puzzle(state);
  JsonObject *object = pm_record_to_json(state->record);
  json_object_remove_member(object, "puzzle");
  json_object_remove_member(object, "given_digits");
  take_text(object, "offered", pm_grid_to_line(&puzzle->offered));
  take_text(object, "givens", pm_values_to_line(&puzzle->givens));

  char layout[PM_LAYOUT_SQUARES + 1] = "";
  for (int square = 0; square < PM_LAYOUT_SQUARES; square++)
    layout[square] = (char)('0' + state->layout.arrangements[square]);
  json_object_set_string_member(object, "layout", layout);
  json_object_set_int_member(object, "locked", state->locked);
  take_text(object, "blank", cells_to_line(state->blank));
  json_object_set_object_member(object, "plan", plan_to_json(&state->plan));

  JsonObject *parent = json_object_new();
  json_object_set_object_member(parent, "state", object);
  return parent;
}

PmEditState pm_edit_state_from_json(JsonObject *parent) {
  JsonNode *node = member(parent, "state", JSON_TYPE_OBJECT);
  if (!node)
    return (PmEditState){0};
  JsonObject *object = json_node_get_object(node);
  take_text(object, "puzzle", pm_values_to_line(&(PmValues){0}));
  g_autoptr(PmRecord) record = pm_record_from_json(object, PM_STANDARD_RULES, NULL);
  json_object_remove_member(object, "puzzle");
  PmLayout layout;
  PmCellSet blank;
  PmSetterPlan plan;
  int locked;
  if (!record || !pm_grid_from_line(text_member(object, "offered"), &record->puzzle.offered) ||
      !pm_values_from_line(text_member(object, "givens"), &record->puzzle.givens) ||
      !read_layout(text_member(object, "layout"), &layout) ||
      !read_number(object, "locked", (1 << PM_LAYOUT_SQUARES) - 1, &locked) ||
      !read_cells(text_member(object, "blank"), &blank) || !read_plan(object, &plan))
    return (PmEditState){0};

  PmEditState state = pm_edit_state_from_record(record);
  state.layout = layout;
  state.locked = locked;
  state.blank = blank;
  state.plan = plan;
  return state;
}

JsonObject *pm_gallery_entries_to_json(const GArray *entries) {
  JsonArray *array = json_array_sized_new(entries->len);
  for (guint i = 0; i < entries->len; i++) {
    const PmGalleryEntry *entry = &g_array_index(entries, PmGalleryEntry, i);
    JsonObject *object = pm_edit_state_to_json(&entry->state);
    json_object_set_int_member(object, "rating_kind", entry->rating.kind);
    json_object_set_int_member(object, "er", entry->rating.er);
    json_object_set_int_member(object, "ep", entry->rating.ep);
    json_object_set_int_member(object, "ed", entry->rating.ed);
    json_object_set_int_member(object, "anomalies", entry->n_anomalies);
    json_array_add_object_element(array, object);
  }
  JsonObject *gallery = json_object_new();
  json_object_set_array_member(gallery, "puzzles", array);
  return gallery;
}

static bool read_entry(JsonNode *node, PmGalleryEntry *entry) {
  JsonObject *object = JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
  int kind;
  if (!object || !read_number(object, "rating_kind", PM_RATING_CUT_SHORT, &kind) ||
      !read_number(object, "er", PM_NO_CEILING, &entry->rating.er) ||
      !read_number(object, "ep", PM_NO_CEILING, &entry->rating.ep) ||
      !read_number(object, "ed", PM_NO_CEILING, &entry->rating.ed) ||
      !read_number(object, "anomalies", PM_CELLS, &entry->n_anomalies))
    return false;
  entry->rating.kind = kind;
  entry->state = pm_edit_state_from_json(object);
  return entry->state.record != NULL;
}

GArray *pm_gallery_entries_from_json(JsonObject *object) {
  JsonNode *node = member(object, "puzzles", JSON_TYPE_ARRAY);
  if (!node)
    return NULL;
  JsonArray *array = json_node_get_array(node);
  g_autoptr(GArray) entries = pm_gallery_entries_new();
  for (guint i = 0; i < json_array_get_length(array); i++) {
    PmGalleryEntry entry = {0};
    if (!read_entry(json_array_get_element(array, i), &entry))
      return NULL;
    g_array_append_val(entries, entry);
  }
  return g_steal_pointer(&entries);
}

JsonObject *pm_migrate_editor_setting(GVariant *value) {
  const char *offered, *givens;
  guint32 flags;
  g_variant_get(value, "(u&s&s)", &flags, &offered, &givens);
  g_auto(PmEditState) state = pm_edit_state_new(PM_STANDARD_RULES);
  PmPuzzle puzzle = {pm_variants_of(flags & PM_VARIANT_ALL)};
  if (pm_grid_from_line(offered, &puzzle.offered) && pm_values_from_line(givens, &puzzle.givens))
    state.record->puzzle = puzzle;
  return pm_edit_state_to_json(&state);
}

static PmEditState read_layout_setting(GVariant *value) {
  const char *givens, *layout, *title, *author;
  guint32 flags, locked;
  PmCellSet blank;
  g_variant_get(value, "(u&s&suttm&sm&s)", &flags, &givens, &layout, &locked, &blank.low,
                &blank.high, &title, &author);
  PmEditState state = pm_edit_state_new(PM_STANDARD_RULES);
  PmValues values;
  if (flags > PM_VARIANT_ALL || !pm_values_from_line(givens, &values) ||
      !read_layout(layout, &state.layout))
    return state;
  state.record->puzzle = pm_puzzle_from_givens(pm_variants_of(flags), &values);
  state.record->title = g_strdup(title);
  state.record->author = g_strdup(author);
  state.locked = locked % (1 << PM_LAYOUT_SQUARES);
  state.blank = pm_cells_and(blank, pm_cells_all());
  return state;
}

JsonObject *pm_migrate_layout_setting(GVariant *value) {
  g_auto(PmEditState) state = read_layout_setting(value);
  return pm_edit_state_to_json(&state);
}

JsonObject *pm_migrate_gallery_setting(GVariant *value) {
  g_autoptr(GArray) entries = pm_gallery_entries_new();
  for (gsize i = 0; i < g_variant_n_children(value); i++) {
    g_autoptr(GVariant) draft = NULL;
    PmGalleryEntry entry = {0};
    g_variant_get_child(value, i, "(@ruiiii)", &draft, &entry.rating.kind, &entry.rating.er,
                        &entry.rating.ep, &entry.rating.ed, &entry.n_anomalies);
    entry.state = read_layout_setting(draft);
    if (pm_values_count(&entry.state.record->puzzle.givens))
      g_array_append_val(entries, entry);
    else
      pm_edit_state_clear(&entry.state);
  }
  return pm_gallery_entries_to_json(entries);
}
