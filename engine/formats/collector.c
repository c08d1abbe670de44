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
  PmDraft latest;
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
  pm_draft_clear(&collector->latest);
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

  const PmDraft *draft = &collector->latest;
  PmCellSet refused = {0};
  PmRecord *record =
      pm_draft_settle(draft, collector->latest_rules.variants, collector->cancellable, &refused);
  record->rules_stated = collector->latest_rules.line > 0;
  PM_FOR_EACH_CELL (cell, refused)
    pm_collector_add_notice(
        collector, draft->line,
        _("The %1$d placed in r%2$dc%3$d was left out: the puzzle rules it out"),
        draft->placed.cells[cell], pm_cell_row(cell) + 1, pm_cell_column(cell) + 1);
  push(collector, (PmItem){PM_ITEM_PUZZLE, draft->line, record});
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

PmDraft *pm_collector_open_grid(PmCollector *collector) {
  return collector->held && collector->latest.shape == PM_SHAPE_GRID ? &collector->latest : NULL;
}

bool pm_collector_has_found(const PmCollector *collector) {
  return collector->puzzles > 0 || collector->held;
}

static bool is_block(const PmDraft *draft) {
  return draft->shape == PM_SHAPE_GRID || draft->shape == PM_SHAPE_TABLE;
}

/* Whether `later` has no candidate that `earlier` lacks. */
static bool follows_from(const PmDraft *later, const PmDraft *earlier) {
  const PmGrid before = pm_draft_candidates(earlier), after = pm_draft_candidates(later);
  const PmGrid gained = pm_grid_difference(&after, &before);
  return pm_grid_count(&gained) == 0 && pm_grid_count(&before) < PM_CANDIDATES;
}

/* Simple Sudoku copies the givens, then the values so far, then the candidates. */
static bool add_progress(PmCollector *collector, const PmDraft *draft) {
  PmDraft *grid = pm_collector_open_grid(collector);
  if (!grid || collector->prose_lines || !is_block(draft))
    return false;
  if (draft->shape == PM_SHAPE_TABLE) {
    grid->candidates = pm_grid_intersection(&grid->candidates, &draft->candidates);
    release(collector);
    return true;
  }
  if (pm_values_count(&grid->placed) > 0)
    return false;
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (!grid->givens.cells[cell])
      grid->placed.cells[cell] = draft->givens.cells[cell];
  pm_collector_add_notice(collector, draft->line,
                          _("This grid was read as the digits placed in the one before it"));
  return true;
}

static bool same_board(const PmDraft *a, const PmDraft *b) {
  const PmGrid first = pm_draft_candidates(a), second = pm_draft_candidates(b);
  return pm_grid_equal(&first, &second);
}

/* Whether the draft is the latest puzzle again, solved or on its way there. */
static bool absorb(PmCollector *collector, const PmDraft *draft) {
  const PmDraft *latest = &collector->latest;
  if (pm_draft_is_filled(latest) || !follows_from(draft, latest))
    return false;
  if (pm_draft_is_filled(draft))
    return true;
  if (same_board(draft, latest))
    return draft->shape != latest->shape;
  if (!is_block(draft) && !is_block(latest))
    return false;
  if (add_progress(collector, draft))
    return true;

  const bool classic_then_table =
      draft->shape == PM_SHAPE_TABLE && pm_values_count(&latest->givens) > 0;
  if (!collector->prose_lines && !classic_then_table)
    return false;
  pm_collector_add_notice(collector, draft->line,
                          _("Skipped a later position of the puzzle before it"));
  return true;
}

/* Whether the draft only accompanies another board. A solution that came first is dropped. */
static bool is_companion(PmCollector *collector, const PmDraft *draft) {
  const PmDraft *latest = &collector->latest;
  if (draft->shape == PM_SHAPE_DOCUMENT)
    return false;
  if (collector->after_problem && pm_draft_is_filled(draft) &&
      !(latest->line && pm_draft_is_filled(latest))) {
    pm_collector_add_notice(
        collector, draft->line,
        _("Skipped a full grid, which may be the unreadable puzzle’s solution"));
    return true;
  }

  const bool listed = !is_block(draft) && !is_block(latest) && draft->line <= latest->line + 1;
  const bool other_rules =
      collector->rules.line > latest->line &&
      !pm_variants_equal(collector->rules.variants, collector->latest_rules.variants);
  if (!latest->line || listed || other_rules)
    return false;
  if (collector->held && pm_draft_is_filled(latest) && !pm_draft_is_filled(draft) &&
      follows_from(latest, draft)) {
    collector->held = false;
    pm_collector_add_notice(collector, latest->line,
                            _("Skipped the solution of the puzzle that follows"));
    return false;
  }
  return absorb(collector, draft);
}

/* Prose is expected in a post, but amid a bare list it stands where a puzzle should. `next` is the
 * line of the puzzle after it, or 0. */
static void report_prose_in_list(PmCollector *collector, gint64 next) {
  const PmDraft *latest = &collector->latest;
  if (!collector->prose_lines || !latest->line || latest->shape != PM_SHAPE_LINE)
    return;
  const gulong count = collector->prose_lines;
  const bool amid_list = !collector->latest_introduced && next == latest->line + (gint64)count + 1;
  char *message = g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "Skipped %lu line without a puzzle",
                                              "Skipped %lu lines without a puzzle", count),
                                  count);
  push(collector, (PmItem){amid_list ? PM_ITEM_PROBLEM : PM_ITEM_NOTICE, collector->first_prose,
                           NULL, message});
}

static void take_rules(PmCollector *collector, const PmDraft *draft) {
  if (!collector->rules.line &&
      !pm_variants_equal(collector->latest_rules.variants, collector->rules.variants) &&
      collector->latest_rules.line)
    pm_collector_add_notice(collector, draft->line,
                            _("This puzzle states no rules, unlike the one before it"));
  collector->latest_rules = collector->rules;
  if (is_block(draft))
    collector->rules = (Rules){collector->default_rules, 0};
}

static void begin_puzzle(PmCollector *collector, const PmDraft *draft) {
  release(collector);
  if (draft->shape == PM_SHAPE_LINE)
    report_prose_in_list(collector, draft->line);
  collector->latest_introduced = collector->prose_lines > 0;
  take_rules(collector, draft);

  PmDraft *latest = &collector->latest;
  pm_draft_clear(latest);
  *latest = *draft;
  latest->details = (PmDetails){0};
  pm_details_fill(&latest->details, &draft->details);
  pm_details_fill(&latest->details, &collector->heading);
  if (is_block(draft))
    pm_details_fill(&latest->details, &collector->grid_heading);

  collector->held = true;
  const bool may_be_solution =
      (is_block(draft) || collector->prose_lines) && pm_draft_is_filled(draft);
  if (draft->shape != PM_SHAPE_GRID && !may_be_solution)
    release(collector);
  collector->prose_lines = 0;
}

void pm_collector_add_draft(PmCollector *collector, const PmDraft *draft) {
  if (!is_companion(collector, draft))
    begin_puzzle(collector, draft);
  else if (!is_block(&collector->latest))
    collector->prose_lines = 0;
  clear_headings(collector);
  collector->after_problem = false;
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
