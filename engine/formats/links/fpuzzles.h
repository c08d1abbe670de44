/* The JSON of f-puzzles, which SudokuPad takes too. */
#pragma once

#include "engine/formats/links/link-json.h"
#include "engine/formats/links/linked-puzzle.h"

bool pm_fpuzzles_read(JsonNode *root, PmLinkedPuzzle *linked, GError **error);

/* Links to the two sites. They hold the solution if a short search finds just one. */
char *pm_write_fpuzzles(const PmRecord *record);
char *pm_write_sudokupad(const PmRecord *record);

/* The cell of "R1C2", in either case, or -1. */
int pm_link_cell(const char *name);
