/* A worked solution: the explained path as figures, each a diagram with its words. */
#pragma once

#include "engine/logic/board.h"
#include "engine/logic/text.h"
#include "ui/render/shown-step.h"

typedef struct {
  char *heading;
  PmText *text;
  PmGrid candidates; /* The board before a step, or after a run of singles. */
  PmValues values;
  PmShownStep *shown;  /* NULL for a run of singles. */
  PmCellSet filled;    /* By the run. */
  bool all_candidates; /* Also in blank cells, and each in its place of nine. */
  bool without_proof;
} PmFigure;

PmFigure *pm_figure_copy(const PmFigure *figure);
void pm_figure_free(PmFigure *figure);

/* The lines of its proof, which follow its text. Each ends with the numbers of those it uses. */
guint pm_figure_count_lines(const PmFigure *figure);
PmText *pm_figure_line(const PmFigure *figure, guint index);
int pm_figure_line_depth(const PmFigure *figure, guint index);

/* Once its steps are in, it never changes, so threads may share it. */
typedef struct {
  GPtrArray *figures;
  bool solved; /* False if the limit came first. */
  int n_steps;
  int n_singles;       /* In the run that the last figure shows. */
  GString *placements; /* Of that run. */
} PmWorkedSolution;

PmWorkedSolution *pm_worked_solution_new(void);
PmWorkedSolution *pm_worked_solution_ref(PmWorkedSolution *worked);
void pm_worked_solution_unref(PmWorkedSolution *worked);

/* A callback for pm_explain(), whose data is the worked solution. */
bool pm_worked_solution_add_step(const PmStep *step, const PmBoard *before, gpointer data);

void pm_figure_compose(const PmFigure *figure, const PmPuzzle *puzzle, PmScene *scene);
