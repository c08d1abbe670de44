/* A worked solution: the explained path as figures, each a diagram with its words. */
#pragma once

#include "engine/jobs/limit.h"
#include "engine/logic/board.h"
#include "engine/logic/text.h"
#include "ui/render/scene.h"

typedef struct {
  char *heading;
  PmText *text;
  PmGrid candidates; /* The board before a step, or after a run of singles. */
  PmValues values;
  PmStep *step; /* NULL for a run of singles. */
  int part;
  PmCellSet filled; /* By the run. */
} PmFigure;

/* It never changes, so threads may share it. */
typedef struct {
  GPtrArray *figures;
  bool solved; /* False if the limit came first. */
} PmWorking;

PmWorking *pm_working_new(const PmBoard *board, const PmLimit *limit);
PmWorking *pm_working_ref(PmWorking *working);
void pm_working_unref(PmWorking *working);

void pm_figure_compose(const PmFigure *figure, const PmPuzzle *puzzle, PmScene *scene);
