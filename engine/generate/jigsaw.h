/* Draws the regions of a jigsaw: compact shapes, under which the other rules have solutions. */
#pragma once

#include "engine/core/random.h"
#include "engine/core/variants.h"
#include "engine/jobs/limit.h"

/* Replaces the regions of `variants`, or leaves them alone on failure. */
bool pm_draw_jigsaw(PmVariants *variants, PmRandom *random, const PmLimit *limit, GError **error);
