/* The lists of a review. Their rows are the actions "review.show" (a moment), "review.learn" and
 * "review.drill" (a technique's id), and "review.play" (a level). */
#pragma once

#include <adwaita.h>

#include "engine/game/game-review.h"
#include "engine/logic/level.h"

void pm_review_add_sections(GtkBox *box, const PmGameReview *review, const PmGame *game,
                            PmLevel level);
