/* The sentence of one line of a proof. */
#pragma once

#include "engine/logic/proof-lines.h"

/* `link` is the last link into the claim of an inference, and NULL for other lines. */
PmText *pm_word_proof_line(const PmStep *step, const PmProofLine *line, const PmLink *link);
