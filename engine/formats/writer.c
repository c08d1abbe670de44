#include "engine/formats/writer.h"

#include <glib/gi18n-lib.h>

#include "engine/formats/hodoku.h"
#include "engine/formats/links/coach.h"
#include "engine/formats/links/fpuzzles.h"
#include "engine/formats/links/iss.h"
#include "engine/formats/links/link-board.h"
#include "engine/formats/row.h"
#include "engine/formats/stated-board.h"
#include "engine/formats/sudokuwiki.h"

enum {
  BOX_SIDE = 3
};

char *pm_puzzle_to_line(const PmPuzzle *puzzle) {
  if (pm_puzzle_is_classic(puzzle))
    return pm_values_to_line(&puzzle->givens);
  const PmGrid candidates = pm_puzzle_candidates(puzzle);
  return pm_grid_to_line(&candidates);
}

static PmGrid shown_candidates(const PmRecord *record) {
  return pm_position_candidates(&record->position, &record->puzzle);
}

/* The digits on the board. In a pencilmark puzzle, a cell's last candidate counts as one. */
static PmValues shown_digits(const PmRecord *record) {
  PmValues values = pm_position_values(&record->position, &record->puzzle);
  if (pm_puzzle_is_classic(&record->puzzle))
    return values;
  const PmGrid shown = shown_candidates(record);
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (pm_digits_count(shown.cells[cell]) == 1)
      values.cells[cell] = pm_digits_first(shown.cells[cell]);
  return values;
}

static char *write_candidates(const PmRecord *record) {
  const PmGrid shown = shown_candidates(record);
  return pm_grid_to_line(&shown);
}

static char *write_givens(const PmRecord *record) {
  const PmValues values = shown_digits(record);
  return pm_values_to_line(&values);
}

static char *write_sdm(const PmRecord *record) {
  return g_strdelimit(write_givens(record), ".", '0');
}

static void append_rules(GString *text, const PmRecord *record) {
  g_autofree char *rules = pm_variants_to_string(record->puzzle.variants);
  if (*rules)
    g_string_append_printf(text, "# rules: %s\n", rules);
}

static void append_header(GString *text, char letter, const char *detail) {
  g_autofree char *line = NULL;
  pm_detail_set(&line, detail ? detail : "", -1);
  if (line)
    g_string_append_printf(text, "#%c%s\n", letter, line);
}

static char *write_sdk(const PmRecord *record) {
  GString *text = g_string_new(NULL);
  append_header(text, 'A', record->author);
  append_header(text, 'D', record->title);
  append_header(text, 'L', record->rating);
  append_rules(text, record);
  g_autofree char *line = write_givens(record);
  for (int row = 0; row < PM_DIGITS; row++)
    g_string_append_printf(text, row ? "\n%.9s" : "%.9s", line + pm_cell_at(row, 0));
  return g_string_free(text, FALSE);
}

/* `corners` are the border's left, inner and right joints. A line comes every `side` columns. */
static void append_border(GString *text, const int *widths, int side, const char *corners) {
  for (int column = 0; column < PM_DIGITS; column++) {
    const bool first = column % side == 0;
    if (first)
      g_string_append_c(text, corners[column > 0]);
    for (int i = 0; i < widths[column] + 2; i++)
      g_string_append_c(text, '-');
  }
  g_string_append_c(text, corners[2]);
}

static void append_table_row(GString *text, const PmDigits *cells, const int *widths, int side) {
  for (int column = 0; column < PM_DIGITS; column++) {
    char digits[PM_DIGITS + 1] = "";
    int count = 0;
    PM_FOR_EACH_DIGIT (digit, cells[column])
      digits[count++] = '0' + digit;
    g_string_append_printf(text, "%s %-*s ", column % side ? "" : "|", widths[column],
                           count ? digits : PM_DEAD_CELL);
  }
  g_string_append(text, "|\n");
}

static char *write_table(const PmRecord *record) {
  const PmGrid shown = shown_candidates(record);
  int widths[PM_DIGITS] = {0};
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const int width =
        shown.cells[cell] ? pm_digits_count(shown.cells[cell]) : (int)strlen(PM_DEAD_CELL);
    widths[pm_cell_column(cell)] = MAX(widths[pm_cell_column(cell)], width);
  }

  /* In a jigsaw, lines between the boxes would show houses that are not there. */
  const int side = pm_variants_have_regions(record->puzzle.variants) ? PM_DIGITS : BOX_SIDE;
  GString *text = g_string_new(NULL);
  append_rules(text, record);
  for (int row = 0; row < PM_DIGITS; row++) {
    if (row % side == 0) {
      append_border(text, widths, side, row ? ":+:" : "...");
      g_string_append_c(text, '\n');
    }
    append_table_row(text, &shown.cells[pm_cell_at(row, 0)], widths, side);
  }
  append_border(text, widths, side, "'''");
  return g_string_free(text, FALSE);
}

static bool has_placements(const PmRecord *record) {
  return pm_values_count(&record->position.placed) > 0;
}

static bool has_strikes(const PmRecord *record) {
  return pm_grid_count(&record->position.struck) > 0;
}

static PmLosses details_losses(const PmRecord *record) {
  return record->title || record->author || record->rating ? PM_LOSS_DETAILS : PM_LOSS_NONE;
}

/* What a line with nothing but the board loses. */
static PmLosses bare_losses(const PmRecord *record) {
  return details_losses(record) |
         (!pm_variants_are_standard(record->puzzle.variants) ? PM_LOSS_RULES : PM_LOSS_NONE);
}

static PmLosses sdk_losses(const PmRecord *record) {
  PmLosses losses = has_placements(record) ? PM_LOSS_GIVENS : PM_LOSS_NONE;
  if (pm_puzzle_is_classic(&record->puzzle) && !has_strikes(record))
    return losses;
  const PmValues values = shown_digits(record);
  const PmPuzzle written = pm_puzzle_from_givens(record->puzzle.variants, &values);
  const PmGrid implied = pm_puzzle_candidates(&written), shown = shown_candidates(record);
  const PmGrid regained = pm_grid_difference(&implied, &shown);
  return losses | (pm_grid_count(&regained) > 0 ? PM_LOSS_CANDIDATES : PM_LOSS_NONE);
}

static PmLosses givens_losses(const PmRecord *record) {
  return sdk_losses(record) | bare_losses(record);
}

static PmLosses table_losses(const PmRecord *record) {
  const bool has_digits = has_placements(record) || pm_values_count(&record->puzzle.givens) > 0;
  return details_losses(record) | (has_digits ? PM_LOSS_GIVENS : PM_LOSS_NONE) |
         (has_strikes(record) ? PM_LOSS_STRIKES : PM_LOSS_NONE);
}

static PmLosses candidates_losses(const PmRecord *record) {
  return table_losses(record) | bare_losses(record);
}

static PmLosses hodoku_losses(const PmRecord *record) {
  const bool mixed =
      !pm_puzzle_is_classic(&record->puzzle) && (has_strikes(record) || has_placements(record));
  return bare_losses(record) | (mixed ? PM_LOSS_STRIKES : PM_LOSS_NONE);
}

/* A link has no code for an open cell without candidates. */
static PmLosses sudokuwiki_losses(const PmRecord *record) {
  const PmValues values = pm_position_values(&record->position, &record->puzzle);
  const PmGrid shown = shown_candidates(record);
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (!shown.cells[cell] && !values.cells[cell])
      return hodoku_losses(record) | PM_LOSS_CANDIDATES;
  return hodoku_losses(record);
}

static PmLosses link_losses(const PmRecord *record) {
  return (record->rating ? PM_LOSS_RATING : PM_LOSS_NONE) |
         (pm_link_loses_marks(record) ? PM_LOSS_CANDIDATES : PM_LOSS_NONE);
}

static PmLosses fpuzzles_losses(const PmRecord *record) {
  const PmValues values = pm_position_values(&record->position, &record->puzzle);
  const bool as_marks = has_placements(record) && pm_values_count(&values) == PM_CELLS;
  return link_losses(record) | (as_marks ? PM_LOSS_STRIKES : PM_LOSS_NONE);
}

/* The site shows all marks as the puzzle's, whatever else the link holds. */
static PmLosses sudokupad_losses(const PmRecord *record) {
  return link_losses(record) |
         (has_strikes(record) || has_placements(record) ? PM_LOSS_STRIKES : PM_LOSS_NONE);
}

static PmLosses coach_losses(const PmRecord *record) {
  return link_losses(record) | (hodoku_losses(record) & PM_LOSS_STRIKES);
}

static PmLosses iss_losses(const PmRecord *record) {
  const bool only_givens =
      pm_puzzle_is_classic(&record->puzzle) && !has_strikes(record) && !has_placements(record);
  return only_givens ? details_losses(record) : table_losses(record);
}

static const PmWriter writers[] = {
    {"table", N_("Candidate table"), "txt", true, write_table, table_losses},
    {"candidates", N_("729-character line"), "txt", false, write_candidates, candidates_losses},
    {"givens", N_("81-character line"), "txt", false, write_givens, givens_losses,
     .digits_only = true},
    {"hodoku", N_("HoDoKu library line"), "txt", false, pm_write_hodoku, hodoku_losses},
    {"sdk", N_("SudoCue puzzle (.sdk)"), "sdk", true, write_sdk, sdk_losses, .digits_only = true},
    {"sdm", N_("SudoCue collection (.sdm)"), "sdm", false, write_sdm, givens_losses,
     .digits_only = true},
    {"sudokuwiki", N_("SudokuWiki link"), "txt", false, pm_write_sudokuwiki, sudokuwiki_losses},
    {"sudokupad", N_("SudokuPad link"), "txt", false, pm_write_sudokupad, sudokupad_losses,
     .for_site = true},
    {"fpuzzles", N_("f-puzzles link"), "txt", false, pm_write_fpuzzles, fpuzzles_losses,
     .for_site = true},
    {"coach", N_("sudoku.coach text"), "txt", false, pm_write_coach, coach_losses,
     .for_site = true},
    {"iss", N_("Interactive Sudoku Solver text"), "txt", false, pm_write_iss, iss_losses,
     .for_site = true},
};

const PmWriter *pm_writers(int *count) {
  *count = G_N_ELEMENTS(writers);
  return writers;
}

const PmWriter *pm_writer_find(const char *id) {
  for (gsize i = 0; i < G_N_ELEMENTS(writers); i++)
    if (g_strcmp0(id, writers[i].id) == 0)
      return &writers[i];
  return NULL;
}

const char *pm_writer_name(const PmWriter *writer) {
  return _(writer->name);
}

bool pm_writer_holds_something(const PmWriter *writer, const PmRecord *record) {
  if (!writer->digits_only)
    return true;
  const PmValues digits = shown_digits(record);
  return pm_values_count(&digits) > 0;
}

char *pm_losses_describe(PmLosses losses) {
  static const struct {
    PmLosses loss;
    const char *sentence;
  } sentences[] = {
      {PM_LOSS_CANDIDATES, N_("This form cannot hold the eliminated candidates.")},
      {PM_LOSS_RULES, N_("This form cannot hold the variant’s rules.")},
      {PM_LOSS_GIVENS, N_("This form does not say which digits are givens.")},
      {PM_LOSS_STRIKES, N_("This form does not tell the player’s eliminations from the puzzle’s.")},
      {PM_LOSS_DETAILS, N_("This form leaves out the title, author and rating.")},
      {PM_LOSS_RATING, N_("This form leaves out the rating.")},
  };
  GString *text = g_string_new(NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(sentences); i++)
    if (losses & sentences[i].loss)
      g_string_append_printf(text, text->len ? " %s" : "%s", _(sentences[i].sentence));
  return g_string_free(text, text->len == 0);
}
