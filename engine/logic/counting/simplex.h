/* One kind of linear programme: the weights of least total size that meet some demands. */
#pragma once

#include "engine/jobs/limit.h"

/* Demand j is met if the sum over i of weights[i] * terms[i * n_demands + j] is at least
 * bounds[j]. */
typedef struct {
  int n_weights;
  int n_demands;
  double *terms;
  double *bounds;
} PmProgramme;

/* All terms and bounds start as 0. */
PmProgramme *pm_programme_new(int n_weights, int n_demands);
void pm_programme_free(PmProgramme *programme);

/* Finds weights whose absolute values have the least sum, and uses up the programme. Returns false
 * if there are none, or the limit came first. The result is in floating point, and so only a
 * suggestion. */
bool pm_programme_solve(PmProgramme *programme, double *weights, const PmLimit *limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmProgramme, pm_programme_free)
