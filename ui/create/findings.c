#include "ui/create/findings.h"

#include <glib/gi18n.h>

#include "engine/generate/minimize.h"
#include "engine/generate/setter-analysis.h"
#include "engine/generate/style.h"
#include "ui/common/chart.h"
#include "ui/common/job.h"
#include "ui/common/objects.h"
#include "ui/steps/solving-path.h"

enum {
  MOST_SOLUTIONS = 1000,
  SECONDS_ALLOWED = 20,
};

/* In the order of the list. */
typedef enum {
  VIEW_CLUES,
  VIEW_TRUE_CANDIDATES,
  VIEW_SOLUTION,
  VIEW_PATH,
  VIEW_SPARE,
  VIEW_SIZES,
} View;

typedef struct {
  PmPuzzle puzzle;
  View view;
  bool counted;
  PmTally tally;
  bool examined; /* What follows has been sought, as far as the verdict and the view need it. */
  PmCellSet clash;
  PmTrueCandidates truth;
  PmGrid spare;
} Facts;

struct _PmFindings {
  GtkBox parent_instance;
  GtkLabel *count;
  GtkDropDown *views;
  GtkLabel *remark;
  PmSolvingPath *path;
  PmChart *sizes;

  Facts facts;
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE(PmFindings, pm_findings, GTK_TYPE_BOX)

static PmVerdict verdict_of(const Facts *facts) {
  return facts->counted ? pm_tally_outcome(&facts->tally).verdict : PM_VERDICT_UNKNOWN;
}

static gpointer count_solutions(gpointer input, const PmLimit *limit, GError **error) {
  Facts *facts = input;
  const PmLimit timed = pm_limit_new(limit->cancellable, SECONDS_ALLOWED);
  const PmGrid grid = pm_puzzle_candidates(&facts->puzzle);
  facts->tally = pm_count_solutions(pm_puzzle_rules(&facts->puzzle), &grid, MOST_SOLUTIONS,
                                    PM_SOLVER_AUTO, &timed);
  facts->counted = true;
  return NULL;
}

static gpointer examine(gpointer input, const PmLimit *limit, GError **error) {
  Facts *facts = input;
  const PmLimit timed = pm_limit_new(limit->cancellable, SECONDS_ALLOWED);
  const PmGrid grid = pm_puzzle_candidates(&facts->puzzle);
  if (verdict_of(facts) == PM_VERDICT_NONE)
    facts->clash = pm_find_clashing_clues(&facts->puzzle, &timed);
  else if (facts->view == VIEW_TRUE_CANDIDATES)
    facts->truth = pm_find_true_candidates(pm_puzzle_rules(&facts->puzzle), &grid, &timed);
  else if (facts->view == VIEW_SPARE && verdict_of(facts) == PM_VERDICT_UNIQUE)
    pm_find_spare_clues(&facts->puzzle, PM_SOLVER_AUTO, limit, &facts->spare, NULL);
  facts->examined = true;
  return NULL;
}

static PmCellSet differing_cells(const Facts *facts) {
  PmCellSet cells = {0};
  for (int cell = 0; facts->tally.count > 1 && cell < PM_CELLS; cell++)
    if (facts->tally.solutions[0].cells[cell] != facts->tally.solutions[1].cells[cell])
      pm_cells_add(&cells, cell);
  return cells;
}

static char *describe_count(const Facts *facts) {
  const int count = (int)facts->tally.count, n_clashing = pm_cells_count(facts->clash);
  if (!facts->counted)
    return g_strdup(_("Counting the solutions…"));
  if (verdict_of(facts) == PM_VERDICT_UNKNOWN)
    return g_strdup(_("The solutions could not be counted in time."));
  if (!count && !facts->examined)
    return g_strdup(_("Looking for the clues that clash…"));
  if (!count)
    return g_strdup_printf(ngettext("The %d clue on red leaves no solution: change it.",
                                    "The %d clues on red clash: change one of them.", n_clashing),
                           n_clashing);
  if (count == MOST_SOLUTIONS || facts->tally.interrupted)
    return g_strdup_printf(
        ngettext("It has at least %d solution.", "It has at least %d solutions.", count), count);
  return g_strdup_printf(
      ngettext("It has exactly %d solution.", "It has exactly %d solutions.", count), count);
}

static char *describe_truth(const Facts *facts) {
  if (!facts->examined)
    return g_strdup(_("Trying each candidate…"));
  const PmGrid grid = pm_puzzle_candidates(&facts->puzzle);
  const int n_true = pm_grid_count(&facts->truth.possible);
  const int unsettled = pm_grid_count(&grid) - n_true - pm_grid_count(&facts->truth.impossible);
  GString *text = g_string_new(NULL);
  g_string_printf(text,
                  ngettext("%d candidate lies in some solution. The faint ones lie in none.",
                           "%d candidates lie in some solution. The faint ones lie in none.",
                           n_true),
                  n_true);
  if (unsettled) {
    g_string_append_c(text, ' ');
    g_string_append_printf(text,
                           ngettext("%d is circled: it could not be settled in time.",
                                    "%d are circled: they could not be settled in time.",
                                    unsettled),
                           unsettled);
  }
  return g_string_free(text, FALSE);
}

static char *describe_solution(const Facts *facts) {
  const int differing = pm_cells_count(differing_cells(facts));
  if (!differing)
    return g_strdup(_("In a clue, the badge marks the digit of the solution."));
  return g_strdup_printf(
      ngettext("Two of the solutions differ in %d cell. Each has its own badge.",
               "Two of the solutions differ in %d cells. Each has its own badge.", differing),
      differing);
}

static char *describe_spare(const Facts *facts) {
  const int count = pm_grid_count(&facts->spare);
  if (!facts->examined)
    return g_strdup(_("Looking for spare clues…"));
  if (!count)
    return g_strdup(_("It is truly minimal: no clue is spare."));
  if (pm_puzzle_is_classic(&facts->puzzle))
    return g_strdup_printf(ngettext("%d given is spare, and ringed: it could go.",
                                    "%d givens are spare, and ringed: any one of them could go.",
                                    count),
                           count);
  return g_strdup_printf(
      ngettext("%d elimination is spare, and faint: it could be put back.",
               "%d eliminations are spare, and faint: any one could be put back.", count),
      count);
}

static char *describe_view(const Facts *facts) {
  const PmVerdict verdict = verdict_of(facts);
  if (facts->view == VIEW_SIZES)
    return g_strdup(_("A cell has candidates, and a digit has places in a row, column or box. Each "
                      "bar counts those with that many. Few small ones make a hard start."));
  if (facts->view == VIEW_CLUES || !facts->counted || verdict == PM_VERDICT_NONE)
    return NULL;
  if (facts->view == VIEW_TRUE_CANDIDATES)
    return describe_truth(facts);
  if (facts->view == VIEW_SOLUTION)
    return facts->tally.count ? describe_solution(facts) : NULL;
  if (verdict != PM_VERDICT_UNIQUE)
    return g_strdup(_("This needs a puzzle with exactly one solution."));
  return facts->view == VIEW_SPARE ? describe_spare(facts) : NULL;
}

static void show_sizes(PmFindings *self) {
  static const char *const labels[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
  PmChartBar bars[G_N_ELEMENTS(labels)];
  for (gsize size = 0; size < G_N_ELEMENTS(labels); size++)
    bars[size] = (PmChartBar){labels[size]};

  const PmRules *rules = pm_puzzle_rules(&self->facts.puzzle);
  const PmGrid grid = pm_puzzle_candidates(&self->facts.puzzle);
  for (int cell = 0; cell < PM_CELLS; cell++)
    bars[pm_digits_count(grid.cells[cell])].value++;
  for (int house = 0; house < rules->n_houses; house++)
    for (int digit = 1; digit <= PM_DIGITS; digit++)
      bars[pm_cells_count(pm_house_places(&rules->houses[house], &grid, digit))].value++;
  pm_chart_set_bars(self->sizes, bars, G_N_ELEMENTS(bars));
}

static void emit_changed(PmFindings *self) {
  g_signal_emit_by_name(self, "changed");
}

static void go_on(PmFindings *self);

static void on_found(gpointer self, gpointer facts, gpointer unused, const GError *error) {
  PM_FINDINGS(self)->facts = *(const Facts *)facts;
  go_on(self);
}

/* Shows what is known, and seeks what is not. */
static void go_on(PmFindings *self) {
  static const PmJobType counting = {count_solutions, on_found, g_free};
  static const PmJobType examining = {examine, on_found, g_free};
  const Facts *facts = &self->facts;
  if (!facts->examined)
    pm_job_start(&self->job, facts->counted ? &examining : &counting, self,
                 g_memdup2(facts, sizeof *facts));

  g_autofree char *count = describe_count(facts);
  g_autofree char *remark = describe_view(facts);
  gtk_label_set_text(self->count, count);
  gtk_label_set_text(self->remark, remark ? remark : "");
  gtk_widget_set_visible(GTK_WIDGET(self->remark), remark != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->sizes), facts->view == VIEW_SIZES);
  show_sizes(self);
  const bool has_path = facts->view == VIEW_PATH && verdict_of(facts) == PM_VERDICT_UNIQUE;
  pm_solving_path_show(self->path, has_path ? &facts->puzzle : NULL);
  emit_changed(self);
}

void pm_findings_show(PmFindings *self, const PmPuzzle *puzzle) {
  if ((self->job || self->facts.counted) && pm_puzzle_equal(puzzle, &self->facts.puzzle))
    return;
  self->facts = (Facts){*puzzle, self->facts.view};
  go_on(self);
}

static void on_view_chosen(PmFindings *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  self->facts.view = gtk_drop_down_get_selected(self->views);
  self->facts.examined = false;
  go_on(self);
}

bool pm_findings_compose_step(PmFindings *self, PmScene *scene) {
  return pm_solving_path_compose(self->path, scene);
}

static void mark_truth(const Facts *facts, PmScene *scene) {
  pm_scene_show_candidates(scene, scene->blank);
  if (!facts->examined)
    return;
  scene->candidates = pm_grid_difference(&scene->candidates, &facts->truth.impossible);
  const PmCellSet clues = pm_clue_cells(&facts->puzzle.offered);
  PM_FOR_EACH_CELL (cell, clues)
    scene->struck.cells[cell] = facts->truth.impossible.cells[cell];
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, scene->candidates.cells[cell] & ~facts->truth.possible.cells[cell])
      scene->looks[pm_candidate(cell, digit)].circled = true;
}

static void mark_solution(const Facts *facts, PmScene *scene) {
  const PmValues *solutions = facts->tally.solutions;
  const PmCellSet differing = differing_cells(facts);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const int digit = solutions[0].cells[cell];
    if (pm_cells_has(differing, cell)) {
      pm_scene_badge_one(scene, pm_candidate(cell, digit), PM_INK_FIRST, 1);
      pm_scene_badge_one(scene, pm_candidate(cell, solutions[1].cells[cell]), PM_INK_SECOND, 1);
    } else if (facts->puzzle.offered.cells[cell] != PM_ALL_DIGITS && facts->tally.count == 1) {
      pm_scene_badge_one(scene, pm_candidate(cell, digit), PM_INK_SUCCESS, 1);
    } else if (!facts->puzzle.givens.cells[cell] && facts->tally.count == 1) {
      pm_scene_set_value(scene, cell, digit, false);
    }
  }
}

static void mark_spare(const Facts *facts, PmScene *scene) {
  const bool classic = pm_puzzle_is_classic(&facts->puzzle);
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (classic && facts->spare.cells[cell]) {
      scene->cells[cell].ring = PM_INK_SUCCESS;
    } else if (!facts->puzzle.givens.cells[cell] && facts->spare.cells[cell]) {
      pm_scene_show_candidates(scene, pm_cells_of(cell));
      scene->struck.cells[cell] = facts->spare.cells[cell];
    }
}

void pm_findings_mark(PmFindings *self, PmScene *scene) {
  const Facts *facts = &self->facts;
  if (verdict_of(facts) == PM_VERDICT_NONE) {
    pm_scene_fill(scene, facts->clash, PM_INK_ERROR, 0.2);
    pm_scene_add_outline(scene, (PmOutline){facts->clash, PM_INK_ERROR, 1});
  } else if (facts->view == VIEW_TRUE_CANDIDATES) {
    mark_truth(facts, scene);
  } else if (facts->view == VIEW_SOLUTION && facts->tally.count) {
    mark_solution(facts, scene);
  } else if (facts->view == VIEW_SPARE) {
    mark_spare(facts, scene);
  }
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
  g_type_ensure(PM_TYPE_SOLVING_PATH);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "create/findings.ui");
  gtk_widget_class_bind_template_child(widget_class, PmFindings, count);
  gtk_widget_class_bind_template_child(widget_class, PmFindings, views);
  gtk_widget_class_bind_template_child(widget_class, PmFindings, remark);
  gtk_widget_class_bind_template_child(widget_class, PmFindings, path);
  gtk_widget_class_bind_template_child(widget_class, PmFindings, sizes);
}

static void pm_findings_init(PmFindings *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  /* The button inside would be read out by the name of its class. */
  gtk_accessible_update_property(
      GTK_ACCESSIBLE(gtk_widget_get_first_child(GTK_WIDGET(self->views))),
      GTK_ACCESSIBLE_PROPERTY_LABEL, _("Show"), -1);
  pm_connect(self->views, "notify::selected", on_view_chosen, self);
  pm_connect(self->path, "changed", emit_changed, self);
}
