/* One position for each technique, under the standard rules. Lessons show them, and practice
 * puzzles start from them where a search finds none. */
#pragma once

#include "engine/core/random.h"
#include "engine/logic/board.h"

/* The text of examples.jsonl, in which a position's title is its technique's id. Lessons show the
 * first of a title, which is the clearest. Practice takes the last, at which the technique should
 * be the easiest step. */
GBytes *pm_examples_text(void);

/* The example's position, with its digits, lines, bands and stacks in a random order, which changes
 * no logic. False if the technique has no example. */
bool pm_example_shuffled(PmTechnique technique, PmRandom *random, PmBoard *board);
