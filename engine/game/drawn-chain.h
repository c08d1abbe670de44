/* Checks the links that a player has drawn, and finds what they prove. Throughout, `open` holds the
 * candidates of the open cells. */
#pragma once

#include "engine/core/rules.h"
#include "engine/game/annotations.h"

typedef enum {
  PM_LINK_HOLDS,
  PM_LINK_GONE,       /* One end is no longer a candidate, so the link is not shown or used. */
  PM_LINK_UNRELATED,  /* Both ends could be true together. */
  PM_LINK_NOT_STRONG, /* Both ends could be false together. */
} PmLinkStatus;

PmGrid pm_drawn_node_grid(PmDrawnNode node);

/* Less the cells that have lost the digit. */
PmDrawnNode pm_drawn_node_left(PmDrawnNode node, const PmGrid *open);

PmLinkStatus pm_drawn_link_check(PmDrawnLink link, const PmRules *rules, const PmGrid *open);

/* The smallest almost locked set that makes a strong link of two digits hold: some cells of a house
 * with one digit more than cells, which cannot lose both ends. Empty if there is none. */
PmCellSet pm_drawn_link_set(PmDrawnLink link, const PmRules *rules, const PmGrid *open);

/* The candidates that the links which hold prove false, in chains, loops or nets of any shape. */
PmGrid pm_drawn_chain_eliminations(const PmAnnotations *annotations, const PmRules *rules,
                                   const PmGrid *open);

/* The links that hold, in Eureka notation, and what they prove:
 * "(5)r1c2 = (5-3)r1c7 = (3)r45c7 => r4c2<>5". Separate chains each have a line. */
char *pm_drawn_chain_notation(const PmAnnotations *annotations, const PmRules *rules,
                              const PmGrid *open);
