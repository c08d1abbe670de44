#include "engine/library/collection.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "engine/core/error.h"

#define FORMAT_NAME "pencilmark-collection"

enum {
  HEAD_FORMAT,
  HEAD_VERSION,
  HEAD_COUNT,
  HEAD_LAST_NUMBER,
  HEAD_PART_OF,
  HEAD_NAME,
  N_HEAD_FIELDS
};

enum {
  NUMBER,
  RULES,
  OFFERED,
  GIVENS,
  PLACED,
  STRUCK,
  TITLE,
  AUTHOR,
  RATING,
  METHOD,
  METHOD_VERSION,
  SEED,
  INDEX,
  N_FIELDS
};

PmCollection *pm_collection_new(const char *name) {
  PmCollection *collection = g_new0(PmCollection, 1);
  pm_collection_set_name(collection, name);
  collection->puzzles = pm_entries_new();
  return collection;
}

void pm_collection_free(PmCollection *collection) {
  if (!collection)
    return;
  g_free(collection->name);
  g_ptr_array_unref(collection->puzzles);
  g_free(collection);
}

void pm_collection_set_name(PmCollection *collection, const char *name) {
  char *cut = g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), PM_COLLECTION_MAX_NAME));
  g_free(collection->name);
  collection->name = cut;
}

void pm_collection_append(PmCollection *collection, const PmRecord *record) {
  g_ptr_array_add(collection->puzzles,
                  pm_entry_new_puzzle(pm_record_copy(record), ++collection->last_number));
}

static void write_text(GString *line, const char *text) {
  g_string_append_c(line, '\t');
  if (text)
    g_string_append_uri_escaped(line, text, " !\"#$&'()*+,/:;<=>?@[]", TRUE);
}

static void write_grid(GString *line, const PmGrid *grid, const PmGrid *usual) {
  g_autofree char *text = pm_grid_equal(grid, usual) ? NULL : pm_grid_to_line(grid);
  g_string_append_c(line, '\t');
  g_string_append(line, text ? text : "");
}

static void write_values(GString *line, const PmValues *values) {
  g_autofree char *text = pm_values_count(values) ? pm_values_to_line(values) : NULL;
  g_string_append_c(line, '\t');
  g_string_append(line, text ? text : "");
}

static void write_puzzle(GString *line, const PmEntry *entry) {
  const PmRecord *record = entry->record;
  const PmGrid full = pm_grid_full();
  g_autofree char *rules = pm_variants_to_string(record->puzzle.variants);
  g_string_append_printf(line, "%u\t%s%s", entry->number, record->rules_stated ? "" : "?", rules);
  write_grid(line, &record->puzzle.offered, &full);
  write_values(line, &record->puzzle.givens);
  write_values(line, &record->position.placed);
  write_grid(line, &record->position.struck, &(PmGrid){0});
  write_text(line, record->title);
  write_text(line, record->author);
  write_text(line, record->rating);
  write_text(line, record->origin.method);
  g_string_append_printf(line, "\t%d\t%" G_GUINT64_FORMAT "\t%" G_GUINT64_FORMAT "\n",
                         record->origin.version, record->origin.seed, record->origin.index);
}

GBytes *pm_collection_write(const PmCollection *collection) {
  GString *text = g_string_new(NULL);
  g_string_printf(text, FORMAT_NAME "\t%d\t%u\t%u\t%s", PM_COLLECTION_VERSION,
                  collection->puzzles->len, collection->last_number, collection->part_of.text);
  write_text(text, collection->name);
  g_string_append_c(text, '\n');
  for (guint i = 0; i < collection->puzzles->len; i++)
    write_puzzle(text, collection->puzzles->pdata[i]);
  return g_string_free_to_bytes(text);
}

/* The fields of the line at `*text`, which moves past it. A line without its end has none. */
static char **next_fields(const char **text, const char *end) {
  const char *start = *text;
  const char *stop = start < end ? memchr(start, '\n', end - start) : NULL;
  *text = stop ? stop + 1 : end;
  g_autofree char *line =
      stop ? g_strndup(start, stop - start - (stop > start && stop[-1] == '\r')) : g_strdup("");
  return g_strsplit(line, "\t", N_FIELDS + 1);
}

static bool read_number(const char *field, guint64 most, guint64 *number) {
  return g_ascii_string_to_unsigned(field, 10, 0, most, number, NULL);
}

static bool read_text(const char *field, char **text) {
  *text = *field ? g_uri_unescape_string(field, NULL) : NULL;
  return !*field || (*text && g_utf8_validate(*text, -1, NULL));
}

static bool read_board(char **fields, PmRecord *record) {
  PmPuzzle *puzzle = &record->puzzle;
  PmPosition *position = &record->position;
  record->rules_stated = fields[RULES][0] != '?';
  return pm_variants_from_string(fields[RULES] + !record->rules_stated, &puzzle->variants, NULL) &&
         (!*fields[OFFERED] || pm_grid_from_line(fields[OFFERED], &puzzle->offered)) &&
         (!*fields[GIVENS] || pm_values_from_line(fields[GIVENS], &puzzle->givens)) &&
         (!*fields[PLACED] || pm_values_from_line(fields[PLACED], &position->placed)) &&
         (!*fields[STRUCK] || pm_grid_from_line(fields[STRUCK], &position->struck));
}

static bool read_details(char **fields, PmRecord *record) {
  guint64 version = 0;
  const bool sound = read_text(fields[TITLE], &record->title) &&
                     read_text(fields[AUTHOR], &record->author) &&
                     read_text(fields[RATING], &record->rating) &&
                     read_text(fields[METHOD], &record->origin.method) &&
                     read_number(fields[METHOD_VERSION], G_MAXINT, &version) &&
                     read_number(fields[SEED], G_MAXUINT64, &record->origin.seed) &&
                     read_number(fields[INDEX], G_MAXUINT64, &record->origin.index);
  record->origin.version = (int)version;
  return sound;
}

static bool read_puzzle(char **fields, PmCollection *collection) {
  GPtrArray *puzzles = collection->puzzles;
  const guint before = puzzles->len ? ((PmEntry *)puzzles->pdata[puzzles->len - 1])->number : 0;
  g_autoptr(PmRecord) record = pm_record_new(&(PmPuzzle){.offered = pm_grid_full()});
  guint64 number = 0;
  if (g_strv_length(fields) != N_FIELDS ||
      !read_number(fields[NUMBER], collection->last_number, &number) || number <= before ||
      !read_board(fields, record) || !read_details(fields, record))
    return false;
  g_ptr_array_add(puzzles, pm_entry_new_puzzle(g_steal_pointer(&record), (guint)number));
  return true;
}

static char *describe_damage(guint line) {
  return g_strdup_printf(_("The collection is damaged at line %u"), line);
}

/* Takes the message. False if the fault ends the reading. */
static bool note_fault(char *message, GPtrArray *remarks, GError **error) {
  if (remarks) {
    g_ptr_array_add(remarks, message);
    return true;
  }
  g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID, message);
  g_free(message);
  return false;
}

/* A collection without its puzzles, which should be `count`. */
static PmCollection *read_head(const char **text, const char *end, guint64 *count, GError **error) {
  g_auto(GStrv) fields = next_fields(text, end);
  const guint n_fields = g_strv_length(fields);
  guint64 version = 0;
  guint64 last_number = 0;
  g_autofree char *name = NULL;
  if (n_fields > HEAD_VERSION && g_str_equal(fields[HEAD_FORMAT], FORMAT_NAME) &&
      read_number(fields[HEAD_VERSION], G_MAXUINT64, &version) && version > PM_COLLECTION_VERSION) {
    g_set_error_literal(error, PM_ERROR, PM_ERROR_TOO_NEW,
                        _("The collection was saved by a newer version of Pencilmark"));
    return NULL;
  }
  if (!version || n_fields != N_HEAD_FIELDS || !read_number(fields[HEAD_COUNT], G_MAXINT, count) ||
      !read_number(fields[HEAD_LAST_NUMBER], G_MAXINT, &last_number) ||
      (*fields[HEAD_PART_OF] && !g_uuid_string_is_valid(fields[HEAD_PART_OF])) ||
      !read_text(fields[HEAD_NAME], &name)) {
    note_fault(describe_damage(1), NULL, error);
    return NULL;
  }
  PmCollection *collection = pm_collection_new(name ? name : "");
  collection->last_number = (guint)last_number;
  collection->part_of = pm_id_from(fields[HEAD_PART_OF]);
  return collection;
}

PmCollection *pm_collection_read(GBytes *bytes, GPtrArray *remarks, GError **error) {
  gsize length = 0;
  const char *data = g_bytes_get_data(bytes, &length);
  const char *text = data ? data : "";
  const char *end = text + length;
  guint64 count = 0;
  g_autoptr(PmCollection) collection = read_head(&text, end, &count, error);
  if (!collection)
    return NULL;

  guint lines = 0;
  for (; text < end && lines < count; lines++) {
    g_auto(GStrv) fields = next_fields(&text, end);
    if (!read_puzzle(fields, collection) && !note_fault(describe_damage(lines + 2), remarks, error))
      return NULL;
  }
  if ((text < end || lines < count) && !note_fault(describe_damage(lines + 2), remarks, error))
    return NULL;
  return g_steal_pointer(&collection);
}

PmEntry *pm_collection_read_head(const char *text, GError **error) {
  guint64 count = 0;
  g_autoptr(PmCollection) collection = read_head(&text, text + strlen(text), &count, error);
  if (!collection)
    return NULL;
  PmEntry *entry = pm_entry_new(PM_ENTRY_COLLECTION);
  entry->name = g_steal_pointer(&collection->name);
  entry->count = (guint)count;
  return entry;
}

bool pm_collection_sniff(GBytes *bytes) {
  const gsize length = strlen(FORMAT_NAME "\t");
  return g_bytes_get_size(bytes) >= length &&
         memcmp(g_bytes_get_data(bytes, NULL), FORMAT_NAME "\t", length) == 0;
}
