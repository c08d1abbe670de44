/* The advice that needs no search of its own. */
#pragma once

#include "engine/game/game.h"
#include "engine/search/solve.h"
#include "ui/play/advice.h"

/* Why there is no one solution to check or hint against. The verdict must not be unique. */
PmAdvice *pm_advise_on_verdict(const PmOutcome *outcome);

/* NULL when there are none. */
PmAdvice *pm_advise_on_mistakes(const PmGame *game, const PmValues *solution);

PmAdvice *pm_advise_on_work(const PmGame *game, const PmOutcome *outcome);
PmAdvice *pm_advise_on_chain(const PmGame *game);
PmAdvice *pm_advise_on_finish(const PmGame *game);
