/* Twelve cells that three digits cannot fill, so that one of their other candidates is true. */
#pragma once

#include "engine/logic/step-collector.h"
#include "engine/logic/wording.h"

typedef struct {
  PmDigits digits;
  PmCellSet cells[2]; /* Of the boxes that keep the digits' order, and of those that reverse it. */
  int n_spares;
} PmTridagon;

/* Of PmTridagon: those with from 1 to `most_spares` spare candidates, the fewest first. */
GArray *pm_list_tridagons(const PmBoard *board, int most_spares);

/* Gives the three digits the first role where the order is kept and the second where it is
 * reversed, and the spare candidates the key role. */
void pm_step_mark_tridagon(PmStep *step, const PmBoard *board, const PmTridagon *tridagon);

/* For the wording of a step so marked. The first ends by saying that a spare candidate is true. */
void pm_write_tridagon(const PmStep *step, PmText *text);
PmCellSet pm_write_tridagon_look(const PmStep *step, PmText *text);
char *pm_notate_tridagon(const PmStep *step);
void pm_add_tridagon_truths(const PmStep *step, const PmBoard *before, PmTruths *truths);

void pm_find_tridagons(const PmBoard *board, int size, PmStepCollector *collector);
