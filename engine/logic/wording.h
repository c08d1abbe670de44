/* How a finder says what its steps mean. Each step points to a constant PmWording.
 *
 * The three strings are templates whose gaps are filled from the step's roles: {first_cells},
 * {first_digits}, {first_houses} and, for the candidates themselves, {first}; likewise for second,
 * third, key, place and remove. Where a template is not enough, a function takes its place. */
#pragma once

#include "engine/logic/text.h"

struct PmWording {
  const char *sentence; /* Marked with N_(). */
  const char *look;     /* Marked with N_(). Where to look, with no conclusion given away. */
  const char *notation; /* The premises only: " => " and the conclusions are added. */

  void (*write_sentence)(const PmStep *step, PmText *text);
  PmCellSet (*write_look)(const PmStep *step, PmText *text); /* Returns the cells to shade. */
  char *(*write_notation)(const PmStep *step);               /* The premises only. */
  void (*write_branch)(const PmStep *step, guint index, PmText *text);
};

/* Appends a translated template. */
void pm_text_add_template(PmText *text, const PmStep *step, const char *sentence);
