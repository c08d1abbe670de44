/* What stands behind the opaque types of the installed header. */
#pragma once

#include "engine/core/error.h"
#include "engine/core/record.h"
#include "engine/jobs/limit.h"
#include "engine/public/pencilmark.h"

struct PencilmarkPuzzle {
  PmRecord *record;
};

/* Takes the record. NULL gives NULL, so that a failure passes through. */
PencilmarkPuzzle *pm_public_puzzle(PmRecord *record);

/* NULL gives NULL. */
const PmLimit *pm_public_limit(const PencilmarkLimit *limit);

bool pm_public_rules(const char *rules, PmVariants *variants, GError **error);
