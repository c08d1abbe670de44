#include <string.h>

#include "engine/core/error.h"
#include "engine/formats/reader.h"
#include "engine/game/save.h"
#include "tests/game/random-play.h"
#include "tests/support/rule-samples.h"

static GString *version_1_text(void) {
  g_autofree char *text = NULL;
  const char *path = g_test_get_filename(G_TEST_DIST, "game", "version-1.pencilmark", NULL);
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return g_string_new(text);
}

static PmGame *read_text(const GString *text, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(text->str, text->len);
  return pm_save_read(bytes, error);
}

static void assert_refused(const GString *text, PmError code) {
  g_autoptr(GError) error = NULL;
  g_assert_null(read_text(text, &error));
  g_assert_error(error, PM_ERROR, (int)code);
}

static void test_round_trip(void) {
  for (int seed = 0; seed < 10; seed++) {
    PmRandom random = pm_random_new(8, seed);
    g_autoptr(PmGame) game = random_game(&random);
    play_randomly(game, &random, 60 * seed);
    game->record->title = g_strdup("A \"title\"\t\\ 数独 🙂");
    game->record->origin = (PmOrigin){g_strdup("eliminate"), 1, G_MAXUINT64, 7};

    g_autoptr(GBytes) bytes = pm_save_write(game);
    g_assert_true(pm_save_sniff(bytes));
    g_autoptr(PmGame) read = pm_save_read(bytes, NULL);
    assert_same_game(game, read);
    g_assert_cmpstr(read->record->title, ==, game->record->title);
    g_assert_cmpuint(read->record->origin.seed, ==, G_MAXUINT64);
  }
}

static void test_version_1_opens_whole(void) {
  g_autoptr(GString) text = version_1_text();
  g_autoptr(PmGame) game = read_text(text, NULL);
  g_assert_cmpint(pm_game_puzzle(game)->variants.flags, ==, PM_VARIANT_X);
  g_assert_cmpint(pm_game_puzzle(game)->givens.cells[80], ==, 9);
  g_assert_cmpint(pm_grid_count(&pm_game_puzzle(game)->offered), ==, PM_CANDIDATES - 1);
  g_assert_cmpstr(game->record->author, ==, "Pencilmark");
  g_assert_cmpstr(game->record->rating, ==, "2.3/1.2/1.2");
  g_assert_cmpuint(game->record->origin.index, ==, 3);
  g_assert_cmpint(game->elapsed_ms, ==, 61500);
  g_assert_cmpint(game->hints, ==, 2);
  g_assert_cmpuint(game->history->len, ==, 7);

  const PmState *state = pm_game_state(game);
  g_assert_cmpint(state->position.placed.cells[1], ==, 5);
  g_assert_cmphex(state->position.struck.cells[pm_cell_at(2, 3)], ==, 0x41);
  g_assert_cmpint(state->annotations->cell_colours[40], ==, 3);
  g_assert_cmpint(state->annotations->candidate_colours[pm_candidate(40, 2)], ==, 8);
  g_assert_true(pm_grid_has(&state->annotations->circled, 9, 4));
  g_assert_true(pm_grid_has(&state->annotations->crossed, 9, 6));
  g_assert_cmpint(state->annotations->n_links, ==, 2);
  g_assert_true(pm_drawn_node_equal(state->annotations->links[1].to,
                                    pm_drawn_node_of(pm_candidate(pm_cell_at(6, 3), 2))));
  g_assert_cmpstr(state->annotations->notes[0], ==, "2 or 3?");
  g_assert_cmpstr(state->annotations->notes[PM_GAME_NOTE], ==, "Café");
  g_assert_cmpint(pm_game_state_at(game, 6)->position.placed.cells[1], ==, 0);

  const PmBookmark *bookmark = &g_array_index(game->bookmarks, PmBookmark, 0);
  g_assert_cmpstr(bookmark->name, ==, "Before the guess");
  g_assert_true(pm_state_equal(&bookmark->state, pm_game_state_at(game, 1)));
}

static bool is_written_as(const PmGame *game, const char *version) {
  g_autoptr(GBytes) bytes = pm_save_write(game);
  g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_autofree char *pattern = g_strconcat("\"version\" ?: ?", version, NULL);
  return g_regex_match_simple(pattern, text, 0, 0);
}

static void test_version_2_only_when_needed(void) {
  g_autoptr(GString) text = version_1_text();
  g_autoptr(PmGame) game = read_text(text, NULL);
  g_assert_true(is_written_as(game, "1"));
  g_assert_true(play_move(game, &(PmMove){PM_MOVE_PENCIL, pm_cells_of(30), 4}));
  pm_game_go_to(game, 0);
  g_assert_true(is_written_as(game, "2"));
}

static void test_newer_rules_need_version_2(void) {
  const PmGrid all = pm_grid_full();
  for (int sample = 0; sample < N_SAMPLE_VARIANTS; sample++) {
    const PmRecord record = {pm_puzzle_from_candidates(sample_variants(sample), &all)};
    g_autoptr(PmGame) game = pm_game_new(&record);
    g_assert_true(is_written_as(game, "2"));
    g_autoptr(GBytes) bytes = pm_save_write(game);
    g_autoptr(PmGame) read = pm_save_read(bytes, NULL);
    g_assert_true(pm_puzzle_equal(pm_game_puzzle(read), &record.puzzle));
  }
}

static void test_damage_is_named(void) {
  static const struct {
    const char *sound;
    const char *damaged;
    PmError code;
  } cases[] = {
      {"\"version\": 1", "\"version\": 3", PM_ERROR_TOO_NEW},
      {"\"version\": 1", "\"version\": \"1\"", PM_ERROR_INVALID},
      {"\"current\": 5", "\"current\": 7", PM_ERROR_INVALID},
      {"\"rules\": \"x\"", "\"rules\": null", PM_ERROR_INVALID},
      {"\"puzzle\":", "\"puzzle\": 3, \"other\":", PM_ERROR_INVALID},
      {"placed:r1c2:5", "placed:r1c1:1", PM_ERROR_INVALID},
      {"placed:r1c2:5", "placed:r9c9:9", PM_ERROR_INVALID},
      {"\"placed:r1c2:5\"", "[]", PM_ERROR_INVALID},
      {"colour:r5c5:3", "colour:r5c5:9", PM_ERROR_INVALID},
      {"Caf%C3%A9", "Caf%C3", PM_ERROR_INVALID},
      {"\"hints\": 2", "\"hints\": [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[", PM_ERROR_TOO_LARGE},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GString) text = version_1_text();
    g_assert_cmpuint(g_string_replace(text, cases[i].sound, cases[i].damaged, 1), ==, 1);
    assert_refused(text, cases[i].code);
  }
}

static void test_every_truncation_is_refused(void) {
  g_autoptr(GString) text = version_1_text();
  for (gssize length = strrchr(text->str, '}') - text->str; length >= 0; length--)
    assert_refused(g_string_truncate(text, length), PM_ERROR_INVALID);
}

static void test_noise_loads_soundly_or_not_at_all(void) {
  PmRandom random = pm_random_new(9, 0);
  g_autoptr(GString) sound = version_1_text();
  for (int round = 0; round < 2000; round++) {
    g_autoptr(GString) text = g_string_new(sound->str);
    text->str[pm_random_below(&random, (int)text->len)] = (char)pm_random_below(&random, 128);
    g_autoptr(GError) error = NULL;
    g_autoptr(PmGame) game = read_text(text, &error);
    g_assert_true(game ? pm_position_fits(&pm_game_state(game)->position, pm_game_puzzle(game))
                       : error->domain == PM_ERROR);
  }
}

/* The sample game, with `filler` so many times after the first `place`. */
static GString *padded_text(const char *place, const char *filler, int times) {
  GString *text = version_1_text();
  g_autoptr(GString) padding = g_string_new(place);
  for (int i = 0; i < times; i++)
    g_string_append(padding, filler);
  g_assert_cmpuint(g_string_replace(text, place, padding->str, 1), ==, 1);
  return text;
}

/* The first thing that the command line's reader makes of the text, which must be the only one. */
static PmItem *read_as_stream(const GString *text) {
  g_autoptr(GInputStream) stream =
      g_memory_input_stream_new_from_data(text->str, (gssize)text->len, NULL);
  g_autoptr(PmReader) reader = pm_reader_new(stream, PM_STANDARD_RULES, NULL);
  PmItem *item = pm_reader_next(reader, NULL);
  g_assert_nonnull(item);
  g_assert_null(pm_reader_next(reader, NULL));
  return item;
}

static void test_too_many_moves(void) {
  g_autoptr(GString) text = padded_text("\"history\": [", "\"\",", PM_SAVE_MAX_STATES - 7);
  g_autoptr(GBytes) longest = g_bytes_new(text->str, text->len);
  g_assert_true(pm_save_check_size(longest, NULL));

  g_string_replace(text, "\"history\": [", "\"history\": [\"\",", 1);
  assert_refused(text, PM_ERROR_TOO_LARGE);
  g_autoptr(PmItem) item = read_as_stream(text);
  g_assert_nonnull(strstr(item->message, "too long"));

  /* The parser would call this damaged, so the refusal comes before it. */
  assert_refused(g_string_truncate(text, strrchr(text->str, ']') - text->str), PM_ERROR_TOO_LARGE);
}

static void test_reader_takes_games_beyond_its_line_limit(void) {
  g_autoptr(GString) sample = version_1_text();
  g_autoptr(PmItem) expected = read_as_stream(sample);
  g_autofree char *letters = g_strnfill(1 << 16, 'a');
  g_autofree char *spaces = g_strdup_printf("%*s", 1 << 16, "\n");
  const int times = (PM_MAX_LINE_BYTES >> 16) + 1;
  for (int shape = 0; shape < 3; shape++) {
    g_autoptr(GString) text = shape == 0 ? padded_text("\"history\": [", spaces, times)
                                         : padded_text("note:game:", letters, times);
    if (shape == 2)
      g_strdelimit(text->str, "\n", ' ');
    g_autoptr(PmItem) item = read_as_stream(text);
    g_assert_cmpstr(item->message, ==, NULL);
    g_assert_true(pm_position_equal(&item->record->position, &expected->record->position));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/save/round-trip", test_round_trip);
  g_test_add_func("/save/version-1-opens-whole", test_version_1_opens_whole);
  g_test_add_func("/save/damage-is-named", test_damage_is_named);
  g_test_add_func("/save/every-truncation-is-refused", test_every_truncation_is_refused);
  g_test_add_func("/save/noise", test_noise_loads_soundly_or_not_at_all);
  g_test_add_func("/save/too-many-moves", test_too_many_moves);
  g_test_add_func("/save/beyond-the-line-limit", test_reader_takes_games_beyond_its_line_limit);
  g_test_add_func("/save/version-2-only-when-needed", test_version_2_only_when_needed);
  g_test_add_func("/save/newer-rules-need-version-2", test_newer_rules_need_version_2);
  return g_test_run();
}
