#include "tests/logic/fixtures.h"

#include "engine/generate/minimize.h"
#include "engine/logic/describe.h"
#include "engine/logic/proof-lines.h"
#include "tests/support/samples.h"

static PmOutcome solve(PmVariants variants, const PmGrid *grid) {
  return pm_solve(pm_rules_get(variants), grid, PM_SOLVER_AUTO, NULL);
}

PmVariants fixture_variants(int index) {
  return index < FIRST_SAMPLE_RULES ? pm_variants_of(index)
                                    : sample_variants(index - FIRST_SAMPLE_RULES);
}

static Fixture fixture_of(const PmPuzzle *puzzle) {
  Fixture fixture = {.puzzle = *puzzle};
  pm_board_init(&fixture.board, puzzle, NULL);
  const PmOutcome outcome = solve(puzzle->variants, &fixture.board.start);
  g_assert_cmpint(outcome.verdict, ==, PM_VERDICT_UNIQUE);
  fixture.solution = outcome.solutions[0];
  fixture.board.unique = true;
  return fixture;
}

/* Filling an empty board under these rules can take a long search, so it starts from a board that
 * is known to have a solution, with enough other candidates to have many. */
static PmValues solution_near_sample(PmVariants variants, PmRandom *random) {
  PmValues sample = sample_variant_solution();
  int digits[PM_DIGITS];
  pm_random_order(random, digits, PM_DIGITS);
  for (int cell = 0; cell < PM_CELLS; cell++)
    sample.cells[cell] = 1 + digits[sample.cells[cell] - 1];
  const int percent = pm_variants_have_regions(variants) ? 55 : 60;
  const PmGrid grid = sample_candidates(random, &sample, percent);
  return solve(variants, &grid).solutions[0];
}

static PmValues random_solution(PmVariants variants, PmRandom *random) {
  if (variants.chess_moves || pm_variants_have_regions(variants))
    return solution_near_sample(variants, random);
  for (;;) {
    PmGrid grid = pm_grid_full();
    int cells[PM_CELLS];
    pm_random_order(random, cells, PM_CELLS);
    for (int digit = 1; digit <= PM_DIGITS; digit++)
      pm_rules_place(pm_rules_get(variants), &grid, cells[digit], digit);
    const PmOutcome outcome = solve(variants, &grid);
    if (outcome.verdict != PM_VERDICT_NONE)
      return outcome.solutions[0];
  }
}

Fixture fixture_classic(PmVariants variants, guint64 seed) {
  PmRandom random = pm_random_new(seed, pm_variants_hash(variants));
  const PmValues solution = random_solution(variants, &random);
  PmPuzzle puzzle = pm_puzzle_from_givens(variants, &solution);
  g_assert_true(pm_drop_spare_clues(&puzzle, &random, &(PmGeneration){0}, NULL));
  return fixture_of(&puzzle);
}

Fixture fixture_pencilmark(PmVariants variants, guint64 seed, int percent) {
  PmRandom random = pm_random_new(seed, pm_variants_hash(variants));
  const PmValues solution = random_solution(variants, &random);
  PmGrid grid = sample_candidates(&random, &solution, percent);
  for (PmOutcome outcome = solve(variants, &grid); outcome.verdict == PM_VERDICT_MULTIPLE;
       outcome = solve(variants, &grid)) {
    const PmValues *rival = &outcome.solutions[pm_values_equal(&outcome.solutions[0], &solution)];
    int cell = pm_random_below(&random, PM_CELLS);
    while (rival->cells[cell] == solution.cells[cell])
      cell = (cell + 1) % PM_CELLS;
    pm_grid_remove(&grid, cell, rival->cells[cell]);
  }
  const PmPuzzle puzzle = pm_puzzle_from_candidates(variants, &grid);
  return fixture_of(&puzzle);
}

Fixture fixture_from_line(const char *line) {
  return fixture_from_line_under(PM_STANDARD_RULES, line);
}

Fixture fixture_from_line_under(PmVariants variants, const char *line) {
  g_auto(GStrv) fields = g_strsplit_set(line, " \t", -1);
  char **field = fields;
  while (*field && strlen(*field) != PM_CELLS && strlen(*field) != PM_CANDIDATES)
    field++;
  g_assert_nonnull(*field);
  g_strdelimit(*field, "0", '.');

  PmValues givens;
  PmGrid grid;
  const bool classic = pm_values_from_line(*field, &givens);
  g_assert_true(classic || pm_grid_from_line(*field, &grid));
  const PmPuzzle puzzle = classic ? pm_puzzle_from_givens(variants, &givens)
                                  : pm_puzzle_from_candidates(variants, &grid);
  return fixture_of(&puzzle);
}

static bool holds(PmClaim claim, const PmValues *solution) {
  bool present = false;
  PM_FOR_EACH_CELL (cell, claim.cells)
    present |= solution->cells[cell] == claim.digit;
  return present == claim.on;
}

/* Each link of a pattern is an implication by itself, so the solution must obey it. */
static bool links_hold(const PmStep *step, const PmValues *solution) {
  if (!(PM_TECHNIQUE_BIT(step->technique) & PATTERN_TECHNIQUES))
    return true;
  for (guint i = 0; i < pm_step_count_branches(step); i++) {
    const GArray *links = g_array_index(step->branches, PmBranch, i).links;
    for (guint j = 0; j < links->len; j++) {
      const PmLink *link = &g_array_index(links, PmLink, j);
      if (holds(link->from, solution) && !holds(link->to, solution))
        return false;
    }
  }
  return true;
}

static const char *fault_of(const PmStep *step, const PmBoard *board, const PmValues *solution) {
  if (!pm_step_digits(step, PM_ROLE_PLACE) && !pm_step_digits(step, PM_ROLE_REMOVE))
    return "does nothing";
  if (step->rating < pm_technique_lowest_rating(step->technique))
    return "is rated too low";
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const PmDigits truth = pm_digit_bit(solution->cells[cell]);
    if (step->candidates[PM_ROLE_REMOVE].cells[cell] & truth)
      return "removes a true digit";
    if (step->candidates[PM_ROLE_PLACE].cells[cell] & ~truth)
      return "places a false digit";
    for (int role = 0; role < PM_N_ROLES; role++)
      if (step->candidates[role].cells[cell] & ~board->grid.cells[cell])
        return "marks a candidate that is gone";
  }
  return links_hold(step, solution) ? NULL : "has a false link";
}

void assert_step_sound(const PmStep *step, const PmBoard *board, const PmValues *solution) {
  const char *fault = fault_of(step, board, solution);
  if (fault)
    g_error("%s %s: %s, under rules [%s] on %s", pm_technique_id(step->technique), fault,
            pm_step_notation(step), pm_variants_to_string(board->rules->variants),
            pm_grid_to_line(&board->grid));
}

/* Takes the text. */
static void assert_text_whole(PmText *taken) {
  g_autoptr(PmText) text = taken;
  const char *words = text->string->str;
  if (!g_str_has_suffix(words, ".") && !g_str_has_suffix(words, "?"))
    g_error("Not a sentence: %s", words);
  /* An empty phrase leaves a space before another space or a stop. */
  if (strpbrk(words, "{}") || strstr(words, "  ") || strstr(words, " ,") || strstr(words, " ."))
    g_error("A gap is not filled: %s", words);
  guint reached = 0;
  for (guint i = 0; i < text->spans->len; i++) {
    const PmSpan span = g_array_index(text->spans, PmSpan, i);
    g_assert_true(reached <= span.start && span.start < span.end && span.role < PM_N_ROLES);
    reached = span.end;
  }
  g_assert_cmpuint(reached, <=, text->string->len);
}

void assert_step_worded(const PmStep *step) {
  PmCellSet shaded = {0};
  assert_text_whole(pm_step_sentence(step));
  assert_text_whole(pm_step_look(step, &shaded));
  g_assert_false(pm_cells_empty(shaded));
  for (guint i = 0; i < pm_step_count_branches(step); i++)
    assert_text_whole(pm_step_branch_sentence(step, i));
  g_autofree char *notation = pm_step_notation(step);
  g_assert_null(strpbrk(notation, "{}"));
}

/* Whether one of the lines that `line` cites rules the candidate out. */
static bool cites_removal(const GArray *proof, const PmProofLine *line, int cell, int digit) {
  for (guint i = 0; i < line->from->len; i++) {
    const PmProofLine *cause = pm_proof_line(proof, g_array_index(line->from, guint, i));
    if (cause->kind == PM_LINE_CONCLUSION ? pm_grid_has(&cause->removes, cell, digit)
                                          : !cause->claim.on && cause->claim.digit == digit &&
                                                pm_cells_has(cause->claim.cells, cell))
      return true;
  }
  return false;
}

void assert_reasons_true(const PmStep *step, const PmBoard *board) {
  g_autoptr(GArray) proof = pm_step_proof(step);
  for (guint i = 0; i < proof->len; i++) {
    const PmProofLine *line = pm_proof_line(proof, i);
    const bool confines = line->kind == PM_LINE_INFERENCE && line->claim.on;
    const bool on_a_set = !line->houses && pm_cells_count(line->cells) > 1;
    if (on_a_set)
      g_assert_null(strstr(line->text->string->str, "the only candidate left"));
    if ((!confines && line->kind != PM_LINE_EMPTY) || on_a_set || line->reason > PM_REASON_LOCKED)
      continue;
    const PmCellSet cells =
        line->houses ? board->rules->houses[pm_next_bit(line->houses, -1)].set : line->claim.cells;
    const PmDigits digits = line->houses ? pm_digit_bit(line->claim.digit) : PM_ALL_DIGITS;
    PM_FOR_EACH_CELL (cell, cells)
      PM_FOR_EACH_DIGIT (digit, board->grid.cells[cell] & digits)
        g_assert_true(
            cites_removal(proof, line, cell, digit) ||
            (confines && digit == line->claim.digit && pm_cells_has(line->claim.cells, cell)));
  }
}
