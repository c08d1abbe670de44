#include "engine/search/solve.h"
#include "tests/formats/support.h"
#include "tests/support/corpus.h"

/* Any file that is not listed holds one puzzle. */
static guint expected_count(const char *name) {
  static const struct {
    const char *name;
    guint count;
  } counts[] = {
      {"hard-v1.opensudoku", 100},
      {"line81-csv-gsf-puzzle-fourth.txt", 6},
      {"line81-csv-puzzle-first.txt", 10},
      {"line81-exchange-bank.txt", 10},
      {"line81-hash-comments.txt", 44},
      {"line81-ratings-CR-only.txt", 478},
      {"line81-with-solution.txt", 5},
      {"reject-16x16.sdk", 0},
      {"sudocue-doc.sdm", 8},
      {"sudocue-snow2005-CRLF.sdm", 100},
      {"sudokuwiki-S9B.txt", 4},
      {"table-gsf-four-sukakus.txt", 4},
      {"urls-81.txt", 2},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(counts); i++)
    if (g_str_equal(name, counts[i].name))
      return counts[i].count;
  return 1;
}

/* A misread puzzle would hardly have exactly one solution, unless it was read as that solution. */
static void check_file(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autofree char *text = NULL;
  gsize length = 0;
  g_test_message("%s", name);
  g_assert_true(g_file_get_contents(path, &text, &length, NULL));
  g_autoptr(PmReading) reading = try_to_read(text, (gssize)length, NULL);
  g_assert_cmpuint(reading ? reading->records->len : 0, ==, expected_count(name));

  for (guint i = 0; reading && i < reading->remarks->len; i++)
    g_assert_cmpint(((PmItem *)reading->remarks->pdata[i])->kind, ==, PM_ITEM_NOTICE);
  for (guint i = 0; reading && i < reading->records->len; i++) {
    const PmRecord *record = reading->records->pdata[i];
    const PmGrid grid = shown_candidates(record);
    g_assert_cmpint(pm_grid_count(&grid), >, PM_CELLS);
    g_assert_cmpint(pm_solve(pm_puzzle_rules(&record->puzzle), &grid, PM_SOLVER_AUTO, NULL).verdict,
                    ==, PM_VERDICT_UNIQUE);
  }
}

static void test_every_file(void) {
  g_autofree char *folder = corpus_path("formats");
  if (!folder)
    return;
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
  for (const char *name; (name = g_dir_read_name(files));)
    check_file(folder, name);
}

/* A report's index has its file and the form of its expected text. */
static void check_report(const char *folder, char **fields) {
  g_autofree char *path = g_build_filename(folder, fields[0], NULL);
  g_autofree char *expected_path =
      g_strdup_printf("%.*s.expected", (int)(strrchr(path, '.') - path), path);
  g_autofree char *text = NULL, *expected = NULL;
  g_test_message("%s", fields[0]);
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  g_assert_true(g_file_get_contents(expected_path, &expected, NULL, NULL));
  g_autoptr(PmReading) reading = try_to_read(text, -1, NULL);
  g_assert_nonnull(reading);

  g_autoptr(GString) lines = g_string_new(NULL);
  for (guint i = 0; i < reading->records->len; i++) {
    const PmRecord *record = reading->records->pdata[i];
    const PmGrid shown = shown_candidates(record);
    g_autofree char *line = g_str_equal(fields[1], "givens")
                                ? pm_values_to_line(&record->puzzle.givens)
                                : pm_grid_to_line(&shown);
    g_string_append_printf(lines, "%s\n", line);
  }
  g_assert_cmpstr(lines->str, ==, expected);
}

static void test_reports(void) {
  g_autofree char *folder = corpus_path("reports");
  if (!folder)
    return;
  g_autofree char *path = g_build_filename(folder, "INDEX.tsv", NULL);
  g_autofree char *index = NULL;
  g_assert_true(g_file_get_contents(path, &index, NULL, NULL));
  g_auto(GStrv) rows = g_strsplit(g_strchomp(index), "\n", -1);
  for (char **row = rows + 1; *row; row++) {
    g_auto(GStrv) fields = g_strsplit(*row, "\t", -1);
    check_report(folder, fields);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/corpus/every-file", test_every_file);
  g_test_add_func("/corpus/reports", test_reports);
  return g_test_run();
}
