/* A post shows one puzzle several times: as a line, a grid, a table of candidates, a later position
 * and its solution. What links them is that solving only removes candidates, so a board with no
 * candidate that the latest puzzle lacks may be that puzzle again. It is then dropped, or merged as
 * the player's progress. Neighbouring lines of a list, boards under different rules and boards from
 * JSON or XML are always puzzles of their own.
 *
 * At most one board is held back: a grid, which progress may still follow, or a filled board, which
 * may be the solution of the next. Any other puzzle or problem releases it first, so that puzzles
 * come out in the order of the text. A board that is dropped leaves a notice, unless it is the
 * latest puzzle in another form, or its solution. */
#include "engine/formats/collector.h"

#include <glib/gi18n-lib.h>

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

  /* What has come since. */
  gint64 first_prose;
  gint64 prose_lines;
  bool after_problem;
};

PmCollector *pm_collector_new(PmVariants rules, GCancellable *cancellable) {
  PmCollector *collector = g_new0(PmCollector, 1);
  g_set_object(&collector->cancellable, cancellable);
  collector->default_rules = collector->rules.variants = rules;
  return collector;
}

void pm_collector_free(PmCollector *collector) {
  g_clear_object(&collector->cancellable);
  g_queue_clear_full(&collector->items, (GDestroyNotify)pm_item_free);
  pm_details_clear(&collector->heading);
  pm_details_clear(&collector->grid_heading);
  pm_stated_board_clear(&collector->latest);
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

static void release(PmCollector *collector) {
  if (!collector->held)
    return;
  collector->held = false;

  const PmStatedBoard *stated = &collector->latest;
  PmCellSet refused = {0};
  PmRecord *record = pm_stated_board_to_record(stated, collector->latest_rules.variants,
                                               collector->cancellable, &refused);
  record->rules_stated = collector->latest_rules.line > 0;
  PM_FOR_EACH_CELL (cell, refused)
    pm_collector_add_notice(
        collector, stated->line,
        _("The %1$d placed in r%2$dc%3$d was left out: the puzzle rules it out"),
        stated->placed.cells[cell], pm_cell_row(cell) + 1, pm_cell_column(cell) + 1);
  push(collector, (PmItem){PM_ITEM_PUZZLE, stated->line, record});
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
  release(collector);
  clear_headings(collector);
  collector->after_problem = true;
  va_list arguments;
  va_start(arguments, format);
  push(collector, (PmItem){PM_ITEM_PROBLEM, line, NULL, g_strdup_vprintf(format, arguments)});
  va_end(arguments);
}

void pm_collector_add_prose(PmCollector *collector, gint64 line) {
  if (collector->prose_lines++ == 0)
    collector->first_prose = line;
}

void pm_collector_add_record(PmCollector *collector, gint64 line, PmRecord *record) {
  release(collector);
  clear_headings(collector);
  collector->latest.line = 0;
  push(collector, (PmItem){PM_ITEM_PUZZLE, line, record});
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
    release(collector);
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

/* Whether the board is the latest puzzle again, solved or on its way there. */
static bool absorb(PmCollector *collector, const PmStatedBoard *stated) {
  const PmStatedBoard *latest = &collector->latest;
  if (pm_stated_board_is_filled(latest) || !follows_from(stated, latest))
    return false;
  if (pm_stated_board_is_filled(stated))
    return true;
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

/* Whether the board only accompanies another board. A solution that came first is dropped. */
static bool is_companion(PmCollector *collector, const PmStatedBoard *stated) {
  const PmStatedBoard *latest = &collector->latest;
  if (stated->form == PM_FORM_DOCUMENT)
    return false;
  if (collector->after_problem && pm_stated_board_is_filled(stated) &&
      !(latest->line && pm_stated_board_is_filled(latest))) {
    pm_collector_add_notice(
        collector, stated->line,
        _("Skipped a full grid, which may be the unreadable puzzle’s solution"));
    return true;
  }

  const bool listed = !is_block(stated) && !is_block(latest) && stated->line <= latest->line + 1;
  const bool other_rules =
      collector->rules.line > latest->line &&
      !pm_variants_equal(collector->rules.variants, collector->latest_rules.variants);
  if (!latest->line || listed || other_rules)
    return false;
  if (collector->held && pm_stated_board_is_filled(latest) && !pm_stated_board_is_filled(stated) &&
      follows_from(latest, stated)) {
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
  if (!collector->rules.line &&
      !pm_variants_equal(collector->latest_rules.variants, collector->rules.variants) &&
      collector->latest_rules.line)
    pm_collector_add_notice(collector, stated->line,
                            _("This puzzle states no rules, unlike the one before it"));
  collector->latest_rules = collector->rules;
  if (is_block(stated))
    collector->rules = (Rules){collector->default_rules, 0};
}

static void begin_puzzle(PmCollector *collector, const PmStatedBoard *stated) {
  release(collector);
  if (stated->form == PM_FORM_LINE)
    report_prose_in_list(collector, stated->line);
  collector->latest_introduced = collector->prose_lines > 0;
  take_rules(collector, stated);

  PmStatedBoard *latest = &collector->latest;
  pm_stated_board_clear(latest);
  *latest = *stated;
  latest->details = (PmDetails){0};
  pm_details_fill(&latest->details, &stated->details);
  pm_details_fill(&latest->details, &collector->heading);
  if (is_block(stated))
    pm_details_fill(&latest->details, &collector->grid_heading);

  collector->held = true;
  const bool may_be_solution =
      (is_block(stated) || collector->prose_lines) && pm_stated_board_is_filled(stated);
  if (stated->form != PM_FORM_GRID && !may_be_solution)
    release(collector);
  collector->prose_lines = 0;
}

void pm_collector_add_board(PmCollector *collector, const PmStatedBoard *stated) {
  if (!is_companion(collector, stated))
    begin_puzzle(collector, stated);
  else if (!is_block(&collector->latest))
    collector->prose_lines = 0;
  clear_headings(collector);
  collector->after_problem = false;
}

void pm_collector_add_ruled_board(PmCollector *collector, const PmStatedBoard *stated,
                                  PmVariants rules) {
  const Rules around = collector->rules;
  collector->rules = (Rules){rules, stated->line};
  pm_collector_add_board(collector, stated);
  collector->rules = around;
}

void pm_collector_finish(PmCollector *collector) {
  const bool unused_rules =
      collector->latest.line && collector->rules.line > collector->latest.line;
  release(collector);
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
