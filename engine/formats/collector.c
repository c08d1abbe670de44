/* A post shows one puzzle several times: as a line, a grid, a table of candidates, a later position
 * and its solution. What links them is that solving only removes candidates, so a board with no
 * candidate that the latest puzzle lacks may be that puzzle again. It is then dropped, or merged as
 * the player's progress. Neighbouring lines of a list, boards under different rules and boards from
 * JSON or XML are always puzzles of their own.
 *
 * At most one board is held back: a grid, which progress may still follow, or a filled board, which
 * may be the solution of what follows. Any other puzzle or problem releases it first, so that
 * puzzles come out in the order of the text. A board that is dropped leaves a notice, unless it is
 * the latest puzzle in another form.
 *
 * A filled board never stands in for a puzzle that could not be read. So it is dropped if a problem
 * stands next to it, or unread text with enough digits to be a puzzle in an unknown form. The
 * exception is a list of filled boards. */
#include "engine/formats/collector.h"

#include <glib/gi18n-lib.h>

#include "engine/formats/leftovers.h"
#include "engine/formats/recent-puzzles.h"

enum {
  LONGEST_EXCERPT = 30,
  MOST_LINES_BETWEEN_ROWS = 2,
};

/* Neighbouring lines with what looks like parts of a puzzle, which are reported together. */
typedef struct {
  gint64 first_line; /* 0 for none. */
  gint64 last_line;
  gint64 cells;
  char *excerpt;
} Unused;

typedef struct {
  PmVariants variants;
  gint64 line; /* Where they were stated; 0 for the caller's default. */
} Rules;

struct PmCollector {
  GCancellable *cancellable;
  GQueue items;
  gint64 puzzles;
  gint64 problems;

  PmVariants default_rules;
  Rules rules;
  PmDetails heading;
  PmDetails grid_heading;

  /* The latest puzzle, if its `line` is set. It is held back while what follows may change it. */
  PmStatedBoard latest;
  Rules latest_rules;
  bool latest_introduced; /* Prose came before it. */
  bool held;
  bool among_filled;    /* The puzzle before it was filled. */
  gint64 line_of_board; /* The last with a board or a problem. */
  bool told_of_solutions;
  char *short_link; /* The message for the first that came before any puzzle. */
  gint64 short_link_line;
  gint64 first_filled; /* The line of a filled board that was kept; -1 once the user was told. */
  PmRecentPuzzles *recent; /* Those that are not filled. */

  /* What has come since. */
  gint64 first_prose;
  gint64 prose_lines;
  bool after_problem;
  Unused unused;
  gint64 unread_digits;
  gint64 first_unread; /* The line of the first of them. */
};

PmCollector *pm_collector_new(PmVariants rules, GCancellable *cancellable) {
  PmCollector *collector = g_new0(PmCollector, 1);
  g_set_object(&collector->cancellable, cancellable);
  collector->recent = g_new(PmRecentPuzzles, 1);
  collector->recent->count = 0;
  collector->default_rules = collector->rules.variants = rules;
  return collector;
}

void pm_collector_free(PmCollector *collector) {
  g_clear_object(&collector->cancellable);
  g_queue_clear_full(&collector->items, (GDestroyNotify)pm_item_free);
  pm_details_clear(&collector->heading);
  pm_details_clear(&collector->grid_heading);
  pm_stated_board_clear(&collector->latest);
  g_free(collector->unused.excerpt);
  g_free(collector->short_link);
  g_free(collector->recent);
  g_free(collector);
}

static void push(PmCollector *collector, PmItem item) {
  collector->puzzles += item.kind == PM_ITEM_PUZZLE;
  collector->problems += item.kind == PM_ITEM_PROBLEM;
  g_queue_push_tail(&collector->items, g_memdup2(&item, sizeof item));
}

PmItem *pm_collector_pop(PmCollector *collector) {
  return g_queue_pop_head(&collector->items);
}

static void report_refused(PmCollector *collector, const PmStatedBoard *stated, PmCellSet refused) {
  g_autoptr(GString) list = g_string_new(NULL);
  PM_FOR_EACH_CELL (cell, refused)
    g_string_append_printf(list, "%sr%dc%d=%d", list->len ? ", " : "", pm_cell_row(cell) + 1,
                           pm_cell_column(cell) + 1, stated->placed.cells[cell]);
  pm_collector_add_notice(collector, stated->line,
                          _("Left out placed digits that the puzzle rules out: %s"), list->str);
}

/* A filled board among puzzles may be a solution that is damaged, or that stands out of order. */
static void remember(PmCollector *collector, const PmStatedBoard *stated) {
  if (stated->form == PM_FORM_DOCUMENT)
    return;
  if (!pm_stated_board_is_filled(stated))
    pm_recent_puzzles_add(collector->recent, stated);
  else if (!collector->first_filled)
    collector->first_filled = stated->line;
  if (collector->first_filled > 0 && collector->recent->count > 0) {
    pm_collector_add_notice(collector, collector->first_filled,
                            _("This full grid solves no puzzle before it, and was read as a "
                              "puzzle of its own"));
    collector->first_filled = -1;
  }
}

void pm_collector_release(PmCollector *collector) {
  if (!collector->held)
    return;
  collector->held = false;

  const PmStatedBoard *stated = &collector->latest;
  PmCellSet refused = {0};
  PmRecord *record = pm_stated_board_to_record(stated, collector->latest_rules.variants,
                                               collector->cancellable, &refused);
  record->rules_stated = collector->latest_rules.line > 0;
  if (!pm_cells_empty(refused))
    report_refused(collector, stated, refused);
  remember(collector, stated);
  push(collector, (PmItem){PM_ITEM_PUZZLE, stated->line, record});
}

bool pm_collector_holds_line(const PmCollector *collector) {
  return collector->held && collector->latest.form == PM_FORM_LINE && !collector->latest_introduced;
}

static bool latest_is_filled(const PmCollector *collector) {
  return collector->latest.line && pm_stated_board_is_filled(&collector->latest);
}

static void report_stand_in(PmCollector *collector, gint64 line) {
  pm_collector_add_notice(collector, line,
                          _("Skipped a full grid, which may be the unreadable puzzle’s solution"));
}

static bool holds_possible_solution(const PmCollector *collector) {
  return collector->held && !collector->among_filled && latest_is_filled(collector);
}

/* Takes the message. */
static void push_problem(PmCollector *collector, gint64 line, char *message) {
  if (holds_possible_solution(collector)) {
    report_stand_in(collector, collector->latest.line);
    collector->held = false;
    collector->latest.line = 0;
  }
  pm_collector_release(collector);
  collector->after_problem = true;
  push(collector, (PmItem){PM_ITEM_PROBLEM, line, NULL, message});
}

/* Half a board or more is taken for a puzzle that was lost. */
static void report_unused(PmCollector *collector) {
  const Unused unused = collector->unused;
  if (!unused.first_line)
    return;
  collector->unused = (Unused){0};
  char *message =
      unused.last_line == unused.first_line
          ? g_strdup_printf(_("“%s” looks like part of a puzzle, but was not used"), unused.excerpt)
          : g_strdup_printf(_("The text from “%1$s” to line %2$lu looks like part of a puzzle, "
                              "but was not used"),
                            unused.excerpt, (gulong)unused.last_line);
  if (unused.cells > PM_CELLS / 2)
    push_problem(collector, unused.first_line, message);
  else
    push(collector, (PmItem){PM_ITEM_NOTICE, unused.first_line, NULL, message});
  g_free(unused.excerpt);
}

/* Closes the account of the text since the last board. `filled_next` is for a board that has no
 * puzzle to be the solution of. */
static void settle_unread(PmCollector *collector, bool filled_next) {
  const bool lost =
      collector->unread_digits >= PM_FEWEST_CLASSIC_GIVENS &&
      (holds_possible_solution(collector) || (filled_next && !latest_is_filled(collector)));
  if (lost)
    collector->unused.cells = PM_CELLS;
  report_unused(collector);
  if (lost && !collector->after_problem)
    push_problem(
        collector, collector->first_unread,
        g_strdup(_("The digits from here on may be a puzzle, in a form that is not known")));
  collector->unread_digits = 0;
}

static void extend_unused(Unused *unused, gint64 line, const PmLeftover *leftover) {
  if (!unused->first_line) {
    g_autofree char *start =
        g_utf8_make_valid(leftover->start, (gssize)MIN(leftover->length, LONGEST_EXCERPT));
    unused->excerpt = g_strconcat(start, leftover->length > LONGEST_EXCERPT ? "…" : "", NULL);
    unused->first_line = line;
  }
  unused->last_line = line;
  unused->cells += leftover->cells;
}

void pm_collector_add_unused(PmCollector *collector, gint64 line, const char *text) {
  const bool beside_puzzle = line == collector->line_of_board;
  const PmLeftover leftover = pm_leftover_find(text, beside_puzzle);
  if (!collector->unread_digits)
    collector->first_unread = line;
  const bool beside_filled = beside_puzzle && holds_possible_solution(collector);
  if (leftover.start || !beside_puzzle || beside_filled)
    collector->unread_digits += MAX(leftover.digits, leftover.cells);

  Unused *unused = &collector->unused;
  if (line > unused->last_line + MOST_LINES_BETWEEN_ROWS + 1)
    report_unused(collector);
  if (leftover.start)
    extend_unused(unused, line, &leftover);
  if (beside_filled)
    settle_unread(collector, false);
  else if (beside_puzzle)
    report_unused(collector);
}

void pm_collector_add_solution(PmCollector *collector, gint64 line) {
  if (!collector->told_of_solutions)
    pm_collector_add_notice(collector, line,
                            _("Skipped the puzzle’s solution, as any later solution will be"));
  collector->told_of_solutions = true;
}

void pm_collector_add_odd_blank(PmCollector *collector, gint64 line, int cell) {
  pm_collector_add_notice(collector, line,
                          _("Read r%1$dc%2$d as empty, though it is unlike the other blanks"),
                          pm_cell_row(cell) + 1, pm_cell_column(cell) + 1);
}

static void clear_headings(PmCollector *collector) {
  pm_details_clear(&collector->heading);
  pm_details_clear(&collector->grid_heading);
}

void pm_collector_add_notice(PmCollector *collector, gint64 line, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  push(collector, (PmItem){PM_ITEM_NOTICE, line, NULL, g_strdup_vprintf(format, arguments)});
  va_end(arguments);
}

void pm_collector_add_problem(PmCollector *collector, gint64 line, const char *format, ...) {
  report_unused(collector);
  clear_headings(collector);
  collector->line_of_board = line;
  va_list arguments;
  va_start(arguments, format);
  push_problem(collector, line, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

void pm_collector_add_prose(PmCollector *collector, gint64 line) {
  if (collector->prose_lines++ == 0)
    collector->first_prose = line;
}

void pm_collector_add_record(PmCollector *collector, gint64 line, PmRecord *record) {
  settle_unread(collector, false);
  pm_collector_release(collector);
  clear_headings(collector);
  collector->latest.line = 0;
  collector->line_of_board = line;
  collector->after_problem = false;
  push(collector, (PmItem){PM_ITEM_PUZZLE, line, record});
}

void pm_collector_add_short_link(PmCollector *collector, gint64 line, const char *message) {
  if (collector->short_link || pm_collector_has_found(collector)) {
    pm_collector_add_notice(collector, line, "%s", message);
    return;
  }
  collector->short_link = g_strdup(message);
  collector->short_link_line = line;
}

void pm_collector_add_link(PmCollector *collector, gint64 line, PmRecord *record) {
  PmDetails details = {record->title, record->author, record->rating};
  pm_details_fill(&details, &collector->heading);
  record->title = details.title;
  record->author = details.author;
  record->rating = details.rating;
  pm_collector_add_record(collector, line, record);
  pm_stated_board_clear(&collector->latest);
  collector->latest = pm_stated_board_new(PM_FORM_LINE, line);
  collector->latest.givens = record->puzzle.givens;
  collector->latest.candidates = record->puzzle.offered;
  collector->latest_rules = (Rules){record->puzzle.variants, record->rules_stated ? line : 0};
  collector->latest_introduced = true;
  collector->prose_lines = 0;
}

void pm_collector_state_rules(PmCollector *collector, gint64 line, PmVariants rules) {
  collector->rules = (Rules){rules, line};
}

PmVariants pm_collector_rules(const PmCollector *collector) {
  return collector->rules.variants;
}

PmDetails *pm_collector_heading(PmCollector *collector) {
  return &collector->heading;
}

PmDetails *pm_collector_grid_heading(PmCollector *collector) {
  return &collector->grid_heading;
}

PmStatedBoard *pm_collector_open_grid(PmCollector *collector) {
  return collector->held && collector->latest.form == PM_FORM_GRID ? &collector->latest : NULL;
}

bool pm_collector_has_found(const PmCollector *collector) {
  return collector->puzzles > 0 || collector->held;
}

bool pm_collector_follows_prose(const PmCollector *collector) {
  return collector->prose_lines > 0;
}

static bool is_block(const PmStatedBoard *stated) {
  return stated->form == PM_FORM_GRID || stated->form == PM_FORM_TABLE;
}

/* Whether `later` has no candidate that `earlier` lacks. */
static bool follows_from(const PmStatedBoard *later, const PmStatedBoard *earlier) {
  const PmGrid before = pm_stated_board_candidates(earlier),
               after = pm_stated_board_candidates(later);
  const PmGrid gained = pm_grid_difference(&after, &before);
  return pm_grid_count(&gained) == 0 && pm_grid_count(&before) < PM_CANDIDATES;
}

/* Simple Sudoku copies the givens, then the values so far, then the candidates. */
static bool add_progress(PmCollector *collector, const PmStatedBoard *stated) {
  PmStatedBoard *grid = pm_collector_open_grid(collector);
  if (!grid || collector->prose_lines || !is_block(stated))
    return false;
  if (stated->form == PM_FORM_TABLE) {
    grid->candidates = pm_grid_intersection(&grid->candidates, &stated->candidates);
    pm_collector_release(collector);
    return true;
  }
  if (pm_values_count(&grid->placed) > 0)
    return false;
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (!grid->givens.cells[cell])
      grid->placed.cells[cell] = stated->givens.cells[cell];
  pm_collector_add_notice(collector, stated->line,
                          _("This grid was read as the digits placed in the one before it"));
  return true;
}

static bool same_board(const PmStatedBoard *a, const PmStatedBoard *b) {
  const PmGrid first = pm_stated_board_candidates(a), second = pm_stated_board_candidates(b);
  return pm_grid_equal(&first, &second);
}

/* Whether the board is the latest puzzle again, or on its way to the solution. */
static bool absorb(PmCollector *collector, const PmStatedBoard *stated) {
  const PmStatedBoard *latest = &collector->latest;
  if (pm_stated_board_is_filled(latest) || !follows_from(stated, latest))
    return false;
  if (same_board(stated, latest))
    return stated->form != latest->form;
  if (!is_block(stated) && !is_block(latest))
    return false;
  if (add_progress(collector, stated))
    return true;

  const bool classic_then_table =
      stated->form == PM_FORM_TABLE && pm_values_count(&latest->givens) > 0;
  if (!collector->prose_lines && !classic_then_table)
    return false;
  pm_collector_add_notice(collector, stated->line,
                          _("Skipped a later position of the puzzle before it"));
  return true;
}

static bool under_other_rules(const PmCollector *collector) {
  return collector->rules.line > collector->latest.line &&
         !pm_variants_equal(collector->rules.variants, collector->latest_rules.variants);
}

/* Whether a filled board is the solution of a puzzle before it, read or not. */
static bool is_solution(PmCollector *collector, const PmStatedBoard *filled) {
  const bool solves_latest = collector->latest.line && !latest_is_filled(collector) &&
                             follows_from(filled, &collector->latest);
  const bool solves = !under_other_rules(collector) &&
                      (solves_latest || pm_recent_puzzles_solved_by(collector->recent, filled));
  settle_unread(collector, !solves);
  if (solves)
    pm_collector_add_solution(collector, filled->line);
  else if (collector->after_problem && !latest_is_filled(collector))
    report_stand_in(collector, filled->line);
  else
    return false;
  return true;
}

/* Whether the board only accompanies another board. A solution that came first is dropped. */
static bool is_companion(PmCollector *collector, const PmStatedBoard *stated) {
  const PmStatedBoard *latest = &collector->latest;
  if (stated->form != PM_FORM_DOCUMENT && pm_stated_board_is_filled(stated))
    return is_solution(collector, stated);

  settle_unread(collector, false);
  const bool listed = !is_block(stated) && !is_block(latest) && stated->line <= latest->line + 1;
  if (stated->form == PM_FORM_DOCUMENT || !latest->line || listed || under_other_rules(collector))
    return false;
  if (collector->held && pm_stated_board_is_filled(latest) && follows_from(latest, stated)) {
    collector->held = false;
    pm_collector_add_notice(collector, latest->line,
                            _("Skipped the solution of the puzzle that follows"));
    return false;
  }
  return absorb(collector, stated);
}

/* Prose is expected in a post, but amid a bare list it stands where a puzzle should. `next` is the
 * line of the puzzle after it, or 0. */
static void report_prose_in_list(PmCollector *collector, gint64 next) {
  const PmStatedBoard *latest = &collector->latest;
  if (!collector->prose_lines || !latest->line || latest->form != PM_FORM_LINE)
    return;
  const gulong count = collector->prose_lines;
  const bool amid_list = !collector->latest_introduced && next == latest->line + (gint64)count + 1;
  char *message = g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "Skipped %lu line without a puzzle",
                                              "Skipped %lu lines without a puzzle", count),
                                  count);
  push(collector, (PmItem){amid_list ? PM_ITEM_PROBLEM : PM_ITEM_NOTICE, collector->first_prose,
                           NULL, message});
}

static void take_rules(PmCollector *collector, const PmStatedBoard *stated) {
  if (!collector->rules.line && !stated->has_rules_field &&
      !pm_variants_equal(collector->latest_rules.variants, collector->rules.variants) &&
      collector->latest_rules.line)
    pm_collector_add_notice(collector, stated->line,
                            _("This puzzle states no rules, unlike the one before it"));
  collector->latest_rules = collector->rules;
  if (is_block(stated))
    collector->rules = (Rules){collector->default_rules, 0};
}

static void begin_puzzle(PmCollector *collector, const PmStatedBoard *stated) {
  pm_collector_release(collector);
  if (stated->form == PM_FORM_LINE)
    report_prose_in_list(collector, stated->line);
  collector->latest_introduced = collector->prose_lines > 0;
  take_rules(collector, stated);

  PmStatedBoard *latest = &collector->latest;
  collector->among_filled = latest_is_filled(collector);
  pm_stated_board_clear(latest);
  *latest = *stated;
  latest->details = (PmDetails){0};
  pm_details_fill(&latest->details, &stated->details);
  pm_details_fill(&latest->details, &collector->heading);
  if (is_block(stated))
    pm_details_fill(&latest->details, &collector->grid_heading);

  collector->held = true;
  const bool may_be_solution =
      stated->form != PM_FORM_DOCUMENT && pm_stated_board_is_filled(stated);
  if (stated->form != PM_FORM_GRID && !may_be_solution)
    pm_collector_release(collector);
  collector->prose_lines = 0;
}

void pm_collector_add_board(PmCollector *collector, const PmStatedBoard *stated) {
  if (!is_companion(collector, stated))
    begin_puzzle(collector, stated);
  else if (!is_block(&collector->latest))
    collector->prose_lines = 0;
  clear_headings(collector);
  collector->after_problem = false;
  collector->line_of_board = stated->line;
}

void pm_collector_add_ruled_board(PmCollector *collector, const PmStatedBoard *stated,
                                  PmVariants rules) {
  const Rules around = collector->rules;
  collector->rules = (Rules){rules, stated->line};
  pm_collector_add_board(collector, stated);
  collector->rules = around;
}

void pm_collector_finish(PmCollector *collector) {
  if (collector->short_link)
    push(collector,
         (PmItem){pm_collector_has_found(collector) ? PM_ITEM_NOTICE : PM_ITEM_PROBLEM,
                  collector->short_link_line, NULL, g_steal_pointer(&collector->short_link)});
  settle_unread(collector, false);
  const bool unused_rules =
      collector->latest.line && collector->rules.line > collector->latest.line;
  pm_collector_release(collector);
  if (unused_rules &&
      !pm_variants_equal(collector->rules.variants, collector->latest_rules.variants))
    pm_collector_add_problem(collector, collector->rules.line,
                             _("These rules were not used: they must come before the puzzle"));
  if (collector->puzzles > 1)
    report_prose_in_list(collector, 0);
  if (!collector->puzzles && !collector->problems && collector->prose_lines)
    pm_collector_add_problem(collector, collector->first_prose,
                             _("No puzzle found: expected a line of 81 or 729 characters, "
                               "a grid or a table of candidates"));
}
