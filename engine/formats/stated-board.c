#include "engine/formats/stated-board.h"

#include "engine/search/solve.h"

enum {
  LONGEST_DETAIL = 200
};

/* Real classic puzzles take microseconds. Past this, the candidates are kept as the puzzle's. */
#define UNIQUENESS_SECONDS 1.0

PmStatedBoard pm_stated_board_new(PmTextForm form, gint64 line) {
  return (PmStatedBoard){.form = form, .line = line, .candidates = pm_grid_full()};
}

void pm_stated_board_clear(PmStatedBoard *stated) {
  pm_details_clear(&stated->details);
}

PmGrid pm_stated_board_candidates(const PmStatedBoard *stated) {
  const PmPuzzle puzzle = {.offered = stated->candidates, .givens = stated->givens};
  const PmPosition position = {.placed = stated->placed};
  return pm_position_candidates(&position, &puzzle);
}

bool pm_stated_board_is_filled(const PmStatedBoard *stated) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (!stated->givens.cells[cell] && !stated->placed.cells[cell] &&
        pm_digits_count(stated->candidates.cells[cell]) != 1)
      return false;
  return true;
}

/* A lone digit that a peer still lists is only a last candidate: as a given it would change the
 * peer's candidates. */
static PmValues possible_givens(const PmStatedBoard *table, const PmRules *rules) {
  PmValues givens = {0};
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const PmDigits digits = table->candidates.cells[cell];
    if (table->placed.cells[cell] || pm_digits_count(digits) != 1)
      continue;
    PmDigits around = 0;
    PM_FOR_EACH_CELL (peer, rules->stated_peers[cell])
      around |= table->candidates.cells[peer];
    if (!(around & digits))
      givens.cells[cell] = pm_digits_first(digits);
  }
  return givens;
}

static bool is_proper(const PmPuzzle *classic, GCancellable *cancellable) {
  if (pm_values_count(&classic->givens) <
      (!pm_variants_are_standard(classic->variants) ? 1 : PM_FEWEST_CLASSIC_GIVENS))
    return false;
  const PmGrid start = pm_puzzle_candidates(classic);
  const PmLimit limit = pm_limit_new(cancellable, UNIQUENESS_SECONDS);
  return pm_solve(pm_puzzle_rules(classic), &start, PM_SOLVER_AUTO, &limit).verdict ==
         PM_VERDICT_UNIQUE;
}

/* The candidates that are missing from open cells although no digit on the board removes them. */
static PmGrid strikes(const PmStatedBoard *stated, const PmPuzzle *classic) {
  const PmPosition placed = {.placed = stated->placed};
  const PmGrid implied = pm_position_candidates(&placed, classic);
  PmGrid struck = pm_grid_difference(&implied, &stated->candidates);
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (classic->givens.cells[cell] || stated->placed.cells[cell])
      struck.cells[cell] = 0;
  return struck;
}

static void add_placements(PmRecord *record, const PmValues *placed, PmCellSet *refused) {
  const PmGrid start = pm_puzzle_candidates(&record->puzzle);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const int digit = placed->cells[cell];
    if (!digit || digit == record->puzzle.givens.cells[cell])
      continue;
    if (pm_grid_has(&start, cell, digit))
      record->position.placed.cells[cell] = digit;
    else
      pm_cells_add(refused, cell);
  }
}

static PmOrigin copy_origin(const PmOrigin *origin) {
  PmOrigin copy = *origin;
  copy.method = g_strdup(origin->method);
  copy.request = g_strdup(origin->request);
  return copy;
}

PmRecord *pm_stated_board_to_record(const PmStatedBoard *stated, PmVariants variants,
                                    GCancellable *cancellable, PmCellSet *refused) {
  const PmPuzzle whole = {variants, stated->candidates, stated->givens};
  PmRecord *record = pm_record_new(&whole);

  const PmGrid full = pm_grid_full();
  if (!pm_grid_equal(&stated->candidates, &full)) {
    const bool guessed = stated->form == PM_FORM_TABLE;
    const PmValues givens =
        guessed ? possible_givens(stated, pm_rules_get(variants)) : stated->givens;
    const PmPuzzle classic = pm_puzzle_from_givens(variants, &givens);
    if (is_proper(&classic, cancellable)) {
      record->puzzle = classic;
      record->position.struck = strikes(stated, &classic);
    }
  }
  if (!pm_values_equal(&stated->placed, &(PmValues){0}))
    add_placements(record, &stated->placed, refused);

  record->title = g_strdup(stated->details.title);
  record->author = g_strdup(stated->details.author);
  record->rating = g_strdup(stated->details.rating);
  record->origin = copy_origin(&stated->details.origin);
  return record;
}

void pm_detail_set(char **detail, const char *text, gssize length) {
  g_autofree char *valid = g_utf8_make_valid(text, length);
  GString *line = g_string_new(NULL);
  const char *at = g_strstrip(valid);
  for (int count = 0; *at && count < LONGEST_DETAIL; count++, at = g_utf8_next_char(at)) {
    const gunichar character = g_utf8_get_char(at);
    const bool spacing = g_unichar_iscntrl(character) || g_unichar_isspace(character);
    g_string_append_unichar(line, spacing ? ' ' : character);
  }
  g_free(*detail);
  *detail = g_strstrip(g_string_free(line, FALSE));
  if (!**detail)
    g_clear_pointer(detail, g_free);
}

void pm_details_fill(PmDetails *details, const PmDetails *from) {
  if (!details->title)
    details->title = g_strdup(from->title);
  if (!details->author)
    details->author = g_strdup(from->author);
  if (!details->rating)
    details->rating = g_strdup(from->rating);
  if (!details->origin.method)
    details->origin = copy_origin(&from->origin);
}

void pm_details_clear(PmDetails *details) {
  g_clear_pointer(&details->title, g_free);
  g_clear_pointer(&details->author, g_free);
  g_clear_pointer(&details->rating, g_free);
  g_clear_pointer(&details->origin.method, g_free);
  g_clear_pointer(&details->origin.request, g_free);
}
