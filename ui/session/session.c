#include "ui/session/session.h"

#include "engine/formats/stated-board.h"
#include "ui/common/job.h"
#include "ui/common/objects.h"

enum {
  CLOCK_SAVE_MS = 10000
};

struct _PmSession {
  GObject parent_instance;
  const char *root; /* Interned, so that workers may outlive us. */
  PmOpenGame *open;
  PmAssessment *assessment;
  PmAutosave *autosave;
  GCancellable *loading;
  GQueue arrivals; /* Arrival: those that wait for the search for a twin of the one before. */
  GCancellable *searching;

  bool in_view;
  bool paused;
  guint ticker;
  gint64 counted_until; /* Monotonic milliseconds; meaningful while the ticker runs. */
};

G_DEFINE_FINAL_TYPE(PmSession, pm_session, G_TYPE_OBJECT)

PmSession *pm_session_new(const char *root, PmRatings *ratings) {
  PmSession *self = g_object_new(PM_TYPE_SESSION, NULL);
  self->root = g_intern_string(root);
  self->assessment = pm_assessment_new(ratings, PM_PRIORITY_SHOWN);
  self->autosave = pm_autosave_new(root);
  return self;
}

const PmGame *pm_session_get_game(PmSession *self) {
  return self->open ? self->open->game : NULL;
}

const char *pm_session_get_id(PmSession *self) {
  return self->open ? self->open->slot.id : NULL;
}

PmAssessment *pm_session_get_assessment(PmSession *self) {
  return self->assessment;
}

PmAutosave *pm_session_get_autosave(PmSession *self) {
  return self->autosave;
}

const PmValues *pm_session_get_solution(PmSession *self) {
  const PmOutcome *outcome = pm_assessment_get_outcome(self->assessment);
  return self->open && outcome->verdict == PM_VERDICT_UNIQUE ? &outcome->solutions[0] : NULL;
}

static void count_time(PmSession *self) {
  const gint64 now = g_get_monotonic_time() / 1000;
  const gint64 before = self->open->game->elapsed_ms;
  const gint64 after = before + now - self->counted_until;
  self->open->game->elapsed_ms = after;
  self->counted_until = now;
  if (before / CLOCK_SAVE_MS != after / CLOCK_SAVE_MS)
    pm_autosave_mark(self->autosave, self->open);
  if (before / 1000 != after / 1000)
    g_signal_emit_by_name(self, "ticked");
}

/* Wakes just when the clock has a new second to show. */
static void tick(gpointer data) {
  PmSession *self = data;
  count_time(self);
  self->ticker = g_timeout_add_once(1000 - self->open->game->elapsed_ms % 1000, tick, self);
}

static void stop_clock(PmSession *self) {
  if (!self->open || !self->ticker)
    return;
  count_time(self);
  g_clear_handle_id(&self->ticker, g_source_remove);
  pm_autosave_mark(self->autosave, self->open);
}

static void update_clock(PmSession *self) {
  if (!self->open || !self->in_view || self->paused || pm_game_is_solved(self->open->game)) {
    stop_clock(self);
  } else if (!self->ticker) {
    self->counted_until = g_get_monotonic_time() / 1000;
    tick(self);
  }
  g_signal_emit_by_name(self, "ticked");
}

void pm_session_set_in_view(PmSession *self, bool in_view) {
  self->in_view = in_view;
  update_clock(self);
}

void pm_session_set_paused(PmSession *self, bool paused) {
  self->paused = paused;
  update_clock(self);
}

bool pm_session_is_paused(PmSession *self) {
  return self->paused;
}

static void announce_change(PmSession *self) {
  if (self->open)
    pm_autosave_mark(self->autosave, self->open);
  update_clock(self);
  g_signal_emit_by_name(self, "changed");
}

/* Takes the reference. */
static void switch_to(PmSession *self, PmOpenGame *open) {
  pm_job_cancel(&self->loading);
  stop_clock(self);
  g_clear_pointer(&self->open, pm_open_game_unref);
  self->open = open;
  self->paused = false;
  if (open)
    pm_assessment_start(self->assessment, pm_game_puzzle(open->game), PM_PATIENCE_LONG);
  else
    pm_assessment_stop(self->assessment);
  g_signal_emit_by_name(self, "opened");
  announce_change(self);
}

/* The games that may be newer than their files, the open one first. */
static GPtrArray *list_in_memory(PmSession *self) {
  GPtrArray *games = g_ptr_array_new_with_free_func((GDestroyNotify)pm_open_game_unref);
  if (self->open)
    g_ptr_array_add(games, pm_open_game_ref(self->open));
  for (const GList *each = pm_autosave_get_unwritten(self->autosave); each; each = each->next)
    g_ptr_array_add(games, pm_open_game_ref(each->data));
  return games;
}

static PmOpenGame *find_by_id(const GPtrArray *games, const char *id) {
  for (guint i = 0; i < games->len; i++)
    if (g_strcmp0(id, ((PmOpenGame *)games->pdata[i])->slot.id) == 0)
      return games->pdata[i];
  return NULL;
}

typedef struct {
  const char *root;
  PmGame *game;
  /* The worker does not look at these two. */
  PmOpenGame *replaces; /* Or NULL. */
  GPtrArray *in_memory; /* As the search began. */
} Arrival;

static void free_arrival(gpointer data) {
  Arrival *arrival = data;
  pm_game_free(arrival->game);
  g_clear_pointer(&arrival->replaces, pm_open_game_unref);
  g_clear_pointer(&arrival->in_memory, g_ptr_array_unref);
  g_free(arrival);
}

static gpointer find_stored_twin(gpointer input, const PmLimit *limit, GError **error) {
  const Arrival *arrival = input;
  PmSlot slot;
  PmGame *twin = pm_store_find_twin(arrival->root, arrival->game, &slot);
  return twin ? pm_open_game_new(twin, slot) : NULL;
}

/* What is in memory goes before what the disk says of the same game. */
static PmOpenGame *choose_twin(const Arrival *arrival, PmOpenGame *stored) {
  for (guint i = 0; i < arrival->in_memory->len; i++)
    if (pm_game_is_twin(((PmOpenGame *)arrival->in_memory->pdata[i])->game, arrival->game))
      return arrival->in_memory->pdata[i];
  return stored && !find_by_id(arrival->in_memory, stored->slot.id) ? stored : NULL;
}

/* In its slot, so that the disk never holds both games, nor neither. */
static void replace_game(PmSession *self, PmOpenGame *open, PmGame *game) {
  stop_clock(self);
  PmGame *before = open->game;
  open->game = game;
  switch_to(self, pm_open_game_ref(open));
  pm_game_free(before);
}

static void admit_next(PmSession *self);

static void on_searched(gpointer owner, gpointer input, gpointer stored, const GError *error) {
  PmSession *self = owner;
  Arrival *arrival = input;
  g_ptr_array_extend_and_steal(arrival->in_memory, list_in_memory(self));
  PmOpenGame *twin = choose_twin(arrival, stored);
  PmOpenGame *unwanted = arrival->replaces;
  if (unwanted && (unwanted == twin || !pm_game_is_untouched(unwanted->game)))
    unwanted = NULL;
  if (twin)
    switch_to(self, pm_open_game_ref(twin));
  else if (unwanted)
    replace_game(self, unwanted, g_steal_pointer(&arrival->game));
  else
    switch_to(self, pm_open_game_new(g_steal_pointer(&arrival->game), pm_slot_new()));
  if (twin && unwanted)
    pm_autosave_discard(self->autosave, unwanted);
  if (twin && twin->game->history->len > arrival->game->history->len)
    g_signal_emit_by_name(self, "continued");
  admit_next(self);
}

static void admit_next(PmSession *self) {
  static const PmJobType job = {find_stored_twin, on_searched, free_arrival,
                                (GDestroyNotify)pm_open_game_unref};
  if (self->searching || g_queue_is_empty(&self->arrivals))
    return;
  Arrival *arrival = g_queue_pop_head(&self->arrivals);
  arrival->in_memory = list_in_memory(self);
  pm_job_start(&self->searching, &job, self, arrival);
}

/* Takes both. */
static void add_arrival(PmSession *self, PmGame *game, PmOpenGame *replaces) {
  Arrival *arrival = g_new(Arrival, 1);
  *arrival = (Arrival){self->root, game, replaces};
  pm_job_cancel(&self->loading);
  g_queue_push_tail(&self->arrivals, arrival);
  admit_next(self);
  if (!self->open)
    g_signal_emit_by_name(self, "changed");
}

void pm_session_adopt(PmSession *self, PmGame *game) {
  add_arrival(self, game, NULL);
}

void pm_session_start(PmSession *self, const PmRecord *record) {
  pm_session_adopt(self, pm_game_new(record));
}

void pm_session_close(PmSession *self) {
  switch_to(self, NULL);
}

typedef struct {
  const char *root;
  char id[sizeof(PmSlot){0}.id]; /* Empty for the game played last. */
} Loading;

static gpointer load(gpointer input, const PmLimit *limit, GError **error) {
  const Loading *wanted = input;
  g_autofree char *id = *wanted->id ? g_strdup(wanted->id) : pm_store_get_last(wanted->root);
  PmSlot slot;
  PmGame *game = id ? pm_store_load(wanted->root, id, &slot, error) : NULL;
  return game ? pm_open_game_new(game, slot) : NULL;
}

static void on_loaded(gpointer owner, gpointer input, gpointer open, const GError *error) {
  PmSession *self = owner;
  if (open)
    switch_to(self, pm_open_game_ref(open));
  else
    g_signal_emit_by_name(self, "changed");
  if (error)
    g_signal_emit_by_name(self, "notice", error->message);
}

void pm_session_resume(PmSession *self, const char *id) {
  static const PmJobType job = {load, on_loaded, g_free, (GDestroyNotify)pm_open_game_unref};
  if (!id && (self->open || pm_session_is_loading(self)))
    return;
  g_autoptr(GPtrArray) in_memory = list_in_memory(self);
  PmOpenGame *open = find_by_id(in_memory, id);
  if (open) {
    switch_to(self, pm_open_game_ref(open));
    return;
  }
  Loading wanted = {self->root};
  g_strlcpy(wanted.id, id ? id : "", sizeof wanted.id);
  pm_job_start(&self->loading, &job, self, g_memdup2(&wanted, sizeof wanted));
  g_signal_emit_by_name(self, "changed");
}

bool pm_session_is_loading(PmSession *self) {
  return self->loading || self->searching;
}

void pm_session_change_rules(PmSession *self, PmVariants variants) {
  const PmGame *old = self->open->game;
  g_autoptr(PmRecord) record = pm_record_copy(old->record);
  PmPuzzle puzzle = record->puzzle;
  puzzle.variants = variants;
  pm_record_set_puzzle(record, &puzzle);
  record->position = pm_game_state_at(old, 0)->position;
  add_arrival(self, pm_game_new(record), pm_open_game_ref(self->open));
}

static bool push(PmSession *self, const PmState *state) {
  const bool was_solved = pm_game_is_solved(self->open->game);
  if (self->ticker)
    count_time(self);
  if (!pm_game_push(self->open->game, state))
    return false;
  announce_change(self);
  if (!was_solved && pm_game_is_solved(self->open->game))
    g_signal_emit_by_name(self, "solved");
  return true;
}

bool pm_session_play(PmSession *self, const PmMove *move) {
  const PmGame *game = self->open->game;
  g_auto(PmState) after = pm_move_apply(move, pm_game_state(game), pm_game_puzzle(game));
  return push(self, &after);
}

bool pm_session_restore(PmSession *self, const PmState *state) {
  g_auto(PmState) restored = pm_state_with_notes_of(state, pm_game_state(self->open->game));
  return push(self, &restored);
}

bool pm_session_go_to(PmSession *self, gint64 index) {
  if (self->ticker)
    count_time(self);
  if (!pm_game_go_to(self->open->game, index))
    return false;
  announce_change(self);
  return true;
}

void pm_session_add_bookmark(PmSession *self, const char *name, const PmState *state) {
  pm_game_add_bookmark(self->open->game, name, state);
  announce_change(self);
}

void pm_session_remove_bookmark(PmSession *self, guint index) {
  g_array_remove_index(self->open->game->bookmarks, index);
  announce_change(self);
}

void pm_session_set_title(PmSession *self, const char *title) {
  pm_detail_set(&self->open->game->record->title, title, -1);
  announce_change(self);
}

void pm_session_count_hint(PmSession *self, PmTechnique technique) {
  if (self->ticker)
    count_time(self);
  pm_game_count_hint(self->open->game, technique);
  pm_autosave_mark(self->autosave, self->open);
}

void pm_session_reveal(PmSession *self, const PmPosition *position) {
  PmGame *game = self->open->game;
  game->revealed |=
      game->solved_ms < 0 && !pm_position_equal(position, &pm_game_state(game)->position);
  pm_session_play(self, &(PmMove){PM_MOVE_SET_POSITION, .position = position});
}

void pm_session_shut_down(PmSession *self) {
  pm_job_cancel(&self->loading);
  pm_job_cancel(&self->searching);
  pm_assessment_stop(self->assessment);
  pm_session_set_in_view(self, false);
}

static void finalize(GObject *object) {
  PmSession *self = PM_SESSION(object);
  pm_job_cancel(&self->loading);
  pm_job_cancel(&self->searching);
  g_queue_clear_full(&self->arrivals, free_arrival);
  g_clear_handle_id(&self->ticker, g_source_remove);
  g_clear_pointer(&self->open, pm_open_game_unref);
  g_object_unref(self->assessment);
  g_object_unref(self->autosave);
  G_OBJECT_CLASS(pm_session_parent_class)->finalize(object);
}

static void pm_session_class_init(PmSessionClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  pm_signal_new(klass, "opened", 0);
  pm_signal_new(klass, "changed", 0);
  pm_signal_new(klass, "continued", 0);
  pm_signal_new(klass, "solved", 0);
  pm_signal_new(klass, "ticked", 0);
  pm_signal_new(klass, "notice", 1, G_TYPE_STRING);
}

static void pm_session_init(PmSession *self) {
}
