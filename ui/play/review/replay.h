/* A reviewed game as a sequence to watch. Frame i is the review's moment i. */
#pragma once

#include "engine/game/game-review.h"
#include "ui/play/solve/frame-sequence.h"

#define PM_TYPE_REPLAY (pm_replay_get_type())
G_DECLARE_FINAL_TYPE(PmReplay, pm_replay, PM, REPLAY, PmFrameSequence)

/* The review is borrowed. */
PmReplay *pm_replay_new(const PmGameReview *review);

/* What happened at a moment, such as "Placed 5 in r1c2", and when. The time may be NULL. */
char *pm_moment_describe(const PmGameReview *review, guint index);
char *pm_moment_clock(const PmGameReview *review, guint index);
