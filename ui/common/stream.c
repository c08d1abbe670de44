#include "ui/common/stream.h"

struct PmStream {
  const PmStreamType *type;
  gpointer owner;
  gpointer input;
  gpointer result;
  GCancellable *job;
  GCancellable *stop; /* The worker's limit. Cancelling the job trips it too. */
  gulong cancelled;
  guint timer;
  GMutex mutex;
  GCond has_room;
  GQueue items;
};

static void clear(gpointer data) {
  PmStream *self = data;
  g_queue_clear_full(&self->items, self->type->free_item);
  g_object_unref(self->stop);
  g_mutex_clear(&self->mutex);
  g_cond_clear(&self->has_room);
}

PmStream *pm_stream_ref(PmStream *self) {
  return g_atomic_rc_box_acquire(self);
}

void pm_stream_unref(PmStream *self) {
  g_atomic_rc_box_release_full(self, clear);
}

void pm_stream_send(PmStream *self, gpointer item) {
  g_mutex_lock(&self->mutex);
  while (self->type->capacity && self->items.length >= self->type->capacity &&
         !g_cancellable_is_cancelled(self->stop))
    g_cond_wait(&self->has_room, &self->mutex);
  g_queue_push_tail(&self->items, item);
  g_mutex_unlock(&self->mutex);
}

gpointer pm_stream_take(PmStream *self) {
  g_mutex_lock(&self->mutex);
  g_cond_signal(&self->has_room);
  gpointer item = g_queue_pop_head(&self->items);
  g_mutex_unlock(&self->mutex);
  return item;
}

void pm_stream_stop(PmStream *self) {
  g_cancellable_cancel(self->stop);
  g_mutex_lock(&self->mutex);
  g_cond_broadcast(&self->has_room);
  g_mutex_unlock(&self->mutex);
}

static gboolean deliver(gpointer data) {
  PmStream *self = data;
  g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(self->type->free_item);
  g_mutex_lock(&self->mutex);
  while (self->items.length)
    g_ptr_array_add(items, g_queue_pop_head(&self->items));
  g_cond_broadcast(&self->has_room);
  g_mutex_unlock(&self->mutex);
  self->type->receive(self->owner, items);
  return G_SOURCE_CONTINUE;
}

static void on_cancelled(GCancellable *job, gpointer data) {
  PmStream *self = data;
  g_clear_handle_id(&self->timer, g_source_remove);
  pm_stream_stop(self);
}

static gpointer work(gpointer data, const PmLimit *unused, GError **error) {
  PmStream *self = data;
  const PmLimit limit = pm_limit_new(self->stop, 0);
  self->result = self->type->work(self->input, self, &limit, error);
  return NULL;
}

static void done(gpointer owner, gpointer data, gpointer unused, const GError *error) {
  PmStream *self = data;
  if (self->type->receive)
    deliver(self);
  self->type->done(owner, self->input, self->result, error);
}

static void end(gpointer data) {
  PmStream *self = data;
  g_clear_handle_id(&self->timer, g_source_remove);
  g_clear_signal_handler(&self->cancelled, self->job);
  g_clear_object(&self->job);
  if (self->result && self->type->free_result)
    self->type->free_result(self->result);
  if (self->input && self->type->free_input)
    self->type->free_input(self->input);
  pm_stream_unref(self);
}

PmStream *pm_stream_start(GCancellable **slot, const PmStreamType *type, gpointer owner,
                          gpointer input) {
  static const PmJobType job = {work, done, end};
  PmStream *self = g_atomic_rc_box_new0(PmStream);
  *self = (PmStream){type, owner, input, .stop = g_cancellable_new()};
  g_mutex_init(&self->mutex);
  g_cond_init(&self->has_room);
  pm_job_start(slot, &job, owner, self);
  self->job = g_object_ref(*slot);
  self->cancelled = g_signal_connect(self->job, "cancelled", G_CALLBACK(on_cancelled), self);
  if (type->receive)
    self->timer = g_timeout_add(type->interval_ms, deliver, self);
  return self;
}
