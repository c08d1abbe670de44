/* A hint in stages: the technique, where to look, the step drawn and explained, and then done. */
#pragma once

#include "ui/play/advice-card.h"
#include "ui/session/session.h"

#define PM_TYPE_HINTS (pm_hints_get_type())
G_DECLARE_FINAL_TYPE(PmHints, pm_hints, PM, HINTS, GObject)

/* Hints appear on the card, and end when it shows anything else. Both must outlive them. */
PmHints *pm_hints_new(PmSession *session, PmAdviceCard *card);

/* Starts a hint, or goes on to its next stage or line of its proof. */
void pm_hints_advance(PmHints *self);

/* Plays the step that is on show. */
void pm_hints_apply(PmHints *self);

/* Whether the hint on show outlasts the last change: the player has only drawn, or has struck some
 * of its candidates and has more to do. */
bool pm_hints_still_apply(PmHints *self);
