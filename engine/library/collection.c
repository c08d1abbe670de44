#include "engine/library/collection.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "engine/core/error.h"

enum {
  HEAD_FORMAT,
  HEAD_VERSION,
  HEAD_COUNT,
  HEAD_LAST_NUMBER,
  HEAD_PART_OF,
  HEAD_NAME,
  HEAD_PRINT_SETTINGS, /* Only for a book, and never in version 1. */
  N_HEAD_FIELDS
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
  g_free(collection->print_settings);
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

bool pm_collection_find(const PmCollection *collection, const PmEntry *puzzle, guint *index) {
  bool found = false;
  for (guint i = 0; i < collection->puzzles->len; i++) {
    const PmEntry *each = collection->puzzles->pdata[i];
    if (each->key == puzzle->key && (!found || each->number == puzzle->number) &&
        pm_collection_records_equal(each->record, puzzle->record)) {
      *index = i;
      found = true;
    }
  }
  return found;
}

guint pm_collection_record_hash(gconstpointer record) {
  return (guint)pm_puzzle_key(&((const PmRecord *)record)->puzzle);
}

gboolean pm_collection_records_equal(gconstpointer one, gconstpointer other) {
  const PmRecord *a = one;
  const PmRecord *b = other;
  return pm_puzzle_equal(&a->puzzle, &b->puzzle) && pm_position_equal(&a->position, &b->position);
}

/* The lowest that holds the puzzles, so that older releases open what they can. */
static int version_needed(const PmCollection *collection) {
  int version = collection->is_book ? 2 : 1;
  for (guint i = 0; i < collection->puzzles->len; i++) {
    const PmEntry *entry = collection->puzzles->pdata[i];
    version = MAX(version, pm_stored_row_version(entry->record));
  }
  return version;
}

GBytes *pm_collection_write(const PmCollection *collection) {
  GString *text = g_string_new(NULL);
  g_string_printf(text, PM_COLLECTION_FORMAT "\t%d\t%u\t%u\t%s", version_needed(collection),
                  collection->puzzles->len, collection->last_number, collection->part_of.text);
  pm_stored_text_write(text, collection->name);
  if (collection->is_book)
    pm_stored_text_write(text, collection->print_settings);
  g_string_append_c(text, '\n');
  for (guint i = 0; i < collection->puzzles->len; i++) {
    const PmEntry *entry = collection->puzzles->pdata[i];
    pm_stored_row_write(text, entry->number, entry->record);
  }
  return g_string_free_to_bytes(text);
}

/* The line at `*text`, which moves past it. A line without its end is empty. */
static char *next_line(const char **text, const char *end) {
  const char *start = *text;
  const char *stop = start < end ? memchr(start, '\n', end - start) : NULL;
  *text = stop ? stop + 1 : end;
  return stop ? g_strndup(start, stop - start - (stop > start && stop[-1] == '\r')) : g_strdup("");
}

static bool read_number(const char *field, guint64 most, guint64 *number) {
  return g_ascii_string_to_unsigned(field, 10, 0, most, number, NULL);
}

static bool read_puzzle(const char *line, bool imported, PmCollection *collection) {
  GPtrArray *puzzles = collection->puzzles;
  const guint before = puzzles->len ? ((PmEntry *)puzzles->pdata[puzzles->len - 1])->number : 0;
  guint number = 0;
  g_autoptr(PmRecord) record =
      imported ? pm_stored_row_import(line, &number) : pm_stored_row_read(line, &number);
  if (!record || number <= before || number > collection->last_number)
    return false;
  PmEntry *puzzle = pm_entry_new_puzzle(g_steal_pointer(&record), number);
  g_ptr_array_add(puzzles, puzzle);
  if (collection->is_book)
    puzzle->place = puzzles->len;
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
  g_autofree char *line = next_line(text, end);
  g_auto(GStrv) fields = g_strsplit(line, "\t", N_HEAD_FIELDS + 1);
  const guint n_fields = g_strv_length(fields);
  guint64 version = 0;
  guint64 last_number = 0;
  g_autofree char *name = NULL;
  g_autofree char *print_settings = NULL;
  const bool is_book = n_fields == N_HEAD_FIELDS;
  if (n_fields > HEAD_VERSION && g_str_equal(fields[HEAD_FORMAT], PM_COLLECTION_FORMAT) &&
      read_number(fields[HEAD_VERSION], G_MAXUINT64, &version) && version > PM_COLLECTION_VERSION) {
    g_set_error_literal(error, PM_ERROR, PM_ERROR_TOO_NEW,
                        _("The collection was saved by a newer version of Pencilmark"));
    return NULL;
  }
  if (!version || (n_fields != HEAD_PRINT_SETTINGS && !is_book) ||
      !read_number(fields[HEAD_COUNT], G_MAXINT, count) ||
      !read_number(fields[HEAD_LAST_NUMBER], G_MAXINT, &last_number) ||
      (*fields[HEAD_PART_OF] && !g_uuid_string_is_valid(fields[HEAD_PART_OF])) ||
      !pm_stored_text_read(fields[HEAD_NAME], &name) ||
      (is_book && !pm_stored_text_read(fields[HEAD_PRINT_SETTINGS], &print_settings))) {
    note_fault(describe_damage(1), NULL, error);
    return NULL;
  }
  PmCollection *collection = pm_collection_new(name ? name : "");
  collection->last_number = (guint)last_number;
  collection->part_of = pm_id_from(fields[HEAD_PART_OF]);
  collection->is_book = is_book;
  collection->print_settings = g_steal_pointer(&print_settings);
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
    g_autofree char *line = next_line(&text, end);
    if (!read_puzzle(line, remarks != NULL, collection) &&
        !note_fault(describe_damage(lines + 2), remarks, error))
      return NULL;
  }
  if ((text < end || lines < count) && !note_fault(describe_damage(lines + 2), remarks, error))
    return NULL;
  return g_steal_pointer(&collection);
}

PmEntry *pm_collection_read_head(const char *text, GError **error) {
  /* The print settings may go on beyond the text, so the line is ended before them. */
  g_autofree char *line = g_strdup(text);
  char *tab = strchr(line, '\t');
  for (int field = 1; tab && field < HEAD_PRINT_SETTINGS; field++)
    tab = strchr(tab + 1, '\t');
  if (tab)
    *tab = '\n';
  const char *start = line;
  guint64 count = 0;
  g_autoptr(PmCollection) collection = read_head(&start, line + strlen(line), &count, error);
  if (!collection)
    return NULL;
  PmEntry *entry = pm_entry_new(PM_ENTRY_COLLECTION);
  entry->name = g_steal_pointer(&collection->name);
  entry->count = (guint)count;
  entry->is_part = *collection->part_of.text;
  return entry;
}

bool pm_collection_sniff(GBytes *bytes) {
  const gsize length = strlen(PM_COLLECTION_FORMAT "\t");
  return g_bytes_get_size(bytes) >= length &&
         memcmp(g_bytes_get_data(bytes, NULL), PM_COLLECTION_FORMAT "\t", length) == 0;
}
