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

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/corpus/every-file", test_every_file);
  return g_test_run();
}
