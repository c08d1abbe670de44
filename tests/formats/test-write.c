#include "engine/core/random.h"
#include "engine/formats/json.h"
#include "engine/formats/writer.h"
#include "engine/game/save.h"
#include "engine/library/collection.h"
#include "tests/formats/support.h"
#include "tests/fuzz/properties.h"

/* Classic or not, fresh or played, under two sets of rules, by the bits of `seed`. */
static PmRecord sample_record(guint64 seed) {
  static char title[] = "\"One\" <b>&amp; \\ é";
  PmValues solution;
  PmRecord record = {seed & 1 ? classic_sample(seed, &solution)
                              : pencilmark_sample(seed, &solution)};
  if ((seed & 7) == 4)
    record.puzzle.variants = pm_variants_of(PM_VARIANT_X);
  record.title = seed & 8 ? title : NULL;

  PmRandom random = pm_random_new(seed, 1);
  const PmGrid start = pm_puzzle_candidates(&record.puzzle);
  for (int move = 0; move < 20 && seed & 2; move++) {
    const int cell = pm_random_below(&random, PM_CELLS);
    const PmDigits wrong = start.cells[cell] & ~pm_digit_bit(solution.cells[cell]);
    if (wrong && move % 4)
      pm_grid_add(&record.position.struck, cell, pm_digits_first(wrong));
    else if (wrong)
      record.position.placed.cells[cell] = solution.cells[cell];
  }
  return record;
}

/* Whatever a writer does not declare lost must come back. */
static void check_writer(const PmWriter *writer, const PmRecord *record) {
  g_autofree char *text = writer->write(record);
  g_autoptr(PmRecord) again = read_one(text);
  const PmLosses losses = writer->losses(record);
  const PmGrid before = shown_candidates(record), after = shown_candidates(again);
  if (!(losses & PM_LOSS_RULES))
    g_assert_true(pm_variants_equal(again->puzzle.variants, record->puzzle.variants));
  if (!(losses & PM_LOSS_DETAILS))
    g_assert_cmpstr(again->title, ==, record->title);
  g_assert_cmpint(pm_grid_equal(&before, &after), ==, !(losses & PM_LOSS_CANDIDATES));
  if (!(losses & ~PM_LOSS_DETAILS)) {
    g_assert_true(pm_puzzle_equal(&again->puzzle, &record->puzzle));
    g_assert_true(pm_values_equal(&again->position.placed, &record->position.placed));
  }
}

static void test_read_back(void) {
  int count = 0;
  const PmWriter *writers = pm_writers(&count);
  for (guint64 seed = 0; seed < 64; seed++) {
    const PmRecord record = sample_record(seed);
    for (int i = 0; i < count; i++)
      check_writer(&writers[i], &record);

    g_autoptr(JsonObject) object = pm_record_to_json(&record);
    g_autofree char *line = pm_json_to_line(object);
    g_autoptr(PmRecord) again = read_one(line);
    g_assert_true(pm_puzzle_equal(&again->puzzle, &record.puzzle));
    g_assert_true(pm_position_equal(&again->position, &record.position));
    g_assert_cmpstr(again->title, ==, record.title);

    g_autoptr(PmGame) game = pm_game_new(&record);
    g_autoptr(GBytes) save = pm_save_write(game);
    g_autofree char *text = g_strndup(g_bytes_get_data(save, NULL), g_bytes_get_size(save));
    g_autoptr(PmRecord) saved = read_one(text);
    g_assert_true(pm_position_equal(&saved->position, &record.position));
  }
}

static void test_dead_cells(void) {
  PmRecord record = sample_record(0);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    record.puzzle.offered.cells[cell] = 0;
    check_writer(pm_writer_find("table"), &record);
  }
}

static void check_damaged(const char *text, gsize length, guint64 seed,
                          void (*check)(const guint8 *, gsize)) {
  static const char pieces[] = "0123456789..--||::++##  \t\n\n,\"{}[]<>u\xe2\xff";
  PmRandom random = pm_random_new(seed, 2);
  g_autoptr(GString) damaged = g_string_new_len(text, (gssize)length);
  for (int edit = 0; edit < 12 && damaged->len > 3; edit++) {
    const int at = pm_random_below(&random, (int)damaged->len - 3);
    g_string_erase(damaged, at, pm_random_below(&random, 3));
    g_string_insert_c(damaged, at, pieces[pm_random_below(&random, sizeof pieces)]);
    check((const guint8 *)damaged->str, damaged->len);
  }
}

static void test_damaged_text(void) {
  int count = 0;
  const PmWriter *writers = pm_writers(&count);
  for (guint64 seed = 0; seed < 32; seed++) {
    const PmRecord record = sample_record(seed);
    for (int i = 0; i < count; i++) {
      g_autofree char *text = writers[i].write(&record);
      check_damaged(text, strlen(text), seed, check_readers);
    }
    g_autoptr(PmGame) game = pm_game_new(&record);
    g_autoptr(GBytes) save = pm_save_write(game);
    check_damaged(g_bytes_get_data(save, NULL), g_bytes_get_size(save), seed, check_save_loader);

    g_autoptr(PmCollection) collection = pm_collection_new("Damaged");
    pm_collection_append(collection, &record);
    pm_collection_append(collection, &record);
    g_autoptr(GBytes) rows = pm_collection_write(collection);
    const char *text = g_bytes_get_data(rows, NULL);
    check_damaged(text, g_bytes_get_size(rows), seed, check_collection_loader);
    check_damaged(text, g_bytes_get_size(rows), seed, check_readers);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/write/read-back", test_read_back);
  g_test_add_func("/write/dead-cells", test_dead_cells);
  g_test_add_func("/write/damaged", test_damaged_text);
  return g_test_run();
}
