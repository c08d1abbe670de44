#include "engine/library/import.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "engine/core/error.h"
#include "engine/formats/reader.h"
#include "engine/game/save.h"
#include "engine/library/collection-edit.h"
#include "engine/library/duplicates.h"

enum {
  CHUNK_BYTES = 1 << 16,
  STEPS_A_SOURCE = 1000,
};

typedef struct {
  GFile *file; /* With `name`; or else there is `text`. */
  char *name;
  GBytes *text;
} Source;

static void free_source(gpointer data) {
  Source *source = data;
  g_clear_object(&source->file);
  g_free(source->name);
  g_bytes_unref(source->text);
  g_free(source);
}

PmImport *pm_import_new(void) {
  PmImport *import = g_new0(PmImport, 1);
  import->sources = g_ptr_array_new_with_free_func(free_source);
  import->games = g_ptr_array_new_with_free_func((GDestroyNotify)pm_game_free);
  import->remarks = g_ptr_array_new_with_free_func(g_free);
  import->duplicates = g_ptr_array_new_with_free_func(g_free);
  return import;
}

void pm_import_free(PmImport *import) {
  g_ptr_array_unref(import->sources);
  g_ptr_array_unref(import->games);
  pm_record_free(import->puzzle);
  g_free(import->refusal);
  g_ptr_array_unref(import->remarks);
  g_ptr_array_unref(import->duplicates);
  g_free(import);
}

void pm_import_add_text(PmImport *import, const char *text) {
  const Source source = {.text = g_bytes_new(text, strlen(text))};
  g_ptr_array_add(import->sources, g_memdup2(&source, sizeof source));
}

void pm_import_add_file(PmImport *import, GFile *file) {
  g_autofree char *address = g_file_get_uri(file);
  if (g_str_has_prefix(address, "http")) {
    pm_import_add_text(import, address);
    return;
  }
  g_autofree char *name = g_file_get_basename(file);
  const Source source = {g_object_ref(file), g_filename_display_name(name ? name : "")};
  g_ptr_array_add(import->sources, g_memdup2(&source, sizeof source));
}

/* The reading of one source. */
typedef struct {
  const Source *source;
  guint index;
  guint n_sources;
  PmProgress *progress;
  const PmLimit *limit;

  PmGame *game;
  GPtrArray *records;
  char *name; /* Of a collection that states one. */
  char *print_settings;
  GPtrArray *remarks;
  guint skipped;
} Reading;

static void clear_reading(Reading *reading) {
  pm_game_free(reading->game);
  g_ptr_array_unref(reading->records);
  g_free(reading->name);
  g_free(reading->print_settings);
  g_ptr_array_unref(reading->remarks);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reading, clear_reading)

/* Our own collections are often larger than the text that they were made from. */
static gsize limit_for(const guint8 *start, gsize length) {
  g_autoptr(GBytes) head = g_bytes_new_static(start, length);
  return pm_collection_sniff(head) ? PM_COLLECTION_MAX_BYTES : PM_MAX_READ_BYTES;
}

/* Stops just past the limit: the file may have no end. */
static GBytes *load(GFile *file, GCancellable *cancellable, GError **error) {
  g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, error);
  if (!stream)
    return NULL;
  g_autoptr(GByteArray) contents = g_byte_array_new();
  guint8 chunk[CHUNK_BYTES];
  gssize count = 1;
  while (count > 0 && contents->len <= limit_for(contents->data, contents->len)) {
    count = g_input_stream_read(G_INPUT_STREAM(stream), chunk, sizeof chunk, cancellable, error);
    g_byte_array_append(contents, chunk, MAX(count, 0));
  }
  return count < 0 ? NULL : g_byte_array_free_to_bytes(g_steal_pointer(&contents));
}

static bool read_collection(Reading *reading, GBytes *bytes, GError **error) {
  g_autoptr(PmCollection) collection = pm_collection_read(bytes, reading->remarks, error);
  if (!collection)
    return false;
  reading->name = g_strdup(collection->name);
  reading->print_settings = g_strdup(collection->print_settings);
  reading->skipped = reading->remarks->len;
  g_ptr_array_extend_and_steal(reading->records, pm_entries_to_records(collection->puzzles));
  if (!reading->records->len)
    g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID, _("The collection holds no puzzle"));
  return reading->records->len > 0;
}

static void take_item(Reading *reading, PmItem *item) {
  if (item->record)
    g_ptr_array_add(reading->records, g_steal_pointer(&item->record));
  else
    g_ptr_array_add(reading->remarks, pm_item_describe(item));
  reading->skipped += item->kind == PM_ITEM_PROBLEM;
  pm_item_free(item);
}

/* Unlike pm_read_bytes(), this shows its progress, and keeps the remarks on a text that fails. */
static bool read_puzzles(Reading *reading, GBytes *bytes, GError **error) {
  const gsize size = g_bytes_get_size(bytes);
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(bytes);
  g_autoptr(PmReader) reader =
      pm_reader_new(stream, PM_STANDARD_RULES, reading->limit->cancellable);
  g_autoptr(GError) failure = NULL;
  guint first_problem = 0;
  for (PmItem *item; (item = pm_reader_next(reader, &failure));) {
    if (!reading->skipped)
      first_problem = reading->remarks->len;
    take_item(reading, item);
    pm_progress_set(reading->progress,
                    reading->index * STEPS_A_SOURCE +
                        pm_reader_bytes_read(reader) * STEPS_A_SOURCE / MAX(size, 1),
                    reading->n_sources * STEPS_A_SOURCE);
    if (reading->records->len + reading->remarks->len > PM_MAX_READ_ITEMS) {
      g_set_error(error, PM_ERROR, PM_ERROR_TOO_LARGE,
                  _("There are more puzzles than the limit of %d; pencilmark-cli has no limit"),
                  PM_MAX_READ_ITEMS);
      return false;
    }
  }
  if (failure) {
    g_propagate_error(error, g_steal_pointer(&failure));
    return false;
  }
  if (reading->records->len)
    return true;
  g_autofree char *reason = reading->skipped
                                ? g_ptr_array_steal_index(reading->remarks, first_problem)
                                : g_strdup(_("No puzzle found: the text is empty"));
  g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID, reason);
  return false;
}

static bool read_source(Reading *reading, GError **error) {
  const Source *source = reading->source;
  g_autoptr(GBytes) bytes = source->file ? load(source->file, reading->limit->cancellable, error)
                                         : g_bytes_ref(source->text);
  if (!bytes)
    return false;
  gsize size = 0;
  const guint8 *data = g_bytes_get_data(bytes, &size);
  if (!pm_collection_sniff(bytes) && pm_save_sniff(bytes)) {
    reading->game = pm_save_read(bytes, error);
    return reading->game != NULL;
  }
  if (size > limit_for(data, size)) {
    g_set_error(error, PM_ERROR, PM_ERROR_TOO_LARGE,
                _("The text is larger than the limit of %d MiB; pencilmark-cli has no limit"),
                (int)(limit_for(data, size) >> 20));
    return false;
  }
  return pm_collection_sniff(bytes) ? read_collection(reading, bytes, error)
                                    : read_puzzles(reading, bytes, error);
}

/* Takes the sentence. */
static void refuse(PmImport *import, char *sentence) {
  if (!import->refused++)
    import->refusal = g_strdup(sentence);
  g_ptr_array_add(import->remarks, sentence);
}

static void collect(PmImport *import, const char *root, const char *name, const GPtrArray *records,
                    const char *print_settings, const PmLimit *limit) {
  g_autoptr(GPtrArray) duplicates = pm_find_duplicates(root, records, limit);
  g_autoptr(GError) error = NULL;
  PmKept kept;
  if (pm_limit_set_error_if_reached(limit, &error) ||
      !pm_collections_create(root, name, records, &kept, &error) ||
      (kept.added && print_settings &&
       !pm_collections_set_print_settings(root, kept.id.text, print_settings, &error))) {
    refuse(import,
           g_strdup_printf(_("Could not keep the collection “%1$s”. %2$s"), name, error->message));
    return;
  }
  import->collection = kept.id;
  import->collected += records->len;
  g_ptr_array_extend_and_steal(import->duplicates, g_steal_pointer(&duplicates));
}

/* The file's name without its extension. */
static char *title_of(const Source *source) {
  if (!source->name)
    return g_strdup(_("Pasted Puzzles"));
  const char *dot = strrchr(source->name, '.');
  return dot && dot > source->name ? g_strndup(source->name, dot - source->name)
                                   : g_strdup(source->name);
}

static void pass_on_remarks(PmImport *import, const Reading *reading) {
  const char *name = reading->n_sources > 1 ? reading->source->name : NULL;
  for (guint i = 0; i < reading->remarks->len; i++) {
    const char *remark = reading->remarks->pdata[i];
    g_ptr_array_add(import->remarks,
                    /* Translators: the name of a file, and a remark on it */
                    name ? g_strdup_printf(_("“%1$s”: %2$s"), name, remark) : g_strdup(remark));
  }
}

static void import_source(PmImport *import, Reading *reading, const char *root,
                          GPtrArray *singles) {
  const char *file_name = reading->source->name;
  g_autofree char *title = title_of(reading->source);
  g_autoptr(GError) error = NULL;
  if (!read_source(reading, &error)) {
    refuse(import,
           file_name ? g_strdup_printf(_("Could not open “%1$s”. %2$s"), file_name, error->message)
                     : g_strdup_printf(_("Could not read the text. %s"), error->message));
  } else if (reading->game) {
    g_ptr_array_add(import->games, g_steal_pointer(&reading->game));
  } else if (reading->name || reading->records->len > 1) {
    collect(import, root, reading->name ? reading->name : title, reading->records,
            reading->print_settings, reading->limit);
  } else {
    PmRecord *record = g_ptr_array_steal_index(reading->records, 0);
    if (!record->title && file_name && reading->n_sources > 1)
      record->title = g_steal_pointer(&title);
    g_ptr_array_add(singles, record);
  }
  import->skipped += error ? 0 : reading->skipped;
  pass_on_remarks(import, reading);
}

void pm_import_run(PmImport *import, const char *root, PmProgress *progress, const PmLimit *limit) {
  const guint count = import->sources->len;
  g_autoptr(GPtrArray) singles = g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free);
  for (guint i = 0; i < count && !pm_limit_reached(limit); i++) {
    g_auto(Reading) reading = {
        import->sources->pdata[i],
        i,
        count,
        progress,
        limit ? limit : &(PmLimit){0},
        .records = g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free),
        .remarks = g_ptr_array_new_with_free_func(g_free),
    };
    import_source(import, &reading, root, singles);
  }
  if (singles->len == 1)
    import->puzzle = g_ptr_array_steal_index(singles, 0);
  else if (singles->len)
    collect(import, root, _("Opened Puzzles"), singles, NULL, limit);
}
