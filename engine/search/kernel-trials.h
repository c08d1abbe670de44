/* How little follows from single assumptions, measured with the kernel's propagation. */
#pragma once

#include "engine/core/rules.h"

/* Each candidate is assumed in turn and followed through singles and line-box interactions. This
 * adds up the candidates that the assumptions leave open, over a few rounds, between which those
 * that failed are removed; later rounds weigh more. The grid must have a solution. False under a
 * variant. */
bool pm_kernel_run_trials(const PmRules *rules, const PmGrid *grid, int *left_open);
