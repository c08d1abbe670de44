#include "ui/session/autosave.h"

#include "ui/common/job.h"
#include "ui/common/objects.h"

enum {
  GATHER_MS = 200,
  RETRY_MS = 2000
};

PmOpenGame *pm_open_game_new(PmGame *game, PmSlot slot) {
  PmOpenGame *open = g_rc_box_new(PmOpenGame);
  *open = (PmOpenGame){game, slot};
  return open;
}

PmOpenGame *pm_open_game_ref(PmOpenGame *open) {
  return g_rc_box_acquire(open);
}

static void clear_open_game(gpointer open) {
  pm_game_free(((PmOpenGame *)open)->game);
}

void pm_open_game_unref(PmOpenGame *open) {
  g_rc_box_release_full(open, clear_open_game);
}

struct _PmAutosave {
  GObject parent_instance;
  const char *root; /* Interned, so that workers may outlive us. */
  GQueue unwritten; /* The one being written is at the head. */
  const PmOpenGame *newest;
  GCancellable *writing;
  guint timer;
  char *problem;
};

G_DEFINE_FINAL_TYPE(PmAutosave, pm_autosave, G_TYPE_OBJECT)

typedef struct {
  const char *root;
  PmOpenGame copy;
  bool resume_next;
} Writing;

static void free_writing(gpointer writing) {
  clear_open_game(&((Writing *)writing)->copy);
  g_free(writing);
}

static gpointer write_game(gpointer input, const PmLimit *limit, GError **error) {
  Writing *writing = input;
  PmSlot *slot = &writing->copy.slot;
  if (writing->copy.discarded) {
    /* A file that cannot be removed loses nothing, so that is no problem to report. */
    if (pm_store_discard(writing->root, slot, NULL))
      slot->stamp = 0;
  } else if (pm_store_save(writing->root, slot, writing->copy.game, error) &&
             writing->resume_next) {
    pm_store_set_last(writing->root, slot->id, error);
  }
  return NULL;
}

static void schedule(PmAutosave *self, guint milliseconds);

static void on_written(gpointer owner, gpointer input, gpointer result, const GError *error) {
  PmAutosave *self = owner;
  const Writing *writing = input;
  g_autoptr(PmOpenGame) open = g_queue_pop_head(&self->unwritten);
  const bool forked = !g_str_equal(open->slot.id, writing->copy.slot.id);
  open->slot = writing->copy.slot;
  if (error || open->revision != writing->copy.revision)
    g_queue_push_tail(&self->unwritten, pm_open_game_ref(open));

  g_free(self->problem);
  self->problem = error ? g_strdup(error->message) : NULL;
  schedule(self, error ? RETRY_MS : GATHER_MS);
  if (forked)
    g_signal_emit_by_name(self, "forked");
  g_signal_emit_by_name(self, "changed");
}

static void write_next(gpointer data) {
  static const PmJobType job = {write_game, on_written, free_writing};
  PmAutosave *self = data;
  const PmOpenGame *open = g_queue_peek_head(&self->unwritten);
  Writing *writing = g_new(Writing, 1);
  *writing = (Writing){self->root,
                       {pm_game_copy(open->game), open->slot, open->revision, open->discarded},
                       open == self->newest};
  self->timer = 0;
  pm_job_start(&self->writing, &job, self, writing);
}

static void schedule(PmAutosave *self, guint milliseconds) {
  if (!self->timer && !self->writing && self->unwritten.length)
    self->timer = g_timeout_add_once(milliseconds, write_next, self);
}

PmAutosave *pm_autosave_new(const char *root) {
  PmAutosave *self = g_object_new(PM_TYPE_AUTOSAVE, NULL);
  self->root = g_intern_string(root);
  return self;
}

static void enqueue(PmAutosave *self, PmOpenGame *open, bool discarded) {
  open->revision++;
  open->discarded = discarded;
  if (!g_queue_find(&self->unwritten, open))
    g_queue_push_tail(&self->unwritten, pm_open_game_ref(open));
  schedule(self, GATHER_MS);
}

void pm_autosave_mark(PmAutosave *self, PmOpenGame *open) {
  open->game->played_at = g_get_real_time() / G_USEC_PER_SEC;
  self->newest = open;
  enqueue(self, open, false);
}

void pm_autosave_discard(PmAutosave *self, PmOpenGame *open) {
  enqueue(self, open, true);
}

void pm_autosave_hurry(PmAutosave *self) {
  g_clear_handle_id(&self->timer, g_source_remove);
  schedule(self, 0);
}

bool pm_autosave_holds(PmAutosave *self, const char *id) {
  for (const GList *each = self->unwritten.head; each; each = each->next)
    if (g_str_equal(((const PmOpenGame *)each->data)->slot.id, id))
      return true;
  return false;
}

bool pm_autosave_is_idle(PmAutosave *self) {
  return self->unwritten.length == 0;
}

const char *pm_autosave_get_problem(PmAutosave *self) {
  return self->problem;
}

const GList *pm_autosave_get_unwritten(PmAutosave *self) {
  return self->unwritten.head;
}

static void finalize(GObject *object) {
  PmAutosave *self = PM_AUTOSAVE(object);
  pm_job_cancel(&self->writing);
  g_clear_handle_id(&self->timer, g_source_remove);
  g_queue_clear_full(&self->unwritten, (GDestroyNotify)pm_open_game_unref);
  g_free(self->problem);
  G_OBJECT_CLASS(pm_autosave_parent_class)->finalize(object);
}

static void pm_autosave_class_init(PmAutosaveClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  pm_signal_new(klass, "changed", 0);
  pm_signal_new(klass, "forked", 0);
}

static void pm_autosave_init(PmAutosave *self) {
}
