/* Runs pencilmark-cli from a shell, as a script would. */
#include <glib.h>
#include <sys/wait.h>

#include "tests/support/corpus.h"

/* In a script, "pm" is the program, and "make N" prints N puzzles. */
static void expect(const char *script, int status, const char *output, const char *messages) {
  g_autofree char *whole =
      g_strconcat("pm() { \"$PENCILMARK_CLI\" \"$@\"; }\n"
                  "make() { pm generate --method eliminate --seed 7 --count \"$@\"; }\n",
                  script, NULL);
  const char *arguments[] = {"sh", "-c", whole, NULL};
  g_autofree char *printed = NULL, *said = NULL;
  int wait_status = 0;
  g_assert_true(g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                             &printed, &said, &wait_status, NULL));
  if (WEXITSTATUS(wait_status) != status ||
      !g_regex_match_simple(output, printed, G_REGEX_DOLLAR_ENDONLY, 0) ||
      !g_regex_match_simple(messages, said, G_REGEX_DOLLAR_ENDONLY, 0))
    g_error("%s\nexited with %d:\n%s%s", script, WEXITSTATUS(wait_status), printed, said);
}

static void test_usage(void) {
  expect("pm --version", 0, "^pencilmark-cli \\d+\\.\\d+", "^$");
  expect("pm --help", 0, "minimize", "^$");
  expect("pm convert --help", 0, "--to=FORM", "^$");
  expect("pm", 2, "^$", "Usage");
  expect("pm fly", 2, "^$", "fly");
  expect("pm convert --to pdf", 2, "^$", "hodoku");
  expect("pm solve --rules killer", 2, "^$", "killer");
  expect("pm solve --time-limit 1,5", 2, "^$", "--time-limit");
  expect("pm solve --threads 0", 2, "^$", "--threads");
  expect("make 1 --min-size 5", 2, "^$", "--help");
}

static void test_verdicts(void) {
  expect("make 2 | pm solve --solver dlx", 0, "^(unique [1-9]{81}\n){2}$", "^$");
  expect("printf '%081d\\n11%079d' 1 0 | pm solve", 0, "^multiple [1-9]{81} [1-9]{81}\nnone\n$",
         "^$");
}

static void test_bad_input(void) {
  expect("(make 1; printf '%080d\\n' 12345; make 1) | pm solve", 1, "^(unique \\d{81}\n){2}$",
         "^pencilmark-cli: stdin:2: The puzzle has 80 cells, not 81\n$");
  expect("(make 1; echo words; make 1) | pm solve", 1, "^(unique \\d{81}\n){2}$", "stdin:2: ");
  expect("(echo One; make 1; echo Two; make 1) | pm solve", 0, "^(unique \\d{81}\n){2}$",
         "stdin:3: ");
  expect("make 1 | pm solve absent.txt -", 1, "^unique", "absent.txt: No such file");
  expect("printf '%081d' 1 | pm minimize", 1, "^$", "stdin:1: ");
}

static void test_seeds(void) {
  expect("make 6 --threads 3 | tail -n 2; make 2 --skip 4 --threads 1", 0,
         "^((?:[1-9.]{729}\n){2})\\1$", "^$");
  expect("make 1000000 --time-limit 0.05", 1, "^([1-9.]{729}\n)*$", "--seed 7 --skip \\d+");
}

/* Easy puzzles are solved faster than their lines could be written one by one. */
static void test_quick_results(void) {
#define EASY_LIST                                                                                  \
  "easy=$(pm generate --method classic --seed 1); list() { yes $easy 2>&- | head -n $1; }\n"
  /* The input stays open until every answer has come. */
  expect(EASY_LIST "folder=$(mktemp -d); mkfifo $folder/answered\n"
                   "{ list 3000; cat $folder/answered; } | pm solve --threads 1 |\n"
                   "  { head -n 3000 | grep -c unique; : > $folder/answered; }; rm -r $folder",
         0, "^3000\n$", "^$");
  expect(EASY_LIST "{ list 3000; echo ${easy}1; list 9; } | pm solve 2>&1 | grep -nv ^unique", 0,
         "^3001:pencilmark-cli: stdin:3001: [^\n]*\n$", "^$");
  expect(EASY_LIST "list 3000 | pm solve > /dev/full", 1, "^$", "^[^\n]*No space left[^\n]*\n$");
  /* A space after a puzzle keeps it from the reader's short cut. */
  expect("list=$(pm generate --method classic --seed 1 --count 9)\n"
         "for end in ' \\n' '\\n' '\\r\\n' '\\r'; do for blank in . 0; do\n"
         "  printf \"%s$end\" $(yes \"$list\" 2>&- | head -n 1800) | tr . $blank | pm convert --to "
         "sdm | cksum\n"
         "done; done | uniq -c",
         0, "^ *8 \\d+ [1-9]\\d{5,}\n$", "^$");
#undef EASY_LIST
}

static void test_pipelines(void) {
  expect("make 1; make 1 | pm convert --to table | pm convert --to hodoku | "
         "pm convert --to sudokuwiki | pm convert --to candidates",
         0, "^([1-9.]{729}\n)\\1$", "^$");
  expect("make 1 --rules x --json | pm solve --json | pm convert --to table | pm solve", 0,
         "^unique", "^[^\n]*leaves out the title, author and rating.\n$");
  expect("make 1 --rules x; make 1 --rules x | pm convert --rules x --to sudokupad | pm convert "
         "--to coach | "
         "pm convert --to iss | pm convert --to fpuzzles | pm convert --to csv | pm convert --to "
         "candidates",
         0, "^([1-9.]{729}\n)\\1$", "rules");
  expect(
      "(echo '# title: =1, 2'; make 2) | pm convert --to csv", 0,
      "^puzzle,rules,title,author,rating,level,verdict\n"
      "[1-9.]{729},,\"'=1, 2\",,[\\d./]+,[a-z]+,unique\n[1-9.]{729},,,,[\\d./]+,[a-z]+,unique\n$",
      "^$");
  expect("make 2 | pm convert --to givens", 0, "^([1-9.]{81}\n){2}$", "^[^\n]*candidates.\n$");
  expect("make 1 | pm solve | pm minimize | pm info", 0, "givens=2\\d .*minimal=yes", "^$");
  expect("make 1 | pm info --json", 0, "\"givens\": 0, \"min_size\": 2, \"minimal\": false", "^$");
}

static void test_layouts(void) {
  expect(
      "pm generate --method diagonal --anomalies 0 --seed 1 --count 3 | pm info --json", 0,
      "^(.*\"minimal\": true.*\"anomalies\": 0, \"clashes\": 0, \"anomaly_cells\": \\[\\].*\n){3}$",
      "^$");
  expect("printf '12%079d' 0 | pm info --json", 0,
         "\"anomaly_cells\": \\[\"r1c1\"\\], \"box_arrangements\": \\[\\[\"213\", \"231\"\\]",
         "^$");
  expect("yes .xxxxxxxx | head -n 9 | pm generate --method diagonal --seed 1 --pattern /dev/stdin",
         0, "^(\\.[1-9.]{8}){9}\n$", "^$");
  expect("echo x. | pm generate --method diagonal --pattern /dev/stdin", 1, "^$", "not a pattern");
  expect("pm generate --method diagonal --anomalies 10", 2, "^$", "0 to 9");
  expect("pm layouts --count 2 --seed 1 --givens 23", 0, "^layout .*\n(\\S+ +2 +23\\.0 .*\n){3}$",
         "^$");
  expect("pm layouts --count 1 --seed 1 --csv | pm solve", 0, "^(unique \\d{81}\n){3}$", "");
}

static void test_write_errors(void) {
  expect("make 1000000 > /dev/full", 1, "^$", "No space left");
  expect("yes \"$(make 1)\" 2> /dev/null | pm solve | head -n 1", 0, "^unique \\d{81}\n$", "^$");
}

static void test_seventeen_clues(void) {
  g_autofree char *path = corpus_path("classic/17-clue.txt");
  if (!path)
    return;
  g_setenv("PUZZLES", path, TRUE);
  expect("pm info \"$PUZZLES\" | tr ' =' '\\n ' | awk '{ sum[$1] += $2; count[$1]++ } END { printf "
         "\"%.0f %.0f\", sum[\"redundant_eliminations\"] / count[\"givens\"], "
         "sum[\"open_candidates\"] / count[\"givens\"] }'",
         0, "^72 308$", "^$");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/commands/usage", test_usage);
  g_test_add_func("/commands/verdicts", test_verdicts);
  g_test_add_func("/commands/bad-input", test_bad_input);
  g_test_add_func("/commands/seeds", test_seeds);
  g_test_add_func("/commands/pipelines", test_pipelines);
  g_test_add_func("/commands/quick-results", test_quick_results);
  g_test_add_func("/commands/layouts", test_layouts);
  g_test_add_func("/commands/write-errors", test_write_errors);
  g_test_add_func("/commands/seventeen-clues", test_seventeen_clues);
  return g_test_run();
}
