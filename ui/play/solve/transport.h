/* Plays a reel: play, pause, a step either way, a scrubber and the speed.
 * Emits "moved" on coming to another frame or part, and "changed" for every picture. */
#pragma once

#include "ui/play/solve/reel.h"

#define PM_TYPE_TRANSPORT (pm_transport_get_type())
G_DECLARE_FINAL_TYPE(PmTransport, pm_transport, PM, TRANSPORT, GtkBox)

/* The reel is borrowed, and may be NULL. One that is not `playable` can only be stepped through. */
void pm_transport_load(PmTransport *self, PmReel *reel, bool playable);

void pm_transport_set_playing(PmTransport *self, bool playing);
bool pm_transport_is_playing(PmTransport *self);

/* Both pause, and draw the part that they come to until it rests. */
void pm_transport_go_to(PmTransport *self, guint frame);
void pm_transport_step(PmTransport *self, int direction);

guint pm_transport_get_frame(PmTransport *self);
int pm_transport_get_part(PmTransport *self);
double pm_transport_get_time(PmTransport *self);
