#include "ui/layouts/readout.h"

#include <glib/gi18n.h>

#include "engine/generate/layout-comparison.h"
#include "ui/layouts/figure.h"

struct _PmReadout {
  AdwBin parent_instance;
  GtkWidget *solutions;
  GtkWidget *rating;
  GtkWidget *anomalies;
  GtkWidget *candidates;
};

G_DEFINE_FINAL_TYPE(PmReadout, pm_readout, ADW_TYPE_BIN)

static void show_rating(PmReadout *self, const PmSurvey *survey, PmAssessment *assessment) {
  const PmRating *rating = pm_assessment_get_rating(assessment);
  if (!rating) {
    pm_figure_set(self->rating, _("Rating"), "%s", survey->n_solutions == 1 ? "…" : "–");
    return;
  }
  g_autofree char *tenths = pm_tenths_to_string(rating->er);
  pm_figure_set(self->rating, pm_level_name(pm_level_of(rating->er)), "%s%s", tenths,
                rating->kind == PM_RATING_EXACT ? "" : "+");
}

void pm_readout_show(PmReadout *self, const PmSurvey *survey, PmAssessment *assessment) {
  const int n_solutions = survey->n_solutions;
  const int n_anomalies = pm_cells_count(survey->analysis.anomalies);
  const int n_candidates = pm_count_open_candidates(&survey->puzzle);
  pm_figure_set(self->solutions, ngettext("Solution", "Solutions", n_solutions), "%d%s",
                n_solutions, n_solutions == PM_SURVEY_MOST_SOLUTIONS ? "+" : "");
  pm_figure_set(self->anomalies, ngettext("Anomaly", "Anomalies", n_anomalies), "%d", n_anomalies);
  pm_figure_set(self->candidates, ngettext("Candidate", "Candidates", n_candidates), "%d",
                n_candidates);
  show_rating(self, survey, assessment);
}

static void pm_readout_class_init(PmReadoutClass *klass) {
}

static void pm_readout_init(PmReadout *self) {
  GtkBox *row = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(row), "card");
  self->solutions = pm_figure_add(row);
  self->rating = pm_figure_add(row);
  self->anomalies = pm_figure_add(row);
  self->candidates = pm_figure_add(row);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(row));
}
