#pragma once

#include "engine/core/variants.h"
#include "ui/common/job.h"

/* The work of a job whose input is a PmVariants. It fails as pm_check_solvable() does. */
gpointer pm_rules_check_work(gpointer rules, const PmLimit *limit, GError **error);
