#include "engine/game/game-review.h"

#include "engine/logic/direct.h"
#include "engine/logic/sweep.h"

enum {
  SEARCH_SECONDS = 8,
  HARDEST_NAMED = 89, /* A harder step can take longer to find than a review may. */
  WORTH_A_DRILL_MS = 60000,
  WORTH_A_DRILL_PART = 3, /* Of all the time. */
};

/* The direct techniques only shorten a way that the plain ones take too. */
#define PLAIN_TECHNIQUES (PM_ALL_TECHNIQUES & ~PM_DIRECT_TECHNIQUES)

static bool is_complete(const PmLogEntry *entry, const PmPuzzle *puzzle) {
  const PmValues values = pm_position_values(&entry->position, puzzle);
  return pm_rules_is_solution(pm_puzzle_rules(puzzle), &values);
}

/* A game that was finished, restarted and played again is reviewed from that restart. */
static guint start_of_last_attempt(const GArray *log, const PmPuzzle *puzzle) {
  guint start = 0;
  for (guint i = 1; i + 1 < log->len; i++)
    if (pm_position_equal(&pm_log_entry(log, i)->position, &pm_log_entry(log, 0)->position) &&
        is_complete(pm_log_entry(log, i - 1), puzzle) &&
        !is_complete(pm_log_entry(log, i + 1), puzzle))
      start = i;
  return start;
}

static GArray *list_moments(const PmGame *game) {
  g_autoptr(GArray) log = pm_game_dup_log(game);
  GArray *moments = g_array_new(FALSE, FALSE, sizeof(PmMoment));
  gint64 moved_at = PM_UNTIMED;
  for (guint i = start_of_last_attempt(log, pm_game_puzzle(game)); i < log->len; i++) {
    PmMoment moment = {*pm_log_entry(log, i), .mistake = -1};
    if (!moment.entry.is_hint) {
      moment.pause_ms = moved_at == PM_UNTIMED ? 0 : MAX(moment.entry.ms - moved_at, 0);
      moved_at = moment.entry.ms;
    }
    g_array_append_val(moments, moment);
    /* A revealed solution may have been taken back, but an earned finish is the end. */
    if (!game->revealed && is_complete(&moment.entry, pm_game_puzzle(game)))
      break;
  }
  return moments;
}

/* The wrong digits that stand, and the true ones that are struck from open cells. */
static PmGrid wrong_candidates(const PmPosition *position, const PmValues *solution) {
  PmGrid wrong = {0};
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const PmDigits truth = pm_digit_bit(solution->cells[cell]);
    const int placed = position->placed.cells[cell];
    wrong.cells[cell] =
        placed ? pm_digit_bit(placed) & ~truth : position->struck.cells[cell] & truth;
  }
  return wrong;
}

static int first_candidate(const PmGrid *grid) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (grid->cells[cell])
      return pm_candidate(cell, pm_digits_first(grid->cells[cell]));
  return -1;
}

/* The easiest step. But whoever goes straight to a digit has made the removals before it in their
 * head, so then it is the hardest step up to a placement. */
static PmTechnique find_needed(PmBoard board, bool for_a_digit, const PmLimit *limit) {
  const PmCellSet open = board.open;
  PmTechnique needed = PM_NO_TECHNIQUE;
  int hardest = 0;
  do {
    g_autoptr(PmStep) step = pm_next_step_among(&board, PLAIN_TECHNIQUES, HARDEST_NAMED, limit);
    if (!step)
      return PM_NO_TECHNIQUE;
    needed = step->rating > hardest ? step->technique : needed;
    hardest = MAX(hardest, step->rating);
    pm_board_apply(&board, step);
  } while (for_a_digit && pm_cells_equal(open, board.open));
  return needed;
}

static void add_pause(PmGameReview *review, PmTimeSpent *spent, guint index) {
  const gint64 pause_ms = pm_game_review_moment(review, index)->pause_ms;
  if (!spent->ms || pause_ms > pm_game_review_moment(review, spent->longest)->pause_ms)
    spent->longest = index;
  spent->ms += pause_ms;
  review->timed_ms += pause_ms;
}

/* A wrong move that only follows from a mistake on the board is no mistake of its own. */
static void judge_move(PmGameReview *review, guint index, const PmPuzzle *puzzle,
                       const PmValues *solution, const PmLimit *limit) {
  PmMoment *moment = &g_array_index(review->moments, PmMoment, index);
  const PmPosition *before = &pm_game_review_moment(review, index - 1)->entry.position;
  const PmPosition *after = &moment->entry.position;
  const PmGrid wrong_before = wrong_candidates(before, solution);
  if (pm_grid_count(&wrong_before)) {
    add_pause(review, &review->astray, index);
    return;
  }
  const PmGrid wrong = wrong_candidates(after, solution);
  moment->mistake = first_candidate(&wrong);
  review->n_mistakes += moment->mistake >= 0;

  PmBoard board;
  pm_board_init(&board, puzzle, before);
  board.unique = true;
  const bool placed = pm_values_count(&after->placed) > pm_values_count(&before->placed);
  const PmTechnique needed = find_needed(board, placed, limit);
  add_pause(review, &review->by_technique[needed], index);
}

static bool add_to_summary(const PmStep *step, const PmBoard *before, gpointer summary) {
  pm_path_summary_add(summary, step);
  return true;
}

static void judge(PmGameReview *review, const PmGame *game, GCancellable *cancellable) {
  const PmPuzzle *puzzle = pm_game_puzzle(game);
  const PmLimit for_path = pm_limit_new(cancellable, SEARCH_SECONDS);
  PmBoard start;
  review->judged = pm_board_prepare(&start, puzzle, NULL, &for_path) == PM_VERDICT_UNIQUE;
  if (!review->judged)
    return;
  review->path.solved =
      pm_explain_among(&start, PLAIN_TECHNIQUES, add_to_summary, &review->path, &for_path);

  const PmValues solution = pm_position_values(&pm_game_state(game)->position, puzzle);
  const PmLimit for_moves = pm_limit_new(cancellable, SEARCH_SECONDS);
  for (guint i = 1; i < review->moments->len; i++)
    if (!pm_game_review_moment(review, i)->entry.is_hint)
      judge_move(review, i, puzzle, &solution, &for_moves);
}

/* The technique with the highest score above 0, and of equals the easiest. */
static bool choose_technique(const gint64 scores[PM_N_TECHNIQUES], PmTechnique *chosen) {
  gint64 best = 0;
  for (PmTechnique technique = 0; technique < PM_N_TECHNIQUES; technique++)
    if (scores[technique] > best ||
        (best && scores[technique] == best &&
         pm_technique_lowest_rating(technique) < pm_technique_lowest_rating(*chosen))) {
      best = scores[technique];
      *chosen = technique;
    }
  return best > 0;
}

static PmNextStep choose_next_step(const PmGameReview *review, const PmGame *game,
                                   PmTechnique *technique) {
  gint64 hints[PM_N_TECHNIQUES + 1] = {0}, ratings[PM_N_TECHNIQUES], delays[PM_N_TECHNIQUES];
  for (guint i = 0; i < review->moments->len; i++)
    hints[pm_game_review_moment(review, i)->entry.technique]++;
  /* Singles take their time by sheer number. */
  const gint64 worth_a_drill = MAX(WORTH_A_DRILL_MS, review->timed_ms / WORTH_A_DRILL_PART);
  for (PmTechnique each = 0; each < PM_N_TECHNIQUES; each++) {
    const gint64 ms = PM_TECHNIQUE_BIT(each) & PM_SINGLES ? 0 : review->by_technique[each].ms;
    delays[each] = ms >= worth_a_drill ? ms : 0;
    ratings[each] = review->path.uses[each] ? pm_technique_lowest_rating(each) : 0;
  }
  if ((game->revealed && choose_technique(ratings, technique)) ||
      choose_technique(hints, technique))
    return PM_NEXT_LESSON;
  if (choose_technique(delays, technique))
    return PM_NEXT_DRILL;
  const bool clean = review->judged && !review->n_mistakes && !game->hints && !game->revealed;
  return clean ? PM_NEXT_HIGHER_LEVEL : PM_NEXT_SAME_LEVEL;
}

PmGameReview *pm_game_review_new(const PmGame *game, GCancellable *cancellable) {
  PmGameReview *review = g_new0(PmGameReview, 1);
  review->moments = list_moments(game);
  judge(review, game, cancellable);
  review->next = choose_next_step(review, game, &review->next_technique);
  return review;
}

void pm_game_review_free(PmGameReview *review) {
  if (!review)
    return;
  g_array_unref(review->moments);
  g_free(review);
}
