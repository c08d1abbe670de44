/* Solves the empty board. A template is nine cells that one digit may take, and a solution is nine
 * templates that cover the board. That leaves out the order of the digits, and sees at once what a
 * map or a chess rule does to a single digit, where a search by candidates can be lost for minutes.
 */
#pragma once

#include "engine/core/rules.h"
#include "engine/search/cover.h"

/* A random solution, whatever the solver. */
PmCoverResult pm_fill_empty_board(const PmRules *rules, const PmCoverSearch *search,
                                  PmValues *solution);
