#include "ui/editing/puzzle-document.h"

#include <glib/gi18n.h>

#include "ui/common/objects.h"
#include "ui/common/stream.h"
#include "ui/editing/stored-forms.h"

enum {
  REPORT_MILLISECONDS = 250
};

struct _PmPuzzleDocument {
  GObject parent_instance;
  GArray *history; /* Of PmEditState, never empty. Those after `current` are for redo. */
  guint current;
  GCancellable *job;
  PmHardening hardening;
};

G_DEFINE_FINAL_TYPE(PmPuzzleDocument, pm_puzzle_document, G_TYPE_OBJECT)

const PmEditState *pm_puzzle_document_get_state(PmPuzzleDocument *self) {
  return &g_array_index(self->history, PmEditState, self->current);
}

void pm_puzzle_document_stop(PmPuzzleDocument *self) {
  pm_job_cancel(&self->job);
  g_object_notify(G_OBJECT(self), "busy");
}

bool pm_puzzle_document_is_busy(PmPuzzleDocument *self) {
  return self->job != NULL;
}

const PmHardening *pm_puzzle_document_get_hardening(PmPuzzleDocument *self) {
  return self->job && self->hardening.rating_to_beat ? &self->hardening : NULL;
}

static void go_to(PmPuzzleDocument *self, guint index) {
  self->current = index;
  pm_puzzle_document_stop(self);
  g_signal_emit_by_name(self, "changed");
}

/* By the stored form, which has every field. */
static bool are_equal(const PmEditState *a, const PmEditState *b) {
  g_autoptr(JsonObject) first = pm_edit_state_to_json(a);
  g_autoptr(JsonObject) second = pm_edit_state_to_json(b);
  return json_object_equal(first, second);
}

bool pm_puzzle_document_commit(PmPuzzleDocument *self, PmEditState state) {
  if (are_equal(&state, pm_puzzle_document_get_state(self))) {
    pm_edit_state_clear(&state);
    return false;
  }
  g_array_set_size(self->history, self->current + 1);
  g_array_append_val(self->history, state);
  go_to(self, self->current + 1);
  return true;
}

void pm_puzzle_document_amend(PmPuzzleDocument *self, PmEditState state) {
  const guint index = MAX(self->current, 1);
  g_array_set_size(self->history, index);
  g_array_append_val(self->history, state);
  go_to(self, index);
}

void pm_puzzle_document_restore(PmPuzzleDocument *self, PmEditState state) {
  g_array_remove_index(self->history, 0);
  g_array_prepend_val(self->history, state);
  if (self->current == 0)
    g_signal_emit_by_name(self, "changed");
}

bool pm_puzzle_document_can_step(PmPuzzleDocument *self, int direction) {
  return self->current + direction < self->history->len;
}

void pm_puzzle_document_step(PmPuzzleDocument *self, int direction) {
  if (pm_puzzle_document_can_step(self, direction))
    go_to(self, self->current + direction);
}

typedef struct {
  PmEdit edit;
  PmEditState start;
} Order;

static void free_order(gpointer order) {
  pm_edit_state_clear(&((Order *)order)->start);
  g_free(order);
}

static void send_report(const PmHardening *hardening, void *stream) {
  pm_stream_send(stream, g_memdup2(hardening, sizeof *hardening));
}

static gpointer apply(gpointer input, PmStream *stream, const PmLimit *limit, GError **error) {
  Order *order = input;
  order->edit.observer = (PmHardeningObserver){send_report, stream};
  return pm_edit_apply(&order->edit, &order->start, limit, error);
}

static void on_reports(gpointer self, GPtrArray *reports) {
  if (!reports->len)
    return;
  PM_PUZZLE_DOCUMENT(self)->hardening = *(const PmHardening *)reports->pdata[reports->len - 1];
  g_signal_emit_by_name(self, "progressed");
}

static void on_applied(gpointer self, gpointer input, gpointer output, const GError *error) {
  const Order *order = input;
  const PmEditResult *result = output;
  pm_puzzle_document_stop(self);
  if (!result) {
    g_signal_emit_by_name(self, "failed", error->message);
    return;
  }
  const bool changed = pm_puzzle_document_commit(self, pm_edit_state_copy(&result->state));
  if (result->for_gallery)
    g_signal_emit_by_name(self, "produced");
  else if (!changed && order->edit.operation != PM_EDIT_READ_LAYOUT)
    g_signal_emit_by_name(self, "failed", _("There was nothing to change"));
}

void pm_puzzle_document_run(PmPuzzleDocument *self, const PmEdit *edit, const PmEditState *start) {
  static const PmStreamType job = {apply,
                                   on_reports,
                                   on_applied,
                                   g_free,
                                   free_order,
                                   (GDestroyNotify)pm_edit_result_free,
                                   REPORT_MILLISECONDS};
  Order *order = g_new(Order, 1);
  *order = (Order){*edit, pm_edit_state_copy(start ? start : pm_puzzle_document_get_state(self))};
  self->hardening = (PmHardening){0};
  pm_stream_start(&self->job, &job, self, order);
  g_object_notify(G_OBJECT(self), "busy");
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_boolean(value, pm_puzzle_document_is_busy(PM_PUZZLE_DOCUMENT(object)));
}

static void finalize(GObject *object) {
  PmPuzzleDocument *self = PM_PUZZLE_DOCUMENT(object);
  pm_job_cancel(&self->job);
  g_array_unref(self->history);
  G_OBJECT_CLASS(pm_puzzle_document_parent_class)->finalize(object);
}

static void pm_puzzle_document_class_init(PmPuzzleDocumentClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->get_property = get_property;
  object_class->finalize = finalize;
  g_object_class_install_property(
      object_class, 1, g_param_spec_boolean("busy", NULL, NULL, FALSE, G_PARAM_READABLE));
  pm_signal_new(klass, "changed", 0);
  pm_signal_new(klass, "progressed", 0);
  pm_signal_new(klass, "produced", 0);
  pm_signal_new(klass, "failed", 1, G_TYPE_STRING);
}

static void pm_puzzle_document_init(PmPuzzleDocument *self) {
  self->history = g_array_new(FALSE, FALSE, sizeof(PmEditState));
  g_array_set_clear_func(self->history, (GDestroyNotify)pm_edit_state_clear);
  const PmEditState empty = pm_edit_state_new(PM_STANDARD_RULES);
  g_array_append_val(self->history, empty);
}
