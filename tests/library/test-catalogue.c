#include <string.h>

#include "engine/game/store.h"
#include "engine/library/bin.h"
#include "engine/library/grading.h"
#include "engine/library/query.h"
#include "engine/library/search-terms.h"
#include "engine/library/summaries.h"
#include "tests/library/helpers.h"

static void solve(PmGame *game, guint64 seed) {
  g_autoptr(PmRecord) whole = nearly_solved(seed, 0);
  PmPosition position = {whole->puzzle.givens};
  pm_position_trim(&position, pm_game_puzzle(game));
  g_auto(PmState) state = pm_state_new();
  state.position = position;
  pm_game_push(game, &state);
}

/* A game of the puzzle of this seed. A negative time leaves it unfinished. */
static PmSlot store_game(guint64 seed, gint64 solved_ms, bool revealed) {
  g_autoptr(PmRecord) record = nearly_solved(seed, 4);
  g_autoptr(PmGame) game = pm_game_new(record);
  if (solved_ms >= 0)
    solve(game, seed);
  game->solved_ms = solved_ms;
  game->revealed = revealed;
  game->played_at = (gint64)seed;
  PmSlot slot = pm_slot_new();
  g_assert_true(pm_store_save(scratch_folder(), &slot, game, NULL));
  return slot;
}

static const PmEntry *nth(const GPtrArray *entries, guint index) {
  g_assert_cmpuint(index, <, entries->len);
  return entries->pdata[index];
}

static void test_scan(void) {
  const PmSlot older = store_game(1, -1, false);
  const PmSlot newer = store_game(2, -1, false);
  store_game(3, 1000, false);
  g_autoptr(PmCatalogue) first = pm_catalogue_scan(scratch_folder(), NULL, NULL, NULL);
  g_assert_true(first->unfinished->len == 2 && first->finished->len == 1 && !first->problems->len);
  g_assert_cmpstr(nth(first->unfinished, 0)->id.text, ==, newer.id);

  g_autofree char *path = pm_store_path(scratch_folder(), older.id);
  g_assert_true(g_file_set_contents(path, "{", -1, NULL));
  g_autoptr(PmCatalogue) second = pm_catalogue_scan(scratch_folder(), first, NULL, NULL);
  g_assert_true(second->unfinished->len == 1 && second->problems->len == 1);
  g_assert_true(nth(second->unfinished, 0) == nth(first->unfinished, 0));

  g_autoptr(PmGame) game = pm_game_new(nth(first->unfinished, 0)->record);
  g_autoptr(GPtrArray) unsaved = pm_entries_new();
  g_ptr_array_add(unsaved, pm_entry_new_game(game, newer.id, 0));
  g_autoptr(PmCatalogue) third = pm_catalogue_scan(scratch_folder(), second, unsaved, NULL);
  g_assert_true(third->unfinished->len == 1 && nth(third->unfinished, 0) == nth(unsaved, 0));
}

static void test_summaries(void) {
  PmSlot slot;
  for (int seed = 1; seed <= 30; seed++)
    slot = store_game(seed, 1000 + seed, seed % 2);
  g_autoptr(PmCatalogue) first = pm_catalogue_scan(scratch_folder(), NULL, NULL, NULL);
  g_autoptr(GPtrArray) summaries = pm_summaries_load(scratch_folder());
  g_assert_cmpuint(summaries->len, ==, 30);
  for (guint i = 0; i < summaries->len; i++) {
    const PmEntry *a = nth(summaries, i);
    const PmEntry *b = nth(first->finished, i);
    g_assert_true(a->key == b->key && a->stamp == b->stamp && a->solved_ms == b->solved_ms &&
                  a->played_at == b->played_at && a->revealed == b->revealed);
  }

  g_autoptr(PmGame) changed = pm_game_new(nth(summaries, 0)->record);
  g_assert_true(pm_store_save(scratch_folder(), &slot, changed, NULL));
  g_autoptr(PmCatalogue) second = pm_catalogue_scan(scratch_folder(), NULL, NULL, NULL);
  g_assert_true(second->unfinished->len == 1 && second->finished->len == 29);
}

/* A second process may save a game again after it was deleted. */
static void test_bin_never_replaces_a_game(void) {
  PmSlot slot = store_game(1, -1, false);
  g_autoptr(PmCatalogue) before = pm_catalogue_scan(scratch_folder(), NULL, NULL, NULL);
  g_autoptr(GPtrArray) binned = pm_entries_new();
  g_assert_true(pm_bin_put(scratch_folder(), before->unfinished, NULL, binned, NULL));
  g_assert_true(pm_bin_put(scratch_folder(), before->unfinished, NULL, binned, NULL));
  g_assert_cmpuint(binned->len, ==, 1);
  g_autoptr(PmCatalogue) deleted = pm_catalogue_scan(scratch_folder(), before, NULL, NULL);
  g_assert_true(deleted->bin->len == 1 && deleted->unfinished->len == 0);

  g_autoptr(PmGame) game = pm_game_new(nth(deleted->bin, 0)->record);
  g_assert_true(pm_store_save(scratch_folder(), &slot, game, NULL));
  g_assert_true(pm_bin_restore(scratch_folder(), deleted->bin, NULL));
  g_autoptr(PmCatalogue) after = pm_catalogue_scan(scratch_folder(), deleted, NULL, NULL);
  g_assert_true(after->bin->len == 0 && after->unfinished->len == 2);
}

static void grade_all(PmGrades *grades, const GPtrArray *entries) {
  for (guint i = 0; i < entries->len; i++)
    pm_grade_improve(&(PmGrade){0}, &nth(entries, i)->record->puzzle, PM_GRADE_RATING,
                     &(PmGrading){grades});
}

static void test_best_times(void) {
  store_game(1, 9000, false);
  store_game(2, 1000, true);
  store_game(3, 5000, false);
  store_game(4, -1, false);
  g_autoptr(PmCatalogue) catalogue = pm_catalogue_scan(scratch_folder(), NULL, NULL, NULL);
  g_autoptr(PmGrades) grades = pm_grades_new(scratch_folder());
  grade_all(grades, catalogue->finished);
  g_autoptr(GPtrArray) easy = pm_catalogue_best_times(catalogue, grades, PM_LEVEL_EASY);
  g_autoptr(GPtrArray) hard = pm_catalogue_best_times(catalogue, grades, PM_LEVEL_HARD);
  g_assert_true(easy->len == 2 && hard->len == 0);
  g_assert_true(nth(easy, 0)->solved_ms == 5000 && nth(easy, 1)->solved_ms == 9000);
}

/* The first release's key for the Windoku whose only given is 5 in r1c1, and for the same without
 * windows. */
static void test_old_variant_grades_are_dropped(void) {
  g_autofree char *path = g_build_filename(scratch_folder(), "ratings-1", NULL);
  g_assert_true(g_file_set_contents(path,
                                    "6fc3300c16c73d76 unique exact 43 12 12 .\n"
                                    "3597d9e8ab1c59ad unique exact 43 12 12 .\n",
                                    -1, NULL));
  g_autoptr(PmGrades) grades = pm_grades_new(scratch_folder());
  pm_grades_load(grades);
  PmGrade grade;
  PmPuzzle puzzle = pm_puzzle_from_givens(PM_STANDARD_RULES, &(PmValues){{5}});
  g_assert_true(pm_grades_get(grades, pm_puzzle_key(&puzzle), &grade));
  puzzle.variants = pm_variants_of(PM_VARIANT_WINDOKU);
  g_assert_false(pm_grades_get(grades, pm_puzzle_key(&puzzle), &grade));
}

static void test_grades_are_kept(void) {
  const PmGrade hard = {PM_VERDICT_UNIQUE, {PM_RATING_CUT_SHORT, 85, 12, 11}};
  g_autoptr(PmGrades) grades = pm_grades_new(scratch_folder());
  pm_grades_set(grades, G_MAXUINT64, &hard);
  pm_grades_save(grades);
  pm_grades_set(grades, 2, &(PmGrade){PM_VERDICT_MULTIPLE});
  pm_grades_set(grades, 3, &hard);
  pm_grades_save(grades);
  g_autofree char *path = g_build_filename(scratch_folder(), "ratings-1", NULL);
  g_autofree char *text = pm_disk_read_head(path, NULL);
  g_assert_true(g_file_set_contents(path, text, (gssize)strlen(text) - 4, NULL));

  g_autoptr(PmGrades) loaded = pm_grades_new(scratch_folder());
  pm_grades_load(loaded);
  PmGrade grade;
  g_assert_true(pm_grades_get(loaded, G_MAXUINT64, &grade));
  g_assert_cmpmem(&grade, sizeof grade, &hard, sizeof hard);
  g_assert_true(pm_grades_get(loaded, 2, &grade) && grade.verdict == PM_VERDICT_MULTIPLE);
  g_assert_false(pm_grades_get(loaded, 3, &grade));
}

static void test_keys_tell_close_puzzles_apart(void) {
  g_autoptr(GHashTable) keys = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  for (int first = 0; first < PM_CANDIDATES; first += 7)
    for (int second = first; second < PM_CANDIDATES; second++) {
      PmPuzzle puzzle = {pm_variants_of(first % 2), pm_grid_full()};
      pm_grid_remove(&puzzle.offered, pm_candidate_cell(first), pm_candidate_digit(first));
      pm_grid_remove(&puzzle.offered, pm_candidate_cell(second), pm_candidate_digit(second));
      const guint64 key = pm_puzzle_key(&puzzle);
      g_assert_true(g_hash_table_add(keys, g_memdup2(&key, sizeof key)));
    }
}

static char *describe(const PmEntry *entry, const PmEntry *game, const PmGrade *grade) {
  const char *title = entry->record->title;
  return title ? g_strdup(title) : g_strdup_printf("Übung %u", entry->place);
}

static void test_search_terms(void) {
  static const char row[] = "Café Noir\nHard · 4.2\nXY-Wing, Naked Pair · 311 candidates · 7:05\n"
                            "Puzzle 12\nHidden Single";
  static const char *const found[] = {
      "",           " , ",        "puzzle 12", "12",   "hard PUZZLE  12", "cafe",         "CAFÉ",
      "4.2",        "311",        "7:05",      "cand", "xy wing",         "xy-wing hard", "wing",
      "naked pair", "hard · 4.2", "pair 311"};
  static const char *const missed[] = {"11",       "1",      "4",           "puzzle 311",
                                       "puzzle 1", "x-wing", "hidden pair", "naked single",
                                       "easy",     "hard 13"};
  for (gsize i = 0; i < G_N_ELEMENTS(found) + G_N_ELEMENTS(missed); i++) {
    const bool expected = i < G_N_ELEMENTS(found);
    const char *typed = expected ? found[i] : missed[i - G_N_ELEMENTS(found)];
    g_auto(GStrv) terms = pm_search_terms_new(typed);
    if (pm_search_terms_match(terms, row) != expected)
      g_test_fail_printf("“%s”", typed);
  }
}

static void test_queries(void) {
  static const struct {
    const char *title;
    PmGrade grade;
  } puzzles[] = {
      {"Étude 10",
       {PM_VERDICT_UNIQUE,
        {PM_RATING_EXACT, 72},
        900,
        .techniques = PM_TECHNIQUE_BIT(PM_TECHNIQUE_X_WING) |
                      PM_TECHNIQUE_BIT(PM_TECHNIQUE_NAKED_PAIR) |
                      PM_TECHNIQUE_BIT(PM_TECHNIQUE_HIDDEN_SINGLE)}},
      {NULL, {PM_VERDICT_MULTIPLE}},
      {"étude 9", {PM_VERDICT_UNIQUE, {PM_RATING_EXACT, 12}, 4}},
      {"Air", {PM_VERDICT_UNIQUE, {PM_RATING_CUT_SHORT, 12}}},
  };
  static const struct {
    const char *words;
    PmQuery query;
    const char *numbers;
  } cases[] = {
      {NULL, {0}, "1 2 3 4"},
      {" ÉTUDE ", {0}, "1 3"},
      {"9  étude", {0}, "3"},
      {"2", {0}, "2"},
      {"nothing", {0}, ""},
      {NULL, {.levels = 1 << PM_LEVEL_EASY}, "3"},
      {NULL, {.show = PM_SHOW_UNPLAYED}, "1 2"},
      {NULL, {.show = PM_SHOW_UNFINISHED}, "3"},
      {NULL, {.show = PM_SHOW_FINISHED}, "4"},
      {NULL, {.show = PM_SHOW_FLAWED}, "2"},
      {NULL, {.show = PM_SHOW_REPEATS}, ""},
      {"x-wing", {0}, "1"},
      {"hidden pair", {0}, ""},
      {NULL, {.reversed = true}, "4 3 2 1"},
      {NULL, {.sort = PM_SORT_TITLE}, "4 3 1 2"},
      {NULL, {.sort = PM_SORT_TITLE, .reversed = true}, "2 1 3 4"},
      {NULL, {.sort = PM_SORT_RATING}, "3 4 1 2"},
      {NULL, {.sort = PM_SORT_RATING, .reversed = true}, "1 3 4 2"},
      {NULL, {.sort = PM_SORT_EFFORT}, "3 1 2 4"},
      {NULL, {.sort = PM_SORT_EFFORT, .reversed = true}, "1 3 2 4"},
      {NULL, {.sort = PM_SORT_CANDIDATES}, "1 3 4 2"},
      {NULL, {.sort = PM_SORT_CANDIDATES, .reversed = true}, "2 1 3 4"},
      {NULL, {.sort = PM_SORT_PROGRESS}, "4 3 1 2"},
      {NULL, {.sort = PM_SORT_PROGRESS, .reversed = true}, "1 2 3 4"},
  };
  g_autoptr(PmGrades) grades = pm_grades_new(scratch_folder());
  g_autoptr(GPtrArray) entries = pm_entries_new();
  for (guint i = 0; i < G_N_ELEMENTS(puzzles); i++) {
    PmRecord *record = nearly_solved(i, i == 1 ? 40 : 4);
    record->title = g_strdup(puzzles[i].title);
    g_ptr_array_add(entries, pm_entry_new_puzzle(record, i + 1));
    pm_grades_set(grades, nth(entries, i)->key, &puzzles[i].grade);
  }
  store_game(2, 1000, false);
  store_game(2, -1, false);
  store_game(3, 1000, false);
  g_autoptr(PmCatalogue) catalogue = pm_catalogue_scan(scratch_folder(), NULL, NULL, NULL);
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *words = g_strdup(cases[i].words);
    PmQuery query = cases[i].query;
    query.words = words;
    query.describe = describe;
    g_autoptr(GPtrArray) answer = pm_query_run(&query, entries, catalogue, grades, NULL);
    assert_numbers(answer, cases[i].numbers);
  }

  g_ptr_array_add(entries, pm_entry_new_puzzle(nearly_solved(2, 4), 5));
  g_autoptr(GPtrArray) repeats =
      pm_query_run(&(PmQuery){.show = PM_SHOW_REPEATS}, entries, catalogue, grades, NULL);
  assert_numbers(repeats, "5");
}

static void test_restarted_game_is_in_progress(void) {
  PmSlot slot = store_game(1, 5000, false);
  g_autoptr(PmGame) game = pm_store_load(scratch_folder(), slot.id, &slot, NULL);
  g_assert_true(pm_game_push(game, pm_game_state_at(game, 0)));
  g_assert_true(pm_store_save(scratch_folder(), &slot, game, NULL));
  g_autoptr(PmCatalogue) restarted = pm_catalogue_scan(scratch_folder(), NULL, NULL, NULL);
  g_assert_true(restarted->unfinished->len == 1 && restarted->finished->len == 0);

  g_autoptr(PmGrades) grades = pm_grades_new(scratch_folder());
  grade_all(grades, restarted->unfinished);
  g_autoptr(GPtrArray) best = pm_catalogue_best_times(restarted, grades, PM_LEVEL_EASY);
  g_assert_cmpint(nth(best, 0)->solved_ms, ==, 5000);

  g_assert_true(pm_game_go_to(game, game->current - 1));
  g_assert_true(pm_store_save(scratch_folder(), &slot, game, NULL));
  g_autoptr(PmCatalogue) undone = pm_catalogue_scan(scratch_folder(), restarted, NULL, NULL);
  g_assert_true(undone->unfinished->len == 0 && undone->finished->len == 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/catalogue/scan", test_scan);
  g_test_add_func("/catalogue/summaries", test_summaries);
  g_test_add_func("/catalogue/bin", test_bin_never_replaces_a_game);
  g_test_add_func("/catalogue/best-times", test_best_times);
  g_test_add_func("/grades/kept", test_grades_are_kept);
  g_test_add_func("/grades/old-variant-grades", test_old_variant_grades_are_dropped);
  g_test_add_func("/grades/keys", test_keys_tell_close_puzzles_apart);
  g_test_add_func("/query/terms", test_search_terms);
  g_test_add_func("/query/cases", test_queries);
  g_test_add_func("/catalogue/restarted", test_restarted_game_is_in_progress);
  return g_test_run();
}
