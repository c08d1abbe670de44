/* Makes drills in the background, and keeps one in hand while the player works on another. Once it
 * has that one, it does nothing. */
#pragma once

#include <gio/gio.h>

#include "engine/learn/drill.h"

typedef void (*PmDrillFunc)(gpointer owner, PmDrill *drill);

/* Set `deliver` and `owner`, and leave the rest zero. */
typedef struct {
  PmDrillFunc deliver;
  gpointer owner;

  PmTechnique technique; /* Of the spare, and of the job that makes one. */
  PmDrill *spare;
  GCancellable *stocking;
  GCancellable *fetching;
} PmDrillSupply;

/* Each of these delivers one drill, at once if it has it, and drops any request before. */
void pm_drill_supply_request(PmDrillSupply *supply, PmTechnique technique);
void pm_drill_supply_request_opening(PmDrillSupply *supply);
void pm_drill_supply_request_after(PmDrillSupply *supply, PmDrill *drill, const PmGrid *struck);

/* Ends its jobs and frees its spare. It can be used again. */
void pm_drill_supply_stop(PmDrillSupply *supply);
