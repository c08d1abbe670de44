#include "ui/create/findings.h"

#include <glib/gi18n.h>

#include "engine/generate/minimize.h"
#include "ui/common/chart.h"
#include "ui/common/job.h"
#include "ui/common/objects.h"

struct _PmFindings {
  GtkBox parent_instance;
  GtkLabel *summary;
  GtkCheckButton *marked;
  PmChart *sizes;

  PmPuzzle puzzle;
  PmOutcome outcome;
  bool gave_up;
  PmGrid spare;
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE(PmFindings, pm_findings, GTK_TYPE_BOX)

static PmCellSet differing_cells(const PmOutcome *outcome) {
  PmCellSet cells = {0};
  for (int cell = 0; outcome->verdict == PM_VERDICT_MULTIPLE && cell < PM_CELLS; cell++)
    if (outcome->solutions[0].cells[cell] != outcome->solutions[1].cells[cell])
      pm_cells_add(&cells, cell);
  return cells;
}

static char *describe_spare(const PmFindings *self) {
  const int count = pm_grid_count(&self->spare);
  if (self->job)
    return g_strdup(_("Looking for spare clues…"));
  if (!count)
    return g_strdup(_("It is truly minimal: no clue is spare."));
  if (pm_puzzle_is_classic(&self->puzzle))
    return g_strdup_printf(ngettext("%d given is spare: it could go.",
                                    "%d givens are spare: any one of them could go.", count),
                           count);
  return g_strdup_printf(ngettext("%d elimination is spare: it could be put back.",
                                  "%d eliminations are spare: any one could be put back.", count),
                         count);
}

static char *describe(const PmFindings *self) {
  const int differing = pm_cells_count(differing_cells(&self->outcome));
  switch (self->outcome.verdict) {
  case PM_VERDICT_UNIQUE:
    return describe_spare(self);
  case PM_VERDICT_MULTIPLE:
    return g_strdup_printf(ngettext("Two of the solutions differ in %d cell.",
                                    "Two of the solutions differ in %d cells.", differing),
                           differing);
  case PM_VERDICT_NONE:
    return g_strdup(_("Undo, or put some candidates back."));
  default:
    return g_strdup(self->gave_up ? _("The solutions could not be counted in time.")
                                  : _("Counting the solutions…"));
  }
}

static void update(PmFindings *self) {
  g_autofree char *summary = describe(self);
  gtk_label_set_text(self->summary, summary);
  g_signal_emit_by_name(self, "changed");
}

static void show_sizes(PmFindings *self) {
  static const char *const labels[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
  PmChartBar bars[G_N_ELEMENTS(labels)];
  for (gsize size = 0; size < G_N_ELEMENTS(labels); size++)
    bars[size] = (PmChartBar){labels[size]};

  const PmRules *rules = pm_puzzle_rules(&self->puzzle);
  const PmGrid grid = pm_puzzle_candidates(&self->puzzle);
  for (int cell = 0; cell < PM_CELLS; cell++)
    bars[pm_digits_count(grid.cells[cell])].value++;
  for (int house = 0; house < rules->n_houses; house++)
    for (int digit = 1; digit <= PM_DIGITS; digit++)
      bars[pm_cells_count(pm_house_places(&rules->houses[house], &grid, digit))].value++;
  pm_chart_set_bars(self->sizes, bars, G_N_ELEMENTS(bars));
}

static gpointer find_spare(gpointer puzzle, const PmLimit *limit, GError **error) {
  PmGrid spare;
  return pm_find_spare_clues(puzzle, PM_SOLVER_AUTO, limit, &spare, error)
             ? g_memdup2(&spare, sizeof spare)
             : NULL;
}

static void on_spare_found(gpointer owner, gpointer puzzle, gpointer spare, const GError *error) {
  PmFindings *self = owner;
  self->spare = *(const PmGrid *)spare;
  update(self);
}

void pm_findings_show(PmFindings *self, const PmPuzzle *puzzle, const PmOutcome *outcome,
                      bool counting) {
  static const PmJobType job = {find_spare, on_spare_found, g_free, g_free};
  const bool gave_up = outcome->verdict == PM_VERDICT_UNKNOWN && !counting;
  if (pm_puzzle_equal(puzzle, &self->puzzle) && outcome->verdict == self->outcome.verdict &&
      gave_up == self->gave_up)
    return;
  self->gave_up = gave_up;
  self->puzzle = *puzzle;
  self->outcome = *outcome;
  self->spare = (PmGrid){0};
  pm_job_cancel(&self->job);
  if (outcome->verdict == PM_VERDICT_UNIQUE)
    pm_job_start(&self->job, &job, self, g_memdup2(puzzle, sizeof *puzzle));
  show_sizes(self);
  update(self);
}

void pm_findings_mark(PmFindings *self, PmScene *scene) {
  if (!gtk_check_button_get_active(self->marked))
    return;
  const PmCellSet differing = differing_cells(&self->outcome);
  PM_FOR_EACH_CELL (cell, differing)
    for (int i = 0; i < 2; i++)
      pm_scene_badge_one(scene, pm_candidate(cell, self->outcome.solutions[i].cells[cell]),
                         i ? PM_INK_SECOND : PM_INK_FIRST, 1);

  const bool classic = pm_puzzle_is_classic(&self->puzzle);
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (classic && self->spare.cells[cell])
      scene->cells[cell].ring = PM_INK_SUCCESS;
    else if (!self->puzzle.givens.cells[cell])
      scene->struck.cells[cell] = self->spare.cells[cell];
}

static void dispose(GObject *object) {
  pm_job_cancel(&PM_FINDINGS(object)->job);
  G_OBJECT_CLASS(pm_findings_parent_class)->dispose(object);
}

static void pm_findings_class_init(PmFindingsClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_signal_new(klass, "changed", 0);
  g_type_ensure(PM_TYPE_CHART);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "create/findings.ui");
  gtk_widget_class_bind_template_child(widget_class, PmFindings, summary);
  gtk_widget_class_bind_template_child(widget_class, PmFindings, marked);
  gtk_widget_class_bind_template_child(widget_class, PmFindings, sizes);
}

static void pm_findings_init(PmFindings *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  pm_connect(self->marked, "toggled", update, self);
}
