#include "ui/steps/solving-path.h"

#include <glib/gi18n.h>

#include "engine/logic/describe.h"
#include "engine/logic/path.h"
#include "ui/common/chart.h"
#include "ui/common/labels.h"
#include "ui/common/objects.h"
#include "ui/common/stream.h"
#include "ui/render/scene-step.h"

enum {
  UPDATE_MILLISECONDS = 200
};

struct _PmSolvingPath {
  GtkBox parent_instance;
  PmChart *chart;
  GtkAdjustment *number; /* Of the step on show, from 1. */
  GtkLabel *heading;
  GtkLabel *sentence;

  PmPuzzle puzzle;
  GPtrArray *steps;
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE(PmSolvingPath, pm_solving_path, GTK_TYPE_BOX)

static guint shown_index(PmSolvingPath *self) {
  return (guint)gtk_adjustment_get_value(self->number) - 1;
}

static const PmStep *shown_step(PmSolvingPath *self) {
  return shown_index(self) < self->steps->len ? self->steps->pdata[shown_index(self)] : NULL;
}

static void show_step(PmSolvingPath *self) {
  const PmStep *step = shown_step(self);
  if (!step && self->steps->len) {
    const guint count = self->steps->len;
    g_autofree char *heading = g_strdup_printf(ngettext("%u step", "%u steps", count), count);
    gtk_label_set_text(self->heading, heading);
    gtk_label_set_text(self->sentence, _("Choose a step to see it on the board."));
    g_signal_emit_by_name(self, "changed");
    return;
  }
  if (!step) {
    gtk_label_set_text(self->heading, _("Looking for the first step…"));
    gtk_label_set_text(self->sentence, "");
    return;
  }
  g_autofree char *name = pm_label_step(step);
  /* Translators: two numbers, and a technique with its rating */
  g_autofree char *heading =
      g_strdup_printf(_("Step %1$u of %2$u: %3$s"), shown_index(self) + 1, self->steps->len, name);
  g_autoptr(PmText) text = pm_step_sentence(step);
  g_autofree char *markup = pm_label_markup(text);
  gtk_label_set_text(self->heading, heading);
  gtk_label_set_markup(self->sentence, markup);
  g_signal_emit_by_name(self, "changed");
}

static void show_steps(PmSolvingPath *self) {
  g_autofree PmChartPoint *points = g_new(PmChartPoint, self->steps->len);
  for (guint i = 0; i < self->steps->len; i++)
    points[i] = (PmChartPoint){i + 1, ((const PmStep *)self->steps->pdata[i])->rating / 10.0};
  pm_chart_set_line(self->chart, points, self->steps->len, (PmChartPoint){1, 0},
                    (PmChartPoint){2, 3});
  gtk_adjustment_set_upper(self->number, MAX(self->steps->len, 1));
  show_step(self);
}

static bool send_step(const PmStep *step, const PmBoard *before, gpointer stream) {
  pm_stream_send(stream, pm_step_copy(step));
  return true;
}

static gpointer explain(gpointer puzzle, PmStream *stream, const PmLimit *limit, GError **error) {
  PmBoard board;
  pm_board_init(&board, puzzle, NULL);
  board.unique = true;
  const PmLimit on_all_cores = pm_limit_on_all_cores(*limit);
  pm_explain(&board, send_step, stream, &on_all_cores);
  return NULL;
}

static void take_steps(gpointer self, GPtrArray *steps) {
  for (guint i = 0; i < steps->len; i++)
    g_ptr_array_add(PM_SOLVING_PATH(self)->steps, pm_step_copy(steps->pdata[i]));
  if (steps->len)
    show_steps(self);
}

static void on_explained(gpointer self, gpointer puzzle, gpointer unused, const GError *error) {
  if (!PM_SOLVING_PATH(self)->steps->len)
    gtk_label_set_text(PM_SOLVING_PATH(self)->heading, _("Nothing is left to solve"));
}

void pm_solving_path_show(PmSolvingPath *self, const PmPuzzle *puzzle) {
  static const PmStreamType job = {explain,      take_steps,
                                   on_explained, (GDestroyNotify)pm_step_free,
                                   g_free,       .interval_ms = UPDATE_MILLISECONDS};
  if (puzzle && gtk_widget_get_visible(GTK_WIDGET(self)) && pm_puzzle_equal(puzzle, &self->puzzle))
    return;
  pm_job_cancel(&self->job);
  g_ptr_array_set_size(self->steps, 0);
  gtk_widget_set_visible(GTK_WIDGET(self), puzzle != NULL);
  if (!puzzle)
    return;
  self->puzzle = *puzzle;
  gtk_adjustment_set_value(self->number, gtk_adjustment_get_lower(self->number));
  show_steps(self);
  pm_stream_start(&self->job, &job, self, g_memdup2(puzzle, sizeof *puzzle));
}

void pm_solving_path_begin_unsolved(PmSolvingPath *self) {
  gtk_adjustment_set_lower(self->number, 0);
}

bool pm_solving_path_compose(PmSolvingPath *self, PmScene *scene) {
  const PmStep *step = shown_step(self);
  if (!step)
    return false;
  PmPosition position = {0};
  for (guint i = 0; i < shown_index(self); i++)
    pm_step_apply(self->steps->pdata[i], &position);
  pm_scene_init_position(scene, &self->puzzle, &position);
  pm_scene_show_candidates(scene, pm_cells_all());
  pm_scene_add_step(scene, step, pm_step_count_parts(step) - 1 + PM_STEP_AT_REST);
  scene->labelled = true;
  return true;
}

static void go_to_hardest(PmSolvingPath *self) {
  int hardest = 0;
  for (guint i = 0; i < self->steps->len; i++)
    hardest = MAX(hardest, ((const PmStep *)self->steps->pdata[i])->rating);
  for (guint ahead = 1; ahead <= self->steps->len; ahead++) {
    const guint i = (shown_index(self) + ahead) % self->steps->len;
    if (((const PmStep *)self->steps->pdata[i])->rating == hardest) {
      gtk_adjustment_set_value(self->number, i + 1);
      return;
    }
  }
}

static void dispose(GObject *object) {
  pm_job_cancel(&PM_SOLVING_PATH(object)->job);
  G_OBJECT_CLASS(pm_solving_path_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
  g_ptr_array_unref(PM_SOLVING_PATH(object)->steps);
  G_OBJECT_CLASS(pm_solving_path_parent_class)->finalize(object);
}

static void pm_solving_path_class_init(PmSolvingPathClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  G_OBJECT_CLASS(klass)->finalize = finalize;
  pm_signal_new(klass, "changed", 0);
  g_type_ensure(PM_TYPE_CHART);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "steps/solving-path.ui");
  gtk_widget_class_bind_template_child(widget_class, PmSolvingPath, chart);
  gtk_widget_class_bind_template_child(widget_class, PmSolvingPath, number);
  gtk_widget_class_bind_template_child(widget_class, PmSolvingPath, heading);
  gtk_widget_class_bind_template_child(widget_class, PmSolvingPath, sentence);
  gtk_widget_class_bind_template_callback(widget_class, go_to_hardest);
}

static void pm_solving_path_init(PmSolvingPath *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->steps = g_ptr_array_new_with_free_func((GDestroyNotify)pm_step_free);
  pm_connect(self->number, "value-changed", show_step, self);
}
