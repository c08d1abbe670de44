/* The digits that a player has lit, to scan the board for them. */
#pragma once

#include "ui/render/scene.h"

enum {
  PM_MAX_LIT_DIGITS = PM_INK_LAST_HIGHLIGHT - PM_INK_HIGHLIGHT + 1
};

typedef struct {
  int digits[PM_MAX_LIT_DIGITS]; /* One for each ink, or 0: a digit keeps its ink while it is lit.
                                  */
  bool bivalue_cells;
  bool strong_links; /* Of the lit digits. */
} PmHighlights;

PmDigits pm_highlights_digits(const PmHighlights *highlights);

/* PM_INK_NONE for a digit that is not lit. */
PmInk pm_highlights_ink(const PmHighlights *highlights, int digit);

/* Lights this digit alone, or with 0 none. */
void pm_highlights_show_only(PmHighlights *highlights, int digit);

/* Lights the digit beside the others, or puts it out. False if every ink is in use. */
bool pm_highlights_toggle(PmHighlights *highlights, int digit);

/* Lights alone the next of `wanted`, upwards (1) or downwards (-1) and round. */
void pm_highlights_step(PmHighlights *highlights, int direction, PmDigits wanted);

/* Gives away nothing that a blank cell hides, unless an option asks for it. */
void pm_scene_add_highlights(PmScene *scene, const PmHighlights *highlights);

/* Tints every cell that holds the same large digit as this one. */
void pm_scene_add_twins(PmScene *scene, int cell);
