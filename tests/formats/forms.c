#include "tests/formats/forms.h"

#include "engine/formats/writer.h"
#include "tests/formats/support.h"

PmValues solution, other_solution;
PmPuzzle classic, pencilmark, other_classic;

void choose_samples(guint64 seed) {
  other_classic = classic_sample(seed + 1, &other_solution);
  classic = classic_sample(seed, &solution);
  pencilmark = pencilmark_sample(seed, &solution);
}

static int count_blanks(int from, int most) {
  int count = 0;
  while (count < most && from + count < PM_CELLS && !classic.givens.cells[from + count])
    count++;
  return count;
}

static void append_exchange(GString *text) {
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const int blanks = count_blanks(cell + 1, 5), value = 10 * blanks + classic.givens.cells[cell];
    g_string_append_c(text, value < 10   ? '0' + value
                            : value < 36 ? 'A' + value - 10
                                         : 'a' + value - 36);
    cell += blanks;
  }
}

static void append_gnome(GString *text) {
  int counts[PM_DIGITS + 2] = {0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    counts[classic.givens.cells[cell]]++;
  for (int digit = 1; digit <= PM_DIGITS; digit += 2)
    g_string_append_c(text, '!' + counts[digit] + PM_DIGITS * counts[digit + 1]);
  for (int digit = 1; digit <= PM_DIGITS; digit++)
    for (int cell = 0; cell < PM_CELLS; cell++)
      if (classic.givens.cells[cell] == digit)
        g_string_append_c(text, '!' + pm_cell_row(cell) + PM_DIGITS * pm_cell_column(cell));
}

static void append_solo(GString *text) {
  for (int cell = 0; cell < PM_CELLS;) {
    const int blanks = count_blanks(cell, 26);
    if (!blanks && cell > 0 && classic.givens.cells[cell - 1])
      g_string_append_c(text, '_');
    g_string_append_c(text, blanks ? 'a' + blanks - 1 : '0' + classic.givens.cells[cell]);
    cell += MAX(blanks, 1);
  }
}

static void append_coded_cells(GString *text, char kind) {
  static const char base_32[] = "0123456789abcdefghijklmnopqrstuv";
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const int given = classic.givens.cells[cell], value = given ? 1 << given | 1 : 0;
    if (kind == 'K')
      g_string_append_c(text, given ? 'a' + given : '_');
    else
      g_string_append_printf(text, "%c%c", base_32[value / 32], base_32[value % 32]);
  }
}

static void append_board(GString *text, char kind, char blank) {
  if (kind == 'E') {
    append_exchange(text);
  } else if (kind == 'G') {
    append_gnome(text);
  } else if (kind == 'O') {
    append_solo(text);
  } else if (kind == 'K' || kind == 'W') {
    append_coded_cells(text, kind);
  } else {
    const PmPuzzle *puzzle = kind == 'L' ? &classic : kind == 'M' ? &other_classic : &pencilmark;
    g_autofree char *line = kind == 'S' || kind == 'T'
                                ? pm_values_to_line(kind == 'S' ? &solution : &other_solution)
                                : pm_puzzle_to_line(puzzle);
    g_string_append(text, g_strdelimit(line, ".", blank));
  }
}

static void append_cell(GString *text, char kind, int cell, char blank) {
  const PmValues *values = kind == 's'   ? &solution
                           : kind == 'd' ? &other_classic.givens
                                         : &classic.givens;
  const int digit = values->cells[cell];
  if (kind == 't')
    PM_FOR_EACH_DIGIT (candidate, pencilmark.offered.cells[cell])
      g_string_append_c(text, '0' + candidate);
  else if (digit || blank)
    g_string_append_c(text, digit ? '0' + digit : blank);
}

static void append_slots(GString *text, int count) {
  const int line = count / PM_DIGITS, cell = pm_cell_at(line / 3, count % PM_DIGITS);
  for (int digit = line % 3 * 3 + 1; digit <= line % 3 * 3 + 3; digit++)
    g_string_append_c(text, pm_grid_has(&pencilmark.offered, cell, digit) ? '0' + digit : '.');
}

/* Returns the closing brace. */
static const char *append_choice(GString *text, const char *choice, int cell) {
  const int given = classic.givens.cells[cell];
  const char *bar = strchr(choice, '|'), *end = strchr(bar, '}');
  for (const char *at = given ? choice : bar + 1; at < (given ? bar : end); at++)
    g_string_append_c(text, *at == '5' ? '0' + given : *at);
  return end;
}

char *fill(const char *layout, char blank) {
  GString *text = g_string_new(NULL);
  int cell = 0, number = 0;
  for (const char *at = layout; *at; at++) {
    if (*at != '%')
      g_string_append_c(text, *at);
    else if (*++at == 'n')
      g_string_append_printf(text, "%d", ++number);
    else if (*at == 'r')
      g_string_append_printf(text, "%d, %d", pm_cell_row(cell), pm_cell_column(cell));
    else if (*at == '3')
      append_slots(text, cell++);
    else if (*at == '{')
      at = append_choice(text, at + 1, cell++ % PM_CELLS);
    else if (g_ascii_islower(*at))
      append_cell(text, *at, cell++ % PM_CELLS, blank);
    else
      append_board(text, *at, blank);
  }
  return g_string_free(text, FALSE);
}

bool holds_candidates(const Form *form) {
  return strstr(form->layout, "%t") || strstr(form->layout, "%P") || strstr(form->layout, "%3");
}

#define GNOME_CELL "{\"position\": [%r], \"value\": %c, \"fixed\": true}"

const Form forms[] = {
    {"%L", '.'},
    {"%L", '*'},
    {"%L", '_'},
    {"%L", '-'},
    {"%L", 'X'},
    {"00ab12cd34ef %L  7.1", '0'},
    {"17,%S,\"%L\",label", '.'},
    {"**%L**", '.'},
    {"Try %L.", '0'},
    {"Solution:\n%S\nPuzzle:\n%L", '.'},
    {"https://sudokuexchange.com/play/?s=%L", '0'},
    {"[url=https://www.sudokuwiki.org/sudoku.htm?bd=%L]Here[/url]", '0'},
    {"<?xml version=\"1.0\"?>\n<opensudoku><game data=\"%L\"/></opensudoku>", '0'},
    {"[\n {\n  \"puzzle\": \"%L\"\n }\n]", '.'},
    {NINE(NINE("%c ")), '0'},
    {NINE(NINE("%c") "/"), '.'},
    {NINE(ROW), 'X'},
    {"2024-03-08\n" NINE(ROW) "\n(solve \"%L\")\n%S", '.'},
    {BANDS(ROW, "\n"), '.'},
    {NINE(ROW "\n"), '.'},
    {BANDS(ROW, "---------\n"), '-'},
    {BANDS("%c%c%c!%c%c%c!%c%c%c\n", "---!---!---\n"), '.'},
    {"  1 2 3 4 5 6 7 8 9\n" NINE("%n " NINE("%c ") "\n"), '.'},
    {"[" NINE("[" EIGHT("%c, ") "%c],\n") "]", '0'},
    {NINE(SHEET_ROW("\t")), '\0'},
    {"Monday;;;;;;;;\n;;;;;;;;\n" NINE(SHEET_ROW(";")) ";;;;;;;;\n", '\0'},
    {"Monday,,,,,,,,\n2024-03-08,,,,,,,,\n,,,,,,,,\n" NINE(SHEET_ROW(",")), '\0'},
    {ROW ROW " \n" THRICE(ROW ROW) ROW, '.'},
    {NINE("," SHEET_ROW(",")), '\0'},
    {NINE("|" NINE(" %c |") "\n"), ' '},
    {"%P", '.'},
    {"%P # a title", '0'},
    {TABLE, '.'},
    {"A post.\n[code]" TABLE "[/code]\nSolution in tiny text:\n%S", '.'},
    {"```\n" NINE("> > " TABLE_ROW) "```", '.'},
    {NINE("#%t *%t -%t a%t %t@ %t %t %t %t\n"), '.'},
    {NINE("|%t %t %t|%t %t %t|%t %t %t| <- look here\n"), '.'},
    {"┌──┬──┐\n" BANDS("│ %t\u00a0%t\t%t ║ %t %t %t ║ %t %t %t │\n", "├══╬══┤\n"), '.'},
    {NINE(EIGHT("%t,") "%t\n"), '.'},
    {NINE(NINE("%t ")), '.'},

    /* Blanks and numbers as programs write them. */
    {"start = " ARRAYS("%{5|-1}", "\n"), 0},
    {ARRAYS("%{5|None}", " "), 0},
    {"board = " ARRAYS("%{'5'|''}", "\n"), 0},
    {"array(" ARRAYS("%{5.|0.}", "\n") ")", 0},
    {NINE(NINE("%{5.000000000000000000e+00|0.000000000000000000e+00} ") "\n"), 0},
    {NINE(EIGHT("%{5E+00|0E+00}\t") "%{5E+00|0}\n"), 0},
    {NINE(NINE("%{5.0|NaN} ") "\n"), 0},
    {"%L", '?'},
    {NINE(NINE("%c ") "\n"), '?'},
    {"int grid[9][9] = {\n" NINE("{" EIGHT("%c,") "%c}, // a row\n") "};", '0'},
    {"{\n" NINE("{" EIGHT("%c,") "%c},\n") "};", '0'},
    {"grid:\n" NINE("  - \"" NINE("%c") "\"\n"), '0'},
    {"./solve --text \"" EIGHT(ROW) NINE("%c") "\" | ./show", '0'},
    {"0,1,2,3,4,5,6,7,8\n" NINE(SHEET_ROW(",")), '0'},
    {NINE(NINE("%n,")) "\n" NINE(NINE("%c,")), '0'},
    {"3, 3\n" NINE(NINE(" %{*5| .}") "\n"), 0},

    /* Spaces for blanks, and solutions. */
    {RULE BANDS(SPACED_ROW, RULE) RULE, ' '},
    {RULE BANDS(SPACED_ROW, RULE) RULE "\n" SOLVED, ' '},
    {NINE("\"" NINE("%c") "\",\n"), ' '},
    {"puzzle,solution\n\"%L\",\"%S\"", ' '},
    {"%L\n%S", '.'},
    {"puzzles,solutions\n" NINE(NINE("%c;")) "," NINE(NINE("%s;")), '0'},

    /* JSON. */
    {ARRAYS("\n%c", "\n"), '0'},
    {"{\"puzzle\": " ARRAYS("%c", " ") ", \"solution\": " ARRAYS("%s", " ") "}", '0'},
    {"{\"answer\": \"%S\", \"data\": [{\"value\": " ARRAYS("%{5|null}", "\n") "}]}", '0'},
    {"[\n {\n  \"BaseGrid\": \"%L\",\n  \"GridString\": null\n }\n]", '.'},
    {"{\"puzzle\": \"%L\"}", ' '},

    /* Other programs. */
    {"https://sudokuexchange.com/play/?s=%E&d=1", 0},
    {"https://www.sudokuwiki.org/sudoku.htm?bd=%W", 0},
    {"3x3:%O", 0},
    {"#%G", 0},
    {"{\"cells\": [" NINE(EIGHT(GNOME_CELL ",\n")) EIGHT(GNOME_CELL ",\n") GNOME_CELL "]}", '0'},
    {"<ksudoku>\n<game><puzzle><graph order=\"9\" type=\"sudoku\" specific-type=\"Plain\"/>\n"
     "<values>%K</values></puzzle></game>\n</ksudoku>",
     0},
    {"<opensudoku version=\"3\"><folder name=\"Mine\"><game cells_data=\"version: 5&#10;" NINE(
         NINE("%c|0|0|0|0|")) "\"/></folder></opensudoku>",
     '0'},
    {"<opensudoku version=\"3\"><game cells_data=\"version: 4&#10;" NINE(
         NINE("%c|0|0|0|")) "\"/></opensudoku>",
     '0'},
    {RULE NINE(THRICE("| %3 %3 %3 | %3 %3 %3 | %3 %3 %3 |\n") "|\n") RULE, 0},
};

const gsize n_forms = G_N_ELEMENTS(forms);
