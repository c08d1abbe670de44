/* Something that the app tells the player about the position: words on a card, marks on the board.
 */
#pragma once

#include "engine/logic/text.h"
#include "ui/render/scene.h"

typedef struct {
  char *heading;
  PmText *text;
  bool busy;

  const char *button; /* Translated; NULL for none. */
  const char *action;

  PmCellSet cells; /* Tinted and outlined in `ink`. */
  PmInk ink;
  PmGrid candidates[PM_N_ROLES]; /* Marked as a step's would be. */
  PmStep *step;
} PmAdvice;

/* `sentence` may be NULL. */
PmAdvice *pm_advice_new(const char *heading, const char *sentence);
void pm_advice_free(PmAdvice *advice);

/* `time` is the step's, if there is one. */
void pm_advice_add_to_scene(const PmAdvice *advice, PmScene *scene, double time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmAdvice, pm_advice_free)
