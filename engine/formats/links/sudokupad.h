/* SudokuPad's own JSON, of "scl" and "ctc" links. It says what to draw more than what that means.
 */
#pragma once

#include "engine/formats/links/linked-puzzle.h"

bool pm_sudokupad_read(JsonNode *root, PmLinkedPuzzle *linked, GError **error);
