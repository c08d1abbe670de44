/* Plays a generator's events at the user's pace, with a chart of the candidates left.
 * Emits "moved" when there is a new picture, and "finished" after the last event. */
#pragma once

#include <adwaita.h>

#include "ui/common/stream.h"
#include "ui/create/generator-moves.h"

#define PM_TYPE_GENERATOR_PLAYBACK (pm_generator_playback_get_type())
G_DECLARE_FINAL_TYPE(PmGeneratorPlayback, pm_generator_playback, PM, GENERATOR_PLAYBACK, GtkBox)

/* Takes the stream of PmGeneratorEvent. NULL stops it and hides it. */
void pm_generator_playback_follow(PmGeneratorPlayback *self, PmStream *events, PmVariants variants);

bool pm_generator_playback_is_running(PmGeneratorPlayback *self);
void pm_generator_playback_paint(PmGeneratorPlayback *self, PmScene *scene);
