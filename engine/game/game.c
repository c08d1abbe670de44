#include "engine/game/game.h"

static void clear_bookmark(gpointer data) {
  PmBookmark *bookmark = data;
  g_free(bookmark->name);
  pm_state_clear(&bookmark->state);
}

static void append_state(PmGame *game, const PmState *state) {
  const PmState copy = pm_state_copy(state);
  g_array_append_val(game->history, copy);
}

/* Gives the game a record and empty lists of its own. */
static void allocate_parts(PmGame *game, const PmRecord *record) {
  game->record = pm_record_copy(record);
  game->record->position = (PmPosition){0};
  game->history = g_array_new(FALSE, FALSE, sizeof(PmState));
  g_array_set_clear_func(game->history, (GDestroyNotify)pm_state_clear);
  game->bookmarks = g_array_new(FALSE, FALSE, sizeof(PmBookmark));
  g_array_set_clear_func(game->bookmarks, clear_bookmark);
  game->log = g_array_new(FALSE, FALSE, sizeof(PmLogEntry));
}

PmGame *pm_game_new(const PmRecord *record) {
  PmGame *game = g_new0(PmGame, 1);
  allocate_parts(game, record);
  game->solved_ms = -1;

  g_auto(PmState) start = pm_state_new();
  start.position = record->position;
  pm_position_trim(&start.position, &record->puzzle);
  append_state(game, &start);
  /* Digits that came with the puzzle were not placed against this clock. */
  game->revealed = pm_values_count(&start.position.placed) > 0 || pm_game_is_solved(game);
  return game;
}

PmGame *pm_game_copy(const PmGame *game) {
  PmGame *copy = g_memdup2(game, sizeof *game);
  allocate_parts(copy, game->record);
  g_array_append_vals(copy->log, game->log->data, game->log->len);
  for (guint i = 0; i < game->history->len; i++)
    append_state(copy, pm_game_state_at(game, i));
  for (guint i = 0; i < game->bookmarks->len; i++) {
    const PmBookmark *bookmark = &g_array_index(game->bookmarks, PmBookmark, i);
    pm_game_add_bookmark(copy, bookmark->name, &bookmark->state);
  }
  return copy;
}

void pm_game_free(PmGame *game) {
  if (!game)
    return;
  pm_record_free(game->record);
  g_array_unref(game->history);
  g_array_unref(game->bookmarks);
  g_array_unref(game->log);
  g_free(game);
}

PmRecord *pm_game_to_record(const PmGame *game) {
  PmRecord *record = pm_record_copy(game->record);
  record->position = pm_game_state(game)->position;
  return record;
}

static void log_move(GArray *log, gint64 ms, const PmPosition *position) {
  if (log->len && pm_position_equal(&pm_log_entry(log, log->len - 1)->position, position))
    return;
  const PmLogEntry entry = {ms, *position, .technique = PM_NO_TECHNIQUE};
  g_array_append_val(log, entry);
}

/* An empty log catches up with the history, of which only the start of an unplayed game has a time.
 */
static void begin_log(const PmGame *game, GArray *log) {
  if (log->len)
    return;
  for (guint i = 0; i <= game->current && log->len < PM_MAX_LOG_ENTRIES; i++)
    log_move(log, game->history->len == 1 ? 0 : PM_UNTIMED, &pm_game_state_at(game, i)->position);
}

GArray *pm_game_dup_log(const PmGame *game) {
  GArray *log = g_array_copy(game->log);
  begin_log(game, log);
  log_move(log, PM_UNTIMED, &pm_game_state(game)->position);
  return log;
}

/* Before the game changes. Returns whether the log has room. */
static bool prepare_log(PmGame *game) {
  begin_log(game, game->log);
  return game->log->len < PM_MAX_LOG_ENTRIES;
}

void pm_game_count_hint(PmGame *game, PmTechnique technique) {
  const PmLogEntry hint = {game->elapsed_ms, pm_game_state(game)->position, true, technique};
  if (prepare_log(game))
    g_array_append_val(game->log, hint);
  game->hints++;
}

/* A finish that the player earned stays on record; one that was revealed ends when it is undone. */
static void note_finish(PmGame *game) {
  const bool solved = pm_game_is_solved(game);
  if (solved && game->solved_ms < 0)
    game->solved_ms = game->elapsed_ms;
  else if (!solved && game->revealed)
    game->solved_ms = -1;
}

bool pm_game_push(PmGame *game, const PmState *state) {
  if (pm_state_equal(state, pm_game_state(game)))
    return false;
  if (prepare_log(game))
    log_move(game->log, game->elapsed_ms, &state->position);
  /* Copied first: `state` may be one of those that are about to be dropped. */
  const PmState copy = pm_state_copy(state);
  g_array_set_size(game->history, ++game->current);
  g_array_append_val(game->history, copy);
  note_finish(game);
  return true;
}

bool pm_game_go_to(PmGame *game, gint64 index) {
  if (index < 0 || index >= game->history->len || index == game->current)
    return false;
  if (prepare_log(game))
    log_move(game->log, game->elapsed_ms, &pm_game_state_at(game, (guint)index)->position);
  game->current = (guint)index;
  note_finish(game);
  return true;
}

bool pm_game_is_solved(const PmGame *game) {
  const PmPuzzle *puzzle = pm_game_puzzle(game);
  const PmValues values = pm_position_values(&pm_game_state(game)->position, puzzle);
  return pm_rules_is_solution(pm_puzzle_rules(puzzle), &values);
}

bool pm_game_is_untouched(const PmGame *game) {
  return game->history->len == 1 && !game->bookmarks->len && !game->hints;
}

void pm_game_add_bookmark(PmGame *game, const char *name, const PmState *state) {
  const PmBookmark bookmark = {g_strdup(name), pm_state_copy(state)};
  g_array_append_val(game->bookmarks, bookmark);
}
