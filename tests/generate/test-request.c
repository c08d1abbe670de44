#include "engine/core/error.h"
#include "engine/formats/json.h"
#include "engine/formats/stored-row.h"
#include "engine/game/save.h"
#include "engine/generate/diagonal.h"
#include "engine/generate/eliminate.h"
#include "engine/generate/request.h"

static const char *const classic = "--method classic --rules x --symmetry mirror --seed 1 --skip 2";

static PmRequest parse(const char *text) {
  g_autoptr(GError) error = NULL;
  PmRequest request;
  pm_request_from_text(text, &request, &error);
  g_assert_no_error(error);
  return request;
}

static PmRecord *make(const char *text) {
  const PmRequest request = parse(text);
  return pm_request_run(&request, (PmGeneration){0}, NULL);
}

static void assert_text(const PmRequest *request, const char *expected) {
  g_autofree char *text = pm_request_to_text(request);
  g_assert_cmpstr(text, ==, expected);
}

static void test_text_is_read_as_it_is_written(void) {
  const char *const texts[] = {
      classic,
      "--method graded --level hard --requires x-wing --candidates 300-400 --min-size 3 --seed 0 "
      "--skip 0",
      "--method eliminate --rules x,windoku --min-size 3 --warm-up 0 --minimal "
      "--seed 18446744073709551615 --skip 9",
      "--method diagonal --anomalies 0 --level master --seed 5 --skip 0",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    const PmRequest request = parse(texts[i]);
    assert_text(&request, texts[i]);
  }
}

static void test_text_has_only_what_counts(void) {
  PmRequest request = parse("--method eliminate --skip 2 --warm-up 200 --min-size 2");
  request.symmetry = PM_SYMMETRY_MIRROR;
  assert_text(&request, "--method eliminate --seed 0 --skip 2");
}

static void test_defaults_are_the_generators(void) {
  const PmRequest eliminate = pm_request_new(PM_METHOD_ELIMINATE);
  g_assert_cmpint(eliminate.min_size, ==, PM_ELIMINATE_DEFAULTS.min_size);
  g_assert_cmpint(eliminate.warm_up, ==, PM_ELIMINATE_DEFAULTS.warm_up);
  g_assert_cmpint(pm_request_new(PM_METHOD_DIAGONAL).max_anomalies, ==, PM_DIAGONAL_ANOMALIES);
  for (PmMethod method = 0; method < PM_N_METHODS; method++) {
    const PmRequest request = pm_request_new(method);
    g_autofree char *options = pm_request_options_to_text(&request);
    g_assert_cmpstr(options, ==, "");
    g_assert_true(pm_request_check(&request, NULL));
  }
}

static void test_bad_text_is_refused(void) {
  const char *const texts[] = {
      "",
      "--method",
      "--seed 1 --method graded",
      "--method magic",
      "--method graded --level",
      "--method graded --seed",
      "--method graded --seed -1",
      "--method graded --min-size two",
      "--method graded --minimal",
      "--method eliminate --minimal yes",
      "--method classic --pattern pattern.txt",
      "--method classic ; true",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(GError) error = NULL;
    PmRequest request;
    g_assert_false(pm_request_from_text(texts[i], &request, &error));
    g_assert_error(error, PM_ERROR, PM_ERROR_INVALID);
  }
}

static void assert_remakes(const PmRecord *record) {
  PmRequest request;
  g_assert_true(pm_request_of_origin(&record->origin, &request));
  assert_text(&request, classic);
  g_autoptr(PmRecord) again = pm_request_run(&request, (PmGeneration){0}, NULL);
  g_assert_true(pm_puzzle_equal(&again->puzzle, &record->puzzle));
}

static void test_every_store_keeps_it(void) {
  g_autoptr(PmRecord) record = make(classic);

  g_autoptr(JsonObject) object = pm_record_to_json(record);
  g_autoptr(PmRecord) from_json = pm_record_from_json(object, PM_STANDARD_RULES, NULL);
  assert_remakes(from_json);

  g_autoptr(GString) row = g_string_new(NULL);
  pm_stored_row_write(row, 1, record);
  guint number = 0;
  g_autoptr(PmRecord) from_row = pm_stored_row_import(row->str, &number);
  assert_remakes(from_row);

  g_autoptr(PmGame) game = pm_game_new(record);
  g_autoptr(GBytes) bytes = pm_save_write(game);
  g_autoptr(PmGame) from_save = pm_save_read(bytes, NULL);
  assert_remakes(from_save->record);
}

static void test_another_version_is_not_followed(void) {
  g_autoptr(PmRecord) record = make(classic);
  PmRequest request;
  record->origin.version++;
  g_assert_false(pm_request_of_origin(&record->origin, &request));
}

static void test_any_change_ends_the_origin(void) {
  g_autoptr(PmRecord) made = make(classic);
  made->title = g_strdup("Mirror");
  PmPuzzle changed[] = {made->puzzle, made->puzzle, made->puzzle};
  pm_record_set_puzzle(made, &changed[0]);
  assert_remakes(made);

  changed[0].variants = PM_STANDARD_RULES;
  changed[1].givens.cells[0] = changed[1].givens.cells[0] % PM_DIGITS + 1;
  changed[2].offered.cells[0] ^= pm_digit_bit(1);
  for (gsize i = 0; i < G_N_ELEMENTS(changed); i++) {
    g_autoptr(PmRecord) record = pm_record_copy(made);
    pm_record_set_puzzle(record, &changed[i]);
    g_assert_true(pm_puzzle_equal(&record->puzzle, &changed[i]));
    g_assert_true(!record->origin.method && !record->origin.request && !record->rating);
    g_assert_cmpstr(record->title, ==, "Mirror");
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/request/text", test_text_is_read_as_it_is_written);
  g_test_add_func("/request/only-what-counts", test_text_has_only_what_counts);
  g_test_add_func("/request/defaults", test_defaults_are_the_generators);
  g_test_add_func("/request/bad-text", test_bad_text_is_refused);
  g_test_add_func("/request/stored", test_every_store_keeps_it);
  g_test_add_func("/request/version", test_another_version_is_not_followed);
  g_test_add_func("/request/change", test_any_change_ends_the_origin);
  return g_test_run();
}
