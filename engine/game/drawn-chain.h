/* Checks the links that a player has drawn, and finds what they prove. */
#pragma once

#include "engine/core/rules.h"
#include "engine/game/annotations.h"

typedef enum {
  PM_LINK_HOLDS,
  PM_LINK_GONE,       /* One end is no longer a candidate, so the link is not shown or used. */
  PM_LINK_UNRELATED,  /* Both ends could be true together. */
  PM_LINK_NOT_STRONG, /* Both ends could be false together. */
} PmLinkStatus;

/* `open` holds the candidates of the open cells. */
PmLinkStatus pm_drawn_link_check(PmDrawnLink link, const PmRules *rules, const PmGrid *open);

/* The candidates that the links which hold prove false, in chains, loops or nets of any shape. */
PmGrid pm_drawn_chain_eliminations(const PmAnnotations *annotations, const PmRules *rules,
                                   const PmGrid *open);
