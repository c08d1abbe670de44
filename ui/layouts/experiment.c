#include "ui/layouts/experiment.h"

#include <glib/gi18n.h>
#include <math.h>

#include "engine/formats/json.h"
#include "ui/common/files.h"
#include "ui/common/objects.h"
#include "ui/common/stream.h"
#include "ui/layouts/sample-card.h"

enum {
  UPDATE_MS = 200
};

typedef struct {
  guint64 seed;
  PmLayoutSummary summaries[PM_N_LAYOUT_KINDS];
  PmLayoutSample hardest[PM_N_LAYOUT_KINDS];
} Results;

struct _PmExperiment {
  AdwBin parent_instance;
  GtkButton *start;
  GtkAdjustment *count;
  GtkDropDown *givens;
  GtkAdjustment *threshold;
  GtkFlowBox *card_box;
  GtkLabel *finding;
  GtkLabel *seed;
  PmSampleCard *cards[PM_N_LAYOUT_KINDS];
  GSimpleActionGroup *actions;

  Results results;
  GArray *samples;
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE(PmExperiment, pm_experiment, ADW_TYPE_BIN)

/* The kinds arrive in turn, so the last has the fewest. */
static guint64 count_rounds(PmExperiment *self) {
  return self->results.summaries[PM_N_LAYOUT_KINDS - 1].count;
}

static char *describe_finding(const Results *results, int threshold) {
  const PmLayoutSummary *random = &results->summaries[PM_LAYOUT_KIND_RANDOM];
  const PmLayoutSummary *pure = &results->summaries[PM_LAYOUT_KIND_PURE];
  const guint64 n_random = pm_layout_summary_count_from(random, threshold);
  const guint64 n_pure = pm_layout_summary_count_from(pure, threshold);
  g_autofree char *rating = pm_tenths_to_string(threshold);
  if (!pure->count)
    return g_strdup(_("Does the layout of the givens make a puzzle harder? Start, and see."));
  if (!n_random)
    return g_strdup_printf(
        ngettext("So far, %1$d pure layout rates %2$s or more, and no random one does.",
                 "So far, %1$d pure layouts rate %2$s or more, and no random one does.", n_pure),
        (int)n_pure, rating);
  return g_strdup_printf(
      _("So far, a pure layout is %1$.1f times as likely as a random one to rate %2$s or more."),
      (double)(n_pure * random->count) / (double)(n_random * pure->count), rating);
}

static void show_results(PmExperiment *self) {
  const int threshold = (int)lround(10 * gtk_adjustment_get_value(self->threshold));
  const bool begun = count_rounds(self) > 0;
  guint64 tallest = 0;
  for (int kind = 0; kind < PM_N_LAYOUT_KINDS; kind++)
    tallest = MAX(tallest, pm_sample_card_tallest_bar(&self->results.summaries[kind]));
  for (int kind = 0; kind < PM_N_LAYOUT_KINDS; kind++)
    pm_sample_card_show(self->cards[kind], &self->results.summaries[kind], threshold, tallest);
  g_autofree char *finding = describe_finding(&self->results, threshold);
  g_autofree char *seed = g_strdup_printf(
      _("Minimal puzzles, rated by their hardest step. Seed %u."), (guint)self->results.seed);
  gtk_label_set_text(self->finding, finding);
  gtk_label_set_text(self->seed, seed);

  const bool complete = (double)count_rounds(self) >= gtk_adjustment_get_value(self->count);
  const char *idle_label = !begun ? _("Start") : complete ? _("Start Again") : _("Go On");
  gtk_button_set_label(self->start, self->job ? _("Stop") : idle_label);
  pm_action_set_enabled(self->actions, "export", begun);
  pm_action_set_enabled(self->actions, "export-puzzles", begun);
  pm_action_set_enabled(self->actions, "hardest", begun);
}

static void take_sample(PmExperiment *self, const PmLayoutSample *sample) {
  PmLayoutSummary *summary = &self->results.summaries[sample->kind];
  if (sample->index < summary->count)
    return; /* A run that goes on repeats the round that was cut short. */
  pm_layout_summary_add(summary, sample);
  if (sample->rating.er > self->results.hardest[sample->kind].rating.er)
    self->results.hardest[sample->kind] = *sample;
  g_array_append_vals(self->samples, sample, 1);
}

static void take_samples(gpointer self, GPtrArray *samples) {
  for (guint i = 0; i < samples->len; i++)
    take_sample(self, samples->pdata[i]);
  show_results(self);
}

static void stop(PmExperiment *self) {
  pm_job_cancel(&self->job);
  show_results(self);
}

static void reset(PmExperiment *self) {
  pm_job_cancel(&self->job);
  self->results = (Results){pm_random_fresh_seed()};
  g_array_set_size(self->samples, 0);
  show_results(self);
}

static bool send_sample(const PmLayoutSample *sample, void *stream) {
  pm_stream_send(stream, g_memdup2(sample, sizeof *sample));
  return true;
}

static gpointer compare(gpointer input, PmStream *stream, const PmLimit *limit, GError **error) {
  PmComparison comparison = *(const PmComparison *)input;
  comparison.limit = limit;
  comparison.data = stream;
  pm_comparison_run(&comparison);
  return NULL;
}

static void on_compared(gpointer self, gpointer input, gpointer unused, const GError *error) {
  show_results(self);
}

/* 0 for any. */
static int chosen_givens(PmExperiment *self) {
  const int choice = (int)gtk_drop_down_get_selected(self->givens);
  return choice ? PM_COMPARISON_FEWEST_GIVENS + choice - 1 : 0;
}

static void start(PmExperiment *self) {
  static const PmStreamType job = {compare, take_samples, on_compared,
                                   g_free,  g_free,       .interval_ms = UPDATE_MS};
  const guint64 count = (guint64)gtk_adjustment_get_value(self->count);
  if (count_rounds(self) >= count)
    reset(self);
  const PmComparison comparison = {
      .seed = self->results.seed,
      .count = count,
      .n_givens = chosen_givens(self),
      .skip = count_rounds(self),
      .deliver = send_sample,
  };
  pm_stream_start(&self->job, &job, self, g_memdup2(&comparison, sizeof comparison));
  show_results(self);
}

static void toggle(GSimpleAction *action, GVariant *unused, gpointer self) {
  if (PM_EXPERIMENT(self)->job)
    stop(self);
  else
    start(self);
}

static void on_count_changed(PmExperiment *self) {
  const bool was_running = self->job;
  if (was_running)
    stop(self);
  if (was_running && (double)count_rounds(self) < gtk_adjustment_get_value(self->count))
    start(self);
  show_results(self);
}

static PmRecord *record_of(PmExperiment *self, const PmLayoutSample *sample) {
  return pm_layout_sample_to_record(sample, self->results.seed, chosen_givens(self));
}

/* Takes the text. */
static void save_as(PmExperiment *self, GString *text, const char *extension) {
  g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
  g_autofree char *name = pm_suggest_file_name(_("Layouts"), extension);
  pm_save_bytes_as(self, _("Export the Samples"), name, bytes, NULL);
}

static void export_csv(GSimpleAction *action, GVariant *unused, gpointer self) {
  const GArray *samples = PM_EXPERIMENT(self)->samples;
  GString *text = g_string_new(PM_LAYOUT_CSV_LONG_HEADER);
  for (guint i = 0; i < samples->len; i++) {
    const PmLayoutSample *sample = &g_array_index(samples, PmLayoutSample, i);
    g_autoptr(PmRecord) record = record_of(self, sample);
    g_autofree char *row = pm_layout_sample_to_csv(sample, record);
    g_string_append(text, row);
  }
  save_as(self, text, "csv");
}

static void export_puzzles(GSimpleAction *action, GVariant *unused, gpointer self) {
  const GArray *samples = PM_EXPERIMENT(self)->samples;
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < samples->len; i++) {
    g_autoptr(PmRecord) record = record_of(self, &g_array_index(samples, PmLayoutSample, i));
    g_autoptr(JsonObject) object = pm_record_to_json(record);
    g_autofree char *line = pm_json_to_line(object);
    g_string_append_printf(text, "%s\n", g_strchomp(line));
  }
  save_as(self, text, "jsonl");
}

static void choose_hardest(GSimpleAction *action, GVariant *kind, gpointer self) {
  g_autoptr(PmRecord) record =
      record_of(self, &PM_EXPERIMENT(self)->results.hardest[g_variant_get_int32(kind)]);
  g_signal_emit_by_name(self, "chosen", record);
}

static void dispose(GObject *object) {
  pm_job_cancel(&PM_EXPERIMENT(object)->job);
  g_clear_object(&PM_EXPERIMENT(object)->actions);
  G_OBJECT_CLASS(pm_experiment_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
  g_array_unref(PM_EXPERIMENT(object)->samples);
  G_OBJECT_CLASS(pm_experiment_parent_class)->finalize(object);
}

static void pm_experiment_class_init(PmExperimentClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  G_OBJECT_CLASS(klass)->finalize = finalize;
  pm_signal_new(klass, "chosen", 1, G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "layouts/experiment.ui");
  gtk_widget_class_bind_template_child(widget_class, PmExperiment, start);
  gtk_widget_class_bind_template_child(widget_class, PmExperiment, count);
  gtk_widget_class_bind_template_child(widget_class, PmExperiment, givens);
  gtk_widget_class_bind_template_child(widget_class, PmExperiment, threshold);
  gtk_widget_class_bind_template_child(widget_class, PmExperiment, card_box);
  gtk_widget_class_bind_template_child(widget_class, PmExperiment, finding);
  gtk_widget_class_bind_template_child(widget_class, PmExperiment, seed);
}

static void offer_numbers_of_givens(PmExperiment *self) {
  GtkStringList *choices = GTK_STRING_LIST(gtk_drop_down_get_model(self->givens));
  for (int count = PM_COMPARISON_FEWEST_GIVENS; count <= PM_COMPARISON_MOST_GIVENS; count++)
    gtk_string_list_take(choices, g_strdup_printf("%d", count));
}

static void pm_experiment_init(PmExperiment *self) {
  static const GActionEntry entries[] = {{"toggle", toggle},
                                         {"export", export_csv},
                                         {"export-puzzles", export_puzzles},
                                         {"hardest", choose_hardest, "i"}};
  gtk_widget_init_template(GTK_WIDGET(self));
  self->samples = g_array_new(FALSE, FALSE, sizeof(PmLayoutSample));
  self->actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                  self);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "experiment", G_ACTION_GROUP(self->actions));
  for (int kind = 0; kind < PM_N_LAYOUT_KINDS; kind++) {
    self->cards[kind] = pm_sample_card_new(kind);
    gtk_flow_box_append(self->card_box,
                        g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", self->cards[kind],
                                     "focusable", FALSE, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_GROUP, NULL));
  }
  offer_numbers_of_givens(self);
  reset(self);
  pm_connect(self->givens, "notify::selected", reset, self);
  pm_connect(self->count, "value-changed", on_count_changed, self);
  pm_connect(self->threshold, "value-changed", show_results, self);
}
