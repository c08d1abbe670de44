#include "tests/fuzz/properties.h"

#include "engine/formats/json.h"
#include "engine/formats/links/packing.h"
#include "engine/formats/reader.h"
#include "engine/formats/writer.h"
#include "engine/game/save.h"
#include "engine/library/collection.h"

static void check_read_back(const PmRecord *record, char *written) {
  g_autoptr(GBytes) bytes = g_bytes_new_take(written, strlen(written));
  g_autoptr(PmReading) reading = pm_read_bytes(bytes, PM_STANDARD_RULES, NULL, NULL);
  g_assert_true(reading && reading->records->len == 1);
  const PmRecord *again = reading->records->pdata[0];
  const PmGrid before = pm_position_candidates(&record->position, &record->puzzle);
  const PmGrid after = pm_position_candidates(&again->position, &again->puzzle);
  g_assert_true(pm_grid_equal(&before, &after));
  g_assert_true(pm_variants_equal(again->puzzle.variants, record->puzzle.variants));
}

void check_readers(const guint8 *data, gsize size) {
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  g_autoptr(GError) error = NULL;
  g_autoptr(PmReading) reading = pm_read_bytes(bytes, PM_STANDARD_RULES, NULL, &error);
  if (!reading) {
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
    return;
  }
  for (guint i = 0; i < reading->remarks->len; i++)
    g_assert_true(g_utf8_validate(((PmItem *)reading->remarks->pdata[i])->message, -1, NULL));
  for (guint i = 0; i < reading->records->len; i++) {
    const PmRecord *record = reading->records->pdata[i];
    g_assert_true(pm_position_fits(&record->position, &record->puzzle));
    g_autoptr(JsonObject) object = pm_record_to_json(record);
    check_read_back(record, pm_json_to_line(object));
    check_read_back(record, pm_writer_find("table")->write(record));
  }
}

/* A site's text means the same puzzle, though it may name the same houses by other rules. */
static void check_site_reads_back(const PmRecord *record, const PmWriter *writer) {
  if (writer->losses(record) & PM_LOSS_CANDIDATES)
    return;
  char *text = writer->write(record);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  g_autoptr(PmReading) reading = pm_read_bytes(bytes, PM_STANDARD_RULES, NULL, NULL);
  g_assert_true(reading && reading->records->len == 1);
  const PmRecord *again = reading->records->pdata[0];
  PmRules before, after;
  pm_rules_init(&before, record->puzzle.variants);
  pm_rules_init(&after, again->puzzle.variants);
  g_assert_cmpmem(before.peers, sizeof before.peers, after.peers, sizeof after.peers);
  if (writer->losses(record) == PM_LOSS_NONE) {
    const PmGrid sent = pm_position_candidates(&record->position, &record->puzzle);
    const PmGrid received = pm_position_candidates(&again->position, &again->puzzle);
    g_assert_true(pm_grid_equal(&sent, &received));
  }
}

/* Takes `packed`. */
static void check_link(const char *start, char *packed, const char *form) {
  g_autofree char *owned = packed, *link = g_strconcat(start, owned, NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_static(link, strlen(link));
  g_autoptr(GError) error = NULL;
  g_autoptr(PmReading) reading = pm_read_bytes(bytes, PM_STANDARD_RULES, NULL, &error);
  g_assert_true(reading || g_utf8_validate(error->message, -1, NULL));
  for (guint i = 0; reading && i < reading->records->len; i++) {
    const PmRecord *record = reading->records->pdata[i];
    g_assert_true(pm_position_fits(&record->position, &record->puzzle));
    check_site_reads_back(record, pm_writer_find(form));
  }
}

void check_links(const guint8 *data, gsize size) {
  g_autofree char *text = g_utf8_make_valid(size ? (const char *)data : "", (gssize)size);
  if (*text != '{') {
    g_free(pm_lz_string_unpack(text, NULL));
    g_free(pm_zlib_base32_unpack(text, NULL));
    check_link("", g_strdup(text), "iss");
  } else if (strstr(text, "gridSize")) {
    check_link("SCv7_32_", pm_zlib_base32_pack(text), "coach");
  } else {
    char *packed = pm_lz_string_pack(text);
    g_autofree char *again = pm_lz_string_unpack(packed, NULL);
    g_assert_cmpstr(again, ==, text);
    check_link("https://f-puzzles.com/?load=", packed, "fpuzzles");
  }
}

void check_save_loader(const guint8 *data, gsize size) {
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  g_autoptr(GError) error = NULL;
  g_autoptr(PmGame) game = pm_save_read(bytes, &error);
  g_assert_true((game == NULL) != (error == NULL));
  if (!game)
    return;
  g_autoptr(GBytes) saved = pm_save_write(game);
  g_autoptr(PmGame) again = pm_save_read(saved, NULL);
  g_assert_nonnull(again);
  g_autoptr(GBytes) saved_again = pm_save_write(again);
  g_assert_true(g_bytes_equal(saved, saved_again));
}

static void check_collection_survives(const PmCollection *collection) {
  g_autoptr(GBytes) saved = pm_collection_write(collection);
  g_autoptr(PmCollection) again = pm_collection_read(saved, NULL, NULL);
  g_assert_nonnull(again);
  g_autoptr(GBytes) saved_again = pm_collection_write(again);
  g_assert_true(g_bytes_equal(saved, saved_again));
}

void check_collection_loader(const guint8 *data, gsize size) {
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  g_autoptr(GError) error = NULL;
  g_autoptr(PmCollection) whole = pm_collection_read(bytes, NULL, &error);
  g_assert_true((whole == NULL) != (error == NULL));
  if (whole)
    check_collection_survives(whole);

  g_autoptr(GPtrArray) remarks = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(PmCollection) imported = pm_collection_read(bytes, remarks, NULL);
  if (!imported)
    return;
  check_collection_survives(imported);
  for (guint i = 0; i < imported->puzzles->len; i++) {
    const PmRecord *record = ((PmEntry *)imported->puzzles->pdata[i])->record;
    g_assert_true(pm_position_fits(&record->position, &record->puzzle));
  }
}
