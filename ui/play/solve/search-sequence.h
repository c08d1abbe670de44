/* The Dancing Links search as a sequence: choose, cover, backtrack. */
#pragma once

#include "ui/play/position-snapshot.h"
#include "ui/play/solve/frame-sequence.h"

#define PM_TYPE_SEARCH_SEQUENCE (pm_search_sequence_get_type())
G_DECLARE_FINAL_TYPE(PmSearchSequence, pm_search_sequence, PM, SEARCH_SEQUENCE, PmFrameSequence)

PmSearchSequence *pm_search_sequence_new(const PmPositionSnapshot *snapshot);
