/* Where on the explained path a technique is the easiest step. */
#pragma once

#include "engine/core/record.h"
#include "engine/logic/step-collector.h"

/* Moves the board along its explained path to just before the technique's first step. False if
 * there is none, or if a step above `ceiling` comes first. */
bool pm_advance_to_technique(PmBoard *board, PmTechnique technique, int ceiling,
                             const PmLimit *limit);

/* Turns the record of a puzzle with one solution into that position. Its puzzle becomes the
 * candidates that are left there, with the solved cells placed; but a step that rests on what the
 * puzzle offered at its start keeps the puzzle, and has the rest struck. False if the path has no
 * such step, or the limit came first. */
bool pm_record_advance_to_technique(PmRecord *record, PmTechnique technique, const PmLimit *limit);
