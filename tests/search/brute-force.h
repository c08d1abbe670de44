/* A solution counter that shares nothing with the solvers. */
#pragma once

#include "engine/core/rules.h"

guint64 brute_force_count(const PmRules *rules, const PmGrid *grid);

/* Fails the test unless `solution` keeps the rules and lies inside `grid`. */
void assert_solves(const PmRules *rules, const PmGrid *grid, const PmValues *solution);
