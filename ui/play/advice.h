/* Something that the app tells the player about the position: words on a card, marks on the board.
 */
#pragma once

#include "engine/logic/text.h"
#include "ui/render/shown-step.h"

typedef struct {
  char *heading;
  PmText *text;
  char *notation; /* To copy for a forum, or NULL. */
  bool busy;

  const char *button; /* Translated; NULL for none. */
  const char *action;
  const char *lesson; /* The id of a technique to link to, or NULL. */

  PmCellSet cells; /* Tinted and outlined in `ink`. */
  PmInk ink;
  PmGrid candidates[PM_N_ROLES]; /* Marked as a step's would be. */
  PmShownStep *step;             /* In place of `text`. */
} PmAdvice;

/* `sentence` may be NULL. */
PmAdvice *pm_advice_new(const char *heading, const char *sentence);
void pm_advice_free(PmAdvice *advice);

/* All but the step, which a PmStepView draws. */
void pm_advice_add_to_scene(const PmAdvice *advice, PmScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmAdvice, pm_advice_free)
