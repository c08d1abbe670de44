#include "ui/layouts/sample-card.h"

#include <glib/gi18n.h>

#include "ui/common/chart.h"
#include "ui/common/objects.h"
#include "ui/layouts/figure.h"

enum {
  FIRST_BIN = 10, /* In tenths. Every card has the same bins, and the last takes all above it. */
  BIN_WIDTH = 5,
  N_BINS = 20,
};

struct _PmSampleCard {
  AdwBin parent_instance;
  GtkLabel *title;
  GtkLabel *description;
  PmChart *chart;
  GtkBox *results;
  GtkBox *means;
  GtkWidget *hardest;
  GtkWidget *count, *median, *share, *givens, *candidates;
};

G_DEFINE_FINAL_TYPE(PmSampleCard, pm_sample_card, ADW_TYPE_BIN)

PmSampleCard *pm_sample_card_new(PmLayoutKind kind) {
  static const char *const descriptions[PM_N_LAYOUT_KINDS] = {
      N_("Givens stand anywhere"), N_("Each box keeps to an arrangement"),
      N_("Each box and each digit keeps to one")};
  PmSampleCard *self = g_object_new(PM_TYPE_SAMPLE_CARD, NULL);
  gtk_label_set_text(self->title, pm_layout_kind_name(kind));
  gtk_label_set_text(self->description, _(descriptions[kind]));
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->hardest), "i", kind);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self->hardest), "experiment.hardest");
  return self;
}

static guint64 count_in_bin(const PmLayoutSummary *summary, int bin) {
  const int lowest = FIRST_BIN + bin * BIN_WIDTH;
  const guint64 above =
      bin + 1 < N_BINS ? pm_layout_summary_count_from(summary, lowest + BIN_WIDTH) : 0;
  return pm_layout_summary_count_from(summary, lowest) - above;
}

guint64 pm_sample_card_tallest_bar(const PmLayoutSummary *summary) {
  guint64 tallest = 0;
  for (int bin = 0; bin < N_BINS; bin++)
    tallest = MAX(tallest, count_in_bin(summary, bin));
  return tallest;
}

static void show_histogram(PmSampleCard *self, const PmLayoutSummary *summary, guint64 scale) {
  g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
  PmChartBar bars[N_BINS];
  for (int bin = 0; bin < N_BINS; bin++) {
    g_ptr_array_add(labels, pm_tenths_to_string(FIRST_BIN + bin * BIN_WIDTH));
    bars[bin] = (PmChartBar){labels->pdata[bin], (double)count_in_bin(summary, bin)};
  }
  pm_chart_set_bars_to_scale(self->chart, bars, N_BINS, (double)scale);
}

static void show_mean(GtkWidget *figure, const char *caption, guint64 sum, guint64 count) {
  if (count)
    pm_figure_set(figure, caption, "%.1f", (double)sum / (double)count);
  else
    pm_figure_set(figure, caption, "–");
}

static void show_share(GtkWidget *figure, const char *caption, guint64 part, guint64 count) {
  if (count)
    /* Translators: a percentage */
    pm_figure_set(figure, caption, _("%.1f%%"), 100.0 * (double)part / (double)count);
  else
    pm_figure_set(figure, caption, "–");
}

void pm_sample_card_show(PmSampleCard *self, const PmLayoutSummary *summary, int threshold,
                         guint64 scale) {
  const int count = (int)summary->count;
  g_autofree char *median = pm_tenths_to_string(pm_layout_summary_median(summary));
  g_autofree char *lowest = pm_tenths_to_string(threshold);
  /* Translators: %s is a rating, such as 9.0 */
  g_autofree char *share = g_strdup_printf(_("%s and up"), lowest);
  pm_figure_set(self->count, ngettext("Puzzle", "Puzzles", count), "%d", count);
  pm_figure_set(self->median, _("Median rating"), "%s", count ? median : "–");
  show_share(self->share, share, pm_layout_summary_count_from(summary, threshold), count);
  show_mean(self->givens, _("Mean givens"), summary->givens, count);
  show_mean(self->candidates, _("Mean candidates"), summary->candidates, count);
  show_histogram(self, summary, scale);
}

static void pm_sample_card_class_init(PmSampleCardClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  g_type_ensure(PM_TYPE_CHART);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "layouts/sample-card.ui");
  gtk_widget_class_bind_template_child(widget_class, PmSampleCard, title);
  gtk_widget_class_bind_template_child(widget_class, PmSampleCard, description);
  gtk_widget_class_bind_template_child(widget_class, PmSampleCard, chart);
  gtk_widget_class_bind_template_child(widget_class, PmSampleCard, results);
  gtk_widget_class_bind_template_child(widget_class, PmSampleCard, means);
  gtk_widget_class_bind_template_child(widget_class, PmSampleCard, hardest);
}

static void pm_sample_card_init(PmSampleCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->count = pm_figure_add(self->results);
  self->median = pm_figure_add(self->results);
  self->share = pm_figure_add(self->results);
  self->givens = pm_figure_add(self->means);
  self->candidates = pm_figure_add(self->means);
}
