#include "tests/game/random-play.h"

PmGame *random_game(PmRandom *random) {
  const PmValues solution = sample_solution(random);
  const PmGrid candidates = sample_candidates(random, &solution, 75);
  PmPuzzle puzzle = pm_puzzle_from_candidates(PM_STANDARD_RULES, &candidates);
  for (int cell = 7; cell < PM_CELLS; cell += 31)
    puzzle.givens.cells[cell] = solution.cells[cell];
  g_autoptr(PmRecord) record = pm_record_new(&puzzle);
  return pm_game_new(record);
}

static PmMove random_move(PmRandom *random) {
  static const char *const notes[] = {"", "try 5: \"maybe\"", "two\nlines, 100% 数独 🙂"};
  PmMove move = {.kind = pm_random_below(random, PM_MOVE_NOTE + 1)};
  move.digit = 1 + pm_random_below(random, PM_DIGITS);
  move.colour = 1 + pm_random_below(random, PM_COLOURS);
  move.link.from = pm_drawn_node_of(pm_random_below(random, PM_CANDIDATES));
  move.link.to = pm_drawn_node_of(pm_random_below(random, PM_CANDIDATES));
  move.link.strong = pm_random_below(random, 2);
  move.text = notes[pm_random_below(random, G_N_ELEMENTS(notes))];
  for (int count = pm_random_below(random, 4); count > 0; count--)
    pm_cells_add(&move.cells, pm_random_below(random, PM_CELLS));
  if (pm_random_below(random, 300) == 0)
    move.kind = PM_MOVE_RESTART;
  return move;
}

bool play_move(PmGame *game, const PmMove *move) {
  g_auto(PmState) after = pm_move_apply(move, pm_game_state(game), pm_game_puzzle(game));
  return pm_game_push(game, &after);
}

void play_randomly(PmGame *game, PmRandom *random, int count) {
  for (int i = 0; i < count; i++) {
    const PmMove move = random_move(random);
    play_move(game, &move);
    if (pm_random_below(random, 20) == 0)
      pm_game_go_to(game, (gint64)game->current - 2);
    if (pm_random_below(random, 200) == 0)
      pm_game_add_bookmark(game, "before <the> guess", pm_game_state(game));
  }
}

void assert_same_game(const PmGame *a, const PmGame *b) {
  g_assert_true(pm_puzzle_equal(pm_game_puzzle(a), pm_game_puzzle(b)));
  g_assert_cmpuint(a->current, ==, b->current);
  g_assert_cmpuint(a->history->len, ==, b->history->len);
  for (guint i = 0; i < a->history->len; i++)
    g_assert_true(pm_state_equal(pm_game_state_at(a, i), pm_game_state_at(b, i)));
  g_assert_cmpuint(a->bookmarks->len, ==, b->bookmarks->len);
  for (guint i = 0; i < a->bookmarks->len; i++) {
    const PmBookmark *first = &g_array_index(a->bookmarks, PmBookmark, i);
    const PmBookmark *second = &g_array_index(b->bookmarks, PmBookmark, i);
    g_assert_cmpstr(first->name, ==, second->name);
    g_assert_true(pm_state_equal(&first->state, &second->state));
  }
}
