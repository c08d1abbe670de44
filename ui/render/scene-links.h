/* The parts of a chain in a scene: nodes of one or more candidates, links, and sets of cells. */
#pragma once

#include "engine/logic/branch.h"
#include "ui/render/scene.h"

/* Blue for a claim that a digit is there, and orange for one that it is not. */
PmInk pm_claim_ink(PmClaim claim);

void pm_claim_add_to_grid(PmClaim claim, PmGrid *grid);

/* Badges the claim's candidates, but for those that have a badge, and ties a group together. */
void pm_scene_add_node(PmScene *scene, PmClaim claim, PmInk ink, double grown);

/* Only the tie. */
void pm_scene_tie_group(PmScene *scene, PmClaim claim, PmInk ink);

/* A line between the nearest members of two nodes: solid if it turns `to` on, or else dashed. */
PmSceneLine pm_link_line(PmClaim from, PmClaim to);

/* Outlines the cells, inside any earlier set that shares one. `letter` may be 0 for none. */
void pm_scene_add_set(PmScene *scene, PmCellSet cells, PmInk ink, char letter, double strength);
