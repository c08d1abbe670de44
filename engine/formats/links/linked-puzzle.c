#include "engine/formats/links/linked-puzzle.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/formats/links/link-board.h"
#include "engine/formats/links/link-rules.h"
#include "engine/formats/links/rule-words.h"

enum {
  MOST_NAMES = 24
};

PmLinkedPuzzle *pm_linked_new(void) {
  PmLinkedPuzzle *linked = g_new0(PmLinkedPuzzle, 1);
  linked->stated = pm_stated_board_new(PM_FORM_DOCUMENT, 0);
  linked->offered = pm_grid_full();
  linked->houses = g_array_new(FALSE, FALSE, sizeof(PmCellSet));
  for (int kind = 0; kind < PM_N_FOREIGN_KINDS; kind++)
    linked->foreign[kind] = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  return linked;
}

void pm_linked_free(PmLinkedPuzzle *linked) {
  pm_stated_board_clear(&linked->stated);
  g_array_unref(linked->houses);
  g_free(linked->words);
  for (int kind = 0; kind < PM_N_FOREIGN_KINDS; kind++)
    g_ptr_array_unref(linked->foreign[kind]);
  g_free(linked);
}

void pm_linked_add_foreign(PmLinkedPuzzle *linked, PmForeignKind kind, const char *name) {
  GPtrArray *names = linked->foreign[kind];
  g_autofree char *line = NULL;
  pm_detail_set(&line, name ? name : "", -1);
  const char *shown = line ? line : "?";
  if (names->len < MOST_NAMES && !g_ptr_array_find_with_equal_func(names, shown, g_str_equal, NULL))
    g_ptr_array_add(names, g_strdup(shown));
}

bool pm_linked_set_size(PmLinkedPuzzle *linked, guint rows, guint columns) {
  if (rows == PM_DIGITS && columns == PM_DIGITS)
    return true;
  g_autofree char *name = g_strdup_printf(_("a grid of size %1$u×%2$u"), rows, columns);
  pm_linked_add_foreign(linked, PM_FOREIGN_CONSTRAINT, name);
  return false;
}

void pm_linked_set_regions(PmLinkedPuzzle *linked, const int *labels) {
  if (!pm_link_set_regions(&linked->variants, labels))
    pm_linked_add_foreign(linked, PM_FOREIGN_CONSTRAINT,
                          _("regions that are missing or not of nine cells"));
}

void pm_linked_add_house(PmLinkedPuzzle *linked, PmCellSet cells) {
  if (pm_cells_count(cells) == PM_DIGITS)
    g_array_append_val(linked->houses, cells);
  else if (!pm_cells_empty(cells))
    pm_linked_add_foreign(linked, PM_FOREIGN_CONSTRAINT, _("extra regions not of nine cells"));
}

void pm_linked_add_diagonal(PmLinkedPuzzle *linked, PmDiagonals diagonal) {
  pm_variants_set_diagonals(&linked->variants, pm_variants_diagonals(linked->variants) | diagonal);
}

static void add_words(PmLinkedPuzzle *linked, const char *text) {
  g_autofree char *before = linked->words;
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  linked->words = before ? g_strjoin(" ", before, valid, NULL) : g_steal_pointer(&valid);
}

void pm_linked_set_detail(PmLinkedPuzzle *linked, const char *key, const char *text) {
  if (!text || !*text)
    return;
  PmValues solution;
  if (g_str_equal(key, "title"))
    pm_detail_set(&linked->stated.details.title, text, -1);
  else if (g_str_equal(key, "author"))
    pm_detail_set(&linked->stated.details.author, text, -1);
  else if (g_str_equal(key, "rules"))
    add_words(linked, text);
  else if (g_str_equal(key, "solution") && pm_values_from_line(text, &solution))
    linked->solution = solution;
}

bool pm_linked_set_labelled_detail(PmLinkedPuzzle *linked, const char *label) {
  const gsize length = label ? strspn(label, G_CSET_a_2_z) : 0;
  if (!length || !g_str_has_prefix(label + length, ": "))
    return false;
  g_autofree char *key = g_strndup(label, length);
  pm_linked_set_detail(linked, key, label + length + strlen(": "));
  return true;
}

void pm_linked_read_details(PmLinkedPuzzle *linked, JsonNode *object) {
  static const char *const keys[] = {"title", "author", "rules", "solution"};
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
    const bool digits = g_str_equal(keys[i], "solution");
    g_autofree char *text = pm_node_join(pm_node_member(object, keys[i]), digits ? "" : " ");
    pm_linked_set_detail(linked, keys[i], text);
  }
}

void pm_linked_read_switches(PmLinkedPuzzle *linked, JsonNode *object) {
  if (pm_node_has(object, "diagonal+"))
    pm_linked_add_diagonal(linked, PM_RISING_DIAGONAL);
  if (pm_node_has(object, "diagonal-"))
    pm_linked_add_diagonal(linked, PM_FALLING_DIAGONAL);
  if (pm_node_has(object, "antiknight"))
    linked->variants.chess_moves |= PM_MOVE_OF_KNIGHT;
  if (pm_node_has(object, "antiking"))
    linked->variants.chess_moves |= PM_MOVE_OF_KING;
}

static char *list_names(const PmLinkedPuzzle *linked, PmForeignKind kind) {
  return g_strjoinv(", ", (char **)linked->foreign[kind]->pdata);
}

/* Takes `sentence`, and adds the start of the rules in words. */
static char *with_words(const PmLinkedPuzzle *linked, char *sentence) {
  g_autofree char *first = sentence, *quoted = NULL;
  pm_detail_set(&quoted, linked->words ? linked->words : "", -1);
  /* Translators: %1$s is a sentence on what is wrong with a link, without its full stop */
  return quoted ? g_strdup_printf(_("%1$s. Its rules begin: “%2$s”"), first, quoted)
                : g_steal_pointer(&first);
}

static char *describe_refusal(const PmLinkedPuzzle *linked, PmForeignKind kind) {
  g_autofree char *names = list_names(linked, kind);
  if (kind == PM_FOREIGN_CONSTRAINT)
    /* Translators: %s is a list of constraints, such as “thermometer, arrow” */
    return g_strdup_printf(_("Pencilmark cannot play a puzzle with: %s"), names);
  /* Translators: %s is a list of things drawn on the board, such as “line, circle” */
  return with_words(
      linked, g_strdup_printf(_("The puzzle has markings that may stand for rules: %s"), names));
}

/* Digits entered in every cell are how a setter leaves the solution in a link. */
static void take_entered_solution(PmLinkedPuzzle *linked) {
  const PmValues values = pm_position_values(&(PmPosition){.placed = linked->stated.placed},
                                             &(PmPuzzle){.givens = linked->stated.givens});
  if (!pm_values_count(&linked->stated.placed) || pm_values_count(&values) < PM_CELLS)
    return;
  linked->solution = values;
  linked->stated.placed = (PmValues){0};
}

static PmRecord *make_record(const PmLinkedPuzzle *linked, PmVariants variants,
                             PmCellSet *refused) {
  PmStatedBoard stated = linked->stated;
  if (pm_grid_count(&linked->offered) == PM_CANDIDATES)
    return pm_stated_board_to_record(&stated, variants, NULL, refused);

  stated.candidates = pm_grid_full();
  PmRecord *record = pm_stated_board_to_record(&stated, variants, NULL, refused);
  record->puzzle.offered = linked->offered;
  const PmValues placed = record->position.placed;
  pm_position_trim(&record->position, &record->puzzle);
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (placed.cells[cell] != record->position.placed.cells[cell])
      pm_cells_add(refused, cell);
  const PmGrid open = pm_position_open_candidates(&record->position, &record->puzzle);
  record->position.struck = pm_grid_difference(&open, &linked->stated.candidates);
  return record;
}

static bool is_unique(const PmPuzzle *puzzle) {
  return pm_link_solve(puzzle).verdict == PM_VERDICT_UNIQUE;
}

/* True as well for a link without a whole solution. */
static bool solution_fits(const PmValues *solution, const PmPuzzle *puzzle) {
  if (pm_values_count(solution) < PM_CELLS)
    return true;
  PmRules storage;
  const PmGrid start = pm_puzzle_candidates(puzzle);
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (!pm_grid_has(&start, cell, solution->cells[cell]))
      return false;
  return pm_rules_is_solution(pm_rules_peek(puzzle->variants, &storage), solution);
}

/* Rules that only the words name count if they give the puzzle its one solution. */
static bool adopt_named_rules(PmLinkedPuzzle *linked) {
  const PmVariants named = pm_rule_words_add_rules(linked->words, linked->variants);
  if (pm_variants_equal(named, linked->variants))
    return false;
  g_autoptr(PmRecord) record = make_record(linked, named, &(PmCellSet){0});
  if (!is_unique(&record->puzzle) || !solution_fits(&linked->solution, &record->puzzle))
    return false;
  linked->variants = named;
  return true;
}

/* Words, notes and the solution may each show a rule that the link does not state. */
static char *describe_doubt(const PmLinkedPuzzle *linked, const PmPuzzle *puzzle) {
  g_autofree char *named = pm_rule_words_find_other(linked->words, linked->variants);
  if (named)
    return with_words(linked, g_strdup_printf(_("The link names “%s” only in words"), named));
  if (!solution_fits(&linked->solution, puzzle))
    return with_words(linked, g_strdup(_("The link’s solution does not fit its puzzle")));
  return linked->foreign[PM_FOREIGN_NOTE]->len > 0 ? describe_refusal(linked, PM_FOREIGN_NOTE)
                                                   : NULL;
}

static char *describe_reading(const PmLinkedPuzzle *linked, const PmPuzzle *puzzle, bool adopted) {
  g_autofree char *rules = pm_variants_describe(linked->variants);
  if (adopted)
    return g_strdup_printf(_("The rules were taken from the link’s words: %s"), rules);
  if (!pm_rule_words_are_plain(linked->words, linked->variants) && !is_unique(puzzle))
    return with_words(linked, g_strdup(_("The puzzle may need rules that it has only in words")));
  return NULL;
}

/* Returns why the puzzle is refused, or NULL. */
static char *make_match(PmLinkedPuzzle *linked, PmLineMatch *match) {
  if (!pm_link_add_houses(&linked->variants, linked->houses))
    pm_linked_add_foreign(linked, PM_FOREIGN_CONSTRAINT, _("extra regions that overlap"));
  for (PmForeignKind kind = 0; kind < PM_FOREIGN_NOTE; kind++)
    if (linked->foreign[kind]->len > 0)
      return describe_refusal(linked, kind);

  take_entered_solution(linked);
  const bool adopted = adopt_named_rules(linked);
  PmCellSet refused = {0};
  g_autoptr(PmRecord) record = make_record(linked, linked->variants, &refused);
  char *doubt = describe_doubt(linked, &record->puzzle);
  if (doubt && !is_unique(&record->puzzle))
    return doubt;

  g_autoptr(GPtrArray) notices = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  char *const sentences[] = {
      describe_reading(linked, &record->puzzle, adopted),
      pm_cells_empty(refused)
          ? NULL
          : g_strdup(_("Entered digits that the puzzle rules out were left off")),
      doubt,
  };
  for (gsize i = 0; i < G_N_ELEMENTS(sentences); i++)
    if (sentences[i])
      g_ptr_array_add(notices, sentences[i]);
  match->notice = notices->len > 0 ? g_strjoinv(". ", (char **)notices->pdata) : NULL;
  record->rules_stated = true;
  match->record = g_steal_pointer(&record);
  return NULL;
}

void pm_linked_finish(PmLinkedPuzzle *linked, PmLineMatch *match) {
  g_autofree char *refusal = make_match(linked, match);
  if (refusal)
    g_set_error_literal(&match->error, PM_ERROR, PM_ERROR_INVALID, refusal);
}
