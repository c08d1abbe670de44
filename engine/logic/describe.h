/* A step in words, in notation and in JSON. */
#pragma once

#include <json-glib/json-glib.h>

#include "engine/logic/board.h"
#include "engine/logic/text.h"

/* For a learner: why the step holds, and what follows. */
PmText *pm_step_sentence(const PmStep *step);

/* Where to look, with no conclusion given away. `cells` receives the cells to shade. */
PmText *pm_step_look(const PmStep *step, PmCellSet *cells);

/* The argument of one of its branches. */
PmText *pm_step_branch_sentence(const PmStep *step, guint index);

/* For an expert, such as "(5) r27 / c38 => r4c3<>5". Never translated. */
char *pm_step_notation(const PmStep *step);

/* From each constraint's name to its price, unless that is 0. */
JsonObject *pm_prices_to_json(const PmPrices *prices, const PmRules *rules);

JsonObject *pm_step_to_json(const PmStep *step);

/* The same with its truths and its proof. `before` is the board that the step applies to. */
JsonObject *pm_step_to_full_json(const PmStep *step, const PmBoard *before);
