/* Plays a sequence: play, pause, a step either way, a scrubber and the speed.
 * Emits "moved" on coming to another frame or part, and "changed" for every picture. */
#pragma once

#include "ui/play/solve/frame-sequence.h"

#define PM_TYPE_PLAYBACK_CONTROLS (pm_playback_controls_get_type())
G_DECLARE_FINAL_TYPE(PmPlaybackControls, pm_playback_controls, PM, PLAYBACK_CONTROLS, GtkBox)

/* The sequence is borrowed, and may be NULL. */
void pm_playback_controls_load(PmPlaybackControls *self, PmFrameSequence *sequence);

void pm_playback_controls_set_playing(PmPlaybackControls *self, bool playing);
bool pm_playback_controls_is_playing(PmPlaybackControls *self);

/* These pause, and draw the part that they come to until it rests. A step is one part. */
void pm_playback_controls_go_to(PmPlaybackControls *self, guint frame);
void pm_playback_controls_go_to_part(PmPlaybackControls *self, int part);
void pm_playback_controls_step(PmPlaybackControls *self, int direction);

guint pm_playback_controls_get_frame(PmPlaybackControls *self);
int pm_playback_controls_get_part(PmPlaybackControls *self);
double pm_playback_controls_get_time(PmPlaybackControls *self);
