#include "ui/render/paper/worked-solution.h"

#include <glib/gi18n-lib.h>

#include "engine/logic/describe.h"
#include "engine/logic/short-path.h"
#include "ui/render/scene-links.h"
#include "ui/render/scene-step.h"
#include "ui/render/words.h"

enum {
  LONGEST_RUN = 27, /* More singles than this are hard to follow in one diagram. */
  MOST_NUMBERED_LINES = 30,
};

PmFigure *pm_figure_copy(const PmFigure *figure) {
  PmFigure *copy = g_memdup2(figure, sizeof *figure);
  copy->heading = g_strdup(figure->heading);
  copy->text = pm_text_copy(figure->text);
  copy->shown = figure->shown ? pm_shown_step_ref(figure->shown) : NULL;
  return copy;
}

void pm_figure_free(PmFigure *figure) {
  g_free(figure->heading);
  pm_text_free(figure->text);
  g_clear_pointer(&figure->shown, pm_shown_step_unref);
  g_free(figure);
}

static void add_figure(PmWorkedSolution *worked, PmFigure figure, const PmBoard *board) {
  figure.candidates = board->grid;
  figure.values = board->values;
  g_ptr_array_add(worked->figures, g_memdup2(&figure, sizeof figure));
}

static const PmProofLine *line_at(const PmFigure *figure, guint index) {
  return pm_proof_line(pm_shown_step_lines(figure->shown, PM_PROOF_WHAT_IF), index);
}

/* The last line is the conclusion, which the step's own sentence has given. */
guint pm_figure_count_lines(const PmFigure *figure) {
  if (!figure->shown || figure->without_proof)
    return 0;
  return MAX(pm_shown_step_lines(figure->shown, PM_PROOF_WHAT_IF)->len, 1) - 1;
}

PmText *pm_figure_line(const PmFigure *figure, guint index) {
  const GArray *from = line_at(figure, index)->from;
  PmText *text = pm_text_copy(line_at(figure, index)->text);
  for (guint i = 0; i < from->len; i++)
    g_string_append_printf(text->string, "%s%u%s", i ? ", " : "\u00a0(",
                           g_array_index(from, guint, i) + 1, i + 1 == from->len ? ")" : "");
  return text;
}

int pm_figure_line_depth(const PmFigure *figure, guint index) {
  return line_at(figure, index)->depth;
}

static void add_step(PmWorkedSolution *worked, const PmStep *step, const PmBoard *before) {
  g_autofree char *label = pm_label_step(step);
  PmShownStep *shown = pm_shown_step_new(step);
  add_figure(worked,
             (PmFigure){g_strdup_printf("%d. %s", worked->n_steps, label), pm_step_sentence(step),
                        .shown = shown, .all_candidates = !pm_step_is_basic(step)},
             before);
}

/* Takes the place of the last figure, which showed the run until now. */
static void extend_run(PmWorkedSolution *worked, const PmStep *step, const PmBoard *before) {
  const PmFigure *last = worked->figures->pdata[worked->figures->len - 1];
  const PmCellSet earlier =
      last->shown ? pm_step_cells(last->shown->step, PM_ROLE_PLACE) : last->filled;
  g_ptr_array_set_size(worked->figures, (int)worked->figures->len - 1);

  /* Translators: the numbers of the first and the last of several steps */
  char *heading = g_strdup_printf(_("%1$d–%2$d. Singles"), worked->n_steps - worked->n_singles + 1,
                                  worked->n_steps);
  PmText *text = pm_text_new();
  PM_TEXT_ADD(text, _("The shaded cells fill in turn: {placements}."),
              pm_phrase("placements", PM_ROLE_NONE, g_strdup(worked->placements->str)));
  PmBoard after = *before;
  pm_board_apply(&after, step);
  add_figure(
      worked,
      (PmFigure){heading, text, .filled = pm_cells_or(earlier, pm_step_cells(step, PM_ROLE_PLACE))},
      &after);
}

bool pm_worked_solution_add_step(const PmStep *step, const PmBoard *before, gpointer data) {
  PmWorkedSolution *worked = data;
  worked->n_steps++;
  worked->n_singles = pm_step_is_single(step) ? worked->n_singles % LONGEST_RUN + 1 : 0;
  g_autofree char *placement = pm_notate_conclusions(step);
  if (worked->n_singles > 1) {
    g_string_append_printf(worked->placements, ", %s", placement);
    extend_run(worked, step, before);
  } else {
    g_string_assign(worked->placements, placement);
    add_step(worked, step, before);
  }
  return true;
}

PmWorkedSolution *pm_worked_solution_new(void) {
  PmWorkedSolution *worked = g_atomic_rc_box_new0(PmWorkedSolution);
  worked->figures = g_ptr_array_new_with_free_func((GDestroyNotify)pm_figure_free);
  worked->placements = g_string_new(NULL);
  return worked;
}

PmWorkedSolution *pm_worked_solution_ref(PmWorkedSolution *worked) {
  return g_atomic_rc_box_acquire(worked);
}

static void clear_worked(gpointer data) {
  PmWorkedSolution *worked = data;
  g_ptr_array_unref(worked->figures);
  g_string_free(worked->placements, TRUE);
}

void pm_worked_solution_unref(PmWorkedSolution *worked) {
  g_atomic_rc_box_release_full(worked, clear_worked);
}

/* Paper cannot play a proof line by line, so each line's candidate bears its number. */
static void number_lines(const PmFigure *figure, PmScene *scene) {
  const guint count = pm_figure_count_lines(figure);
  for (guint i = 0; i < count && count <= MOST_NUMBERED_LINES; i++) {
    const PmProofLine *line = line_at(figure, i);
    if (line->kind != PM_LINE_ASSUMPTION && line->kind != PM_LINE_INFERENCE)
      continue;
    const int candidate = pm_candidate(pm_cells_first(line->claim.cells), line->claim.digit);
    PmCandidateLook *look = &scene->looks[candidate];
    if (look->strike <= 0 && !look->ink)
      pm_scene_add_node(scene, line->claim, pm_claim_ink(line->claim), 1);
    if (!look->number)
      look->number = (int)i + 1;
  }
}

void pm_figure_compose(const PmFigure *figure, const PmPuzzle *puzzle, PmScene *scene) {
  pm_scene_init(scene, pm_puzzle_rules(puzzle), &figure->candidates);
  scene->large_candidates = scene->labelled = true;
  if (!figure->all_candidates && pm_puzzle_has_clue_cells(puzzle))
    pm_scene_show_clues(scene, puzzle);
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (figure->values.cells[cell])
      pm_scene_set_value(scene, cell, figure->values.cells[cell], puzzle->givens.cells[cell]);
  if (figure->shown)
    pm_scene_add_shown_step(scene, figure->shown, PM_PROOF_WHAT_IF, PM_STEP_AT_REST);
  number_lines(figure, scene);
  pm_scene_fill(scene, figure->filled, PM_INK_HIGHLIGHT, 1);
}
