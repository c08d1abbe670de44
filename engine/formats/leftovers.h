/* What no parser has used. Most of it is words and figures, but some looks like part of a puzzle.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  const char *start; /* Of the part that looks most like a puzzle, or NULL for none. */
  gsize length;
  int cells;  /* About how many it would make. */
  int digits; /* From 1 to 9, in all the text. */
} PmLeftover;

/* A list's lines have ids, counts and dates, so `beside_puzzle` asks for more likeness. */
PmLeftover pm_leftover_find(const char *text, bool beside_puzzle);
