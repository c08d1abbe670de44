/* How a finder says what its steps mean. Each step points to a constant PmWording.
 *
 * The three strings are templates whose gaps are filled from the step's roles: {first_cells},
 * {first_digits}, {first_houses} and, for the candidates themselves, {first}; likewise for second,
 * third, key, place and remove. Where a template is not enough, a function takes its place. */
#pragma once

#include "engine/logic/text.h"
#include "engine/logic/truths.h"

#define PM_ROLE_BIT(name) (1U << PM_ROLE_##name)

struct PmWording {
  const char *sentence; /* Marked with N_(). */
  const char *look;     /* Marked with N_(). Where to look, with no conclusion given away. */
  const char *notation; /* The premises only: " => " and the conclusions are added. */

  /* The roles whose houses and whose cells are shaded with `look`: bit i is role i. */
  unsigned look_houses;
  unsigned look_cells;

  unsigned sets; /* Likewise, the roles whose cells are outlined as sets A, B and C. */

  void (*write_sentence)(const PmStep *step, PmText *text);
  PmCellSet (*write_look)(const PmStep *step, PmText *text); /* Returns the cells to shade. */
  char *(*write_notation)(const PmStep *step);               /* The premises only. */
  void (*write_branch)(const PmStep *step, guint index, PmText *text);

  /* For a pattern whose truths a search would be slow to find: see truths.h. */
  void (*add_truths)(const PmStep *step, const PmBoard *before, PmTruths *truths);
};

/* Appends a translated template. */
void pm_text_add_template(PmText *text, const PmStep *step, const char *sentence);

/* Fills a template with the short names of notation. */
char *pm_notate_template(const PmStep *step, const char *notation);
