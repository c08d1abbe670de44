/* The text of the Interactive Sudoku Solver: constraints such as ".AntiKnight" and ".~R1C1_1_2". */
#pragma once

#include "engine/formats/line-readers.h"
#include "engine/formats/lines.h"

#define PM_ISS_ADDRESS "https://sigh.github.io/Interactive-Sudoku-Solver/?q="

/* One puzzle may take many lines, while a list has a puzzle on each. If a puzzle starts on the
 * current line, this joins the rest of it to that. */
void pm_iss_join_lines(PmInputLines *lines);

bool pm_read_iss(const char *text, PmLineMatch *match);

char *pm_write_iss(const PmRecord *record);
